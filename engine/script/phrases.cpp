#include "engine/script/phrases.h"

#include "engine/core/spelling.h"

namespace penstock::script {
namespace {

using Kind = Token::Kind;

ScriptMistake neverClosed(const Token& token) {
    if (token.kind == Kind::Comment)
        return {
            {token.span.start, 2}, Text::tr("This comment is never closed."), Text::tr("End it with */.")};
    if (token.kind == Kind::Connection)
        return {{token.span.start, 1}, Text::tr("This bracket is never closed."), Text::tr("Add the ].")};
    return {{token.span.start, 1},
            Text::tr("This quote is never closed."),
            Text::tr("Close it. A quote inside a text is written twice, as in 'it''s'.")};
}

} // namespace

Phrases::Phrases(const QString& text) : m_text(text) {
    moveTo(0);
}

void Phrases::moveTo(qsizetype position) {
    m_sought = {};
    m_next = tokenAt(m_text, position);
    while (m_next.kind == Kind::Comment && m_next.isClosed)
        m_next = tokenAt(m_text, endOf(m_next.span));
}

bool Phrases::startsLine() const {
    return QStringView(m_text).first(m_next.span.start).mid(endOf(m_last)).contains('\n');
}

Named Phrases::take() {
    if (!m_next.isClosed)
        throw neverClosed(m_next);
    Named taken{valueOf(m_text, m_next), m_next.span};
    m_last = m_next.span;
    moveTo(endOf(m_last));
    return taken;
}

bool Phrases::accept(const QString& phrase) {
    const qsizetype space = phrase.indexOf(' ');
    if (!sees(QStringView(phrase).left(space))) {
        m_sought.keywords << phrase;
        return false;
    }
    const TextSpan first = take().span;
    if (space > 0)
        expect(phrase.mid(space + 1));
    m_last = between(first, m_last);
    return true;
}

void Phrases::expect(const QString& phrase) {
    if (!accept(phrase))
        fail();
}

bool Phrases::acceptOnce(const QString& phrase, QStringList& seen) {
    if (!seen.contains(phrase)) {
        if (!accept(phrase))
            return false;
        seen << phrase;
        return true;
    }
    if (sees(phrase.section(' ', 0, 0)))
        throw ScriptMistake{m_next.span, Text::tr("%1 comes twice.").arg(phrase),
                            Text::tr("Remove one of them.")};
    return false;
}

qsizetype Phrases::choice(const QStringList& phrases) {
    for (qsizetype i = 0; i < phrases.size(); ++i) {
        if (accept(phrases[i]))
            return i;
    }
    fail();
}

Named Phrases::name(const Hint& hint) {
    if (m_next.kind == Kind::Word && isKeyword(textOf(m_text, m_next.span))) {
        throw ScriptMistake{m_next.span, Text::tr("A name is expected here, and this is a keyword."),
                            Text::tr("Add the name. If this is the name, put it in single quotes.")};
    }
    if (m_next.kind != Kind::Word && !m_next.isQuoted()) {
        m_sought.others << Text::tr("a name in single quotes");
        m_sought.hint = hint;
        fail();
    }
    Named taken = take();
    if (taken.text.isEmpty())
        throw ScriptMistake{taken.span, Text::tr("This name is empty."),
                            Text::tr("Write it between the quotes.")};
    return taken;
}

std::vector<Named> Phrases::names(const Hint& hint) {
    std::vector<Named> all;
    const bool inBrackets = sees(u"(") && accept("(");
    do {
        const bool isList = m_next.kind == Kind::String;
        const Named taken = name(hint);
        for (const QString& part : isList ? taken.text.split(',') : QStringList(taken.text)) {
            all.push_back({isList ? part.trimmed() : part, taken.span});
            if (all.back().text.isEmpty()) {
                throw ScriptMistake{
                    taken.span, Text::tr("A name in this list is empty."),
                    Text::tr("Remove the comma, or put a name that has one in double quotes.")};
            }
        }
    } while (accept(","));
    if (inBrackets)
        expect(")");
    return all;
}

Named Phrases::value(const Hint& hint) {
    if (m_next.kind == Kind::Variable) {
        throw ScriptMistake{m_next.span, Text::tr("A variable with @ works only inside SQL."),
                            Text::tr("Write the value itself, or in a connection's settings '${NAME}'.")};
    }
    if (m_next.kind != Kind::Word && m_next.kind != Kind::Number && !m_next.isQuoted()) {
        m_sought.others << Text::tr("a value in single quotes");
        m_sought.hint = hint;
        fail();
    }
    return take();
}

int Phrases::number(int lowest, int highest) {
    bool isNumber = false;
    const int result = textOf(m_text, m_next.span).toInt(&isNumber);
    if (!isNumber || result < lowest || result > highest) {
        m_sought.others << Text::tr("a whole number from %1 to %2").arg(lowest).arg(highest);
        fail();
    }
    take();
    return result;
}

Named Phrases::variable() {
    if (m_next.kind != Kind::Variable) {
        m_sought.others << Text::tr("a variable such as @since");
        fail();
    }
    return take();
}

Named Phrases::connection(const QStringList& declared) {
    if (m_next.kind != Kind::Connection) {
        m_sought.others << Text::tr("a connection such as [shop]");
        m_sought.connections = true;
        m_sought.hint.names = declared;
        fail();
    }
    Named taken = take();
    taken.text = taken.text.trimmed();
    return taken;
}

Named Phrases::sql(const Hint& hint, const QStringList& variables) {
    if (!sees(u"(")) {
        m_sought.others << Text::tr("SQL in round brackets");
        fail();
    }
    const TextSpan opening = m_next.span;
    std::optional<TextSpan> closing;
    std::optional<Token> suspect; // a quote that is left open takes in the lines up to the next one
    bool isEmpty = true;
    scanTokens(m_text, opening.start, [&](const Token& token, int depth) {
        if (!suspect && token.isQuoted() && textOf(m_text, token.span).contains('\n'))
            suspect = token;
        if (depth == 0 && token.span.start > opening.start)
            closing = token.span;
        else if (!token.isClosed)
            throw neverClosed(suspect.value_or(token));
        else if (depth > maxSqlDepth)
            throw ScriptMistake{token.span,
                                Text::tr("SQL has at most %1 brackets inside each other.").arg(maxSqlDepth),
                                Text::tr("Split it into several steps.")};
        else if (isCurlyQuote(m_text[token.span.start]))
            throw ScriptMistake{token.span, Text::tr("SQL does not take this curly quote for a quote."),
                                Text::tr("Write a straight one: ' for a text, \" for a name.")};
        else if (depth > 0 && token.kind != Kind::Comment)
            isEmpty = false;
        return !closing;
    });
    if (!closing) {
        moveTo(m_text.size());
        m_sought.hint = hint;
        for (const QString& variable : variables)
            m_sought.words << '@' + variable;
        throw ScriptMistake{opening, Text::tr("This bracket is never closed."), Text::tr("Add the ).")};
    }
    m_last = between(opening, *closing);
    if (isEmpty)
        throw ScriptMistake{m_last, Text::tr("These brackets are empty."),
                            Text::tr("Write the SQL between them.")};
    moveTo(endOf(m_last));
    const QStringView body = textOf(m_text, {opening.start + 1, m_last.length - 2}).trimmed();
    return {body.toString().replace("\r\n", "\n"), {body.data() - m_text.constData(), body.size()}};
}

Named Phrases::type() {
    if (m_next.isQuoted())
        return take();
    if (m_next.kind != Kind::Word) {
        m_sought.others << Text::tr("a type");
        m_sought.words = {"BIGINT", "BOOLEAN", "DATE",      "DECIMAL",     "DOUBLE", "INTEGER",
                          "TEXT",   "TIME",    "TIMESTAMP", "TIMESTAMPTZ", "UUID"};
        fail();
    }
    const TextSpan first = take().span;
    while (!startsLine() && (sees(u"(") || m_next.kind == Kind::Word || m_next.kind == Kind::Connection)) {
        if (sees(u"("))
            sql({}, {});
        else
            take();
    }
    return {textOf(m_text, between(first, m_last)).toString(), between(first, m_last)};
}

Given Phrases::setting(int depth) {
    const TextSpan first = m_next.span;
    if (!accept("(")) {
        m_sought.keywords.clear();
        const Named taken = value();
        return Given::ofText({}, taken.text, taken.span);
    }
    if (depth >= maxSettingDepth) {
        throw ScriptMistake{
            first, Text::tr("Settings have at most %1 brackets inside each other.").arg(maxSettingDepth),
            Text::tr("Remove some.")};
    }
    Given given{.shape = Given::Shape::List};
    Phrases ahead = *this;
    ahead.moveTo(endOf(m_next.span));
    if (ahead.sees(u"=")) {
        given = settings({}, depth + 1);
    } else if (!sees(u")")) {
        do
            given.parts.push_back(setting(depth + 1));
        while (accept(","));
    }
    expect(")");
    given.span = between(first, m_last);
    return given;
}

Given Phrases::settings(const QStringList& keys, int depth) {
    Given map{.key = "WITH", .span = m_next.span};
    do {
        if (!map.parts.empty() && sees(u")"))
            break;
        if (m_next.kind != Kind::Word && !m_next.isQuoted()) {
            m_sought.others << Text::tr("a setting, written key = value");
            m_sought.words = keys;
            fail();
        }
        const Named key = take();
        expect("=");
        Given given = setting(depth);
        given.key = depth == 0 ? key.text.toLower() : key.text; // further in, keys may be columns
        given.span = between(key.span, m_last);
        map.parts.push_back(std::move(given));
    } while (accept(","));
    map.span = between(map.span, m_last);
    return map;
}

Given Phrases::settingsInBrackets(const QStringList& keys) {
    expect("(");
    Given map = sees(u")") ? Given{.span = m_last} : settings(keys);
    expect(")");
    return map;
}

void Phrases::fail() const {
    if (!m_next.isClosed)
        throw neverClosed(m_next);
    const QString word = m_next.kind == Kind::Word ? valueOf(m_text, m_next).toUpper() : QString();
    QStringList all = m_sought.others;
    QStringList firstWords;
    QString near;
    for (const QString& keyword : m_sought.keywords) {
        const bool isWord = keyword.front().isLetter();
        all << (isWord ? keyword : '"' + keyword + '"');
        if (isWord)
            firstWords << keyword.section(' ', 0, 0);
        if (keyword.startsWith(word + '_'))
            near = keyword;
    }
    all.removeDuplicates();
    if (near.isEmpty() && !word.isEmpty() && word.size() <= 40)
        near = nearest(word, firstWords);
    const QString advice = sees(u"#") || sees(u"/")
                               ? Text::tr("A comment starts with --, or is between /* and */.")
                           : !near.isEmpty() ? suggestion(near, {near}, {})
                           : all.size() > 1  ? Text::tr("Write one of: %1.").arg(all.join(", "))
                                             : Text::tr("Write %1.").arg(all.value(0));
    if (atEnd() || sees(u";"))
        throw ScriptMistake{atEnd() ? TextSpan{endOf(m_last), 0} : m_next.span,
                            Text::tr("The statement ends too early."), advice};
    throw ScriptMistake{m_next.span,
                        near.isEmpty() || isKeyword(word) ? Text::tr("This does not belong here.")
                                                          : Text::tr("This word is unknown here."),
                        advice};
}

QStringList textsOf(const std::vector<Named>& names) {
    QStringList texts;
    for (const Named& name : names)
        texts << name.text;
    return texts;
}

} // namespace penstock::script
