#pragma once

#include "engine/connectors/queue/platform.h"

#include <map>

namespace penstock::queue {

/// UTF-8 without control characters or non-characters, which every platform takes anywhere.
bool isPlainText(std::string_view bytes);

/// Finds what a platform cannot carry of the messages that are passed on to it.
class Carriage {
public:
    Carriage(const Connector& target, const Settings& settings);

    /// Throws Error (Refused) if some of the message's bytes would have to change.
    void fit(Message& message);
    /// What the messages so far have lost.
    QStringList notes() const;

private:
    enum class Loss {
        Key,
        Headers,
        Id,
        ContentType,
        CorrelationId,
        Time,
        ExactTime,
        Tombstone,
        Routing,
        Unfit
    };

    /// Whether it must be left out.
    bool isUnfit(std::string_view bytes, const std::function<QString()>& what) const;
    QString noteOn(Loss loss) const;

    QString m_label;
    Platform::Parts m_parts;
    bool m_leavesOut;
    bool m_routesByHeaders;
    std::map<Loss, qint64> m_losses;
};

} // namespace penstock::queue
