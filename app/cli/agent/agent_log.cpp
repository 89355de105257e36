#include "app/cli/agent/agent_log.h"

#include "app/cli/console.h"
#include "app/cli/json.h"
#include "app/cli/summary.h"
#include "engine/core/redaction.h"
#include "engine/schedule/scheduler.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace penstock::cli {
namespace {

constexpr std::chrono::minutes sumInterval{1};
/// The journal splits a line of more than 48 kB.
constexpr qsizetype mostLines = 10;
constexpr qsizetype longestText = 2000;

/// The members, without the braces.
QString membersOf(const QJsonObject& json) {
    QString text = QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)).sliced(1).chopped(1);
    // JSON lets these controls pass, and printable() would spell them in a way that it does not.
    for (char16_t code = 0x7f; code < 0xa0; ++code)
        text.replace(QChar(code), "\\u00" + QString::number(code, 16));
    return text;
}

QJsonObject fieldsOf(const QString& pipeline, const Tally& tally) {
    return {{"pipeline", pipeline},
            {"extracted", tally.rows.extracted},
            {"loaded", tally.rows.loaded},
            {"unchanged", tally.rows.unchanged},
            {"deleted", tally.rows.deleted},
            {"rejected", tally.rows.rejected},
            {"duration_ms", tally.milliseconds}};
}

QJsonArray someOf(const QStringList& lines) {
    QJsonArray json;
    for (const QString& line : lines.mid(0, mostLines))
        json.append(line.left(longestText));
    return json;
}

/// Each with its remedy, which describe() puts on indented lines.
QStringList joinedErrors(const Sync& sync) {
    return errorsOf(sync).join('\n').replace("\n  ", " ").split('\n', Qt::SkipEmptyParts);
}

Level levelOf(Status status) {
    if (status == Status::Failed)
        return Level::Error;
    return status == Status::Held || status == Status::Skipped ? Level::Warning : Level::Info;
}

} // namespace

void EventWriter::write(Level level, const QString& event, const QStringList& lines,
                        const QJsonObject& fields) const {
    if (isQuiet && level == Level::Info)
        return;
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const QString message = redact(lines.front());
    if (!isJson) {
        printLines(stderr, QStringList{timeText(now) + ' ' + message} + lines.mid(1));
        return;
    }
    // In this order for those who read it as it is.
    QStringList members{membersOf({{"time", toJson(now)}}),
                        membersOf({{"level", QStringList{"info", "warning", "error"}.at(int(level))}}),
                        membersOf({{"event", event}}), membersOf({{"message", message.left(longestText)}})};
    if (!fields.isEmpty())
        members << membersOf(fields);
    printLines(stderr, {'{' + members.join(',') + '}'});
}

AgentLog::AgentLog(Scheduler& scheduler, const EventWriter& writer)
    : m_scheduler(scheduler), m_writer(writer) {
    m_summing.setSingleShot(true);
    m_summing.callOnTimeout(this, [this] { flush(); });
    connect(&scheduler, &Scheduler::polled, this, &AgentLog::notePoll);
    connect(&scheduler, &Scheduler::syncFinished, this, &AgentLog::noteSync);
    connect(&scheduler, &Scheduler::webhookChanged, this, &AgentLog::noteWebhook);
    connect(&scheduler, &Scheduler::warned, this, [this](const QString& name, const QString& text) {
        m_writer.write(Level::Warning, "warning", {name + ": " + text}, {{"pipeline", name}});
    });
    connect(&scheduler, &Scheduler::workspaceFailed, this, [this](const QString& text) {
        if (std::exchange(m_lastFailure, text) != text)
            m_writer.write(Level::Error, "workspace_failed", {text});
    });
}

void AgentLog::notePoll() {
    const std::optional<AgentInfo>& other = m_scheduler.agent();
    const QMap<QString, Timetable::Job>& pipelines = m_scheduler.pipelines();
    if (other) {
        if (std::exchange(m_isInCharge, false) != false) {
            m_writer.write(
                Level::Warning, "standing_by",
                {Text::tr(
                     "Another agent runs on this workspace, as process %1. This one takes over when it ends.")
                     .arg(other->pid)},
                {{"other_pid", other->pid}});
        }
        return;
    }
    if (std::exchange(m_isInCharge, true) != true) {
        QStringList names;
        for (const auto [name, job] : pipelines.asKeyValueRange()) {
            names << (job.isPaused ? Text::tr("%1 (paused)").arg(name) : name);
            (m_pipelines[name] = job).problem.clear(); // which is still to be told
        }
        m_writer.write(Level::Info, "in_charge",
                       {names.isEmpty() ? Text::tr("Waiting for pipelines.")
                                        : Text::tr("Following the schedules of: %1.").arg(names.join(", "))},
                       {{"pipelines", names.size()}});
    }
    for (const auto [name, job] : pipelines.asKeyValueRange())
        notePipeline(name, job);
    for (const QString& name : std::exchange(m_pipelines, pipelines).keys()) {
        if (pipelines.contains(name))
            continue;
        flush(name);
        m_flowing.remove(name);
        m_writer.write(Level::Info, "pipeline_removed", {Text::tr("%1: removed.").arg(name)},
                       {{"pipeline", name}});
    }
}

