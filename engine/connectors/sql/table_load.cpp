#include "engine/connectors/sql/table_load.h"

#include "engine/connectors/sql/merge_preview.h"
#include "engine/connectors/sql/net_changes.h"
#include "engine/connectors/sql/select.h"

#include <QJsonDocument>
#include <QUuid>

#include <algorithm>

namespace penstock::sql {
namespace {

constexpr qint64 rowsWorthAnalyzing = 1000;
constexpr auto primaryKeyPrefix = "_penstock_primary_";

qint64 number(const Grid& grid) {
    return grid.rows.at(0).at(0).value_or("0").toLongLong();
}

NetChanges::Way wayOf(const TableFacts& facts, const Reshape& reshape, const Load& load) {
    using Way = NetChanges::Way;
    if (!facts.isOurs)
        return facts.columns.isEmpty() ? Way::First : Way::Adopting;
    return reshape.replaceRows ? Way::Replacing : load.undoes ? Way::Undoing : Way::Merging;
}

} // namespace

TableLoad::TableLoad(Session& session, const Tenant& tenant, Landing& landing, const Load& load)
    : m_session(session), m_dialect(session.dialect()), m_tenant(tenant), m_landing(landing), m_load(load),
      m_facts(factsFromJson(landing.detail)), m_table(m_facts.schema + '.' + quoted(landing.table)),
      m_isNew(m_facts.columns.isEmpty()), m_reshape(planReshape(m_dialect, m_facts, load)),
      m_state(m_reshape.state) {}

LoadResult TableLoad::run() {
    m_result.notes = m_reshape.notes;
    m_session.execute("BEGIN");
    if (loadsDirectly())
        loadDirectly();
    else
        stageRows();
    m_load.onStaged();

    const MergeSql merge(m_dialect, m_table, m_state, m_load, m_upserts, m_keys);
    if (keysMayRepeat())
        dropSuperseded(merge);
    std::optional<NetChanges> net;
    if (!m_load.upsertSql.isEmpty() || !m_load.deleteSql.isEmpty())
        net.emplace(m_session, merge, m_table, m_state, m_load, wayOf(m_facts, m_reshape, m_load));
    if (!loadsDirectly()) {
        readyTable();
        if (net)
            net->noteBefore();
        m_reshape.replaceRows ? replaceRows(merge) : m_load.undoes ? undoRows(merge) : mergeRows(merge);
    }
    if (m_result.held) {
        m_session.endTransaction("ROLLBACK");
        return {.deleted = m_result.deleted, .held = true, .liveRows = m_result.liveRows};
    }
    indexKey();
    if (net)
        net->handOver(m_upserts.nullKeys);
    if (m_load.isTrial) {
        if (!m_dialect.checkDeferred.isEmpty())
            m_session.execute(m_dialect.checkDeferred);
        m_session.endTransaction("ROLLBACK");
        return m_result;
    }
    findWitness(merge);
    publish();
    return m_result;
}

Diff TableLoad::preview(int rows) {
    m_session.execute("BEGIN");
    stageRows();
    const MergeSql merge(m_dialect, m_table, m_state, m_load, m_upserts, m_keys);
    if (keysMayRepeat())
        dropSuperseded(merge);
    readyTable();
    const MergePreview found(m_session, merge, m_state, m_load.changes, rows);
    Diff diff = m_reshape.replaceRows ? found.ofReplacing(m_table, m_upserts.table) : found.ofMerging();
    m_session.endTransaction("ROLLBACK");
    return diff;
}

// Only once the rows are staged, as this locks readers out until the commit.
void TableLoad::readyTable() {
    m_session.lock();
    m_isNew ? createTable() : reshapeTable();
    if (m_dialect.indexesStaged && !m_reshape.replaceRows)
        renewKeyIndex();
}

bool TableLoad::loadsDirectly() const {
    const Changes& changes = m_load.changes;
    return m_isNew && !m_dialect.hasOneWriter && changes.deletedFlag.isEmpty() && !m_load.marksDeleted &&
           std::ranges::all_of(changes.fields, [&](const Field& field) {
               return m_dialect.stagingType(field.type) == m_dialect.typeName(field.type);
           });
}

bool TableLoad::keysMayRepeat() const {
    return !m_state.key.isEmpty() && !m_load.changes.keyIsUnique;
}

BatchStream TableLoad::upserts() const {
    return keysMayRepeat() ? numbered(m_load.upserts) : m_load.upserts;
}

void TableLoad::loadDirectly() {
    m_upserts = stage(m_session, {m_table, false, addedColumns(m_dialect, m_load.runId)}, m_state, upserts());
    m_result.loaded = m_upserts.rows;
    while (const Batch keys = m_load.keys.next()) // a new table has nothing to delete
        m_keys.rows += rowCount(keys);
}

void TableLoad::dropSuperseded(const MergeSql& merge) {
    const qint64 rows = m_upserts.keysDiffer ? 0 : m_session.execute(merge.dropSuperseded());
    if (rows > 0)
        m_result.notes << Text::tr("Rows left out because a later row has the same key: %1.").arg(rows);
    if (loadsDirectly()) {
        m_session.execute("ALTER TABLE " + m_table + " DROP COLUMN " + rowColumn);
        m_result.loaded -= rows;
    }
}

void TableLoad::stageRows() {
    const auto stageAs = [&](const QString& name, const BatchStream& rows) {
        Staged staged = stage(m_session, {m_dialect.temporarySchema + name, true}, m_state, rows);
        if (!m_reshape.replaceRows)
            indexStaged(name, staged);
        return staged;
    };
    m_upserts = stageAs("_penstock_upserts", upserts());
    if (m_load.changes.keyStream != KeyStream::None)
        m_keys = stageAs("_penstock_keys", m_load.keys);
}

void TableLoad::indexStaged(const QString& name, const Staged& staged) {
    if (m_dialect.indexesStaged) {
        QStringList values; // as the merge compares them
        for (const Field& field : pick(staged.fields, positionsOf(staged.fields, m_state.key))) {
            const Column& column = m_state.columnOf(field.name);
            values << converted(m_dialect, quoted(column.name), m_dialect.stagingType(field.type), field.type,
                                column.type);
        }
        m_session.execute(
            QString("CREATE INDEX %1_key ON %2 (%3)").arg(staged.table, name, values.join(", ")));
    } else if (m_dialect.indexesKey && staged.rows >= rowsWorthAnalyzing) {
        m_session.execute("ANALYZE " + staged.table + " (" + keyColumns().join(", ") + ')');
    }
}

void TableLoad::createTable() {
    NewTable table{m_table};
    for (const Column& column : m_state.columns)
        table.columns.push_back({quoted(column.name), m_dialect.typeName(column.type)});
    std::ranges::copy(addedColumns(m_dialect, m_load.runId), std::back_inserter(table.columns));
    m_session.execute(createStatement(table, table.columns.size()));
}

void TableLoad::reshapeTable() {
    const QString alter = "ALTER TABLE " + m_table + ' ';
    QStringList statements;
    const bool outgrewPrimaryKey =
        !m_upserts.nullKeys.isEmpty() && m_state.keyIndex.startsWith(primaryKeyPrefix);
    if ((m_reshape.replaceRows || outgrewPrimaryKey || !m_reshape.remade.empty()) &&
        !m_state.keyIndex.isEmpty()) {
        const QString index = quoted(std::exchange(m_state.keyIndex, {}));
        if (m_dialect.altersInPlace)
            statements << alter + "DROP CONSTRAINT IF EXISTS " + index;
        statements << "DROP INDEX IF EXISTS " + m_facts.schema + '.' + index;
        for (const QString& field : m_facts.state.key) {
            if (const QString name = m_facts.state.columnOf(field).name;
                m_dialect.altersInPlace && m_facts.columns.contains(name))
                statements << alter + "ALTER COLUMN " + quoted(name) + " DROP NOT NULL";
        }
    }
    for (const auto& [column, value] : m_reshape.remade) {
        statements << alter + "ADD COLUMN " + rowColumn + ' ' + m_dialect.typeName(column.type)
                   << "UPDATE " + m_table + " SET " + rowColumn + " = " + value
                   << alter + "DROP COLUMN " + quoted(column.name)
                   << alter + "RENAME COLUMN " + rowColumn + " TO " + quoted(column.name);
    }
    for (const QString& alteration : m_reshape.alterations)
        statements << alter + alteration;
    for (const NewTable::Column& column : addedColumns(m_dialect, m_load.runId)) {
        if (!m_facts.columns.contains(column.name))
            statements << alter + "ADD COLUMN " + column.name + ' ' + column.type;
    }
    if (!m_reshape.replaceRows) {
        for (const QString& name : m_reshape.emptied)
            statements << QString("UPDATE %1 SET %2 = NULL WHERE %2 IS NOT NULL").arg(m_table, quoted(name));
    }
    if (!statements.isEmpty())
        m_session.execute(statements.join(";\n"));
}

void TableLoad::replaceRows(const MergeSql& merge) {
    // Not TRUNCATE, which would show an empty table to queries that are under way. Flagged rows count too.
    const qint64 before = m_isNew ? 0 : m_session.execute("DELETE FROM " + m_table);
    m_result.loaded = m_session.execute(merge.insertAll());
    m_result.deleted = std::max<qint64>(0, before - m_result.loaded);
    holds(m_result.deleted, m_result.loaded);
}

void TableLoad::mergeRows(const MergeSql& merge) {
    const Changes& changes = m_load.changes;
    if (m_load.deletion == Deletion::Remove && changes.snapshot) // flagged before the setting changed
        m_session.execute("DELETE FROM " + m_table + " WHERE " + deletedColumn);
    for (const QString& statement : merge.deletes())
        m_result.deleted += m_session.execute(statement);
    // With as many rows left as deleted there is no hold, so counting can stop there.
    if (m_result.deleted > 0 && holds(m_result.deleted, countLive(m_result.deleted)))
        return;

    if (m_upserts.rows > 0) {
        // Replacing a row would lose what it has in retired columns, and in any that the user added.
        const bool fillsAllColumns = std::ranges::all_of(m_facts.columns.keys(), [&](const QString& name) {
            const auto column = std::ranges::find(m_state.columns, name, &Column::name);
            return column != m_state.columns.end() ? !column->retired : name.startsWith("_penstock_");
        });
        const bool replaces = m_dialect.replacesRows && fillsAllColumns;
        if (replaces)
            m_session.execute(merge.deleteChanged());
        // New rows first: while nothing is updated, the key's index alone tells which they are.
        m_result.loaded = m_session.execute(merge.insertNew());
        if (!replaces && m_result.loaded < m_upserts.rows)
            m_result.loaded += m_session.execute(merge.updateChanged());
    }
    // Where the key has no index, someone may have inserted it again.
    if (!m_dialect.indexesKey && changes.snapshot && !changes.keepsNewer &&
        countLive(m_upserts.rows + 1) > m_upserts.rows) {
        for (const QString& statement : merge.dropCopies())
            m_session.execute(statement);
    }
    const bool removesFlagged = m_load.deletion == Deletion::Remove && !changes.deletedFlag.isEmpty();
    if (changes.keyStream == KeyStream::Survivors && !removesFlagged)
        m_result.missing = number(m_session.query(merge.countMissing()));
}

void TableLoad::undoRows(const MergeSql& merge) {
    if (m_keys.rows > 0 && m_load.changes.keyStream == KeyStream::Deletes)
        m_result.deleted = m_session.execute(merge.removeUndone());
    if (m_load.deletion == Deletion::Remove && !m_load.changes.deletedFlag.isEmpty())
        m_result.deleted += m_session.execute(merge.removeGoneAgain());
    m_result.loaded = m_session.execute(merge.updateChanged());
    if (m_load.deletion == Deletion::Remove)
        m_result.loaded += m_session.execute(merge.insertNew());
    else
        m_session.execute(merge.reviveUndone());
}

bool TableLoad::holds(qint64 deleted, qint64 remaining) {
    m_result.liveRows = deleted + remaining;
    m_result.held = isMassDelete(deleted, remaining) && !m_load.allowMassDelete;
    return m_result.held;
}

qint64 TableLoad::countLive(qint64 atMost) {
    return number(m_session.query(
        QString("SELECT CAST(COUNT(*) AS TEXT) FROM (SELECT 1 FROM %1 WHERE %2 IS NOT TRUE LIMIT %3) AS live")
            .arg(m_table, deletedColumn, QString::number(atMost))));
}

QStringList TableLoad::keyColumns() const {
    QStringList columns;
    for (const QString& field : m_state.key)
        columns << quoted(m_state.columnOf(field).name);
    return columns;
}

void TableLoad::indexKey() {
    if (!m_dialect.indexesKey || m_state.key.isEmpty() || !m_state.keyIndex.isEmpty())
        return;
    const Changes& changes = m_load.changes;
    const bool primary = m_isNew && m_dialect.altersInPlace && changes.keyIsUnique &&
                         std::ranges::none_of(pick(changes.fields, positionsOf(changes.fields, changes.key)),
                                              &Field::nullable);
    // Random, since a table that the user renamed keeps its index's name.
    m_state.keyIndex = (primary ? primaryKeyPrefix : "_penstock_key_") +
                       QUuid::createUuid().toString(QUuid::Id128).right(12);
    const QString statement =
        primary ? "ALTER TABLE %1 ADD CONSTRAINT %2 PRIMARY KEY (%3)" : "CREATE UNIQUE INDEX %2 ON %1 (%3)";
    m_session.execute(statement.arg(m_dialect.hasSchemas ? m_table : quoted(m_landing.table),
                                    m_state.keyIndex, keyColumns().join(", ")));
}

// Without its index, which a change of type or the user may have dropped, a merge would take quadratic time.
void TableLoad::renewKeyIndex() {
    if (m_state.keyIndex.isEmpty())
        return indexKey();
    m_session.execute(QString("CREATE UNIQUE INDEX IF NOT EXISTS %1 ON %2 (%3)")
                          .arg(quoted(m_state.keyIndex), quoted(m_landing.table), keyColumns().join(", ")));
}

void TableLoad::findWitness(const MergeSql& merge) {
    const bool changed = m_result.loaded > 0 || m_result.deleted > 0 || m_load.changes.snapshot;
    if (changed || !m_load.keepWitness)
        m_state.witness.clear();
    if (!changed || !m_load.keepWitness || m_state.key.isEmpty())
        return;

    Grid found;
    if (m_result.loaded > 0 && !m_reshape.replaceRows)
        found = m_session.query(merge.findWritten());
    if (found.rows.empty()) {
        const QStringList key = keyColumns();
        QStringList texts;
        for (qsizetype i = 0; i < key.size(); ++i)
            texts << cast(m_dialect, key[i], m_state.columnOf(m_state.key[i]).type, {Kind::Text});
        found = m_session.query(
            QString("SELECT %1, CAST(%2 AS TEXT) FROM %3 AS t WHERE %4 IS NOT NULL%5 LIMIT 1")
                .arg(texts.join(", "), runColumn, m_table, key.join(" IS NOT NULL AND "),
                     m_reshape.replaceRows ? "" : QString(" ORDER BY t.%1 DESC").arg(runColumn)));
    }
    if (found.rows.empty())
        return;
    QStringList witness;
    for (const auto& cell : found.rows[0])
        witness << cell.value_or("");
    m_state.witnessRun = witness.takeLast().toLongLong();
    if (witness.join("").contains(QChar(0))) // SQL text cannot carry it
        return;
    m_state.witness = witness;
    if (m_result.deleted > 0 &&
        m_state.witnessRun != m_load.runId) { // removed rows leave no trace of the run
        m_state.witnessRun = m_load.runId;
        m_session.execute(
            QString("UPDATE %1 SET %2 = %3 WHERE %4")
                .arg(m_table, runColumn, QString::number(m_load.runId), isWitness(m_dialect, m_state)));
    }
}

void TableLoad::publish() {
    m_state.pipelineId = m_tenant.pipelineId;
    m_state.source = m_tenant.source;
    m_state.prefix = m_tenant.tablePrefix;
    m_state.isNamed = m_tenant.tables.contains(m_landing.object);
    m_state.logId = m_load.position.id;
    m_state.saltFingerprint = m_load.saltFingerprint;

    QStringList statements;
    for (const Staged* staged : {&m_upserts, &m_keys}) {
        if (!staged->table.isEmpty() && staged->table != m_table)
            statements << "DROP TABLE " + staged->table;
    }
    const QString states = m_facts.schema + '.' + stateTable;
    const QString values = QStringList{literal(m_tenant.pipeline), literal(m_landing.object),
                                       QString::number(m_load.position.sequence),
                                       literal(QJsonDocument(toJson(m_state)).toJson(QJsonDocument::Compact))}
                               .join(", ");
    if (m_facts.stateRow) {
        statements
            << QString("UPDATE %1 SET (pipeline, object, sequence, state) = (%2) WHERE %3 AND sequence = %4")
                   .arg(states, values,
                        (m_dialect.namesIgnoreCase ? "LOWER(table_name) = LOWER(%1)"
                                                   : QString("table_name = %1"))
                            .arg(literal(m_landing.table)),
                        QString::number(*m_facts.stateRow));
    } else {
        statements << QString(
                          "INSERT INTO %1 (table_name, pipeline, object, sequence, state) VALUES (%2, %3)")
                          .arg(states, literal(m_landing.table), values);
    }
    if (m_session.execute(statements.join(";\n")) != 1)
        throw Error(ErrorKind::Transient, Text::tr("Something else loaded the table during this run."),
                    Text::tr("Run this pipeline from one workspace only."));
    m_load.beforeCommit(m_upserts.rows, m_keys.rows);
    m_session.endTransaction("COMMIT");

    for (const Column& column : m_state.columns) {
        if (!column.retired)
            m_facts.columns[column.name] = m_dialect.typeName(column.type);
    }
    for (const NewTable::Column& column : addedColumns(m_dialect, m_load.runId))
        m_facts.columns[column.name] = column.type;
    m_facts.isOurs = m_facts.hasStateTable = true;
    m_facts.stateRow = m_load.position.sequence;
    m_facts.state = m_state;
    m_landing.position = m_load.position;
    m_landing.detail = toJson(m_facts);
}

} // namespace penstock::sql
