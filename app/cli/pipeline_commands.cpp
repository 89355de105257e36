#include "app/cli/console.h"
#include "app/cli/json.h"
#include "app/cli/options.h"
#include "app/cli/pair_commands.h"
#include "app/cli/summary.h"
#include "engine/core/waiting.h"
#include "engine/plan/keywords.h"
#include "engine/run/cancel_watch.h"
#include "engine/run/feeds.h"
#include "engine/run/ship/shipping.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QJsonArray>

namespace penstock::cli {
namespace {

/// The name alone is enough for a registered pipeline, even if its file is broken or gone.
QString nameOf(Call& call) {
    const QString& operand = call.operands[0];
    if (!QFileInfo(operand).isFile() && call.workspace().pipelines().find(operand)) {
        call.document["pipeline"] = operand;
        return operand;
    }
    return call.load(operand).name;
}

/// A killed process leaves its sync "running" in the history.
void closeInterrupted(Workspace& workspace, const QString& name) {
    const std::vector<Sync> last = workspace.history().syncs(name, 1);
    if (last.empty() || last[0].status != Status::Running || workspace.pipelines().isRunning(name))
        return;
    try {
        const auto lock = workspace.pipelines().lock(name);
        workspace.history().closeInterrupted(name);
    } catch (const Error& error) {
        if (error.kind() != ErrorKind::Busy) // a sync has just begun, and does the same
            throw;
    }
}

/// Absent if its file does not load, which its next sync reports.
std::optional<Plan> planOf(Call& call, const QString& name) {
    try {
        return call.workspace().pipelines().planOf(name);
    } catch (const Error&) {
        return std::nullopt;
    }
}

QString kindLabel(const Plan& plan) {
    switch (jobKind(plan)) {
    case JobKind::Reader: return Text::tr("Reader");
    case JobKind::Writer: return Text::tr("Writer of %1").arg(logOwner(plan));
    case JobKind::Webhook: return Text::tr("Webhook");
    case JobKind::Headless: return Text::tr("Headless");
    case JobKind::Consumer: return Text::tr("Consumer");
    case JobKind::Passthrough: return Text::tr("Passthrough");
    case JobKind::Direct: break;
    }
    return Text::tr("Direct");
}

QString kindText(const Plan& plan) {
    return plan.enabled ? kindLabel(plan) : Text::tr("%1 (disabled)").arg(kindLabel(plan));
}

ExitCode setPaused(Call& call, bool paused) {
    const QString name = nameOf(call);
    // A file that has moved is to run from where it is now.
    if (!call.workspace().pipelines().find(name) || (!paused && QFileInfo(call.operands[0]).isFile()))
        call.workspace().pipelines().admit(call.load(call.operands[0]));
    call.workspace().pipelines().setPaused(name, paused);
    call.document["paused"] = paused;
    call.print({(paused ? Text::tr("Paused \"%1\".") : Text::tr("Resumed \"%1\".")).arg(name)});
    return ExitDone;
}

} // namespace

ExitCode listPipelines(Call& call) {
    QJsonArray pipelines;
    QList<QStringList> rows{
        {Text::tr("Name"), Text::tr("Kind"), Text::tr("Last sync"), Text::tr("Status"), Text::tr("File")}};
    for (const PipelineEntry& entry : call.workspace().pipelines().list()) {
        closeInterrupted(call.workspace(), entry.name);
        const std::vector<Sync> last = call.workspace().history().syncs(entry.name, 1);
        const std::optional<Plan> plan = planOf(call, entry.name);
        const bool isWriter = plan && jobKind(*plan) == JobKind::Writer;
        pipelines.append(QJsonObject{{"name", entry.name},
                                     {"kind", plan ? keywordOf(jobKind(*plan)) : QJsonValue()},
                                     {"source_job", isWriter ? logOwner(*plan) : QJsonValue()},
                                     {"enabled", !plan || plan->enabled},
                                     {"file", entry.path},
                                     {"paused", entry.paused},
                                     {"last_sync", last.empty() ? QJsonValue() : toJson(last[0].started)},
                                     {"status", last.empty() ? QJsonValue() : keyword(last[0].status)}});
        rows << QStringList{entry.paused ? Text::tr("%1 (paused)").arg(entry.name) : entry.name,
                            plan ? kindText(*plan) : "-", last.empty() ? "-" : timeText(last[0].started),
                            last.empty() ? "-" : label(last[0].status), entry.path};
    }
    call.document["pipelines"] = pipelines;
    call.print(pipelines.isEmpty()
                   ? QStringList{Text::tr("There are no pipelines yet. Try \"penstock demo\".")}
                   : tabulate(rows));
    return ExitDone;
}

ExitCode cancelSync(Call& call) {
    constexpr std::chrono::seconds patience{60};
    const QString name = nameOf(call);
    const std::optional<qint64> id = askToCancel(call.workspace(), name);
    if (!id) {
        call.document["canceled"] = false;
        call.print({Text::tr("\"%1\" is not running.").arg(name)});
        return ExitDone;
    }
    for (const QDeadlineTimer deadline(patience); !deadline.hasExpired();) {
        waitFor(std::chrono::milliseconds(100), call.stop);
        throwIfCanceled(call.stop);
        closeInterrupted(call.workspace(), name);
        const Sync sync = call.workspace().history().syncs(name, 1, *id + 1).at(0);
        if (sync.status == Status::Running)
            continue;
        call.document = toJson(sync);
        call.document["canceled"] = sync.status == Status::Canceled;
        call.print({outcomeOf(sync)});
        return ExitDone;
    }
    throw Error(ErrorKind::Failed, Text::tr("The sync was asked to stop, but has not ended yet."),
                Text::tr("\"penstock runs\" shows when it has."), name);
}

ExitCode listRuns(Call& call) {
    const int limit = countOption(call, "limit", 20, 1);
    const QString name = nameOf(call);
    closeInterrupted(call.workspace(), name);
    std::vector<Sync> syncs = call.workspace().history().syncs(name, limit);
    if (call.options.contains("object")) {
        const QString object = call.options["object"];
        for (Sync& sync : syncs)
            std::erase_if(sync.runs, [&](const Run& run) {
                return run.object.compare(object, Qt::CaseInsensitive) != 0;
            });
        std::erase_if(syncs, [](const Sync& sync) { return sync.runs.empty() && !sync.error; });
    }

    QJsonArray syncsJson;
    QJsonArray runsJson;
    QStringList lines = runTable(syncs, true);
    for (const Sync& sync : syncs) {
        QJsonObject json = toJson(sync);
        for (const QJsonValue run : json.take("runs").toArray())
            runsJson.append(run);
        syncsJson.append(json);
        if (const QStringList remarks = notesOf(sync) + errorsOf(sync); !remarks.isEmpty())
            lines << QString() << timeText(sync.started) << remarks;
    }
    call.document["syncs"] = syncsJson;
    call.document["runs"] = runsJson;
    call.print(lines.isEmpty() ? QStringList{Text::tr("There are no runs to show.")} : lines);
    if (const std::optional<Plan> plan = planOf(call, name)) {
        ship::lookIfOverdue(call.workspace(), *plan, call.stop);
        reportLinks(call, *plan, true);
    }
    return ExitDone;
}

ExitCode listAudit(Call& call) {
    QJsonArray entries;
    QList<QStringList> rows;
    for (const AuditEntry& entry : call.workspace().pipelines().auditLog(nameOf(call))) {
        entries.append(QJsonObject{{"time", toJson(entry.time)}, {"user", entry.user}, {"text", entry.text}});
        rows << QStringList{timeText(entry.time), entry.user, entry.text};
    }
    call.document["entries"] = entries;
    call.print(rows.isEmpty() ? QStringList{Text::tr("The pipeline has not run yet.")} : tabulate(rows));
    return ExitDone;
}

ExitCode exportSalt(Call& call) {
    const Plan plan = call.load(call.operands[0]);
    QStringList names;
    for (const DestinationPlan& destination : plan.destinations)
        names << destination.name;
    const QString destination = call.operands.value(1, names.size() == 1 ? names[0] : QString());
    if (!names.contains(destination)) {
        throw Error(ErrorKind::Invalid, Text::tr("Name one of the pipeline's destinations."),
                    Text::tr("Use one of: %1.").arg(names.join(", ")));
    }
    const QString salt = call.engine.salt(plan, destination);
    call.document["destination"] = destination;
    call.document["salt"] = salt;
    call.print({salt});
    return ExitDone;
}

ExitCode pausePipeline(Call& call) {
    return setPaused(call, true);
}

ExitCode resumePipeline(Call& call) {
    return setPaused(call, false);
}

ExitCode removePipeline(Call& call) {
    const QString name = call.workspace().pipelines().require(call.operands[0]).name;
    call.document["pipeline"] = name;
    if (!call.options.contains("yes")) {
        throw Error(ErrorKind::Invalid,
                    Text::tr("This deletes the history, state and change logs of \"%1\" for good.").arg(name),
                    Text::tr("Add --yes to confirm it."));
    }
    const std::optional<Error> left = penstock::removePipeline(call.workspace(), name, call.stop);
    call.document["removed"] = true;
    call.print({Text::tr("Removed \"%1\". Its tables are still in the destination.").arg(name)});
    addError(call.document, left);
    if (left)
        printError(*left);
    return left ? ExitFailed : ExitDone;
}

} // namespace penstock::cli
