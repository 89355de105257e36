#include "engine/changelog/log_writer.h"
#include "engine/changelog/reseal.h"
#include "engine/core/value_parse.h"
#include "engine/inspect/log_browser.h"
#include "engine/inspect/row_history.h"
#include "engine/plan/plan_file.h"
#include "engine/run/log_access.h"
#include "engine/workspace/deliveries.h"
#include "tests/cli/program.h"
#include "tests/plan/thrown.h"
#include "tests/rig/rig.h"

using namespace penstock;
using namespace penstock::test;

namespace {

QString lineOf(const Grid::Row& cells) {
    QStringList texts;
    for (const std::optional<QString>& cell : cells)
        texts << cell.value_or("NULL");
    return texts.join(' ');
}

QString textOf(const Grid& grid) {
    QStringList lines{grid.columns.join(' ')};
    for (const Grid::Row& row : grid.rows)
        lines << lineOf(row);
    return lines.join(", ");
}

QString textOf(const RowHistory& history) {
    QStringList lines;
    for (const RowVersion& version : history.versions)
        lines << QString::number(version.sequence) + ": " +
                     (version.isDeleted ? "deleted" : lineOf(version.cells));
    return lines.join(", ");
}

/// A Reader's logs of one object, written one by one.
struct Series {
    /// Rows are given as "1 a, 2 b".
    QString add(Changes changes, const QString& upserts, const QString& keys = {}) {
        changes.fields = state.fields;
        changes.key = state.key;
        const qint64 sequence = state.position.sequence + 1;
        const LogHeader header{"shop",
                               "t",
                               {sequence, QString::number(sequence)},
                               state.position.id,
                               QDateTime::currentDateTimeUtc(),
                               changes};
        QString path = LogStore(workspace.pipelines().logFolder("shop"), "t").pathFor(header);
        LogWriter writer(path, header, {});
        for (const QString& row : upserts.split(", ", Qt::SkipEmptyParts))
            writer.addUpserts(batchOf(state.fields, row));
        for (const QString& row : keys.split(", ", Qt::SkipEmptyParts))
            writer.addKeys(batchOf(pick(state.fields, positionsOf(state.fields, state.key)), row));
        writer.seal();
        state.position = header.position;
        workspace.pipelines().saveReaderState("shop", "t", toJson(state));
        return path;
    }

    static Batch batchOf(const Fields& fields, const QString& row) {
        BatchBuilder builder(fields);
        for (int i = 0; i < std::ssize(fields); ++i) {
            if (!appendParsed(builder[i], fields[i].type, row.section(' ', i, i).toStdString()))
                throw std::runtime_error("not a row: " + row.toStdString());
        }
        return builder.finish();
    }

    RowHistory history(const QString& key) { return rowHistory(workspace, plan, "t", key.split(' '), {}); }

    Sandbox sandbox;
    Workspace workspace{sandbox.home()};
    Plan plan{.name = "shop"};
    ReaderState state{.fields = {{"id", {Kind::Int32}}, {"name", {Kind::Text}}}, .key = {"id"}};
};

} // namespace

class LogHistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTableOfAnotherSchemaIsAnotherObject() {
        Series logs;
        logs.state.schema = "public";
        logs.state.table = "t";
        logs.add({.snapshot = true}, "1 a");
        const auto takenAs = [&](const QString& name) {
            const Plan writer{.name = "mart",
                              .source = {"changelog", {}, {{"job", "shop"}}},
                              .objects = {{{.name = name}}}};
            return keptLogs(logs.workspace, writer).size();
        };
        QCOMPARE(takenAs("Public.T"), 1U);
        QCOMPARE(takenAs("sales.t"), 0U);
        COMPARE_CONTAINS(
            thrown(ErrorKind::Invalid, [&] { rowHistory(logs.workspace, logs.plan, "sales.t", {"1"}, {}); }),
            "no object");
    }

    void followsEveryKindOfDelete() {
        Series logs;
        logs.add({.snapshot = true}, "2 b");
        logs.add({}, "1 a");
        logs.add({.snapshot = true}, "1 a, 2 b");
        logs.add({.snapshot = true, .partial = true}, "2 b");
        logs.add({.keyStream = KeyStream::Survivors}, "", "2, 1");
        logs.add({.keyStream = KeyStream::Survivors}, "", "2");
        logs.add({}, "1 a");
        logs.add({.keyStream = KeyStream::Deletes}, "1 c", "1");
        logs.add({.keyStream = KeyStream::Deletes}, "", "3, 1");
        logs.add({.deletedFlag = "name"}, "1 no");
        logs.add({.deletedFlag = "name"}, "1 yes");
        logs.add({.snapshot = true}, "");
        QCOMPARE(textOf(logs.history("1")),
                 "2: 1 a, 6: deleted, 7: 1 a, 8: 1 c, 9: deleted, 10: 1 no, 11: deleted");
        QCOMPARE(textOf(logs.history("2")), "1: 2 b, 12: deleted");
        QCOMPARE(textOf(logs.history("3")), "9: deleted");
        QCOMPARE(textOf(logs.history("4")), "");
        QCOMPARE(logs.history("4").logsSearched, 12);
        QCOMPARE(logs.history("1").notes, QStringList());
    }

    void theRightOneOfRepeatedKeysWins() {
        Series logs;
        logs.state.fields.push_back({"at", {Kind::Int64}});
        logs.add({}, "1 a 9, 1 b 2");
        logs.add({.cursor = "at"}, "1 c 9, 1 d 10, 1 e 10, 1 f 9, 1 g");
        logs.add({.cursor = "at", .keepsNewer = true}, "1 h 9");
        logs.add({.cursor = "at"}, "1 i 8");
        QCOMPARE(textOf(logs.history("1")), "1: 1 b 2, 2: 1 e 10, 4: 1 i 8");
    }

    void followsChangesOfSchema() {
        Series logs;
        logs.state.fields = {{"id", {.kind = Kind::Int16, .inferred = true}}, {"day", {Kind::Date}}};
        logs.add({.snapshot = true}, "7 2024-06-01");
        logs.state.fields = {{"id", {.kind = Kind::Int64, .inferred = true}},
                             {"day", {Kind::Timestamp}},
                             {"n", {Kind::Int32}}};
        logs.add({.snapshot = true}, "7 2024-06-01, 70000");
        QCOMPARE(textOf(logs.history("+7.0")), "1: 7 2024-06-01");
        QCOMPARE(textOf(logs.history("70000")), "2: 70000 NULL NULL");
        logs.state.fields = {{"n", {Kind::Int32}}, {"id", {.kind = Kind::Text, .inferred = true}}};
        logs.add({}, "5 7, 6 007");
        QCOMPARE(logs.history("7").columns, QStringList({"id", "day", "n"}));
        QCOMPARE(textOf(logs.history("7")), "1: 7 2024-06-01 NULL, 3: 7 NULL 5");
        QCOMPARE(textOf(logs.history("007")), "3: 6 007");

        logs.state.key = {"id", "n"};
        logs.add({.snapshot = true}, "5 7, 6 7");
        QCOMPARE(textOf(logs.history("7 6")), "4: 6 7");
        COMPARE_CONTAINS(logs.history("7 6").notes.join(' '), "another key");
        COMPARE_CONTAINS(thrown(ErrorKind::Invalid, [&] { logs.history("7"); }), "id, n");
        COMPARE_CONTAINS(thrown(ErrorKind::Invalid, [&] { logs.history("7 x"); }),
                         "\"x\" is not a value of \"n\"");
        logs.state.key.clear();
        logs.add({.snapshot = true}, "");
        COMPARE_CONTAINS(thrown(ErrorKind::Invalid, [&] { logs.history("7"); }), "has no key");
    }

    void badLogsAreNamedAndPassedOver() {
        Series logs;
        QStringList paths;
        for (const char* row : {"1 a", "1 b", "1 c", "1 d", "1 e", "1 f", "1 uncounted"})
            paths << logs.add({}, row);
        logs.state.position = {6, "6"};
        logs.workspace.pipelines().saveReaderState("shop", "t", toJson(logs.state));
        QVERIFY(QFile::remove(paths[1]) && QFile::resize(paths[3], 100));
        QVERIFY(QFile::remove(paths[4]) && QFile::copy(paths[0], paths[4]));

        const RowHistory history = logs.history("1");
        QCOMPARE(textOf(history), "1: 1 a, 3: 1 c, 6: 1 f");
        QCOMPARE(history.notes.size(), 3);
        COMPARE_CONTAINS(history.notes[0], "missing after number 1");
        COMPARE_CONTAINS(history.notes[1], paths[3] + " is cut short");
        COMPARE_CONTAINS(history.notes[2], paths[4] + " is out of place");
        QString listed;
        for (const KeptLog& log : keptLogs(logs.workspace, logs.plan))
            listed += QString::number(log.header.position.sequence) + (log.error ? "!" : "");
        QCOMPARE(listed, "134!5!6");
        COMPARE_CONTAINS(thrown(ErrorKind::Refused, [&] { verifyLog(logs.workspace, paths[4], {}); }),
                         "out of place");

        std::stop_source stop;
        stop.request_stop();
        COMPARE_CONTAINS(thrown(ErrorKind::Canceled,
                                [&] { rowHistory(logs.workspace, logs.plan, "t", {"1"}, stop.get_token()); }),
                         "ancel");
    }

    void aWriterSeesItsOwnFieldsAndRuns() {
        Series logs;
        logs.state.fields.push_back({"Email", {Kind::Text}});
        const QString path = logs.add({.snapshot = true}, "1 a a@x");
        logs.add({}, "1 b a@x");
        logs.add({}, "1 b b@x");
        logs.plan = loadPlan(logs.sandbox.write("w.yaml", R"(
name: copy
source: {type: changelog, job: shop}
destinations: [{name: d, type: sqlite, path: d.db, salt: "${PENSTOCK_TEST_UNSET}"}]
objects: [{name: t, fields: {name: skip, email: hash}}])"));
        Deliveries(logs.workspace.database())
            .add("copy", {.object = "t",
                          .destination = "d",
                          .firstSequence = 1,
                          .toSequence = 2,
                          .runId = 41,
                          .time = QDateTime::currentDateTimeUtc()});
        const RowHistory history = logs.history("1");
        QCOMPARE(textOf(history), "1: 1 ••••••, 3: 1 ••••••");
        QCOMPARE(history.versions[0].runId, 41);
        QCOMPARE(history.versions[1].runId, 0);
        QCOMPARE(textOf(browseLog(logs.workspace, path, LogStream::Upserts, 0, 9, {}, logs.plan)),
                 "id Email, 1 ••••••");
    }

    void browsesPagesOfBothStreams() {
        Series logs;
        const QString path = logs.add({.keyStream = KeyStream::Deletes}, "1 a, 2 b, 3 c, 4 d", "8, 9");
        const auto page = [&](LogStream stream, int offset, int limit) {
            return textOf(browseLog(logs.workspace, path, stream, offset, limit, {}));
        };
        QCOMPARE(page(LogStream::Upserts, 1, 2), "id name, 2 b, 3 c");
        QCOMPARE(page(LogStream::Upserts, 4, 2), "id name");
        QCOMPARE(page(LogStream::Keys, 1, 5), "id, 9");
        resealLog(path, {}, {logSecret(logs.workspace)}, {"id"});
        QCOMPARE(page(LogStream::Keys, 0, 1), "id, ••••••");
    }

    void worksOnTheCommandLineWithAHashedKey() {
        Rig rig("sqlite", "duckdb");
        const QString file =
            rig.setPipeline("objects: [{name: people, sync: compare, fields: {email: hash}}]");
        rig.source().execute(
            "CREATE TABLE people (email TEXT PRIMARY KEY, city TEXT);"
            "INSERT INTO people VALUES ('ann@x.org', 'Oslo'), ('bob@x.org', 'Rome'), ('cy@x.org', 'Bern')");
        QCOMPARE(run({"log", "list", file, "--json"}).json(), QJsonDocument(QJsonArray()));
        const Sync first = rig.syncWell();
        const QString hash = rig.destination().value("SELECT email FROM people WHERE city = 'Oslo'");
        rig.source().execute(
            "UPDATE people SET city = 'Lima' WHERE city = 'Oslo'; DELETE FROM people WHERE city = 'Rome'");
        const Sync second = rig.syncWell();

        const QJsonDocument list = run({"log", "list", file, "PEOPLE", "--json"}).json();
        QCOMPARE(list.array().size(), 2);
        QVERIFY(list[0]["upserts"] == 3 && list[1]["upserts"] == 1 && list[1]["deletes"] == 1);
        QVERIFY(list[1]["object"] == "people" && list[1]["sequence"] == 2);
        const QString path = list[1]["path"].toString();
        const Outcome shown = run({"log", "show", path});
        QVERIFY2(shown.out.contains(hash + "  Lima") && !(shown.out + shown.err).contains("@x.org"),
                 qPrintable(shown.out));
        QCOMPARE(run({"log", "show", list[0]["path"].toString(), "--offset", "1", "--limit", "1", "--json"})
                     .json()["upsert_stream"]["rows"][0][1],
                 "Rome");

        for (const QString& key : {QString("ann@x.org"), hash}) {
            const QJsonValue versions = run({"history", file, "people", key, "--json"}).json()["versions"];
            QCOMPARE(versions.toArray().size(), 2);
            QCOMPARE(versions[1]["values"], QJsonArray({hash, "Lima"}));
            QCOMPARE(versions[0]["run_id"].toInteger(), first.runs[0].id);
            QCOMPARE(versions[1]["run_id"].toInteger(), second.runs[0].id);
        }
        COMPARE_CONTAINS(run({"history", file, "people", "bob@x.org"}).out, "(deleted)");
        const Outcome unknown = run({"history", file, "peeple", "1"});
        QCOMPARE(unknown.code, 2);
        COMPARE_CONTAINS(unknown.err, "Did you mean \"people\"");
    }

    void verifiesCopies() {
        Series logs;
        const QString copy = logs.sandbox.path("copy");
        QVERIFY(QFile::copy(logs.add({}, "1 a"), copy));
        QCOMPARE(run({"log", "verify", copy}).code, 0);
        QCOMPARE(run({"log", "verify", copy, "--signer", QString(64, '0')}).code, 1);
        resealLog(copy, {}, {{}, logSigner(logs.workspace)}, {});
        const QString signer = run({"log", "verify", copy, "--json"}).json()["signer"].toString();

        const Sandbox elsewhere;
        COMPARE_CONTAINS(run({"log", "verify", copy}).err, "signed with another key.\n  Check the original");
        QCOMPARE(run({"log", "verify", copy, "--signer", signer}).code, 0);
        QVERIFY(QFile::resize(copy, 200));
        const Outcome cut = run({"log", "verify", copy, "--json"});
        QVERIFY(cut.code == 1 && cut.json()["status"] == "failed");
        QCOMPARE(run({"log", "verify", copy + "x"}).code, 2);
    }
};

QTEST_GUILESS_MAIN(LogHistoryTest)
#include "log_history_test.moc"
