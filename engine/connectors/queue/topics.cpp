#include "engine/connectors/queue/topics.h"

#include "engine/connectors/queue/platform.h"
#include "engine/connectors/queue/read/envelope.h"
#include "engine/connectors/queue/write/carriage.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace penstock::queue {

namespace {

const QRegularExpression& placeholder() {
    static const QRegularExpression pattern(R"(\{(object|topic)\})");
    return pattern;
}

/// Keeps apart the names that have lost characters.
QByteArray tagOf(QByteArrayView name) {
    return '-' + QCryptographicHash::hash(name, QCryptographicHash::Sha256).toHex().left(8);
}

QString legalName(const TopicRules& rules, std::string_view bytes, bool keepsLevels) {
    QString name = QString::fromUtf8(bytes.data(), qsizetype(bytes.size()));
    if (QString("/").contains(rules.illegal) || (!keepsLevels && rules.separator == '/'))
        name.replace('/', '.');
    if (QString(" ").contains(rules.illegal))
        name.replace(' ', '_');
    if (isText(bytes) && !name.contains(rules.illegal))
        return name;
    return name.replace(rules.illegal, "_") + tagOf(bytes);
}

/// MQTT's filters and a topic exchange's patterns, as a regular expression.
bool matches(const QString& filter, const QString& topic, QChar separator, QChar one) {
    const QString between = QRegularExpression::escape(QString(separator));
    QString pattern;
    for (const QString& level : filter.split(separator)) {
        pattern += level == "#"   ? "(?:" + between + ".*)?"
                   : level == one ? between + "[^" + between + "]*"
                                  : between + QRegularExpression::escape(level);
    }
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern))
        .match(separator + topic)
        .hasMatch();
}

QString withoutGroup(QString filter) {
    static const QRegularExpression group(R"(^\$share/[^/]*/)");
    return filter.remove(group);
}

} // namespace

TopicPattern::TopicPattern(const Connector& target, const QString& text, bool passesOn)
    : m_rules(target.queue->topicRules), m_text(!text.isEmpty() ? text
                                                : passesOn      ? "{topic}"
                                                                : "{object}") {
    const auto refuse = [](const QString& message, const QString& remedy) {
        throw Error(ErrorKind::Invalid, message, remedy, "topic");
    };
    const QString literal = QString(m_text).replace(placeholder(), "x");
    static const QRegularExpression braces(R"(\{+\s*\$?([^{}]*?)\s*\}+|[{}])");
    if (const QRegularExpressionMatch other = braces.match(m_text.count("{{") > 0 ? m_text : literal);
        other.hasMatch()) {
        refuse(Text::tr("A topic cannot have %1 filled in.").arg(other.captured()),
               Text::tr("Write {object} for the object's name, or in a passthrough job {topic}."));
    }
    if (!passesOn && m_text.contains("{topic}")) {
        refuse(Text::tr("Only the messages of a passthrough job have a {topic}."),
               Text::tr("Write {object} for the object's name."));
    }
    if (const QRegularExpressionMatch odd = m_rules.illegal.match(literal); odd.hasMatch()) {
        const QString shown = isPlainText(odd.captured().toStdString()) ? '"' + odd.captured() + '"'
                                                                        : Text::tr("control characters");
        refuse(Text::tr("%1 cannot send to a topic with %2.").arg(target.label, shown),
               Text::tr("Name one topic, such as shop.{object}."));
    }
    if (literal.contains(m_rules.reserved))
        refuse(Text::tr("%1 keeps such topics for itself.").arg(target.label), Text::tr("Name another."));
    if (literal.toUtf8().size() > m_rules.mostBytes) {
        refuse(Text::tr("A topic of %1 has at most %2 bytes.")
                   .arg(target.label, QString::number(m_rules.mostBytes)),
               Text::tr("Name another."));
    }
}

std::string TopicPattern::fill(const QString& object, std::string_view topic) const {
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder().globalMatch(m_text)) {
        filled += m_text.mid(done, match.capturedStart() - done);
        filled += match.captured(1) == "topic" && !topic.empty()
                      ? legalName(m_rules, topic, true)
                      : legalName(m_rules, object.toStdString(), false);
        done = match.capturedEnd();
    }
    filled += m_text.mid(done);
    QByteArray bytes = (filled.contains(m_rules.reserved) ? '_' + filled : filled).toUtf8();
    if (bytes.size() > m_rules.mostBytes) {
        const QByteArray tag = tagOf(bytes);
        bytes.truncate(m_rules.mostBytes - tag.size());
        while (!bytes.isValidUtf8())
            bytes.chop(1);
        bytes += tag;
    }
    return bytes.toStdString();
}

bool receives(const Connector& source, const Settings& object, const Settings& destination,
              const QString& topic) {
    const QString own = object["topic"].trimmed();
    if (const QChar separator = source.queue->topicRules.separator; !separator.isNull())
        return matches(withoutGroup(own), topic, separator, '+');
    const QString exchange = object["exchange"];
    if (exchange != destination["exchange"])
        return false;
    return exchange.isEmpty() ? own == topic : exchange == "amq.fanout" || matches(own, topic, '.', '*');
}

QString sampleTopic(const Connector& source, const Settings& object) {
    static const QRegularExpression wildcard("[+*#]");
    const QString own = withoutGroup(object["topic"].trimmed());
    const bool hasWildcards = !source.queue->topicRules.separator.isNull() || !object["exchange"].isEmpty();
    return hasWildcards ? QString(own).replace(wildcard, "x") : own;
}

} // namespace penstock::queue
