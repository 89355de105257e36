// What holds for all SQL in steps: its results, its limits and its sandbox.

#include "engine/connectors/duckdb/connection.h"
#include "engine/connectors/duckdb/destination.h"
#include "engine/connectors/sql/staging.h"
#include "engine/core/column_builder.h"
#include "engine/core/stream_of.h"
#include "tests/steps/support.h"

#include <QDirIterator>
#include <QTemporaryDir>

#include <thread>

using namespace penstock;
using namespace penstock::test;

namespace {

using Lines = QStringList;

BatchStream sales() {
    return rowsOf({{"id", {Kind::Int32}},
                   {"shop", {.kind = Kind::Text, .system = "postgres", .native = "citext"}},
                   {"n", {Kind::Int32}}},
                  {"1|a|5", "2|b|7", "3|a|1", "4|b|7", "5|c|2"});
}

StepPlan query(const QString& sql) {
    return withSql(StepKind::Sql, sql);
}

constexpr int64_t largeRows = 100'000;
constexpr qint64 smallMemory = qint64(40) << 20;

/// Five times smallMemory, in wide rows whose ids are shuffled.
BatchStream large() {
    const Fields fields = {{"id", {Kind::Int64}}, {"note", {}}};
    return {fields, [builder = std::make_shared<BatchBuilder>(fields), row = int64_t(0)]() mutable {
                for (const int64_t end = std::min(row + 900, largeRows); row < end; ++row) {
                    const int64_t id = row * 7919 % largeRows;
                    (*builder)[0].appendFixed(id);
                    (*builder)[1].appendBytes(std::string(2100, 'x') + "needle" + std::to_string(id));
                }
                return builder->finish();
            }};
}

Lines filesUnder(const QString& folder) {
    Lines files;
    for (QDirIterator entries(folder, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();)
        files << entries.next();
    return files;
}

} // namespace

class StepSqlTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void queriesPages() {
        const StepPlan step = query(
            "WITH d AS (FROM data WHERE id < 4) SELECT SHOP, unnest([n, -n]) AS m FROM d WHERE shop = 'a'; -- end");
        QCOMPARE(through({step}, sales()), Lines({"a|5", "a|-5", "a|1", "a|-1"}));
        QCOMPARE(fieldsAfter({step}, sales())[0].type, sales().fields[1].type);
        QCOMPARE(
            through(
                {query(
                    "SELECT id, w FROM data LEFT JOIN (VALUES ('c', 9)) t(shop, w) USING (shop) WHERE id = 5")},
                sales()),
            Lines{"5|9"});
        QVERIFY_HAS(refusalOf({query("SELECT *, n + 1 AS n FROM data")}, sales()), R"(two columns "n")");
        QVERIFY_HAS(failureOf({query("SELECT 2147483641 + n FROM data")}, sales()),
                    "step 1, SQL, key id = 2: Overflow");
    }

    void refusesInlineWhatNeedsAllRows() {
        for (const char* sql : {"SELECT count(*) FROM data",
                                "SELECT geomean(n) FROM data",
                                "SELECT shop FROM data GROUP BY ALL",
                                "SELECT shop FROM data GROUP BY shop",
                                "SELECT DISTINCT shop FROM data",
                                "FROM data ORDER BY n",
                                "FROM data LIMIT 1",
                                "FROM data USING SAMPLE 1",
                                "SELECT sum(n) OVER () FROM data",
                                "FROM data QUALIFY row_number() OVER () = 1",
                                "SELECT a.id FROM data a JOIN data b USING (n)",
                                "FROM data WHERE n = (SELECT max(n) FROM data)",
                                "SELECT id FROM data UNION ALL SELECT 0",
                                "SELECT 1",
                                "WITH d AS (FROM data) SELECT a.id FROM d a, d b",
                                "WITH d AS (FROM data LIMIT 1) FROM d",
                                "FROM (SELECT max(n) FROM data)",
                                "FROM range(9) r(id) LEFT JOIN data USING (id)",
                                "FROM data POSITIONAL JOIN range(9)",
                                "SELECT (SELECT sum(n)) FROM data",
                                "FROM data PIVOT (sum(n) FOR shop IN ('a'))"}) {
            QVERIFY2(refusalOf({query(sql)}, sales()).contains("After block"), sql);
            QCOMPARE(refusalOf({after(query(sql))}, sales()), "It was bound.");
        }
        for (const char* sql : {"sum(n) OVER () > 1", "n = (SELECT max(n) FROM data)", "max(n) > 1"})
            QVERIFY_HAS(refusalOf({withSql(StepKind::Filter, sql)}, sales()), "After block");
        QVERIFY_HAS(refusalOf({add("m", "unnest([1, 2])")}, sales()), "several");
        QVERIFY_HAS(refusalOf({add("m", "COLUMNS(*) IS NULL")}, sales()), "one expression");
    }

