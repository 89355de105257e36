// The part of Engine that shows, publishes and drops what is held.

#include "engine/run/engine.h"
#include "engine/run/sync_job.h"
#include "engine/run/write/preview.h"
#include "engine/run/write/withdrawal.h"

#include <algorithm>

namespace penstock {
namespace {

QString auditText(const Hold& hold, bool isApproved) {
    if (hold.isReview)
        return (isApproved
                    ? Text::tr(
                          "Approved the changes to \"%1\" in \"%2\". Inserts: %3. Updates: %4. Deletes: %5.")
                    : Text::tr(
                          "Discarded the changes to \"%1\" in \"%2\". Inserts: %3. Updates: %4. Deletes: %5."))
            .arg(hold.object, hold.destination, QString::number(hold.inserts), QString::number(hold.updates),
                 QString::number(hold.deletes));
    return (isApproved ? Text::tr("Approved the deletion of %1 rows from \"%2\" in \"%3\".")
                       : Text::tr("Discarded the deletion of %1 rows from \"%2\" in \"%3\"."))
        .arg(QString::number(hold.deletes), hold.object, hold.destination);
}

} // namespace

Sync Engine::approve(const Plan& plan, const QString& object, const SyncOptions& options) {
    SyncJob sync(m_workspace, plan, options);
    const std::vector<Hold> holds = sync.job().holdsOf(object);
    if (holds.empty())
        return {.pipeline = plan.name, .status = Status::Succeeded};
    if (options.seen && std::ranges::any_of(holds, [&](const Hold& hold) {
            return std::ranges::count(*options.seen, hold) == 0;
        }))
        throw Error(ErrorKind::Invalid, Text::tr("What is held has changed since you looked at it."),
                    Text::tr("Look again, and approve then."));

    std::vector<Target> targets;
    for (const Hold& hold : holds) {
        targets.push_back({hold.object, hold.destination});
        m_workspace.pipelines().audit(plan.name, auditText(hold, true));
    }
    return sync.visitObjects({}, targets, [&](ObjectRuns& runs) {
        runs.deliver([&] {
            runs.prepareWriters(sync.job().rulesFor(runs.logs));
            runs.eachWriter(&Writer::approve);
            if (runs.lacksRows())
                runs.logs.requireSnapshot(lackingRows());
        });
    });
}

std::vector<Hold> Engine::discard(const Plan& plan, const QString& object) {
    OpenJob job(m_workspace, plan, {});
    std::vector<Hold> holds = job.holdsOf(object);
    for (auto& [name, state] : job.states) {
        ObjectLogs logs(m_workspace, plan, name, state);
        QMap<QString, qint64> kept;
        for (const Hold& hold : holds) {
            if (hold.object == name)
                kept[hold.destination] = std::min(lastDelivered(logs, hold.destination), hold.sequence - 1);
        }
        if (!kept.isEmpty())
            withdraw(logs, kept, Text::tr("Read whole, because held changes were discarded."));
    }
    for (const Hold& hold : holds) {
        m_workspace.pipelines().release(plan.name, hold.object, hold.destination);
        m_workspace.pipelines().audit(plan.name, auditText(hold, false));
    }
    return holds;
}

std::vector<Review> Engine::review(const Plan& plan, const QString& object, int rows, std::stop_token stop) {
    OpenJob job(m_workspace, plan, stop);
    std::vector<Review> reviews;
    QMap<QString, QMap<QString, Landing>> landings;
    for (const Hold& hold : job.holdsOf(object)) {
        DestinationEnd& destination = *job.destinationNamed(hold.destination);
        if (!landings.contains(hold.destination))
            destination.connections.use([&](Destination& open) {
                landings[hold.destination] = open.survey(destination.tenant, job.loggedObjects());
            });
        const Landing& landing = landings[hold.destination][hold.object];
        if (hold.sequence <= landing.position.sequence)
            continue;
        try {
            const ObjectLogs logs(m_workspace, plan, hold.object, job.states.at(hold.object));
            const Packer packer(logs, job.rulesFor(logs),
                                writeOf(job.plannedFor(hold.object).value(), hold.destination).value(),
                                destination, landing, job.services, {}, stop);
            const std::vector<LogFile> held =
                logs.after(landing.position, logs.positionOf(hold.sequence), hold.destination);
            if (!held.empty())
                reviews.push_back({hold, previewOf(destination, landing, packer.ofKept(held, false),
                                                   destination.onError, rows)});
        } catch (const Error& error) {
            throw error.within(hold.object);
        }
    }
    return reviews;
}

} // namespace penstock
