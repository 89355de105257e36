#include "tests/ui/desk.h"
#include "ui/kit/export.h"
#include "ui/kit/format.h"
#include "ui/kit/set_time.h"
#include "ui/objects/object_model.h"
#include "ui/runs/runs_model.h"
#include "ui/wizard/draft.h"

#include <QAbstractItemModelTester>
#include <QSemaphore>
#include <QSignalSpy>

using namespace penstock;
using namespace penstock::ui;

namespace {

std::vector<ObjectInfo> shopCatalog() {
    const Field id{"id", {Kind::Int64}, false, true};
    const Field changed{"updated_at", {Kind::Timestamp}, true, true};
    return {
        {.name = "customers", .table = "customers", .fields = {id, {"Email"}, changed}, .primaryKey = {"id"}},
        {.name = "log", .table = "log", .fields = {{"line"}, changed}},
        {.name = "totals", .table = "totals", .isView = true, .fields = {id}}};
}

} // namespace

/// The window's logic that needs no widgets.
class RulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QLocale::setDefault(QLocale("en_US")); }

    void onlyADailyOrWeeklyCronIsPutIntoWords() {
        for (int days = 0; days < dayTexts().size(); ++days) {
            const SetTime again = setTimeOf(cronOf({days, {23, 5}})).value();
            QVERIFY(again.days == days && again.time == QTime(23, 5));
        }
        for (const char* cron :
             {"", "@weekly", "*/5 6 * * *", "0 6 1 * *", "0 6 * * 1,3", "00 06 * * 1", "0 24 * * *"})
            QVERIFY2(!setTimeOf(cron), cron);
        QCOMPARE(scheduleText({.schedule = {.cron = "0 6 * * 1-5", .timeZone = "UTC"}}).simplified(),
                 "Every weekday at 6:00 AM UTC");
    }

    void sizesHaveTheUnitsThatSettingsTake() { QCOMPARE(sizeText(qint64(2) << 30), "2.0 GiB"); }

    void aDraftKnowsWhichPersonalFieldsLandInClear() {
        Draft draft{.choices = ObjectChoices::proposal(shopCatalog()), .discovered = Endpoint()};
        QCOMPARE(draft.exposed(), QStringList("customers.Email"));
        Draft masked = draft;
        masked.setSteps(
            {.name = "customers", .steps = {{.kind = StepPlan::Kind::Mask, .columns = {"email"}}}});
        QCOMPARE(masked.exposed(), QStringList());
        draft.hashExposed();
        QCOMPARE(draft.result().objects.value().at(0).fields.keys(FieldMode::Hash), QStringList("Email"));
    }

    void aWriterIsNotToldOfWhatItsSourceJobProtects() {
        const auto exposed = [](const QMap<QString, QStringList>& blocked,
                                const QMap<QString, QStringList>& hashed) {
            return Draft{.choices = ObjectChoices::ofLogs(shopCatalog(), std::nullopt, blocked, hashed),
                         .discovered = Endpoint()}
                .exposed();
        };
        const QMap<QString, QStringList> email{{"customers", {"Email"}}};
        QCOMPARE(exposed({}, {}), QStringList("customers.Email"));
        QCOMPARE(exposed({}, email), QStringList());
        QCOMPARE(exposed(email, {}), QStringList());
    }

    void aStepsColumnThatIsKeptInClearIsNotMissing() {
        const ObjectChoice choice{
            .info = shopCatalog().front(),
            .plan = {.fields = {{"made", FieldMode::Replicate}, {"gone", FieldMode::Hash}},
                     .writeSteps = {{.kind = StepPlan::Kind::Add}}}};
        QCOMPARE(choice.vanished(), QStringList("gone"));
    }

    void aSupersededJobIsStoppedAndItsAnswerDropped() {
        Job job;
        QStringList answers;
        QSemaphore stopped;
        const auto keep = [&](const QString& answer) { answers << answer; };
        const auto fail = [&](const Error& error) { answers << error.message(); };
        job.start(
            [&](const std::stop_token& stop) {
                while (!stop.stop_requested())
                    QThread::msleep(1);
                stopped.release();
                return QString("old");
            },
            keep, fail);
        job.start([](const std::stop_token&) -> QString { throw Error(ErrorKind::Failed, "new"); }, keep,
                  fail);
        QVERIFY(stopped.tryAcquire(1, 10000));
        Job::waitForAll();
        QCoreApplication::processEvents();
        QCOMPARE(answers, QStringList{"new"});
    }

    void proposalTakesTablesAndLikelyCursors() {
        const auto plans = ObjectChoices::proposal(shopCatalog()).plans().value();
        QCOMPARE(plans.size(), 2);
        QCOMPARE(plans[0].cursor, "updated_at");
        QCOMPARE(plans[1].sync, SyncMode::Full);
    }

    void aKeylessObjectStaysFullUntilItHasAKey() {
        ObjectChoice log = ObjectChoices::proposal(shopCatalog()).all().at(1);
        QVERIFY(log.setSync(SyncMode::Incremental).contains("no key"));
        QCOMPARE(log.plan.sync, SyncMode::Full);
        log.setInKey("line", true);
        QCOMPARE(log.setSync(SyncMode::Incremental), "");
        QCOMPARE(log.plan.cursor, "updated_at");
    }

    void absentObjectsStayAbsentUntilOneIsEdited() {
        ObjectChoices choices(shopCatalog(), std::nullopt);
        choices.edit(0, [](ObjectChoice& choice) { choice.setMode("id", FieldMode::Replicate); });
        QVERIFY(!choices.plans());
        choices.edit(0, &ObjectChoice::hashPersonal);
        QCOMPARE(choices.plans()->size(), 2);
        QCOMPARE(choices.plans()->at(0).fields.value("Email"), FieldMode::Hash);
    }

    void aFieldInAnotherLetterCaseKeepsItsProtection() {
        const ObjectChoices choices(shopCatalog(),
                                    {{{.name = "CUSTOMERS", .fields = {{"email", FieldMode::Hash}}}}});
        QCOMPARE(choices.all().at(0).mode("Email"), FieldMode::Hash);
        QCOMPARE(choices.problem(), "");
    }

    void untickingAndTickingAFieldKeepsItHashed() {
        ObjectChoice customers = ObjectChoices::proposal(shopCatalog()).all().at(0);
        customers.hashPersonal();
        customers.setKept("Email", false);
        QCOMPARE(customers.mode("Email"), FieldMode::Skip);
        customers.setKept("Email", true);
        QCOMPARE(customers.mode("Email"), FieldMode::Hash);
    }

    void anObjectThatLeftTheSourceMustBeUnticked() {
        ObjectChoices choices(shopCatalog(), {{{.name = "gone"}, {.name = "log"}}});
        QVERIFY(choices.problem().startsWith("gone: "));
        choices.edit(0, [](ObjectChoice& choice) { choice.included = false; });
        QCOMPARE(choices.problem(), "");
        QCOMPARE(choices.plans()->size(), 1);
    }

    void destinationsGetDistinctNames() {
        const Endpoint duck{.type = "duckdb"};
        Draft draft{{.destinations = {{{}, duck}, {"duckdb", duck}}}};
        QCOMPARE(draft.result().destinations[0].name, "duckdb_2");
        draft.plan.destinations[0].name = "DuckDB";
        QVERIFY(draft.destinationsProblem().contains("Two destinations"));
    }

    void objectModelKeepsQtsRules() {
        ObjectChoices choices = ObjectChoices::proposal(shopCatalog());
        ObjectModel model(choices, nullptr);
        const QAbstractItemModelTester tester(&model);
        model.setFilter({});
        QCOMPARE(model.rowCount(), 3);
        model.setFilter("Updated at");
        QCOMPARE(model.rowCount(), 2);
        QCOMPARE(model.shownFields(model.index(1, 0)), QStringList{"updated_at"});
    }

    void runsModelFollowsARunningSyncBehindSkippedOnes() {
        const test::Sandbox sandbox;
        Session session;
        History& history = session.engine()->workspace().history();
        Sync running{.pipeline = "p", .started = QDateTime::currentDateTimeUtc()};
        history.add(running);
        RunsModel model(session, nullptr);
        const QAbstractItemModelTester tester(&model);
        QSignalSpy loaded(&model, &RunsModel::loaded);
        model.setQuery({"p"});
        QVERIFY(loaded.wait());

        Sync skipped{.pipeline = "p", .status = Status::Skipped, .started = running.started};
        history.add(skipped);
        model.refresh();
        QVERIFY(loaded.wait());
        std::vector<Run> runs{
            {.syncId = running.id, .pipeline = "p", .object = "orders", .status = Status::Succeeded}};
        history.add(runs);
        running.status = Status::Succeeded;
        history.update(running);
        model.refresh();
        QVERIFY(loaded.wait());
        QCOMPARE(model.index(0, RunsModel::State).data().toString(), "Skipped");
        QCOMPARE(model.index(1, RunsModel::State).data().toString(), "Succeeded");
        QCOMPARE(model.index(0, RunsModel::Object, model.index(1, 0)).data().toString(), "orders");
    }

    void csvIsSafeInSpreadsheets() {
        QCOMPARE(csvLine({"=1+1", "+1", "-x", "@a", " =b", "\tc", "-12.5", "-1+2", "-1\n=2"}),
                 "'=1+1,'+1,'-x,'@a,' =b,\"'\tc\",-12.5,'-1+2,\"'-1\n=2\"\r\n");
        QCOMPARE(csvLine({"a,b", "say \"hi\"", "", std::nullopt, "x;=1", "ü"}),
                 "\"a,b\",\"say \"\"hi\"\"\",\"\",,\"x;=1\",ü\r\n");
    }

    void progressIsShownOnlyWhileTheEstimateHolds() {
        Run run{.status = Status::Running,
                .stage = Stage::Reading,
                .started = QDateTime::currentDateTimeUtc().addSecs(-1000),
                .counts = {250500},
                .estimatedRows = 1002000};
        QCOMPARE(statusCell(run).text, "Reading, 25%");
        QCOMPARE(paceText(run), "250 rows/s, about 50 min left");
        run.estimatedRows = 1000;
        QCOMPARE(statusCell(run).text, "Reading");
        QCOMPARE(paceText(run), "250 rows/s");
    }

    void aRetryCountsDownInYellow() {
        const Cell cell = statusCell(
            Run{.status = Status::Running, .retryAt = QDateTime::currentDateTimeUtc().addSecs(150)});
        QCOMPARE(cell.text, "Retry in 2 min");
        QCOMPARE(cell.tone, Tone::Warning);
    }

    void numbersFollowTheLocale() {
        QLocale::setDefault(QLocale("de_DE"));
        QCOMPARE(number(1234567), "1.234.567");
        QCOMPARE(durationText(1500), "1,5 s");
        initTestCase();
    }
};

QTEST_MAIN(RulesTest)
#include "rules_test.moc"
