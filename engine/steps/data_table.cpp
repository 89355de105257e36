#include "engine/steps/data_table.h"

#include "engine/changelog/spool.h"
#include "engine/connectors/duckdb/destination.h"
#include "engine/connectors/duckdb/reading.h"
#include "engine/connectors/duckdb/types.h"
#include "engine/connectors/sql/select.h"
#include "engine/connectors/sql/staging.h"
#include "engine/core/arrow_status.h"
#include "engine/core/byte_size.h"
#include "engine/core/column_builder.h"
#include "engine/core/decimals.h"

#include <QRegularExpression>

#include <arrow/array/data.h>
#include <arrow/record_batch.h>
#include <arrow/type.h>
#include <arrow/util/byte_size.h>

#include <cmath>

namespace penstock::steps {
namespace {

using duckdb::SqlFailure;

/// DuckDB has no decimal of any size. Ten digits short of its widest leave products room to stay exact.
constexpr int numericDigits = 28;
constexpr int numericScale = 9;

bool isUsed(const Field& field, const SqlShape& shape) {
    return shape.comparesRows || shape.mixesColumns || shape.computed.contains(field.name.toLower());
}

/// A Numeric that the SQL only passes on stays text, which holds every value.
Type seenType(const Field& field, const SqlShape& shape) {
    const Type& type = field.type;
    if (type.kind != Kind::Numeric || type.system == duckdb::systemName || !isUsed(field, shape))
        return type;
    return {Kind::Decimal, numericDigits, numericScale, type.array};
}

std::optional<sql::Unfit> findUnfitNumeric(const Type&, const ColumnView& column, int64_t from, int64_t to) {
    for (int64_t row = from; row < to; ++row) {
        if (!column.isNull(row) && !parseDecimal(column.bytes(row), numericDigits, numericScale))
            return sql::Unfit{
                row,
                QT_TRANSLATE_NOOP(
                    "penstock::Text",
                    "a numeric that is not finite, or has over 19 digits before its point or 9 after it")};
    }
    return std::nullopt;
}

bool isOutOfMemory(const SqlFailure& failure) {
    return failure.message().startsWith("Out of Memory");
}

} // namespace

Session::Session(Stage boundStage)
    : stage(std::move(boundStage)), connection(stage.chain->database(), stage.host().stop) {}

Error Session::bindingError(const SqlFailure& failure, const Fields& fields) const {
    static const QRegularExpression unknown(
        R"re((?:Referenced column|does not have a column named) "(.*?)"(?: not found| was not found|\s*$|\n))re");
    if (isOutOfMemory(failure))
        return runningError(failure);
    const QString name = unknown.match(failure.message()).captured(1);
    if (!name.isEmpty() && !hasColumn(fields, name))
        return unknownColumn(fields, name);
    return {ErrorKind::Invalid, plainMessage(failure)};
}

Error Session::runningError(const SqlFailure& failure) const {
    const StepHost& host = stage.host();
    if (failure.message().startsWith("IO Error") || failure.message().contains("max_temp_directory_size"))
        return {ErrorKind::Failed, Text::tr("DuckDB cannot spill to disk: %1").arg(plainMessage(failure)),
                Text::tr("Free some space on that disk, then sync again.")};
    if (isOutOfMemory(failure))
        return {ErrorKind::Failed,
                (host.isSecret
                     ? Text::tr("This needs more than %1 of memory, and DuckDB cannot encrypt protected "
                                "rows to spill them to disk.")
                     : Text::tr("This needs more than %1 of memory."))
                    .arg(formatSize(host.memoryBytes)),
                Text::tr("Raise the pipeline's step_memory.")};
    const QString remedy =
        Text::tr("Change the SQL so that it takes such values, or filter those rows out first.");
    if (!host.isSecret)
        return {ErrorKind::Failed, plainMessage(failure), remedy};
    static const QRegularExpression category(R"(\A[A-Za-z ]{1,20} Error(?=:))");
    return {ErrorKind::Failed,
            Text::tr("DuckDB failed on a value, which is protected and so not shown (%1).")
                .arg(category.match(failure.message()).captured()),
            remedy};
}

DataTable::DataTable(std::shared_ptr<Session> session, Fields fields, const SqlShape& shape, QString name)
    : m_session(std::move(session)), m_fields(std::move(fields)), m_name(std::move(name)) {
    QHash<QString, int> counts;
    for (const Field& field : m_fields)
        ++counts[field.name.toLower()];
    Fields scanFields = {{rowColumn, {Kind::Int64}}};
    for (const Field& field : m_fields) {
        const QString lower = field.name.toLower();
        if (counts[lower] == 1 && !lower.isEmpty() && lower != rowColumn)
            m_visible.push_back(int(m_seenTypes.size()));
        else if (shape.hasStar || (!lower.isEmpty() && shape.named.contains(lower)))
            throw Error(ErrorKind::Invalid,
                        Text::tr("SQL ignores letter case, so it cannot tell the column \"%1\" from another.")
                            .arg(field.name),
                        Text::tr("Rename one of them first."));
        m_seenTypes.push_back(seenType(field, shape));
        scanFields.push_back(field);
    }
    m_scan.emplace(m_session->connection, scanFields,
                   [this](const std::vector<int>& columns) { return open(columns); });
    createViews("NULL");
}

void DataTable::createViews(const QString& blankValue) {
    QStringList columns;
    for (const int i : m_visible) {
        const QString value = m_fields[i].type.isBlank
                                  ? blankValue
                                  : duckdb::writeExpression('c' + QString::number(i + 1), m_seenTypes[i]);
        columns << value + " AS " + sql::quoted(m_fields[i].name);
    }
    const QString view = "CREATE OR REPLACE TEMP VIEW %1 AS SELECT %2 FROM " + m_scan->call() + ';';
    const QString number = QString("c0 AS ") + rowColumn;
    m_session->connection.execute(view.arg(m_name, columns.isEmpty() ? number : columns.join(", ")) +
                                  view.arg(numberedName(), (QStringList(number) + columns).join(", ")));
}

QString DataTable::declarationOf(int column) const {
    return duckdb::typeName(m_seenTypes[column]);
}

std::vector<DataTable::Result> DataTable::describe(const QString& select) {
    // A column with no value yet is a NULL of no type, unless DuckDB must have one to choose a function by.
    QStringList blankTypes;
    if (std::ranges::any_of(m_fields, [](const Field& field) { return field.type.isBlank; }))
        blankTypes = {"VARCHAR", "BIGINT", "TIMESTAMP", "VARCHAR[]"};
    for (std::optional<Error> first;;) {
        try {
            std::vector<Result> results;
            for (const Grid::Row& row : m_session->connection.query("DESCRIBE " + select).rows)
                results.push_back({row.at(0).value_or(""), row.at(1).value_or("")});
            return results;
        } catch (const SqlFailure& failure) {
            if (!first)
                first = m_session->bindingError(failure, m_fields);
            if (blankTypes.isEmpty())
                throw Error(*first);
        }
        createViews("CAST(NULL AS " + blankTypes.takeFirst() + ')');
    }
}

void DataTable::show(Batch page, qint64 firstRow) {
    m_page = std::move(page);
    m_firstRow = firstRow;
}

void DataTable::add(const Batch& page) {
    if (!m_spool)
        m_spool = m_session->stage.chain->newSpool();
    m_spooledPages = m_spool->add(page) + 1;
    m_spooledRows += rowCount(page);
    m_spooledBytes += must(arrow::util::ReferencedBufferSize(*page));
    m_scan->expect(m_spooledRows);
}

BatchStream DataTable::gathered(const std::shared_ptr<DataTable>& table, BatchStream input) {
    return {input.fields, [table, next = std::move(input.next), number = size_t(0)]() mutable -> Batch {
                while (const Batch page = next())
                    table->add(page);
                return number < table->m_spooledPages ? table->m_spool->readBatch(number++, table->m_fields)
                                                      : nullptr;
            }};
}

std::function<Batch()> DataTable::open(const std::vector<int>& columns) {
    return [this, columns, shown = m_page, firstRow = m_firstRow, number = size_t(0)]() mutable -> Batch {
        const Batch page =
            number < m_spooledPages ? m_spool->readBatch(number++, m_fields) : std::exchange(shown, nullptr);
        return page ? scanned(page, std::exchange(firstRow, firstRow + rowCount(page)), columns) : nullptr;
    };
}

Batch DataTable::scanned(const Batch& page, qint64 firstRow, const std::vector<int>& columns) const {
    arrow::FieldVector fields;
    Columns values;
    for (const int column : columns) {
        if (column > 0) {
            refuseUnfit(page, firstRow, column - 1);
            values.push_back(page->column_data(column - 1));
        } else {
            ColumnBuilder numbers(arrow::int64());
            for (int64_t row = firstRow, end = firstRow + rowCount(page); row < end; ++row)
                numbers.appendFixed(row);
            values.push_back(numbers.finish());
        }
        fields.push_back(arrow::field("value", values.back()->type));
    }
    return arrow::RecordBatch::Make(arrow::schema(std::move(fields)), rowCount(page), std::move(values));
}

void DataTable::refuseUnfit(const Batch& page, qint64 firstRow, int column) const {
    const Field& field = m_fields[column];
    const bool isNarrowed = m_seenTypes[column].kind != field.type.kind;
    const sql::Dialect dialect{.label = "DuckDB",
                               .findUnfit = isNarrowed ? findUnfitNumeric : duckdb::findUnfit};
    const std::map<int64_t, Error> unfit = sql::unfitRows(dialect, {field}, {}, pick(page, {column}), 0);
    if (unfit.empty())
        return;
    const auto& [row, error] = *unfit.begin();
    throw Error(ErrorKind::Failed, error.message(),
                isNarrowed
                    ? Text::tr("First CAST the column to a decimal that holds it, or to text or double.")
                    : Text::tr("Change the value in the source, or keep the column out of this step's SQL."),
                placeOf(field.name, m_name == "data" ? m_session->stage.rowName(m_fields, page, row, firstRow)
                                                     : QString()));
}

void DataTable::prepareToSpill() {
    // DuckDB holds 122,880 rows at once to merge a sort, and tens of thousands to hand them over, whatever
    // their width. This makes it 2,048 for each.
    m_session->connection.execute("PRAGMA verify_parallelism; SET streaming_buffer_size = '1KB'");

    // A sort fills four fifths of the memory, and fails unless a few chunks of those rows fit in the rest.
    // It then merges all its spilled parts at once, with some megabytes for each.
    const StepHost& host = m_session->stage.host();
    constexpr qint64 megabyte = 1 << 20;
    const qint64 forChunks =
        20 * megabyte + std::min(18 * 2048 * (m_spooledBytes / m_spooledRows), 3 * m_spooledBytes);
    const auto forMerging = qint64(std::sqrt(double(m_spooledBytes) * 4 * megabyte));
    if (!host.isSecret)
        m_session->connection.execute(QString("SET memory_limit = '%1 bytes'")
                                          .arg(std::max({host.memoryBytes, forChunks, forMerging})));
}

DataTable::Query DataTable::prepare(const QString& select, const Fields& results) {
    QStringList names;
    QStringList columns;
    for (const Field& field : results) {
        names << 'c' + QString::number(names.size());
        columns << duckdb::readExpression(names.back(), field.type);
        if (field.type.kind == Kind::Numeric && !field.type.array) // less the zeros that seenType() brought
            columns.back() =
                QString("CASE WHEN typeof(%1) LIKE 'DECIMAL%' THEN rtrim(rtrim(%2, '0'), '.') ELSE %2 END")
                    .arg(names.back(), columns.back());
    }
    if (m_spooledBytes > m_session->stage.host().memoryBytes / 4)
        prepareToSpill();
    if (!std::exchange(m_isInTransaction, true))
        m_session->connection.execute("BEGIN"); // so that now() is the same for every page
    const auto run = m_session->connection.prepare("SELECT " + columns.join(", ") + " FROM (" + select +
                                                   ") AS result(" + names.join(", ") + ')');
    return [run, results] { return duckdb::readRows(run(), results); };
}

void DataTable::explaining(const std::function<void()>& work) {
    try {
        work();
    } catch (const SqlFailure& failure) {
        m_scan->rethrow();
        const Error error = m_session->runningError(failure);
        throw Error(error.kind(), error.message(), error.remedy(), placeOf(resultColumn, {}));
    }
}

std::vector<Batch> DataTable::runOn(const Query& query, const Batch& page, qint64 firstRow) {
    std::vector<Batch> results;
    std::optional<SqlFailure> failure;
    const auto fails = [&](int64_t from, int64_t to) {
        try {
            show(page->Slice(from, to - from), firstRow + from);
            for (const auto next = query(); Batch batch = next();)
                results.push_back(std::move(batch));
            return false;
        } catch (const SqlFailure& caught) {
            m_scan->rethrow();
            if (isOutOfMemory(caught))
                throw m_session->runningError(caught);
            failure = caught;
            return true;
        }
    };
    int64_t from = 0;
    int64_t to = rowCount(page);
    if (!fails(from, to))
        return results;

    // DuckDB does not say which row it was, so the page is halved until one is left.
    m_session->connection.execute("ROLLBACK");
    while (to - from > 1) {
        const int64_t middle = from + (to - from) / 2;
        (fails(from, middle) ? to : from) = middle;
    }
    const bool isFound = fails(from, to);
    const Error error = valueError.value_or(m_session->runningError(*failure));
    const QString row = isFound ? m_session->stage.rowName(m_fields, page, from, firstRow) : QString();
    throw Error(error.kind(), error.message(), error.remedy(), placeOf(resultColumn, row));
}

Type resultType(const QString& declaration, const SqlShape& shape, const Fields& inputs) {
    if (declaration == "\"NULL\"")
        return {.inferred = true, .isBlank = true};
    Type type = duckdb::typeOf(declaration);
    if (const Type plain{type.kind, type.precision, type.scale, type.array};
        duckdb::typeName(plain) == declaration)
        type = plain;
    // What is made from a type that may yet widen may do so too.
    type.inferred = std::ranges::any_of(
        inputs, [&](const Field& field) { return field.type.inferred && isUsed(field, shape); });
    return type;
}

} // namespace penstock::steps
