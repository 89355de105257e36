#include "engine/connectors/postgres/log/table.h"

#include "engine/connectors/sql/select.h"

#include <QJsonDocument>

#include <algorithm>

namespace penstock::postgres {
namespace {

// It takes no lock on any table.
constexpr auto tablesQuery = R"(
WITH RECURSIVE entry AS (
    SELECT r.*, p.xmin::text || '/' || r.oid AS id
    FROM pg_publication_rel r JOIN pg_publication p ON p.oid = r.prpubid WHERE p.pubname = %2
), tree (root, oid, link) AS (
    SELECT c.oid, c.oid, '' FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
    WHERE (n.nspname, c.relname) IN (VALUES %1) OR c.oid IN (SELECT prrelid FROM entry)
    UNION ALL
    SELECT t.root, i.inhrelid, t.link || '/' || i.xmin::text
    FROM tree t JOIN pg_inherits i ON i.inhparent = t.oid JOIN pg_class c ON c.oid = i.inhrelid AND c.relispartition
), unique_key AS NOT MATERIALIZED (
    SELECT i.*, ARRAY(SELECT attname FROM pg_attribute WHERE attrelid = i.indrelid
                      AND attnum = ANY ((i.indkey::int2[])[0 : i.indnkeyatts - 1])) AS names
    FROM pg_index i WHERE indisunique AND indisvalid AND indimmediate AND indpred IS NULL AND indexprs IS NULL
), part AS (
    SELECT t.root, json_agg(json_build_object(
        'oid', c.oid, 'name', format('%I.%I', n.nspname, c.relname),
        'logged', c.relkind = 'r' AND c.relpersistence = 'p', 'whole', c.relreplident = 'f',
        'readable', has_schema_privilege(n.oid, 'USAGE') AND has_table_privilege(c.oid, 'SELECT'),
        'identity', (SELECT names FROM unique_key WHERE indrelid = c.oid
                     AND CASE c.relreplident WHEN 'd' THEN indisprimary WHEN 'i' THEN indisreplident END),
        'version', c.relfilenode || t.link)) AS parts, array_agg(c.oid) AS oids
    FROM tree t JOIN pg_class c USING (oid) JOIN pg_namespace n ON n.oid = c.relnamespace
    WHERE c.relkind <> 'p' GROUP BY t.root
)
SELECT json_build_object(
    'oid', c.oid, 'schema', n.nspname, 'table', c.relname, 'name', format('%I.%I', n.nspname, c.relname),
    'partitioned', c.relkind = 'p', 'parts', p.parts,
    'keyed', EXISTS (SELECT FROM unique_key WHERE indrelid = c.oid AND indisprimary),
    'strict', current_setting('server_version_num')::int >= 180000,
    'unique', (SELECT json_agg(names) FROM unique_key WHERE indrelid = c.oid),
    'columns', (SELECT json_agg(json_build_array(
                    a.attname, a.attnum, a.atttypid::int8, y.typarray::int8,
                    (SELECT prosrc FROM pg_proc WHERE oid = coalesce(item.typsend, y.typsend)), a.attgenerated <> '',
                    EXISTS (SELECT FROM pg_attribute m
                            WHERE m.attrelid = ANY (p.oids) AND m.attname = a.attname AND m.atthasmissing),
                    a.xmin::text, ARRAY(
                        WITH RECURSIVE within (oid) AS (
                            SELECT y.oid WHERE y.typnamespace <> 'pg_catalog'::regnamespace
                            UNION
                            SELECT unnest(ARRAY[typelem, typbasetype]
                                          || ARRAY(SELECT atttypid FROM pg_attribute WHERE attrelid = typrelid))
                            FROM within JOIN pg_type USING (oid))
                        SELECT l.oid || '/' || l.xmin::text FROM within w JOIN pg_enum l ON l.enumtypid = w.oid
                        UNION ALL
                        SELECT oid::text || ARRAY(SELECT attnum FROM pg_attribute WHERE attrelid = typrelid
                                                  AND attnum > 0 AND NOT attisdropped ORDER BY 1)::text
                        FROM within JOIN pg_type USING (oid) WHERE typrelid <> 0)
                    ) ORDER BY a.attnum)
                FROM pg_attribute a JOIN pg_type y ON y.oid = a.atttypid
                LEFT JOIN pg_type item ON item.oid = y.typelem AND item.typarray = y.oid
                WHERE a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped),
    'entry', e.id, 'filtered', e.prqual IS NOT NULL,
    'listed', ARRAY(SELECT attname FROM pg_attribute WHERE attrelid = c.oid AND attnum = ANY (e.prattrs::int2[])))
FROM tree t JOIN pg_class c USING (oid) JOIN pg_namespace n ON n.oid = c.relnamespace
LEFT JOIN part p ON p.root = c.oid LEFT JOIN entry e ON e.prrelid = c.oid WHERE t.root = t.oid)";

QStringList sortedNames(const QJsonValue& json) {
    QStringList names = json.toVariant().toStringList();
    names.sort();
    return names;
}

Table tableFrom(const QJsonObject& json) {
    Table table{.oid = json["oid"].toString(),
                .schema = json["schema"].toString(),
                .table = json["table"].toString(),
                .name = json["name"].toString(),
                .isPartitioned = json["partitioned"].toBool(),
                .hasPrimaryKey = json["keyed"].toBool(),
                .refusesGenerated = json["strict"].toBool(),
                .entry = json["entry"].toString(),
                .listed = sortedNames(json["listed"]),
                .isFiltered = json["filtered"].toBool()};
    for (const QJsonValue column : json["columns"].toArray())
        table.columns.push_back({column[0].toString(), column[1].toInt(), uint32_t(column[2].toInteger()),
                                 uint32_t(column[3].toInteger()), column[4].toString(), column[5].toBool(),
                                 column[6].toBool(), column[7].toString(), sortedNames(column[8])});
    for (const QJsonValue part : json["parts"].toArray())
        table.parts.push_back({part["oid"].toString(), part["name"].toString(), part["logged"].toBool(),
                               part["readable"].toBool(), part["whole"].toBool(),
                               sortedNames(part["identity"]), part["version"].toString()});
    for (const QJsonValue key : json["unique"].toArray())
        table.uniqueKeys.push_back(sortedNames(key));
    return table;
}

bool containsAll(const QStringList& names, const QStringList& wanted) {
    return std::ranges::all_of(wanted, [&](const QString& name) { return names.contains(name); });
}

Error unfit(const QString& message, const QString& remedy = {}) {
    return {ErrorKind::Failed, message, remedy.isEmpty() ? Text::tr("Use another sync mode.") : remedy};
}

} // namespace

