#pragma once

#include "engine/connectors/queue/message.h"
#include "engine/core/column_builder.h"

#include <span>

/// The fields that Penstock adds to the rows of a message.
namespace penstock::queue {

constexpr auto keyField = "_key";
constexpr auto receivedField = "_received";
/// Only where the object takes it for its deleted flag.
constexpr auto tombstoneField = "_tombstone";

/// The key of rows for which the user has chosen none.
QStringList messageKey(bool hasOffsets);
/// Such a key comes again only with the same message.
inline bool isMessageKey(const QStringList& key) {
    return key == messageKey(true) || key == messageKey(false);
}

/// All that any platform has, which a body's own fields must not be named.
QStringList envelopeNames();

/// Whether `field` is one of those, in lower case, and the message gives it no value.
bool lacksPart(const Message& message, const QString& field);

/// Bytes that are not UTF-8 text, or have a NUL, are written as \x and their hexadecimal digits.
std::string asText(std::string_view bytes);
bool isText(std::string_view bytes);

/// Messages as they came in.
struct Arrivals {
    std::span<const Message> messages;
    std::span<const qint64> times; ///< one for each, in microseconds; later ones are higher
    bool hasOffsets = false;
};

class Envelope {
public:
    /// `secret` keeps a body from being guessed from the digest by which its repeats are known.
    Envelope(Arrivals arrivals, bool isPacked, bool hasTombstones, QByteArray secret);

    const Fields& fields() const { return m_fields; }
    /// `rows` has the message of each row, by its number. A message's rows are together, and `before` of the
    /// first one's came earlier.
    Batch rowsFor(std::span<const size_t> rows, qint64 before) const;

private:
    void appendIdentity(ColumnBuilder& column, size_t number) const;

    Arrivals m_arrivals;
    bool m_isPacked;
    QByteArray m_secret;
    quint64 m_salt;
    Fields m_fields;
};

} // namespace penstock::queue
