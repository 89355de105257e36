#include "engine/connectors/sql/staging.h"

#include "engine/core/column_builder.h"
#include "engine/core/error.h"
#include "engine/core/impossible_dates.h"
#include "engine/core/remedies.h"
#include "engine/core/value_text.h"

namespace penstock::sql {
namespace {

// No source's field can have a name that starts so. Such a field is staged under the rest of its name.
const QString& counterField() {
    static const QString name = QString(QChar(0)) + rowColumn;
    return name;
}

std::optional<Unfit> findImpossible(const Type& type, const ColumnView& column, int64_t from, int64_t to) {
    const char* reason =
        QT_TRANSLATE_NOOP("penstock::Text", "a date that no calendar has, such as 0000-00-00");
    if (type.kind == Kind::Date)
        return firstUnfit<int32_t>(
            column, from, to, [](int32_t days) { return ImpossibleDate::ofDate(days).has_value(); }, reason);
    if (type.kind == Kind::Timestamp || type.kind == Kind::TimestampTz)
        return firstUnfit<int64_t>(
            column, from, to, [](int64_t micros) { return ImpossibleDate::ofTimestamp(micros).has_value(); },
            reason);
    return std::nullopt;
}

std::optional<Unfit> findUnfit(const Dialect& dialect, const Type& type, const ColumnView& column,
                               int64_t first, int64_t rows) {
    const auto among = [&](const Type& scalar, const ColumnView& values, int64_t from, int64_t to) {
        const std::optional<Unfit> impossible = findImpossible(scalar, values, from, to);
        const int64_t end = impossible ? impossible->row : to;
        const std::optional<Unfit> earlier =
            dialect.findUnfit != nullptr ? dialect.findUnfit(scalar, values, from, end) : std::nullopt;
        return earlier ? earlier : impossible;
    };
    if (!type.array)
        return among(type, column, first, rows);
    const Type item = itemType(type);
    for (int64_t row = first; row < rows; ++row) {
        if (column.isNull(row))
            continue;
        if (!dialect.holdsArrayShapes && !column.shape().isNull(row))
            return Unfit{row,
                         QT_TRANSLATE_NOOP("penstock::Text",
                                           "an array that has several dimensions or does not start at 1")};
        if (const auto unfit =
                among(item, column.items(), column.list().start(row), column.list().start(row + 1)))
            return Unfit{row, unfit->reason};
    }
    return std::nullopt;
}

Error refusalOf(const Dialect& dialect, const Unfit& unfit, const Field& field, const QString& row) {
    return {ErrorKind::Refused, Text::tr("%1 cannot hold %2.").arg(dialect.label, Text::tr(unfit.reason)),
            mendTheRow(), Text::tr("column %1").arg(field.name) + ", " + row};
}

bool hasNull(const ColumnView& column, int64_t rows) {
    for (int64_t row = 0; row < rows; ++row) {
        if (column.isNull(row))
            return true;
    }
    return false;
}

/// Tells cheaply that a column of integers has no value twice: if they ascend, or are small enough for a bit
/// each.
class RepeatFinder {
public:
    bool areDistinct() const { return m_ascend || m_areMarked; }

    void add(Kind kind, const ColumnView& column, int64_t rows) {
        for (int64_t row = 0; row < rows && areDistinct(); ++row) {
            const int64_t value =
                kind == Kind::Int64 ? column.fixed<int64_t>(row) : column.fixed<int32_t>(row);
            m_ascend = m_ascend && !column.isNull(row) && std::exchange(m_last, value) < value;
            m_areMarked = m_areMarked && !column.isNull(row) && mark(value);
        }
    }

private:
    bool mark(int64_t value) {
        constexpr int64_t mostBits = int64_t(1) << 26;
        if (value < 0 || value >= mostBits)
            return false;
        if (value >= std::ssize(m_seen))
            m_seen.resize(std::min(2 * value + 1, mostBits));
        const bool isNew = !m_seen[value];
        m_seen[value] = true;
        return isNew;
    }

