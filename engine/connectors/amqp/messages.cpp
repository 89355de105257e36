#include "engine/connectors/amqp/messages.h"

#include "engine/connectors/queue/link/carried.h"
#include "engine/core/decimals.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <array>
#include <charconv>
#include <span>

namespace penstock::amqp {
namespace {

constexpr int deepestHeader = 100;

/// A property that other platforms have no place for travels as a header.
struct Carried {
    std::string_view header;
    amqp_flags_t flag;
    amqp_bytes_t amqp_basic_properties_t::*place;
};

constexpr std::array<Carried, 4> carriedProperties{
    {{"amqp-content-encoding", AMQP_BASIC_CONTENT_ENCODING_FLAG, &amqp_basic_properties_t::content_encoding},
     {"amqp-reply-to", AMQP_BASIC_REPLY_TO_FLAG, &amqp_basic_properties_t::reply_to},
     {"amqp-type", AMQP_BASIC_TYPE_FLAG, &amqp_basic_properties_t::type},
     {"amqp-app-id", AMQP_BASIC_APP_ID_FLAG, &amqp_basic_properties_t::app_id}}};

template <class Number>
std::string digitsOf(Number number) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number).ptr};
}

/// The protocol says seconds, yet many senders write a finer unit. No such time is before 1973.
qint64 microsOf(uint64_t time) {
    constexpr uint64_t limit = 100'000'000'000;
    if (time < limit)
        return qint64(time) * 1'000'000;
    if (time < limit * 1000)
        return qint64(time) * 1000;
    return qint64(time < limit * 1'000'000 ? time : time / 1000);
}

/// Absent for a void, and for a table or an array.
std::optional<std::string> scalarText(const amqp_field_value_t& field) {
    const auto& value = field.value;
    switch (field.kind) {
    case AMQP_FIELD_KIND_BOOLEAN: return value.boolean != 0 ? "true" : "false";
    case AMQP_FIELD_KIND_I8: return digitsOf(value.i8);
    case AMQP_FIELD_KIND_U8: return digitsOf(value.u8);
    case AMQP_FIELD_KIND_I16: return digitsOf(value.i16);
    case AMQP_FIELD_KIND_U16: return digitsOf(value.u16);
    case AMQP_FIELD_KIND_I32: return digitsOf(value.i32);
    case AMQP_FIELD_KIND_U32: return digitsOf(value.u32);
    case AMQP_FIELD_KIND_I64: return digitsOf(value.i64);
    case AMQP_FIELD_KIND_U64: return digitsOf(value.u64);
    case AMQP_FIELD_KIND_F32: return digitsOf(value.f32);
    case AMQP_FIELD_KIND_F64: return digitsOf(value.f64);
    case AMQP_FIELD_KIND_DECIMAL:
        if (value.decimal.decimals > 38)
            return digitsOf(int32_t(value.decimal.value)) + "e-" + digitsOf(value.decimal.decimals);
        return decimalText(int32_t(value.decimal.value), value.decimal.decimals);
    case AMQP_FIELD_KIND_TIMESTAMP:
        return QDateTime::fromMSecsSinceEpoch(microsOf(value.u64) / 1000, Qt::UTC)
            .toString(Qt::ISODate)
            .toStdString();
    case AMQP_FIELD_KIND_UTF8:
    case AMQP_FIELD_KIND_BYTES: return std::string(viewOf(value.bytes));
    default: return std::nullopt;
    }
}

QJsonValue jsonOf(const amqp_field_value_t& field, int depth) {
    const auto& value = field.value;
    if (field.kind == AMQP_FIELD_KIND_TABLE && depth < deepestHeader) {
        QJsonObject object;
        for (const amqp_table_entry_t& entry :
             std::span(value.table.entries, size_t(value.table.num_entries)))
            object[QString::fromUtf8(viewOf(entry.key))] = jsonOf(entry.value, depth + 1);
        return object;
    }
    if (field.kind == AMQP_FIELD_KIND_ARRAY && depth < deepestHeader) {
        QJsonArray array;
        for (const amqp_field_value_t& entry :
             std::span(value.array.entries, size_t(value.array.num_entries)))
            array << jsonOf(entry, depth + 1);
        return array;
    }
    if (field.kind == AMQP_FIELD_KIND_BOOLEAN)
        return value.boolean != 0;
    const std::optional<std::string> scalar = scalarText(field);
    if (!scalar)
        return QJsonValue::Null;
    const QByteArray text = QByteArray::fromStdString(*scalar);
    if (field.kind == AMQP_FIELD_KIND_UTF8 || field.kind == AMQP_FIELD_KIND_BYTES)
        return QString::fromUtf8(text.isValidUtf8() ? text : text.toBase64());
    bool isNumber = false;
    if (const qint64 whole = text.toLongLong(&isNumber); isNumber)
        return whole;
    if (const double number = text.toDouble(&isNumber);
        isNumber && qIsFinite(number) && field.kind != AMQP_FIELD_KIND_U64)
        return number;
    return QString::fromUtf8(text);
}

