// The steps that change columns without SQL.

#include "engine/core/column_builder.h"
#include "engine/core/value_text.h"
#include "engine/steps/stage.h"
#include "engine/transform/concealed.h"
#include "engine/transform/hashing.h"

#include <QSet>

#include <numeric>

namespace penstock::steps {
namespace {

/// Each of the step's columns once.
std::vector<int> listedColumns(const Stage& stage, const Fields& fields) {
    std::vector<int> positions;
    for (const QString& name : stage.step.columns) {
        if (const int position = columnAt(fields, name); std::ranges::count(positions, position) == 0)
            positions.push_back(position);
    }
    return positions;
}

bool startsCharacter(char byte) {
    return (byte & 0xC0) != 0x80;
}

/// The bytes that the first `count` characters take, going from `begin`.
template <class Iterator>
size_t bytesOf(Iterator begin, int count, bool isBackwards) {
    Iterator at = begin;
    for (; count > 0 || (!isBackwards && at != begin && !startsCharacter(*at)); ++at)
        count -= startsCharacter(*at) ? 1 : 0;
    return at - begin;
}

void mask(std::string_view text, int keepFirst, int keepLast, std::string& result) {
    const qint64 length = std::ranges::count_if(text, startsCharacter);
    const qint64 hidden = length - keepFirst - keepLast;
    if (hidden <= 0) {
        result.assign(length, '*');
        return;
    }
    result.assign(text.substr(0, bytesOf(text.begin(), keepFirst, false)));
    result.append(hidden, '*');
    result.append(text.substr(text.size() - bytesOf(text.rbegin(), keepLast, true)));
}

} // namespace

BatchStream dropped(const Stage& stage, BatchStream input) {
    std::vector<int> positions(input.fields.size());
    std::iota(positions.begin(), positions.end(), 0);
    for (const int position : listedColumns(stage, input.fields))
        std::erase(positions, position);
    if (positions.empty())
        throw Error(ErrorKind::Invalid, Text::tr("No column would be left."), Text::tr("Keep at least one."));
    const Fields fields = pick(input.fields, positions);
    return mapped(std::move(input), fields,
                  [positions](const Batch& page, qint64) { return pick(page, positions); });
}

BatchStream renamed(const Stage& stage, BatchStream input) {
    Fields fields = input.fields;
    QSet<int> positions;
    for (const auto& [from, to] : stage.step.pairs) {
        const int position = columnAt(input.fields, from);
        if (to.isEmpty())
            throw Error(ErrorKind::Invalid, Text::tr("A column needs a name."));
        if (positions.contains(position))
            throw Error(ErrorKind::Invalid, Text::tr("The column \"%1\" is renamed twice.").arg(from),
                        Text::tr("Keep one of its new names."));
        positions << position;
        fields[position].name = to;
    }
    for (const auto& pair : stage.step.pairs) {
        if (std::ranges::count_if(fields, [&](const Field& field) {
                return field.name.compare(pair.second, Qt::CaseInsensitive) == 0;
            }) > 1)
            throw Error(ErrorKind::Invalid, Text::tr("There would be two columns \"%1\".").arg(pair.second),
                        Text::tr("Drop or rename the other one first."));
    }
    return mapped(std::move(input), fields,
                  [set = columnSetter(fields, {})](const Batch& page, qint64) { return set(page, {}); });
}

BatchStream withHashes(const Stage& stage, BatchStream input) {
    const QStringList names = namesOf(pick(input.fields, listedColumns(stage, input.fields)));
    if (names.isEmpty())
        return input;
    BatchStream output =
        hashed(std::move(input), names, stage.host().salt ? stage.host().salt(stage.step) : stage.step.text);
    for (const int position : positionsOf(output.fields, names))
        output.fields[position].type = concealedType("hashed");
    return output;
}

BatchStream masked(const Stage& stage, BatchStream input) {
    const std::vector<int> positions = listedColumns(stage, input.fields);
    const Fields before = pick(input.fields, positions);
    Fields fields = input.fields;
    for (const int position : positions)
        fields[position] = {fields[position].name, concealedType("masked"), fields[position].nullable};
    const auto map = [=, set = columnSetter(fields, positions), keepFirst = std::max(stage.step.keepFirst, 0),
                      keepLast = std::max(stage.step.keepLast, 0)](const Batch& page, qint64) {
        Columns columns;
        std::string text;
        for (const ColumnView& column : viewsOf(page, positions)) {
            const Type& type = before[columns.size()].type;
            ColumnBuilder masks(arrowType({Kind::Text}));
            for (int64_t row = 0, rows = rowCount(page); row < rows; ++row) {
                if (column.isNull(row)) {
                    masks.appendNull();
                    continue;
                }
                if (type.kind == Kind::Text && !type.array)
                    mask(column.bytes(row), keepFirst, keepLast, text);
                else
                    mask(valueText(type, column, row), keepFirst, keepLast, text);
                masks.appendBytes(text);
            }
            columns.push_back(masks.finish());
        }
        return set(page, columns);
    };
    return mapped(std::move(input), fields, map);
}

} // namespace penstock::steps
