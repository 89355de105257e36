#include "engine/plan/cron.h"
#include "engine/plan/plan_file.h"
#include "engine/plan/validation.h"
#include "engine/run/engine.h"
#include "engine/schedule/next_time.h"
#include "engine/schedule/scheduler.h"
#include "tests/plan/thrown.h"
#include "tests/support/sandbox.h"

#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTimeZone>

using namespace penstock;
using namespace penstock::test;
using namespace std::chrono_literals;

namespace {

/// The next times after `start`, all in UTC as "MM-dd hh:mm".
QString upcoming(const char* cron, const char* zone, const char* start, int count) {
    QDateTime time = QDateTime::fromString(QString(start) + 'Z', Qt::ISODate);
    QStringList times;
    while (times.size() < count) {
        time = nextTime({.cron = cron, .timeZone = zone}, time);
        times << time.toString("MM-dd hh:mm");
    }
    return times.join(", ");
}

/// The pipeline "test" under a scheduler whose clock can be moved.
struct Rig {
    explicit Rig(const QString& settings = {}) {
        source->execute("CREATE TABLE t (id INTEGER PRIMARY KEY); INSERT INTO t VALUES (1)");
        workspace.pipelines().admit(loadPlan(write(settings)));
        QObject::connect(&scheduler, &Scheduler::syncFinished,
                         [this](const Sync& sync) { finished.push_back(sync); });
    }

    QString write(const QString& settings) const {
        return sandbox.write("p.yaml", pipelineText(*source, *destination, settings));
    }
    QDateTime now() const { return QDateTime::currentDateTimeUtc().addSecs(ahead.load().count()); }

    /// The statuses of the finished syncs, once there are `count` and some polls have passed.
    QString settled(size_t count) {
        if (QTest::qWaitFor([&] { return finished.size() >= count; }, 20000))
            QTest::qWait(100);
        QStringList statuses;
        for (const Sync& sync : finished)
            statuses << keyword(sync.status);
        return statuses.join(' ') + (scheduler.isBusy() ? " busy" : "");
    }

    Sandbox sandbox;
    std::unique_ptr<TestDatabase> source = sandbox.database("sqlite", "source");
    std::unique_ptr<TestDatabase> destination = sandbox.database("duckdb", "destination");
    Workspace workspace{sandbox.home()};
    Engine engine{workspace};
    std::atomic<std::chrono::seconds> ahead = 0s;
    std::vector<Sync> finished;
    Scheduler scheduler{engine, nullptr, [this] { return now(); }};
};

} // namespace

class ScheduleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void caseO2() {
        QCOMPARE(upcoming("30 2 * * *", "Europe/Berlin", "2025-03-29T00:00", 3),
                 "03-29 01:30, 03-30 01:00, 03-31 00:30");
        QCOMPARE(upcoming("30 2 * * *", "Europe/Berlin", "2025-10-25T00:00", 3),
                 "10-25 00:30, 10-26 00:30, 10-27 01:30");
    }

    void followsClockChanges() {
        QCOMPARE(upcoming("0,30 2,3 * * *", "Europe/Berlin", "2025-03-30T00:00", 3),
                 "03-30 01:00, 03-30 01:30, 03-31 00:00");
        QCOMPARE(upcoming("30 * * * *", "Europe/Berlin", "2025-10-26T00:00", 3),
                 "10-26 00:30, 10-26 01:30, 10-26 02:30");
        QCOMPARE(upcoming("30 * * * *", "Europe/Berlin", "2025-03-30T00:00", 2), "03-30 00:30, 03-30 01:30");
        // Midnight itself is skipped here.
        QCOMPARE(upcoming("@daily", "America/Santiago", "2024-09-07T12:00", 2), "09-08 04:00, 09-09 03:00");
    }

    void readsCron() {
        QCOMPARE(upcoming("*/20 9-17/8 * * *", "UTC", "2025-01-01T09:20", 2), "01-01 09:40, 01-01 17:00");
        QCOMPARE(upcoming("0 6 * FEB Sat-Sun", "UTC", "2025-01-01T00:00", 3),
                 "02-01 06:00, 02-02 06:00, 02-08 06:00");
        QCOMPARE(upcoming("0 0 * * 0", "UTC", "2025-01-01T00:00", 1),
                 upcoming("0 0 * * 7", "UTC", "2025-01-01T00:00", 1));
        QCOMPARE(upcoming("0 0 13 * fri", "UTC", "2025-01-09T00:00", 3),
                 "01-10 00:00, 01-13 00:00, 01-17 00:00");
        QCOMPARE(nextTime({.cron = "0 0 29 2 *", .timeZone = "UTC"}, QDate(2025, 1, 1).startOfDay()).date(),
                 QDate(2028, 2, 29));
        for (const char* cron :
             {"", "* * * *", "* * * * * *", "60 * * * *", "* 5-1 * * *", "*/0 * * * *", "*/90 * * * *",
              "1,,2 * * * *", "0 0 30 2 *", "0 0 0 * *", "0 0 * * funday", "@reboot"})
            QVERIFY2(!cronProblem(cron).isEmpty(), cron);
    }

    void agreesWithWatchingTheClock() {
        QRandomGenerator random(3);
        for (int trial = 0; trial < 40; ++trial) {
            const QTimeZone zone(
                std::array{"America/Denver", "Asia/Kathmandu", "Australia/Lord_Howe"}[size_t(trial % 3)]);
            const Schedule schedule{
                .cron = QString("%1/%2 * * * *").arg(random.bounded(60)).arg(1 + random.bounded(59)),
                .timeZone = zone.id()};
            const QList<QTime> times = Cron(schedule.cron).times();
            QDateTime start = QDate(2024, 1, 1).addDays(random.bounded(700)).startOfDay(Qt::UTC);
            if (const QDateTime change = zone.nextTransition(start).atUtc; change.isValid())
                start = change.addSecs(-60LL * random.bounded(90) - change.time().second());
            QDateTime expected = start.addSecs(60);
            while (!times.contains(expected.addSecs(zone.offsetFromUtc(expected)).time()))
                expected = expected.addSecs(60);
            QCOMPARE(nextTime(schedule, start), expected);
        }
    }

    void catchesUpOnceAfterSleep() {
        Rig rig;
        rig.scheduler.start(10ms);
        QCOMPARE(rig.settled(1), "succeeded");
        QVERIFY(qAbs(rig.now().secsTo(rig.scheduler.nextSync("test")) - 900) < 30);
        rig.ahead = 14min;
        QCOMPARE(rig.settled(1), "succeeded");
        rig.ahead = 10h;
        QCOMPARE(rig.settled(2), "succeeded succeeded");
        QCOMPARE(rig.destination->value("SELECT count(*) FROM t"), "1");
    }

    void aRestartContinuesTheSchedule() {
        Rig rig;
        const Sync earlier = rig.engine.sync(loadPlan(rig.write({})));
        rig.scheduler.start(10ms);
        QTRY_COMPARE(rig.scheduler.nextSync("test"), earlier.started.addSecs(900));
        QCOMPARE(rig.settled(0), "");
        rig.ahead = -48h; // the clock is set back
        QCOMPARE(rig.settled(1), "succeeded");
    }

    void followsEditsAndPauses() {
        Rig rig("schedule: manual\n");
        rig.scheduler.start(10ms);
        QCOMPARE(rig.settled(0), "");
        rig.workspace.pipelines().setPaused("test", true);
        rig.write("schedule: 2h\n");
        QCOMPARE(rig.settled(0), "");
        QVERIFY(!rig.scheduler.nextSync("test").isValid());
        rig.workspace.pipelines().setPaused("test", false);
        QCOMPARE(rig.settled(1), "succeeded");
        QVERIFY(qAbs(rig.now().secsTo(rig.scheduler.nextSync("test")) - 7200) < 30);
    }

    void recordsAnOverlapAsSkipped() {
        Rig rig;
        rig.scheduler.syncNow("test");
        rig.scheduler.syncNow("test");
        QVERIFY(rig.scheduler.isBusy("test"));
        QCOMPARE(rig.settled(2).count("skipped"), 1);

        const auto otherProcess = rig.workspace.pipelines().lock("test");
        rig.finished.clear();
        rig.ahead = 16min;
        rig.scheduler.start(10ms);
        QCOMPARE(rig.settled(1), "skipped");
        QCOMPARE(std::ranges::count(rig.workspace.history().syncs("test", 9), Status::Skipped, &Sync::status),
                 2);
    }

    void recordsABrokenFileAsFailed() {
        Rig rig;
        rig.write("shedule: 1m\n");
        rig.scheduler.start(10ms);
        QCOMPARE(rig.settled(1), "failed");
        COMPARE_CONTAINS(rig.workspace.history().syncs("test", 1).at(0).error.value().text(),
                         R"(Did you mean "schedule"?)");
    }

    void resyncsAndApproves() {
        Rig rig;
        const QSignalSpy progress(&rig.scheduler, &Scheduler::runChanged);
        rig.scheduler.resync("test", "t");
        QCOMPARE(rig.settled(1), "succeeded");
        QCOMPARE(rig.finished[0].runs.at(0).sync, SyncKind::Resync);
        QVERIFY(!progress.isEmpty());
        rig.source->execute("DELETE FROM t");
        rig.scheduler.syncNow("test");
        QCOMPARE(rig.settled(2), "succeeded held");
        rig.scheduler.approve("test");
        QCOMPARE(rig.settled(3), "succeeded held succeeded");
        QCOMPARE(rig.destination->value("SELECT _penstock_is_deleted FROM t"), "true");
    }

    void stopCancels() {
        Rig rig("objects: [endless]\n");
        rig.source->execute(
            "CREATE VIEW endless AS WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up) SELECT n FROM up WHERE n < 0");
        const QSignalSpy idle(&rig.scheduler, &Scheduler::idle);
        rig.scheduler.start(10ms);
        QTRY_VERIFY(rig.workspace.pipelines().isRunning("test"));
        rig.scheduler.stop();
        rig.ahead = 1h;
        QCOMPARE(rig.settled(1), "canceled");
        QCOMPARE(idle.size(), 1);
    }
};

QTEST_GUILESS_MAIN(ScheduleTest)
#include "schedule_test.moc"
