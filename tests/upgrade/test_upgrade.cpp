#include "engine/inspect/row_history.h"
#include "engine/inspect/verify.h"
#include "engine/script/pipeline_file.h"
#include "tests/rig/expect.h"
#include "tests/rig/rig.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QTest>

using namespace penstock;
using namespace penstock::test;

namespace {

/// Copies what an earlier release wrote. Its databases are kept as SQL, with placeholders for their folder.
void restore(const QString& sample, const Sandbox& sandbox) {
    const QString folder = QDir(sandbox.path()).canonicalPath();
    const QByteArray source =
        QCryptographicHash::hash("[\"" + folder.toUtf8() + "/source.db\"]", QCryptographicHash::Sha256);
    for (QDirIterator files(sample, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        QFile file(files.next());
        const QString copy = sandbox.path(QDir(sample).relativeFilePath(file.fileName()));
        expect(QDir().mkpath(QFileInfo(copy).path()) && file.open(QFile::ReadOnly),
               "Cannot copy " + file.fileName());
        if (copy.endsWith(".sql"))
            openSqlite(copy.chopped(4))
                ->execute(QString(file.readAll())
                              .replace("<folder>", folder)
                              .replace("<source-digest>", source.toHex().left(16)));
        else
            expect(file.copy(copy) && QFile::setPermissions(copy, QFile::ReadOwner | QFile::WriteOwner),
                   "Cannot write " + copy);
    }
}

} // namespace

/// What released versions stored must open whole. Each sample has a workspace, logs, an index, a hold and
/// tables.
class UpgradeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFirstFormatsCarryOn() {
        guarded([&] {
            const Sandbox sandbox;
            restore(QFINDTESTDATA("first"), sandbox);
            qputenv("SALT", "pepper");
            Workspace workspace(sandbox.home());
            Engine engine(workspace);
            const Plan plan = loadPipeline(sandbox.path("shop.yaml"));
            QCOMPARE(workspace.history().syncs("shop", 10).size(), 2U);
            const size_t audited = workspace.pipelines().auditLog("shop").size();
            QCOMPARE(rowHistory(workspace, plan, "people", {"2"}, {}).versions.size(), 2U);
            QCOMPARE(engine.review(plan, {}, 5, {}).at(0).diff.deletes, 2);
            QCOMPARE(workspace.pipelines().auditLog("shop").size(), audited);
            QCOMPARE(engine.approve(plan).runs.at(0).counts.deleted, 2);

            openSqlite(sandbox.path("source.db"))
                ->execute(
                    "UPDATE orders SET v = 'A', changed = 4 WHERE id = 1; DELETE FROM people WHERE id = 1");
            const Sync sync = engine.sync(plan);
            expect(sync.status == Status::Succeeded, describe(sync));
            QCOMPARE(sync.runs.at(0).sync, SyncKind::Incremental);
            QCOMPARE(sync.runs.at(1).sync, SyncKind::Compare);
            QCOMPARE(sync.runs.at(1).counts.deleted, 1);
            for (const Verdict& verdict : verify(workspace, plan, {}).verdicts)
                QVERIFY2(verdict.isEqual(), qPrintable(verdict.object));

            QCOMPARE(engine.undo(plan).status, Status::Succeeded);
            const auto tables = openSqlite(sandbox.path("destination.db"));
            expectRows(tables->rows("SELECT v FROM orders"), {"a", "b", "c"});
            expectRows(tables->rows("SELECT id FROM people WHERE NOT _penstock_is_deleted"), {"1", "2"});
        });
    }
};

QTEST_GUILESS_MAIN(UpgradeTest)
#include "test_upgrade.moc"
