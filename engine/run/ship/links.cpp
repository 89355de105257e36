// The part of shipping.h that tells how pairings are doing.

#include "engine/plan/shipping.h"
#include "engine/run/ship/end.h"
#include "engine/run/ship/messages.h"
#include "engine/run/ship/shipping.h"
#include "engine/workspace/database.h"
#include "engine/workspace/workspace.h"

#include <algorithm>

namespace penstock::ship {
namespace {

Link::Stage stageOf(const Pairing::Talk& talk) {
    if (talk.isEnded)
        return Link::Stage::Ended;
    if (talk.isConfirmed)
        return talk.heardSerial > 0 ? Link::Stage::Paired : Link::Stage::Confirmed;
    return talk.fingerprint.isEmpty() ? Link::Stage::Invited : Link::Stage::Comparing;
}

QStringList requestedOf(Workspace& workspace, const QString& mirror) {
    QStringList objects;
    for (
        const Database::Row& row : workspace.database().rows(
            "SELECT object FROM snapshot_requests JOIN reader_states USING (pipeline, object) WHERE pipeline = ? "
            "AND after >= json_extract(state, '$.last_snapshot') AND NOT json_extract(state, '$.progress.fed') "
            "ORDER BY 1",
            {mirror}))
        objects << row[0].toString();
    return objects;
}

} // namespace

std::vector<Link> linksOf(Workspace& workspace, const Plan& plan) {
    std::vector<Link> links;
    if (!shipsLogs(plan) && !takesShipped(plan))
        return links;
    for (const auto& [id, talk, carry] : Pairings(workspace.database(), logOwner(plan)).list()) {
        QStringList problems{talk.hearingProblem, carry.problem, talk.sayingProblem};
        problems.removeAll(QString());
        Link& link =
            links.emplace_back(Link{id, stageOf(talk), talk.fingerprint, talk.host, talk.heardAt,
                                    talk.isEnded ? QString() : problems.value(0), carry.waitingLogs});
        const qint64 silence =
            (talk.heardSerial > 0 ? talk.heardAt : talk.confirmedAt).secsTo(QDateTime::currentDateTimeUtc());
        if (!takesShipped(plan))
            link.isOverdue = silence > std::max(plan.logs.keep, missedHeartbeats * heartbeatOf(plan)).count();
        if (!takesShipped(plan) || link.stage != Link::Stage::Paired)
            continue;
        const Heartbeat heartbeat = heartbeatFrom(talk.heard);
        link.host = heartbeat.host;
        link.isOverdue = silence > missedHeartbeats * heartbeat.interval.count();
        link.readerSynced = heartbeat.synced;
        link.hasReaderFailed = heartbeat.hasFailed;
        link.isReaderPaused = heartbeat.isPaused;
        link.isReaderBehind = heartbeat.isBehind;
        link.requested = requestedOf(workspace, logOwner(plan));
    }
    return links;
}

QString warningOf(const Plan& plan, const Link& link) {
    if (link.isOverdue && !takesShipped(plan))
        return Text::
            tr("The Writer on %1 has been silent for longer than change logs are kept, so they pile up. If it is gone, unpair %2.")
                .arg(link.host, link.fingerprint);
    if (link.isOverdue)
        return Text::tr("The heartbeat of the Reader on %1 is overdue. The tables may be out of date.")
            .arg(link.host);
    if (link.isReaderBehind)
        return Text::
            tr("The Reader on %1 has change logs that have not reached the store. The tables are out of date.")
                .arg(link.host);
    if (link.hasReaderFailed)
        return Text::tr(
                   "The last sync of the Reader on %1 failed. \"penstock runs\" on its machine says why.")
            .arg(link.host);
    return {};
}

QString meetingPlace(Workspace& workspace, const Plan& plan) {
    return Text::tr("This side names the job \"%1\" and the store %2. The other must mean the same two.")
        .arg(shippingJob(plan), Store(workspace, plan, {}).location());
}

void lookIfOverdue(Workspace& workspace, const Plan& plan, const std::stop_token& stop) {
    try {
        if (std::ranges::any_of(linksOf(workspace, plan), &Link::isOverdue))
            End::of(workspace, plan, stop)->listen();
    } catch (const Error&) {
        throwIfCanceled(stop);
    }
}

} // namespace penstock::ship
