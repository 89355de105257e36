#include "engine/connectors/files/place/ftp_listing.h"
#include "engine/connectors/files/place/ftp_session.h"
#include "engine/connectors/files/place/local_file.h"
#include "engine/connectors/files/place/paths.h"
#include "engine/connectors/files/place/server_place.h"

#include <QDateTime>
#include <QRegularExpression>

#include <algorithm>

namespace penstock::files {
namespace {

using Kind = ListedItem::Kind;
using Items = std::vector<ListedItem>;

QString nameOf(const QString& path) {
    return path.section('/', -1);
}

std::optional<ListedItem> find(const Items& items, const QString& name) {
    const auto found = std::ranges::find(items, name, &ListedItem::name);
    return found == items.end() ? std::nullopt : std::optional(*found);
}

/// Everything is learnt from LIST, which every server has and which describes a folder at one go.
class FtpPlace final : public ServerPlace {
public:
    explicit FtpPlace(const Remote& remote) : ServerPlace(remote), m_session(m_remote) {
        settle(m_session.home());
    }

    std::optional<FileEntry> stat(const QString& path) override {
        const QString file = locateFile(path);
        const QString folder = parentOf(file);
        // To a server, other names may be options or patterns; and not every server lists a single file.
        static const QRegularExpression plain(R"(^[^-~\s*?\[{\\][^*?\[{\\]*$)");
        std::optional<ListedItem> item;
        QByteArray listing;
        if (nameOf(file).contains(plain) && m_session.list(folder, "LIST " + nameOf(file), listing).ok &&
            listing.count('\n') == 1)
            item = find(parse(listing, folder), nameOf(file));
        // A folder that holds one file of its own name looks like that file.
        if (!item || !m_session.sizeOf(file))
            item = find(itemsOf(folder), nameOf(file));
        std::optional<FileEntry> entry = item ? entryOf(folder, *item) : std::nullopt;
        if (entry)
            entry->path = insideFile(path);
        return entry;
    }

    void download(const QString& path, const Sink& sink) override {
        const QString source = locateFile(path);
        const FtpSession::Reply reply = m_session.download(source, sink);
        if (!reply.ok && !stat(path))
            throw missingFile(source).within(m_remote.address.location());
        require(reply, source);
    }

private:
    Contents contentsOf(const QString& folder) override {
        const QString path = locateFolder(folder);
        Contents contents;
        for (const ListedItem& item : itemsOf(path)) {
            if (item.kind == Kind::Folder)
                contents.folders.append(item.name);
            else if (item.kind == Kind::Link && isFolder(joinPath(path, item.name)))
                contents.linkedFolders.append(item.name);
            else if (std::optional<FileEntry> entry = entryOf(path, item))
                contents.files.push_back(*std::move(entry));
        }
        return contents;
    }

    QString realPath(const QString& folder) override {
        const QString path = locateFolder(folder);
        const FtpSession::Reply reply = m_session.send(path, {"PWD"}); // 257 "/a ""quoted"" name" is…
        return reply.ok ? reply.text.section('"', 1, -2).replace("\"\"", "\"") : path;
    }

    bool isFolder(const QString& path) override { return m_session.send(path, {}).ok; }
    void makeFolder(const QString& path) override { require(m_session.send({}, {"MKD " + path}), path); }
    void unlink(const QString& path) override {
        require(m_session.send(parentOf(path), {"DELE " + path}), path);
    }

    void upload(const QString& localFile, const QString& path) override {
        LocalFile source(localFile, QIODevice::ReadOnly);
        require(m_session.upload(source, path), path);
    }

    void move(const QString& from, const QString& to) override {
        require(m_session.send(parentOf(from), {"RNFR " + from, "RNTO " + to}), to);
    }

    void require(const FtpSession::Reply& reply, const QString& path) const {
        if (!reply.ok)
            throw m_remote.refused(path, reply.text);
    }

    Items itemsOf(const QString& folder) {
        if (const FtpSession::Reply entered = m_session.send(folder, {}); !entered.ok) {
            // The same reply stands for "not there" and for "not for you".
            const QString parent = parentOf(folder);
            const auto item =
                parent == folder || parent.isEmpty() ? std::nullopt : find(itemsOf(parent), nameOf(folder));
            if (item && item->kind == Kind::Folder)
                require(entered, folder);
            return {};
        }
        // Only -a shows hidden files, but a server may take it for a name.
        QByteArray listing;
        FtpSession::Reply reply = m_session.list(folder, "LIST -a", listing);
        if (!reply.ok || listing.isEmpty())
            reply = m_session.list(folder, "LIST", listing);
        reply.ok =
            reply.ok && !reply.text.contains("failed to open directory"); // vsftpd calls that a success
        require(reply, folder);
        return parse(listing, folder);
    }

    Items parse(const QByteArray& listing, const QString& folder) const {
        const QDate today = QDateTime::currentDateTimeUtc().date();
        const QString text = QString::fromUtf8(listing);
        Items items;
        for (const QString& line : text.split(text.endsWith("\r\n") ? "\r\n" : "\n", Qt::SkipEmptyParts)) {
            if (std::optional<ListedItem> item = parseListLine(line, today))
                items.push_back(*std::move(item));
            else if (!line.startsWith("total "))
                throw Error(
                    ErrorKind::Failed,
                    Text::tr("The listing of %1 has a line that cannot be read: \"%2\"")
                        .arg(folder, line.left(200)),
                    Text::tr(
                        "Rename any file with a line break in its name, or set the server to list in the Unix or MS-DOS style, in English."),
                    m_remote.address.location());
        }
        return items;
    }

    std::optional<FileEntry> entryOf(const QString& folder, const ListedItem& item) {
        const QString file = joinPath(folder, item.name);
        if (item.kind == Kind::File)
            return FileEntry{item.name, item.size, item.time * 1'000'000, {}, looksRecent(file, item.time)};
        // A link is listed with its own size and time, not those of its file.
        const std::optional<qint64> size = item.kind == Kind::Link ? m_session.sizeOf(file) : std::nullopt;
        if (!size)
            return {};
        const qint64 time = timeOf(file).value_or(item.time);
        return FileEntry{item.name, *size, time * 1'000'000, {}, isRecent(time, 1)};
    }

    /// A listing's times may be in any zone. The exact time of one file of these days tells which.
    bool looksRecent(const QString& file, qint64 listed) {
        constexpr int widestZone = 14 * 3600;
        if (!isRecent(listed, widestZone + 60))
            return false;
        if (!m_askedZone && !file.contains('\n')) {
            m_askedZone = true;
            if (const std::optional<qint64> exact = timeOf(file))
                m_zoneSeconds = qRound64(double(listed - *exact) / 900) * 900;
        }
        return !m_zoneSeconds || isRecent(listed - *m_zoneSeconds, 60);
    }

    std::optional<qint64> timeOf(const QString& file) {
        const FtpSession::Reply reply =
            m_session.send(parentOf(file), {"MDTM " + file}); // 213 20250304093000
        const QDateTime time = QDateTime::fromString(reply.text.mid(4, 14) + 'Z', "yyyyMMddHHmmsst");
        return reply.ok && time.isValid() ? std::optional(time.toSecsSinceEpoch()) : std::nullopt;
    }

    FtpSession m_session;
    bool m_askedZone = false;
    std::optional<qint64> m_zoneSeconds;
};

} // namespace

std::unique_ptr<Place> openFtp(const Remote& remote) {
    return std::make_unique<FtpPlace>(remote);
}

} // namespace penstock::files
