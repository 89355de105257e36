// What an editor needs of a script that is still being written.

#include "engine/script/compiler.h"

#include <QSet>

namespace penstock {
namespace {

using script::endOf;
using script::Token;

/// The commonest ones, which the dialects share.
bool isSqlKeyword(QStringView word) {
    static const QStringList list =
        QString(
            "ALL AND AS ASC BETWEEN BY CASE CAST CONFLICT CREATE CROSS DELETE DESC DISTINCT DO DROP ELSE END "
            "EXCEPT EXCLUDE EXISTS FALSE FROM FULL GROUP HAVING IF ILIKE IN INNER INSERT INTERVAL INTO IS JOIN "
            "LEFT LIKE LIMIT MERGE NOT NULL ON OR ORDER OUTER OVER PARTITION QUALIFY RIGHT SELECT SET TABLE "
            "THEN TRUE UNION UPDATE USING VALUES WHEN WHERE WITH")
            .split(' ');
    static const QSet<QString> words(list.begin(), list.end());
    return words.contains(word.toString().toUpper());
}

/// CALL and REVEAL are not reserved, so they may also be names without quotes.
bool isScriptKeyword(QStringView word) {
    return script::isKeyword(word) || QStringList{"CALL", "REVEAL"}.contains(word, Qt::CaseInsensitive);
}

std::optional<Highlight::Kind> highlightOf(const QString& text, const Token& token, bool inSql) {
    switch (token.kind) {
    case Token::Kind::Word:
        return (inSql ? isSqlKeyword : isScriptKeyword)(script::textOf(text, token.span))
                   ? std::optional(Highlight::Kind::Keyword)
                   : std::nullopt;
    case Token::Kind::Number: return Highlight::Kind::Number;
    case Token::Kind::String:
    case Token::Kind::Exact: return Highlight::Kind::String;
    case Token::Kind::Variable: return Highlight::Kind::Variable;
    case Token::Kind::Connection: return Highlight::Kind::Connection;
    case Token::Kind::Comment: return Highlight::Kind::Comment;
    default: return std::nullopt;
    }
}

/// The token that typing at `position` would go on with.
std::optional<Token> tokenBefore(const QString& text, qsizetype position) {
    std::optional<Token> found;
    script::scanTokens(text.left(position), 0, [&](const Token& token, int) {
        const bool goesOn = token.kind == Token::Kind::Symbol ? text[token.span.start] == '@'
                            : token.kind == Token::Kind::Comment
                                ? !token.isClosed || text[token.span.start] == '-'
                            : token.isQuoted() || token.kind == Token::Kind::Connection ? !token.isClosed
                                                                                        : true;
        if (endOf(token.span) == position && goesOn)
            found = token;
        return true;
    });
    return found;
}

std::optional<StepPlace> placeBefore(const QString& text, qsizetype position) {
    std::optional<StepPlace> place;
    for (const ScriptStatement& statement : compileScript(text, {}).statements) {
        if (statement.place && endOf(statement.span) <= position)
            place = statement.place;
    }
    return place;
}

} // namespace

std::vector<Highlight> highlightScript(const QString& text) {
    std::vector<Highlight> highlights;
    script::scanTokens(text, 0, [&](const Token& token, int depth) {
        if (const std::optional<Highlight::Kind> kind = highlightOf(text, token, depth > 0))
            highlights.push_back({token.span, *kind});
        return true;
    });
    return highlights;
}

Expected expectedAt(const QString& text, qsizetype position) {
    position = std::clamp<qsizetype>(position, 0, text.size());
    const Token begun = tokenBefore(text, position).value_or(Token{.span = {position, 0}});
    const bool isEnclosed = begun.isQuoted() || begun.kind == Token::Kind::Connection;
    Expected expected{.replaced = begun.span};
    if (isEnclosed)
        expected.replaced = {begun.span.start + 1, begun.span.length - 1};
    if (begun.kind == Token::Kind::Comment || begun.kind == Token::Kind::Number)
        return {.replaced = {position, 0}};

    const QString before = text.left(begun.span.start);
    script::Compiler compiler(before, {});
    compiler.compile();
    const script::Sought& sought = compiler.soughtAtEnd();
    for (const QString& name : sought.hint.names)
        expected.words << (isEnclosed           ? name
                           : sought.connections ? script::bracketed(name)
                                                : script::quotedInList(name));
    if (!isEnclosed) {
        expected.words << sought.words << sought.keywords;
        expected.words.removeIf([](const QString& word) { return word.size() == 1; }); // symbols
    }
    expected.words.removeDuplicates();
    expected.connections = sought.connections;
    expected.connection = sought.hint.tablesOf;
    expected.tables = !expected.connection.isEmpty();
    if (sought.hint.columns)
        expected.columns = placeBefore(text, begun.span.start);
    return expected;
}

} // namespace penstock
