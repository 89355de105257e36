#pragma once

#include "engine/connectors/queue/message.h"
#include "engine/core/schema.h"

namespace penstock::queue {

/// 16 bytes, written as a UUID.
std::string messageId(const QByteArray& bytes);

/// Makes the messages for one object's rows. Rows and keys are given as JSON objects.
class RowMessages {
public:
    RowMessages(std::string topic, const QString& object, const Fields& fields, const QStringList& key,
                bool sendsTombstones);

    Message upsert(std::string_view row, const QByteArray& id) const;
    Message deletion(std::string_view key, const QByteArray& id) const;
    /// The value of a key of one column, as plain text. Absent if the rows have no key.
    std::optional<std::string> keyOf(std::string_view key) const;

private:
    Message make(const char* operation, const QByteArray& id) const;

    std::string m_topic;
    std::string m_object;
    qsizetype m_keyColumns;
    size_t m_keyOpening = 0; ///< the bytes before its first value
    bool m_hasMark;          ///< the rows have a column of the mark's name, as those that Penstock sent do
    bool m_sendsTombstones;
};

} // namespace penstock::queue
