#include "tests/rig/expect.h"
#include "tests/rig/rig.h"

#include <QTest>

#include <arrow/memory_pool.h>

using namespace penstock::test;

/// Leaks that are too small for the soak to see, and add up over weeks.
class GrowthTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void syncsIntoDuckDbKeepNoArrowMemory() {
        guarded([&] {
            Rig rig("sqlite", "duckdb");
            rig.source().execute(
                "CREATE TABLE t (id integer PRIMARY KEY, v integer); INSERT INTO t VALUES (1, 0)");
            rig.setPipeline("objects: [t]");
            const auto heldAfterSync = [&] {
                rig.source().execute("UPDATE t SET v = v + 1");
                rig.syncWell();
                return arrow::default_memory_pool()->bytes_allocated();
            };
            heldAfterSync();
            const int64_t held = heldAfterSync();
            QCOMPARE(heldAfterSync(), held);
        });
    }
};

QTEST_GUILESS_MAIN(GrowthTest)
#include "test_growth.moc"