    void seesAllRowsInAnAfterBlock() {
        QCOMPARE(through({after(query("SELECT shop, sum(n) FROM data GROUP BY 1 ORDER BY 2 DESC"))}, sales()),
                 Lines({"b|14", "a|6", "c|2"}));
        QCOMPARE(through({after(withSql(StepKind::Filter,
                                        "row_number() OVER (PARTITION BY shop ORDER BY id DESC) = 1")),
                          after(add("rest", "(SELECT sum(n) FROM data) - n"))},
                         sales()),
                 Lines({"3|a|1|9", "4|b|7|3", "5|c|2|8"}));
        QCOMPARE(through({after(query("SELECT count(*) FROM data"))}, streamOf(sales().fields)), Lines{"0"});
        QCOMPARE(through({after(add("r", "rank() OVER ()")), query("FROM data")}, streamOf(sales().fields)),
                 Lines());
    }

    void keepsTimeInUtcAndStill() {
        StepHost host;
        host.values = {{"at", {SqlValue::Kind::Time, "2024-06-01T23:30:00-02:00"}},
                       {"s", {SqlValue::Kind::Text, "'); --"}}};
        QCOMPARE(through({query("SELECT @at::DATE, @s FROM data WHERE id = 1")}, sales(), host),
                 Lines{"2024-06-02|'); --"});
        QCOMPARE(through({add("t", "now()"), after(query("SELECT count(DISTINCT t) FROM data"))}, sales()),
                 Lines{"1"});
    }

    void pageSizeChangesNothing() {
        std::mt19937_64 random(7);
        Fields fields = everyKind();
        const Batch rows = randomRows(fields, 2500, random);
        StepHost host = lookingUp({{"k", {Kind::Boolean}}, {"word", {}}}, {"true|yes", "false|no"});
        const Steps idle = {
            add("a", "f8 || f2"), withSql(StepKind::Filter, "f2 IS NULL OR length(a) IS DISTINCT FROM 0"),
            withPairs(StepKind::Lookup, {{"f0", "k"}}), after(add("b", "rank() OVER (ORDER BY f3)")),
            withColumns(StepKind::Drop, {"a", "word", "b"})};
        const Steps busy = {
            add("a", "(SELECT max(x) FROM unnest([f1, f2]) t(x))"),
            withSql(StepKind::Filter, "f1 % 3 <> 0"),
            withPairs(StepKind::Lookup, {{"f0", "k"}}),
            {.kind = StepKind::Mask, .columns = {"f3"}, .keepLast = 2},
            query("SELECT a, word, f3, f7, f16, f17::VARCHAR FROM (SELECT * REPLACE (f8 AS f17) FROM data)"),
            after(query("FROM data ORDER BY a, f3, f16, word"))};
        const auto run = [&](const Steps& steps, int pageRows) {
            return linesOf(StepChain(steps, host, inBatchesOf(streamOf(fields, {rows}), pageRows)).output());
        };
        const Lines whole = run(busy, 2500);
        QVERIFY(whole.size() > 1000);
        QCOMPARE(fieldsAfter(idle, streamOf(fields), host), fields);
        for (const int pageRows : {37, 1 + int(random() % 2000), 2049}) {
            QCOMPARE(run(idle, pageRows), linesOf(fields, rows));
            QCOMPARE(run(busy, pageRows), whole);
        }
    }

