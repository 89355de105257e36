#include "engine/connectors/sqlite/source.h"

#include "engine/connectors/sql/catalog_builder.h"
#include "engine/connectors/sql/select.h"
#include "engine/connectors/sql/statements.h"
#include "engine/connectors/sqlite/column_profile.h"
#include "engine/connectors/sqlite/database.h"
#include "engine/core/moments.h"

#include <algorithm>

namespace penstock::sqlite {
namespace {

using sql::literal;
using sql::quoted;

/// penstock_moment(value): the microseconds of ISO text, else NULL. Such text has many spellings,
/// which do not sort as their moments do.
void momentFunction(sqlite3_context* context, int /*count*/, sqlite3_value** values) {
    if (const auto moment =
            sqlite3_value_type(values[0]) == SQLITE_TEXT ? parseMoment(bytesOf(values[0])) : std::nullopt)
        sqlite3_result_int64(context, moment->micros);
}

QString relationOf(const ObjectInfo& object) {
    return object.query.isEmpty() ? quoted(object.table) : sql::queryAsTable(object.query, SqlSyntax::Sqlite);
}

Field fieldOf(const QString& name, const Type& type, bool nullable) {
    return {name, type, nullable, isOrdered(type) || type.kind == Kind::Text};
}

QStringList columnNames(sqlite3_stmt* statement) {
    QStringList names;
    for (int i = 0; i < sqlite3_column_count(statement); ++i)
        names << QString::fromUtf8(sqlite3_column_name(statement, i));
    return names;
}

/// What a query computes has no declaration, and so no type until it has had a value.
Type typeIn(const ObjectInfo& object, const ColumnProfile& profile) {
    Type type = profile.type();
    type.isBlank = !object.query.isEmpty() && type.native.isEmpty() && !profile.hasValues();
    return type;
}

class SqliteSource : public Source {
public:
    SqliteSource(const Settings& settings, std::stop_token stop)
        : m_database(settings["path"], std::move(stop)) {
        sqlite3_create_function(m_database.handle(), "penstock_moment", 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC,
                                nullptr, momentFunction, nullptr, nullptr);
    }

