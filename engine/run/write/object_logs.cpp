#include "engine/run/write/object_logs.h"

#include "engine/plan/shipping.h"
#include "engine/run/read/read_context.h"
#include "engine/run/ship/mirror.h"
#include "engine/run/write/withdrawal.h"
#include "engine/workspace/deliveries.h"

namespace penstock {

std::vector<LogFile> ObjectLogs::after(const LogPosition& from, const LogPosition& to,
                                       const QString& destination) const {
    if (from == to)
        return {};
    const bool keepsAbsent =
        from.sequence > 0 && jobKind(plan) == JobKind::Writer &&
        followedDeletes(followedAs(plan, object, state).value_or(ObjectPlan()), state) == DeleteMode::Ignore;
    return withoutWithdrawn(*this, destination, store.between(from, to, givenUp(destination), keepsAbsent));
}

LogPosition ObjectLogs::positionOf(qint64 sequence) const {
    const LogStore::Chain chain = store.chainTo(
        state.position, [&](const LogHeader& header) { return header.position.sequence <= sequence; });
    if (chain.end)
        throw Error(*chain.end);
    return chain.logs.front().header.position;
}

bool ObjectLogs::arePosted() const {
    if (takesShipped(plan))
        return ship::isOfFedJob(state);
    try {
        return isFed(jobKind(
            jobKind(plan) == JobKind::Writer ? workspace.pipelines().planOf(logOwner(plan), plan) : plan));
    } catch (const Error&) {
        return false; // its file is being edited
    }
}

void ObjectLogs::requireSnapshot(const QString& reason) {
    if (jobKind(plan) == JobKind::Writer) {
        Deliveries(workspace.database())
            .requestSnapshot(logOwner(plan), object, state.position.sequence,
                             Text::tr("Read whole, because the Writer \"%1\" asked for it.").arg(plan.name));
    } else if (!isFed(jobKind(plan))) {
        state.reload = reason;
        workspace.pipelines().saveReaderState(plan.name, object, toJson(state));
    }
}

void ObjectLogs::giveUp(const QString& destination, const QString& reason) {
    requireSnapshot(reason);
    Deliveries(workspace.database()).giveUp(plan.name, object, destination, state.position.sequence);
}

qint64 ObjectLogs::givenUp(const QString& destination) const {
    return Deliveries(workspace.database()).givenUp(plan.name, object, destination);
}

} // namespace penstock
