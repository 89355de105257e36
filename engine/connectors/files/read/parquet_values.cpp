#include "engine/connectors/files/read/parquet_values.h"

#include "engine/connectors/files/read/reading.h"
#include "engine/connectors/output_text.h"
#include "engine/core/column_builder.h"
#include "engine/core/decimals.h"
#include "engine/core/moments.h"
#include "engine/core/value_text.h"

#include <arrow/array.h>
#include <arrow/extension_type.h>
#include <arrow/util/decimal.h>
#include <arrow/util/float16.h>
#include <arrow/util/utf8.h>

#include <cmath>

namespace penstock::files {
namespace {

using Id = arrow::Type;
constexpr Int128 nanosPerMicro = 1000;

template <class T, class From>
const T& as(const From& from) {
    return static_cast<const T&>(from);
}

/// The type beneath dictionaries and extensions.
const arrow::DataType& plain(const arrow::DataType& type) {
    if (type.id() == Id::DICTIONARY)
        return plain(*as<arrow::DictionaryType>(type).value_type());
    return type.id() == Id::EXTENSION ? plain(*as<arrow::ExtensionType>(type).storage_type()) : type;
}

bool isList(const arrow::DataType& type) {
    return type.id() != Id::MAP && (arrow::is_list_like(type.id()) || arrow::is_list_view(type.id()));
}

[[noreturn]] void refuse() {
    throw BadValue{Text::tr("A value is outside the range of its type.")};
}

/// One value of any Arrow array.
class Stored {
public:
    Stored(const arrow::Array& array, int64_t row, const Annotation& annotation)
        : m_array(&array), m_row(row), m_annotation(annotation) {
        if (id() == Id::EXTENSION)
            m_array = as<arrow::ExtensionArray>(*m_array).storage().get();
        if (id() == Id::DICTIONARY && !isNull()) {
            m_row = as<arrow::DictionaryArray>(*m_array).GetValueIndex(m_row);
            m_array = as<arrow::DictionaryArray>(*m_array).dictionary().get();
        }
    }

    void appendTo(ColumnBuilder& column, const Type& type) const {
        if (isNull())
            return column.appendNull();
        if (!type.array)
            return appendScalar(column, type);
        forEachItem([&](const Stored& item) {
            item.isNull() ? column.items().appendNull() : item.appendScalar(column.items(), type);
        });
        column.list().appendNested();
        column.shape().appendNull();
        column.appendNested();
    }

private:
    Id::type id() const { return m_array->type_id(); }
    const arrow::DataType& storedType() const { return *m_array->type(); }
    bool isNull() const { return m_array->IsNull(m_row); }

    template <class T>
    T fixed() const {
        T value;
        std::memcpy(&value, m_array->data()->buffers[1]->data() + (m_array->offset() + m_row) * sizeof(T),
                    sizeof(T));
        return value;
    }

    /// A whole number, a count of time units, or a decimal of up to 38 digits without its point.
    Int128 integer() const {
        const bool isUnsigned = arrow::is_unsigned_integer(id());
        switch (storedType().byte_width()) {
        case 1: return isUnsigned ? Int128(fixed<uint8_t>()) : fixed<int8_t>();
        case 2: return isUnsigned ? Int128(fixed<uint16_t>()) : fixed<int16_t>();
        case 4: return isUnsigned ? Int128(fixed<uint32_t>()) : fixed<int32_t>();
        case 8: return isUnsigned ? Int128(fixed<uint64_t>()) : fixed<int64_t>();
        case 16: return fixed<Int128>();
        case 32: return fixed<std::array<Int128, 2>>()[0];
        default: refuse();
        }
    }

    int scale() const { return arrow::is_decimal(id()) ? as<arrow::DecimalType>(storedType()).scale() : 0; }

    double real() const {
        switch (id()) {
        case Id::HALF_FLOAT: return arrow::util::Float16::FromBits(fixed<uint16_t>()).ToDouble();
        case Id::FLOAT: return fixed<float>();
        case Id::DOUBLE: return fixed<double>();
        default: return double(integer());
        }
    }