    void everyTypeComesBackFromAQuery() {
        std::mt19937_64 random(8);
        const sql::Dialect dialect{.findUnfit = duckdb::findUnfit};
        for (const Field& field : everyKind()) {
            if (field.type.kind == Kind::Json || field.type.kind == Kind::TimeTz ||
                field.type.kind == Kind::Interval)
                continue; // the random ones are not values of these types
            const Batch all = randomRows({field}, 300, random);
            const auto unfit = sql::unfitRows(dialect, {field}, {}, all, 0);
            const Batch fit = filtered(all, [&](int64_t row) { return !unfit.contains(row); });
            const StepChain chain({query("FROM data")}, {}, inBatchesOf(streamOf({field}, {fit}), 77));
            QCOMPARE(chain.output().fields.front().type, field.type);
            QCOMPARE(linesOf(chain.output()), linesOf({field}, fit));
            if (!unfit.empty())
                QVERIFY_HAS(failureOf({query("FROM data")}, streamOf({field}, {all})),
                            QString("column %1, row %2: DuckDB cannot hold")
                                .arg(field.name)
                                .arg(unfit.begin()->first + 1));
        }
        const Fields rest = {{"j", {Kind::Json}},
                             {"t", {Kind::TimeTz}},
                             {"i", {Kind::Interval}},
                             {"is", {.kind = Kind::Interval, .array = true}}};
        const Lines lines = {R"({"a": 1.10}|12:30:00+05:30|P-14M3DT90000.5S|{P1M0DT0S,NULL})",
                             "NULL|NULL|NULL|NULL"};
        QCOMPARE(through({query("FROM data")}, rowsOf(rest, lines)), lines);
    }

