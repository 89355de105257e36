// The part of Pipelines that takes in a plan: its registration, its locked settings and its audit trail.

#include "engine/plan/validation.h"
#include "engine/script/pipeline_file.h"
#include "engine/workspace/columns.h"
#include "engine/workspace/database.h"
#include "engine/workspace/files.h"
#include "engine/workspace/job_graph.h"
#include "engine/workspace/pipelines.h"
#include "engine/workspace/snapshot.h"

#include <QFileInfo>
#include <QUuid>

namespace penstock {
namespace {

struct Registered {
    QString path;
    QString source;
    QJsonObject snapshot;

    bool operator==(const Registered&) const = default;
};

std::optional<Registered> registered(Database& database, const QString& name) {
    const auto rows = database.rows("SELECT path, source, settings FROM pipelines WHERE name = ?", {name});
    if (rows.empty())
        return std::nullopt;
    return Registered{rows[0][0].toString(), rows[0][1].toString(), jsonFrom(rows[0][2]).object()};
}

void refuseChange(const QString& key, const QString& locked, const QString& now, const QString& alternative,
                  const QString& place) {
    if (locked == now)
        return;
    const QString back =
        locked.isEmpty() ? Text::tr("Remove it again.") : Text::tr("Set it back to \"%1\".").arg(locked);
    throw Error(ErrorKind::Invalid, Text::tr("\"%1\" cannot change after the first sync.").arg(key),
                back + ' ' + alternative, place);
}

void checkLocks(Database& database, const Plan& plan, const QJsonObject& before, const QJsonObject& after) {
    const auto filled = database.rows(
        "SELECT destination, schema, table_prefix FROM filled_destinations WHERE pipeline = ?", {plan.name});
    if (filled.empty())
        return;
    refuseChange("start_date", before["pipeline"]["start_date"].toString(),
                 after["pipeline"]["start_date"].toString(),
                 Text::tr("For other rows, use a filter or a new pipeline."), plan.name);
    for (const Database::Row& row : filled) {
        const QJsonValue destination = after["destinations"][row[0].toString()];
        if (!destination["type"].isString())
            continue; // removed, or its saved connection is missing, which a sync reports
        const QString place = Text::tr("%1, destination %2").arg(plan.name, row[0].toString());
        const QString alternative = Text::tr("To fill other tables, add a destination with another name.");
        refuseChange("schema", row[1].toString(), destination["schema"].toString(), alternative, place);
        refuseChange("table_prefix", row[2].toString(), destination["table_prefix"].toString(), alternative,
                     place);
    }
}

bool stillDescribes(const QString& path, const QString& name) {
    try {
        return loadPipeline(path).name == name;
    } catch (const Error&) {
        return QFileInfo::exists(path); // it may be in the middle of an edit
    }
}

void checkOwner(const QString& name, const Registered& before, const Registered& after) {
    if (before.source == after.source || QFileInfo(before.path) == QFileInfo(after.path) ||
        !stillDescribes(before.path, name))
        return;
    throw Error(ErrorKind::Invalid,
                Text::tr("The name \"%1\" belongs to the pipeline in %2, which has another source.")
                    .arg(name, before.path),
                Text::tr("Give this pipeline another name."), after.path);
}

} // namespace

PipelineEntry Pipelines::admit(const Plan& plan) {
    if (const QString problem = nameProblem(plan.name); !problem.isEmpty())
        throw Error(ErrorKind::Invalid, problem, {}, plan.path);
    const Registered now{plan.path, sourceIdentity(plan), snapshotOf(plan, m_connections)};
    const auto record = [&] {
        const std::optional<Registered> before = registered(m_database, plan.name);
        QStringList changes;
        if (before) {
            checkOwner(plan.name, *before, now);
            checkLocks(m_database, plan, before->snapshot, now.snapshot);
            if (before->path != now.path)
                changes << Text::tr("The pipeline's file is now %1.").arg(now.path);
            changes << describeChanges(before->snapshot, now.snapshot);
        } else {
            // What is hashed or skipped from the start belongs in the log as much as a later switch.
            Plan unprotected = plan;
            if (unprotected.objects) {
                for (ObjectPlan& object : *unprotected.objects)
                    object.fields.clear();
            }
            changes << Text::tr("Created the pipeline.")
                    << describeChanges(snapshotOf(unprotected, m_connections), now.snapshot);
        }
        m_database.execute(
            "INSERT INTO pipelines (name, id, path, source, settings, follows) VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE "
            "SET path = excluded.path, source = excluded.source, settings = excluded.settings, follows = excluded.follows",
            {plan.name, QUuid::createUuid().toString(QUuid::Id128), now.path, now.source,
             jsonColumn(now.snapshot), jobKind(plan) == JobKind::Writer ? logOwner(plan) : QVariant()});
        for (const QString& change : changes)
            audit(plan.name, change);
    };
    if (registered(m_database, plan.name) != now)
        m_database.transaction(record);
    return require(plan.name);
}

void Pipelines::save(Plan& plan) {
    Plan saved = plan;
    m_database.transaction([&] {
        if (saved.path.isEmpty()) {
            if (find(saved.name)) {
                throw Error(ErrorKind::Invalid,
                            Text::tr("There is already a pipeline named \"%1\".").arg(saved.name),
                            Text::tr("Give this pipeline another name."));
            }
            const QString stem = privateFolder(m_home, "pipelines") + '/' + fileNameFor(saved.name);
            const QString suffix = saved.script.isEmpty() ? ".yaml" : ".sql";
            saved.path = stem + suffix;
            for (int number = 2; QFileInfo::exists(saved.path); ++number)
                saved.path = stem + '.' + QString::number(number) + suffix;
            if (!saved.script.isEmpty())
                saved.script = scriptAt(plan, saved.path);
        }
        checkLinkedJobs(*this, saved);
        admit(saved);
        savePipeline(saved);
    });
    plan.path = saved.path;
    plan.script = saved.script;
}

void Pipelines::markRun(const QString& name, const QString& destination) {
    const QStringList filled = find(name).value_or(PipelineEntry()).filledDestinations;
    if (filled.contains(destination))
        return;
    const QJsonObject destinations =
        registered(m_database, name).value_or(Registered()).snapshot.value("destinations").toObject();
    for (const QString& each : destinations.keys()) {
        if (!filled.contains(each) && (destination.isEmpty() || each == destination)) {
            m_database.execute("INSERT OR IGNORE INTO filled_destinations VALUES (?, ?, ?, ?)",
                               {name, each, destinations[each]["schema"].toString(),
                                destinations[each]["table_prefix"].toString()});
        }
    }
}

} // namespace penstock
