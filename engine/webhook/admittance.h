#pragma once

#include "engine/connectors/webhook/settings.h"
#include "engine/webhook/messages.h"

#include <QElapsedTimer>

namespace penstock::webhook {

/// Decides whether a request is looked at: by who sent it, and by how many came before.
class Admittance {
public:
    explicit Admittance(Options options);

    /// The answer to one that is not.
    std::optional<Answer> refuse(const Request& request);

private:
    bool hasToken(const Request& request) const;
    bool isSigned(const Request& request) const;

    const Options m_options;
    double m_allowance; ///< the requests that may come at once
    QElapsedTimer m_sinceLast;
};

} // namespace penstock::webhook
