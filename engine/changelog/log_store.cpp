#include "engine/changelog/log_store.h"

#include "engine/core/error.h"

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

std::optional<std::vector<LogFile>> LogStore::between(const LogPosition& from, const LogPosition& to) const {
    std::vector<LogFile> chain;
    if (from == to)
        return chain;
    const std::vector<LogFile> logs = list();
    QString wanted = to.id;
    for (auto log = logs.rbegin(); log != logs.rend() && log->sequence > from.sequence; ++log) {
        if (log->sequence > to.sequence)
            continue;
        LogHeader header;
        try {
            header = readLogHeader(log->path);
        } catch (const Error&) {
            break;
        }
        if (header.position.id != wanted)
            break;
        chain.insert(chain.begin(), *log);
        wanted = header.previousId;
        if (header.changes.snapshot || wanted == from.id)
            return chain;
    }
    return std::nullopt;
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

void pruneLogs(const QString& pipelineFolder, const QMap<QString, qint64>& removable,
               const Retention& retention) {
    std::vector<QFileInfo> candidates;
    qint64 total = 0;
    for (const auto [object, last] : removable.asKeyValueRange()) {
        for (const LogFile& log : LogStore(pipelineFolder, object).list()) {
            const QFileInfo file(log.path);
            total += file.size();
            if (log.sequence <= last)
                candidates.push_back(file);
        }
    }
    const auto modified = [](const QFileInfo& file) { return file.lastModified().toMSecsSinceEpoch(); };
    std::ranges::stable_sort(candidates, {}, modified);
    const qint64 oldest =
        QDateTime::currentMSecsSinceEpoch() - std::chrono::milliseconds(retention.age).count();
    for (const QFileInfo& file : candidates) {
        if (total <= retention.bytes && modified(file) >= oldest)
            break;
        total -= file.size();
        removeLog(file.filePath());
    }
}

} // namespace penstock
