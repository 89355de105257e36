#pragma once

#include "engine/connectors/connector.h"

/// What the brokers' clients share.
namespace penstock::queue {

/// The URLs of one platform.
struct UrlForm {
    struct Scheme {
        QString name;
        int port = 0;
        bool isTls = false;
    };

    std::vector<Scheme> schemes; ///< the first names its locations
    QString example;
    bool hasManyHosts = false;
    bool hasPath = false;
};

struct Address {
    struct Host {
        QString name;
        int port = 0;

        QString text() const;
    };

    QString scheme;
    bool isTls = false;
    std::vector<Host> hosts; ///< at least one
    QString path;            ///< without its first slash
    QString user;
    QString password;

    /// "host:port,host:port"
    QString place() const;
};

/// From "url", "user" and "password". Throws Error (Invalid).
Address addressOf(const UrlForm& form, const Settings& settings);
QString locationOf(const UrlForm& form, const Settings& settings);
Settings recognise(const UrlForm& form, const QString& pasted);

/// "url", "user" and "password", then `own`, then those of TLS.
std::vector<Setting> brokerSettings(const UrlForm& form, const QString& urlHelp,
                                    const std::vector<Setting>& own);
Setting topicSetting(const QString& label, const QString& help, const QString& example);

Error signInRefused(const QString& reason, const Address& address);
Error connectionLost(const QString& reason, const Address& address);
Error noAnswer(const Address& address);

} // namespace penstock::queue
