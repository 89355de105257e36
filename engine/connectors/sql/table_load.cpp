#include "engine/connectors/sql/table_load.h"

#include "engine/connectors/sql/members.h"
#include "engine/connectors/sql/merge_preview.h"
#include "engine/connectors/sql/net_changes.h"
#include "engine/connectors/sql/publishing.h"
#include "engine/core/whole_object.h"

#include <algorithm>

namespace penstock::sql {
namespace {

qint64 number(const Grid& grid) {
    return grid.rows.at(0).at(0).value_or("0").toLongLong();
}

bool hasStatements(const Load& load) {
    return !load.upsertSql.isEmpty() || !load.deleteSql.isEmpty();
}

NetChanges::Way wayOf(const TableFacts& facts, const Reshape& reshape, const Load& load) {
    using Way = NetChanges::Way;
    if (!facts.isOurs)
        return facts.columns.isEmpty() ? Way::First : Way::Adopting;
    return reshape.replaceRows ? Way::Replacing : load.undoes ? Way::Undoing : Way::Merging;
}

} // namespace

TableLoad::TableLoad(Session& session, const Tenant& tenant, Landing& landing, const Load& load)
    : m_session(session), m_dialect(session.dialect()), m_phrases(m_dialect.phrases), m_tenant(tenant),
      m_landing(landing), m_load(load), m_facts(factsFromJson(landing.detail)),
      m_isShared(isShared(tenant, m_facts)), m_isNew(m_facts.columns.isEmpty()),
      // A user's statements must commit with the rows, so they get an empty table to start from.
      m_isAside(m_isNew && m_dialect.changesCommit && !hasStatements(load)),
      m_tableName(m_isAside ? helperName(asidePurpose, tenant.pipeline, landing.table) : landing.table),
      m_table(m_facts.schema + '.' + m_dialect.quoted(m_tableName)),
      m_reshape(planReshape(m_dialect, m_facts, load)), m_state(m_reshape.state) {}

LoadResult TableLoad::run() {
    try {
        return apply();
    } catch (const Error& error) {
        if (m_isAside && error.kind() != ErrorKind::Canceled && error.kind() != ErrorKind::Transient) {
            try {
                giveUp();
            } catch (const Error&) { // NOLINT(bugprone-empty-catch): the next load replaces what is left
            }
        }
        throw;
    }
}

LoadResult TableLoad::apply() {
    m_result.notes = m_reshape.notes;
    if (!m_dialect.changesCommit)
        m_session.execute(m_phrases.begin);
    if (loadsDirectly())
        loadDirectly();
    else
        stageRows();
    m_load.onStaged();

    const MergeSql whole(m_dialect, m_table, m_state, m_load, m_upserts, m_keys);
    if (keysMayRepeat())
        dropSuperseded(whole);
    if (m_isShared)
        awaitTurn();
    if (m_dialect.changesCommit && changesInPlace() && (m_load.isTrial || wouldHold()))
        return giveUp();
    const NetChanges::Way way = wayOf(m_facts, m_reshape, m_load);
    if (!loadsDirectly())
        readyTable();
    const MergeSql merge = way == NetChanges::Way::Merging ? narrowed(whole) : whole;
    std::optional<NetChanges> net;
    if (hasStatements(m_load))
        net.emplace(m_session, merge, m_table, m_state, m_load, way);
    if (!loadsDirectly()) {
        if (net)
            net->noteBefore();
        m_reshape.replaceRows ? replaceRows(merge)
        : m_load.undoes       ? undoRows(merge)
                              : mergeRows(merge, whole);
    }
    if (m_result.held)
        return giveUp();
    if (m_dialect.changesCommit && !m_isAside)
        nameKeyIndex(); // it is made after the commit
    else
        indexKey();
    if (net)
        net->handOver(m_upserts.nullKeys);
    if (m_load.isTrial) {
        if (!m_dialect.checkDeferred.isEmpty())
            m_session.execute(m_dialect.checkDeferred);
        return giveUp();
    }
    findWitness(merge);
    publish();
    yieldTurn();
    return m_result;
}

void TableLoad::awaitTurn() {
    takeTurn(m_session, m_facts, m_landing.table);
    m_hasTurn = true;
    m_facts = factsInTurn(m_session, m_tenant, m_landing, m_facts, m_load);
    m_state.sharing = m_facts.state.sharing;
    m_state.witness = m_facts.state.witness;
    m_state.witnessRun = m_facts.state.witnessRun;
}

void TableLoad::yieldTurn() {
    if (std::exchange(m_hasTurn, false))
        endTurn(m_session, m_facts, m_landing.table);
}

LoadResult TableLoad::giveUp() {
    m_session.endTransaction("ROLLBACK");
    if (m_isAside && m_isShared == m_hasTurn) // out of turn it may be another member's
        m_session.execute("DROP TABLE IF EXISTS " + m_table);
    if (m_dialect.changesCommit)
        dropStaged();
    yieldTurn();
    return m_result.held
               ? LoadResult{.deleted = m_result.deleted, .held = true, .liveRows = m_result.liveRows}
               : m_result;
}

Diff TableLoad::preview(int rows) {
    if (!m_dialect.changesCommit)
        m_session.execute(m_phrases.begin);
    stageRows();
    const QString table = m_dialect.changesCommit ? asReshaped() : m_table;
    const MergeSql merge(m_dialect, table, m_state, m_load, m_upserts, m_keys);
    if (keysMayRepeat())
        dropSuperseded(merge);
    if (!m_dialect.changesCommit)
        readyTable();
    const MergePreview found(m_session, merge, m_state, m_load.changes, rows);
    Diff diff = m_reshape.replaceRows ? found.ofReplacing(table, m_upserts.table) : found.ofMerging();
    giveUp();
    return diff;
}

// Asked ahead where the table's changes could not be taken back.
bool TableLoad::wouldHold() {
    if (m_isNew || m_load.undoes || m_load.allowMassDelete)
        return false;
    const QString table = asReshaped();
    const auto rows = [&](const QString& from) { return number(m_session.query(count(from))); };
    qint64 deleted = 0;
    qint64 remaining = 0;
    if (m_reshape.replaceRows) {
        remaining = rows(m_upserts.table);
        deleted = std::max<qint64>(0, rows(m_table) - remaining);
    } else {
        for (const QString& from : MergeSql(m_dialect, table, m_state, m_load, m_upserts, m_keys).deleted())
            deleted += rows(from);
        remaining = deleted == 0 ? 0 : rows(table + " AS t WHERE " + isLive(m_dialect)) - deleted;
    }
    if (holds(deleted, remaining))
        m_result.deleted = deleted;
    return m_result.held;
}

bool TableLoad::loadsDirectly() const {
    const Changes& changes = m_load.changes;
    return m_isNew && !m_isShared && (m_isAside || !m_dialect.changesCommit) && !m_dialect.hasOneWriter &&
           changes.deletedFlag.isEmpty() && !m_load.marksDeleted &&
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
    m_upserts = stage(m_session, {m_table, false, addedColumns(m_dialect, m_load.runId), primaryKey()},
                      m_state, upserts());
    m_result.loaded = m_upserts.rows;
    while (const Batch keys = m_load.keys.next()) // a new table has nothing to delete
        m_keys.rows += rowCount(keys);
}

void TableLoad::dropSuperseded(const MergeSql& merge) {
    const QString number = m_dialect.quoted(rowColumn);
    qint64 rows = 0;
    if (!m_upserts.keysDiffer && m_dialect.reopensTemporaries) {
        rows = m_session.execute(merge.dropSuperseded());
    } else if (!m_upserts.keysDiffer) {
        const QString others = stagingName("_penstock_superseded");
        m_session.execute(createStatement(
            {others, true, {{number, m_dialect.typeName({Kind::Int64}) + " NOT NULL UNIQUE"}}}, 1,
            m_phrases));
        if (m_session.execute("INSERT INTO " + others + ' ' + merge.superseded()) > 0)
            rows = m_session.execute(
                filled(m_phrases.remove,
                       {m_upserts.table, "s", QString("s.%1 IN (SELECT %1 FROM %2)").arg(number, others)}));
        m_session.execute(filled(m_phrases.dropTemporary, {others}));
    }
    if (rows > 0)
        m_result.notes << supersededNote(rows);
    if (loadsDirectly()) {
        m_session.execute("ALTER TABLE " + m_table + " DROP COLUMN " + number);
        m_result.loaded -= rows;
    }
}

QString TableLoad::stagingName(const QString& purpose) const {
    return m_dialect.hasTemporaries
               ? m_dialect.temporarySchema + purpose
               : m_facts.schema + '.' +
                     m_dialect.quoted(helperName(purpose, m_tenant.pipeline, m_landing.table));
}

void TableLoad::dropStaged() {
    std::vector<const Staged*> tables{&m_upserts, &m_keys};
    if (m_differences)
        tables.insert(tables.end(), {&m_differences->upserts, &m_differences->keys});
    QStringList statements;
    for (const Staged* staged : tables) {
        if (!staged->table.isEmpty() && staged->table != m_table)
            statements << filled(m_phrases.dropTemporary, {staged->table});
    }
    if (!statements.isEmpty())
        m_session.execute(statements.join(";\n"));
}

void TableLoad::stageRows() {
    const auto stageAs = [&](const QString& name, const BatchStream& rows, const QStringList& key) {
        Staged staged = stage(m_session, {stagingName(name), true, {}, key}, m_state, rows);
        if (m_dialect.indexesKey && !m_reshape.replaceRows)
            indexStaged(name, staged);
        return staged;
    };
    m_upserts = stageAs("_penstock_upserts", upserts(), m_reshape.replaceRows ? QStringList() : primaryKey());
    if (m_load.changes.keyStream != KeyStream::None)
        m_keys = stageAs("_penstock_keys", m_load.keys, {});
}

void TableLoad::indexStaged(const QString& name, const Staged& staged) {
    KeyIndex index{.table = staged.table, .tableName = name};
    QStringList values;
    for (const Field& field : pick(staged.fields, positionsOf(staged.fields, m_state.key))) {
        const Column& column = m_state.columnOf(field.name);
        index.columns.push_back({column.name, field.type});
        values << converted(m_dialect, m_dialect.quoted(column.name), m_dialect.stagingType(field.type),
                            field.type, column.type);
    }
    m_session.indexStaged(index, values, staged.rows);
}

void TableLoad::replaceRows(const MergeSql& merge) {
    // Not TRUNCATE, which would show an empty table to queries that are under way. Flagged rows count too.
    const qint64 before = m_isNew ? 0 : m_session.execute("DELETE FROM " + m_table);
    m_result.loaded = m_session.execute(merge.insertAll());
    m_result.deleted = std::max<qint64>(0, before - m_result.loaded);
    holds(m_result.deleted, m_result.loaded);
}

MergeSql TableLoad::narrowed(const MergeSql& whole) {
    if (!m_isNew && holdsWholeObject(m_load.changes) && m_load.changes.keyStream == KeyStream::None)
        m_differences = findDifferences(m_session, whole, m_state, m_upserts);
    if (!m_differences)
        return whole;
    for (const Staged* staged : {&m_differences->upserts, &m_differences->keys}) {
        if (m_dialect.indexesKey)
            indexStaged(staged->table.mid(m_dialect.temporarySchema.size()), *staged);
    }
    return whole.narrowedTo(m_differences->upserts, m_differences->keys);
}

void TableLoad::mergeRows(const MergeSql& merge, const MergeSql& whole) {
    const Changes& changes = m_load.changes;
    const qint64 upserts = m_differences ? m_differences->upserts.rows : m_upserts.rows;
    if (m_load.deletion == Deletion::Remove && changes.snapshot) // flagged before the setting changed
        m_session.execute("DELETE FROM " + m_table + " WHERE " +
                          filled(m_phrases.isTrue, {m_dialect.own(deletedColumn)}));
    for (const QString& statement : merge.deletes())
        m_result.deleted += m_session.execute(statement);
    // With as many rows left as deleted there is no hold, so counting can stop there.
    if (m_result.deleted > 0 && holds(m_result.deleted, countLive(m_result.deleted)))
        return;

    if (upserts > 0) {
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
        if (!replaces && m_result.loaded < upserts)
            m_result.loaded += m_session.execute(merge.updateChanged());
    }
    // Where the key has no index, someone may have inserted it again.
    if (m_dialect.replacesRows && changes.snapshot && !changes.keepsNewer &&
        countLive(m_upserts.rows + 1) > m_upserts.rows) {
        for (const QString& statement : whole.dropCopies())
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

QString TableLoad::count(const QString& from) const {
    return "SELECT " + filled(m_phrases.asText, {"COUNT(*)"}) + " FROM " + from;
}

qint64 TableLoad::countLive(qint64 atMost) {
    const QString rows = "1 AS one FROM " + m_table + " AS t WHERE " + isLive(m_dialect);
    return number(m_session.query(
        count('(' + filled(m_phrases.selectFirst, {rows, QString::number(atMost)}) + ") AS live")));
}

QStringList TableLoad::keyColumns() const {
    QStringList columns;
    for (const QString& field : m_state.key)
        columns << m_dialect.quoted(m_state.columnOf(field).name);
    return columns;
}

} // namespace penstock::sql
