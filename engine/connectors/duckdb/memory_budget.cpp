#include "engine/connectors/duckdb/memory_budget.h"

#include <QThread>

#include <algorithm>
#include <utility>

namespace penstock::duckdb {
namespace {

constexpr qint64 megabyte = 1'000'000;
constexpr qint64 megabytesPerThread = 80;
constexpr qint64 megabytesToCompress = 12;
constexpr qint64 megabytesToQuery = 2000;
constexpr qint64 mostMegabytes = 32'000;
constexpr qint64 rowsPerVector = 2048;
constexpr qint64 columnBytes = qint64(512) * 1024; ///< a block of values, and one that tells which are NULL
constexpr qint64 mostWalBytes = 16 * megabyte;
/// Beyond either of these, each thread that fills a table takes over 100 MB, so there is only one.
constexpr size_t manyColumns = 128;
constexpr qint64 longRowBytes = 32'000;

// On a connection of its own, since the others are busy. If it fails, the load says so by running out.
void configure(api::Database* database, const QByteArray& statements) {
    api::Owned<api::Client, api::duckdb_disconnect> connection;
    if (api::duckdb_connect(database, &connection.handle) == api::success)
        api::duckdb_query(connection.handle, statements, nullptr);
}

/// What each file turned out to need, so that a retry, and the syncs after it, start with that.
qint64 learned(const QString& path, qint64 megabytes = 0) {
    static std::mutex mutex;
    static QMap<QString, qint64> limits;
    const std::scoped_lock lock(mutex);
    return limits[path] = std::max(limits[path], megabytes);
}

} // namespace

MemoryBudget::MemoryBudget(QString path, qint64 leastMegabytes)
    : m_path(std::move(path)),
      m_megabytes(std::max({leastMegabytes, megabytesPerThread * threads() * 2 / 3, learned(m_path)})) {}

int MemoryBudget::threads() {
    return std::clamp(QThread::idealThreadCount(), 2, 4);
}

QByteArray MemoryBudget::limit() const {
    return QByteArray::number(m_megabytes) + "MB";
}

void MemoryBudget::need(api::Database* database, const void* load, size_t columns, qint64 rowBytes,
                        qint64 totalBytes) {
    const std::scoped_lock lock(m_mutex);
    // Only with no other load under way, since DuckDB waits for the threads that it ends.
    if (m_needs.isEmpty() && (columns > manyColumns || rowBytes > longRowBytes)) {
        m_hasOneThread = true;
        configure(database, "SET threads = 1");
    }
    // DuckDB takes a string for 16 bytes when it decides whether a commit goes to its WAL, which copies
    // whole vectors, or straight into the file.
    if (rowBytes > longRowBytes && totalBytes > mostWalBytes && !std::exchange(m_skipsWal, true))
        configure(database, "SET checkpoint_threshold = '1B'; SET auto_checkpoint_skip_wal_threshold = 0");
    Need& need = m_needs[load];
    need = {std::max(need.columns, qint64(columns)), std::max(need.rowBytes, rowBytes),
            std::max(need.totalBytes, totalBytes), need.merges};
    fitLoads(database);
}

void MemoryBudget::needRoomToMerge(api::Database* database, const void* load) {
    const std::scoped_lock lock(m_mutex);
    m_needs[load].merges = true;
    fitLoads(database, megabytesPerThread * threads());
}

void MemoryBudget::fitLoads(api::Database* database, qint64 leastMegabytes) {
    qint64 total = 0;
    qint64 largest = 0;
    for (const Need& need : std::as_const(m_needs)) {
        // A thread pins blocks for every column and a few vectors of whole rows. One of several also copies
        // its last rows into other blocks.
        const qint64 vector = std::min(need.totalBytes, need.rowBytes * rowsPerVector);
        const qint64 vectors = 4 * std::min(need.totalBytes, vector * threads());
        const qint64 toJoin =
            std::min(2 * need.totalBytes, megabytesPerThread * megabyte * threads() * 2 / 5);
        const qint64 toFill = std::min(need.totalBytes, megabytesToCompress * megabyte) +
                              (m_hasOneThread ? need.columns * columnBytes + vector
                                              : need.columns * megabyte + vectors / threads());
        total += need.merges ? need.columns * megabyte * threads() + vectors + toJoin : toFill;
        largest = std::max(largest, need.merges ? 0 : toFill);
    }
    // Each load fills on its own thread, and they share DuckDB's.
    total = (total + (m_hasOneThread ? 0 : largest * (threads() - 1))) / megabyte;
    if (total > m_megabytes || leastMegabytes > m_megabytes)
        raiseTo(database, std::max(total + total / 16, leastMegabytes));
}

void MemoryBudget::needRoomToQuery(api::Database* database) {
    const std::scoped_lock lock(m_mutex);
    if (m_megabytes < megabytesToQuery)
        raiseTo(database, megabytesToQuery);
}

void MemoryBudget::release(api::Database* database, const void* load) {
    const std::scoped_lock lock(m_mutex);
    m_needs.remove(load);
    if (m_needs.isEmpty() && std::exchange(m_hasOneThread, false))
        configure(database, "SET threads = " + QByteArray::number(threads()));
    if (m_needs.isEmpty() && std::exchange(m_skipsWal, false))
        configure(database, "RESET checkpoint_threshold; RESET auto_checkpoint_skip_wal_threshold");
}

bool MemoryBudget::enlarge(api::Database* database) {
    const std::scoped_lock lock(m_mutex);
    if (m_megabytes >= mostMegabytes)
        return false;
    raiseTo(database, m_megabytes * 4);
    learned(m_path, m_megabytes);
    return true;
}

void MemoryBudget::raiseTo(api::Database* database, qint64 megabytes) {
    m_megabytes = std::min(megabytes, mostMegabytes);
    configure(database, "SET memory_limit = '" + limit() + '\'');
}

} // namespace penstock::duckdb
