#include "engine/connectors/kafka/settings.h"

#include "engine/connectors/network.h"
#include "engine/connectors/queue/link/tls.h"
#include "engine/core/duration.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace penstock::kafka {

const queue::UrlForm& urlForm() {
    // The last four are how Kafka names its listeners.
    static const queue::UrlForm form{.schemes = {{"kafka", 9092},
                                                 {"kafkas", 9093, true},
                                                 {"ssl", 9093, true},
                                                 {"sasl_ssl", 9093, true},
                                                 {"plaintext", 9092},
                                                 {"sasl_plaintext", 9092}},
                                     .example = "kafka://one.example.com:9092,two.example.com:9092",
                                     .hasManyHosts = true};
    return form;
}

queue::Address addressOf(const Settings& settings) {
    queue::Address address = queue::addressOf(urlForm(), settings);
    const QString tls = settings["tls"];
    if (tls == "off" && address.isTls)
        throw Error(ErrorKind::Invalid, penstock::Text::tr("The URL asks for TLS, but \"tls\" is off."));
    const bool staysHere = std::ranges::all_of(address.hosts, isThisMachine, &queue::Address::Host::name);
    if (tls == "verify" ||
        (tls != "off" && address.scheme == "kafka" && (!staysHere || queue::namesTlsFiles(settings))))
        address.isTls = true;
    queue::validateTls(settings, address, penstock::Text::tr("Set \"tls\" to verify."));

    const QString sasl = settings["sasl"];
    const bool signsIn =
        !address.user.isEmpty() || address.scheme.startsWith("sasl") || (!sasl.isEmpty() && sasl != "plain");
    if (signsIn && address.password.isEmpty())
        throw Error(ErrorKind::Invalid,
                    penstock::Text::tr("Signing in with SASL needs a user and a password."),
                    penstock::Text::tr(
                        "Set \"user\" and \"password\". For OAuth they are the client's id and secret."));
    const QUrl tokens(settings["token_url"]);
    if (sasl == "oauth" && tokens.scheme() != "https" &&
        (tokens.scheme() != "http" || !isThisMachine(tokens.host())))
        throw Error(ErrorKind::Invalid,
                    penstock::Text::tr("OAuth needs a \"token_url\" that starts with https://."));
    sessionTimeout(settings);
    return address;
}

Settings propertiesOf(const Settings& settings, const queue::Address& address) {
    const bool signsIn = !address.user.isEmpty();
    Settings properties{
        {"bootstrap.servers", address.place()},
        {"security.protocol", QString(signsIn ? "sasl_" : "") + (address.isTls ? "ssl" : "plaintext")},
        {"client.id", "penstock"},
        {"allow.auto.create.topics", "false"},
        {"enable.metrics.push", "false"},
        {"socket.keepalive.enable", "true"},
        {"socket.connection.setup.timeout.ms", QString::number(connectSeconds * 1000)},
        {"reconnect.backoff.max.ms", "1000"}};
    if (address.isTls) {
        const queue::TlsFiles files(settings);
        properties["ssl.ca.location"] = files.authorities;
        if (!files.certificate.isEmpty())
            properties.insert({{"ssl.certificate.location", files.certificate},
                               {"ssl.key.location", files.key},
                               {"ssl.key.password", files.passphrase}});
    }
    if (settings["sasl"] == "oauth") {
        properties.insert({{"sasl.mechanism", "OAUTHBEARER"},
                           {"sasl.oauthbearer.method", "oidc"},
                           {"sasl.oauthbearer.client.id", address.user},
                           {"sasl.oauthbearer.client.secret", address.password},
                           {"sasl.oauthbearer.token.endpoint.url", settings["token_url"]},
                           {"sasl.oauthbearer.scope", settings["scope"]},
                           {"https.ca.location", systemCertificates()}});
    } else if (signsIn) {
        properties.insert(
            {{"sasl.mechanism", settings["sasl"].isEmpty() ? "PLAIN" : settings["sasl"].toUpper()},
             {"sasl.username", address.user},
             {"sasl.password", address.password}});
    }
    return properties;
}

std::chrono::milliseconds sessionTimeout(const Settings& settings) {
    using namespace std::chrono_literals;
    constexpr auto usualLeast = 6s; // brokers allow no less, unless they are told to
    const QString text = settings["session_timeout"].trimmed();
    const std::optional<std::chrono::seconds> timeout = text.isEmpty() ? usualLeast : parseDuration(text);
    if (!timeout || *timeout < 1s || *timeout > 45s)
        throw Error(ErrorKind::Invalid,
                    penstock::Text::tr("\"session_timeout\" is a length of time from 1s to 45s."));
    return *timeout;
}

void requireTopicName(const std::string& name, ErrorKind kind) {
    static const QRegularExpression form(R"(\A(?!\.\.?\z)[A-Za-z0-9._-]{1,249}\z)");
    const QString text = QString::fromStdString(name);
    if (!text.contains(form))
        throw Error(kind, Text::tr("\"%1\" cannot be the name of a Kafka topic.").arg(text),
                    Text::tr("It has up to 249 letters, digits, dots, dashes and underscores."));
}

std::string topicOf(const Settings& object) {
    std::string topic = object["topic"].toStdString();
    requireTopicName(topic, ErrorKind::Invalid);
    return topic;
}

Settings readingProperties() {
    return {{"enable.auto.commit", "false"},
            {"enable.auto.offset.store", "false"},
            {"auto.offset.reset", "error"},
            {"isolation.level", "read_committed"},
            {"enable.partition.eof", "true"},
            {"fetch.wait.max.ms", "100"}, // other requests to a broker wait behind a fetch
            {"fetch.queue.backoff.ms", "10"},
            {"fetch.max.bytes", "16777216"},
            {"queued.max.messages.kbytes", "32768"}};
}

} // namespace penstock::kafka
