#include "engine/connectors/sql/sql_destination.h"

#include "engine/connectors/sql/members.h"
#include "engine/connectors/sql/publishing.h"
#include "engine/connectors/sql/read_back.h"
#include "engine/connectors/sql/statements.h"
#include "engine/connectors/sql/survey.h"
#include "engine/connectors/sql/table_load.h"

#include <mutex>

namespace penstock::sql {
namespace {

class SqlDestination : public Destination, public HasDialect {
public:
    explicit SqlDestination(std::unique_ptr<Session> session) : m_session(std::move(session)) {}

    const Dialect& dialect() const override { return m_session->dialect(); }

    QMap<QString, Landing> survey(const Tenant& tenant, const std::vector<ObjectInfo>& objects) override {
        QMap<QString, Landing> landings = sql::survey(*m_session, tenant, objects);
        for (const ObjectInfo& object : objects) {
            if (const auto landing = landings.find(object.name); landing != landings.end())
                settle(tenant, *landing);
        }
        return landings;
    }

    bool isIntact(const Landing& landing) override {
        const TableFacts facts = factsFromJson(landing.detail);
        const TableState& state = facts.state;
        const Dialect& dialect = m_session->dialect();
        if (!hasItsColumns(dialect, facts))
            return false;
        if (state.witness.isEmpty())
            return true;
        const QString sql = QString("SELECT 'found' FROM %1.%2 WHERE %3 = %4 AND %5")
                                .arg(facts.schema, dialect.quoted(landing.table), dialect.own(runColumn),
                                     QString::number(state.witnessRun), isWitness(dialect, state));
        if (!m_session->query(sql).rows.empty())
            return true;
        if (state.sharing.members.isEmpty())
            return false;
        // Another member may have loaded since the survey, and chosen another witness.
        const QString unchanged =
            QString("SELECT 'found' FROM %1.%2 WHERE LOWER(table_name) = LOWER(%3) AND sequence = %4")
                .arg(facts.schema, dialect.own(stateTable), dialect.literal(landing.table),
                     QString::number(facts.stateRow.value_or(0)));
        return m_session->query(unchanged).rows.empty();
    }

    LoadResult load(const Tenant& tenant, Landing& landing, const Load& load) override {
        for (const QString& sql : {load.deleteSql, load.upsertSql})
            refuseTransactionControl(sql, dialect());
        if (!landing.detail["hasStateTable"].toBool())
            prepareSchema(factsFromJson(landing.detail));
        const Load own = asMember(tenant, factsFromJson(landing.detail), load);
        catchUp(tenant, landing, own);
        return TableLoad(*m_session, tenant, landing, own).run();
    }

    Diff preview(const Tenant& tenant, const Landing& landing, const Load& load, int rows) override {
        if (!landing.detail["columns"].toObject().isEmpty()) {
            Landing unchanged = landing;
            const Load own = asMember(tenant, factsFromJson(landing.detail), load);
            catchUp(tenant, unchanged, own);
            return TableLoad(*m_session, tenant, unchanged, own).preview(rows);
        }
        return Destination::preview(tenant, landing, withoutDeletes(load), rows);
    }

    bool merges() const override { return true; }

    qint64 execute(const QString& sql) override { return executeStatements(*m_session, sql); }

    void onlyRead() override { m_session->onlyRead(); }

    LiveRows liveRows(const Landing& landing, const QStringList& fields, const QStringList& hashed) override {
        return sql::liveRows(*m_session, landing, fields, hashed);
    }

    Grid query(const QString& sql, qint64 offset, int limit) override {
        return m_session->browse(sql, offset, limit);
    }

private:
    /// A survey reads a table's columns and then its state, and another member may change both in between.
    void settle(const Tenant& tenant, Landing& landing) {
        if (tenant.member.isEmpty() || landing.refusal)
            return;
        const TableFacts facts = factsFromJson(landing.detail);
        if (!facts.isOurs || hasItsColumns(dialect(), facts))
            return;
        m_session->execute(dialect().phrases.begin);
        takeTurn(*m_session, facts, landing.table);
        landing = surveyAgain(*m_session, tenant, landing);
        m_session->endTransaction("ROLLBACK");
        endTurn(*m_session, facts, landing.table);
    }

    /// Where changes to a table commit, an earlier try at this load may have made them.
    void catchUp(const Tenant& tenant, Landing& landing, const Load& load) {
        if (!dialect().changesCommit || isShared(tenant, factsFromJson(landing.detail)) ||
            !TableLoad(*m_session, tenant, landing, load).changesInPlace())
            return;
        const Landing now = surveyAgain(*m_session, tenant, landing);
        if (now.table == landing.table && !now.refusal && now.position.sequence == landing.position.sequence)
            landing.detail = now.detail;
    }

    /// In a transaction of its own, so that loads side by side need not wait for each other.
    void prepareSchema(const TableFacts& facts) {
        if (m_prepared.contains(facts.schema))
            return;
        const Dialect& dialect = m_session->dialect();
        const Phrases& phrases = dialect.phrases;
        QStringList statements{dialect.setupLock};
        if (!facts.hasSchema) // asking for one that exists already takes a privilege that few users have
            statements << filled(phrases.createSchema, {facts.schema, dialect.literal(facts.schema)});
        const QString table = facts.schema + '.' + dialect.own(stateTable);
        statements << filled(phrases.createStateTable,
                             {table, dialect.indexesKey ? " PRIMARY KEY" : "", dialect.literal(table)});
        if (!dialect.changesCommit)
            statements = QStringList{phrases.begin} + statements << "COMMIT";
        statements.removeAll(QString());

        static std::mutex inProcess; // stands in for setupLock where the database lives in this process
        std::unique_lock lock(inProcess, std::defer_lock);
        if (dialect.setupLock.isEmpty())
            lock.lock();
        m_session->execute(statements.join(";\n"));
        m_prepared.insert(facts.schema);
    }

    std::unique_ptr<Session> m_session;
    QSet<QString> m_prepared;
};

} // namespace

std::unique_ptr<Destination> destinationOver(std::unique_ptr<Session> session) {
    return std::make_unique<SqlDestination>(std::move(session));
}

} // namespace penstock::sql
