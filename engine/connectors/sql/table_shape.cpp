#include "engine/connectors/sql/table_load.h"

#include "engine/connectors/sql/publishing.h"

#include <QJsonDocument>
#include <QUuid>

#include <algorithm>

namespace penstock::sql {
namespace {

constexpr auto primaryKeyPrefix = "_penstock_primary_";

} // namespace

bool TableLoad::changesInPlace() const {
    return !m_isAside && (!m_reshape.values.isEmpty() || !hasAddedColumns(m_facts));
}

// Only once the rows are staged, as this locks readers out until the commit.
void TableLoad::readyTable() {
    if (!m_hasTurn)
        m_session.lock();
    if (m_dialect.changesCommit && changesInPlace())
        reshapeAhead();
    else
        m_isNew ? createTable() : reshapeTable();
    if (m_dialect.indexesStaged && !m_reshape.replaceRows)
        renewKeyIndex();
    if (m_dialect.changesCommit && !m_isAside)
        m_session.execute(m_phrases.begin);
    clearEmptied();
}

void TableLoad::createTable() {
    NewTable table{m_table};
    for (const Column& column : m_state.columns)
        table.columns.push_back({m_dialect.quoted(column.name), m_dialect.typeName(column.type)});
    std::ranges::copy(addedColumns(m_dialect, m_load.runId), std::back_inserter(table.columns));
    if (m_isAside)
        m_session.execute("DROP TABLE IF EXISTS " + m_table);
    m_session.execute(createStatement(table, table.columns.size(), m_phrases));
}

bool TableLoad::dropsKeyIndex() const {
    const bool outgrewPrimaryKey =
        !m_upserts.nullKeys.isEmpty() && m_state.keyIndex.startsWith(primaryKeyPrefix);
    // Where a type is changed without its values being named, an index may not be able to follow.
    const bool retypesKey =
        m_dialect.widensInPlace != nullptr && std::ranges::any_of(m_state.key, [&](const QString& field) {
            return m_reshape.values.contains(m_state.columnOf(field).name);
        });
    return !m_state.keyIndex.isEmpty() &&
           (m_reshape.replaceRows || outgrewPrimaryKey || retypesKey || !m_reshape.remade.empty());
}

void TableLoad::reshapeTable() {
    if (dropsKeyIndex()) {
        KeyIndex index = indexOn(m_facts.state);
        std::erase_if(index.columns,
                      [&](const Field& column) { return !m_facts.columns.contains(column.name); });
        m_session.dropIndex(index);
        m_state.keyIndex.clear();
    }
    const QString alter = "ALTER TABLE " + m_table + ' ';
    const QString spare = m_dialect.own(rowColumn);
    QStringList statements;
    if (m_dialect.changesCommit && m_facts.columns.remove(rowColumn) > 0) // left by a load that was cut off
        statements << alter + "DROP COLUMN " + spare;
    for (const auto& [column, value] : m_reshape.remade) {
        const QString name = m_dialect.quoted(column.name);
        statements << alter + filled(m_phrases.addColumn, {spare, m_dialect.typeName(column.type)})
                   << "UPDATE " + m_table + " SET " + spare + " = " + value + " WHERE 1 = 1"
                   << alter + "DROP COLUMN " + name
                   << filled(m_phrases.renameColumn,
                             {m_table, spare, name, m_dialect.literal(rowColumn),
                              m_dialect.literal(column.name), m_dialect.literal(m_table + '.' + spare)});
    }
    for (const QString& alteration : m_reshape.alterations)
        statements << alter + alteration;
    const std::vector<NewTable::Column> added = addedColumns(m_dialect, m_load.runId);
    for (size_t i = 0; i < added.size(); ++i) {
        if (!m_facts.columns.contains(addedNames.at(i)))
            statements << alter + filled(m_phrases.addColumn, {added[i].name, added[i].type});
    }
    for (const QString& statement :
         statements) // one by one, as a batch may be compiled before any of it runs
        m_session.execute(statement);
}

void TableLoad::reshapeAhead() {
    if (m_isNew) {
        writeState(m_state, {});
        return createTable();
    }
    if (!m_facts.isOurs)
        return reshapeTable();
    const InterimStates interim = interimStates(m_facts, m_reshape);
    writeState(interim.before, interim.positionBefore);
    reshapeTable();
    writeState(interim.after, interim.positionAfter);
}

void TableLoad::clearEmptied() {
    if (m_reshape.replaceRows)
        return;
    for (const QString& name : m_reshape.emptied)
        m_session.execute(
            QString("UPDATE %1 SET %2 = NULL WHERE %2 IS NOT NULL").arg(m_table, m_dialect.quoted(name)));
}

QString TableLoad::asReshaped() const {
    if (!changesInPlace() && m_reshape.emptied.isEmpty())
        return m_table;
    const auto nullOf = [&](const QString& type) { return filled(m_phrases.nullOf, {type}); };
    QStringList values;
    for (const Column& column : m_state.columns) {
        const QString name = m_dialect.quoted(column.name);
        const bool isEmptied = m_reshape.emptied.contains(column.name) && !m_reshape.replaceRows;
        values << (isEmptied ? nullOf(m_dialect.typeName(column.type))
                             : m_reshape.values.value(column.name, name)) +
                      " AS " + name;
    }
    const std::vector<NewTable::Column> added = addedColumns(m_dialect, m_load.runId);
    for (size_t i = 0; i < added.size(); ++i)
        values << (m_facts.columns.contains(addedNames.at(i)) ? "" : nullOf(added[i].type) + " AS ") +
                      added[i].name;
    return "(SELECT " + values.join(", ") + " FROM " + m_table + ')';
}

QStringList TableLoad::primaryKey() const {
    const Changes& changes = m_load.changes;
    const bool mayBeNull =
        std::ranges::any_of(pick(changes.fields, positionsOf(changes.fields, changes.key)), &Field::nullable);
    return changes.keyIsUnique && !mayBeNull ? keyColumns() : QStringList();
}

KeyIndex TableLoad::indexOn(const TableState& state) const {
    KeyIndex index{m_facts.schema, m_table, m_tableName,
                   state.keyIndex, {},      state.keyIndex.startsWith(primaryKeyPrefix)};
    for (const QString& field : state.key)
        index.columns.push_back({state.columnOf(field).name, state.columnOf(field).type});
    return index;
}

void TableLoad::nameKeyIndex() {
    if (!m_dialect.indexesKey || m_state.key.isEmpty() || !m_state.keyIndex.isEmpty())
        return;
    const bool isPrimary = m_isNew && m_dialect.altersInPlace && !primaryKey().isEmpty();
    // Random, since a table that the user renamed keeps its index's name.
    m_state.keyIndex = (isPrimary ? primaryKeyPrefix : "_penstock_key_") +
                       QUuid::createUuid().toString(QUuid::Id128).right(12);
}

void TableLoad::indexKey() {
    if (!m_dialect.indexesKey || m_state.key.isEmpty() || !m_state.keyIndex.isEmpty())
        return;
    nameKeyIndex();
    m_session.createIndex(indexOn(m_state));
}

// Without its index, which a change of type or the user may have dropped, a merge would take quadratic time.
void TableLoad::renewKeyIndex() {
    if (m_state.keyIndex.isEmpty())
        return indexKey();
    m_session.renewIndex(indexOn(m_state));
}

void TableLoad::writeState(TableState state, const LogPosition& position) {
    claim(state, m_tenant, m_landing.object, position);
    if (m_isShared)
        state.sharing.note(m_tenant.pipelineId, position, QDateTime::currentMSecsSinceEpoch());
    const qint64 sequence = m_isShared && !m_isNew ? m_facts.stateRow.value_or(0) + 1 : position.sequence;
    const QString isThisTable =
        m_dialect.namesIgnoreCase ? "LOWER(table_name) = LOWER(%2)" : "table_name = %2";
    const QString statement =
        m_facts.stateRow
            ? "UPDATE %1 SET pipeline = %3, object = %4, sequence = %5, state = %6 WHERE " + isThisTable +
                  " AND sequence = %7"
            : "INSERT INTO %1 (table_name, pipeline, object, sequence, state) VALUES (%2, %3, %4, %5, %6)";
    const QStringList values = {
        m_facts.schema + '.' + m_dialect.own(stateTable),
        m_dialect.literal(m_landing.table),
        m_dialect.literal(m_tenant.pipeline),
        m_dialect.literal(m_landing.object),
        QString::number(sequence),
        m_dialect.literal(QJsonDocument(toJson(state)).toJson(QJsonDocument::Compact)),
        QString::number(m_facts.stateRow.value_or(0))};
    if (m_session.execute(filled(statement, values)) != 1)
        throw loadedElsewhere();
    m_facts.stateRow = sequence;
    m_facts.state = std::move(state);
}

void TableLoad::publish() {
    m_state.saltFingerprint = m_load.saltFingerprint;
    if (m_load.fence)
        m_state.sharing.advance(*m_load.fence);
    if (!m_dialect.changesCommit || m_isAside)
        dropStaged();
    if (m_isAside)
        m_session.execute(m_phrases.begin);
    writeState(m_state, m_load.position);
    m_load.beforeCommit(m_upserts.rows, m_keys.rows);
    m_session.endTransaction("COMMIT");
    if (m_isAside) { // until then the state row counts for nothing, as it has no table
        const QString name = m_dialect.quoted(m_landing.table);
        m_session.execute(filled(m_phrases.renameTable, {m_table, m_facts.schema + '.' + name, name}));
    }

    notePublished(m_dialect, m_load.position, m_facts, m_landing);

    if (m_dialect.changesCommit && !m_isAside) {
        dropStaged();
        if (m_reshape.replaceRows && !m_state.keyIndex.isEmpty())
            m_session.createIndex(indexOn(m_state));
    }
}

} // namespace penstock::sql
