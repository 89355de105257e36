#include "engine/run/consume/feeding.h"

#include "engine/run/consume/consumer.h"
#include "engine/run/consume/group.h"
#include "engine/run/open_job.h"
#include "engine/run/write/following.h"
#include "engine/workspace/flows.h"
#include "engine/workspace/publications.h"

#include <QLockFile>

#include <algorithm>

namespace penstock {
namespace {

void count(ObjectRuns& runs, const Taken& taken) {
    const bool isFirstReject = runs.reading.unlogged.rejected == 0;
    runs.reading.logged.loaded += taken.rows;
    runs.reading.unlogged.rejected += taken.rejected;
    runs.changeRuns([&](Run& run) {
        run.counts.extracted += taken.rows + taken.rejected;
        if (isFirstReject && !taken.reason.isEmpty())
            run.notes << Text::tr("Messages that cannot be read are among the dead letters. The first: %1")
                             .arg(taken.reason);
    });
}

/// A sync that has nothing to load must not look like a sign that all is well.
void requireFlow(ObjectRuns& runs) {
    const auto isCurrent = [&](const Writer& writer) {
        return writer.position() == runs.logs.state.position;
    };
    for (const Flow& flow : Flows(runs.context.workspace.database()).current(runs.context.plan.name)) {
        if (flow.object == runs.planned.name && !flow.error.isEmpty() &&
            std::ranges::all_of(runs.writers(), isCurrent))
            throw Error(ErrorKind::Failed, flow.error);
    }
}

void notePublished(ObjectRuns& runs, const ReaderState& state) {
    for (const Writer& writer : runs.writers()) {
        if (writer.position() == state.position)
            Publications(runs.context.workspace.database())
                .note(runs.context.plan.name, runs.planned.name, writer.destination(),
                      {state.position, state.progress});
    }
}

} // namespace

void drain(ObjectRuns& runs) {
    const SyncContext& context = runs.context;
    if (!context.options.resync.isEmpty() || !context.options.repair.isEmpty())
        return;
    const std::shared_ptr<QLockFile> claim =
        Consumer::claim(context.workspace, context.plan.name, runs.planned.name);
    if (!claim)
        return requireFlow(runs);
    const auto consumer =
        std::make_shared<Consumer>(context.workspace, context.plan, runs.planned, context.options, false);
    do {
        if (const Taken taken = consumer->step(true); taken.rows + taken.rejected > 0)
            count(runs, taken);
        if (const QStringList warnings = consumer->takeWarnings(); !warnings.isEmpty())
            runs.changeRuns([&](Run& run) { run.notes += warnings; });
    } while (!consumer->isDrained());
    if (consumer->commitsLate())
        runs.onFollowed = [claim, consumer] { consumer->commit(); };
}

void readLettersAgain(ObjectRuns& runs, std::span<const qint64> letters) {
    const SyncContext& context = runs.context;
    const bool hasOffsets = queueOf(context.workspace, context.plan).connector->queue->hasOffsets;
    requireOrderedRows(context.workspace, context.plan, runs.planned);
    if (!letters.empty() && !std::exchange(runs.reading.isDone, true))
        count(runs, Inbox(context.workspace, context.plan, runs.planned, context.options, hasOffsets,
                          context.syncId)
                        .retry(letters));
}

void feedAndFollow(ObjectRuns& runs, const std::function<void(ObjectRuns&)>& feed) {
    const SyncContext& context = runs.context;
    std::exception_ptr failure;
    try {
        feed(runs);
    } catch (const Error&) {
        failure = std::current_exception();
    }
    runs.changeRuns([](Run& run) { run.readFinished = QDateTime::currentDateTimeUtc(); });
    const std::function<void()> onFollowed = std::exchange(runs.onFollowed, {});
    ReaderState own = runs.logs.state = statesOf(context.workspace, context.plan.name)[runs.logs.object];
    if (own.position.sequence > 0) {
        Following(context.plan, runs.planned, runs.logs, own).run(runs, own);
        if (namesGroup(context.workspace, context.plan))
            notePublished(runs, runs.logs.state);
    }
    if (onFollowed)
        onFollowed();
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace penstock