    std::string_view bytes() const {
        if (arrow::is_binary_like(id()))
            return as<arrow::BinaryArray>(*m_array).GetView(m_row);
        if (arrow::is_large_binary_like(id()))
            return as<arrow::LargeBinaryArray>(*m_array).GetView(m_row);
        if (arrow::is_binary_view_like(id()))
            return as<arrow::BinaryViewArray>(*m_array).GetView(m_row);
        return id() == Id::FIXED_SIZE_BINARY ? as<arrow::FixedSizeBinaryArray>(*m_array).GetView(m_row)
                                             : (refuse(), "");
    }

    /// The nanoseconds in one step of a date, time, timestamp or duration.
    int64_t step() const {
        constexpr std::array<int64_t, 4> steps{1'000'000'000, 1'000'000, 1'000, 1};
        switch (id()) {
        case Id::DATE32: return microsPerDay * 1000;
        case Id::DATE64: return steps[arrow::TimeUnit::MILLI];
        case Id::TIMESTAMP: return steps[as<arrow::TimestampType>(storedType()).unit()];
        case Id::DURATION: return steps[as<arrow::DurationType>(storedType()).unit()];
        case Id::TIME32:
        case Id::TIME64: return steps[as<arrow::TimeType>(storedType()).unit()];
        default: refuse();
        }
    }

    /// The whole microseconds, and the nanoseconds beyond them.
    std::pair<int64_t, int> moment() const {
        const Int128 count = integer();
        const int64_t infinity = id() == Id::DATE32 ? infiniteDate : infiniteTimestamp;
        if ((id() == Id::DATE32 || id() == Id::TIMESTAMP) && (count == infinity || count == -infinity))
            return {count > 0 ? infiniteTimestamp : -infiniteTimestamp, 0};
        const int64_t size = step();
        const Int128 micros = size == 1 ? floorDivide(count, nanosPerMicro) : count * (size / 1000);
        const bool isTime = id() == Id::TIME32 || id() == Id::TIME64;
        if (micros != int64_t(micros) || isWrapped(int64_t(micros)) ||
            (isTime && (micros < 0 || micros > microsPerDay)))
            refuse();
        return {int64_t(micros), size == 1 ? int(count - micros * nanosPerMicro) : 0};
    }

    int64_t micros() const {
        const auto [whole, rest] = moment();
        return rest == 0 ? whole : (refuse(), 0);
    }

    void appendInterval(ColumnBuilder& column) const {
        std::array<uint32_t, 3> parts{}; // months, days, milliseconds
        if (id() != Id::DURATION)
            bytes().copy(reinterpret_cast<char*>(parts.data()), sizeof(parts));
        column.children()[0].appendFixed(parts[0]);
        column.children()[1].appendFixed(parts[1]);
        column.children()[2].appendFixed(id() == Id::DURATION ? micros() : int64_t(parts[2]) * 1000);
        column.appendNested();
    }

    void appendScalar(ColumnBuilder& column, const Type& type) const {
        switch (type.kind) {
        case Kind::Boolean:
            return column.appendBoolean(id() == Id::BOOL ? as<arrow::BooleanArray>(*m_array).Value(m_row)
                                                         : (refuse(), false));
        case Kind::Int16: return column.appendFixed(int16_t(integer()));
        case Kind::Int32: return column.appendFixed(int32_t(integer()));
        case Kind::Int64: return column.appendFixed(int64_t(integer()));
        case Kind::Float32: return column.appendFixed(float(real()));
        case Kind::Float64: return column.appendFixed(real());
        case Kind::Decimal: return column.appendFixed(integer() * powerOfTen(type.scale - scale()));
        case Kind::Date:
            return column.appendFixed(
                int32_t(id() == Id::DATE32 ? integer() : floorDivide(micros(), microsPerDay)));
        case Kind::Time:
        case Kind::Timestamp:
        case Kind::TimestampTz: return column.appendFixed(micros());
        case Kind::Interval: return appendInterval(column);
        case Kind::Binary:
        case Kind::Uuid: return column.appendBytes(bytes());
        case Kind::Numeric:
        case Kind::Text:
        case Kind::TimeTz:
        case Kind::Json: return column.appendBytes(text());
        }
    }

