#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/json.h"
#include "app/cli/progress.h"
#include "app/cli/summary.h"
#include "engine/demo/demo.h"
#include "engine/schedule/scheduler.h"

#include <QEventLoop>
#include <QJsonArray>

#include <algorithm>

namespace penstock::cli {
namespace {

void say(const Call& call, const QStringList& lines) {
    if (!call.options.contains("quiet"))
        printLines(stderr, lines);
}

void summarise(const Call& call, const Sync& sync) {
    if (!call.options.contains("quiet"))
        call.print(runTable({sync}, false));
    say(call, notesOf(sync));
    printLines(stderr, errorsOf(sync));
    say(call, {outcomeOf(sync)});
}

} // namespace

ExitCode follow(Call& call, const std::function<Sync(SyncOptions)>& work) {
    const Sync sync = [&] {
        Progress progress;
        SyncOptions options{.stop = call.stop};
        if (!call.options.contains("quiet"))
            options.onProgress = [&](const Run& run) { progress.update(run); };
        return work(options);
    }();
    call.document = toJson(sync);
    summarise(call, sync);
    if (std::ranges::count(sync.runs, Status::Held, &Run::status) > 0) {
        say(call,
            {Text::tr(
                 "Publish what is held with \"penstock approve %1\", or drop it with \"penstock discard %1\".")
                 .arg(call.operands.value(0, sync.pipeline))});
    }
    return sync.status == Status::Succeeded ? ExitDone : ExitFailed;
}

ExitCode runSync(Call& call) {
    const Plan plan = call.load(call.operands[0]);
    return follow(call, [&](SyncOptions options) {
        options.resync = call.operands.value(1);
        return call.engine.sync(plan, options);
    });
}

ExitCode runApprove(Call& call) {
    const Plan plan = call.load(call.operands[0]);
    if (call.workspace().pipelines().holds(plan.name).empty())
        say(call, {Text::tr("Nothing is held.")});
    return follow(call, [&](const SyncOptions& options) {
        return call.engine.approve(plan, call.operands.value(1), options);
    });
}

ExitCode runDiscard(Call& call) {
    const Plan plan = call.load(call.operands[0]);
    QJsonArray discarded;
    QStringList lines;
    for (const Hold& hold : call.engine.discard(plan, call.operands.value(1))) {
        discarded.append(QJsonObject{
            {"object", hold.object}, {"destination", hold.destination}, {"deletes", hold.deletes}});
        lines << Text::tr("%1: dropped the held run, which would have deleted %2 of %3 rows.")
                     .arg(titleOf({.object = hold.object, .destination = hold.destination}),
                          numberText(hold.deletes), numberText(hold.liveRows));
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
    for (const Plan& plan : plans)
        call.workspace().pipelines().admit(plan);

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
