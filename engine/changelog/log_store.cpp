#include "engine/changelog/log_store.h"

#include "engine/core/error.h"
#include "engine/core/whole_object.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace penstock {
namespace {

/// The part of a name that is safe in any file system.
QString readable(QString name) {
    static const QRegularExpression unsafe("[^A-Za-z0-9_]+");
    return name.replace(unsafe, "_").left(48);
}

void removeLog(const QString& path) {
    QFile::remove(deadLettersOf(path));
    QFile::remove(path);
}

} // namespace

QString deadLettersOf(const QString& logPath) {
    return logPath + ".rejected.jsonl";
}

LogStore::LogStore(const QString& pipelineFolder, const QString& object) {
    const QByteArray digest = QCryptographicHash::hash(object.toUtf8(), QCryptographicHash::Sha256).toHex();
    m_folder = pipelineFolder + '/' + readable(object) + '-' + digest.left(12);
}

QString LogStore::pathFor(const LogHeader& header) const {
    return QString("%1/%2-%3-%4.plog")
        .arg(m_folder, readable(header.pipeline),
             QString::number(header.position.sequence).rightJustified(8, '0'),
             header.time.toUTC().toString("yyyyMMdd'T'HHmmss'Z'"));
}

std::vector<LogFile> LogStore::list() const {
    std::vector<LogFile> logs;
    for (const QString& name : QDir(m_folder).entryList(QDir::Files, QDir::NoSort)) {
        if (name.endsWith(".plog"))
            logs.push_back({m_folder + '/' + name, name.section('-', 1, 1).toLongLong()});
    }
    std::ranges::sort(logs, {}, &LogFile::sequence);
    return logs;
}

LogStore::Chain LogStore::chainTo(const LogPosition& to,
                                  const std::function<bool(const LogHeader&)>& isFirst) const {
    Chain chain;
    std::vector<LogFile> logs = list();
    std::erase_if(logs, [&](const LogFile& log) { return log.sequence > to.sequence; });
    try {
        for (LogPosition wanted = to;; logs.pop_back()) {
            if (!logs.empty())
                logs.back().header = readLogHeader(logs.back().path);
            if (logs.empty() || logs.back().header.position != LogPosition{logs.back().sequence, wanted.id}) {
                throw Error(ErrorKind::Refused,
                            logs.empty() || logs.back().sequence < wanted.sequence
                                ? Text::tr("The change log number %1 is missing from %2.")
                                      .arg(QString::number(wanted.sequence), m_folder)
                                : Text::tr("The change log %1 is out of order, or belongs to another series.")
                                      .arg(logs.back().path));
            }
            const LogHeader& header = chain.logs.emplace_back(logs.back()).header;
            if (isFirst && isFirst(header))
                break;
            wanted = {header.position.sequence - 1, header.previousId};
        }
    } catch (const Error& error) {
        chain.end = error;
    }
    std::ranges::reverse(chain.logs);
    return chain;
}

std::vector<LogFile> LogStore::between(const LogPosition& from, const LogPosition& to, qint64 givenUp,
                                       bool keepsAbsent) const {
    if (from == to)
        return {};
    Chain chain = chainTo(to, [&](const LogHeader& header) {
        return (holdsWholeObject(header.changes) && !keepsAbsent) || header.previousId == from.id ||
               header.position.sequence <= from.sequence + 1;
    });
    std::vector<LogFile>& logs = chain.logs;
    const bool continues = !chain.end && logs.front().header.previousId == from.id;
    const auto snapshotAfter = [&](qint64 sequence) {
        return std::ranges::find_if(
            logs, [&](const LogFile& log) { return log.header.changes.snapshot && log.sequence > sequence; });
    };
    auto first = givenUp > from.sequence ? snapshotAfter(givenUp) : logs.end();
    if (first == logs.end())
        first = continues ? logs.begin() : snapshotAfter(from.sequence);
    if (first == logs.end())
        throw chain.end.value_or(Error(
            ErrorKind::Refused, Text::tr("The kept change logs do not continue from where the table is.")));
    return {first, logs.end()};
}

void LogStore::removeAfter(qint64 sequence) const {
    for (const LogFile& log : list()) {
        if (log.sequence > sequence)
            removeLog(log.path);
    }
}

void LogStore::clear() const {
    if (!QDir(m_folder).removeRecursively())
        throw Error(ErrorKind::Failed, Text::tr("The old change logs in %1 cannot be removed.").arg(m_folder),
                    Text::tr("Remove that folder, then sync again."));
}

QMap<QString, qint64> pruneLogs(const QString& pipelineFolder, const QMap<QString, qint64>& removable,
                                const Retention& retention) {
    struct Candidate {
        QString object;
        LogFile log;
        qint64 size = 0;
        qint64 modified = 0;
    };
    std::vector<Candidate> candidates;
    qint64 total = 0;
    for (const auto [object, last] : removable.asKeyValueRange()) {
        qint64 modified = 0; // never falls, so that a clock that was set back leaves no gap
        for (const LogFile& log : LogStore(pipelineFolder, object).list()) {
            const QFileInfo file(log.path);
            total += file.size();
            modified = std::max(modified, file.lastModified().toMSecsSinceEpoch());
            if (log.sequence <= last)
                candidates.push_back({object, log, file.size(), modified});
        }
    }
    std::ranges::stable_sort(candidates, {}, &Candidate::modified);
    const qint64 oldest =
        QDateTime::currentMSecsSinceEpoch() - std::chrono::milliseconds(retention.age).count();
    QMap<QString, qint64> left;
    for (const Candidate& candidate : candidates) {
        if (total <= retention.bytes && candidate.modified >= oldest)
            break;
        total -= candidate.size;
        removeLog(candidate.log.path);
        left[candidate.object] = candidate.log.sequence + 1;
    }
    return left;
}

} // namespace penstock
