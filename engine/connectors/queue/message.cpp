#include "engine/connectors/queue/message.h"

#include "engine/core/error.h"

#include <QCborArray>
#include <QCborStreamWriter>

namespace penstock::queue {
namespace {

/// Its place in a CBOR array. The headers' names and values follow.
enum Part { Version, Topic, Body, Key, Id, ContentType, CorrelationId, Time, Headers };

constexpr int version = 1;

std::optional<std::string> bytesOf(const QCborValue& value) {
    return value.isByteArray() ? std::optional(value.toByteArray().toStdString()) : std::nullopt;
}

} // namespace

void pack(const Message& message, std::string& bytes) {
    QByteArray packed;
    QCborStreamWriter writer(&packed);
    const auto add = [&](const std::string& text) {
        writer.appendByteString(text.data(), qsizetype(text.size()));
    };
    const auto addIf = [&](const std::optional<std::string>& text) {
        text ? add(*text) : writer.appendNull();
    };
    writer.startArray(Headers + 2 * message.headers.size());
    writer.append(version);
    add(message.topic);
    addIf(message.body);
    addIf(message.key);
    add(message.id);
    add(message.contentType);
    add(message.correlationId);
    message.time ? writer.append(*message.time) : writer.appendNull();
    for (const Message::Header& header : message.headers) {
        add(header.name);
        addIf(header.value);
    }
    writer.endArray();
    bytes.append(packed.constData(), packed.size());
}

Message unpack(std::string_view bytes) {
    QCborParserError fault;
    const QCborArray parts = QCborValue::fromCbor(bytes.data(), qsizetype(bytes.size()), &fault).toArray();
    if (fault.error != QCborError::NoError || parts.size() < Headers || parts[Version] != version)
        throw Error(ErrorKind::Failed, Text::tr("A logged message is damaged, or of a newer format."),
                    Text::tr("Use the release of Penstock that logged it, or a newer one."));
    const auto text = [&](qsizetype part) { return bytesOf(parts[part]).value_or(""); };
    Message message{.topic = text(Topic),
                    .body = bytesOf(parts[Body]),
                    .key = bytesOf(parts[Key]),
                    .id = text(Id),
                    .contentType = text(ContentType),
                    .correlationId = text(CorrelationId)};
    if (parts[Time].isInteger())
        message.time = parts[Time].toInteger();
    for (qsizetype i = Headers; i + 1 < parts.size(); i += 2)
        message.headers.push_back({text(i), bytesOf(parts[i + 1])});
    return message;
}

} // namespace penstock::queue
