#include "engine/connectors/sql/survey.h"

#include "engine/connectors/sql/members.h"
#include "engine/connectors/sql/placement.h"

#include <QJsonDocument>

#include <algorithm>

namespace penstock::sql {
namespace {

struct Relation {
    bool isTable = false;
    QMap<QString, QString> columns;
};

struct StateRow {
    QString table;
    QString pipeline;
    QString object;
    qint64 sequence = 0;
    QJsonObject state;
};

Dialect forTables(Dialect dialect) {
    if (dialect.fitTableName != nullptr)
        dialect.fitName = dialect.fitTableName;
    return dialect;
}

SchemaContents contentsOf(Session& session, const Tenant& tenant) {
    const Dialect& dialect = session.dialect();
    const Grid::Row defaults = session.query(dialect.defaultsQuery).rows.at(0);
    const QString schema = tenant.schema.isEmpty() ? defaults.at(1).value_or("") : tenant.schema;
    if (!dialect.hasSchemas && schema != defaults.at(1))
        throw Error(ErrorKind::Failed, Text::tr("%1 has no schemas.").arg(dialect.label),
                    Text::tr("Remove \"schema\" from this destination, and use \"table_prefix\" instead."));
    if (schema.isEmpty() || schema.toUtf8().size() > dialect.maxNameBytes)
        throw Error(ErrorKind::Failed,
                    Text::tr("%1 cannot use \"%2\" as the schema.").arg(dialect.label, schema),
                    Text::tr("Set \"schema\" for this destination, to a name of at most %1 bytes.")
                        .arg(dialect.maxNameBytes));
    SchemaContents contents{
        schema, (defaults.at(0) ? dialect.quoted(*defaults.at(0)) + '.' : "") + dialect.quoted(schema),
        session.query(dialect.columnsQuery.arg(dialect.literal(schema))).rows};
    const Names names(dialect);
    const auto isOfStateTable = [&](const Grid::Row& row) {
        return names.folded(row[0].value_or("")) == stateTable;
    };
    if (std::ranges::any_of(contents.columns, isOfStateTable)) {
        contents.stateRows = session
                                 .query(QString("SELECT table_name, pipeline, object, %1, state FROM %2.%3")
                                            .arg(filled(dialect.phrases.asText, {"sequence"}), contents.sql,
                                                 dialect.own(stateTable)))
                                 .rows;
    }
    return contents;
}

class Survey {
public:
    Survey(const Dialect& dialect, const SchemaContents& contents, const Tenant& tenant, bool isShareable)
        : m_dialect(forTables(dialect)), m_tenant(tenant), m_names(m_dialect) {
        m_names.reserve(stateTable);
        m_common.isShareable = isShareable;
        read(contents);
    }

    QMap<QString, Landing> landings(const std::vector<ObjectInfo>& all) {
        std::vector<Filled> tables;
        for (const StateRow& row : m_rows) {
            if (isOurs(row))
                tables.push_back({row.object, row.table, row.state["named"].toBool()});
        }
        const auto usualName = [&](const ObjectInfo& object) { return m_tenant.tablePrefix + object.table; };
        QMap<QString, Placed> placed =
            placeObjects(m_tenant, all, tables, m_names, usualName, [&](const QString& table) {
                return !table.contains(QChar(0)) &&
                       (m_dialect.fitName == nullptr || m_dialect.fitName(table) == table);
            });
        std::vector<const ObjectInfo*> objects;
        objects.reserve(all.size());
        for (const ObjectInfo& object : all)
            objects.push_back(&object);
        // Those from the source's default schema go first.
        std::ranges::sort(objects, {},
                          [](const ObjectInfo* o) { return std::pair(o->name != o->table, o->name); });
        placeOthers(placed, objects, m_names, usualName, [&](const ObjectInfo& object) {
            return object.name == object.table ? usualName(object)
                                               : m_tenant.tablePrefix + object.schema + '_' + object.table;
        });
        QMap<QString, Landing> result;
        for (const auto [object, place] : placed.asKeyValueRange()) {
            result[object] = landing(object, place.table);
            if (place.refusal)
                result[object].refusal = place.refusal;
        }
        return result;
    }

private:
    void read(const SchemaContents& contents) {
        m_common.schema = contents.sql;
        for (const Grid::Row& row : contents.columns) {
            m_common.hasSchema = true;
            if (!row[0])
                continue;
            Relation& relation = m_relations[m_names.folded(*row[0])];
            relation.isTable = relation.isTable || row[1] == "true";
            if (row[2])
                relation.columns[*row[2]] = row[3].value_or("");
        }
        m_common.hasStateTable = m_relations.contains(stateTable);
        for (const Grid::Row& cells : contents.stateRows) {
            const auto text = [&](int column) { return cells[column].value_or(""); };
            const StateRow row{text(0), text(1), text(2), text(3).toLongLong(),
                               QJsonDocument::fromJson(text(4).toUtf8()).object()};
            m_rows[m_names.folded(row.table)] = row;
            const QString fingerprint = row.state["salt_fingerprint"].toString();
            if (!fingerprint.isEmpty() && m_relations.contains(m_names.folded(row.table)) &&
                !m_fingerprints.contains(fingerprint))
                m_fingerprints << fingerprint;
        }
    }

