#pragma once

#include "engine/script/given.h"
#include "engine/script/tokens.h"

namespace penstock::script {

struct Named {
    QString text;
    TextSpan span;
};

/// What a name may be, for completion.
struct Hint {
    QStringList names; ///< those that the script gives
    bool columns = false;
    QString tablesOf;
};

/// What has been looked for in vain at one token.
struct Sought {
    QStringList keywords;
    QStringList others; ///< descriptions, such as "a name"
    Hint hint;
    bool connections = false;
    QStringList words; ///< offered as they are, but not named in a mistake
};

/// Reads the parts that statements are made of. What does not fit throws a ScriptMistake, which never quotes
/// the text, as that may be a password.
class Phrases {
public:
    explicit Phrases(const QString& text);

    const Token& next() const { return m_next; }
    TextSpan last() const { return m_last; }
    bool atEnd() const { return m_next.kind == Token::Kind::End; }
    bool sees(QStringView word) const { return says(m_text, m_next, word); }
    bool startsLine() const;
    const Sought& sought() const { return m_sought; }
    void moveTo(qsizetype position);

    /// Keywords or a symbol. Once the first word is there, the others must follow.
    bool accept(const QString& phrase);
    void expect(const QString& phrase);
    /// Like accept(), for a clause that a statement has at most once.
    bool acceptOnce(const QString& phrase, QStringList& seen);
    qsizetype choice(const QStringList& phrases);

    Named name(const Hint& hint = {});
    /// 'a', 'b' or 'a, b'.
    std::vector<Named> names(const Hint& hint = {});
    /// Anything in quotes, a number or a word.
    Named value(const Hint& hint = {});
    int number(int lowest, int highest);
    Named variable();
    Named connection(const QStringList& declared);
    /// What is between the brackets that come next, without the space around it.
    Named sql(const Hint& hint, const QStringList& variables);
    Named type();
    /// `key = value, …`. The keys are for completion only.
    Given settings(const QStringList& keys, int depth = 0);
    Given settingsInBrackets(const QStringList& keys);

    /// Names all that was looked for here.
    [[noreturn]] void fail() const;

private:
    Named take();
    Given setting(int depth);

    const QString& m_text;
    Token m_next;
    TextSpan m_last;
    Sought m_sought;
};

QStringList textsOf(const std::vector<Named>& names);

} // namespace penstock::script
