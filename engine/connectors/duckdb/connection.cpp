#include "engine/connectors/duckdb/connection.h"

#include "engine/connectors/duckdb/safe_to_scan.h"
#include "engine/core/arrow_status.h"
#include "engine/core/column_view.h"

#include <QScopeGuard>

#include <arrow/c/abi.h>
#include <arrow/c/bridge.h>
#include <arrow/record_batch.h>

#include <algorithm>

namespace penstock::duckdb {

using namespace api;

namespace {

/// Gives DuckDB a stream's batches. It calls from its own threads, which no exception may reach.
class Feed : public arrow::RecordBatchReader {
public:
    explicit Feed(const BatchStream& rows) : m_next(rows.next) {
        Fields fields = rows.fields;
        for (size_t i = 0; i < fields.size(); ++i)
            fields[i].name = 'c' + QString::number(i);
        m_schema = arrowSchema(fields);
    }

    std::shared_ptr<arrow::Schema> schema() const override { return m_schema; }

    arrow::Status ReadNext(Batch* batch) override {
        try {
            if (!m_failure) {
                *batch = safeToScan(m_next());
                return arrow::Status::OK();
            }
        } catch (...) {
            m_failure = std::current_exception();
        }
        return arrow::Status::IOError("the rows stopped");
    }

    void rethrow() const {
        if (m_failure)
            std::rethrow_exception(m_failure);
    }

private:
    std::function<Batch()> m_next;
    std::shared_ptr<arrow::Schema> m_schema;
    std::exception_ptr m_failure;
};

/// A feed as the C stream that DuckDB scans. DuckDB asks for the schema at each binding and never releases
/// it, so it is lent the same one each time.
class LentStream {
public:
    explicit LentStream(const std::shared_ptr<Feed>& feed) {
        must(arrow::ExportRecordBatchReader(feed, &m_rows));
        must(arrow::ExportSchema(*feed->schema(), &m_schema));
        m_lent.private_data = this;
        m_lent.get_schema = [](ArrowArrayStream* lent, ArrowSchema* schema) {
            *schema = of(lent).m_schema;
            schema->release = [](ArrowSchema* copy) { copy->release = nullptr; };
            return 0;
        };
        m_lent.get_next = [](ArrowArrayStream* lent, ArrowArray* batch) {
            return of(lent).m_rows.get_next(&of(lent).m_rows, batch);
        };
        m_lent.get_last_error = [](ArrowArrayStream* lent) {
            return of(lent).m_rows.get_last_error(&of(lent).m_rows);
        };
        m_lent.release = [](ArrowArrayStream* lent) { lent->release = nullptr; };
    }

    ~LentStream() {
        m_schema.release(&m_schema);
        m_rows.release(&m_rows);
    }

    Q_DISABLE_COPY_MOVE(LentStream)

    ArrowArrayStream* handle() { return &m_lent; }

private:
    static LentStream& of(ArrowArrayStream* lent) { return *static_cast<LentStream*>(lent->private_data); }

    ArrowArrayStream m_rows{};
    ArrowSchema m_schema{};
    ArrowArrayStream m_lent{};
};

} // namespace

struct Connection::Result {
    Statement statement;
    api::Result result;
    Owned<ArrowOptions, duckdb_destroy_arrow_options> options;
    std::shared_ptr<arrow::Schema> schema;

