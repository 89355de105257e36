#include "engine/connectors/files/write/manifest.h"

#include "engine/connectors/files/place/local_file.h"
#include "engine/connectors/files/place/paths.h"

#include <QJsonDocument>
#include <QUuid>

namespace penstock::files {
namespace {

constexpr int manifestVersion = 1;

QStringList stringsOf(const QJsonValue& json) {
    return json.toVariant().toStringList();
}

} // namespace

QJsonObject toJson(const Manifest& manifest) {
    QJsonArray files;
    for (const Manifest::File& file : manifest.files) {
        QJsonObject entry{{"path", file.path}, {"size", file.size}};
        if (!file.staged.isEmpty())
            entry["staged"] = file.staged;
        files.append(entry);
    }
    QJsonObject json{{"version", manifestVersion},
                     {"pipeline", manifest.pipeline},
                     {"object", manifest.object},
                     {"table", manifest.table},
                     {"layout", manifest.layout},
                     {"state", toJson(manifest.state)},
                     {"sequence", manifest.sequence},
                     {"number", manifest.number},
                     {"live_rows", manifest.liveRows},
                     {"has_changes", manifest.hasChanges},
                     {"files", files},
                     {"key_files", QJsonArray::fromStringList(manifest.keyFiles)}};
    if (const auto& rest = manifest.unfinished) {
        json["unfinished"] = QJsonObject{{"obsolete", QJsonArray::fromStringList(rest->obsolete)},
                                         {"from", rest->from.sequence},
                                         {"from_log", rest->from.id},
                                         {"loaded", rest->result.loaded},
                                         {"deleted", rest->result.deleted},
                                         {"missing", rest->result.missing}};
    }
    return json;
}

Manifest manifestFromJson(const QJsonObject& json) {
    if (json["version"].toInt() > manifestVersion)
        throw Error(ErrorKind::Failed, Text::tr("The files were last written by a newer Penstock."),
                    Text::tr("Upgrade Penstock."));
    if (!json.isEmpty() && !json["files"].isArray())
        throw Error(ErrorKind::Failed, Text::tr("The list of this object's files is damaged."),
                    Text::tr("Remove it and the object's files, then sync again."));
    Manifest manifest{.pipeline = json["pipeline"].toString(),
                      .object = json["object"].toString(),
                      .table = json["table"].toString(),
                      .layout = json["layout"].toString(),
                      .state = sql::stateFromJson(json["state"].toObject()),
                      .sequence = json["sequence"].toInteger(),
                      .number = json["number"].toInteger(),
                      .liveRows = json["live_rows"].toInteger(),
                      .hasChanges = json["has_changes"].toBool(),
                      .keyFiles = stringsOf(json["key_files"])};
    for (const QJsonValue file : json["files"].toArray())
        manifest.files.push_back(
            {file["path"].toString(), file["size"].toInteger(), file["staged"].toString()});
    if (const QJsonValue rest = json["unfinished"]; rest.isObject()) {
        manifest.unfinished = Manifest::Unfinished{stringsOf(rest["obsolete"]),
                                                   {rest["from"].toInteger(), rest["from_log"].toString()},
                                                   {.loaded = rest["loaded"].toInteger(),
                                                    .deleted = rest["deleted"].toInteger(),
                                                    .missing = rest["missing"].toInteger()}};
    }
    return manifest;
}

ManifestStore::ManifestStore(Place& place, QString path, QString scratch)
    : m_place(place), m_path(std::move(path)), m_folder(m_path + ".d"), m_scratch(std::move(scratch)) {}

QJsonObject ManifestStore::readJson() {
    if (!m_place.stat(m_path))
        return {};
    QFile::remove(m_scratch + "/manifest");
    LocalFile file(m_place.fetch(m_path, m_scratch + "/manifest"), QIODevice::ReadOnly);
    QByteArray text;
    for (QByteArrayView piece; !(piece = file.read()).isEmpty();)
        text += piece;
    const QJsonObject json = QJsonDocument::fromJson(text).object();
    return json.isEmpty() ? QJsonObject{{"damaged", true}} : json;
}

QString ManifestStore::newPath(const QString& suffix) {
    return m_folder + '/' + QUuid::createUuid().toString(QUuid::Id128) + suffix;
}

QMap<QString, qint64> ManifestStore::present(const Manifest& manifest) {
    if (manifest.files.empty())
        return {};
    // One listing, of the deepest folder that has them all.
    QString folder = parentOf(manifest.files.front().path);
    qsizetype depth = 0;
    for (const Manifest::File& file : manifest.files) {
        while (!folder.isEmpty() && !file.path.startsWith(folder + '/'))
            folder = parentOf(folder);
        depth = std::max(depth, file.path.count('/'));
    }
    QHash<QString, qint64> listed;
    for (const FileEntry& entry :
         m_place.list(folder, int(depth - folder.split('/', Qt::SkipEmptyParts).size())))
        listed[entry.path] = entry.size;
    if (manifest.unfinished) {
        for (const FileEntry& entry : m_place.list(m_folder, 0))
            listed[entry.path] = entry.size;
    }
    QMap<QString, qint64> sizes;
    for (const Manifest::File& file : manifest.files) {
        if (listed.contains(file.staged) || listed.contains(file.path))
            sizes[file.path] = listed.value(file.staged, listed.value(file.path));
    }
    return sizes;
}

void ManifestStore::write(const Manifest& manifest) {
    const QString local = m_scratch + "/manifest";
    LocalFile(local, QIODevice::WriteOnly)
        .write(QJsonDocument(toJson(manifest)).toJson(QJsonDocument::Compact));
    m_place.put(local, m_path);
}

void ManifestStore::finish(Manifest& manifest) {
    if (!manifest.unfinished)
        return;
    QSet<QString> obsolete(manifest.unfinished->obsolete.cbegin(), manifest.unfinished->obsolete.cend());
    QSet<QString> waiting;
    for (const FileEntry& entry : m_place.list(m_folder, 0))
        waiting.insert(entry.path);
    for (Manifest::File& file : manifest.files) {
        const bool replaces = obsolete.remove(file.path);
        const QString staged = std::exchange(file.staged, {});
        if (!waiting.contains(staged))
            continue;
        // Where renaming is copying and removing, a kill can leave the file under both names.
        if (const auto there = m_place.stat(file.path); there && !replaces && there->size != file.size)
            throw nameTaken(file.path);
        m_place.rename(staged, file.path);
    }
    for (const QString& path : std::as_const(obsolete))
        m_place.remove(path);
    manifest.unfinished.reset();
    write(manifest);
}

void ManifestStore::tidy(const Manifest& manifest) {
    const QSet<QString> kept(manifest.keyFiles.cbegin(), manifest.keyFiles.cend());
    for (const FileEntry& entry : m_place.list(m_folder, 0)) {
        if (!kept.contains(entry.path))
            m_place.remove(entry.path);
    }
}

Error nameTaken(const QString& path) {
    return {
        ErrorKind::Failed,
        Text::tr("The destination already has \"%1\", which this pipeline did not write.").arg(path),
        Text::tr(
            "Move it away, or give this destination its own \"schema\" or \"table_prefix\". For a first sync, \"adopt: true\" replaces such files.")};
}

} // namespace penstock::files
