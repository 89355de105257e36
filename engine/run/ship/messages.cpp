#include "engine/run/ship/messages.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace penstock::ship {
namespace {

QJsonObject positionJson(const LogPosition& position) {
    return {{"sequence", position.sequence}, {"id", position.id}};
}

LogPosition positionFrom(const QJsonValue& json) {
    return {json["sequence"].toInteger(), json["id"].toString()};
}

} // namespace

ReaderState forWriters(const ReaderState& state) {
    return {.position = state.position,
            .lastSnapshot = state.lastSnapshot,
            .plannedName = state.plannedName,
            .schema = state.schema,
            .table = state.table,
            .deletes = state.deletes,
            .mayEmpty = state.mayEmpty,
            .fields = state.fields,
            .hashed = state.hashed,
            .skipped = state.skipped,
            .key = state.key,
            .isGone = state.isGone};
}

QJsonObject toJson(const Heartbeat& heartbeat) {
    return {{"host", heartbeat.host},        {"interval", qint64(heartbeat.interval.count())},
            {"index", heartbeat.index},      {"synced", heartbeat.synced.toString(Qt::ISODateWithMs)},
            {"failed", heartbeat.hasFailed}, {"paused", heartbeat.isPaused},
            {"behind", heartbeat.isBehind}};
}

Heartbeat heartbeatFrom(const QJsonObject& json) {
    return {json["host"].toString(),   std::chrono::seconds(json["interval"].toInteger()),
            json["index"].toInteger(), QDateTime::fromString(json["synced"].toString(), Qt::ISODateWithMs),
            json["failed"].toBool(),   json["paused"].toBool(),
            json["behind"].toBool()};
}

QJsonObject toJson(const Receipt& receipt) {
    QJsonObject objects;
    for (const auto [name, object] : receipt.objects.asKeyValueRange())
        objects[name] = QJsonObject{{"position", positionJson(object.position)},
                                    {"all", object.needsAll},
                                    {"snapshot", object.snapshotToken}};
    return {{"objects", objects}, {"again", toJson(receipt.again)}};
}

Receipt receiptFrom(const QJsonObject& json) {
    Receipt receipt{.again = numbersFrom(json["again"])};
    const QJsonObject objects = json["objects"].toObject();
    for (const QString& name : objects.keys()) {
        const QJsonValue object = objects[name];
        receipt.objects[name] = {positionFrom(object["position"]), object["all"].toBool(),
                                 object["snapshot"].toString()};
    }
    return receipt;
}

QJsonObject toJson(const Index& index) {
    QJsonObject objects;
    for (const auto [name, object] : index.objects.asKeyValueRange()) {
        QJsonArray logs;
        for (const Index::Log& log : object.logs)
            logs.append(QJsonObject{
                {"position", positionJson(log.position)}, {"size", log.size}, {"whole", log.isWhole}});
        objects[name] = QJsonObject{
            {"state", penstock::toJson(object.state)}, {"from", positionJson(object.from)}, {"logs", logs}};
    }
    return {{"objects", objects},
            {"fed", index.isFed},
            {"keep", qint64(index.keep.count())},
            {"max_size", index.maxBytes}};
}

Index indexFrom(const QJsonObject& json) {
    Index index{.isFed = json["fed"].toBool(),
                .keep = std::chrono::seconds(json["keep"].toInteger()),
                .maxBytes = json["max_size"].toInteger()};
    const QJsonObject objects = json["objects"].toObject();
    for (const QString& name : objects.keys()) {
        const QJsonValue entry = objects[name];
        Index::Object& object = index.objects[name];
        object = {forWriters(readerStateFromJson(entry["state"].toObject())), positionFrom(entry["from"])};
        for (const QJsonValue log : entry["logs"].toArray())
            object.logs.push_back(
                {positionFrom(log["position"]), log["size"].toInteger(), log["whole"].toBool()});
    }
    return index;
}

QJsonObject toJson(const QMap<QString, qint64>& numbers) {
    QJsonObject json;
    for (const auto [name, number] : numbers.asKeyValueRange())
        json[name] = number;
    return json;
}

QMap<QString, qint64> numbersFrom(const QJsonValue& json) {
    QMap<QString, qint64> numbers;
    for (const QString& name : json.toObject().keys())
        numbers[name] = json[name].toInteger();
    return numbers;
}

QString digestOf(const QJsonObject& json) {
    return QCryptographicHash::hash(QJsonDocument(json).toJson(QJsonDocument::Compact),
                                    QCryptographicHash::Sha256)
        .toHex()
        .left(32);
}

QString logName(const QString& object, const LogPosition& position) {
    return digestOf({{"object", object}, {"id", position.id}}) + ".plog";
}

} // namespace penstock::ship
