#include "engine/connectors/destination.h"
#include "engine/connectors/registry.h"
#include "engine/core/sql_text.h"
#include "engine/inspect/verify.h"
#include "engine/script/script.h"
#include "tests/rig/expect.h"
#include "tests/rig/rig.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>

using namespace penstock;
using namespace penstock::test;

namespace {

const QString calendar = "source: {type: calendar, year: 2024}\n";

/// A destination with no more than the interface asks for. It counts the rows and keeps none.
class Counter : public Destination {
public:
    QMap<QString, Landing> survey(const Tenant& /*tenant*/, const std::vector<ObjectInfo>& objects) override {
        QMap<QString, Landing> landings;
        for (const ObjectInfo& object : objects)
            landings[object.name] = {.object = object.name, .table = object.table};
        return landings;
    }

    bool isIntact(const Landing& /*landing*/) override { return true; }

    LoadResult load(const Tenant& /*tenant*/, Landing& landing, const Load& load) override {
        LoadResult result;
        while (const Batch batch = load.upserts.next())
            result.loaded += rowCount(batch);
        load.onStaged();
        load.beforeCommit(result.loaded, 0);
        landing.position = load.position;
        return result;
    }

    Grid query(const QString& /*sql*/, qint64 /*offset*/, int /*limit*/) override { return {}; }
};

QString contentsOf(const QString& path) {
    QFile file(PENSTOCK_SOURCES "/" + path);
    expect(file.open(QIODevice::ReadOnly), path + " cannot be read");
    return file.readAll();
}

} // namespace

namespace penstock {

Connector counterConnector() {
    return {.type = "counter",
            .label = "Counter",
            .location = [](const Settings&) { return QString("counter"); },
            .openDestination = [](auto&&...) { return std::make_unique<Counter>(); }};
}

} // namespace penstock

/// A connector takes one folder and one line, as docs/adding-a-connector.md says.
class NewConnectorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theExampleSyncsAndVerifies() {
        guarded([] {
            Rig rig("sqlite", "duckdb");
            rig.setPipeline(calendar + "objects: [{name: days, sync: compare}]");
            QVERIFY(!rig.engine().check(rig.plan().source, Role::Source, {}, {}).at(0).error);
            QCOMPARE(rig.syncWell().runs.at(0).counts.loaded, 366);
            expectRows(rig.destination().rows("SELECT day, week FROM days WHERE week(day) <> week OR "
                                              "day IN ('2024-02-29', '2024-12-31')"),
                       {"2024-02-29 | 9", "2024-12-31 | 1"});
            QCOMPARE(rig.syncWell().runs.at(0).counts.unchanged, 366);
            QVERIFY(verify(rig.engine().workspace(), rig.plan(), {}).verdicts.at(0).isEqual());
        });
    }

    void theExampleHeedsItsRequest() {
        guarded([] {
            Rig rig("sqlite", "duckdb");
            rig.setPipeline(calendar);
            const ObjectPlan days{.name = "days", .fields = {{"week", FieldMode::Skip}}};
            const Grid grid = rig.engine().preview(rig.plan(), days, 2, {});
            QVERIFY(grid.rows == std::vector<Grid::Row>({{"2024-01-01"}, {"2024-01-02"}}));

            rig.setPipeline(calendar + "objects: [{name: days, where: week = 1}]");
            expectContains(errorsOf(rig.sync()), "takes no filter");
            rig.setPipeline("source: {type: calendar, year: soon}");
            expectContains(expectError([&] { rig.sync(); }).text(), "from 1 to 9999");
        });
    }

    void aScriptKnowsIt() {
        const Compiled compiled = compileScript(
            "CONNECTION [c] TYPE calendar (year = 2024); SELECT * FROM DB [c] TABLE 'days'; CAPTURE 'days';",
            "a.sql");
        QVERIFY(compiled.mistakes.empty());
        QCOMPARE(compiled.plan.source.type, "calendar");
    }

    void aDestinationNeedsNoDialect() {
        guarded([] {
            Rig rig("sqlite", "duckdb");
            rig.setPipeline(calendar + "destinations: [{type: counter}]\non_error: dead_letter");
            QCOMPARE(rig.syncWell().runs.at(0).counts.loaded, 366);
            QCOMPARE(rig.sync({.review = true}).status, Status::Held);
            QCOMPARE(rig.engine().review(rig.plan(), {}, 1, {}).at(0).diff.inserts, 366);
        });
    }

    void theLineGivesTheSyntax() {
        QCOMPARE(syntaxOf("counter"), SqlSyntax::MySql);
        QCOMPARE(syntaxOf("calendar"), SqlSyntax::Postgres);
        QCOMPARE(syntaxOf("bigquery"), SqlSyntax::BigQuery);
    }

    void theGuideShowsTheExample() {
        guarded([] {
            const QString example = contentsOf("tests/new_connector/calendar/connector.cpp");
            const QRegularExpression code("```cpp\n(.*?)```", QRegularExpression::DotMatchesEverythingOption);
            int blocks = 0;
            for (const auto& block : code.globalMatch(contentsOf("docs/adding-a-connector.md"))) {
                expect(example.contains(block.captured(1)), "The example lacks this:\n" + block.captured(1));
                ++blocks;
            }
            QCOMPARE(blocks, 2);
        });
    }
};

QTEST_GUILESS_MAIN(NewConnectorTest)
#include "test_new_connector.moc"
