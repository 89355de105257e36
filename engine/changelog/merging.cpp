#include "engine/changelog/merging.h"

#include "engine/changelog/log_reader.h"
#include "engine/changelog/log_writer.h"
#include "engine/core/arrow_status.h"

#include <QFile>
#include <QHash>

#include <arrow/record_batch.h>

#include <algorithm>
#include <span>

namespace penstock {
namespace {

/// The newest stay as they are, for an undo, a row's history and a table that is restored.
constexpr qint64 logsKeptApart = 200;
constexpr qint64 logsAtOnce = 200;
constexpr qint64 smallBytes = qint64(1) << 20;
constexpr qint64 mostBytes = qint64(4) << 20;

// Within one hour only, or old rows would outlast their retention.
bool goesOn(const LogHeader& a, const LogHeader& b) {
    const auto hour = [](const LogHeader& log) { return log.time.toSecsSinceEpoch() / 3600; };
    const auto shape = [](const LogHeader& log) {
        const Changes& changes = log.changes;
        return std::tie(changes.fields, changes.key, changes.cursor, changes.deletedFlag, changes.skipped,
                        log.hashed, log.encrypted, log.isSigned);
    };
    const auto isPlain = [](const LogHeader& log) {
        return log.keys == 0 && !log.changes.keepsNewer && log.bodySize < smallBytes;
    };
    return b.previousId == a.position.id && !b.changes.snapshot && hour(a) == hour(b) &&
           shape(a) == shape(b) && isPlain(a) && isPlain(b);
}

// The first goes last, since it is what tells that a kill has left parts behind.
void removeParts(std::span<const LogFile> parts) {
    std::for_each(parts.rbegin(), parts.rend(), [](const LogFile& part) { QFile::remove(part.path); });
}

/// The logs from `first` to `last` with their headers, less those that a joined one has already.
std::vector<LogFile> withoutStrays(std::vector<LogFile> all, qint64 first, qint64 last) {
    std::vector<LogFile> logs;
    QHash<QString, size_t> byPrevious;
    for (LogFile& log : all) {
        if (log.sequence < first || log.sequence > last)
            continue;
        try {
            log.header = readLogHeader(log.path);
        } catch (const Error&) {
            continue; // nothing is joined across it, since ids then do not chain
        }
        const size_t twin = std::min(logs.size(), byPrevious.value(log.header.previousId, logs.size()));
        removeParts(std::span(logs).subspan(twin));
        logs.resize(twin);
        byPrevious[log.header.previousId] = twin;
        logs.push_back(std::move(log));
    }
    return logs;
}

void join(std::span<const LogFile> parts, const LogKeys& keys) {
    LogHeader header = parts.back().header;
    header.changes = parts.front().header.changes;
    header.changes.keyIsUnique = false;
    header.previousId = parts.front().header.previousId;
    header.upserts = 0;
    LogWriter joined(parts.back().path, header, keys);
    arrow::RecordBatchVector waiting;
    qint64 bytes = 0;
    const auto flush = [&] {
        if (!waiting.empty())
            joined.addUpserts(must(arrow::ConcatenateRecordBatches(std::exchange(waiting, {}))));
        bytes = 0;
    };
    for (const LogFile& part : parts) {
        LogReader reader(part.path, keys);
        while (const Batch batch = reader.nextUpserts()) {
            waiting.push_back(batch);
            if (bytes += byteCount(batch); bytes >= batchBytes)
                flush();
        }
    }
    flush();
    joined.seal();
    QFile file(parts.back().path);
    if (file.open(QIODevice::Append))
        file.setFileTime(header.time, QFileDevice::FileModificationTime);
    removeParts(parts.first(parts.size() - 1));
}

} // namespace

qint64 mergeLogs(const LogStore& store, qint64 last, const std::function<LogKeys(const LogHeader&)>& keysOf) {
    // It holds the sequence up to which this has been done.
    QFile mark(store.folder() + "/.merged");
    std::vector<LogFile> logs = store.list();
    last = std::min(last, logs.empty() ? 0 : logs.back().sequence - logsKeptApart);
    if (last < logsAtOnce || !mark.open(QIODevice::ReadWrite))
        return 0;
    const qint64 done = mark.readAll().toLongLong();
    if (last < done + logsAtOnce)
        return 0;

    std::vector<LogFile> parts;
    qint64 bytes = 0;
    qint64 joined = 0;
    const auto flush = [&] {
        if (parts.size() > 1) {
            try {
                join(parts, keysOf(parts.front().header));
                joined = parts.back().sequence;
            } catch (const Error& error) {
                if (error.kind() != ErrorKind::Refused) // a damaged one stays for retention to remove
                    throw;
            }
        }
        parts.clear();
        bytes = 0;
    };
    for (LogFile& log : withoutStrays(std::move(logs), done, last)) {
        if (!parts.empty() && (!goesOn(parts.back().header, log.header) || bytes > mostBytes))
            flush();
        bytes += log.header.bodySize;
        parts.push_back(std::move(log));
    }
    flush();
    if (mark.resize(0) && mark.seek(0))
        mark.write(QByteArray::number(last));
    return joined;
}

} // namespace penstock
