#pragma once

#include <QMap>
#include <QStringList>

#include <vector>

namespace penstock {

/// A piece of SQL in any of the dialects here, split just far enough to tell its code from its text.
struct SqlPiece {
    enum class Kind { Code, String, QuotedName, Comment, Variable };

    Kind kind = Kind::Code;
    qsizetype start = 0;
    qsizetype length = 0;
    bool isClosed = true;
};

/// The piece that starts at `position`. Code is one word, or else one character.
SqlPiece sqlPieceAt(QStringView sql, qsizetype position);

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
QStringList variablesIn(const QString& sql);

/// `sql` with a constant in place of each variable that `values` has. Whatever a value holds, it stays one
/// value. A time is a string, unless `typesTimes`. Throws Error (Invalid) for one that SQL cannot carry.
QString withValues(const QString& sql, const SqlValues& values, bool typesTimes = false);

} // namespace penstock
