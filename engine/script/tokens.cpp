#include "engine/script/tokens.h"

#include "engine/core/sql_text.h"

#include <QRegularExpression>
#include <QSet>

namespace penstock::script {
namespace {

using Kind = Token::Kind;

bool isBlank(QChar letter) {
    return letter.isSpace() || letter == QChar::ByteOrderMark || letter == u'\u200b';
}

bool isInWord(QChar letter) {
    return letter.isLetterOrNumber() || letter.isMark() || letter == '_';
}

/// A word goes on over each of `joiners` that has more of it behind.
qsizetype wordEnd(const QString& text, qsizetype position, QStringView joiners) {
    while (position < text.size() &&
           (isInWord(text[position]) ||
            (joiners.contains(text[position]) && position + 1 < text.size() && isInWord(text[position + 1]))))
        ++position;
    return position;
}

QStringView closersOf(QChar opener) {
    switch (opener.unicode()) {
    case u'\'': return u"'";
    case u'"': return u"\"";
    case u'[': return u"]";
    case u'‘':
    case u'’': return u"’‘'";
    case u'“':
    case u'”':
    case u'„': return u"”“\"";
    default: return {};
    }
}

/// It ends with its line at the latest, so that a missing quote is found where it is missing.
Token enclosed(const QString& text, Kind kind, qsizetype start, qsizetype opening) {
    const QStringView closers = closersOf(text[opening]);
    const auto isOnLine = [&](qsizetype i) { return i < text.size() && text[i] != '\n' && text[i] != '\r'; };
    qsizetype i = opening + 1;
    for (; isOnLine(i); ++i) {
        const bool closes = closers.contains(text[i]);
        if (closes && !(isOnLine(i + 1) && text[i + 1] == text[i]))
            return {kind, {start, i + 1 - start}};
        if ((closes || (opening > start && text[i] == '\\')) && isOnLine(i + 1))
            ++i;
    }
    return {kind, {start, i - start}, false};
}

QString unescaped(QStringView body) {
    QString value;
    for (qsizetype i = 0; i < body.size(); ++i) {
        const bool isEscape = body[i] == '\\' && i + 1 < body.size();
        if (!isEscape) {
            value += body[i];
            i += body[i] == '\'' ? 1 : 0;
            continue;
        }
        const QChar letter = body[++i];
        bool isCode = false;
        const char16_t code = letter == 'u' ? body.mid(i + 1, 4).toUShort(&isCode, 16) : 0;
        const qsizetype control = QStringView(u"nrt").indexOf(letter);
        value += isCode ? QChar(code) : control >= 0 ? QChar(u"\n\r\t"[control]) : letter;
        i += isCode ? 4 : 0;
    }
    return value;
}

const QRegularExpression& unseen() {
    static const QRegularExpression pattern(R"([\p{Cc}\p{Zl}\p{Zp}\x{feff}])");
    return pattern;
}

} // namespace

Token tokenAt(const QString& text, qsizetype position, bool inSql) {
    while (position < text.size() && isBlank(text[position]))
        ++position;
    if (position >= text.size())
        return {Kind::End, {text.size(), 0}};
    const QChar first = text[position];
    const QChar second = position + 1 < text.size() ? text[position + 1] : QChar();
    const auto until = [&](Kind kind, qsizetype end) { return Token{kind, {position, end - position}}; };
    if (!inSql && first.toLower() == 'e' && second == '\'')
        return enclosed(text, Kind::Exact, position, position + 1);
    if (const QStringView closers = closersOf(first); !inSql && !closers.isEmpty()) {
        const Kind kind = first == '['            ? Kind::Connection
                          : closers.contains('"') ? Kind::Exact
                                                  : Kind::String;
        return enclosed(text, kind, position, position);
    }
    if (first.isDigit() || (!inSql && first == '-' && second.isDigit()))
        return until(Kind::Number, wordEnd(text, position + 1, inSql ? u"." : u".-"));
    if (!inSql && isInWord(first))
        return until(Kind::Word, wordEnd(text, position, u"."));

    const SqlPiece piece = sqlPieceAt(text, position);
    const auto as = [&](Kind kind) { return Token{kind, {position, piece.length}, piece.isClosed}; };
    switch (piece.kind) {
    case SqlPiece::Kind::Comment: return as(Kind::Comment);
    case SqlPiece::Kind::Variable: return as(Kind::Variable);
    case SqlPiece::Kind::String: return inSql ? as(Kind::String) : until(Kind::Symbol, position + 1);
    case SqlPiece::Kind::QuotedName: return inSql ? as(Kind::Exact) : until(Kind::Symbol, position + 1);
    default: return as(isInWord(first) ? Kind::Word : Kind::Symbol);
    }
}

void scanTokens(const QString& text, qsizetype position, const std::function<bool(const Token&, int)>& take) {
    for (int depth = 0;;) {
        const Token token = tokenAt(text, position, depth > 0);
        if (depth > 0 && says(text, token, u")"))
            --depth;
        if (token.kind == Kind::End || !take(token, depth))
            return;
        if (says(text, token, u"("))
            ++depth;
        position = endOf(token.span);
    }
}

QStringView textOf(const QString& text, TextSpan span) {
    return QStringView(text).mid(span.start, span.length);
}

QString valueOf(const QString& text, const Token& token) {
    const QStringView all = textOf(text, token.span);
    if (token.kind == Kind::Variable)
        return all.mid(1).toString().toLower();
    if (!token.isQuoted() && token.kind != Kind::Connection)
        return all.toString();
    if (all.front().isLetter())
        return unescaped(all.mid(2).chopped(1));
    return all.mid(1).chopped(1).toString().replace(QString(2, all.back()), all.back());
}

bool says(const QString& text, const Token& token, QStringView word) {
    return (token.kind == Kind::Word || token.kind == Kind::Symbol) &&
           textOf(text, token.span).compare(word, Qt::CaseInsensitive) == 0;
}

bool isKeyword(QStringView word) {
    static const QStringList list =
        QString(
            "ADD AFTER ALL AS AUTO_MERGE BATCH BEGIN BY CAPTURE CAST CHECK COMPLETION CONNECTION CRON DB "
            "DECLARE DELAY DELETE DELETED DELETES DLQ_ON_ERROR DRIVE DROP ELSE EMPTY END ENV ERROR EVERY "
            "EXEC EXPAND EXPONENTIAL FAIL FILTER FIRST FROM HASH HTTP INSERTS INTO JOB JSON KEEP KEYS LAST "
            "LINEAR LOAD LOOKUP MANUAL MASK NUMBER OBSERVE OF ON ONLY PARTITION PIPELINE PRINT PUSH QUEUE "
            "REJECT RENAME RETRY SALT SCHEDULE SCHEMA_DRIFT SELECT SET SINK SIZE SQL STOP SUCCESS "
            "SUCCESS_WITH_DATA TABLE TABLES TIME TO TRIGGER TYPE UPDATES UPSERT UPSERTS WARN WATERMARK "
            "WEBHOOK WHEN WHERE WITH XML ZONE")
            .split(' ');
    static const QSet<QString> words(list.begin(), list.end());
    return words.contains(word.toString().toUpper());
}

bool isCurlyQuote(QChar letter) {
    return letter.unicode() > 127 && !closersOf(letter).isEmpty();
}

QString quoted(const QString& value) {
    QString body = QString(value).replace('\'', "''");
    if (!value.contains(unseen()))
        return '\'' + body + '\'';
    body.replace('\\', "\\\\").replace('\n', "\\n").replace('\r', "\\r").replace('\t', "\\t");
    for (qsizetype i = 0; (i = body.indexOf(unseen(), i)) >= 0;)
        body.replace(i, 1, "\\u" + QString::number(body[i].unicode(), 16).rightJustified(4, '0'));
    return "E'" + body + '\'';
}

QString quotedInList(const QString& name, QChar separator) {
    if (name.contains(unseen()) || (!name.contains(separator) && name == name.trimmed()))
        return quoted(name);
    return '"' + QString(name).replace('"', "\"\"") + '"';
}

QString bracketed(const QString& connection) {
    return '[' + QString(connection).replace(']', "]]") + ']';
}

} // namespace penstock::script
