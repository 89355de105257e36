#include "engine/connectors/connector.h"

#include <QRegularExpression>

#include <algorithm>

namespace penstock {

bool isRelevant(const Connector& connector, const QString& key, const Settings& values) {
    return !values[key].isEmpty() ||
           std::ranges::all_of(connector.conditions, [&](const Condition& condition) {
               const QString other = values[condition.other];
               return !condition.keys.contains(key) || other.startsWith("${") ||
                      other.contains(QRegularExpression("^(" + condition.pattern + ')',
                                                        QRegularExpression::CaseInsensitiveOption));
           });
}

} // namespace penstock
