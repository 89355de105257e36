#include "engine/connectors/registry.h"
#include "engine/plan/api_objects.h"
#include "tests/conformance/quirks.h"
#include "tests/rig/expect.h"
#include "tests/rig/rig.h"

#include <QTest>

#include <algorithm>

using namespace penstock;
using namespace penstock::test;

namespace {

/// Warehouses, APIs and brokers have suites of their own.
bool claimsToPass(const Connector& connector) {
    return connector.supply == Supply::Read && connector.proof == Proof::Server &&
           (connector.family == Family::Database || connector.family == Family::Files);
}

bool hasQuirks(const Connector& connector) {
    return quirks.contains(connector.type);
}

/// With a role, only databases, since those tests fill them by SQL.
void addConnectors(std::optional<Role> role = {}) {
    QTest::addColumn<QString>("type");
    for (const Connector& connector : connectors()) {
        if (hasQuirks(connector) &&
            (!role || (connector.supports(*role) && quirks[connector.type].isDatabase)))
            QTest::newRow(qPrintable(connector.type)) << connector.type;
    }
}

QString currentType() {
    QFETCH(QString, type);
    return type;
}

/// A rig with the connector under test in each role that it has.
Rig rigFor(const Connector& connector) {
    if (!quirks[connector.type].isDatabase)
        return {"sqlite", "duckdb"};
    return {connector.supports(Role::Source) ? connector.type : "sqlite",
            connector.supports(Role::Destination) ? connector.type : "duckdb"};
}

void fillShop(TestDatabase& database) {
    database.execute(
        "CREATE TABLE orders (item text NOT NULL, basket integer NOT NULL, note text, changed timestamp, PRIMARY KEY (basket, item));"
        "CREATE VIEW items AS SELECT item FROM orders;"
        "INSERT INTO orders SELECT 'item', i, NULL, NULL FROM " +
        series(1, 30));
}

const ObjectInfo& named(const std::vector<ObjectInfo>& catalog, const QString& name) {
    const auto found = std::ranges::find(catalog, name, &ObjectInfo::name);
    expect(found != catalog.end(), "The catalog lacks " + name);
    return *found;
}

} // namespace

