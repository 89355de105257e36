#include "engine/workspace/database.h"
#include "engine/workspace/workspace.h"
#include "tests/support/sandbox.h"

#include <QTest>

using namespace penstock;
using namespace penstock::test;

class HistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        m_sandbox.emplace();
        m_workspace.emplace(m_sandbox->home());
    }

    void cleanup() { m_workspace.reset(); }

    void keepsEveryFieldOfARun() {
        const QDateTime time = QDateTime::fromMSecsSinceEpoch(1700000000123, Qt::UTC);
        Sync sync = addSync({"orders"});
        Run& run = sync.runs[0];
        run = {run.id,
               sync.id,
               "shop",
               "orders",
               "warehouse",
               SyncKind::Compare,
               Status::Held,
               Stage::Publishing,
               time,
               time.addSecs(1),
               time.addSecs(2),
               {1LL << 40, 2, 3, 4, 5},
               6,
               "007",
               time.addSecs(3),
               Error(ErrorKind::Refused, "What.", "Do.", "where"),
               {"a\nb", "c"}};
        const qint64 revision = history().revision("shop");
        history().update(sync.runs);
        QVERIFY(history().revision("shop") > revision);

        const auto fields = [](const Run& r) {
            return std::tuple(r.id, r.syncId, r.pipeline, r.object, r.destination, r.sync, r.status, r.stage,
                              r.started, r.readFinished, r.finished, r.counts.extracted, r.counts.loaded,
                              r.counts.unchanged, r.counts.deleted, r.counts.rejected, r.estimatedRows,
                              r.cursor, r.retryAt, r.error.value().kind(), r.error.value().text(), r.notes);
        };
        QVERIFY(fields(Workspace(m_sandbox->home()).history().syncs("shop", 1).at(0).runs.at(0)) ==
                fields(run));
    }

    void filtersAndPagesRuns() {
        Sync first = addSync({"a", "b"});
        first.runs[1].status = Status::Failed;
        first.runs[1].started = QDateTime::currentDateTimeUtc();
        history().update(first.runs);
        const Sync second = addSync({"a"});
        using Ids = QList<qint64>;
        const auto ids = [](const std::vector<Run>& runs) {
            Ids result;
            for (const Run& run : runs)
                result << run.id;
            return result;
        };
        QCOMPARE(ids(history().runs({.pipeline = "shop", .object = "a"})), Ids({3, 1}));
        QCOMPARE(ids(history().runs({.pipeline = "shop", .status = Status::Failed})), Ids{2});
        QCOMPARE(ids(history().runs(
                     {.pipeline = "shop", .from = first.runs[1].started, .to = first.runs[1].started})),
                 Ids{2});
        QCOMPARE(ids(history().runs({.pipeline = "shop", .beforeId = 3, .limit = 1})), Ids{2});
        QCOMPARE(ids(history().runs({.pipeline = "other"})), Ids());
        QCOMPARE(ids(history().latestRuns("shop")), Ids({3, 2}));
        QCOMPARE(history().syncs("shop", 5, second.id).at(0).id, first.id);
    }

    void prunesWholeSyncsOfOnePipeline() {
        Database database(m_sandbox->home());
        History history(database, 500);
        const auto addSyncs = [&](const QString& pipeline, int count, const QStringList& objects) {
            for (int number = 0; number < count; ++number) {
                Sync sync{.pipeline = pipeline};
                history.add(sync);
                std::vector<Run> runs;
                for (const QString& object : objects)
                    runs.push_back({.syncId = sync.id, .pipeline = pipeline, .object = object});
                history.add(runs);
            }
        };
        m_workspace->pipelines().audit("shop", "kept");
        addSyncs("other", 2, {"a"});
        addSyncs("shop", 1, {"dropped"});
        addSyncs("shop", 300, {"a", "b", "c"});
        const std::vector<Sync> syncs = history.syncs("shop", 1000);
        const size_t runs = history.runs({.pipeline = "shop", .limit = 1000}).size();
        QVERIFY2(runs >= 500 && runs <= 510, qPrintable(QString::number(runs)));
        QCOMPARE(runs, syncs.size() * 3);
        QCOMPARE(syncs.front().id, 303);
        QCOMPARE(history.latestRuns("shop").size(), 3);

        addSyncs("skipped", 600, {});
        const size_t skipped = history.syncs("skipped", 1000).size();
        QVERIFY2(skipped >= 500 && skipped <= 505, qPrintable(QString::number(skipped)));
        QCOMPARE(history.runs({.pipeline = "other"}).size(), 2);
        QCOMPARE(m_workspace->pipelines().auditLog("shop").size(), 1);
    }

    void failsWhatWasInterrupted() {
        Sync sync = addSync({"a", "b"});
        sync.runs[0].status = Status::Succeeded;
        history().update(sync.runs);
        history().closeInterrupted("shop");
        sync = history().syncs("shop", 1).at(0);
        QCOMPARE(sync.status, Status::Failed);
        QCOMPARE(sync.runs[0].status, Status::Succeeded);
        QCOMPARE(sync.runs[1].status, Status::Failed);
        const qint64 revision = history().revision("shop");
        history().closeInterrupted("shop");
        QCOMPARE(history().revision("shop"), revision);
    }

private:
    History& history() { return m_workspace->history(); }

    Sync addSync(const QStringList& objects) {
        Sync sync{.pipeline = "shop"};
        history().add(sync);
        for (const QString& object : objects)
            sync.runs.push_back(
                {.syncId = sync.id, .pipeline = "shop", .object = object, .destination = "warehouse"});
        history().add(sync.runs);
        return sync;
    }

    std::optional<Sandbox> m_sandbox;
    std::optional<Workspace> m_workspace;
};

QTEST_GUILESS_MAIN(HistoryTest)
#include "history_test.moc"
