#include "engine/inspect/verify.h"
#include "tests/writers/script_parts.h"
#include "tests/writers/shop.h"

#include <QTest>

using namespace penstock;
using namespace penstock::test;

/// Steps leave no hashed or masked field in clear.
class StepProtectionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSinkSavesNoFieldInClearThatIsToBeHashed() {
        guarded([&] {
            Shop shop;
            shop.run(shop.script(reading + "; RENAME 'v' TO 'w'; SINK INTO DB [mart] TABLE 'early'" +
                                 capture + " WITH (fields = (v = hash))" + load +
                                 "SINK INTO DB [mart] TABLE 'late';" + push));
            for (const QString table : {"early", "late", "t"})
                expectRows(shop.destination().rows("SELECT DISTINCT length(w) FROM " + table), {"44"});
        });
    }

    void aNewHashOrMaskClearsDeletedRowsToo_data() {
        QTest::addColumn<QString>("text");
        for (const char* step : {"HASH 'v';", "MASK 'v';", "HASH 'id, v';"}) {
            QTest::addRow("reader %s", step) << reading + ';' + step + capture.mid(1) + load + push;
            QTest::addRow("writer %s", step) << reading + capture + load + step + push;
        }
    }
    void aNewHashOrMaskClearsDeletedRowsToo() {
        QFETCH(QString, text);
        guarded([&] {
            Shop shop;
            const Plan plain = shop.script(reading + capture + load + push);
            shop.run(plain);
            shop.source().execute("DELETE FROM t WHERE id = 2");
            shop.run(plain);
            const Plan plan = shop.script(QString(text).replace("AUTO_MERGE", "AUTO_MERGE SCHEMA_DRIFT"));
            shop.run(plan);
            expectRows(shop.destination().rows("SELECT id FROM t WHERE v IN ('a', 'b', 'c')"), {});
            shop.put(4, "d");
            QCOMPARE(shop.run(plan).runs.at(0).counts.loaded, 1);
            QVERIFY(verify(shop.engine().workspace(), plan, {}).verdicts.at(0).isEqual());
        });
    }

    void aHashedFieldCannotSlipThroughUnderAnotherName() {
        guarded([&] {
            Shop shop;
            for (const QString side : {"steps", "write_steps"}) {
                const QString object = "name: " + side + "\nobjects: [{name: t, fields: {v: hash}, " + side +
                                       ": [%1]}]\ndestinations: [{table_prefix: " + side + "_, " +
                                       shop.destination().yaml() + "}]";
                shop.setPipeline(object.arg("{sql: 'SELECT id, v AS w FROM data'}"));
                expectContains(errorsOf(shop.run(shop.plan(), Status::Failed)), "is to be hashed");
                shop.setPipeline(object.arg("{rename: {v: w}}"));
                shop.run(shop.plan());
                expectRows(shop.destination().rows("SELECT DISTINCT length(w) FROM " + side + "_t"), {"44"});
            }
        });
    }
};

QTEST_GUILESS_MAIN(StepProtectionTest)
#include "test_step_protection.moc"
