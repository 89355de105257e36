#pragma once

#include "engine/connectors/connector.h"

#include <string>

namespace penstock::queue {

struct TopicRules;

/// What {object} stands for: the name that the object's table would have in a database.
inline QString objectName(const QString& schema, const QString& table) {
    return schema.isEmpty() ? table : schema + '.' + table;
}

/// A destination's setting "topic", such as "shop.{object}".
class TopicPattern {
public:
    /// An empty `text` is "{topic}" where messages are passed on, and otherwise "{object}".
    /// Throws Error (Invalid).
    TopicPattern(const Connector& target, const QString& text, bool passesOn);

    const QString& text() const { return m_text; }
    /// Whatever the names hold, this is one legal topic. `topic` is the message's own.
    std::string fill(const QString& object, std::string_view topic = {}) const;

private:
    const TopicRules& m_rules;
    QString m_text;
};

/// Whether an object of that source gets what a destination on the same broker sends to `topic`.
bool receives(const Connector& source, const Settings& object, const Settings& destination,
              const QString& topic);
/// A topic that such an object's messages may have.
QString sampleTopic(const Connector& source, const Settings& object);

} // namespace penstock::queue
