#include "engine/core/sql_text.h"

#include "engine/core/error.h"
#include "engine/core/moments.h"

#include <QRegularExpression>

namespace penstock {
namespace {

struct Rules {
    char nameQuote = '"'; ///< where it is not ", that begins a string
    bool hasBackslashes = false;
    bool hasBrackets = false;
    bool hasEscapeStrings = false; ///< e'…'
    bool hasRawStrings = false;    ///< r'…'
    bool hasDollarQuotes = false;
    bool nestsComments = false;
    bool returnEndsComment = true;
    bool hasTypedLiterals = true;
    QStringView lineComment; ///< beside --
};

Rules rulesOf(SqlSyntax syntax) {
    switch (syntax) {
    case SqlSyntax::Postgres: break;
    case SqlSyntax::Sqlite:
        return {.hasBrackets = true, .returnEndsComment = false, .hasTypedLiterals = false};
    case SqlSyntax::MySql:
        return {.nameQuote = '`', .hasBackslashes = true, .returnEndsComment = false, .lineComment = u"#"};
    case SqlSyntax::SqlServer: return {.hasBrackets = true, .nestsComments = true, .hasTypedLiterals = false};
    case SqlSyntax::Snowflake: return {.hasBackslashes = true, .hasDollarQuotes = true, .lineComment = u"//"};
    case SqlSyntax::BigQuery:
        return {.nameQuote = '`', .hasBackslashes = true, .hasRawStrings = true, .lineComment = u"#"};
    case SqlSyntax::Databricks:
        return {.nameQuote = '`', .hasBackslashes = true, .hasRawStrings = true, .nestsComments = true};
    }
    return {.hasEscapeStrings = true, .hasDollarQuotes = true, .nestsComments = true};
}

bool startsWord(QChar letter) {
    return letter.isLetter() || letter == '_' || (letter.unicode() > 127 && !letter.isSpace());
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

/// In PostgreSQL a string goes on in one that begins a later line, and its backslashes still escape there.
qsizetype escapedEnd(QStringView sql, qsizetype opening) {
    static const QRegularExpression gap(R"([ \t\f]*+(--[^\n\r]*+)?[\n\r](\s|--[^\n\r]*+)*+')");
    const QString text = QString::fromRawData(sql.data(), sql.size());
    for (qsizetype end = quotedEnd(sql, opening, true);;) {
        if (end < 0)
            return end;
        const auto next = gap.match(text, end, QRegularExpression::NormalMatch,
                                    QRegularExpression::AnchorAtOffsetMatchOption);
        if (!next.hasMatch())
            return end;
        end = quotedEnd(sql, next.capturedEnd() - 1, true);
    }
}

qsizetype endOf(QStringView sql, QStringView closing, qsizetype from) {
    const qsizetype found = sql.indexOf(closing, from);
    return found < 0 ? -1 : found + closing.size();
}

qsizetype nestedCommentEnd(QStringView sql, qsizetype position) {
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

qsizetype lineEnd(QStringView sql, qsizetype position, const Rules& rules) {
    while (position < sql.size() && sql[position] != '\n' &&
           (sql[position] != '\r' || !rules.returnEndsComment))
        ++position;
    return position;
}

qsizetype bracketEnd(QStringView sql, qsizetype opening, SqlSyntax syntax) {
    qsizetype end = endOf(sql, u"]", opening);
    while (syntax == SqlSyntax::SqlServer && end >= 0 && sql.mid(end).startsWith(']'))
        end = endOf(sql, u"]", end + 1);
    return end;
}

/// A backslash keeps the next character from ending BigQuery's strings, even raw ones.
qsizetype bigQueryEnd(QStringView sql, qsizetype opening) {
    const bool isTriple = sql[opening] != '`' && sql.mid(opening).startsWith(QString(3, sql[opening]));
    const QStringView quote = sql.mid(opening, isTriple ? 3 : 1);
    for (qsizetype i = opening + quote.size(); i < sql.size(); i += sql[i] == '\\' ? 2 : 1) {
        if (sql.mid(i).startsWith(quote))
            return i + quote.size();
    }
    return -1;
}

bool startsLineComment(QStringView rest, SqlSyntax syntax, const Rules& rules) {
    if (rest.startsWith(u"--")) // in MySQL, 1--1 is 2
        return syntax != SqlSyntax::MySql || rest.size() == 2 || rest[2].unicode() <= ' ';
    return !rules.lineComment.isEmpty() && rest.startsWith(rules.lineComment);
}

/// A number, or a string in quotes.
QString literalOf(const QString& name, const SqlValue& value, SqlSyntax syntax) {
    static const QRegularExpression number(R"(\A[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?\z)");
    if (value.kind == SqlValue::Kind::Number) {
        if (!number.match(value.text.trimmed()).hasMatch())
            throw Error(ErrorKind::Invalid, Text::tr("The value of @%1 is not a number.").arg(name),
                        Text::tr("Write it like 42 or -1.5."));
        return value.text.trimmed();
    }
    if (value.text.contains(QChar(0)))
        throw Error(ErrorKind::Invalid,
                    Text::tr("The value of @%1 has a NUL character (U+0000) in it.").arg(name),
                    Text::tr("Remove it."));
    // MariaDB would drop the zone. Penstock's sessions there are in UTC.
    if (value.kind == SqlValue::Kind::Time && syntax == SqlSyntax::MySql) {
        if (const std::optional<Moment> moment = parseMoment(value.text.toStdString()))
            return sqlString(QString::fromStdString(timestampText(moment->micros)), syntax);
    }
    return sqlString(value.text, syntax);
}

// In brackets, so that nothing around it can make it another kind of string, a name or a file.
QString constantOf(const QString& name, const SqlValue& value, bool typesTimes, SqlSyntax syntax) {
    if (value.kind == SqlValue::Kind::Null || value.kind == SqlValue::Kind::Sql)
        return value.kind == SqlValue::Kind::Sql ? value.text : "NULL";
    const QString literal = literalOf(name, value, syntax);
    if (value.kind == SqlValue::Kind::Time && syntax == SqlSyntax::Sqlite)
        return '(' + literal + " COLLATE " + momentCollation + ')';
    return value.kind == SqlValue::Kind::Time && typesTimes ? "CAST(" + literal + " AS TIMESTAMPTZ)"
                                                            : '(' + literal + ')';
}

/// As in INTERVAL '1 day', which takes no brackets.
bool makesTypedLiteral(QStringView word) {
    static const QStringList types = {"date", "time", "timestamp", "timestamptz", "interval"};
    return types.contains(word, Qt::CaseInsensitive);
}

QString typedLiteralOf(const QString& type, const QString& name, const SqlValue& value, SqlSyntax syntax) {
    if (value.kind == SqlValue::Kind::Null)
        return "CAST(NULL AS " + type + ") ";
    const QString literal = literalOf(name, value, syntax);
    return type + ' ' + (value.kind == SqlValue::Kind::Number ? '\'' + literal + '\'' : literal) + ' ';
}

QString nameOf(const QString& sql, const SqlPiece& variable) {
    return sql.mid(variable.start + 1, variable.length - 1).toLower();
}

} // namespace

QString sqlName(QString name, SqlSyntax syntax) {
    if (syntax == SqlSyntax::SqlServer) // whether " quotes a name is up to the session
        return '[' + name.replace(']', "]]") + ']';
    if (syntax == SqlSyntax::BigQuery)
        return '`' +
               name.replace('\\', "\\\\").replace('`', "\\`").replace('\n', "\\n").replace('\r', "\\r") + '`';
    const QChar quote = rulesOf(syntax).nameQuote;
    return quote + name.replace(quote, QString(2, quote)) + quote;
}

QString sqlString(QString text, SqlSyntax syntax) {
    if (syntax == SqlSyntax::SqlServer) { // which drops a backslash with the line break after it
        static const QRegularExpression continued(R"(\\(?=[\r\n]))");
        return "N'" + text.replace('\'', "''").replace(continued, "\\' + N'") + '\'';
    }
    if (rulesOf(syntax).hasBackslashes)
        text.replace('\\', "\\\\").replace('\n', "\\n").replace('\r', "\\r");
    const bool doublesQuotes = syntax != SqlSyntax::BigQuery && syntax != SqlSyntax::Databricks;
    return '\'' + text.replace('\'', doublesQuotes ? "''" : "\\'") + '\'';
}

SqlPiece sqlPieceAt(QStringView sql, qsizetype position, SqlSyntax syntax) {
    using Kind = SqlPiece::Kind;
    const auto until = [&](Kind kind, qsizetype end) {
        return SqlPiece{kind, position, (end < 0 ? sql.size() : end) - position, end >= 0};
    };
    const Rules rules = rulesOf(syntax);
    const QStringView rest = sql.mid(position);
    const QChar first = rest.front();
    if (first == '\'' || first == '"' || first == '`') {
        const bool isString = first == '\'' || (first == '"' && first != rules.nameQuote);
        return until(isString ? Kind::String : Kind::QuotedName,
                     syntax == SqlSyntax::BigQuery
                         ? bigQueryEnd(sql, position)
                         : quotedEnd(sql, position, isString && rules.hasBackslashes));
    }
    if (first == '[' && rules.hasBrackets)
        return until(Kind::QuotedName, bracketEnd(sql, position, syntax));
    if (rest.startsWith(u"e'", Qt::CaseInsensitive) && rules.hasEscapeStrings)
        return until(Kind::String, escapedEnd(sql, position + 1));
    if (rules.hasRawStrings &&
        (rest.startsWith(u"r'", Qt::CaseInsensitive) || rest.startsWith(u"r\"", Qt::CaseInsensitive)))
        return until(Kind::String, syntax == SqlSyntax::BigQuery ? bigQueryEnd(sql, position + 1)
                                                                 : endOf(sql, rest.mid(1, 1), position + 2));
    if (startsLineComment(rest, syntax, rules))
        return until(Kind::Comment, lineEnd(sql, position, rules));
    if (syntax == SqlSyntax::MySql &&
        (rest.startsWith(u"/*!") || rest.startsWith(u"/*M!"))) // it runs what follows
        return until(Kind::Code, endOf(sql, u"!", position));
    if (rest.startsWith(u"/*"))
        return until(Kind::Comment,
                     rules.nestsComments ? nestedCommentEnd(sql, position) : endOf(sql, u"*/", position + 2));
    if (first == '$' && rules.hasDollarQuotes) {
        const qsizetype end =
            syntax == SqlSyntax::Postgres ? wordEnd(sql, position + 1, false) : position + 1;
        if (sql.mid(end).startsWith('$') && !rest[1].isDigit())
            return until(Kind::String, endOf(sql, sql.mid(position, end + 1 - position), end + 1));
    }
    const bool hasAtOperators = syntax == SqlSyntax::Postgres || syntax == SqlSyntax::Sqlite;
    if (rest.startsWith(u"@@") || (hasAtOperators && (rest.startsWith(u"<@") || rest.startsWith(u"^@"))))
        return until(Kind::Code, position + 2);
    if (first == '@' && rest.size() > 1 && startsWord(rest[1]))
        return until(Kind::Variable, wordEnd(sql, position + 1, false));
    return until(Kind::Code, startsWord(first) ? wordEnd(sql, position) : position + 1);
}

QStringList variablesIn(const QString& sql, SqlSyntax syntax) {
    QStringList names;
    for (SqlPiece piece; piece.start + piece.length < sql.size();) {
        piece = sqlPieceAt(sql, piece.start + piece.length, syntax);
        if (piece.kind == SqlPiece::Kind::Variable)
            names << nameOf(sql, piece);
    }
    names.removeDuplicates();
    return names;
}

QString withValues(const QString& sql, const SqlValues& values, bool typesTimes, SqlSyntax syntax) {
    QString result;
    QStringView previous; // the last piece that is not a space
    for (SqlPiece piece; piece.start + piece.length < sql.size();) {
        piece = sqlPieceAt(sql, piece.start + piece.length, syntax);
        const QStringView text = QStringView(sql).mid(piece.start, piece.length);
        const auto value =
            piece.kind == SqlPiece::Kind::Variable ? values.find(nameOf(sql, piece)) : values.end();
        if (value == values.end()) {
            result += text;
        } else if (makesTypedLiteral(previous) && value->kind != SqlValue::Kind::Sql &&
                   rulesOf(syntax).hasTypedLiterals) {
            result.truncate(result.lastIndexOf(previous));
            result += typedLiteralOf(previous.toString(), value.key(), *value, syntax);
        } else {
            if (!result.isEmpty() && result.back().isLetterOrNumber())
                result += ' ';
            result += constantOf(value.key(), *value, typesTimes, syntax);
        }
        if (!text.front().isSpace())
            previous = text;
    }
    return result;
}

} // namespace penstock
