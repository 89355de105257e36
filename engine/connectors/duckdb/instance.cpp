#include "engine/connectors/duckdb/instance.h"

#include "engine/connectors/duckdb/row_digest.h"
#include "engine/connectors/sql/select.h"
#include "engine/core/remedies.h"

#include <QFileInfo>
#include <QMap>
#include <QRegularExpression>

#include <condition_variable>
#include <mutex>

namespace penstock::duckdb {
namespace {

/// A load says what it needs as it goes, and a user's query asks for more. What a view needs is not known.
qint64 leastMegabytes(Access access) {
    return access == Access::Write ? 0 : 256;
}

struct Registry {
    std::mutex mutex;
    std::condition_variable_any changed;
    /// An expired entry is a file that is being opened or closed.
    QMap<QString, std::weak_ptr<Instance>> open;

    void forget(const QString& path) {
        const std::scoped_lock lock(mutex);
        open.remove(path);
        changed.notify_all();
    }
};

Registry& registry() {
    static Registry instance;
    return instance;
}

} // namespace

Instance::Instance(QString path, Access access)
    : m_path(std::move(path)), m_access(access), m_memory(m_path, leastMegabytes(access)) {
    api::Owned<api::Config, api::duckdb_destroy_config> config;
    api::duckdb_create_config(&config.handle);
    const bool inMemory = access == Access::Files || access == Access::Sandbox;
    const QMap<QByteArray, QByteArray> options = {
        {"access_mode", access == Access::Write || inMemory ? "READ_WRITE" : "READ_ONLY"},
        {"autoinstall_known_extensions", "false"},
        {"enable_external_access", access == Access::Read || inMemory ? "true" : "false"},
        {"memory_limit", m_memory.limit()},
        {"threads", QByteArray::number(access == Access::Sandbox ? 1 : MemoryBudget::threads())},
        {"write_buffer_row_group_count", "1"},
        {"preserve_insertion_order", access == Access::Write ? "false" : "true"}};
    for (const auto [name, value] : options.asKeyValueRange()) {
        if (api::duckdb_set_config(config.handle, name, value) != api::success)
            throw Error(ErrorKind::Failed, Text::tr("This DuckDB library lacks the setting %1.").arg(name));
    }
    char* message = nullptr;
    if (api::duckdb_open_ext(inMemory ? QByteArray(":memory:") : m_path.toUtf8(), &m_database.handle,
                             config.handle, &message) != api::success) {
        const std::unique_ptr<char, void (*)(void*)> owner(message, api::duckdb_free);
        const Error error = errorFrom(QString::fromUtf8(message), m_path);
        if (!error.place().isEmpty())
            throw Error(error);
        throw Error(ErrorKind::Failed, Text::tr("DuckDB cannot open the file: %1").arg(error.message()),
                    Text::tr("Choose a DuckDB file that version 1.5 can open."), m_path);
    }
    if (access == Access::Write)
        addRowDigest(handle());
    if (access == Access::Files)
        configure("SET temp_directory = ''; SET allowed_directories = [" + sql::literal(m_path) +
                  "]; SET enable_external_access = false");
}

void Instance::configure(const QString& statements) const {
    api::Owned<api::Client, api::duckdb_disconnect> connection;
    if (api::duckdb_connect(handle(), &connection.handle) != api::success ||
        api::duckdb_query(connection.handle, statements.toUtf8(), nullptr) != api::success)
        throw Error(ErrorKind::Failed,
                    Text::tr("This DuckDB library lacks the setting %1.").arg("enable_external_access"));
}

std::shared_ptr<Instance> Instance::sandbox(qint64 memoryBytes, const QString& spillFolder) {
    std::shared_ptr<Instance> instance(new Instance({}, Access::Sandbox));
    instance->configure(
        QString(
            "SET memory_limit = '%1 bytes'; SET temp_directory = %2; "
            "SET GLOBAL TimeZone = 'UTC'; SET GLOBAL Calendar = 'gregorian'; "
            "SET autoload_known_extensions = false; SET enable_external_access = false; "
            "SET allowed_configs = ['memory_limit', 'streaming_buffer_size']; SET lock_configuration = true")
            .arg(QString::number(memoryBytes), sql::literal(spillFolder)));
    return instance;
}

std::shared_ptr<Instance> Instance::open(const QString& path, Access access, const std::stop_token& stop) {
    Registry& files = registry();
    std::shared_ptr<Instance> instance; // outlives the lock, since closing takes it
    std::unique_lock lock(files.mutex);
    const auto giveUp = std::chrono::steady_clock::now() + std::chrono::seconds(10);
    while (files.open.contains(path)) {
        instance = files.open[path].lock();
        if (instance && (access != Access::Write || instance->m_access == Access::Write))
            return instance;
        if (instance && std::chrono::steady_clock::now() > giveUp)
            throw Error(ErrorKind::Transient, Text::tr("Another pipeline or a query is reading the file."),
                        Text::tr("Sync again when it is done."), path);
        lock.unlock();
        instance.reset();
        throwIfCanceled(stop);
        lock.lock();
        if (files.open.contains(path))
            files.changed.wait_for(lock, std::chrono::milliseconds(100));
    }
    files.open[path] = {};

    lock.unlock();
    try {
        instance.reset(new Instance(path, access), [](Instance* closing) {
            const QString closed = closing->path();
            delete closing;
            registry().forget(closed);
        });
    } catch (...) {
        files.forget(path);
        throw;
    }
    lock.lock();
    files.open[path] = instance;
    files.changed.notify_all();
    return instance;
}

Error errorFrom(const QString& message, const QString& path) {
    static const QRegularExpression holder(R"(lock is held in (.*?\(PID \d+\)))");
    const auto has = [&](const char* part) { return message.contains(QLatin1String(part)); };
    const QString line = message.section('\n', 0, 0).left(500);
    if (has("closed pending query result")) // all that is left of an error on one of DuckDB's own threads
        return {ErrorKind::Failed, Text::tr("DuckDB failed part of the way through the rows."),
                Text::tr("Select all of them in DuckDB itself to see why.")};
    if (has("Could not set lock")) {
        const QString program = holder.match(message).captured(1);
        return {
            ErrorKind::Transient,
            program.isEmpty() ? Text::tr("The file is locked by another program.")
                              : Text::tr("The file is locked by %1.").arg(program),
            Text::tr(
                "Close it there, then sync again. Only one program can have a DuckDB file open while it is written."),
            path};
    }
    if (has("No space left") || has("File too large") || has("quota exceeded") ||
        has("max_temp_directory_size"))
        return {ErrorKind::Failed, line, Text::tr("Free some space on that disk, then sync again."), path};
    if (message.startsWith("IO Error") && !has("not a valid DuckDB") && !has("version number"))
        return {ErrorKind::Failed, line,
                Text::tr("Check that the folder exists and that you may use the file."), path};
    if (message.startsWith("TransactionContext Error") && has("onflict"))
        return {ErrorKind::Transient, line, Text::tr("Sync again.")};
    if (message.startsWith("Dependency Error") || has("index depends"))
        return {ErrorKind::Failed, line, Text::tr("Drop the table's indexes, sync, and create them again.")};
    if (message.startsWith("Conversion Error") || message.startsWith("Constraint Error") ||
        message.startsWith("Out of Range") || has("Invalid unicode"))
        return {ErrorKind::Refused, line, mendTheRow()};
    return {ErrorKind::Failed, line, Text::tr("Check the names and the SQL in the filter or query.")};
}

} // namespace penstock::duckdb
