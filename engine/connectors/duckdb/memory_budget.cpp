#include "engine/connectors/duckdb/memory_budget.h"

#include <QThread>

#include <algorithm>
#include <numeric>

namespace penstock::duckdb {
namespace {

constexpr qint64 megabyte = 1'000'000;
constexpr qint64 megabytesPerThread = 80;
constexpr qint64 megabytesToQuery = 2000;
constexpr qint64 mostMegabytes = 32'000;
constexpr qint64 rowsPerVector = 2048;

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
    // Each thread pins blocks for every column and a few vectors of whole rows, beside room to join in.
    const qint64 blocks = qint64(columns) * megabyte * threads();
    const qint64 vectors = 4 * std::min(totalBytes, rowBytes * rowsPerVector * threads());
    const qint64 joins = std::min(2 * totalBytes, megabytesPerThread * megabyte * threads() * 2 / 5);
    const std::scoped_lock lock(m_mutex);
    m_needs[load] = std::max(m_needs[load], (blocks + vectors + joins) / megabyte);
    const qint64 total = std::accumulate(m_needs.begin(), m_needs.end(), qint64(0));
    if (total > m_megabytes)
        raiseTo(database, total + total / 8);
}

void MemoryBudget::needRoomToMerge(api::Database* database) {
    const std::scoped_lock lock(m_mutex);
    if (m_megabytes < megabytesPerThread * threads())
        raiseTo(database, megabytesPerThread * threads());
}

void MemoryBudget::needRoomToQuery(api::Database* database) {
    const std::scoped_lock lock(m_mutex);
    if (m_megabytes < megabytesToQuery)
        raiseTo(database, megabytesToQuery);
}

void MemoryBudget::release(const void* load) {
    const std::scoped_lock lock(m_mutex);
    m_needs.remove(load);
}

bool MemoryBudget::enlarge(api::Database* database) {
    const std::scoped_lock lock(m_mutex);
    if (m_megabytes >= mostMegabytes)
        return false;
    raiseTo(database, m_megabytes * 4);
    learned(m_path, m_megabytes);
    return true;
}

// On a connection of its own, since the others are busy. If it fails, the load says so by running out.
void MemoryBudget::raiseTo(api::Database* database, qint64 megabytes) {
    m_megabytes = std::min(megabytes, mostMegabytes);
    api::Owned<api::Client, api::duckdb_disconnect> connection;
    if (api::duckdb_connect(database, &connection.handle) == api::success)
        api::duckdb_query(connection.handle, QByteArray("SET memory_limit = '" + limit() + '\''), nullptr);
}

} // namespace penstock::duckdb
