#include "app/cli/console.h"
#include "app/cli/diff_text.h"
#include "app/cli/following.h"
#include "app/cli/pair_commands.h"
#include "app/cli/summary.h"
#include "engine/demo/demo.h"
#include "engine/schedule/tried.h"
#include "engine/schedule/triggers.h"
#include "engine/workspace/job_graph.h"

#include <QJsonArray>

namespace penstock::cli {
namespace {

/// Runs a sync of the pipeline, and then what that sets off.
ExitCode runJob(Call& call, const Plan& plan, const std::function<Sync(SyncOptions)>& work) {
    const Sync sync = watch(call, work);
    const bool shows = (plan.review || call.options.contains("review")) && sync.status == Status::Held &&
                       (call.options.contains("json") || !call.options.contains("quiet"));
    if (shows)
        call.print({QString()});
    const QJsonArray reviews = shows ? showReviews(call, plan, {}) : QJsonArray();
    const ExitCode code = conclude(call, sync);
    call.document["reviews"] = reviews;
    reportLinks(call, plan);
    return runTriggered(call, plan) ? code : ExitFailed;
}

QString discardText(const Hold& hold) {
    const QString title = titleOf({.object = hold.object, .destination = hold.destination});
    if (hold.isReview) {
        return Text::tr("%1: dropped the changes held for review: %2. The next sync finds them again.")
            .arg(title,
                 diffCounts({.inserts = hold.inserts, .updates = hold.updates, .deletes = hold.deletes}));
    }
    return Text::tr("%1: dropped the held run, which would have deleted %2 of %3 rows.")
        .arg(title, numberText(hold.deletes), numberText(hold.liveRows));
}

} // namespace

ExitCode runSync(Call& call) {
    const Plan plan = call.load(call.operands[0]);
    Workspace& workspace = call.workspace();
    const bool isTried = !workspace.pipelines().find(plan.name) && hasImpliedSchedule(plan);
    if (isOnlyTried(workspace, plan.name) && !hasImpliedSchedule(plan))
        setOnlyTried(workspace, plan.name, false);
    const ExitCode code = runJob(call, plan, [&](SyncOptions options) {
        options.resync = call.operands.value(1);
        options.review = call.options.contains("review");
        // As soon as the sync has added the pipeline, since the process may be killed.
        bool isUnmarked = isTried;
        const auto mark = [&] {
            if (std::exchange(isUnmarked, false))
                setOnlyTried(workspace, plan.name, true);
        };
        options.onProgress = [&, report = options.onProgress](const Run& run) {
            mark();
            if (report)
                report(run);
        };
        Sync sync = Triggers(call.engine).sync(plan, options);
        mark();
        return sync;
    });
    if (isTried && code == ExitDone)
        say(call, {Text::tr("To have the window or the agent keep it in step: penstock resume %1")
                       .arg(call.operands[0])});
    return code;
}

ExitCode runApprove(Call& call) {
    const Plan plan = call.load(call.operands[0]);
    checkLinkedJobs(call.workspace().pipelines(), plan);
    if (call.workspace().pipelines().holds(plan.name).empty())
        say(call, {Text::tr("Nothing is held.")});
    return runJob(call, plan, [&](const SyncOptions& options) {
        return call.engine.approve(plan, call.operands.value(1), options);
    });
}

ExitCode runDiscard(Call& call) {
    const Plan plan = call.load(call.operands[0]);
    QJsonArray discarded;
    QStringList lines;
    for (const Hold& hold : call.engine.discard(plan, call.operands.value(1))) {
        QJsonObject json{{"object", hold.object},
                         {"destination", hold.destination},
                         {"review", hold.isReview},
                         {"deletes", hold.deletes}};
        if (hold.isReview) {
            json["inserts"] = hold.inserts;
            json["updates"] = hold.updates;
        }
        discarded.append(json);
        lines << discardText(hold);
    }
    call.document["status"] = keyword(Status::Succeeded);
    call.document["discarded"] = discarded;
    call.print(lines.isEmpty() ? QStringList{Text::tr("Nothing is held.")} : lines);
    return ExitDone;
}

ExitCode runDemo(Call& call) {
    const Plan plan = prepareDemo(call.workspace());
    const auto sync = [&](const SyncOptions& options) { return call.engine.sync(plan, options); };
    say(call, {Text::tr("Syncing a sample shop from SQLite into DuckDB."), {}});
    if (const ExitCode code = follow(call, sync); code != ExitDone)
        return code;
    const QJsonObject first = call.document;

    changeDemo(call.workspace());
    say(call, {{}, Text::tr("The shop took new orders, shipped some and deleted two. Syncing again."), {}});
    const ExitCode code = follow(call, sync);
    call.document["first_sync"] = first;
    call.document["file"] = plan.path;
    say(call, {{},
               Text::tr("The pipeline is %1, with its databases beside it.").arg(plan.path),
               Text::tr("Next, try \"penstock runs demo\", or \"penstock --demo\" for the window.")});
    return code;
}

} // namespace penstock::cli