void AgentLog::notePipeline(const QString& name, const Timetable::Job& job) {
    const auto tell = [&](const char* event, const QString& text) {
        m_writer.write(Level::Info, event, {text.arg(name)}, {{"pipeline", name}});
    };
    const Timetable::Job before = m_pipelines.value(name);
    if (!m_pipelines.contains(name)) {
        tell("pipeline_added", Text::tr("%1: added."));
    } else if (job.problem.isEmpty() && job.plan &&
               (!before.problem.isEmpty() || !before.plan ||
                (before.plan != job.plan && *before.plan != *job.plan))) {
        tell("pipeline_changed", Text::tr("%1: read its changed file."));
    }
    if (!job.problem.isEmpty() && job.problem != before.problem)
        m_writer.write(Level::Error, "pipeline_invalid", {name + ": " + job.problem}, {{"pipeline", name}});
    if (job.isPaused && !before.isPaused)
        tell("pipeline_paused", Text::tr("%1: paused."));
    if (!job.isPaused && before.isPaused)
        tell("pipeline_resumed", Text::tr("%1: resumed."));
}

bool AgentLog::syncsContinuously(const QString& name) const {
    std::shared_ptr<const Plan> plan = m_pipelines.value(name).plan;
    if (plan)
        plan = m_pipelines.value(logOwner(*plan)).plan;
    return plan && consumes(jobKind(*plan));
}

void AgentLog::noteSync(const Sync& sync) {
    const QString& name = sync.pipeline;
    const QStringList notes = notesOf(sync);
    if (sync.status == Status::Succeeded)
        m_lastFailure.clear(); // the workspace works, so its next failure is news
    if (sync.status == Status::Succeeded && notes.isEmpty() && m_flowing.contains(name)) {
        m_sums[name].add(sync);
        if (!m_summing.isActive())
            m_summing.start(sumInterval);
        return;
    }
    flush(name);
    m_flowing.remove(name);
    if (sync.status == Status::Succeeded && syncsContinuously(name))
        m_flowing << name;
    if (sync.error && sync.error->text() == m_pipelines.value(name).problem)
        return; // told when the file broke

    Tally tally;
    tally.add(sync);
    QJsonObject fields = fieldsOf(name, tally);
    fields["sync_id"] = sync.id;
    fields["status"] = keyword(sync.status);
    fields["errors"] = someOf(joinedErrors(sync));
    fields["notes"] = someOf(notes);
    m_writer.write(levelOf(sync.status), "sync", QStringList{outcomeOf(sync)} + notes + errorsOf(sync),
                   fields);
}

void AgentLog::noteWebhook(const QString& name) {
    if (m_scheduler.agent())
        return;
    if (const QString error = m_scheduler.webhookError(name); !error.isEmpty()) {
        m_writer.write(Level::Error, "webhook_failed", {name + ": " + error}, {{"pipeline", name}});
    } else if (const QString address = m_scheduler.webhookAddress(name); !address.isEmpty()) {
        m_writer.write(Level::Info, "webhook_listening", {Text::tr("%1: listening on %2").arg(name, address)},
                       {{"pipeline", name}, {"address", address}});
    }
}

void AgentLog::flush() {
    for (const QString& name : m_sums.keys())
        flush(name);
}

void AgentLog::flush(const QString& name) {
    const Tally sum = m_sums.take(name);
    const qint64 syncs = sum.syncs.value(Status::Succeeded);
    if (syncs == 0)
        return;
    QJsonObject fields = fieldsOf(name, sum);
    fields["syncs"] = syncs;
    m_writer.write(
        Level::Info, "syncs",
        {Text::tr("%1: %2 loaded and %3 deleted. Syncs that succeeded: %4.")
             .arg(name, numberText(sum.rows.loaded), numberText(sum.rows.deleted), numberText(syncs))},
        fields);
}

} // namespace penstock::cli