std::optional<Error> Table::danger(const QStringList& only) const {
    if (isPartitioned && !hasPrimaryKey)
        return unfit(Text::tr("The table has no primary key, so publishing it would make updates and deletes "
                              "fail in each new partition."),
                     Text::tr("Give it a primary key, or use compare sync."));
    for (const Part& part : parts) {
        if (!part.logsWholeRow && part.identity.isEmpty())
            return unfit(Text::tr("%1 has no replica identity, so publishing it would make the application's "
                                  "updates and deletes fail.")
                             .arg(part.name),
                         Text::tr("Give it a primary key that is not deferrable, run ALTER TABLE %1 REPLICA "
                                  "IDENTITY FULL; or use compare sync.")
                             .arg(part.name));
        if (!only.isEmpty() && (part.logsWholeRow || !containsAll(only, part.identity)))
            return unfit(Text::tr("The replica identity of %1 has a field that is skipped, so the log cannot "
                                  "leave that out.")
                             .arg(part.name),
                         Text::tr("Hash the field instead, or use compare sync."));
        const auto isInIdentity = [&](const Column& column) {
            return column.isGenerated &&
                   (part.logsWholeRow ? refusesGenerated : part.identity.contains(column.name));
        };
        if (std::ranges::any_of(columns, isInIdentity))
            return unfit(
                Text::tr("The replica identity of %1 has a generated column, which the log leaves out.")
                    .arg(part.name));
    }
    return std::nullopt;
}

