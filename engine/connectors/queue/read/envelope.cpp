#include "engine/connectors/queue/read/envelope.h"

#include "engine/connectors/files/read/reading.h"
#include "engine/connectors/output_text.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QtEndian>

#include <algorithm>
#include <array>

namespace penstock::queue {
namespace {

enum Part {
    Topic,
    Partition,
    Offset,
    Identity,
    Position,
    Key,
    Headers,
    Id,
    ContentType,
    CorrelationId,
    Time,
    Received,
    Tombstone
};

const Fields& allFields() {
    static const Fields fields = {{"_topic", {Kind::Text}, false},
                                  {"_partition", {Kind::Int32}, false},
                                  {"_offset", {Kind::Int64}, false},
                                  {"_message", {Kind::Uuid}, false},
                                  {"_position", {Kind::Int64}, false},
                                  {keyField, {Kind::Text}},
                                  {"_headers", {Kind::Json}},
                                  {"_message_id", {Kind::Text}},
                                  {"_content_type", {Kind::Text}},
                                  {"_correlation_id", {Kind::Text}},
                                  {"_time", {Kind::TimestampTz}},
                                  {receivedField, {Kind::TimestampTz}, false},
                                  {tombstoneField, {Kind::Boolean}, false}};
    return fields;
}

void appendText(ColumnBuilder& column, std::string_view bytes) {
    isText(bytes) ? column.appendBytes(bytes) : column.appendBytes(asText(bytes));
}

void appendFilled(ColumnBuilder& column, std::string_view bytes) {
    bytes.empty() ? column.appendNull() : appendText(column, bytes);
}

/// An object, with an array for a name that repeats.
std::string jsonOf(const std::vector<Message::Header>& headers) {
    std::vector<const Message::Header*> sorted;
    sorted.reserve(headers.size());
    for (const Message::Header& header : headers)
        sorted.push_back(&header);
    std::ranges::stable_sort(sorted, {}, &Message::Header::name);
    std::string json = "{";
    for (auto header = sorted.begin(); header != sorted.end();) {
        const std::string& name = (*header)->name;
        const auto end =
            std::find_if(header, sorted.end(), [&](const auto* other) { return other->name != name; });
        const bool repeats = end - header > 1;
        appendJsonString(json, asText(name));
        json += repeats ? ":[" : ":";
        for (; header != end; ++header) {
            if (const std::optional<std::string>& value = (*header)->value)
                appendJsonString(json, asText(*value));
            else
                json += "null";
            json += ',';
        }
        if (repeats) {
            files::closeJson(json, ']');
            json += ',';
        }
    }
    files::closeJson(json, '}');
    return json;
}

} // namespace

QStringList messageKey(bool hasOffsets) {
    return namesOf(pick(allFields(), hasOffsets ? std::vector<int>{Topic, Partition, Offset, Position}
                                                : std::vector<int>{Identity, Position}));
}

QStringList envelopeNames() {
    return namesOf(allFields()) << packedField;
}

bool lacksPart(const Message& message, const QString& field) {
    switch (indexOf(allFields(), field)) {
    case Key: return !message.key;
    case Headers: return message.headers.empty();
    case Id: return message.id.empty();
    case ContentType: return message.contentType.empty();
    case CorrelationId: return message.correlationId.empty();
    case Time: return !message.time;
    default: return false;
    }
}

bool isText(std::string_view bytes) {
    return QByteArrayView(bytes).isValidUtf8() && bytes.find('\0') == std::string_view::npos;
}

std::string asText(std::string_view bytes) {
    return isText(bytes) ? std::string(bytes)
                         : "\\x" + QByteArrayView(bytes).toByteArray().toHex().toStdString();
}

Envelope::Envelope(Arrivals arrivals, bool isPacked, bool hasTombstones, QByteArray secret)
    : m_arrivals(arrivals), m_isPacked(isPacked), m_secret(std::move(secret)),
      m_salt(QRandomGenerator::system()->generate64()),
      m_fields(pick(allFields(), arrivals.hasOffsets ? std::vector<int>{Topic, Partition, Offset, Position}
                                                     : std::vector<int>{Topic, Identity, Position})) {
    m_fields.insert(m_fields.end(), allFields().begin() + (isPacked ? Received : Key),
                    allFields().end() - (hasTombstones ? 0 : 1));
}

// The body counts too, since some senders give many messages one id. Without an id, a message is known by
// when it came, which keeps new keys together in the destination's index.
void Envelope::appendIdentity(ColumnBuilder& column, size_t number) const {
    const Message& message = m_arrivals.messages[number];
    if (message.id.empty() || m_isPacked)
        return column.appendFixed(std::array{qToBigEndian(quint64(m_arrivals.times[number])), m_salt});
    QCryptographicHash digest(QCryptographicHash::Sha256);
    digest.addData(m_secret);
    for (const std::string* part : {&message.id, &message.topic})
        digest.addData(QByteArray::number(qsizetype(part->size())) + ':' + QByteArray::fromStdString(*part));
    if (message.body)
        digest.addData(QByteArrayView(*message.body));
    column.appendBytes({digest.resultView().data(), size_t(column.width())});
}

Batch Envelope::rowsFor(std::span<const size_t> rows, qint64 before) const {
    BatchBuilder builder(m_fields);
    std::vector<Part> parts;
    for (const Field& field : m_fields)
        parts.push_back(Part(indexOf(allFields(), field.name)));
    qint64 position = before;
    // Row by row, so that each message is fetched from memory once.
    for (size_t row = 0; row < rows.size(); ++row) {
        const Message& message = m_arrivals.messages[rows[row]];
        position = row > 0 && rows[row] != rows[row - 1] ? 1 : position + 1;
        for (size_t i = 0; i < parts.size(); ++i) {
            ColumnBuilder& column = builder[i];
            switch (parts[i]) {
            case Topic: appendText(column, message.topic); break;
            case Partition: column.appendFixed(message.partition); break;
            case Offset: column.appendFixed(message.offset); break;
            case Identity: appendIdentity(column, rows[row]); break;
            case Position: column.appendFixed(position); break;
            case Key: message.key ? appendText(column, *message.key) : column.appendNull(); break;
            case Headers: appendFilled(column, message.headers.empty() ? "" : jsonOf(message.headers)); break;
            case Id: appendFilled(column, message.id); break;
            case ContentType: appendFilled(column, message.contentType); break;
            case CorrelationId: appendFilled(column, message.correlationId); break;
            case Time: message.time ? column.appendFixed(*message.time) : column.appendNull(); break;
            case Received: column.appendFixed(m_arrivals.times[rows[row]]); break;
            case Tombstone: column.appendBoolean(!message.body); break;
            }
        }
    }
    return builder.finish();
}

} // namespace penstock::queue
