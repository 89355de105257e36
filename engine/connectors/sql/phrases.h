#pragma once

#include <QStringList>

namespace penstock::sql {

/// `phrase` with its %1 to %9 replaced. Unlike QString::arg(), it need not use them all.
inline QString filled(QStringView phrase, const QStringList& values) {
    QString text;
    for (qsizetype i = 0; i < phrase.size(); ++i) {
        const int number = phrase[i] == '%' && i + 1 < phrase.size() ? phrase[i + 1].digitValue() : 0;
        if (number > 0 && number <= values.size()) {
            text += values[number - 1];
            ++i;
        } else {
            text += phrase[i];
        }
    }
    return text;
}

/// How a system spells what not all spell alike. The defaults are PostgreSQL's.
struct Phrases {
    /// Booleans, which some systems keep apart from conditions.
    QString trueValue = "TRUE";
    QString falseValue = "FALSE";
    QString isTrue = "%1";                ///< a value as a condition
    QString isNotTrue = "%1 IS NOT TRUE"; ///< that a value is false or NULL
    QString asBoolean = "%1";             ///< a condition as a value
    QString fails = "%1 IS NOT TRUE";     ///< that a condition, in brackets, is false or unknown

    QString asText = "CAST(%1 AS TEXT)"; ///< of a number or text
    QString asFloat = "CAST(%1 AS DOUBLE PRECISION)";
    QString nullOf = "CAST(NULL AS %1)";
    QString firstCharacters = "SUBSTR(%1, 1, %2)";
    QString utcSuffix = "+00:00"; ///< ends the text of a zoned time
    QString descending = "%1 DESC NULLS LAST";
    /// %1 is all that follows SELECT, and %2 the most rows.
    QString selectFirst = "SELECT %1 LIMIT %2";

    /// Each has the table %1, called t, the assignments %2 and the condition %3. %4 is called s.
    QString update = "UPDATE %1 AS t SET %2 WHERE %3";
    QString updateFrom = "UPDATE %1 AS t SET %2 FROM %4 AS s WHERE %3";
    QString assigned = "%1"; ///< a column of t, before its = sign
    /// The table %1, called %2, and the condition %3.
    QString remove = "DELETE FROM %1 AS %2 WHERE %3";

    QString begin = "BEGIN";
    QString createSchema = "CREATE SCHEMA IF NOT EXISTS %1"; ///< %2 is %1 as a string
    /// Each has the table %1 and its columns' definitions %2.
    QString createTable = "CREATE TABLE %1 (%2)";
    QString createTemporary = "CREATE TEMPORARY TABLE %1 (%2)";
    QString dropTemporary = "DROP TABLE %1";
    /// The table %1; %2 is " PRIMARY KEY" where keys are indexed, and %3 is %1 as a string.
    QString createStateTable =
        "CREATE TABLE IF NOT EXISTS %1 (table_name TEXT NOT NULL%2, pipeline TEXT NOT NULL, object TEXT NOT NULL, sequence BIGINT NOT NULL, state TEXT NOT NULL)";
    /// The table %1 gets the name %2, which is %3 without its schema.
    QString renameTable = "ALTER TABLE %1 RENAME TO %2";
    /// The table %1, its column %2, and the new name %3. %4 and %5 are the last two unquoted, as strings, and
    /// %6 is the first two as one.
    QString renameColumn = "ALTER TABLE %1 RENAME COLUMN %2 TO %3";
    /// These follow "ALTER TABLE name": the column %1, its type %2, and its new value %3.
    QString addColumn = "ADD COLUMN %1 %2";
    QString alterType = "ALTER COLUMN %1 TYPE %2 USING %3";

    /// For the lock named %1, where a database has several writers. A statement, which also has the server
    /// hang up on a client that falls silent, if it can; then a query that gives '1' once the lock is held.
    QString beginTurn;
    QString awaitTurn;
    QString endTurn; ///< empty if the lock ends with the transaction

    /// The text %1 in a form that equals only the same characters, whatever its collation.
    QString exactText = "%1";
    QString exactBytes = "%1";

    /// The rest are for a StatelessSession, and each takes effect at once or not at all.
    QString commit = "COMMIT";
    QString addColumns = "%1"; ///< several of addColumn, with commas between
    /// The table %1, the query %2, and the definitions of its columns %3.
    QString createTableAs;
    /// Gives the table %1 new columns, "value AS name" in %2, in place of those named in %3.
    QString retypeColumns;
    /// Replaces the rows of %1 with those of the query %2. %3 lists their columns in brackets, or is empty
    /// for all, and %4 is the same as it follows the INSERT of a MERGE.
    QString overwrite;
};

} // namespace penstock::sql
