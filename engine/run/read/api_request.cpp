#include "engine/run/read/api_request.h"

#include "engine/connectors/output_text.h"
#include "engine/connectors/queue/platform.h"
#include "engine/core/spelling.h"
#include "engine/plan/api_objects.h"
#include "engine/plan/references.h"
#include "engine/plan/step_effects.h"
#include "engine/run/read/object_checks.h"
#include "engine/run/read/scan_reader.h"
#include "engine/run/read/sources.h"
#include "engine/run/stepping/step_services.h"

#include <QRegularExpression>

#include <algorithm>

namespace penstock {
namespace {

constexpr qint64 maxValues = 100'000;
constexpr int valueBatchRows = 4096;

/// Null if the plan lists none of that name.
const ObjectPlan* listed(const Plan& plan, const QString& name) {
    for (size_t i = 0; plan.objects && i < plan.objects->size(); ++i) {
        if (plan.objects->at(i).name == name)
            return &plan.objects->at(i);
    }
    return nullptr;
}

const ObjectPlan& parentNamed(const Plan& plan, const QString& name) {
    if (const ObjectPlan* parent = listed(plan, name); parent != nullptr && definesRequest(*parent))
        return *parent;
    QStringList names;
    for (const ObjectPlan& object : plan.objects.value_or(std::vector<ObjectPlan>()))
        names << (definesRequest(object) ? QStringList(object.name) : QStringList());
    throw Error(ErrorKind::Failed, Text::tr("The parent \"%1\" is not an object with a path.").arg(name),
                suggestion(name, names, Text::tr("Name another object of this pipeline.")));
}

/// A child's `_parent` holds the parent's key, and without one perhaps any of its fields.
void requireProtection(const ObjectPlan& child, const ObjectPlan& parent) {
    QStringList key = parent.key.value_or(QStringList());
    key.removeAll("_parent");
    for (const QString& name : parent.fields.keys(FieldMode::Hash) + parent.fields.keys(FieldMode::Skip)) {
        if (name != "_parent" && (key.isEmpty() || key.contains(name, Qt::CaseInsensitive)) &&
            !child.fields.contains("_parent"))
            throw Error(
                ErrorKind::Failed,
                Text::tr("\"_parent\" may hold the protected field \"%1\" of \"%2\".").arg(name, parent.name),
                Text::tr("Set \"%1\" to hash, skip or replicate in the object's fields.").arg("_parent"));
    }
}

QString jsonOf(const BatchStream& rows) {
    std::string json = "[";
    qint64 count = 0;
    while (const Batch batch = rows.next()) {
        const std::vector<ColumnView> columns =
            viewsOf(batch, positionsOf(rows.fields, namesOf(rows.fields)));
        for (int64_t row = 0; row < rowCount(batch); ++row) {
            if (++count > maxValues)
                throw Error(ErrorKind::Failed, Text::tr("It gives more than %L1 rows.").arg(maxValues),
                            Text::tr("Each row is a call to the API. Narrow the query."));
            json += count > 1 ? ",{" : "{";
            for (size_t i = 0; i < columns.size(); ++i) {
                json += i > 0 ? "," : "";
                appendJsonString(json, rows.fields[i].name.toStdString());
                json += ':';
                appendJson(json, rows.fields[i].type, columns[i], row);
            }
            json += '}';
        }
    }
    return QString::fromStdString(json + ']');
}

QString valuesOf(Workspace& workspace, const Plan& plan, const QString& connection, const QString& query,
                 const std::stop_token& stop) try {
    SourceEnd database(workspace, plan, {.connection = connection}, stop);
    const QString sql =
        StepServices(workspace, plan, 0, stop).query(query, database.endpoint.connector->type);
    QString json;
    database.connections.use([&](Source& source) {
        const ObjectInfo info = source.describe(sql);
        source.begin();
        json = jsonOf(source.read({.object = info, .fields = info.fields, .batchRows = valueBatchRows}));
        source.end();
    });
    return json;
} catch (const Error& error) {
    throw error.within(Text::tr("the query of \"each\""));
}

} // namespace

Settings settingsWithParents(const Plan& plan, const ObjectPlan& object) {
    Settings settings = object.settings;
    QStringList line{object.name};
    for (QString prefix; settings.contains(prefix + "each.parent");) {
        const ObjectPlan& parent = parentNamed(plan, settings[prefix + "each.parent"]);
        if (line.contains(parent.name))
            throw Error(ErrorKind::Failed, Text::tr("\"%1\" is among its own parents.").arg(parent.name),
                        Text::tr("Remove one of the \"each\" settings."));
        if (prefix.isEmpty())
            requireProtection(object, parent);
        line << parent.name;
        prefix += "parent.";
        for (const auto [key, value] : parent.settings.asKeyValueRange())
            settings[prefix + key] = value;
        if (parent.key && !parent.key->isEmpty())
            settings[prefix + "key"] = parent.key->join(',');
    }
    return settings;
}

ScanRequest apiRequestFor(Workspace& workspace, const Plan& plan, const ObjectPlan& object,
                          const std::stop_token& stop) {
    static const QRegularExpression parents(R"(^(parent\.)+)");
    ScanRequest request = scanRequestFor(object);
    const QStringList key = object.key.value_or(QStringList());
    if (std::ranges::all_of(key, [&](const QString& name) { return leavesAlone(object.steps, name); }))
        request.key = key;
    request.object = object.from.isEmpty() ? object.name : object.from;
    request.cursor = object.cursor;
    request.where = object.where;
    request.lookback = object.lookback;
    request.startDate = plan.startDate;

    Settings& settings = request.settings = settingsWithParents(plan, object);
    for (const QString& name : settings.keys()) {
        if (const QString own = QString(name).remove(parents); requestKeysWithSecrets.contains(own))
            settings[name] = workspace.secrets().expandSetting(own, settings[name]);
        if (!name.endsWith("each.query"))
            continue;
        const QString each = name.section('.', 0, -2);
        const QString query = settings.take(name);
        const QString values = valuesOf(workspace, plan, settings.take(each + ".connection"), query, stop);
        settings[each + ".values"] = values;
    }
    return request;
}

ObjectPlan asScanned(const Plan& plan, const ObjectPlan& object, const ObjectInfo& info) {
    ObjectPlan scanned = object;
    if (const ObjectPlan* written = listed(plan, object.name); object.sync == SyncMode::Incremental)
        scanned.sync = written != nullptr ? written->sync : SyncMode::Full; // before asExpected()
    scanned.sync = modeOf(scanned, info);
    scanned.cursor.clear();
    scanned.where.clear();
    scanned.lookback = {};
    return scanned;
}

ObjectPlan asExpected(const SourceEnd& source, ObjectPlan object) {
    if (isApi(source.endpoint.connector) && object.sync == SyncMode::Full && !insistsOnFull(object))
        object.sync = SyncMode::Incremental;
    return object;
}

std::vector<Check> checkObjects(Workspace& workspace, const Plan& plan, const std::stop_token& stop) {
    Sources sources(workspace, plan, stop);
    std::vector<Check> checks = missingObjects(workspace, plan, sources, stop);
    for (const ObjectPlan& object : plan.objects.value_or(std::vector<ObjectPlan>())) {
        SourceEnd& end = sources.of(object);
        const queue::Platform* broker = end.endpoint.connector->queue.get();
        if (broker == nullptr && !isApi(end.endpoint.connector))
            continue;
        throwIfCanceled(stop);
        Check& check =
            checks.emplace_back(Check{broker != nullptr ? Text::tr("Find %1").arg(object.settings["topic"])
                                                        : Text::tr("Read a page of %1").arg(object.name)});
        try {
            if (broker != nullptr) {
                broker->peek(end.endpoint.settings, object.settings, 0, stop);
                continue;
            }
            end.connections.use([&](Source& source) {
                modeOf(object, sampleOf(workspace, plan, end, source, object, stop)->info());
            });
        } catch (const Error& error) {
            check.error = error;
        }
    }
    return checks;
}

} // namespace penstock
