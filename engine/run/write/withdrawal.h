#pragma once

#include "engine/run/write/object_logs.h"

/// Logs that were undone or discarded. No table takes them afterwards, nor the changes that build on them: it
/// waits for the snapshot that was asked for. A webhook's or consumer's are exempt, since nothing else has
/// their rows.
namespace penstock {

/// Withdraws from each of those destinations the logs after its sequence there, and sees to a snapshot.
void withdraw(ObjectLogs& logs, const QMap<QString, qint64>& kept, const QString& reason);

/// Has a table that is at `reached` leave out the later logs that their job has withdrawn from all its own.
/// Returns the first of those that are new to it, or 0.
qint64 followWithdrawals(const ObjectLogs& logs, const QString& destination, qint64 reached);

std::vector<LogFile> withoutWithdrawn(const ObjectLogs& logs, const QString& destination,
                                      std::vector<LogFile> series);

/// The sequence of the last log that is on record for that table, or 0.
qint64 lastDelivered(const ObjectLogs& logs, const QString& destination);

} // namespace penstock
