#include "engine/changelog/log_header.h"

#include "engine/changelog/blocks.h"

#include <QFile>
#include <QJsonDocument>
#include <QtEndian>

namespace penstock {
namespace {

const QStringList& keyStreamNames() {
    static const QStringList names = {"none", "deletes", "survivors"};
    return names;
}

} // namespace

QByteArray toJson(const LogHeader& header) {
    const Changes& changes = header.changes;
    return QJsonDocument(QJsonObject{{"version", logFormatVersion},
                                     {"reader", header.pipeline},
                                     {"object", header.object},
                                     {"sequence", header.position.sequence},
                                     {"id", header.position.id},
                                     {"previous", header.previousId},
                                     {"time", header.time.toUTC().toString(Qt::ISODateWithMs)},
                                     {"fields", toJson(changes.fields)},
                                     {"key", QJsonArray::fromStringList(changes.key)},
                                     {"key_is_unique", changes.keyIsUnique},
                                     {"cursor", changes.cursor},
                                     {"keeps_newer", changes.keepsNewer},
                                     {"deleted_flag", changes.deletedFlag},
                                     {"skipped", QJsonArray::fromStringList(changes.skipped)},
                                     {"snapshot", changes.snapshot},
                                     {"partial", changes.partial},
                                     {"resync", changes.resync},
                                     {"key_stream", keyStreamNames().at(int(changes.keyStream))},
                                     {"encrypted", header.encrypted},
                                     {"upserts", header.upserts},
                                     {"keys", header.keys}})
        .toJson(QJsonDocument::Compact);
}

LogHeader readLogHeader(const QString& path) {
    QFile file(path);
    openFile(file, {}, QIODevice::ReadOnly);
    const qint64 jsonEnd = file.size() - trailer::fixedSize;
    if (jsonEnd < 0 || !file.seek(jsonEnd))
        throw damagedError(path);
    const QByteArray end = file.read(trailer::fixedSize);
    if (end.size() != trailer::fixedSize || !viewOf(end).ends_with(trailer::mark))
        throw damagedError(path);
    const auto length = qFromLittleEndian<qint64>(end.constData());
    if (length < 0 || length > jsonEnd || !file.seek(jsonEnd - length))
        throw damagedError(path);

    const QJsonObject json = QJsonDocument::fromJson(file.read(length)).object();
    if (json["version"].toInt() > logFormatVersion)
        throw Error(ErrorKind::Failed,
                    Text::tr("The change log %1 was written by a newer Penstock.").arg(path),
                    Text::tr("Upgrade Penstock."));
    const qsizetype keyStream = keyStreamNames().indexOf(json["key_stream"].toString());
    if (keyStream < 0)
        throw damagedError(path);
    return {.pipeline = json["reader"].toString(),
            .object = json["object"].toString(),
            .position = {json["sequence"].toInteger(), json["id"].toString()},
            .previousId = json["previous"].toString(),
            .time = QDateTime::fromString(json["time"].toString(), Qt::ISODateWithMs),
            .changes = {.fields = fieldsFromJson(json["fields"].toArray()),
                        .key = json["key"].toVariant().toStringList(),
                        .keyIsUnique = json["key_is_unique"].toBool(),
                        .cursor = json["cursor"].toString(),
                        .keepsNewer = json["keeps_newer"].toBool(),
                        .deletedFlag = json["deleted_flag"].toString(),
                        .skipped = json["skipped"].toVariant().toStringList(),
                        .snapshot = json["snapshot"].toBool(),
                        .partial = json["partial"].toBool(),
                        .resync = json["resync"].toBool(),
                        .keyStream = KeyStream(keyStream)},
            .encrypted = json["encrypted"].toBool(),
            .upserts = json["upserts"].toInteger(),
            .keys = json["keys"].toInteger(),
            .bodySize = jsonEnd - length};
}

} // namespace penstock