void Table::requireFit(const FeedObject& object) const {
    const QStringList& key = object.request.key;
    if (!std::ranges::all_of(parts, &Part::isLogged))
        throw unfit(Text::tr("The server's log has no changes of views, foreign tables or unlogged tables."));
    if (const std::optional<Error> error = danger({}))
        throw Error(*error);
    if (std::ranges::any_of(object.skipped, [&](const QString& field) { return column(field) != nullptr; })) {
        QStringList rest;
        for (const Column& other : columns) {
            if (!object.skipped.contains(other.name))
                rest << other.name;
        }
        if (const std::optional<Error> error = danger(rest))
            throw Error(*error);
    }
    for (const Part& part : parts) {
        if (!part.logsWholeRow && !containsAll(part.identity, key))
            throw unfit(
                Text::tr("The log names a deleted row only by (%1), and the key is (%2).")
                    .arg(part.identity.join(", "), key.join(", ")),
                Text::tr("Use that as the key, or run ALTER TABLE %1 REPLICA IDENTITY FULL;").arg(part.name));
    }
    for (const QString& field : key) {
        const Column* found = column(field);
        if (found == nullptr || found->isGenerated || found->arrayType == 0 || found->sender.isEmpty())
            throw unfit(Text::tr("The log cannot tell rows apart by \"%1\".").arg(field),
                        Text::tr("Choose a key without arrays and generated columns, or use compare sync."));
    }
}

QStringList Table::identity() const {
    QStringList names;
    for (const Part& part : parts)
        names += part.identity;
    names.removeDuplicates();
    names.sort();
    return names;
}

const Table::Column* Table::column(const QString& wanted) const {
    const auto found = std::ranges::find(columns, wanted, &Column::name);
    return found == columns.end() ? nullptr : &*found;
}

bool Table::isUnique(const QStringList& key) const {
    return std::ranges::any_of(uniqueKeys,
                               [&](const QStringList& unique) { return containsAll(key, unique); });
}

QStringList Table::partOids() const {
    QStringList oids{oid};
    for (const Part& part : parts)
        oids << part.oid;
    return oids;
}

QJsonObject Table::shape(const Fields& fields) const {
    QJsonObject read;
    for (const Field& field : fields) {
        if (const Column* found = column(field.name))
            read[field.name] = QJsonArray{found->number, qint64(found->type), found->version,
                                          QJsonArray::fromStringList(found->labels)};
    }
    QJsonObject versions;
    for (const Part& part : parts)
        versions[part.oid] = part.version;
    return {{"columns", read}, {"last_column", columns.back().number}, {"parts", versions}};
}

QString Table::whyStale(const QJsonObject& before, const Fields& fields) const {
    const QJsonObject oldParts = before["parts"].toObject();
    const QJsonObject now = shape(fields);
    const bool isRewritten = std::ranges::any_of(
        oldParts.keys(), [&](const QString& part) { return oldParts[part] != now["parts"][part]; });
    // The log says nothing of a partition that is emptied, dropped or detached.
    if (isPartitioned && (isRewritten || !std::ranges::all_of(newParts(before), &Part::isReadable)))
        return Text::tr("Read whole, because the table's partitions changed.");
    for (const Field& field : fields) {
        const Column* found = column(field.name);
        if (found == nullptr)
            throw Error(ErrorKind::Transient, Text::tr("The table was altered during the sync."),
                        Text::tr("Sync again."));
        const QJsonValue old = before["columns"][field.name];
        if (old.isUndefined() && (found->number <= before["last_column"].toInt() || found->isBackfilled ||
                                  found->isGenerated || isRewritten))
            return Text::tr("Read whole, to fill the field \"%1\".").arg(field.name);
        // An enum's value gets a new name without a rewrite.
        if (!old.isUndefined() && (old[0] != found->number || old[1].toInteger() != found->type ||
                                   (isRewritten && old[2] != found->version) ||
                                   !std::ranges::includes(found->labels, sortedNames(old[3]))))
            return Text::tr("Read whole, because the field \"%1\" was altered.").arg(field.name);
    }
    return {};
}

std::vector<Table::Part> Table::newParts(const QJsonObject& before) const {
    std::vector<Part> added = parts;
    std::erase_if(added, [&](const Part& part) { return !before["parts"][part.oid].isUndefined(); });
    return added;
}

std::vector<Table> readTables(Connection& connection, const QList<FeedObject>& objects,
                              const QString& publication) {
    QStringList names{"('', '')"};
    for (const FeedObject& object : objects)
        names << '(' + sql::literal(object.request.object.schema) + ", " +
                     sql::literal(object.request.object.table) + ')';
    std::vector<Table> tables;
    for (const Grid::Row& row :
         connection.query(QString(tablesQuery).arg(names.join(", "), sql::literal(publication))).rows)
        tables.push_back(tableFrom(QJsonDocument::fromJson(row[0].value_or(QString()).toUtf8()).object()));
    return tables;
}

} // namespace penstock::postgres
