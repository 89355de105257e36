#pragma once

#include <QMap>
#include <QStringList>

#include <vector>

namespace penstock {

/// Whose rules say where a string, a quoted name or a comment ends.
enum class SqlSyntax {
    Postgres,   ///< also DuckDB's
    Sqlite,     ///< it has [names], and neither e'…', $$…$$ nor nested comments
    MySql,      ///< it has `names`, "strings", backslashes in them, and # comments
    SqlServer,  ///< it has [names] and nested comments
    Snowflake,  ///< it has backslashes in strings, $$…$$, and // comments
    BigQuery,   ///< as MySQL's, with backslashes in names too, and raw and triple-quoted strings
    Databricks, ///< it has `names`, "strings", backslashes in them, raw strings and nested comments
};

/// A name, and a string, that stay just that whatever is in them.
QString sqlName(QString name, SqlSyntax syntax);
QString sqlString(QString text, SqlSyntax syntax);

/// In SQLite, the collation of a time. It compares ISO text by its moment, however that is spelled.
constexpr auto momentCollation = "penstock_moment";

/// A piece of SQL in any of the dialects here, split just far enough to tell its code from its text.
struct SqlPiece {
    enum class Kind { Code, String, QuotedName, Comment, Variable };

    Kind kind = Kind::Code;
    qsizetype start = 0;
    qsizetype length = 0;
    bool isClosed = true;
};

/// The piece that starts at `position`. Code is one word, or else one character.
SqlPiece sqlPieceAt(QStringView sql, qsizetype position, SqlSyntax syntax = SqlSyntax::Postgres);

/// The value of a variable.
struct SqlValue {
    enum class Kind {
        Null,
        Text,
        Number,
        Time, ///< ISO 8601, with its zone
        Sql,  ///< made by Penstock, never by a user
    };

    Kind kind = Kind::Null;
    QString text;
};

/// By their names, in lower case and without the @.
using SqlValues = QMap<QString, SqlValue>;

/// Likewise.
QStringList variablesIn(const QString& sql, SqlSyntax syntax = SqlSyntax::Postgres);

/// `sql` with a constant in place of each variable that `values` has. Whatever a value holds, it stays one
/// value, if `syntax` is that of the system. A time is a string, unless `typesTimes`. Throws Error (Invalid)
/// for one that SQL cannot carry.
QString withValues(const QString& sql, const SqlValues& values, bool typesTimes = false,
                   SqlSyntax syntax = SqlSyntax::Postgres);

} // namespace penstock
