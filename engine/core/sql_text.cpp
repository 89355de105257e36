#include "engine/core/sql_text.h"

#include "engine/core/error.h"

#include <QRegularExpression>

namespace penstock {
namespace {

bool startsWord(QChar letter) {
    return letter.isLetter() || letter == '_';
}

qsizetype wordEnd(QStringView sql, qsizetype position, bool withDollars = true) {
    while (position < sql.size() &&
           (startsWord(sql[position]) || sql[position].isDigit() || (withDollars && sql[position] == '$')))
        ++position;
    return position;
}

/// Each of these gives the position after the piece, or -1 if it never ends.
qsizetype quotedEnd(QStringView sql, qsizetype opening, bool hasEscapes = false) {
    for (qsizetype i = opening + 1; i < sql.size(); ++i) {
        const bool isQuote = sql[i] == sql[opening];
        if (isQuote && !sql.mid(i + 1).startsWith(sql[opening]))
            return i + 1;
        if (isQuote || (hasEscapes && sql[i] == '\\'))
            ++i;
    }
    return -1;
}

qsizetype commentEnd(QStringView sql, qsizetype position) {
    for (int depth = 0; position < sql.size(); ++position) {
        const QStringView two = sql.mid(position, 2);
        if (two != u"/*" && two != u"*/")
            continue;
        ++position;
        depth += two == u"/*" ? 1 : -1;
        if (depth == 0)
            return position + 1;
    }
    return -1;
}

QString constantOf(const QString& name, const SqlValue& value, bool typesTimes) {
    static const QRegularExpression number(R"(\A[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?\z)");
    if (value.kind == SqlValue::Kind::Null || value.kind == SqlValue::Kind::Sql)
        return value.kind == SqlValue::Kind::Sql ? value.text : "NULL";
    if (value.kind == SqlValue::Kind::Number) {
        if (!number.match(value.text.trimmed()).hasMatch())
            throw Error(ErrorKind::Invalid, Text::tr("The value of @%1 is not a number.").arg(name),
                        Text::tr("Write it like 42 or -1.5."));
        return '(' + value.text.trimmed() + ')';
    }
    if (value.text.contains(QChar(0)))
        throw Error(ErrorKind::Invalid,
                    Text::tr("The value of @%1 has a NUL character (U+0000) in it.").arg(name),
                    Text::tr("Remove it."));
    // In brackets, so that nothing before it can make it another kind of string.
    const QString text = '\'' + QString(value.text).replace('\'', "''") + '\'';
    return value.kind == SqlValue::Kind::Time && typesTimes ? "CAST(" + text + " AS TIMESTAMPTZ)"
                                                            : '(' + text + ')';
}

QString nameOf(const QString& sql, const SqlPiece& variable) {
    return sql.mid(variable.start + 1, variable.length - 1).toLower();
}

} // namespace

SqlPiece sqlPieceAt(QStringView sql, qsizetype position) {
    using Kind = SqlPiece::Kind;
    const auto until = [&](Kind kind, qsizetype end) {
        return SqlPiece{kind, position, (end < 0 ? sql.size() : end) - position, end >= 0};
    };
    const QStringView rest = sql.mid(position);
    const QChar first = rest.front();
    if (first == '\'' || first == '"' || first == '`')
        return until(first == '\'' ? Kind::String : Kind::QuotedName, quotedEnd(sql, position));
    if (rest.startsWith(u"e'", Qt::CaseInsensitive))
        return until(Kind::String, quotedEnd(sql, position + 1, true));
    if (rest.startsWith(u"--")) {
        const qsizetype end = sql.indexOf('\n', position);
        return until(Kind::Comment, end < 0 ? sql.size() : end);
    }
    if (rest.startsWith(u"/*"))
        return until(Kind::Comment, commentEnd(sql, position));
    if (const qsizetype end = first == '$' ? wordEnd(sql, position + 1, false) : 0;
        first == '$' && sql.mid(end).startsWith('$') && !rest[1].isDigit()) {
        const QStringView tag = sql.mid(position, end + 1 - position);
        const qsizetype closing = sql.indexOf(tag, end + 1);
        return until(Kind::String, closing < 0 ? -1 : closing + tag.size());
    }
    if (rest.startsWith(u"@@") || rest.startsWith(u"<@") || rest.startsWith(u"^@")) // operators
        return until(Kind::Code, position + 2);
    if (first == '@' && rest.size() > 1 && startsWord(rest[1]))
        return until(Kind::Variable, wordEnd(sql, position + 1, false));
    return until(Kind::Code, startsWord(first) ? wordEnd(sql, position) : position + 1);
}

QStringList variablesIn(const QString& sql) {
    QStringList names;
    for (SqlPiece piece; piece.start + piece.length < sql.size();) {
        piece = sqlPieceAt(sql, piece.start + piece.length);
        if (piece.kind == SqlPiece::Kind::Variable)
            names << nameOf(sql, piece);
    }
    names.removeDuplicates();
    return names;
}

QString withValues(const QString& sql, const SqlValues& values, bool typesTimes) {
    QString result;
    for (SqlPiece piece; piece.start + piece.length < sql.size();) {
        piece = sqlPieceAt(sql, piece.start + piece.length);
        const auto value =
            piece.kind == SqlPiece::Kind::Variable ? values.find(nameOf(sql, piece)) : values.end();
        if (value == values.end())
            result += QStringView(sql).mid(piece.start, piece.length);
        else
            result += constantOf(value.key(), *value, typesTimes);
    }
    return result;
}

} // namespace penstock
