#include "engine/connectors/files/read/parquet_reader.h"
#include "engine/core/arrow_status.h"
#include "engine/core/value_text.h"
#include "tests/files/format_samples.h"
#include "tests/plan/thrown.h"

#include <QFile>
#include <QProcess>
#include <QRandomGenerator>

#include <arrow/array.h>
#include <arrow/array/builder_primitive.h>
#include <arrow/io/file.h>
#include <arrow/json/from_string.h>
#include <arrow/table.h>
#include <parquet/arrow/writer.h>

using namespace penstock;
using namespace penstock::test;
using files::FileInput;

namespace {

FileInput byDuckDb(const QString& query, const QString& options = {}) {
    FileInput file = sampleFile("t.parquet", {});
    if (QProcess::execute(DUCKDB_SHELL, {"-no-init", "-c",
                                         "COPY (" + query + ") TO '" + file.path + "' (FORMAT parquet" +
                                             options + ')'}) != 0)
        qFatal("DuckDB wrote no file");
    return file;
}

FileInput byArrow(const std::shared_ptr<arrow::Array>& values, bool asInt96 = false, int64_t groupRows = 2) {
    FileInput file = sampleFile("t.parquet", {});
    parquet::ArrowWriterProperties::Builder properties;
    asInt96 ? properties.enable_deprecated_int96_timestamps() : properties.store_schema();
    const auto out = must(arrow::io::FileOutputStream::Open(file.path.toStdString()));
    must(parquet::arrow::WriteTable(
        *arrow::Table::Make(arrow::schema({arrow::field("c", values->type())}), {values}),
        arrow::default_memory_pool(), out, groupRows, parquet::default_writer_properties(),
        properties.build()));
    must(out->Close());
    return file;
}

FileInput byArrow(const std::shared_ptr<arrow::DataType>& type, const char* json, bool asInt96 = false) {
    return byArrow(must(arrow::json::ArrayFromJSONString(type, json)), asInt96);
}

/// The first column, as "type: value|value".
QString column(const FileInput& file, const std::optional<Type>& wider = {}) {
    try {
        const Type type = wider.value_or(files::parquetFields(file).at(0).type);
        const BatchStream stream = files::readParquet(file, {0}, {type}, 1000);
        QStringList values;
        while (const Batch batch = stream.next()) {
            must(batch->Validate());
            const ColumnView view = viewsOf(batch).front();
            for (qint64 row = 0; row < rowCount(batch); ++row)
                values << (view.isNull(row) ? "~" : QString::fromStdString(valueText(type, view, row)));
        }
        return typeLabel(type) + ": " + values.join('|');
    } catch (const Error& error) {
        return "error: " + error.text();
    }
}

} // namespace

class ParquetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void typesFromDuckDb() {
        const std::vector<std::pair<QString, QString>> cases = {
            {"true", "boolean: true"},
            {"(-128)::TINYINT", "int16: -128"},
            {"65535::USMALLINT", "int32: 65535"},
            {"4294967295::UINTEGER", "int64: 4294967295"},
            {"18446744073709551615::UBIGINT", "decimal(20,0): 18446744073709551615"},
            {"-1.5::DECIMAL(4,2)", "decimal(4,2): -1.5"},
            {"12345678901234567890.123456789012345678",
             "decimal(38,18): 12345678901234567890.123456789012345678"},
            {"0.1::FLOAT", "float32: 0.1"},
            {"'é'::ENUM('é')", "text: é"},
            {"'\\x00\\xFF'::BLOB", "binary: 00ff"},
            {"DATE '0001-01-01'", "date: 0001-01-01"},
            {"TIME '24:00:00'", "time: 24:00:00"},
            {"TIMESTAMP_MS '1969-12-31 23:59:59.5'", "timestamp: 1969-12-31 23:59:59.5"},
            {"TIMESTAMP '-infinity'", "timestamp: -infinity"},
            {"TIMESTAMPTZ '2024-03-01 12:00:00+02'", "timestamptz: 2024-03-01 10:00:00Z"},
            {"TIMESTAMP_NS '2024-03-01 12:00:00.123456'", "timestamp: 2024-03-01 12:00:00.123456"},
            {"TIMESTAMP_NS '1969-12-31 23:59:59.000000001'", "text: 1969-12-31 23:59:59.000000001"},
            {"INTERVAL '14 months 2 days 1.5 seconds'", "interval: P14M2DT1.5S"},
            {"UUID 'f0e1d2c3-0000-4000-8000-000000000001'", "uuid: f0e1d2c3-0000-4000-8000-000000000001"},
            {"'{\"a\": 1}'::JSON", "json: {\"a\": 1}"},
            {"[1, NULL, 3]", "int32[]: {1,NULL,3}"},
            {"[]::VARCHAR[]", "text[]: {}"},
            {"[[1], [], NULL]", "json: [[1],[],null]"},
            {"{a: 9007199254740993, b: ['\"'], c: 1.10, d: DATE '2024-03-01', e: 'nan'::DOUBLE, f: true}",
             "json: {\"a\":9007199254740993,\"b\":[\"\\\"\"],\"c\":1.1,\"d\":\"2024-03-01\",\"e\":\"NaN\",\"f\":true}"},
            {"MAP {1: {x: 0.1::FLOAT}, 2: NULL}", "json: {\"1\":{\"x\":0.1},\"2\":null}"},
        };
        for (const auto& [value, expected] : cases)
            QCOMPARE(column(byDuckDb("SELECT CASE WHEN i = 0 THEN " + value + " END FROM range(2) t(i)")),
                     expected + "|~");
    }

    void typesFromArrow() {
        using arrow::TimeUnit;
        QCOMPARE(
            column(byArrow(arrow::decimal256(50, 10),
                           "[\"-1234567890123456789012345678901234567890.0000000001\", \"0.0000000010\"]")),
            "numeric: -1234567890123456789012345678901234567890.0000000001|0.000000001");
        QCOMPARE(column(byArrow(arrow::decimal256(10, 2), "[\"-1.25\"]")), "decimal(10,2): -1.25");
        QCOMPARE(column(byArrow(arrow::dictionary(arrow::int8(), arrow::utf8()),
                                "[\"a\", null, \"b\", \"a\", \"c\"]")),
                 "text: a|~|b|a|c");
        QCOMPARE(column(byArrow(arrow::large_list(arrow::large_utf8()), "[[\"a\"], null, [null, \"b\"]]")),
                 "text[]: {\"a\"}|~|{NULL,\"b\"}");
        QCOMPARE(column(byArrow(arrow::fixed_size_list(arrow::float32(), 2), "[[1, 2], [3, 4]]")),
                 "float32[]: {1,2}|{3,4}");
        QCOMPARE(column(byArrow(arrow::float16(), "[1.5]")), "float32: 1.5");
        QCOMPARE(column(byArrow(arrow::null(), "[null]")), "text: ~");
        QCOMPARE(column(byArrow(arrow::duration(TimeUnit::SECOND), "[-90]")), "interval: P0M0DT-90S");
        QCOMPARE(column(byArrow(arrow::time64(TimeUnit::NANO), "[0, 0, 1]")),
                 "text: 00:00:00|00:00:00|00:00:00.000000001");
        QCOMPARE(column(byArrow(arrow::timestamp(TimeUnit::NANO, "Asia/Tokyo"), "[1]")),
                 "text: 1970-01-01 00:00:00.000000001Z");
        QCOMPARE(column(byArrow(arrow::timestamp(TimeUnit::MICRO),
                                "[\"9999-12-31 23:59:59.999999\", \"1500-01-01\"]", true)),
                 "timestamp: 9999-12-31 23:59:59.999999|1500-01-01 00:00:00");
        QCOMPARE(column(byArrow(arrow::timestamp(TimeUnit::NANO), "[1]", true)),
                 "text: 1970-01-01 00:00:00.000000001");
        COMPARE_CONTAINS(column(byArrow(arrow::timestamp(TimeUnit::MILLI), "[0, 9000000000000000000]")),
                         "row 2, column c: A value is outside");
    }

    void widens() {
        const FileInput numbers = byArrow(arrow::int16(), "[-7, null]");
        for (const Type& type : {Type{Kind::Int64}, Type{Kind::Float64}, Type{Kind::Decimal, 9, 2},
                                 Type{Kind::Numeric}, Type{Kind::Text}})
            QCOMPARE(column(numbers, type), typeLabel(type) + ": -7|~");
        QCOMPARE(column(byDuckDb("SELECT 1.5"), Type{Kind::Decimal, 30, 10}), "decimal(30,10): 1.5");
        QCOMPARE(column(byDuckDb("SELECT DATE '2024-03-01'"), Type{Kind::Timestamp}),
                 "timestamp: 2024-03-01 00:00:00");
    }

    void streamsChosenColumnsInOrder() {
        const FileInput file =
            byDuckDb("SELECT i, {a: i, b: 1} AS s, repeat('x', 2000) AS t FROM range(30000) t(i)",
                     ", ROW_GROUP_SIZE 10240");
        const BatchStream stream = files::readParquet(file, {2, 0}, {{Kind::Text}, {Kind::Int64}}, 5000);
        QCOMPARE(namesOf(stream.fields), QStringList({"t", "i"}));
        qint64 next = 0;
        while (const Batch batch = stream.next()) {
            QVERIFY(rowCount(batch) * 2000 < 2 * batchBytes);
            const std::vector<ColumnView> views = viewsOf(batch);
            for (qint64 row = 0; row < rowCount(batch); ++row)
                QVERIFY(views[1].fixed<int64_t>(row) == next++ && views[0].bytes(row).size() == 2000);
        }
        QCOMPARE(next, 30000);
        QCOMPARE(rowCount(files::readParquet(file, {}, {}, 7).next()), 7);
        QCOMPARE(column(byDuckDb("SELECT 1 WHERE false")), "int32: ");
    }

    void holdsLittleOfAHugeRowGroup() {
        constexpr int64_t rows = 1 << 20;
        std::vector<int64_t> values(rows);
        QRandomGenerator random(7);
        for (int64_t& value : values)
            value = int64_t(random.generate64());
        arrow::Int64Builder builder;
        must(builder.AppendValues(values));
        const FileInput file = byArrow(must(builder.Finish()), false, rows);
        const int64_t before = arrow::default_memory_pool()->bytes_allocated();
        int64_t read = 0;
        for (const BatchStream stream = files::readParquet(file, {0}, {{Kind::Int64}}, 10'000);
             const Batch batch = stream.next();) {
            QCOMPARE(viewsOf(batch).front().fixed<int64_t>(0), values.at(read));
            QVERIFY(arrow::default_memory_pool()->bytes_allocated() - before < rows * 8 / 2);
            read += rowCount(batch);
        }
        QCOMPARE(read, rows);
    }

    void refusesWhatIsWrong() {
        const auto bytes =
            must(arrow::json::ArrayFromJSONString(arrow::binary(), "[\"a\", \"b\", \"c\", \"\xFF\"]"));
        COMPARE_CONTAINS(column(byArrow(must(bytes->View(arrow::utf8())))),
                         "t.parquet, row 4, column c: A text is not valid UTF-8");
        COMPARE_CONTAINS(column(byDuckDb("SELECT repeat('x', 65 << 20)")), "row 1: A row is larger");
        COMPARE_CONTAINS(column(byDuckDb("SELECT " + QString("1,").repeated(2001))),
                         "more than 2000 columns");
        std::shared_ptr<arrow::DataType> deep = arrow::int32();
        for (int level = 0; level < 70; ++level)
            deep = arrow::struct_({arrow::field("a", deep)});
        COMPARE_CONTAINS(column(byArrow(deep, "[null]")), "nested more than 64");
    }

    /// Without checksums a damaged value cannot be noticed, but a missing row can.
    void damageNeverShortensTheTable() {
        QFile file(byDuckDb("SELECT 'v' || i FROM range(20) t(i)").path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray whole = file.readAll();
        for (qsizetype at = 0; at < whole.size(); ++at) {
            COMPARE_CONTAINS(column(sampleFile("d.parquet", whole.left(at))), "error: d.parquet");
            QByteArray damaged = whole;
            damaged[at] = char(damaged[at] ^ (1 << at % 8));
            const QString result = column(sampleFile("d.parquet", damaged));
            QVERIFY2(result.startsWith("error: d.parquet") || result.count('|') >= 19, qPrintable(result));
        }
    }
};

std::unique_ptr<QObject> penstock::test::parquetTest() {
    return std::make_unique<ParquetTest>();
}

#include "parquet_test.moc"
