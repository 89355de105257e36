#include "engine/connectors/files/place/local_file.h"
#include "engine/connectors/files/place/paths.h"
#include "engine/connectors/files/place/remote.h"
#include "engine/connectors/files/place/tree_place.h"
#include "engine/connectors/http/auth.h"
#include "engine/core/redaction.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

namespace penstock::files {
namespace {

using Action = http::Verdict::Action;

/// A larger file goes up in pieces, which must be multiples of 320 KiB.
constexpr qsizetype pieceBytes = 32LL * 320 * 1024;
constexpr auto itemFields = "$select=id,name,size,cTag,lastModifiedDateTime,file,folder";
constexpr auto onConflict = "@microsoft.graph.conflictBehavior";

QString encoded(const QString& path) {
    return QUrl::toPercentEncoding(path, "/");
}

QString valueOr(const Settings& settings, const char* key, const QString& usual) {
    const QString value = settings[key].trimmed();
    return value.isEmpty() ? usual : value.endsWith('/') ? value.chopped(1) : value;
}

http::ClientOptions optionsOf(const Remote& remote, bool isForUser) {
    const Settings& given = remote.settings;
    if (given["client_id"].isEmpty())
        throw Error(ErrorKind::Invalid, penstock::Text::tr("OneDrive needs a \"client_id\"."),
                    penstock::Text::tr("Register an app in Microsoft Entra, and give its application ID."));
    if (!isForUser && !given["client_secret"].isEmpty() && remote.address.host == "me")
        throw Error(ErrorKind::Invalid, penstock::Text::tr("An app has no OneDrive of its own."),
                    penstock::Text::tr("Sign in, or name the owner: onedrive://ann@example.com/folder."));
    const QString graph = valueOr(given, "endpoint", "https://graph.microsoft.com");
    const QString login = valueOr(given, "login_url", "https://login.microsoftonline.com") + '/' +
                          QUrl::toPercentEncoding(valueOr(given, "tenant", "common")) + "/oauth2/v2.0/";
    const QString permission = QString(given["access"] == "write" ? "Files.ReadWrite" : "Files.Read") +
                               (remote.address.host == "me" ? "" : ".All");
    return {.label = "OneDrive",
            .home = QUrl(graph),
            .settings = {{"ca_file", given["ca_file"]},
                         {"auth.token_url", login + "token"},
                         {"auth.authorize_url", isForUser ? login + "authorize" : ""},
                         {"auth.redirect_port", given["redirect_port"]},
                         {"auth.client_id", given["client_id"]},
                         {"auth.client_secret", given["client_secret"]},
                         {"auth.refresh_token", given["refresh_token"]},
                         {"auth.scope", isForUser ? permission + " offline_access" : graph + "/.default"}},
            .stop = remote.stop};
}

http::ClientOptions withAuth(http::ClientOptions options) {
    options.auth = http::makeAuth(options);
    return options;
}

FileEntry entryOf(const QString& path, const QJsonObject& item) {
    const qint64 seconds =
        QDateTime::fromString(item["lastModifiedDateTime"].toString(), Qt::ISODate).toSecsSinceEpoch();
    const QString tag = item["cTag"].toString();
    return {path, item["size"].toInteger(), seconds * 1'000'000, tag, tag.isEmpty() && isRecent(seconds, 1)};
}

/// Through Microsoft Graph. Paths in its private functions start at the top of the drive.
class OneDrivePlace : public TreePlace {
public:
    explicit OneDrivePlace(const Remote& remote)
        : m_address(remote.address), m_top(insideFolder(m_address.folder)),
          m_options(withAuth(optionsOf(remote, !remote.settings["refresh_token"].isEmpty()))),
          m_client(m_options) {
        const QString owner = QUrl::toPercentEncoding(m_address.host, "@!");
        m_drive = m_options.home.toString() + "/v1.0/" +
                  (owner == "me"         ? "me/drive"
                   : owner.contains('@') ? "users/" + owner + "/drive"
                                         : "drives/" + owner);
        remote.onStep(Text::tr("Sign in"));
        m_options.auth->grant();
        remote.onStep(Text::tr("Open the folder"));
        m_folderIds[""] = call({.url = urlOf({}, {}, itemFields)})["id"].toString();
        if (remote.role == Role::Source && !itemAt(m_top).contains("folder"))
            throw missingFolder(m_address.location());
    }

