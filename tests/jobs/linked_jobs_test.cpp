#include "engine/schedule/triggers.h"
#include "engine/webhook/http_server.h"
#include "engine/workspace/snapshot.h"
#include "tests/jobs/site.h"

#include <QJsonArray>
#include <QSemaphore>

using namespace penstock;
using namespace penstock::test;
using namespace std::chrono_literals;

namespace {

const QString reader = "destinations: []\n";
const QString writer = "source: {type: changelog, job: shop}\n";

QString triggeredBy(const Outcome& outcome) {
    QStringList jobs;
    for (const QJsonValue sync : outcome.json()["triggered"].toArray())
        jobs << sync["pipeline"].toString() + ':' + sync["status"].toString();
    return jobs.join(' ');
}

QString auditOf(Site& site, const QString& name) {
    QStringList lines;
    for (const AuditEntry& entry : site.workspace.pipelines().auditLog(name))
        lines << entry.text;
    return lines.join('\n');
}

} // namespace

class LinkedJobsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachEventStartsItsJobs() {
        Site site;
        for (const char* name : {"any", "bad", "data", "good"})
            site.write(name); // found beside the file
        site.add("shop",
                 "objects: [{name: t, sync: compare}]\ntriggers: [good, {job: data, on: success_with_data}, "
                 "{job: bad, on: error}, {job: any, on: completion}]");
        site.scheduler.start(20ms);
        site.scheduler.syncNow("shop");
        QCOMPARE(site.settled(4), "any data good shop");
        site.scheduler.syncNow("shop");
        QCOMPARE(site.settled(3), "any good shop");

        site.source->execute("DELETE FROM t");
        for (const char* name : {"any", "bad", "good"})
            site.write(name, "objects: [{name: t, may_empty: true}]");
        site.scheduler.syncNow("shop");
        QCOMPARE(site.settled(2), "any shop:held");
        site.workspace.pipelines().setPaused("data", true);
        site.scheduler.approve("shop");
        QCOMPARE(site.settled(3), "any good shop");
        site.workspace.pipelines().setPaused("data", false); // its trigger is gone by now