    bool m_ascend = true;
    bool m_areMarked = true;
    std::optional<int64_t> m_last;
    std::vector<bool> m_seen;
};

} // namespace

Staged stage(Session& session, NewTable table, const TableState& state, const BatchStream& rows) {
    const Dialect& dialect = session.dialect();
    std::vector<NewTable::Column> columns;
    for (const Field& field : rows.fields)
        columns.push_back({dialect.quoted(stagedName(state, field)), dialect.stagingType(field.type)});
    table.columns.insert(table.columns.begin(), columns.begin(), columns.end());

    Staged staged{table.name, rows.fields};
    const int first = state.key.isEmpty() ? -1 : indexOf(rows.fields, state.key.front());
    const Type type = first < 0 ? Type() : rows.fields[first].type;
    // Only rows whose keys may repeat are numbered.
    staged.keysDiffer = indexOf(rows.fields, counterField()) >= 0 && !type.array &&
                        (type.kind == Kind::Int64 || type.kind == Kind::Int32);
    RepeatFinder repeats;
    const auto checked = [&, next = checkedRows(dialect, state.key, rows, staged).next] {
        Batch batch = next();
        if (batch && staged.keysDiffer) {
            repeats.add(type.kind, viewsOf(batch, {first}).front(), rowCount(batch));
            staged.keysDiffer = repeats.areDistinct();
        }
        return batch;
    };
    staged.rows = session.createAndFill(table, {rows.fields, checked});
    return staged;
}

BatchStream checkedRows(const Dialect& dialect, const QStringList& key, BatchStream rows, Staged& staged) {
    rows.next = [&dialect, &staged, key, fields = rows.fields, next = rows.next]() -> Batch {
        Batch batch = next();
        if (!batch)
            return nullptr;
        refuseUnfit(dialect, fields, key, batch, staged.rows);
        const std::vector<ColumnView> views = viewsOf(batch);
        for (size_t i = 0; i < views.size(); ++i) {
            if (key.contains(fields[i].name) && hasNull(views[i], rowCount(batch)))
                staged.nullKeys.insert(fields[i].name);
        }
        staged.rows += rowCount(batch);
        return batch;
    };
    return rows;
}

QString stagedName(const TableState& state, const Field& field) {
    return field.name.startsWith(QChar(0)) ? field.name.mid(1) : state.columnOf(field.name).name;
}

void refuseUnfit(const Dialect& dialect, const Fields& fields, const QStringList& key, const Batch& batch,
                 qint64 firstRow) {
    const std::vector<ColumnView> views = viewsOf(batch);
    for (size_t i = 0; i < views.size(); ++i) {
        if (const auto unfit = findUnfit(dialect, fields[i].type, views[i], 0, rowCount(batch)))
            throw refusalOf(dialect, *unfit, fields[i],
                            describeRow(fields, key, batch, unfit->row, firstRow));
    }
}

std::map<int64_t, Error> unfitRows(const Dialect& dialect, const Fields& fields, const QStringList& key,
                                   const Batch& batch, qint64 firstRow) {
    std::map<int64_t, Error> rows;
    const std::vector<ColumnView> views = viewsOf(batch);
    for (size_t i = 0; i < views.size(); ++i) {
        int64_t from = 0;
        while (const auto unfit = findUnfit(dialect, fields[i].type, views[i], from, rowCount(batch))) {
            rows.emplace(unfit->row, refusalOf(dialect, *unfit, fields[i],
                                               describeRow(fields, key, batch, unfit->row, firstRow)));
            from = unfit->row + 1;
        }
    }
    return rows;
}

BatchStream numbered(BatchStream rows) {
    Fields fields = rows.fields;
    fields.push_back({counterField(), {Kind::Int64}});
    return {fields, [next = std::move(rows.next), fields, number = int64_t(0)]() mutable -> Batch {
                const Batch batch = next();
                if (!batch)
                    return nullptr;
                ColumnBuilder numbers(arrowType({Kind::Int64}));
                for (const int64_t end = number + rowCount(batch); number < end; ++number)
                    numbers.appendFixed(number);
                return withColumn(batch, fields, int(fields.size()) - 1, numbers);
            }};
}

} // namespace penstock::sql