    std::optional<FileEntry> stat(const QString& path) override {
        const QJsonObject item = itemAt(locate(path));
        return item.contains("file") ? std::optional(entryOf(insideFile(path), item)) : std::nullopt;
    }

    void download(const QString& path, const Sink& sink) override {
        // The reply redirects to a signed address, which gets no token.
        if (send({.url = urlOf(locate(path), "content"), .replySink = sink}, 404).status == 404)
            throw missingFile(joinPath(m_address.location(), path));
    }

    void put(const QString& localFile, const QString& path) override {
        LocalFile source(localFile, QIODevice::ReadOnly);
        if (source.size() <= pieceBytes) {
            folderId(parentOf(locate(path)));
            call({.method = "PUT",
                  .url = urlOf(locate(path), "content"),
                  .headers = {{"Content-Type", "application/octet-stream"}},
                  .bodyFile = localFile});
            return;
        }
        // An unfinished upload may show as an empty file.
        const QString hidden = uploadPathFor(insideFile(path));
        upload(source, locate(hidden));
        rename(hidden, path);
    }

    void rename(const QString& from, const QString& to) override {
        const QJsonObject item = itemAt(locate(from));
        if (!item.contains("file"))
            throw missingFile(joinPath(m_address.location(), from));
        const QString target = locate(to);
        // By id, so that it can be sent again.
        call(withJson("PATCH", urlOfId(item["id"].toString(), QString("?%1=replace").arg(onConflict)),
                      {{"name", target.section('/', -1)},
                       {"parentReference", QJsonObject{{"id", folderId(parentOf(target))}}}}));
    }

    void remove(const QString& path) override {
        // A folder would go with all that is in it.
        if (const QJsonObject item = itemAt(locate(path)); item.contains("file"))
            send({.method = "DELETE", .url = urlOfId(item["id"].toString())}, 404);
    }

protected:
    /// Pages can miss a file if the folder changes meanwhile, so several count once they come twice alike.
    Contents contentsOf(const QString& folder) override {
        constexpr int mostTries = 4;
        Listing listing = listOnce(joinPath(m_top, folder));
        for (int tries = 1; listing.pages > 1; ++tries) {
            if (tries == mostTries)
                throw Error(ErrorKind::Transient, Text::tr("The folder keeps changing while it is listed."),
                            Text::tr("Sync again."), joinPath(m_address.location(), folder));
            const QStringList before = listing.items.keys();
            listing = listOnce(joinPath(m_top, folder));
            if (listing.items.keys() == before)
                break;
        }
        Contents contents;
        for (const QJsonObject& item : std::as_const(listing.items)) {
            if (item.contains("file"))
                contents.files.push_back(entryOf(item["name"].toString(), item));
            else if (item.contains("folder"))
                contents.folders << item["name"].toString();
        }
        return contents;
    }

    QString realPath(const QString& folder) override { return '/' + folder; }

private:
    struct Listing {
        QMap<QString, QJsonObject> items; ///< by id, as one may come twice
        int pages = 0;
    };

    QString locate(const QString& path) const { return joinPath(m_top, insideFile(path)); }

    QUrl urlOf(const QString& path, const QString& action, const QString& query = {}) const {
        // A colon would end the path, and what follows be taken for an action.
        static const QRegularExpression barred(R"(["*:<>?\\|])");
        if (path.contains(barred))
            throw Error(ErrorKind::Failed, Text::tr("OneDrive cannot hold the name \"%1\".").arg(path),
                        Text::tr("Leave out these characters: %1").arg(R"(" * : < > ? \ |)"),
                        m_address.location());
        const QString item = path.isEmpty() ? "/root" : "/root:/" + encoded(path) + ':';
        return {m_drive + joinPath(item, action) + (query.isEmpty() ? "" : '?' + query)};
    }

    QUrl urlOfId(const QString& id, const QString& rest = {}) const {
        return {m_drive + "/items/" + QUrl::toPercentEncoding(id, "!") + rest};
    }

    static http::Request withJson(const char* method, const QUrl& url, const QJsonObject& body) {
        return {method, url, {{"Content-Type", "application/json"}}, QJsonDocument(body).toJson()};
    }

