#include "engine/inspect/row_finder.h"

#include "engine/core/decimals.h"
#include "engine/core/error.h"
#include "engine/core/value_parse.h"
#include "engine/core/value_text.h"
#include "engine/inspect/common_form.h"
#include "engine/transform/conform.h"
#include "engine/transform/hashing.h"

#include <charconv>
#include <numeric>

namespace penstock {
namespace {

/// Whether equal values always have equal bytes.
bool comparesAsBytes(const Type& type, Layout layout) {
    return (layout == Layout::Fixed || layout == Layout::Bytes) && type.kind != Kind::Numeric &&
           type.kind != Kind::Float32 && type.kind != Kind::Float64;
}

/// Finds a value in a column of one log, whose type may be narrower than the field's is now.
class ValueMatcher {
public:
    ValueMatcher(const WantedValue& wanted, const Field& field) : m_wanted(wanted), m_field(field) {
        BatchBuilder builder({field});
        if (!wanted.isPossible || !wanted.text || !appendParsed(builder[0], field.type, *wanted.text))
            return;
        const Batch batch = builder.finish();
        const ColumnView value = viewsOf(batch).front();
        const std::string text = valueText(field.type, value, 0);
        // The number 7 became the text "7", and never "007".
        if (value.isNull(0) || (wanted.field.type.kind == Kind::Text && text != *wanted.text))
            return;
        m_asBytes = comparesAsBytes(field.type, value.layout());
        m_value = m_asBytes ? std::string(value.bytes(0)) : text;
    }

    /// Leaves in `rows` those that have the value in `column`, a batch of that one field.
    void narrow(const Batch& column, std::vector<int32_t>& rows) const {
        const ColumnView values = viewsOf(column).front();
        std::vector<Batch> hashes;
        std::vector<ColumnView> hashViews;
        for (const QString& salt : m_wanted.salts) {
            hashes.push_back(hashed(streamOf({m_field}, {column}), {m_field.name}, salt).next());
            hashViews.push_back(viewsOf(hashes.back()).front());
        }
        std::erase_if(rows, [&](int32_t row) {
            return !hasValue(values, row) && std::ranges::none_of(hashViews, [&](const ColumnView& hash) {
                return hash.bytes(row) == m_wanted.hash;
            });
        });
    }

private:
    bool hasValue(const ColumnView& values, int32_t row) const {
        if (values.isNull(row))
            return m_wanted.isPossible && !m_wanted.text;
        return m_value &&
               (m_asBytes ? values.bytes(row) == *m_value : valueText(m_field.type, values, row) == *m_value);
    }

    const WantedValue& m_wanted;
    Field m_field;
    std::optional<std::string> m_value;
    bool m_asBytes = false;
};

std::vector<int32_t> matchingRows(const std::vector<ValueMatcher>& matchers, const Batch& keys) {
    std::vector<int32_t> rows(rowCount(keys));
    std::iota(rows.begin(), rows.end(), 0);
    for (int i = 0; i < std::ssize(matchers) && !rows.empty(); ++i)
        matchers[i].narrow(pick(keys, {i}), rows);
    return rows;
}

/// A field's value in a row, as a type that it can be compared in.
class Value {
public:
    Value(const QString& name, const FoundRow& row, const FoundRow& other) {
        const int position = indexOf(row.fields, name);
        if (position < 0)
            return;
        m_type = row.fields[position].type;
        m_batch = pick(row.batch, {position});
        const int otherPosition = indexOf(other.fields, name);
        if (otherPosition < 0 || other.fields[otherPosition].type == m_type)
            return;
        if (const std::optional<Type> common = commonType(m_type, other.fields[otherPosition].type)) {
            m_batch = conformed(streamOf({row.fields[position]}, {m_batch}), {{name, *common}}).next();
            m_type = *common;
        }
    }

    std::optional<std::string> text() const {
        if (!m_batch)
            return std::nullopt;
        const ColumnView column = viewsOf(m_batch).front();
        return column.isNull(0) ? std::nullopt : std::optional(valueText(m_type, column, 0));
    }

    /// What it sorts by, if it is not NULL.
    std::tuple<Int128, double, std::string> rank() const {
        const ColumnView column = viewsOf(m_batch).front();
        const std::string spelled = valueText(m_type, column, 0);
        double number = 0;
        switch (m_type.array ? Kind::Text : m_type.kind) {
        case Kind::Int16: return {column.fixed<int16_t>(0), 0, {}};
        case Kind::Int32:
        case Kind::Date: return {column.fixed<int32_t>(0), 0, {}};
        case Kind::Int64:
        case Kind::Timestamp:
        case Kind::TimestampTz: return {column.fixed<int64_t>(0), 0, {}};
        case Kind::Decimal: return {column.fixed<Int128>(0), 0, {}};
        case Kind::Float32:
        case Kind::Float64:
        case Kind::Numeric: std::from_chars(spelled.data(), spelled.data() + spelled.size(), number); break;
        default: break;
        }
        return {0, number, spelled};
    }

private:
    Type m_type;
    Batch m_batch;
};

/// Of rows with one key, the highest cursor wins, and then the last.
bool supersedes(const FoundRow& later, const FoundRow& earlier, const QString& cursor) {
    return !Value(cursor, earlier, later).text() ||
           (Value(cursor, later, earlier).text() && !isLowerIn(cursor, later, earlier));
}

} // namespace

Sighting findRow(LogReader& log, const std::vector<WantedValue>& key, const std::stop_token& stop) {
    const Changes& changes = log.header().changes;
    const std::vector<int> positions = positionsOf(changes.fields, changes.key);
    std::vector<ValueMatcher> matchers;
    for (const Field& field : pick(changes.fields, positions)) {
        matchers.emplace_back(
            *std::ranges::find_if(key,
                                  [&](const WantedValue& value) { return value.field.name == field.name; }),
            field);
    }

    Sighting sighting;
    log.onlyFields(positions);
    for (Batch keys; !(sighting.upsert && changes.keyIsUnique) && (keys = log.nextUpserts());) {
        throwIfCanceled(stop);
        const std::vector<int32_t> rows = matchingRows(matchers, keys);
        const Batch whole = rows.empty() ? nullptr : log.withAllFields();
        for (const int32_t row : rows) {
            // A copy, as a slice would keep the whole batch in memory.
            FoundRow found{changes.fields, filtered(whole, [&](int64_t each) { return each == row; })};
            if (!sighting.upsert || supersedes(found, *sighting.upsert, changes.cursor))
                sighting.upsert = std::move(found);
        }
    }
    for (Batch keys; !sighting.upsert && !sighting.isListed && (keys = log.nextKeys());) {
        throwIfCanceled(stop);
        sighting.isListed = !matchingRows(matchers, keys).empty();
    }
    return sighting;
}

bool isSameIn(const QString& field, const FoundRow& a, const FoundRow& b) {
    return Value(field, a, b).text() == Value(field, b, a).text();
}

bool isLowerIn(const QString& field, const FoundRow& a, const FoundRow& b) {
    const Value first(field, a, b);
    const Value second(field, b, a);
    return first.text() && second.text() && first.rank() < second.rank();
}

} // namespace penstock
