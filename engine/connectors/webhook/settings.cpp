#include "engine/connectors/webhook/settings.h"

#include "engine/core/byte_size.h"

#include <QHostAddress>
#include <QRegularExpression>

namespace penstock::webhook {
namespace {

constexpr auto usualHost = "127.0.0.1";
constexpr auto usualSignatureHeader = "X-Hub-Signature-256";
constexpr auto usualIdempotencyHeader = "Idempotency-Key";
constexpr auto usualMaxBody = "10 MB";
constexpr auto usualRate = "100/s";
constexpr qint64 smallestMaxBody = 1000;
constexpr qint64 largestMaxBody = 100'000'000;

[[noreturn]] void refuse(const QString& message, const QString& remedy = {}) {
    throw Error(ErrorKind::Invalid, message, remedy);
}

QString valueOf(const Settings& settings, const QString& key, const QString& otherwise = {}) {
    const QString value = settings[key].trimmed();
    return value.isEmpty() ? otherwise : value;
}

QByteArray headerOf(const Settings& settings, const QString& key, const QString& otherwise) {
    static const QRegularExpression name(R"(\A[A-Za-z0-9_-]+\z)");
    const QString header = valueOf(settings, key, otherwise);
    if (!name.match(header).hasMatch())
        refuse(Text::tr("\"%1\" must be the name of a header, such as %2.").arg(key, otherwise));
    return header.toLatin1();
}

} // namespace

Options::Options(const Settings& settings)
    : host(valueOf(settings, "host", usualHost)), token(valueOf(settings, "token").toUtf8()),
      hmacSecret(settings["hmac_secret"].toUtf8()),
      signatureHeader(headerOf(settings, "signature_header", usualSignatureHeader)),
      idempotencyHeader(headerOf(settings, "idempotency_header", usualIdempotencyHeader)),
      certificate(settings["certificate"]), key(settings["key"]),
      maxBody(parseSize(valueOf(settings, "max_body", usualMaxBody)).value_or(0)) {
    bool isNumber = false;
    port = settings["port"].toUShort(&isNumber);
    if (!isNumber)
        refuse(Text::tr("\"port\" must be a whole number from 0 to 65535."));
    if (host.compare("localhost", Qt::CaseInsensitive) == 0)
        host = usualHost;
    const QHostAddress address(host);
    if (address.isNull())
        refuse(Text::tr(
            "\"host\" must be an IP address of this machine, such as 127.0.0.1, or 0.0.0.0 for all of them."));
    if (token.isEmpty() && hmacSecret.isEmpty())
        refuse(Text::tr(
            "A webhook needs a \"token\" or an \"hmac_secret\", so that not just anyone can post to it."));
    if (certificate.isEmpty() != key.isEmpty())
        refuse(Text::tr("TLS needs both a \"certificate\" and its \"key\"."));
    if (certificate.isEmpty() && !address.isLoopback()) {
        refuse(
            Text::tr("A webhook that other machines can reach needs TLS."),
            Text::tr(
                "Give it a \"certificate\" and a \"key\", or keep it on 127.0.0.1 behind a proxy that has them."));
    }
    if (maxBody < smallestMaxBody || maxBody > largestMaxBody)
        refuse(Text::tr("\"max_body\" must be a size from 1 kB to 100 MB."));

    static const QRegularExpression form(
        R"(\A([1-9]\d{0,6})(?: ?(?:/|per) ?(s|sec|second|m|min|minute|h|hour))?\z)");
    const QRegularExpressionMatch rate =
        form.match(valueOf(settings, "rate", usualRate).simplified().toLower());
    if (!rate.hasMatch())
        refuse(Text::tr(
            "\"rate\" must be a number of requests per second, minute or hour, such as 100/s or 600/m."));
    requests = rate.captured(1).toInt();
    if (rate.captured(2).startsWith('m'))
        period = std::chrono::minutes(1);
    else if (rate.captured(2).startsWith('h'))
        period = std::chrono::hours(1);
}

QString Options::address(int boundPort) const {
    return QString("%1://%2:%3")
        .arg(certificate.isEmpty() ? "http" : "https", host.contains(':') ? '[' + host + ']' : host,
             QString::number(boundPort));
}

std::vector<Setting> settings() {
    const QString pemFiles = Text::tr("PEM files (*.pem *.crt *.key);;All files (*)");
    const auto advanced = [](const char* key, const QString& label, const QString& help,
                             const char* example) {
        return Setting{.key = key, .label = label, .help = help, .example = example, .advanced = true};
    };
    return {{.key = "port", .label = Text::tr("Port"), .required = true, .example = "8080"},
            {.key = "token",
             .label = Text::tr("Token"),
             .input = Setting::Input::Secret,
             .help = Text::tr("Senders give it as \"Authorization: Bearer\".")},
            {.key = "hmac_secret",
             .label = Text::tr("Signing secret"),
             .input = Setting::Input::Secret,
             .help = Text::tr("In place of a token: senders sign each body with HMAC-SHA256.")},
            advanced("host", Text::tr("Address"),
                     Text::tr("The IP address to listen on. Any but loopback needs TLS."), usualHost),
            {.key = "certificate",
             .label = Text::tr("TLS certificate"),
             .input = Setting::Input::File,
             .help = Text::tr("With any intermediate certificates after it."),
             .fileFilter = pemFiles,
             .advanced = true},
            {.key = "key",
             .label = Text::tr("TLS key"),
             .input = Setting::Input::File,
             .help = Text::tr("The certificate's private key, without a passphrase."),
             .fileFilter = pemFiles,
             .advanced = true},
            advanced("signature_header", Text::tr("Signature header"),
                     Text::tr("The header that has the HMAC."), usualSignatureHeader),
            advanced("idempotency_header", Text::tr("Idempotency header"),
                     Text::tr("The header by which a repeated request is known."), usualIdempotencyHeader),
            advanced("max_body", Text::tr("Largest body"), Text::tr("From 1 kB to 100 MB."), usualMaxBody),
            advanced("rate", Text::tr("Rate limit"), Text::tr("Requests per second, minute or hour."),
                     usualRate)};
}

} // namespace penstock::webhook
