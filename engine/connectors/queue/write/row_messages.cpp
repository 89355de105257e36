#include "engine/connectors/queue/write/row_messages.h"

#include "engine/connectors/destination.h"
#include "engine/connectors/output_text.h"
#include "engine/connectors/queue/write/carriage.h"

namespace penstock::queue {
namespace {

std::string marked(std::string_view object, const char* isDeleted) {
    std::string json;
    json.reserve(object.size() + 32);
    json.append(object.substr(0, object.size() - 1)).append(object.size() > 2 ? ",\"" : "\"");
    json.append(deletedColumn).append("\":").append(isDeleted).push_back('}');
    return json;
}

/// Absent if it has control characters.
std::optional<std::string> unquoted(std::string_view json) {
    std::string text;
    for (size_t i = 1; i + 1 < json.size(); ++i) {
        if (json[i] == '\\' && json[++i] != '\\' && json[i] != '"')
            return std::nullopt;
        text += json[i];
    }
    return text;
}

/// JSON with no character that a header cannot have. Those can only be within its strings.
std::string escaped(std::string_view json) {
    if (isPlainText(json))
        return std::string(json);
    std::string plain;
    for (const QChar unit : QString::fromUtf8(json.data(), qsizetype(json.size()))) {
        if (unit >= u' ' && unit <= u'~')
            plain += unit.toLatin1();
        else
            plain += "\\u" + QByteArray::number(unit.unicode(), 16).rightJustified(4, '0').toStdString();
    }
    return plain;
}

} // namespace

std::string messageId(const QByteArray& bytes) {
    std::string id;
    id.reserve(36);
    for (qsizetype i = 0; i < bytes.size(); ++i) {
        if (i == 4 || i == 6 || i == 8 || i == 10)
            id += '-';
        id += "0123456789abcdef"[uchar(bytes[i]) >> 4];
        id += "0123456789abcdef"[bytes[i] & 15];
    }
    return id;
}

RowMessages::RowMessages(std::string topic, const QString& object, const Fields& fields,
                         const QStringList& key, bool sendsTombstones)
    : m_topic(std::move(topic)), m_object(object.toStdString()), m_keyColumns(key.size()),
      m_hasMark(indexOf(fields, deletedColumn) >= 0), m_sendsTombstones(sendsTombstones) {
    std::string name;
    appendJsonString(name, key.value(0).toStdString());
    m_keyOpening = name.size() + 2;
}

Message RowMessages::make(const char* operation, const QByteArray& id) const {
    return {.topic = m_topic,
            .headers = {{"penstock-object", m_object}, {"penstock-operation", operation}},
            .id = messageId(id),
            .contentType = "application/json"};
}

Message RowMessages::upsert(std::string_view row, const QByteArray& id) const {
    Message message = make("upsert", id);
    message.body = m_hasMark ? std::string(row) : marked(row, "false");
    return message;
}

Message RowMessages::deletion(std::string_view key, const QByteArray& id) const {
    Message message = make("delete", id);
    if (m_sendsTombstones)
        message.contentType.clear();
    else
        message.body = marked(key, "true");
    return message;
}

// The whole object stands for a value that plain text would not tell from another, or a header not hold.
std::optional<std::string> RowMessages::keyOf(std::string_view key) const {
    if (m_keyColumns == 0)
        return std::nullopt;
    const std::string_view value = key.substr(m_keyOpening, key.size() - m_keyOpening - 1);
    if (m_keyColumns == 1 && value != "null") {
        std::optional<std::string> text = value.starts_with('"') ? unquoted(value) : std::string(value);
        if (text && isPlainText(*text))
            return text;
    }
    return escaped(key);
}

} // namespace penstock::queue
