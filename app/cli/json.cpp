#include "app/cli/json.h"

#include "engine/core/redaction.h"

#include <QJsonArray>

namespace penstock::cli {
namespace {

void addTimes(QJsonObject& json, const QDateTime& started, const QDateTime& finished) {
    json["started"] = toJson(started);
    json["finished"] = toJson(finished);
    json["duration_ms"] = started.isValid() && finished.isValid() ? started.msecsTo(finished) : QJsonValue();
}

} // namespace

QJsonValue textOrNull(const QString& text) {
    return text.isEmpty() ? QJsonValue() : text;
}

QJsonValue toJson(const QDateTime& time) {
    return textOrNull(time.toUTC().toString(Qt::ISODateWithMs));
}

QJsonObject toJson(const Run& run) {
    QJsonArray notes;
    for (const QString& note : run.notes)
        notes.append(redact(note));
    QJsonObject json{{"sync_id", run.syncId},
                     {"object", run.object},
                     {"destination", textOrNull(run.destination)},
                     {"sync", keyword(run.sync)},
                     {"status", keyword(run.status)},
                     {"extracted", run.counts.extracted},
                     {"loaded", run.counts.loaded},
                     {"unchanged", run.counts.unchanged},
                     {"deleted", run.counts.deleted},
                     {"rejected", run.counts.rejected},
                     {"cursor", textOrNull(run.cursor)},
                     {"notes", notes}};
    addTimes(json, run.started, run.finished);
    addError(json, run.error);
    return json;
}

QJsonObject toJson(const Sync& sync) {
    QJsonArray runs;
    for (const Run& run : sync.runs)
        runs.append(toJson(run));
    QJsonObject json{
        {"sync_id", sync.id}, {"pipeline", sync.pipeline}, {"status", keyword(sync.status)}, {"runs", runs}};
    addTimes(json, sync.started, sync.finished);
    addError(json, sync.error);
    return json;
}

void addError(QJsonObject& json, const std::optional<Error>& error) {
    json["error"] = error ? error->text() : QJsonValue();
    json["remedy"] = error ? textOrNull(error->remedy()) : QJsonValue();
}

void addFailure(QJsonObject& json, const Error& error) {
    json = {{"pipeline", textOrNull(json.value("pipeline").toString())},
            {"status", keyword(error.kind() == ErrorKind::Canceled ? Status::Canceled : Status::Failed)},
            {"runs", QJsonArray()}};
    addError(json, error);
}

} // namespace penstock::cli
