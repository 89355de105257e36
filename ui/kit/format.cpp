#include "ui/kit/format.h"

#include "engine/core/duration.h"
#include "engine/plan/api_objects.h"
#include "ui/kit/set_time.h"

#include <QLocale>

namespace penstock::ui {
namespace {

constexpr qint64 minute = 60;
constexpr qint64 hour = 60 * minute;
constexpr qint64 day = 24 * hour;

QDateTime now() {
    return QDateTime::currentDateTimeUtc();
}

QString roughly(qint64 seconds) {
    if (seconds < minute)
        return Text::tr("%1 s").arg(seconds);
    if (seconds < hour)
        return Text::tr("%1 min").arg(seconds / minute);
    if (seconds < 2 * day)
        return Text::tr("%1 h").arg(seconds / hour);
    return Text::tr("%1 days").arg(seconds / day);
}

} // namespace

QString number(qint64 value) {
    return QLocale().toString(value);
}

QString rowsText(qint64 rows) {
    return rows == 1 ? Text::tr("1 row") : Text::tr("%1 rows").arg(number(rows));
}

QString messagesText(qint64 messages) {
    return messages == 1 ? Text::tr("1 message") : Text::tr("%1 messages").arg(number(messages));
}

QString stepsText(size_t steps) {
    return steps == 1 ? Text::tr("1 step") : Text::tr("%1 steps").arg(number(qint64(steps)));
}

QString sizeText(qint64 bytes) {
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeIecFormat);
}

QString changesText(qint64 inserts, qint64 updates, qint64 deletes) {
    return Text::tr("%1 to insert, %2 to update, %3 to delete")
        .arg(number(inserts), number(updates), number(deletes));
}

QString durationText(qint64 milliseconds) {
    const qint64 seconds = milliseconds / 1000;
    if (seconds < minute)
        return Text::tr("%1 s").arg(
            QLocale().toString(double(milliseconds) / 1000, 'f', seconds < 1 ? 2 : 1));
    if (seconds < hour)
        return roughly(seconds) + ' ' + roughly(seconds % minute);
    return Text::tr("%1 h").arg(seconds / hour) + ' ' + Text::tr("%1 min").arg(seconds % hour / minute);
}

QString durationText(const QDateTime& started, const QDateTime& finished) {
    if (!started.isValid())
        return {};
    return durationText(std::max<qint64>(0, started.msecsTo(finished.isValid() ? finished : now())));
}

QString timeText(const QDateTime& time) {
    if (!time.isValid())
        return {};
    const QLocale locale;
    const QDateTime local = time.toLocalTime();
    const QString clock = locale.toString(
        local.time(), locale.timeFormat(QLocale::LongFormat).remove('t').remove("()").trimmed());
    return local.date() == QDate::currentDate()
               ? clock
               : locale.toString(local.date(), QLocale::ShortFormat) + ' ' + clock;
}

QString relativeText(const QDateTime& time) {
    const qint64 ahead = now().secsTo(time);
    if (ahead > 0)
        return Text::tr("in %1").arg(roughly(ahead));
    return -ahead < minute ? Text::tr("just now") : Text::tr("%1 ago").arg(roughly(-ahead));
}

QString humanName(const QString& name) {
    QString words;
    QChar previous;
    const QString last = name.section('.', -1);
    for (const QChar letter : last) {
        if (letter.isUpper() && previous.isLower())
            words += ' ';
        words += letter == '_' ? QChar(' ') : letter;
        previous = letter;
    }
    words = words.simplified();
    return words.isEmpty() ? name : words.left(1).toUpper() + words.mid(1).toLower();
}

QString someOf(const QStringList& names, int most) {
    if (names.size() <= most)
        return names.join(", ");
    return Text::tr("%1 and %2 more").arg(names.mid(0, most).join(", "), number(names.size() - most));
}

QString headline(const Error& error) {
    return error.place().isEmpty() ? error.message() : error.place() + ": " + error.message();
}

QStringList syncModeTexts() {
    return {Text::tr("Full"), Text::tr("Incremental"), Text::tr("Compare"), Text::tr("Log")};
}

QStringList definedModeTexts() {
    return {Text::tr("All files each time"), Text::tr("New and changed files")};
}

QString modeText(const ObjectPlan& object, const Connector* source) {
    if (isApi(source) && object.sync == SyncMode::Full && !insistsOnFull(object))
        return definesRequest(object) ? modeText(SyncMode::Full) : Text::tr("As the API allows");
    return (object.settings.isEmpty() || isApi(source) ? syncModeTexts() : definedModeTexts())
        .value(int(object.sync));
}

QStringList fieldModeTexts() {
    return {Text::tr("Replicate"), Text::tr("Hash"), Text::tr("Skip")};
}

QStringList deleteModeTexts() {
    return {Text::tr("Flag them as deleted"), Text::tr("Remove them"), Text::tr("Keep them as they are")};
}

QString modeText(SyncMode mode) {
    return syncModeTexts().at(int(mode));
}

QString modeText(FieldMode mode) {
    return fieldModeTexts().at(int(mode));
}