/// What every connector must do, beside playing the scenarios.
class ConformanceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        for (const Connector& connector : connectors())
            QVERIFY2(hasQuirks(connector) || !claimsToPass(connector), qPrintable(connector.type));
        for (const QString& type : quirks.keys())
            QVERIFY2(findConnector(type) != nullptr, qPrintable(type));
    }

    void describesItself_data() {
        addConnectors();
        for (const Connector& connector : connectors()) {
            if (connector.supply == Supply::Read && !hasQuirks(connector))
                QTest::newRow(qPrintable(connector.type)) << connector.type;
        }
    }
    void describesItself() {
        const Connector& connector = *findConnector(currentType());
        QVERIFY(connector.supports(Role::Source) || connector.supports(Role::Destination));
        for (const QString& text : {connector.label, connector.summary, connector.icon, connector.guide})
            QVERIFY(!text.isEmpty());

        QStringList keys;
        for (const Setting& setting : connector.settings) {
            QVERIFY2(!setting.label.isEmpty() && !keys.contains(setting.key), qPrintable(setting.key));
            QCOMPARE(setting.input == Setting::Input::Choice, !setting.choices.isEmpty());
            // Or it would be saved in clear.
            QVERIFY2(setting.input != Setting::Input::Secret || takesInput(setting.key, {setting.input}),
                     qPrintable(setting.key));
            keys << setting.key;
        }
        if (hasQuirks(connector))
            QVERIFY(keys.contains(quirks[connector.type].addressKey));
        else if (connector.family != Family::Database && connector.family != Family::Other)
            QVERIFY(keys.contains("url"));
    }

    void recognisesItsOwnAddress_data() { addConnectors(); }
    void recognisesItsOwnAddress() {
        const Connector& connector = *findConnector(currentType());
        for (const auto& [type, other] : quirks.asKeyValueRange())
            QCOMPARE(connector.recognise(other.address).value(other.addressKey),
                     type == connector.type ? other.address : "");
        QVERIFY(connector.recognise("").isEmpty());
    }

    void locationLeavesOutSecrets_data() { addConnectors(); }
    void locationLeavesOutSecrets() {
        const Connector& connector = *findConnector(currentType());
        const Quirks own = quirks[connector.type];
        Settings settings = {{own.addressKey, own.address}};
        const QString location = connector.location(settings);
        for (const Setting& setting : connector.settings) {
            if (setting.input == Setting::Input::Secret)
                settings[setting.key] = "k9/Zq+x7";
        }
        QCOMPARE(connector.location(settings), location);
        QVERIFY(connector.location({{own.addressKey, QString(own.address).replace("shop", "other")}}) !=
                location);
    }

    void checksEachRole_data() { addConnectors(); }
    void checksEachRole() {
        guarded([] {
            const Connector& connector = *findConnector(currentType());
            const Quirks own = quirks[connector.type];
            Rig rig = rigFor(connector);
            fillShop(rig.source());
            const Endpoint dead{
                .type = connector.type,
                .settings = {
                    {own.addressKey, QString(own.deadAddress).replace("<closed-port>", closedPort())}}};

            for (const Role role : {Role::Source, Role::Destination}) {
                if (!connector.supports(role))
                    continue;
                const Endpoint alive =
                    own.isDatabase ? (role == Role::Source ? rig.source() : rig.destination()).endpoint()
                                   : Endpoint{connector.type, {}, {{"path", rig.sandbox().path()}}};
                // The other databases meet their servers in tests/services.
                const bool isServed = own.isDatabase || connector.family != Family::Database;
                const std::vector<Check> passed =
                    isServed ? rig.engine().check(alive, role, {}, {}) : std::vector<Check>();
                QCOMPARE(!passed.empty(), isServed);
                for (const Check& check : passed)
                    QVERIFY2(!check.name.isEmpty() && !check.error, check.error ? check.error->what() : "");

                const std::vector<Check> failed = rig.engine().check(dead, role, {}, {});
                QCOMPARE(
                    std::ranges::count_if(failed, [](const Check& check) { return check.error.has_value(); }),
                    1);
                QVERIFY(failed.back().error && !failed.back().error->remedy().isEmpty());
            }
            expectRows(
                rig.destination().rows(
                    connector.type == "sqlite" ? "SELECT name FROM sqlite_schema"
                    : connector.type == "mysql"
                        ? "SHOW TABLES"
                        : "SELECT table_name FROM information_schema.tables WHERE table_schema = current_schema()"),
                {});
        });
    }

    void sourceListsItsObjects_data() { addConnectors(Role::Source); }
    void sourceListsItsObjects() {
        guarded([] {
            Rig rig(currentType(), "duckdb");
            fillShop(rig.source());
            const bool hasSchemas = quirks[currentType()].hasSchemas;
            if (hasSchemas)
                rig.source().execute("CREATE SCHEMA sales; CREATE TABLE sales.orders (id integer)");

            const std::vector<ObjectInfo> catalog = rig.engine().discover(rig.plan(), {});
            QCOMPARE(catalog.size(), hasSchemas ? 3 : 2);
            const ObjectInfo& orders = named(catalog, "orders");
            QCOMPARE(namesOf(orders.fields), QStringList({"item", "basket", "note", "changed"}));
            QCOMPARE(orders.primaryKey, QStringList({"basket", "item"}));
            QVERIFY(!orders.isView && named(catalog, "items").isView);
            QVERIFY(!orders.fields[0].nullable && orders.fields[2].nullable);
            QVERIFY(orders.fields[1].canBeCursor && orders.fields[3].canBeCursor);
            if (hasSchemas)
                QCOMPARE(named(catalog, "sales.orders").table, "orders");
        });
    }

    void sourcePreviews_data() { addConnectors(Role::Source); }
    void sourcePreviews() {
        guarded([] {
            Rig rig(currentType(), "duckdb");
            fillShop(rig.source());
            const ObjectPlan object{.name = "orders",
                                    .where = "basket > 10",
                                    .fields = {{"changed", FieldMode::Skip}, {"item", FieldMode::Hash}}};
            const Grid grid = rig.engine().preview(rig.plan(), object, 5, {});
            QCOMPARE(grid.columns, QStringList({"item", "basket", "note"}));
            QCOMPARE(grid.rows.size(), 5);
            for (const Grid::Row& row : grid.rows)
                QVERIFY(row[0].value().size() == 44 && row[1].value().toInt() > 10 && !row[2]);
            QCOMPARE(rig.landedTables(), QStringList());
        });
    }

    void sourceHeedsAStop_data() { addConnectors(Role::Source); }
    void sourceHeedsAStop() {
        guarded([] {
            Rig rig(currentType(), "duckdb");
            fillShop(rig.source());
            std::stop_source stop;
            stop.request_stop();
            QCOMPARE(expectError([&] {
                         rig.engine().preview(rig.plan(), {.name = "orders"}, 5, stop.get_token());
                     }).kind(),
                     ErrorKind::Canceled);
        });
    }

    void everyKindArrives_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("destination");
        for (const Connector& from : connectors()) {
            for (const Connector& into : connectors()) {
                if (hasQuirks(from) && hasQuirks(into) && into.supports(Role::Destination) &&
                    quirks[from.type].isDatabase && quirks[into.type].isDatabase)
                    QTest::newRow(qPrintable(from.type + '/' + into.type)) << from.type << into.type;
            }
        }
    }

    // Each kind takes a first load, then a merge from value to NULL and back, then one that changes nothing.
    void everyKindArrives() {
        QFETCH(QString, source);
        QFETCH(QString, destination);
        guarded([&] {
            std::vector<Sample> samples = quirks[source].samples;
            samples.insert(samples.end(), standardSamples.begin(), standardSamples.end());
            QStringList names, declarations, literals, texts;
            for (const Sample& sample : samples) {
                names << "c" + QString::number(names.size());
                declarations << names.last() + ' ' + sample.type;
                literals << sample.literal;
                texts << quirks[destination].landedTexts.value(sample.kind, sample.text);
            }
            Rig rig(source, destination);
            rig.source().execute("CREATE TABLE t (id integer PRIMARY KEY, " + declarations.join(", ") + ')');
            const Fields fields = rig.engine().discover(rig.plan(), {}).at(0).fields;
            for (size_t column = 0; column < samples.size(); ++column)
                QVERIFY2(fields.at(column + 1).type.kind == samples[column].kind,
                         qPrintable(samples[column].type));

            for (const QString& filled : {QString("1"), QString("2")}) {
                rig.source().execute("DELETE FROM t; INSERT INTO t (id) VALUES (3 - " + filled +
                                     "); INSERT INTO t VALUES (" + filled + ", " + literals.join(", ") + ')');
                QCOMPARE(rig.syncWell().runs.at(0).counts.loaded, 2);
                expectRows(rig.liveRows(names.join(", "), "t"),
                           {texts.join(" | "), QStringList(texts.size(), "NULL").join(" | ")});
                QCOMPARE(rig.destination().value("SELECT id FROM t WHERE c0 IS NOT NULL"), filled);
            }
            QCOMPARE(rig.syncWell().runs.at(0).counts.unchanged, 2);
        });
    }

    void destinationAnswersQueries_data() { addConnectors(Role::Destination); }
    void destinationAnswersQueries() {
        guarded([] {
            Rig rig("sqlite", currentType());
            fillShop(rig.source());
            rig.syncWell();
            const auto query = [&](const QString& sql, qint64 offset = 0) {
                return rig.engine().query(rig.plan(), "warehouse", sql, offset, 20, {});
            };

            const std::vector<LandedTable> tables = rig.engine().tables(rig.plan(), "warehouse", {});
            QCOMPARE(tables.size(), 1);
            QCOMPARE(tables[0].object, "orders");
            QCOMPARE(query(tables[0].select).rows.size(), 20);

            const Grid page = query("SELECT basket, note FROM orders ORDER BY basket; ", 20);
            QCOMPARE(page.columns, QStringList({"basket", "note"}));
            QCOMPARE(page.rows.size(), 10);
            QVERIFY(page.rows[0] == Grid::Row({"21", std::nullopt}));

            for (const char* write :
                 {"DELETE FROM orders", "SELECT 1; COMMIT; DELETE FROM orders", "DROP TABLE orders",
                  "WITH gone AS (DELETE FROM orders RETURNING 1) SELECT * FROM gone"})
                expectError([&] { query(write); });
            rig.expectMirror("basket", "orders");
        });
    }
};

QTEST_GUILESS_MAIN(ConformanceTest)
#include "test_conformance.moc"