    template <class List>
    void forEachItemOf(const std::function<void(const Stored&)>& take) const {
        const auto& list = as<List>(*m_array);
        for (int64_t i = 0; i < list.value_length(m_row); ++i)
            take(Stored(*list.values(), list.value_offset(m_row) + i, m_annotation.children.at(0)));
    }

    void forEachItem(const std::function<void(const Stored&)>& take) const {
        switch (id()) {
        case Id::LIST:
        case Id::MAP: return forEachItemOf<arrow::ListArray>(take);
        case Id::LARGE_LIST: return forEachItemOf<arrow::LargeListArray>(take);
        case Id::FIXED_SIZE_LIST: return forEachItemOf<arrow::FixedSizeListArray>(take);
        case Id::LIST_VIEW: return forEachItemOf<arrow::ListViewArray>(take);
        case Id::LARGE_LIST_VIEW: return forEachItemOf<arrow::LargeListViewArray>(take);
        default: refuse();
        }
    }

    Stored field(int position) const {
        return {*as<arrow::StructArray>(*m_array).field(position), m_row, m_annotation.children.at(position)};
    }

    std::string wideDecimalText() const {
        std::string digits = fixed<arrow::Decimal256>().ToIntegerString();
        const size_t sign = digits.starts_with('-') ? 1 : 0;
        const auto places = size_t(scale());
        digits.insert(sign, places + 1 - std::min(places + 1, digits.size() - sign), '0');
        return std::string(withoutTrailingZeros(digits.insert(digits.size() - places, ".")));
    }

    std::string momentText() const {
        if (id() == Id::DURATION)
            return "P0M0DT" + decimalText(integer() * step(), 9) + 'S';
        const auto [whole, rest] = moment();
        const bool isZoned =
            id() == Id::TIMESTAMP && !as<arrow::TimestampType>(storedType()).timezone().empty();
        const auto spell = [&](int64_t micros) {
            return id() == Id::TIMESTAMP ? timestampText(micros, isZoned ? "Z" : "") : timeText(micros);
        };
        if (rest == 0)
            return spell(whole);
        const int64_t second = floorDivide(whole, microsPerSecond) * microsPerSecond;
        std::string text = spell(second);
        return text.insert(text.size() - (isZoned ? 1 : 0), decimalText((whole - second) * 1000 + rest, 9),
                           1);
    }

    /// The value's spelling, which is valueText()'s wherever that has one.
    std::string text() const {
        if (arrow::is_nested(id())) {
            std::string json;
            appendJson(json);
            return json;
        }
        if (arrow::is_integer(id()) || arrow::is_decimal(id()))
            return id() == Id::DECIMAL256 ? wideDecimalText() : decimalText(integer(), scale());
        if (id() == Id::TIMESTAMP || id() == Id::TIME32 || id() == Id::TIME64 || id() == Id::DURATION)
            return momentText();
        const Type own = exactType(storedType(), m_annotation);
        if (own.kind == Kind::Text || own.kind == Kind::Json) {
            arrow::util::InitializeUTF8();
            if (!arrow::util::ValidateUTF8(bytes()))
                throw BadValue{penstock::Text::tr("A text is not valid UTF-8.")};
            return std::string(bytes());
        }
        ColumnBuilder column(arrowType(own));
        appendScalar(column, own);
        return valueText(own, ColumnView(*column.finish()), 0);
    }

    void appendJson(std::string& json) const {
        if (isNull()) {
            json += "null";
        } else if (id() == Id::STRUCT) {
            json += '{';
            for (int i = 0; i < storedType().num_fields(); ++i)
                field(i).appendMember(json, storedType().field(i)->name());
            closeJson(json, '}');
        } else if (id() == Id::MAP) {
            json += '{';
            forEachItem(
                [&](const Stored& entry) { entry.field(1).appendMember(json, entry.field(0).text()); });
            closeJson(json, '}');
        } else if (arrow::is_nested(id())) {
            json += '[';
            forEachItem([&](const Stored& item) {
                item.appendJson(json);
                json += ',';
            });
            closeJson(json, ']');
        } else if (id() == Id::BOOL || arrow::is_integer(id()) || arrow::is_decimal(id()) ||
                   (arrow::is_floating(id()) && std::isfinite(real()))) {
            json += text();
        } else {
            appendJsonString(json, text());
        }
    }

