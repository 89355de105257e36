#pragma once

#include "engine/script/script.h"

#include <functional>

namespace penstock::script {

struct Token {
    enum class Kind {
        End,
        Word,
        Number, ///< also 15m and 2024-01-31
        String, ///< in single quotes, so it may be a list of names
        Exact,  ///< in double quotes, or E'…' with escapes
        Variable,
        Connection,
        Symbol,
        Comment,
    };

    Kind kind = Kind::End;
    TextSpan span;
    bool isClosed = true;

    bool isQuoted() const { return kind == Kind::String || kind == Kind::Exact; }
};

inline qsizetype endOf(TextSpan span) {
    return span.start + span.length;
}

inline TextSpan between(TextSpan first, TextSpan last) {
    return {first.start, endOf(last) - first.start};
}

/// The first token at or after `position`. In embedded SQL, quotes follow SQL's rules and there are no
/// connections.
Token tokenAt(const QString& text, qsizetype position, bool inSql = false);

/// Passes each token from `position` on, with the number of brackets around it, for as long as `take` returns
/// true. The text need not be a valid script.
void scanTokens(const QString& text, qsizetype position,
                const std::function<bool(const Token&, int depth)>& take);

QStringView textOf(const QString& text, TextSpan span);
/// What a closed token stands for, without its quotes or brackets.
QString valueOf(const QString& text, const Token& token);
/// Whether it is that keyword, in any letter case, or that symbol.
bool says(const QString& text, const Token& token, QStringView word);

bool isKeyword(QStringView word);
bool isCurlyQuote(QChar letter);

/// These write what valueOf() reads.
QString quoted(const QString& value);
/// For a place where `separator` would split it, as in 'a, b'.
QString quotedInList(const QString& name, QChar separator = ',');
QString bracketed(const QString& connection);

} // namespace penstock::script
