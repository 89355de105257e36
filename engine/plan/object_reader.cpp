// The "objects" of a pipeline file.

#include "engine/connectors/registry.h"
#include "engine/connectors/type_names.h"
#include "engine/core/duration.h"
#include "engine/plan/api_objects.h"
#include "engine/plan/plan_parts.h"
#include "engine/plan/setting_keys.h"
#include "engine/plan/settings_yaml.h"
#include "engine/plan/steps_yaml.h"
#include "engine/plan/validation.h"

#include <QSet>

namespace penstock {
namespace {

bool mayReadApi(const Plan& plan) {
    return !plan.source.connection.isEmpty() || isApi(findConnector(plan.source.type));
}

void readSyncSettings(const YamlValue& map, ObjectPlan& object) {
    object.cursor = textOf(map, "cursor");
    const bool hasNews = !object.cursor.isEmpty() || (!object.settings.isEmpty() && !definesRequest(object));
    object.sync = hasNews ? SyncMode::Incremental : SyncMode::Full;
    if (const auto sync = map.find("sync"))
        object.sync = enumOf<SyncMode>(*sync);
    if (const auto key = map.find("key"))
        object.key = key->texts();
    if (const auto lookback = map.find("lookback"))
        object.lookback = durationOf(*lookback);
    if (const auto observe = map.find("observe")) {
        if (object.sync != SyncMode::Compare)
            observe->fail(Text::tr("\"observe\" only applies to \"sync: compare\"."));
        object.observe = observe->texts();
    }
}

void readDeleteSettings(const YamlValue& map, ObjectPlan& object) {
    object.deletedFlag = textOf(map, "deleted_flag");
    if (const auto sweep = map.find("sweep")) {
        if (says(*sweep, "off") || says(*sweep, "false")) // other YAML tools rewrite off as false
            object.sweep.reset();
        else if (says(*sweep, "always"))
            object.sweep = std::chrono::seconds(0);
        else if (const auto interval = parseDuration(sweep->text()))
            object.sweep = interval;
        else
            sweep->fail(Text::tr("\"sweep\" must be always, off, or a length of time such as 24h."));
    }
    if (const auto deletes = map.find("deletes"))
        object.deletes = enumOf<DeleteMode>(*deletes);
    if (const auto mayEmpty = map.find("may_empty"))
        object.mayEmpty = mayEmpty->flag();
}

/// The type of a saved connection is not known yet; `ofQueues` narrows what it may be.
std::vector<Setting> objectSettings(const Plan& plan, std::optional<bool> ofQueues = {}) {
    const Connector* source = findConnector(plan.source.type);
    std::vector<Setting> settings;
    for (const Connector& connector : codedConnectors()) {
        if (source == nullptr ? connector.supply == Supply::Read && ofQueues != !connector.queue
                              : source == &connector)
            std::ranges::copy(connector.objectSettings, std::back_inserter(settings));
    }
    return settings;
}

/// Those that are not a connector's settings.
QStringList ownObjectKeys(const Plan& plan) {
    const Connector* source = findConnector(plan.source.type);
    QStringList keys = {"name",         "sync",  "cursor",  "key",       "lookback", "where",
                        "deleted_flag", "sweep", "deletes", "may_empty", "observe",  "fields"};
    if (source != nullptr && (source->supply == Supply::Posted || source->queue))
        keys = {"name", "key", "deleted_flag", "deletes", "may_empty", "fields"};
    keys << "steps";
    if (hasReadSide(plan))
        keys << "write_steps";
    if (hasReadSide(plan) && !isFed(jobKind(plan)))
        keys << "from"
             << "query"
             << "deletes_query"
             << "deletes_cursor";
    return objectSettings(plan).empty() && !isApi(source) ? keys : keys << "types";
}

void readDefinition(const YamlValue& map, const Plan& plan, ObjectPlan& object) {
    const auto problem = [](const Setting& setting, QString& value) {
        for (const QString& choice : setting.choices) {
            if (value.trimmed().compare(choice, Qt::CaseInsensitive) == 0)
                value = choice;
        }
        return objectSettingProblem(setting, value);
    };
    object.settings = readSettings(
        map, {objectSettings(plan, map.find("topic").has_value()), ownObjectKeys(plan), false, problem});
    if (const auto types = map.find("types")) {
        for (const YamlValue& type : types->entries()) {
            type.check(chosenTypeProblem(type.text()));
            object.types[type.key()] = type.text();
        }
    }
}

void readQueriesAndSteps(const YamlValue& map, const Plan& plan, ObjectPlan& object) {
    const QStringList variables = variablesOf(plan);
    const QStringList withMark = variables + QStringList{"highwatermark"};
    object.from = textOf(map, "from");
    if (const auto query = map.find("query"))
        object.query = readSql(*query, withMark);
    if (const auto query = map.find("deletes_query"))
        object.deletesQuery = readSql(*query, withMark);
    object.deletesCursor = textOf(map, "deletes_cursor");
    if (const auto steps = map.find("steps"); steps && hasReadSide(plan))
        object.steps = readSteps(*steps, object.cursor.isEmpty() ? variables : withMark);
    if (const auto steps = map.find(hasReadSide(plan) ? "write_steps" : "steps"))
        object.writeSteps = readSteps(*steps, variables);
}

} // namespace

QStringList objectKeys(const Plan& plan) {
    QStringList keys = ownObjectKeys(plan);
    for (const Setting& setting : objectSettings(plan))
        keys << setting.key;
    return outerKeys(keys);
}

ObjectPlan readObject(const YamlValue& value, const Plan& plan) {
    ObjectPlan object;
    if (!value.isMap()) {
        object.name = value.text();
        return object;
    }
    readDefinition(value, plan, object);
    object.name = value.require("name").text();
    object.where = textOf(value, "where");
    readSyncSettings(value, object);
    readDeleteSettings(value, object);
    if (value.find("sync") && object.sync == SyncMode::Full && mayReadApi(plan) &&
        (object.settings.isEmpty() || definesRequest(object)))
        insistOnFull(object);
    readQueriesAndSteps(value, plan, object);
    if (const auto fields = value.find("fields")) {
        for (const YamlValue& field : fields->entries())
            object.fields[field.key()] = enumOf<FieldMode>(field);
    }
    return object;
}

std::vector<ObjectPlan> readObjects(const YamlValue& list, const Plan& plan) {
    if (list.isNull() || (list.isList() && list.items().empty()))
        list.fail(Text::tr("\"objects\" is empty."),
                  Text::tr("List the objects, or remove the key to sync every table."));
    std::vector<ObjectPlan> objects;
    QSet<QString> names;
    for (const YamlValue& item : list.items()) {
        objects.push_back(readObject(item, plan));
        const QString& name = objects.back().name;
        if (const Connector* source = findConnector(plan.source.type))
            item.check(definitionProblem(objects.back(), *source));
        item.check(objectProblem(objects.back(), mayReadApi(plan)));
        if (names.contains(name))
            item.fail(Text::tr("The object \"%1\" is listed twice.").arg(name),
                      Text::tr("Remove one of them."));
        names << name;
    }
    return objects;
}

} // namespace penstock
