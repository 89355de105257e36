#include "engine/connectors/postgres/copy_decoder.h"

#include "engine/connectors/postgres/numeric.h"
#include "engine/connectors/postgres/wire.h"
#include "engine/core/moments.h"

namespace penstock::postgres {
namespace {

template <class T>
T whole(std::string_view bytes) {
    if (bytes.size() != sizeof(T)) [[unlikely]]
        WireReader::malformed();
    return qFromBigEndian<T>(bytes.data());
}

/// From PostgreSQL's epoch and infinities to those of moments.h.
template <class T>
T since1970(T value, T epoch) {
    constexpr T infinity = std::numeric_limits<T>::max();
    if (value == infinity || value == std::numeric_limits<T>::min()) [[unlikely]]
        return value > 0 ? infinity : -infinity;
    T shifted = 0;
    __builtin_add_overflow(value, epoch, &shifted); // may wrap; see isWrapped()
    if (shifted == infinity || shifted == -infinity) [[unlikely]]
        throw Error(ErrorKind::Failed,
                    Text::tr("A timestamp in the year 294247 cannot be told from infinity."),
                    Text::tr("Change that value."));
    return shifted;
}

[[gnu::always_inline]] inline void decodeScalar(const Type& type, std::string_view bytes,
                                                ColumnBuilder& column) {
    switch (type.kind) {
    case Kind::Boolean: return column.appendBoolean(whole<uint8_t>(bytes) != 0);
    case Kind::Int16: return column.appendFixed(whole<int16_t>(bytes));
    case Kind::Int32:
    case Kind::Float32: return column.appendFixed(whole<int32_t>(bytes));
    case Kind::Int64:
    case Kind::Float64:
    case Kind::Time: return column.appendFixed(whole<int64_t>(bytes));
    case Kind::Decimal: return column.appendFixed(readDecimal(bytes, type.precision, type.scale));
    case Kind::Date: return column.appendFixed(since1970(whole<int32_t>(bytes), daysTo2000));
    case Kind::Timestamp:
    case Kind::TimestampTz:
        return column.appendFixed(since1970(whole<int64_t>(bytes), daysTo2000 * microsPerDay));
    case Kind::Interval: {
        WireReader in(bytes);
        column.children()[2].appendFixed(in.take<int64_t>());
        column.children()[1].appendFixed(in.take<int32_t>());
        column.children()[0].appendFixed(in.take<int32_t>());
        return column.appendNested();
    }
    case Kind::Uuid: return column.appendBytes(WireReader(bytes).bytes(16));
    case Kind::Numeric:
    case Kind::Text:
    case Kind::Binary:
    case Kind::TimeTz:
    case Kind::Json: return column.appendBytes(bytes);
    }
}

// An array is its dimensions' count, a flag, the item type, each dimension's length and start, then items.
void decodeArray(const Type& type, std::string_view bytes, ColumnBuilder& column) {
    WireReader in(bytes);
    const auto dimensions = in.take<int32_t>();
    in.bytes(8);
    std::string shape;
    for (int i = 0; i < dimensions; ++i) {
        const int64_t length = in.take<int32_t>();
        const int64_t first = in.take<int32_t>();
        if (dimensions > 1 || first != 1)
            shape += '[' + std::to_string(first) + ':' + std::to_string(first + length - 1) + ']';
    }
    while (!in.atEnd()) {
        if (const auto length = in.take<int32_t>(); length == nullLength)
            column.items().appendNull();
        else
            decodeScalar(type, in.bytes(length), column.items());
    }
    column.list().appendNested();
    shape.empty() ? column.shape().appendNull() : column.shape().appendBytes(shape);
    column.appendNested();
}

} // namespace

CopyDecoder::CopyDecoder(const Fields& fields) : m_fields(fields), m_builder(fields) {}

void CopyDecoder::add(std::string_view message) {
    WireReader in(message);
    if (!std::exchange(m_started, true) && in.bytes(copyHeader.size()) != copyHeader)
        WireReader::malformed();
    m_bytes += qint64(message.size());
    const size_t columns = m_fields.size();
    while (!in.atEnd()) {
        const auto count = in.take<int16_t>();
        if (count == copyEnd)
            return;
        if (size_t(count) != columns)
            WireReader::malformed();
        for (size_t i = 0; i < columns; ++i) {
            const Type& type = m_fields[i].type;
            if (const auto length = in.take<int32_t>(); length == nullLength)
                m_builder[i].appendNull();
            else if (type.array)
                decodeArray(type, in.bytes(length), m_builder[i]);
            else
                decodeScalar(type, in.bytes(length), m_builder[i]);
        }
    }
}

Batch CopyDecoder::finish() {
    m_bytes = 0;
    return m_builder.finish();
}

} // namespace penstock::postgres