    /// The name alone is not enough: someone else's pipeline may have it too.
    bool isOurs(const StateRow& row) const {
        return row.pipeline == m_tenant.pipeline && row.state["prefix"].toString() == m_tenant.tablePrefix &&
               (row.state["pipeline_id"] == m_tenant.pipelineId || row.state["source"] == m_tenant.source ||
                row.state["group"]["members"].toObject().contains(m_tenant.pipelineId));
    }

    /// Whoever filled the table alone so far is its first member.
    void join(TableFacts& facts) const {
        TableState& state = facts.state;
        if (state.sharing.members.isEmpty())
            state.sharing.note(state.pipelineId, ownPosition(facts), QDateTime::currentMSecsSinceEpoch());
        state.pipelineId = m_tenant.pipelineId;
    }

    Landing landing(const QString& object, const QString& table) const {
        Landing result{.object = object, .table = table, .saltFingerprints = m_fingerprints};
        TableFacts facts = m_common;
        const auto row = m_rows.find(m_names.folded(table));
        const auto relation = m_relations.find(m_names.folded(table));
        const bool recorded = row != m_rows.end();
        if (recorded)
            facts.stateRow = row->sequence;
        if (relation == m_relations.end()) {
            // Unless its first load was cut off just before the table got its name.
            result.wasDropped = recorded && isOurs(*row) && row->object == object &&
                                (row->sequence > 0 || !m_dialect.changesCommit) &&
                                !m_relations.contains(helperName(asidePurpose, m_tenant.pipeline, table));
            result.detail = toJson(facts);
            return result;
        }

        facts.columns = relation->columns;
        const bool wasFilled = recorded && relation->isTable && facts.columns.contains(runColumn);
        facts.isOurs = wasFilled && isOurs(*row) && row->object == object;
        const bool mayTake = m_tenant.adopt || (wasFilled && isOurs(*row));
        if (wasFilled && mayTake) {
            try {
                facts.state = stateFromJson(row->state);
            } catch (const Error& error) {
                result.refusal = error;
            }
        }
        if (!facts.isOurs)
            facts.state.sharing = {};
        else if (facts.isShareable && isShared(m_tenant, facts))
            join(facts);
        if (facts.isOurs) {
            result.position = ownPosition(facts);
            result.select = "SELECT * FROM " + facts.schema + '.' + m_dialect.quoted(table);
        } else if (!mayTake || !relation->isTable || facts.columns.isEmpty()) {
            result.refusal = foreignTable(table, wasFilled ? row->pipeline : QString(), relation->isTable);
        }
        result.detail = toJson(facts);
        return result;
    }

    const Dialect m_dialect;
    const Tenant& m_tenant;
    Names m_names;
    TableFacts m_common;
    QMap<QString, Relation> m_relations;
    QMap<QString, StateRow> m_rows;
    QStringList m_fingerprints;
};

} // namespace

QMap<QString, Landing> survey(Session& session, const Tenant& tenant,
                              const std::vector<ObjectInfo>& objects) {
    return Survey(session.dialect(), contentsOf(session, tenant), tenant, true).landings(objects);
}

QMap<QString, Landing> survey(const Dialect& dialect, const SchemaContents& contents, const Tenant& tenant,
                              const std::vector<ObjectInfo>& objects) {
    return Survey(dialect, contents, tenant, false).landings(objects);
}

bool hasItsColumns(const Dialect& dialect, const TableFacts& facts) {
    const auto isThere = [&](const Column& column) {
        return column.retired || facts.columns.value(column.name) == dialect.typeName(column.type);
    };
    return std::ranges::all_of(facts.state.columns, isThere) && facts.columns.contains(deletedColumn) &&
           facts.columns.contains(syncedColumn);
}

} // namespace penstock::sql
