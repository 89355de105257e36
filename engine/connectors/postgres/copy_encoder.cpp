#include "engine/connectors/postgres/copy_encoder.h"

#include "engine/connectors/postgres/numeric.h"
#include "engine/connectors/postgres/types.h"
#include "engine/connectors/postgres/wire.h"
#include "engine/core/column_view.h"
#include "engine/core/moments.h"

#include <QRegularExpression>

namespace penstock::postgres {
namespace {

// Small enough to stay in the processor's cache on its way to the socket.
constexpr size_t pieceBytes = size_t(128) << 10;

struct Encoding {
    Kind kind;
    int scale;
    bool array;
    uint32_t oid;
};

template <class T>
void putSized(ByteBuffer& out, T value) {
    char* place = out.extend(sizeof(int32_t) + sizeof(T));
    qToBigEndian(int32_t(sizeof(T)), place);
    qToBigEndian(value, place + sizeof(int32_t));
}

/// Puts the length of what `write` appends before it.
template <class Write>
void putMeasured(ByteBuffer& out, Write write) {
    const size_t start = out.size();
    out.extend(sizeof(int32_t));
    write();
    qToBigEndian(int32_t(out.size() - start - sizeof(int32_t)), out.data() + start);
}

template <class T>
T since2000(T value, T epoch) {
    constexpr T infinity = std::numeric_limits<T>::max();
    if (value == infinity || value == -infinity) [[unlikely]]
        return value > 0 ? infinity : std::numeric_limits<T>::min();
    T shifted = 0;
    __builtin_sub_overflow(value, epoch, &shifted); // may unwrap; see isWrapped()
    return shifted;
}

[[gnu::always_inline]] inline void encodeScalar(ByteBuffer& out, const Encoding& encoding,
                                                const ColumnView& column, int64_t row) {
    if (column.isNull(row))
        return put(out, nullLength);
    switch (encoding.kind) {
    case Kind::Boolean: return putSized(out, uint8_t(column.boolean(row)));
    case Kind::Int16: return putSized(out, column.fixed<int16_t>(row));
    case Kind::Int32:
    case Kind::Float32: return putSized(out, column.fixed<int32_t>(row));
    case Kind::Int64:
    case Kind::Float64:
    case Kind::Time: return putSized(out, column.fixed<int64_t>(row));
    case Kind::Decimal:
        return putMeasured(out, [&] { writeDecimal(out, column.fixed<Int128>(row), encoding.scale); });
    case Kind::Numeric: return putMeasured(out, [&] { writeNumeric(out, column.bytes(row)); });
    case Kind::Date: return putSized(out, since2000(column.fixed<int32_t>(row), daysTo2000));
    case Kind::Timestamp:
    case Kind::TimestampTz:
        return putSized(out, since2000(column.fixed<int64_t>(row), daysTo2000 * microsPerDay));
    case Kind::Interval:
        return putMeasured(out, [&] {
            put(out, column.children()[2].fixed<int64_t>(row));
            put(out, column.children()[1].fixed<int32_t>(row));
            put(out, column.children()[0].fixed<int32_t>(row));
        });
    case Kind::Text:
    case Kind::Binary:
    case Kind::TimeTz:
    case Kind::Uuid:
    case Kind::Json:
        return putMeasured(out, [&] {
            if (encoding.oid == jsonbOid)
                put(out, uint8_t(1)); // its format's version
            out.append(column.bytes(row));
        });
    }
}

void encodeArray(ByteBuffer& out, const Encoding& encoding, const ColumnView& column, int64_t row) {
    const int32_t from = column.list().start(row);
    const int32_t to = column.list().start(row + 1);
    std::vector<int32_t> bounds; // each dimension's length and start
    if (!column.shape().isNull(row)) {
        static const QRegularExpression dimension(R"((-?\d+):(-?\d+))");
        const std::string_view shape = column.shape().bytes(row);
        for (const auto& match :
             dimension.globalMatch(QString::fromLatin1(shape.data(), qsizetype(shape.size())))) {
            const int first = match.captured(1).toInt();
            bounds.insert(bounds.end(), {match.captured(2).toInt() - first + 1, first});
        }
    } else if (to > from) {
        bounds = {to - from, 1};
    }
    put(out, int32_t(bounds.size() / 2));
    put(out, int32_t(0)); // the server finds the NULLs itself
    put(out, encoding.oid);
    for (const int32_t bound : bounds)
        put(out, bound);
    for (int64_t item = from; item < to; ++item)
        encodeScalar(out, encoding, column.items(), item);
}

} // namespace

void encodeCopy(const BatchStream& rows, const std::function<void(std::string_view)>& send) {
    std::vector<Encoding> encodings;
    for (const Field& field : rows.fields)
        encodings.push_back(
            {field.type.kind, field.type.scale, field.type.array, wireTypeToServer(field.type).oid});
    const size_t width = encodings.size();

    ByteBuffer out;
    out.append(copyHeader);
    while (const Batch batch = rows.next()) {
        const std::vector<ColumnView> columns = viewsOf(batch);
        for (int64_t row = 0, count = rowCount(batch); row < count; ++row) {
            put(out, int16_t(width));
            for (size_t i = 0; i < width; ++i) {
                if (encodings[i].array && !columns[i].isNull(row))
                    putMeasured(out, [&] { encodeArray(out, encodings[i], columns[i], row); });
                else
                    encodeScalar(out, encodings[i], columns[i], row);
            }
            if (out.size() >= pieceBytes) {
                send(out.view());
                out.clear();
            }
        }
    }
    put(out, copyEnd);
    send(out.view());
}

} // namespace penstock::postgres
