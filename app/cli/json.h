#pragma once

#include "engine/workspace/records.h"

#include <QJsonObject>

/// The documents of `--json`.
namespace penstock::cli {

QJsonValue textOrNull(const QString& text);
QJsonValue toJson(const QDateTime& time);
QJsonObject toJson(const Run& run);
QJsonObject toJson(const Sync& sync);

/// Sets "error" to the whole text and "remedy" to its last part, or both to null.
void addError(QJsonObject& json, const std::optional<Error>& error);
/// Makes the document that of a command that ended with `error`, in the shape of a sync's.
void addFailure(QJsonObject& json, const Error& error);

} // namespace penstock::cli