    std::vector<ObjectInfo> catalog() override {
        sql::CatalogBuilder catalog({});
        m_database.allowQuotedStrings(true);
        const Grid tables = m_database.query(R"(
            SELECT name, type, wr FROM pragma_table_list WHERE schema = 'main' AND type IN ('table', 'view', 'virtual')
            AND name NOT LIKE 'sqlite\_%' ESCAPE '\' AND name NOT LIKE '\_penstock\_%' ESCAPE '\' ORDER BY name)");
        for (const Grid::Row& row : tables.rows) {
            const bool isView = row[1] != "table";
            try {
                addTable(catalog, row[0].value_or(""), isView, row[2] == "0");
            } catch (const Error& error) {
                // A view of a dropped table, or a virtual table whose module is not here, is left out.
                if (!isView || error.kind() != ErrorKind::Failed)
                    throw;
            }
        }
        return catalog.take();
    }

    ObjectInfo describe(const QString& query) override {
        ObjectInfo object{.isView = true, .query = query};
        m_database.allowQuotedStrings(false);
        const Database::Statement alone = m_database.prepare(sql::soleQuery(query, SqlSyntax::Sqlite));
        sql::requireDistinctColumns(columnNames(alone.get()), Qt::CaseInsensitive);
        if (sqlite3_bind_parameter_count(alone.get()) > 0) // it would count as NULL
            throw Error(ErrorKind::Failed, Text::tr("The query has a parameter that nothing fills in."),
                        Text::tr("Write a variable as @name, and declare it."));

        const Database::Statement sample =
            m_database.prepare("SELECT * FROM " + relationOf(object) + " LIMIT 1000");
        const QStringList names = columnNames(sample.get());
        std::vector<ColumnProfile> profiles;
        std::vector<int> computed;
        for (int i = 0; i < names.size(); ++i) {
            const QString declaration = QString::fromUtf8(sqlite3_column_decltype(sample.get(), i));
            profiles.emplace_back(declaration);
            if (declaration.isEmpty())
                computed.push_back(i);
        }
        while (!computed.empty() && m_database.step(sample.get())) {
            for (const int i : computed)
                profiles[i].add(sqlite3_column_value(sample.get(), i));
        }
        for (int i = 0; i < names.size(); ++i)
            object.fields.push_back(fieldOf(names[i], typeIn(object, profiles[i]), true));
        return object;
    }

    void begin() override { m_database.query("BEGIN"); }

    BatchStream read(const ReadRequest& request) override {
        QStringList columns;
        for (const Field& field : request.fields)
            columns << quoted(field.name);
        const QString bound =
            request.bound && request.bound->isMoment
                ? QString("coalesce(penstock_moment(%1) >= %2, 1)")
                      .arg(quoted(request.bound->field), QString::number(request.bound->from))
                : sql::boundCondition(request);
        // Or a mistyped name would match every row.
        m_database.allowQuotedStrings(request.where.isEmpty() && request.object.query.isEmpty());
        const Database::Statement statement =
            m_database.prepare(sql::selectFor(request, columns, relationOf(request.object), bound));

        const Fields fields = profile(request, statement.get());
        auto builder = std::make_shared<BatchBuilder>(fields);
        return {fields, [this, statement, builder, fields, rows = request.batchRows, more = true]() mutable {
                    qint64 bytes = 0;
                    while (more && builder->rows() < rows && bytes < batchBytes &&
                           (more = m_database.step(statement.get()))) {
                        for (size_t i = 0; i < fields.size(); ++i) {
                            sqlite3_value* value = sqlite3_column_value(statement.get(), int(i));
                            appendValue((*builder)[i], fields[i].type, value);
                            const int storage = sqlite3_value_type(value);
                            bytes += storage == SQLITE_TEXT || storage == SQLITE_BLOB
                                         ? sqlite3_value_bytes(value)
                                         : 8;
                        }
                    }
                    return builder->finish();
                }};
    }

    void end() override { m_database.query("COMMIT"); }

private:
    void addTable(sql::CatalogBuilder& catalog, const QString& table, bool isView, bool hasRowNumbers) {
        // A key of one INTEGER is the row's own number, which cannot be NULL.
        const Grid columns = m_database.query(
            "SELECT name, type, \"notnull\" OR (pk = 1 AND upper(type) = 'INTEGER' AND max(pk) OVER () = 1), nullif(pk, 0) "
            "FROM pragma_table_xinfo(" +
            literal(table) + ") WHERE hidden <> 1 ORDER BY cid");
        const qint64 rows = !isView && hasRowNumbers ? estimate(quoted(table)) : -1;
        for (const Grid::Row& row : columns.rows) {
            const Field field =
                fieldOf(row[0].value_or(""), ColumnProfile(row[1].value_or("")).type(), row[2] == "0");
            ObjectInfo& object = catalog.add({}, table, field, row[3]);
            object.isView = isView;
            object.estimatedRows = rows;
        }
    }

    /// Counting would read the whole table; row numbers come close where they have few gaps.
    qint64 estimate(const QString& table) {
        constexpr qint64 implausible = 10'000'000'000;
        const qint64 span = m_database
                                .query("SELECT (SELECT max(_rowid_) FROM " + table +
                                       ") - (SELECT min(_rowid_) FROM " + table + ") + 1")
                                .rows.at(0)
                                .at(0)
                                .value_or("0")
                                .toLongLong();
        return span < implausible ? span : -1;
    }

    /// Runs the statement once, to find the types of the values that it gives.
    Fields profile(const ReadRequest& request, sqlite3_stmt* statement) {
        std::vector<ColumnProfile> profiles;
        for (const Field& field : request.fields) {
            ColumnProfile& column = profiles.emplace_back(field.type.native);
            if (const int position = indexOf(request.previous, field.name); position >= 0)
                column.startFrom(request.previous[position].type);
        }
        while (m_database.step(statement)) {
            for (size_t i = 0; i < profiles.size(); ++i)
                profiles[i].add(sqlite3_column_value(statement, int(i)));
        }
        sqlite3_reset(statement);

        Fields fields = request.fields;
        for (size_t i = 0; i < fields.size(); ++i)
            fields[i].type = request.toHash.contains(fields[i].name) ? hashableText(fields[i].type)
                                                                     : typeIn(request.object, profiles[i]);
        const std::vector<int> key = positionsOf(fields, request.key);
        if (request.key == request.object.primaryKey &&
            std::ranges::any_of(key, [&](int i) { return profiles.at(i).mayCollide(); }))
            requireDistinctKeys(request, pick(fields, key));
        return fields;
    }

    /// SQLite's primary key may be NULL in many rows, and may hold both 1 and '1'.
    void requireDistinctKeys(const ReadRequest& request, const Fields& key) {
        QStringList values;
        for (const Field& field : key) {
            const QString form = isMoment(field.type.kind) ? "penstock_moment(%1)"
                                 : isOrdered(field.type)   ? "%1"
                                                           : "CAST(%1 AS BLOB)";
            values << form.arg(quoted(field.name));
        }
        const QString sql =
            sql::selectFor({.where = request.where}, {"count(*)"}, relationOf(request.object), {});
        if (!m_database.query(sql + " GROUP BY " + values.join(", ") + " HAVING count(*) > 1 LIMIT 1")
                 .rows.empty())
            throw Error(
                ErrorKind::Failed,
                Text::tr(
                    "Several rows have keys that only SQLite can tell apart, such as NULL and NULL, or 1 and '1'."),
                Text::tr("Mend those keys, or set \"key: []\" to copy the rows without one."),
                Text::tr("key %1").arg(request.key.join(", ")));
    }

    Database m_database;
};

} // namespace

std::unique_ptr<Source> openSource(const Settings& settings, std::stop_token stop) {
    return std::make_unique<SqliteSource>(settings, std::move(stop));
}

} // namespace penstock::sqlite
