#include "tests/engine/random_rows.h"

#include "engine/core/column_builder.h"
#include "engine/core/decimals.h"
#include "engine/core/moments.h"
#include "engine/core/value_text.h"

namespace penstock::test {
namespace {

using Random = std::mt19937_64;

std::string randomText(Random& random, size_t length) {
    std::string text(length, ' ');
    for (char& letter : text)
        letter = char(' ' + random() % 95);
    return text;
}

template <class T>
T randomMoment(Random& random, T infinity, int64_t span) {
    if (random() % 10 == 0)
        return random() % 2 == 0 ? infinity : -infinity;
    return T(int64_t(random() % span) - span / 4);
}

Int128 randomDecimal(Random& random, int precision) {
    if (random() % 20 == 0)
        return decimalNaN;
    const auto magnitude =
        Int128(((UInt128(random()) << 64) | random()) % powerOfTen(int(random() % (precision + 1))));
    return random() % 2 == 0 ? magnitude : -magnitude;
}

void appendRandom(ColumnBuilder& column, const Type& type, Random& random) {
    if (random() % 6 == 0)
        return column.appendNull();
    if (type.array) {
        const bool square = random() % 4 == 0;
        for (auto items = square ? 4 : random() % 4; items > 0; --items)
            appendRandom(column.items(), itemType(type), random);
        column.list().appendNested();
        square ? column.shape().appendBytes("[-1:0][1:2]") : column.shape().appendNull();
        return column.appendNested();
    }
    switch (type.kind) {
    case Kind::Boolean: return column.appendBoolean(random() % 2 == 0);
    case Kind::Decimal: return column.appendFixed(randomDecimal(random, type.precision));
    case Kind::Numeric: return column.appendBytes(decimalText(randomDecimal(random, 38), 9));
    case Kind::Date: return column.appendFixed(randomMoment(random, infiniteDate, 4'000'000));
    case Kind::Time: return column.appendFixed(int64_t(random() % microsPerDay));
    case Kind::Timestamp:
    case Kind::TimestampTz:
        return column.appendFixed(randomMoment(random, infiniteTimestamp, 4'000'000 * microsPerDay));
    case Kind::Interval:
        column.children()[0].appendFixed(int32_t(random()));
        column.children()[1].appendFixed(int32_t(random()));
        column.children()[2].appendFixed(int64_t(random()));
        return column.appendNested();
    default:
        return column.appendBytes(
            randomText(random, column.layout() == Layout::Fixed ? column.width() : random() % 20));
    }
}

} // namespace

Fields everyKind() {
    Fields fields;
    for (const bool array : {false, true}) {
        for (int kind = 0; kind <= int(Kind::Json); ++kind) {
            const bool isDecimal = Kind(kind) == Kind::Decimal;
            fields.push_back({'f' + QString::number(fields.size()),
                              {Kind(kind), isDecimal ? 38 : 0, isDecimal ? 7 : 0, array}});
        }
    }
    return fields;
}

Batch randomRows(const Fields& fields, int rows, Random& random) {
    BatchBuilder builder(fields);
    for (int row = 0; row < rows; ++row) {
        for (size_t i = 0; i < fields.size(); ++i)
            appendRandom(builder[i], fields[i].type, random);
    }
    return builder.finish();
}

QStringList linesOf(const Fields& fields, const Batch& batch) {
    const std::vector<ColumnView> columns = viewsOf(batch);
    QStringList lines;
    for (int64_t row = 0; row < rowCount(batch); ++row) {
        std::string line;
        for (size_t i = 0; i < fields.size(); ++i)
            line +=
                columns[i].isNull(row) ? "NULL " : '<' + valueText(fields[i].type, columns[i], row) + "> ";
        lines << QString::fromStdString(line).trimmed();
    }
    return lines;
}

QStringList linesOf(const BatchStream& rows) {
    QStringList lines;
    while (const Batch batch = rows.next())
        lines += linesOf(rows.fields, batch);
    return lines;
}

} // namespace penstock::test
