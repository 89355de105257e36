#pragma once

#include "engine/changelog/log_header.h"

#include "engine/core/error.h"

#include <QMap>

namespace penstock {

struct LogFile {
    QString path;
    qint64 sequence = 0;
    LogHeader header; ///< not filled by list()
};

/// One object's folder of change logs, inside its pipeline's folder.
class LogStore {
public:
    LogStore(const QString& pipelineFolder, const QString& object);

    const QString& folder() const { return m_folder; }
    QString pathFor(const LogHeader& header) const;

    /// By sequence.
    std::vector<LogFile> list() const;

    /// The logs that lead from `from` to `to`, starting at the last snapshot if there is one among them. A
    /// partial one counts only if the logs before it are gone, or would include the sequence `givenUp`.
    /// Throws Error (Refused) if one is missing or damaged, or if `from` is not of this series.
    /// For a table that `keepsAbsent` rows, every snapshot is as a partial one.
    std::vector<LogFile> between(const LogPosition& from, const LogPosition& to, qint64 givenUp = 0,
                                 bool keepsAbsent = false) const;

    /// The unbroken series of logs that ends at `to`, back to the oldest, or to one for which `isFirst`
    /// holds.
    struct Chain {
        std::vector<LogFile> logs;
        std::optional<Error> end; ///< why it goes no further back, unless that is `isFirst`
    };
    Chain chainTo(const LogPosition& to, const std::function<bool(const LogHeader&)>& isFirst = {}) const;

    /// Removes logs that were sealed but never entered in the reader's state.
    void removeAfter(qint64 sequence) const;
    /// Removes every file, logs or not.
    void clear() const;

private:
    QString m_folder;
};

/// Where the rows are kept that could not be read into this log. They go when it does.
QString deadLettersOf(const QString& logPath);

struct Retention {
    std::chrono::seconds age = std::chrono::hours(7 * 24);
    qint64 bytes = qint64(2) << 30;
};

/// Removes a pipeline's oldest logs until the rest are within `retention`. `removable` gives, for each
/// object, the last sequence that no destination still needs; logs after it always stay. Returns the
/// oldest sequence that is left of each object that lost a log.
QMap<QString, qint64> pruneLogs(const QString& pipelineFolder, const QMap<QString, qint64>& removable,
                                const Retention& retention = {});

} // namespace penstock