    http::Reply send(const http::Request& request, int alsoFine = 0) {
        return m_client.send(request, [&](const http::Reply& reply) -> http::Verdict {
            if (reply.status == alsoFine)
                return {Action::Take};
            if (reply.status == 403)
                return {
                    .action = Action::Fail,
                    .remedy = penstock::Text::tr(
                        "Check the app's permissions. To write, set \"access\" to write and sign in again.")};
            return {reply.status == 507 ? Action::Fail : Action::Usual}; // the drive is full
        });
    }

    /// Empty if the status is `alsoFine`.
    QJsonObject call(const http::Request& request, int alsoFine = 0) {
        const http::Reply reply = send(request, alsoFine);
        const QJsonObject object = QJsonDocument::fromJson(reply.body).object();
        if (reply.status != alsoFine && object.isEmpty())
            throw Error(ErrorKind::Transient, Text::tr("OneDrive's reply cannot be read."), {},
                        m_address.location());
        return reply.status == alsoFine ? QJsonObject() : object;
    }

    QJsonObject itemAt(const QString& path) { return call({.url = urlOf(path, {}, itemFields)}, 404); }

    Listing listOnce(const QString& folder) {
        Listing listing;
        QSet<QUrl> seen;
        for (QUrl url = urlOf(folder, "children", QString("$top=999&") + itemFields); !url.isEmpty();) {
            if (seen.contains(url))
                throw Error(ErrorKind::Failed, Text::tr("OneDrive gives the same page again."), {},
                            m_address.location());
            seen.insert(url);
            const QJsonObject page = call({.url = url}, listing.pages++ == 0 ? 404 : 0);
            for (const QJsonValueConstRef item : page["value"].toArray())
                listing.items[item.toObject().value("id").toString()] = item.toObject();
            url = QUrl(page["@odata.nextLink"].toString());
        }
        return listing;
    }

    /// Makes the folder if it is missing.
    QString folderId(const QString& path) {
        if (m_folderIds.contains(path))
            return m_folderIds[path];
        QJsonObject item = itemAt(path);
        if (item.isEmpty()) {
            const QJsonObject folder{
                {"name", path.section('/', -1)}, {"folder", QJsonObject()}, {onConflict, "fail"}};
            call(withJson("POST", urlOfId(folderId(parentOf(path)), "/children"), folder), 409);
            item = itemAt(path); // another sync may have been first
        }
        if (!item.contains("folder"))
            throw missingFolder("onedrive://" + m_address.host + '/' + path);
        return m_folderIds[path] = item["id"].toString();
    }

    void upload(LocalFile& source, const QString& path) {
        folderId(parentOf(path));
        const QString session = call(withJson("POST", urlOf(path, "createUploadSession"),
                                              {{"item", QJsonObject{{onConflict, "replace"}}}}))["uploadUrl"]
                                    .toString();
        registerSecret(session);
        for (qint64 done = 0; done < source.size();) {
            const QByteArray piece = source.read(pieceBytes).toByteArray();
            const QString range =
                QString("bytes %1-%2/%3").arg(done).arg(done + piece.size() - 1).arg(source.size());
            done += piece.size();
            // If a reply was lost, the piece is there already, and after the last the session is over.
            send({"PUT",
                  QUrl(session),
                  {{"Content-Type", "application/octet-stream"}, {"Content-Range", range.toUtf8()}},
                  piece},
                 done < source.size() ? 416 : 404);
        }
        if (itemAt(path)["size"].toInteger() < source.size())
            throw Error(ErrorKind::Transient, Text::tr("An upload did not arrive whole."),
                        Text::tr("Sync again."), m_address.location());
    }

    Address m_address;
    QString m_top;
    http::ClientOptions m_options;
    http::Client m_client;
    QString m_drive;
    QMap<QString, QString> m_folderIds;
};

} // namespace

std::unique_ptr<Place> openOneDrive(const Remote& remote) {
    return std::make_unique<OneDrivePlace>(remote);
}

Settings signInToOneDrive(const Remote& remote, const std::function<void(const QString&)>& browse) {
    return {
        {"refresh_token", http::signInWithBrowser(optionsOf(remote, true), browse)["auth.refresh_token"]}};
}

} // namespace penstock::files
