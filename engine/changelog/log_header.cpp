#include "engine/changelog/log_header.h"

#include "engine/changelog/log_faults.h"
#include "engine/changelog/signature.h"

#include <QFile>
#include <QJsonDocument>
#include <QSet>
#include <QtEndian>

namespace penstock {
namespace {

constexpr qint64 longestHeader = qint64(16) << 20;

const QStringList& keyStreamNames() {
    static const QStringList names = {"none", "deletes", "survivors"};
    return names;
}

LogHeader headerFromJson(const QJsonObject& json) {
    const qsizetype keyStream = keyStreamNames().indexOf(json["key_stream"].toString());
    const QByteArray publicKey = QByteArray::fromHex(json["signer"].toString().toLatin1());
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
            .syncId = json["sync"].toInteger(),
            .hashed = json["hashed"].toVariant().toStringList(),
            .encrypted = json["encrypted"].toBool(),
            .isSigned = !publicKey.isEmpty(),
            .upserts = json["upserts"].toInteger(-1),
            .keys = json["keys"].toInteger(-1),
            .publicKey = publicKey,
            .version = json["version"].toInt()};
}

bool isPossible(const Type& type) {
    return type.kind != Kind::Decimal || (type.precision >= 1 && type.precision <= maxDecimalDigits &&
                                          type.scale >= 0 && type.scale <= type.precision);
}

/// Whether the code that applies a log can rely on it. A checksum does not show that: anyone can compute one.
bool makesSense(const LogHeader& header) {
    const Changes& changes = header.changes;
    QSet<QString> names;
    for (const Field& field : changes.fields)
        names << field.name;
    const auto isField = [&](const QString& name) { return names.contains(name); };
    const bool hasKeys = changes.keyStream != KeyStream::None || header.keys > 0;
    return header.version >= 1 && header.bodySize > 0 && header.position.sequence >= 0 &&
           header.upserts >= 0 && header.keys >= 0 && int(changes.keyStream) >= 0 &&
           (!header.isSigned || header.publicKey.size() == publicKeySize) &&
           names.size() == std::ssize(changes.fields) && changes.key.size() <= names.size() &&
           std::ranges::all_of(changes.fields, isPossible, &Field::type) &&
           std::ranges::all_of(changes.key, isField) && (!hasKeys || !changes.key.isEmpty()) &&
           (changes.cursor.isEmpty() || isField(changes.cursor)) &&
           (changes.deletedFlag.isEmpty() || isField(changes.deletedFlag));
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
                                     {"sync", header.syncId},
                                     {"hashed", QJsonArray::fromStringList(header.hashed)},
                                     {"encrypted", header.encrypted},
                                     {"signer", QString::fromLatin1(header.publicKey.toHex())},
                                     {"upserts", header.upserts},
                                     {"keys", header.keys}})
        .toJson(QJsonDocument::Compact);
}

LogHeader readLogHeader(const QString& path) {
    QFile file(path);
    openLogFile(file);
    return readLogHeader(file);
}

LogHeader readLogHeader(QFile& file) {
    const QString path = file.fileName();
    const qint64 jsonEnd = file.size() - trailer::fixedSize;
    const QByteArray end = jsonEnd >= 0 && file.seek(jsonEnd) ? file.read(trailer::fixedSize) : QByteArray();
    if (end.size() != trailer::fixedSize || !end.endsWith(QByteArrayView(trailer::mark)))
        throw logError(LogFault::Cut, path);
    const auto length = qFromLittleEndian<qint64>(end.constData());
    if (length < 0 || length > std::min(jsonEnd, longestHeader) || !file.seek(jsonEnd - length))
        throw logError(LogFault::Damaged, path);

    const QJsonObject json = QJsonDocument::fromJson(file.read(length)).object();
    if (json["version"].toDouble() > logFormatVersion)
        throw logError(LogFault::Newer, path);
    try {
        LogHeader header = headerFromJson(json);
        header.bodySize = jsonEnd - length - (header.isSigned ? trailer::signatureSize : 0);
        if (makesSense(header))
            return header;
    } catch (const Error&) { // a type that this format does not have
    }
    throw logError(LogFault::Damaged, path);
}

} // namespace penstock
