#include "engine/workspace/database.h"

#include "engine/core/error.h"
#include "engine/workspace/files.h"
#include "engine/workspace/tables.h"

#include <QFile>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QThreadStorage>

#include <map>

namespace penstock {
namespace {

constexpr int busyMilliseconds = 30000;

} // namespace

class Database::Connection {
public:
    explicit Connection(const std::shared_ptr<const QString>& home)
        : m_home(home), m_path(privateFolder(*home) + "/workspace.sqlite"),
          m_name("penstock-" + QString::number(quintptr(this))),
          m_database(QSqlDatabase::addDatabase("QSQLITE", m_name)) {}

    ~Connection() {
        m_statements.clear();
        m_database = QSqlDatabase();
        QSqlDatabase::removeDatabase(m_name);
    }

    Q_DISABLE_COPY_MOVE(Connection)

    std::shared_ptr<const QString> home() const { return m_home.lock(); }

    void open() {
        // Made here for its permissions, which SQLite gives to the files beside it too. Never closed while
        // SQLite has it open, since that would drop SQLite's locks.
        static std::mutex creation;
        if (const std::scoped_lock lock(creation); !QFile::exists(m_path))
            QFile(m_path).open(QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner);
        m_database.setDatabaseName(m_path);
        m_database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=" + QString::number(busyMilliseconds));
        if (!m_database.open())
            fail(m_database.lastError());
        rows("PRAGMA synchronous = NORMAL");
        migrate();
    }

    std::vector<Row> rows(const QString& sql, const QVariantList& arguments = {}, qint64* lastId = nullptr) {
        QSqlQuery& query = statement(sql);
        const auto reset = qScopeGuard([&] { query.finish(); });
        int position = 0;
        for (const QVariant& argument : arguments) {
            // Qt binds a null string as NULL, and ours only ever mean an empty one.
            const bool empty = argument.typeId() == QMetaType::QString && argument.toString().isNull();
            query.bindValue(position++, empty ? QVariant(QString("")) : argument);
        }
        if (!query.exec())
            fail(query.lastError());
        if (lastId != nullptr)
            *lastId = query.lastInsertId().toLongLong();

        std::vector<Row> result;
        const int columns = query.isSelect() ? query.record().count() : 0;
        while (columns > 0 && query.next()) {
            Row& row = result.emplace_back(columns);
            for (int column = 0; column < columns; ++column)
                row[column] = query.isNull(column) ? QVariant() : query.value(column);
        }
        if (query.lastError().isValid())
            fail(query.lastError());
        return result;
    }

    void transaction(const std::function<void()>& work) {
        if (m_inTransaction) {
            work();
            return;
        }
        rows("BEGIN IMMEDIATE");
        m_inTransaction = true;
        const auto end = qScopeGuard([&] { m_inTransaction = false; });
        auto rollBack = qScopeGuard([&] { m_database.rollback(); });
        work();
        rows("COMMIT");
        rollBack.dismiss();
    }

private:
    QSqlQuery& statement(const QString& sql) {
        if (const auto found = m_statements.find(sql); found != m_statements.end())
            return found->second;
        QSqlQuery query(m_database);
        query.setForwardOnly(true);
        if (!query.prepare(sql))
            fail(query.lastError());
        return m_statements.emplace(sql, std::move(query)).first->second;
    }

    qsizetype version() { return rows("PRAGMA user_version").at(0).at(0).toLongLong(); }

    void migrate() {
        static const QList<QStringList> steps = migrations();
        if (version() == steps.size())
            return;
        // SQLite does not wait if two connections switch to WAL at once.
        const auto lock = takeLock(m_path + ".lock", busyMilliseconds);
        if (!lock)
            failWorkspace(m_path, Text::tr("another process is still setting it up"));
        const qsizetype found = version();
        if (found > steps.size()) {
            throw Error(ErrorKind::Invalid, Text::tr("The workspace was made by a newer Penstock."),
                        Text::tr("Upgrade Penstock, or set PENSTOCK_HOME to another folder."), m_path);
        }
        rows("PRAGMA journal_mode = WAL");
        transaction([&] {
            for (const QStringList& step : steps.mid(found)) {
                for (const QString& sql : step)
                    rows(sql);
            }
            rows("PRAGMA user_version = " + QString::number(steps.size()));
        });
    }

    [[noreturn]] void fail(const QSqlError& error) const {
        failWorkspace(m_path, error.databaseText().isEmpty() ? error.text() : error.databaseText());
    }

    std::weak_ptr<const QString> m_home;
    QString m_path;
    QString m_name;
    QSqlDatabase m_database;
    std::map<QString, QSqlQuery> m_statements;
    bool m_inTransaction = false;
};

Database::Database(const QString& home) : m_home(std::make_shared<const QString>(home)) {}

Database::~Database() {
    // Other threads close theirs when they end, or next open one.
    std::erase_if(threadConnections(), [&](const auto& each) { return each->home() == m_home; });
}

Database::ThreadConnections& Database::threadConnections() {
    // Unlike thread_local, this is cleaned up before a wait for the thread returns.
    static auto* storage = new QThreadStorage<ThreadConnections>;
    return storage->localData();
}

Database::Connection& Database::connection() {
    ThreadConnections& connections = threadConnections();
    for (const auto& each : connections) {
        if (each->home() == m_home)
            return *each;
    }
    std::erase_if(connections, [](const auto& each) { return !each->home(); });
    auto opened = std::make_shared<Connection>(m_home);
    opened->open();
    return *connections.emplace_back(std::move(opened));
}

std::vector<Database::Row> Database::rows(const QString& sql, const QVariantList& arguments) {
    return connection().rows(sql, arguments);
}

qint64 Database::execute(const QString& sql, const QVariantList& arguments) {
    Connection& own = connection();
    const std::scoped_lock lock(m_writer);
    qint64 lastId = 0;
    own.rows(sql, arguments, &lastId);
    return lastId;
}

void Database::transaction(const std::function<void()>& work) {
    Connection& own = connection();
    const std::scoped_lock lock(m_writer);
    own.transaction(work);
}

} // namespace penstock