QString patternOf(const ObjectPlan& object, const Connector* source) {
    return source == nullptr || source->supply != Supply::Read || source->objectSettings.empty()
               ? QString()
               : object.settings[isApi(source)   ? "path"
                                 : source->queue ? "topic"
                                                 : source->objectSettings.front().key];
}

QString scheduleText(const Plan& plan) {
    const Schedule& schedule = plan.schedule;
    if (schedule.manual)
        return Text::tr("Only when started");
    if (consumes(jobKind(plan)))
        return Text::tr("Continuously");
    if (const std::optional<SetTime> when = setTimeOf(schedule.cron))
        return Text::tr("%1 at %2")
            .arg(dayTexts().at(when->days),
                 (QLocale().toString(when->time, QLocale::ShortFormat) + ' ' + schedule.timeZone).trimmed());
    if (!schedule.cron.isEmpty())
        return Text::tr("Cron: %1").arg((schedule.cron + ' ' + schedule.timeZone).trimmed());
    const qint64 seconds = schedule.interval.count();
    const qint64 unit = seconds < hour ? minute : seconds < 2 * day ? hour : day;
    return Text::tr("Every %1")
        .arg(seconds % unit == 0 ? roughly(seconds) : formatDuration(schedule.interval));
}

Cell kindCell(JobKind kind) {
    switch (kind) {
    case JobKind::Reader:
        return {.text = Text::tr("Reader"),
                .icon = "journal-arrow-down",
                .tip = Text::tr("Reads a source once, into change logs that Writers take.")};
    case JobKind::Writer:
        return {.text = Text::tr("Writer"),
                .icon = "journal-arrow-up",
                .tip = Text::tr("Fills destinations from another job's change logs.")};
    case JobKind::Webhook:
        return {.text = Text::tr("Webhook"),
                .icon = "broadcast",
                .tip = Text::tr("Fills destinations with the JSON that others post to it.")};
    case JobKind::Consumer:
        return {.text = Text::tr("Consumer"),
                .icon = "inboxes",
                .tip = Text::tr("Fills destinations with a queue's messages, as they come.")};
    case JobKind::Passthrough:
        return {.text = Text::tr("Passthrough"),
                .icon = "arrow-left-right",
                .tip = Text::tr("Moves messages from one queue to another, as they are.")};
    case JobKind::Headless:
        return {.text = Text::tr("Headless"),
                .icon = "gear",
                .tip = Text::tr("Runs its steps, and reads no source.")};
    case JobKind::Direct: break;
    }
    return {.text = Text::tr("Direct"),
            .icon = "arrow-right-circle",
            .tip = Text::tr("Reads a source and fills its destinations.")};
}

QStringList triggerEventTexts() {
    return {Text::tr("On success"), Text::tr("On success with data"), Text::tr("On completion"),
            Text::tr("On error")};
}

bool isActive(Status status) {
    return status == Status::Queued || status == Status::Running;
}

Cell statusCell(Status status) {
    const QString text = label(status);
    switch (status) {
    case Status::Queued: return {text, "clock", Tone::Muted};
    case Status::Running: return {text, "arrow-repeat", Tone::Accent};
    case Status::Succeeded: return {text, "check-circle-fill", Tone::Success};
    case Status::Failed: return {text, "x-circle-fill", Tone::Danger};
    case Status::Held: return {text, "exclamation-octagon-fill", Tone::Danger};
    case Status::Canceled: return {text, "slash-circle", Tone::Muted};
    case Status::Skipped: return {text, "skip-forward-circle", Tone::Muted};
    }
    return {};
}

Tone barTone(Status status) {
    return status == Status::Succeeded ? Tone::Accent : statusCell(status).tone;
}

Cell statusCell(const Run& run) {
    Cell cell = statusCell(run.status);
    if (isActive(run.status) && run.retryAt.isValid()) {
        const qint64 wait = std::max<qint64>(0, (now().msecsTo(run.retryAt) + 999) / 1000);
        cell = {Text::tr("Retry in %1").arg(roughly(wait)), "hourglass-split", Tone::Warning};
    } else if (run.status == Status::Running) {
        cell.progress = progressOf(run);
        cell.text = label(run.stage);
        if (cell.progress)
            cell.text = Text::tr("%1, %2%").arg(cell.text, number(qint64(*cell.progress * 100)));
        cell.tip = paceText(run);
    }
    if (run.error)
        cell.tip = run.error->text();
    return cell;
}

std::optional<double> progressOf(const Run& run) {
    if (run.stage != Stage::Reading || run.estimatedRows <= 0 || run.counts.extracted > run.estimatedRows)
        return std::nullopt;
    return double(run.counts.extracted) / double(run.estimatedRows);
}

QString paceText(const Run& run) {
    const qint64 elapsed = run.started.msecsTo(run.finished.isValid() ? run.finished : now());
    if (elapsed < 200 || run.counts.extracted == 0)
        return {};
    const qint64 rate = std::max<qint64>(1, run.counts.extracted * 1000 / elapsed);
    QString text = Text::tr("%1 rows/s").arg(number(rate));
    if (run.status != Status::Running || !progressOf(run))
        return text;
    const qint64 left = (run.estimatedRows - run.counts.extracted) / rate + 1;
    return Text::tr("%1, about %2 left").arg(text, roughly(left));
}

} // namespace penstock::ui