    void reachesNoFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("private.csv");
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("a\n1\n") > 0 && file.flush());
        StepHost host;
        host.scratchFolder = folder.path();
        for (const QString sql :
             {"FROM read_csv('%1')", "FROM '%1'", "FROM read_text('%1')", "FROM glob('%1')",
              "FROM query('FROM ''%1''')", "COPY data TO '%1.out'", "ATTACH '%1.db'",
              "SET temp_directory = '%1'", "FROM data; COPY data TO '%1.out'", "FROM data) TO '%1.out' (",
              "SELECT getenv('%1')", "FROM duckdb_settings -- %1"}) {
            QVERIFY2(refusalOf({after(query(sql.arg(path)))}, sales(), host).startsWith("step 1, SQL: "),
                     qPrintable(sql));
            QVERIFY2(
                refusalOf({add("x", '(' + sql.arg(path) + ')')}, sales(), host).startsWith("step 1, ADD: "),
                qPrintable(sql));
        }
        for (const char* sql :
             {"1, 2", "1) FROM data UNION SELECT (1", "1; SELECT 2", "1 AS x", "1 /*", "*", ""})
            QVERIFY2(refusalOf({add("x", sql)}, sales()).startsWith("step 1, ADD: "), sql);
        QCOMPARE(filesUnder(folder.path()), Lines{path});

        // DuckDB itself refuses too, should anything get past the parser.
        duckdb::Connection connection(duckdb::Instance::sandbox(smallMemory, folder.filePath("spill")), {});
        for (const QString sql : {"FROM read_csv('%1')", "FROM read_text('%2/spill/../private.csv')",
                                  "COPY (SELECT 1) TO '%1.out'", "ATTACH '%1.db'",
                                  "SET enable_external_access = true", "SET allowed_directories = ['%2']"})
            QVERIFY_THROWS_EXCEPTION(
                duckdb::SqlFailure,
                connection.execute(QString(sql).replace("%1", path).replace("%2", folder.path())));
    }

    void findsMistakes() {
        const auto place = [](const std::optional<SqlMistake>& mistake) {
            return mistake ? mistake->position : -2;
        };
        for (const char* sql :
             {"a=@b AND c > now() - INTERVAL @n DAY", "name.upper()",
              "list_transform(l, lambda x: x + 1e999)", "sum(x) OVER ()",
              "extract(year FROM d) + position('a' IN b)", "coalesce(a, if(b, 1, 2))",
              "x IN (SELECT y FROM data)", "count(*)", "{'a': [1, 2][1]}", "lag(x) OVER (ORDER BY y)",
              "x AT TIME ZONE 'UTC'", "a NOT LIKE 'b' ESCAPE '!'", "trim(BOTH 'x' FROM y)"})
            QVERIFY2(!mistakeInExpression(sql),
                     qPrintable(sql + (": " + mistakeInExpression(sql).value_or(SqlMistake()).message)));
        QCOMPARE(place(mistakeInExpression("'é😀' || @long_name || uper(x)")), 23);
        QVERIFY_HAS(mistakeInExpression("uper(x)")->message, R"(Did you mean "upper"?)");
        QCOMPARE(place(mistakeInExpression("'é😀' = @a b")), 11);
        QCOMPARE(place(mistakeInExpression("a +")), 3);
        QCOMPARE(place(mistakeInExpression("f((a)")), 1);
        QCOMPARE(place(mistakeInQuery("SELECT * FROM data;")), -2);
        QCOMPARE(place(mistakeInQuery("SELECT * FROM dta")), 14);
        QCOMPARE(place(mistakeInQuery("SELECT * FORM data")), 14);
        QVERIFY(mistakeInQuery("DELETE FROM data"));
        QVERIFY(mistakeInExpression(QString("(1 + ").repeated(5000) + '1' + QString(5000, ')')));
        QVERIFY(mistakeInExpression('1' + QString(" + 1").repeated(900)));
    }

    void spills() {
        const QTemporaryDir folder;
        StepHost host;
        host.scratchFolder = folder.filePath("scratch");
        host.memoryBytes = smallMemory;
        {
            const StepChain chain({after(query("FROM data ORDER BY id"))}, host, large());
            int64_t expected = 0;
            while (const Batch page = chain.output().next()) {
                if (expected == 0) {
                    const QFileInfoList spills =
                        QDir(host.scratchFolder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
                    QVERIFY(!filesUnder(spills.at(0).filePath()).isEmpty());
                    QVERIFY(!spills.at(0).permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
                }
                const std::vector<ColumnView> columns = viewsOf(page);
                for (int64_t row = 0; row < rowCount(page); ++row, ++expected) {
                    if (columns[0].fixed<int64_t>(row) != expected ||
                        !columns[1].bytes(row).ends_with('e' + std::to_string(expected)))
                        QFAIL("A row is out of place.");
                }
            }
            QCOMPARE(expected, largeRows);
        }
        QVERIFY(QDir(host.scratchFolder).isEmpty());

        host.isSecret = true;
        QVERIFY_HAS(failureOf({after(query("FROM data ORDER BY id"))}, large(), host), "cannot encrypt");
        QCOMPARE(through({after(query("SELECT max(note)[2101:] FROM data"))}, large(), host),
                 Lines{"needle99999"});
    }

    void stopsWhenCanceled() {
        std::stop_source source;
        StepHost host;
        host.stop = source.get_token();
        const StepChain chain({after(query("SELECT sum(i % n) FROM data, range(1000000000000) r(i)"))}, host,
                              sales());
        const std::jthread stopper([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
            source.request_stop();
        });
        try {
            chain.output().next();
            QFAIL("It ran to its end.");
        } catch (const Error& error) {
            QCOMPARE(error.kind(), ErrorKind::Canceled);
        }
    }
};

QTEST_GUILESS_MAIN(StepSqlTest)
#include "step_sql_test.moc"