    void appendMember(std::string& json, std::string_view key) const {
        appendJsonString(json, key);
        json += ':';
        appendJson(json);
        json += ',';
    }

    const arrow::Array* m_array;
    int64_t m_row;
    const Annotation& m_annotation;
};

/// Arrow's check covers UTF-8 and the digits of decimals. It would refuse the time 24:00.
void validate(const arrow::Array& values) {
    if (values.type_id() == Id::TIME32 || values.type_id() == Id::TIME64)
        return;
    const arrow::Status status = values.ValidateFull();
    if (status.ok())
        return;
    int64_t row = 0;
    while (row + 1 < values.length() && values.Slice(row, 1)->ValidateFull().ok())
        ++row;
    const bool isText = status.message().find("UTF8") != std::string::npos;
    throw BadValue{isText ? Text::tr("A text is not valid UTF-8.")
                          : Text::tr("A value is outside the range of its type."),
                   row};
}

} // namespace

Type exactType(const arrow::DataType& stored, const Annotation& annotation) {
    const arrow::DataType& type = plain(stored);
    if (isList(type)) {
        const arrow::DataType& item = plain(*type.field(0)->type());
        Type array =
            arrow::is_nested(item.id()) ? Type{Kind::Json} : exactType(item, annotation.children.at(0));
        array.array = !arrow::is_nested(item.id());
        return array;
    }
    if (annotation.kind)
        return {*annotation.kind};
    if (annotation.hasNanos || type.id() == Id::NA)
        return {.kind = Kind::Text, .inferred = true, .isBlank = type.id() == Id::NA};
    if (arrow::is_decimal(type.id())) {
        const auto& decimal = as<arrow::DecimalType>(type);
        return decimal.precision() > maxDecimalDigits
                   ? Type{Kind::Numeric}
                   : Type{Kind::Decimal, decimal.precision(), decimal.scale()};
    }
    switch (type.id()) {
    case Id::BOOL: return {Kind::Boolean};
    case Id::INT8:
    case Id::UINT8:
    case Id::INT16: return {Kind::Int16};
    case Id::UINT16:
    case Id::INT32: return {Kind::Int32};
    case Id::UINT32:
    case Id::INT64: return {Kind::Int64};
    case Id::UINT64: return {Kind::Decimal, 20, 0};
    case Id::HALF_FLOAT:
    case Id::FLOAT: return {Kind::Float32};
    case Id::DOUBLE: return {Kind::Float64};
    case Id::STRING:
    case Id::LARGE_STRING:
    case Id::STRING_VIEW: return {Kind::Text};
    case Id::DATE32:
    case Id::DATE64: return {Kind::Date};
    case Id::TIME32:
    case Id::TIME64: return {Kind::Time};
    case Id::TIMESTAMP:
        return {as<arrow::TimestampType>(type).timezone().empty() ? Kind::Timestamp : Kind::TimestampTz};
    case Id::DURATION: return {Kind::Interval};
    case Id::STRUCT:
    case Id::MAP: return {Kind::Json};
    default: return {Kind::Binary};
    }
}

std::shared_ptr<arrow::ArrayData> converted(const arrow::Array& values, const Annotation& annotation,
                                            const Type& type) {
    validate(values);
    const auto layout = arrowType(type);
    // The range of times and timestamps is checked value by value.
    const bool isClock = values.type_id() == Id::TIMESTAMP || values.type_id() == Id::TIME64;
    if (!isClock && !arrow::is_nested(values.type_id()) && values.type()->Equals(layout))
        return values.data();
    ColumnBuilder column(layout);
    try {
        for (int64_t row = 0; row < values.length(); ++row)
            Stored(values, row, annotation).appendTo(column, type);
    } catch (const BadValue& bad) {
        throw BadValue{bad.reason, column.length()};
    }
    return column.finish();
}

} // namespace penstock::files
