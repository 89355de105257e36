#include "app/cli/console.h"
#include "app/cli/diff_text.h"
#include "app/cli/following.h"
#include "app/cli/pair_commands.h"
#include "app/cli/summary.h"
#include "engine/demo/demo.h"
#include "engine/schedule/scheduler.h"
#include "engine/schedule/triggers.h"
#include "engine/workspace/database.h"
#include "engine/workspace/job_graph.h"

#include <QEventLoop>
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
    return runJob(call, plan, [&](SyncOptions options) {
        options.resync = call.operands.value(1);
        options.review = call.options.contains("review");
        return Triggers(call.engine).sync(plan, options);
    });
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

ExitCode runAgent(Call& call) {
    std::vector<Plan> plans;
    for (const QString& file : call.operands)
        plans.push_back(call.load(file));
    // Together, since the files may name each other.
    call.workspace().database().transaction([&] {
        for (const Plan& plan : plans)
            call.workspace().pipelines().admit(plan);
        for (const Plan& plan : plans)
            checkLinkedJobs(call.workspace().pipelines(), plan);
    });

    QStringList names;
    for (const PipelineEntry& entry : call.workspace().pipelines().list())
        names << (entry.paused ? Text::tr("%1 (paused)").arg(entry.name) : entry.name);
    say(call, {names.isEmpty() ? Text::tr("Waiting for pipelines in %1.").arg(call.workspace().home())
                               : Text::tr("Following the schedules of: %1.").arg(names.join(", "))});

    Scheduler scheduler(call.engine);
    QEventLoop loop;
    qint64 syncs = 0;
    QString lastFailure;
    QObject::connect(&scheduler, &Scheduler::syncFinished, [&](const Sync& sync) {
        ++syncs;
        say(call, QStringList{timeText(sync.finished) + ' ' + outcomeOf(sync)} + notesOf(sync));
        printLines(stderr, errorsOf(sync));
    });
    QObject::connect(&scheduler, &Scheduler::workspaceFailed, [&](const QString& text) {
        if (std::exchange(lastFailure, text) != text)
            printLines(stderr, {text});
    });
    QObject::connect(&scheduler, &Scheduler::warned, [](const QString& name, const QString& text) {
        printLines(stderr, {name + ": " + text});
    });
    QObject::connect(&scheduler, &Scheduler::webhookChanged, [&](const QString& name) {
        if (const QString error = scheduler.webhookError(name); !error.isEmpty())
            printLines(stderr, {name + ": " + error});
        else if (const QString address = scheduler.webhookAddress(name); !address.isEmpty())
            say(call, {Text::tr("%1: listening on %2").arg(name, address)});
    });
    const auto wrapUp = [&] {
        scheduler.stop();
        QObject::connect(&scheduler, &Scheduler::idle, &loop, &QEventLoop::quit);
        if (!scheduler.isBusy())
            loop.quit();
    };
    const std::stop_callback onSignal(
        call.stop, [&] { QMetaObject::invokeMethod(&loop, wrapUp, Qt::QueuedConnection); });
    scheduler.start();
    loop.exec();
    call.document = {{"status", keyword(Status::Succeeded)}, {"syncs", syncs}};
    return ExitDone;
}

} // namespace penstock::cli