        site.write("shop",
                   "objects: [nothing]\ntriggers: [good, {job: bad, on: error}, {job: any, on: completion}]");
        site.scheduler.syncNow("shop");
        QCOMPARE(site.settled(3), "any bad shop:failed");
        site.scheduler.perform("shop", [](const Plan&, const SyncOptions&) -> Sync {
            throw Error(ErrorKind::Failed, "Nothing to undo.");
        });
        QCOMPARE(site.settled(1), "shop:failed");
        site.scheduler.perform("shop", [&](const Plan& plan, SyncOptions options) {
            std::stop_source stop;
            stop.request_stop();
            options.stop = stop.get_token();
            return site.engine.sync(plan, options);
        });
        QCOMPARE(site.settled(1), "shop:canceled");
    }

    void aDelayedTriggerFiresOnceAcrossSchedulers() {
        Site site;
        site.add("report");
        // As if the process were killed just after this sync, before it could act on its end.
        site.engine.sync(site.add("shop", "triggers: [{job: report, delay: 1h}]"));
        Scheduler other(site.engine, nullptr,
                        [&] { return QDateTime::currentDateTimeUtc().addSecs(site.secondsAhead); });
        site.secondsAhead = 60;
        other.start(5ms);
        site.scheduler.start(5ms);
        QTRY_COMPARE(Triggers(site.engine).pending().size(), 1U);
        QTest::qWait(100);
        QCOMPARE(site.syncs("report"), 0U);
        site.secondsAhead = 3700;
        QTRY_VERIFY(Triggers(site.engine).pending().empty());
        QTest::qWait(100);
        QCOMPARE(site.syncs("report"), 1U);
    }

    void aBusyJobRunsOnceAfterwards() {
        Site site;
        site.add("report");
        site.add("shop", "triggers: [report]");
        auto lock = site.workspace.pipelines().lock("report");
        site.scheduler.start(20ms);
        for (int round = 0; round < 2; ++round) {
            site.scheduler.syncNow("shop");
            QCOMPARE(site.settled(1), "shop");
        }
        lock.reset();
        QCOMPARE(site.settled(1), "report");
    }

    void aTriggerOutlivesAKillOfItsJob() {
        Site site;
        site.source->execute(
            "CREATE VIEW v AS WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up) SELECT n FROM up WHERE n < 0");
        site.write("report", "objects: [v]");
        Process command({"run", site.write("shop", "objects: [t]\ntriggers: [report]")});
        QTRY_COMPARE_WITH_TIMEOUT(site.syncs("report"), 1U, 20000);
        command.kill();
        command.waitForFinished();
        site.write("report", "objects: [t]");
        site.scheduler.start(20ms);
        QCOMPARE(site.settled(1), "report");
        QCOMPARE(site.rows("report", "SELECT v FROM t"), "a");
    }

    void theCommandRunsWhatItTriggers() {
        Site site;
        site.write("last");
        site.write("report", "triggers: [{job: last, delay: 1s}]");
        const QString shop = site.write("shop", "triggers: [report]");
        const Outcome good = run({"run", shop, "--json"});
        QCOMPARE(good.code, 0);
        QCOMPARE(good.json()["pipeline"], "shop");
        QCOMPARE(triggeredBy(good), "report:succeeded last:succeeded");
        COMPARE_CONTAINS(good.err, R"("shop" triggers "report")");
        const auto timeOf = [&](int job, const char* key) {
            return good.json()["triggered"][job][key].toVariant().toDateTime();
        };
        QVERIFY(timeOf(0, "finished").msecsTo(timeOf(1, "started")) >= 1000);

        site.write("report", "objects: [nothing]\ntriggers: [last]");
        const Outcome bad = run({"run", shop, "--json"});
        QCOMPARE(bad.code, 1);
        QCOMPARE(bad.json()["status"], "succeeded");
        QCOMPARE(triggeredBy(bad), "report:failed");

        site.workspace.pipelines().setPaused("report", true);
        const Outcome paused = run({"run", shop, "--json"});
        QCOMPARE(paused.code, 0);
        QCOMPARE(triggeredBy(paused), "report:skipped");
    }

    void cyclesAndUnknownJobsAreRefused() {
        Site site;
        const QString shop = site.write("shop", "triggers: [report]");
        const auto refusal = [&](const QString& file) {
            const Outcome outcome = run({"run", file});
            return outcome.code == 2 ? outcome.err : "exit " + QString::number(outcome.code);
        };
        COMPARE_CONTAINS(refusal(shop), R"(shop, triggers: There is no pipeline "report")");
        site.write("report", "triggers: [{job: shop, on: error}]");
        COMPARE_CONTAINS(refusal(shop), "shop → report → shop");
        QVERIFY(site.workspace.pipelines().list().empty());

        site.add("shop", reader);
        COMPARE_CONTAINS(refusal(site.write("copy", writer + "triggers: [report]")),
                         "copy → report → shop → copy");
        site.add("copy", writer + "triggers: [last]");
        Plan last = site.add("last");
        last.triggers = {{"shop"}};
        COMPARE_CONTAINS(thrown(ErrorKind::Invalid, [&] { site.workspace.pipelines().save(last); }),
                         "last → shop → copy → last");
        QVERIFY(loadPlan(last.path).triggers.empty());
        COMPARE_CONTAINS(refusal(site.write("second", "source: {type: changelog, job: copy}")),
                         "is a Writer");
        QCOMPARE(run({"connection", "add", "c", "changelog", "job=shop"}).code, 2);
    }

    void aFailureCallsItsUrl() {
        Site site;
        std::vector<webhook::Request> calls;
        webhook::Answer answer;
        const webhook::HttpServer server(webhook::Options({{"port", "0"}, {"token", "unused"}}),
                                         [&](const webhook::Request& request) {
                                             calls.push_back(request);
                                             return answer;
                                         });
        const QString origin = "http://127.0.0.1:" + QString::number(server.port());
        const QString hook = "on_failure: {url: \"" + origin + "/hush-hush?key=hush\"}\n";
        const auto sync = [&](const QString& settings) {
            Process process({"run", site.write("shop", settings)});
            std::ignore = QTest::qWaitFor([&] { return process.state() == QProcess::NotRunning; }, 20000);
            return process.outcome();
        };
        QCOMPARE(sync("").code, 0);
        QCOMPARE(sync(hook).code, 0);
        QVERIFY(calls.empty());
        QCOMPARE(sync(hook + "objects: [nothing]").code, 1);
        QCOMPARE(calls.size(), 1U);
        QCOMPARE(calls[0].path, "/hush-hush");
        const QJsonDocument report = QJsonDocument::fromJson(calls[0].body);
        QCOMPARE(report["pipeline"], "shop");
        COMPARE_CONTAINS(report["error"].toString(), "no table or view");

        answer = {307, {}, {{"Location", origin.toUtf8() + "/elsewhere"}}};
        qputenv("HOOK_URL", origin.toUtf8() + "/hush-hush");
        const Outcome outcome = sync("on_failure: {url: \"${HOOK_URL}\"}\nobjects: [nothing]");
        QCOMPARE(calls.size(), 2U);
        for (const QString& text : {outcome.err, auditOf(site, "shop")}) {
            COMPARE_CONTAINS(text, "could not be reported. " + origin + "/…: It answered with status 307");
            QVERIFY2(!text.contains("hush"), qPrintable(text));
        }
    }

    void newSettingsMakeNoAuditNoise() {
        Site site;
        Plan plan = site.add("shop");
        QJsonObject released = snapshotOf(plan, site.workspace.connections());
        released["pipeline"] = QJsonObject{{"schedule", "manual"}, {"start_date", ""},   {"concurrency", "4"},
                                           {"new_fields", "sync"}, {"on_error", "fail"}, {"objects", "all"}};
        QCOMPARE(describeChanges(released, snapshotOf(plan, site.workspace.connections())), QStringList());
        plan.logs.sign = true;
        QCOMPARE(describeChanges(released, snapshotOf(plan, site.workspace.connections())),
                 QStringList{R"(Changed logs.sign from "false" to "true".)"});
    }

    void writersFollowTheirJob() {
        Site site;
        const QString shop = site.add("shop", reader + "objects: [{name: t, sync: compare}]").path;
        for (const char* name : {"busy", "paused"})
            site.add(name, writer);
        site.add("copy", writer + "schedule: 1h"); // which waits for the first logs all the same
        site.add("off", writer + "enabled: false\nschedule: 1h");
        site.workspace.pipelines().setPaused("paused", true);
        auto lock = site.workspace.pipelines().lock("busy");
        site.scheduler.start(20ms);
        const Outcome read = run({"run", shop, "--json"});
        QVERIFY(read.json()["runs"][0]["destination"].isNull());
        QCOMPARE(site.settled(1), "copy");
        lock.reset();
        QCOMPARE(site.settled(1), "busy");

        site.scheduler.syncNow("shop"); // which finds nothing new
        QCOMPARE(site.settled(1), "shop");
        site.source->execute("UPDATE t SET v = 'b'");
        site.scheduler.syncNow("shop");
        QCOMPARE(site.settled(3), "busy copy shop");
        QCOMPARE(site.rows("copy", "SELECT v FROM t"), "b");
        site.workspace.pipelines().setPaused("paused", false);
        QCOMPARE(site.settled(1), "paused");

        const Outcome list = run({"list", "--json"});
        QCOMPARE(list.json()["pipelines"][0]["source_job"], "shop");
        QCOMPARE(list.json()["pipelines"][4]["kind"], "reader");
    }

    void aFailedWriterRestsUntilItIsEdited() {
        Site site;
        site.add("shop", reader);
        site.add("copy", writer + "objects: [nothing]");
        site.scheduler.start(20ms);
        site.scheduler.syncNow("shop");
        QCOMPARE(site.settled(2), "copy:failed shop");
        site.scheduler.syncNow("shop");
        QCOMPARE(site.settled(1), "shop");
        site.write("copy", writer); // an edit may be the remedy, so it ends the rest
        QCOMPARE(site.settled(1), "copy");
    }

    void slowWritersHoldUpNoOther() {
        QSemaphore gate;
        Site site;
        const auto opening = qScopeGuard([&] { gate.release(5); });
        site.add("shop", reader);
        site.add("quick", writer);
        for (int number = 0; number < 5; ++number)
            site.add("slow" + QString::number(number), writer);
        site.scheduler.start(20ms);
        QTest::qWait(100);
        for (int number = 0; number < 5; ++number) {
            site.scheduler.perform("slow" + QString::number(number),
                                   [&](const Plan& plan, const SyncOptions&) {
                                       gate.acquire();
                                       return Sync{.pipeline = plan.name, .status = Status::Canceled};
                                   });
        }
        site.scheduler.syncNow("shop");
        QCOMPARE(site.settled(2), "quick shop");
        gate.release(5);
        QTRY_COMPARE(site.rows("slow4", "SELECT v FROM t"), "a");
    }

    void reviewUndoAndReplayOnTheCommandLine() {
        Site site;
        site.write("report");
        const QString shop =
            site.write("shop", "objects: [{name: t, sync: compare, deletes: remove}]\ntriggers: [report]");
        site.source->execute("INSERT INTO t VALUES (2, 'b'), (3, 'c')");
        QCOMPARE(run({"run", shop}).code, 0);
        const QString values = "SELECT v FROM t";
        site.source->execute(
            "UPDATE t SET v = 'z' WHERE id = 1; DELETE FROM t WHERE id = 2; INSERT INTO t VALUES (4, 'd')");
        const Outcome held = run({"run", shop, "--review"});
        QCOMPARE(held.code, 1);
        for (const char* part :
             {"1 to insert, 1 to update, 1 to delete", "~  1   a → z", "+  4   d", "-  2   b"})
            COMPARE_CONTAINS(held.out, part);
        QCOMPARE(site.rows("shop", values), "a; b; c");
        COMPARE_CONTAINS(run({"discard", shop}).out, "held for review: 1 to insert");
        COMPARE_CONTAINS(run({"review", shop}).out, "Nothing is held");
        QCOMPARE(run({"run", shop, "--review", "--json"}).json()["reviews"][0]["updates"], 1);
        QCOMPARE(run({"review", shop, "t", "--json"}).json()["reviews"][0]["rows"].toArray().size(), 3);
        QCOMPARE(triggeredBy(run({"approve", shop, "--json"})), "report:succeeded");
        QCOMPARE(site.rows("shop", values), "c; d; z");

        QCOMPARE(run({"replay", shop, "--from", "1", "--only", "1"}).code, 2);
        COMPARE_CONTAINS(run({"replay", shop, "--only", "1"}).err, "puts back");
        COMPARE_CONTAINS(site.rows("shop", values), "a; b");
        QCOMPARE(run({"replay", shop}).code, 0);
        QCOMPARE(site.rows("shop", values), "c; d; z");

        site.source->execute("UPDATE t SET v = 'y' WHERE id = 1");
        QCOMPARE(run({"run", shop}).code, 0);
        const Outcome undone = run({"undo", shop, "--json"});
        QCOMPARE(undone.code, 0);
        QCOMPARE(undone.json()["paused"], true);
        QCOMPARE(site.rows("shop", values), "c; d; z");
        QCOMPARE(site.syncs("report"), 3U);
        QVERIFY(Triggers(site.engine).pending().empty());
    }
};

QTEST_GUILESS_MAIN(LinkedJobsTest)
#include "linked_jobs_test.moc"
