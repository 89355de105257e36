#include "engine/connectors/sql/differences.h"

namespace penstock::sql {
namespace {

constexpr qint64 leastRows = 10'000;
/// Beyond one row in so many, writing them outweighs the joins.
constexpr qint64 rowsPerDifference = 4;

/// Returns its rows.
qint64 makeTable(Session& session, const QString& table, const QString& select) {
    session.execute("CREATE TEMPORARY TABLE " + table + " AS " + select + " LIMIT 0");
    return session.execute("INSERT INTO " + table + ' ' + select);
}

QSet<QString> nullKeysIn(Session& session, const TableState& state, const QString& table) {
    const Dialect& dialect = session.dialect();
    QStringList counts;
    for (const QString& field : state.key)
        counts << filled(dialect.phrases.asText,
                         {"COUNT(*) - COUNT(" + dialect.quoted(state.columnOf(field).name) + ')'});
    const Grid::Row nulls = session.query("SELECT " + counts.join(", ") + " FROM " + table).rows.at(0);
    QSet<QString> fields;
    for (qsizetype i = 0; i < state.key.size(); ++i) {
        if (nulls.at(i) != "0")
            fields << state.key[i];
    }
    return fields;
}

} // namespace

std::optional<Differences> findDifferences(Session& session, const MergeSql& merge, const TableState& state,
                                           const Staged& upserts) {
    const auto* joins = dynamic_cast<const JoinsWholeTables*>(&session);
    if (joins == nullptr || upserts.rows < leastRows)
        return std::nullopt;
    const Dialect& dialect = session.dialect();
    const qint64 tooMany = upserts.rows / rowsPerDifference;

    Differences found{{dialect.temporarySchema + "_penstock_differing_keys"}, upserts};
    Staged& keys = found.keys;
    const QString select =
        merge.differingKeys([&](const QStringList& values, const std::vector<Type>& types) {
            return joins->digestOf(values, types);
        });
    keys.rows =
        makeTable(session, keys.table,
                  QString("SELECT * FROM (%1 LIMIT %2) AS found").arg(select, QString::number(tooMany)));
    if (keys.rows == tooMany) {
        session.execute(filled(dialect.phrases.dropTemporary, {keys.table}));
        return std::nullopt;
    }
    for (const QString& field : state.key)
        keys.fields.push_back({field, state.columnOf(field).type});
    keys.nullKeys = nullKeysIn(session, state, keys.table);

    found.upserts.table = dialect.temporarySchema + "_penstock_differing";
    found.upserts.rows =
        makeTable(session, found.upserts.table,
                  QString("SELECT s.* FROM %1 AS s WHERE %2")
                      .arg(upserts.table, keys.rows == 0 ? "1 = 0"
                                                         : "EXISTS (SELECT 1 FROM " +
                                                               asInner(dialect, state, keys.table, "s") +
                                                               " AS t WHERE " + merge.matchesUpsert() + ')'));
    return found;
}

} // namespace penstock::sql