std::optional<std::string> textOf(const amqp_field_value_t& field) {
    if (field.kind != AMQP_FIELD_KIND_TABLE && field.kind != AMQP_FIELD_KIND_ARRAY)
        return scalarText(field);
    const QJsonValue json = jsonOf(field, 0);
    return (json.isArray() ? QJsonDocument(json.toArray()) : QJsonDocument(json.toObject()))
        .toJson(QJsonDocument::Compact)
        .toStdString();
}

amqp_table_entry_t entryOf(std::string_view name, const std::optional<std::string>& value) {
    amqp_table_entry_t entry{shortBytes(name, "header name"), {AMQP_FIELD_KIND_VOID}};
    if (value) {
        entry.value.kind =
            QByteArrayView(*value).isValidUtf8() ? AMQP_FIELD_KIND_UTF8 : AMQP_FIELD_KIND_BYTES;
        entry.value.value.bytes = bytesOf(*value);
    }
    return entry;
}

} // namespace

void readProperties(const amqp_basic_properties_t& properties, queue::Message& message) {
    const auto has = [&](amqp_flags_t flag) { return (properties._flags & flag) != 0; };
    if (has(AMQP_BASIC_HEADERS_FLAG)) {
        for (const amqp_table_entry_t& entry :
             std::span(properties.headers.entries, size_t(properties.headers.num_entries)))
            message.headers.push_back({std::string(viewOf(entry.key)), textOf(entry.value)});
        message.key = takeHeader(message, queue::keyHeader);
    }
    for (const Carried& carried : carriedProperties) {
        if (has(carried.flag))
            message.headers.push_back(
                {std::string(carried.header), std::string(viewOf(properties.*carried.place))});
    }
    if (has(AMQP_BASIC_MESSAGE_ID_FLAG))
        message.id = viewOf(properties.message_id);
    if (has(AMQP_BASIC_CONTENT_TYPE_FLAG))
        message.contentType = viewOf(properties.content_type);
    if (has(AMQP_BASIC_CORRELATION_ID_FLAG))
        message.correlationId = viewOf(properties.correlation_id);
    if (has(AMQP_BASIC_TIMESTAMP_FLAG))
        message.time = microsOf(properties.timestamp);
}

amqp_basic_properties_t propertiesOf(const queue::Message& message,
                                     std::vector<amqp_table_entry_t>& headers) {
    amqp_basic_properties_t properties{._flags = AMQP_BASIC_DELIVERY_MODE_FLAG,
                                       .delivery_mode = AMQP_DELIVERY_PERSISTENT};
    const auto set = [&](amqp_flags_t flag, amqp_bytes_t& place, const std::string& text, const char* field) {
        properties._flags |= text.empty() ? 0 : flag;
        place = shortBytes(text, field);
    };
    set(AMQP_BASIC_MESSAGE_ID_FLAG, properties.message_id, message.id, "message-id");
    set(AMQP_BASIC_CONTENT_TYPE_FLAG, properties.content_type, message.contentType, "content-type");
    set(AMQP_BASIC_CORRELATION_ID_FLAG, properties.correlation_id, message.correlationId, "correlation-id");
    if (message.time && *message.time >= 0) {
        properties._flags |= AMQP_BASIC_TIMESTAMP_FLAG;
        properties.timestamp = uint64_t(*message.time / 1'000'000);
    }

    headers.clear();
    for (const queue::Message::Header& header : message.headers) {
        const auto* carried =
            std::ranges::find(carriedProperties, std::string_view(header.name), &Carried::header);
        if (carried != carriedProperties.end() && header.value && !header.value->empty())
            set(carried->flag, properties.*carried->place, *header.value, header.name.c_str());
        else if (header.name != "CC" && header.name != "BCC") // to RabbitMQ these are more routing keys
            headers.push_back(entryOf(header.name, header.value));
    }
    if (message.key)
        headers.push_back(entryOf(queue::keyHeader, message.key));
    properties._flags |= headers.empty() ? 0 : AMQP_BASIC_HEADERS_FLAG;
    properties.headers = {int(headers.size()), headers.data()};
    return properties;
}

amqp_bytes_t shortBytes(std::string_view text, const char* field) {
    if (text.size() > longestName)
        throw Error(ErrorKind::Refused,
                    Text::tr("A message's %1 has %2 bytes, and RabbitMQ carries %3.")
                        .arg(field, QString::number(text.size()), QString::number(longestName)));
    return bytesOf(text);
}

} // namespace penstock::amqp
