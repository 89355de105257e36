#include "engine/connectors/files/place/place.h"

#include "engine/connectors/checks.h"
#include "engine/connectors/files/place/local_file.h"
#include "engine/connectors/files/place/local_place.h"
#include "engine/connectors/files/place/remote.h"
#include "engine/connectors/network.h"
#include "engine/connectors/ssh/server.h"
#include "engine/core/redaction.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace penstock::files {
namespace {

/// Absent for a folder of this machine.
std::optional<Address> addressOf(const Settings& settings) {
    if (settings["path"].isEmpty() == settings["url"].isEmpty())
        throw Error(
            ErrorKind::Invalid,
            settings["path"].isEmpty() ? Text::tr("There is neither a \"path\" nor a \"url\".")
                                       : Text::tr("There is both a \"path\" and a \"url\"."),
            Text::tr(
                "Give exactly one: \"path\" for a folder on this machine, or \"url\" for S3, OneDrive, SFTP or FTP."));
    // By now it has been made absolute, which leaves "/folder/s3:/bucket".
    static const QRegularExpression urlInPath("(^|/)(s3|sftp|ftps?|onedrive):/",
                                              QRegularExpression::CaseInsensitiveOption);
    if (settings["path"].contains(urlInPath))
        throw Error(ErrorKind::Invalid, Text::tr("The \"path\" is a URL."),
                    Text::tr("Give it as \"url\" instead."));
    if (settings["url"].isEmpty())
        return {};
    std::optional<Address> address = Address::parse(settings["url"]);
    if (!address) // quoting it might show a password
        throw Error(
            ErrorKind::Invalid, Text::tr("The URL cannot be read."),
            Text::tr(
                "Write it as s3://bucket/prefix, onedrive://me/folder, sftp://user@host/folder, ftp://user@host/folder or ftps://user@host/folder. For a folder on this machine, use \"path\"."));
    registerSecret(address->password);
    return address;
}

std::unique_ptr<Place> open(const Settings& settings, Role role, std::stop_token stop,
                            const decltype(Remote::onStep)& onStep) {
    throwIfCanceled(stop);
    const std::optional<Address> address = addressOf(settings);
    if (!address) {
        onStep(Text::tr("Open the folder"));
        return openLocalPlace(settings["path"], role, std::move(stop));
    }
    const Remote remote{*address, settings, role, std::move(stop), onStep};
    onStep(Text::tr("Reach the server"));
    if (address->scheme == "s3")
        return openS3(remote);
    if (address->scheme == "onedrive")
        return openOneDrive(remote);
    return address->scheme == "sftp" ? openSftp(remote) : openFtp(remote);
}

} // namespace

QString Place::fetch(const QString& path, const QString& copy) {
    auto file = std::make_unique<LocalFile>(copy, QIODevice::WriteOnly);
    qint64 written = 0;
    download(path, [&](qint64 offset, QByteArrayView bytes) {
        if (offset < written)
            file = std::make_unique<LocalFile>(copy, QIODevice::WriteOnly);
        file->write(bytes);
        written = offset + bytes.size();
    });
    return copy;
}

std::unique_ptr<Place> openPlace(const Settings& settings, Role role, std::stop_token stop) {
    return open(settings, role, std::move(stop), [](const QString&) {});
}

Settings recognisePlace(const QString& pasted) {
    const QString text = pasted.trimmed();
    if (const std::optional<Address> address = Address::parse(text)) {
        if (address->password.isEmpty())
            return {{"url", text}};
        const qsizetype colon = text.indexOf(':', text.indexOf("://") + 1);
        qsizetype at = text.indexOf('@', colon);
        at = text.lastIndexOf('@', text.indexOf('/', at));
        return {{"url", text.left(colon) + text.mid(at)}, {"password", address->password}};
    }
    // With no look at the disk, a folder is a full path whose last part has no suffix.
    const Settings folder = recogniseFile(text, {""});
    return QDir::isAbsolutePath(folder["path"]) || folder["path"].startsWith("~/") ? folder : Settings();
}

QString placeLocation(const Settings& settings) {
    const std::optional<Address> address = addressOf(settings);
    if (!address)
        return fileLocation({{"path", QDir::cleanPath(settings["path"])}});
    if (address->scheme != "s3" || settings["endpoint"].isEmpty())
        return address->location();
    const QUrl endpoint("//" + settings["endpoint"].section("://", -1));
    return address->location() + "?endpoint=" + endpoint.adjusted(QUrl::RemoveUserInfo).authority();
}

std::vector<Check> checkPlace(const Settings& settings, Role role, std::stop_token stop) {
    std::vector<Check> checks;
    const auto begin = [&](const QString& name) {
        if (std::ranges::find(checks, name, &Check::name) == checks.end())
            checks.push_back({name});
    };
    try {
        open(settings, role, std::move(stop), begin)->list({}, 0);
        // A server can only tell by a write, and a check changes nothing.
        if (role == Role::Destination && !settings["path"].isEmpty()) {
            begin(Text::tr("Write files"));
            requireWritableFolder(settings["path"]);
        }
    } catch (const ssh::UnknownHostKey& error) {
        checks.back().error = error;
        checks.back().offer = {{"host_key", error.fingerprint}};
    } catch (const std::exception&) {
        if (checks.empty())
            begin(Text::tr("Open the folder"));
        checks.back().error = currentError();
    }
    return checks;
}

Settings signInToPlace(const Settings& settings, const std::function<void(const QString&)>& browse,
                       std::stop_token stop) {
    const std::optional<Address> address = addressOf(settings);
    if (!address || address->scheme != "onedrive")
        throw Error(ErrorKind::Invalid, Text::tr("Only OneDrive has a sign-in through the browser."));
    return signInToOneDrive({.address = *address, .settings = settings, .stop = std::move(stop)}, browse);
}

} // namespace penstock::files