    ~Result() { duckdb_destroy_result(&result); }
};

Connection::Connection(const QString& path, Access access, std::stop_token stop)
    : Connection(Instance::open(path, access, stop), stop) {}

Connection::Connection(std::shared_ptr<Instance> instance, std::stop_token stop)
    : m_stop(std::move(stop)), m_instance(std::move(instance)) {
    if (duckdb_connect(m_instance->handle(), &m_connection.handle) != success)
        fail("IO Error: no connection");
    m_onStop.emplace(m_stop, [handle = m_connection.handle] { duckdb_interrupt(handle); });
}

Connection::~Connection() {
    endLoad();
}

void Connection::endLoad() {
    m_instance->memory().release(m_instance->handle(), this);
}

void Connection::fail(const char* message) {
    throwIfCanceled(m_stop);
    const QString text = QString::fromUtf8(message);
    if (m_instance->access() == Access::Sandbox)
        throw SqlFailure(text.contains("closed pending query result") ? text.section("\nError: ", 1) : text);
    const bool needsMemory = (text.startsWith("Out of Memory") || text.contains("failed to pin block") ||
                              text.contains("could not allocate block")) &&
                             !text.contains("max_temp_directory_size");
    if (!needsMemory)
        throw errorFrom(text, m_instance->path());
    if (m_instance->memory().enlarge(m_instance->handle()))
        throw Error(ErrorKind::Transient, Text::tr("DuckDB needs more memory for this table."),
                    Text::tr("The next try gets more."));
    throw Error(ErrorKind::Failed, Text::tr("DuckDB needs more memory for this table."),
                Text::tr("Lower the pipeline's concurrency, or skip some fields."));
}

void Connection::check(ErrorData* error) {
    const Owned<ErrorData, duckdb_destroy_error_data> owner(error);
    if (error != nullptr)
        fail(duckdb_error_data_message(error));
}

qint64 Connection::execute(const QString& sql) {
    throwIfCanceled(m_stop);
    if (sql.startsWith("UPDATE") || sql.startsWith("DELETE") || sql.startsWith("CREATE TEMPORARY"))
        m_instance->memory().needRoomToMerge(m_instance->handle(), this);
    Result done;
    if (duckdb_query(m_connection.handle, sql.toUtf8(), &done.result) != success)
        fail(duckdb_result_error(&done.result));
    return qint64(duckdb_rows_changed(&done.result));
}

std::function<Batch()> Connection::stream(const QString& sql, QStringList* columns) {
    return run(statementOf(sql), columns);
}

Connection::Prepared Connection::prepare(const QString& sql) {
    return [this, statement = statementOf(sql)] { return run(statement, nullptr); };
}

Connection::Statement Connection::statementOf(const QString& sql) {
    throwIfCanceled(m_stop);
    auto statement = std::make_shared<Statement::element_type>();
    if (duckdb_prepare(m_connection.handle, sql.toUtf8(), &statement->handle) != success)
        fail(duckdb_prepare_error(statement->handle));
    return statement;
}

std::function<Batch()> Connection::run(const Statement& statement, QStringList* columns) {
    throwIfCanceled(m_stop);
    auto open = std::make_shared<Result>();
    open->statement = statement;
    if (duckdb_execute_prepared_streaming(statement->handle, &open->result) != success)
        fail(duckdb_result_error(&open->result));
    open->options.handle = duckdb_result_get_arrow_options(&open->result);

    std::vector<LogicalType*> types;
    std::vector<const char*> names;
    const auto release = qScopeGuard([&] {
        for (LogicalType*& type : types)
            duckdb_destroy_logical_type(&type);
    });
    for (uint64_t i = 0; i < duckdb_column_count(&open->result); ++i) {
        types.push_back(duckdb_column_logical_type(&open->result, i));
        names.push_back(duckdb_column_name(&open->result, i));
        if (columns != nullptr)
            *columns << QString::fromUtf8(names.back());
    }
    ArrowSchema schema{};
    check(duckdb_to_arrow_schema(open->options.handle, types.data(), names.data(), types.size(), &schema));
    open->schema = must(arrow::ImportSchema(&schema));

    return [this, open]() mutable -> Batch {
        if (!open)
            return nullptr;
        const Owned<Chunk, duckdb_destroy_data_chunk> chunk(duckdb_fetch_chunk(open->result));
        if (chunk.handle == nullptr) { // either the end or an error
            if (const char* message = duckdb_result_error(&open->result))
                fail(message);
            throwIfCanceled(m_stop);
            open.reset();
            return nullptr;
        }
        ArrowArray array{};
        check(duckdb_data_chunk_to_arrow(open->options.handle, chunk.handle, &array));
        return must(arrow::ImportRecordBatch(&array, open->schema));
    };
}

Grid Connection::query(const QString& sql) {
    Grid grid;
    const auto next = stream(sql, &grid.columns);
    while (const Batch batch = next()) {
        const std::vector<ColumnView> columns = viewsOf(batch);
        for (int64_t row = 0; row < rowCount(batch); ++row) {
            Grid::Row& cells = grid.rows.emplace_back(columns.size());
            for (size_t i = 0; i < columns.size(); ++i) {
                if (!columns[i].isNull(row))
                    cells[i] = QString::fromUtf8(QByteArrayView(columns[i].bytes(row)));
            }
        }
    }
    return grid;
}

qint64 Connection::executeOver(const QString& view, const BatchStream& rows, const QString& sql) {
    const size_t columns = rows.fields.size() + std::ranges::count_if(rows.fields, [](const Field& field) {
                               return field.type.array;
                           });
    auto measured = [&, total = qint64(0)]() mutable {
        Batch batch = rows.next();
        if (batch) {
            const qint64 bytes = byteCount(batch);
            total += bytes;
            m_instance->memory().need(m_instance->handle(), this, columns, bytes / rowCount(batch), total);
        }
        return batch;
    };
    std::optional<Batch> first = measured(); // its shape bears on the plan
    const auto next = [&]() -> Batch {
        if (!first)
            return measured();
        return *first ? std::exchange(first, std::nullopt).value() : nullptr;
    };
    const auto feed = std::make_shared<Feed>(BatchStream{rows.fields, next});
    LentStream stream(feed);
    if (duckdb_arrow_scan(m_connection.handle, view.toUtf8(), stream.handle()) != success)
        fail("IO Error: the rows cannot be scanned");
    qint64 count = 0;
    try {
        count = execute(sql);
    } catch (const Error&) {
        feed->rethrow();
        throw;
    }
    execute("DROP VIEW " + view);
    return count;
}

} // namespace penstock::duckdb
