#pragma once

#include "engine/connectors/connector.h"

namespace penstock::webhook {

/// A webhook's settings, checked and with their defaults.
struct Options {
    Options() = default;
    /// Takes resolved settings. Throws Error (Invalid).
    explicit Options(const Settings& settings);

    /// "http://127.0.0.1:8080"
    QString address(int boundPort) const;

    QString host;
    int port = 0; ///< 0: any that is free
    QByteArray token;
    QByteArray hmacSecret;
    QByteArray signatureHeader;
    QByteArray idempotencyHeader;
    QString certificate; ///< with `key`, paths of PEM files; both empty without TLS
    QString key;
    qint64 maxBody = 0;
    int requests = 0; ///< the most in each period
    std::chrono::seconds period{1};
};

std::vector<Setting> settings();

} // namespace penstock::webhook
