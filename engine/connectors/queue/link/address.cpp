#include "engine/connectors/queue/link/address.h"

#include "engine/connectors/network.h"
#include "engine/core/redaction.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace penstock::queue {
namespace {

/// People leave "@" and "/" in passwords, and "@" in the names of users.
QRegularExpressionMatch partsOf(const QString& url) {
    static const QRegularExpression form(
        R"(^(?<scheme>[a-z][\w+]*)://(?:(?<user>[^:/?]*)(?::(?!\d+/[^@]*\?)(?<password>.*))?@)?)"
        R"((?<rest>(?<hosts>[^/?@]*)(?:/(?<path>[^?]*))?(?:\?.*)?)$)",
        QRegularExpression::CaseInsensitiveOption);
    return form.match(url.trimmed());
}

const UrlForm::Scheme* schemeOf(const UrlForm& form, const QRegularExpressionMatch& parts) {
    const auto found =
        std::ranges::find(form.schemes, parts.captured("scheme").toLower(), &UrlForm::Scheme::name);
    return found == form.schemes.end() ? nullptr : &*found;
}

QString decoded(const QString& text) {
    static const QRegularExpression stray("%(?![0-9A-Fa-f]{2})");
    return text.contains(stray) ? text : QUrl::fromPercentEncoding(text.toUtf8());
}

std::optional<Address::Host> hostOf(const QString& text, int usualPort) {
    static const QRegularExpression form(R"(^(?:\[([0-9a-f:.]+)\]|([\w.-]+))(?::(\d+))?$)");
    const QRegularExpressionMatch match = form.match(text.trimmed().toLower());
    const int port = match.hasCaptured(3) ? match.captured(3).toUShort() : usualPort;
    if (!match.hasMatch() || port == 0)
        return std::nullopt;
    return Address::Host{match.captured(1) + match.captured(2), port};
}

} // namespace

QString Address::Host::text() const {
    return (name.contains(':') ? '[' + name + ']' : name) + ':' + QString::number(port);
}

QString Address::place() const {
    QStringList texts;
    for (const Host& host : hosts)
        texts << host.text();
    return texts.join(',');
}

Address addressOf(const UrlForm& form, const Settings& settings) {
    const auto invalid = [&](const QString& message) {
        return Error(ErrorKind::Invalid, message,
                     Text::tr("Write it as %1, with any password in \"password\".").arg(form.example));
    };
    const QRegularExpressionMatch parts = partsOf(settings["url"]);
    const UrlForm::Scheme* scheme = schemeOf(form, parts);
    if (scheme == nullptr)
        throw invalid(Text::tr("The broker's URL cannot be read."));
    const auto given = [&](const QString& key) {
        return settings[key].isEmpty() ? decoded(parts.captured(key)) : settings[key];
    };
    Address address{.scheme = scheme->name,
                    .isTls = scheme->isTls,
                    .path = decoded(parts.captured("path")),
                    .user = given("user"),
                    .password = given("password")};
    registerSecret(address.password);
    for (const QString& text : parts.captured("hosts").split(',')) {
        const std::optional<Address::Host> host = hostOf(text, scheme->port);
        if (!host)
            throw invalid(Text::tr("The host or port in the broker's URL cannot be read."));
        address.hosts.push_back(*host);
    }
    if (address.hosts.size() > 1 && !form.hasManyHosts)
        throw invalid(Text::tr("The URL names more than one host."));
    if (!address.path.isEmpty() && !form.hasPath)
        throw invalid(Text::tr("The URL has a path. A topic belongs in the setting \"topic\"."));
    if (address.user.isEmpty() && !address.password.isEmpty())
        throw Error(ErrorKind::Invalid, Text::tr("There is a password, but no user."),
                    Text::tr("Set \"user\"."));
    return address;
}

QString locationOf(const UrlForm& form, const Settings& settings) {
    Address address = addressOf(form, settings);
    for (Address::Host& host : address.hosts) {
        if (host.name == "127.0.0.1" || host.name == "::1")
            host.name = "localhost";
    }
    std::ranges::sort(address.hosts, {}, &Address::Host::text);
    const bool isRoot = address.path.isEmpty() || address.path == "/";
    return form.schemes.front().name + "://" + address.place() +
           (isRoot ? QString() : '/' + QString(QUrl::toPercentEncoding(address.path)));
}

Settings recognise(const UrlForm& form, const QString& pasted) {
    const QRegularExpressionMatch parts = partsOf(pasted);
    const UrlForm::Scheme* scheme = schemeOf(form, parts);
    if (scheme == nullptr)
        return {};
    const QString user = parts.captured("user");
    Settings settings{
        {"url", scheme->name + "://" + (user.isEmpty() ? "" : user + '@') + parts.captured("rest")}};
    if (const QString password = decoded(parts.captured("password")); !password.isEmpty())
        settings["password"] = password;
    return settings;
}

std::vector<Setting> brokerSettings(const UrlForm& form, const QString& urlHelp,
                                    const std::vector<Setting>& own) {
    using Input = Setting::Input;
    const QString keyFiles = Text::tr("Keys and certificates (*.pem *.key *.crt);;All files (*)");
    std::vector<Setting> settings = {
        {"url", Text::tr("URL"), Input::Text, true, urlHelp, form.example},
        {.key = "user", .label = Text::tr("User"), .help = Text::tr("If the URL names none.")},
        {"password", Text::tr("Password"), Input::Secret}};
    settings.insert(settings.end(), own.begin(), own.end());
    settings.insert(settings.end(), {authoritySetting(),
                                     {.key = "certificate",
                                      .label = Text::tr("Client certificate"),
                                      .input = Input::File,
                                      .fileFilter = keyFiles,
                                      .advanced = true},
                                     {.key = "certificate_key",
                                      .label = Text::tr("Certificate's key"),
                                      .input = Input::File,
                                      .help = Text::tr("If it is not in the certificate's file."),
                                      .fileFilter = keyFiles,
                                      .advanced = true},
                                     {.key = "passphrase",
                                      .label = Text::tr("Key's passphrase"),
                                      .input = Input::Secret,
                                      .advanced = true}});
    return settings;
}

Setting topicSetting(const QString& label, const QString& help, const QString& example) {
    return {"topic", label, Setting::Input::Text, true, help, example};
}

Error signInRefused(const QString& reason, const Address& address) {
    return {ErrorKind::Failed, Text::tr("The broker refused the sign-in: %1").arg(reason),
            Text::tr("Check the user and the password, or the client certificate."), address.place()};
}

Error connectionLost(const QString& reason, const Address& address) {
    return {ErrorKind::Transient, Text::tr("The connection to the broker was lost: %1").arg(reason),
            Text::tr("Check that the broker is running."), address.place()};
}

Error noAnswer(const Address& address) {
    return {
        ErrorKind::Transient, Text::tr("The broker does not answer."),
        Text::tr("Check the host and port, that the broker is running, and that no firewall is in between."),
        address.place()};
}

} // namespace penstock::queue
