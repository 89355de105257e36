#include "tests/letters/desk.h"

#include "tests/rig/expect.h"

#include <QProcess>
#include <QTest>

namespace penstock::test {

Desk::Desk(const QString& destinationType, const QString& object, int rows, const QString& more)
    : Rig("sqlite", destinationType) {
    source().execute("CREATE TABLE t (id integer PRIMARY KEY, v text, w text, changed integer);"
                     "INSERT INTO t SELECT i, 'v' || i, 'w', 0 FROM " +
                     series(1, rows));
    configure(object, more);
    syncWell();
}

void Desk::configure(const QString& object, const QString& more) {
    setPipeline("on_error: dead_letter\nobjects: [{name: t" + (object.isEmpty() ? "" : ", " + object) +
                "}]\n" + more);
}

void Desk::requireValues() {
    if (destination().endpoint().type != "sqlite")
        return destination().execute("ALTER TABLE t ALTER COLUMN v SET NOT NULL");
    for (const QString event : {"INSERT", "UPDATE"})
        destination().execute(
            QString(
                "CREATE TRIGGER on_%1 BEFORE %1 ON t WHEN NEW.v IS NULL BEGIN SELECT RAISE(ABORT, 'v is NULL'); END")
                .arg(event));
}

void Desk::allowNulls() {
    destination().execute(destination().endpoint().type == "sqlite"
                              ? "DROP TRIGGER on_INSERT; DROP TRIGGER on_UPDATE"
                              : "ALTER TABLE t ALTER COLUMN v DROP NOT NULL");
}

void Desk::change(QString sql) {
    source().execute(sql.replace(":now", QString::number(++m_now)));
}

QString Desk::syncCounts(int batchRows) {
    return countsOf(syncWell({.batchRows = batchRows}));
}

std::vector<DeadLetter> Desk::letters() {
    return deadLetters(engine().workspace(), plan(), {}, 0, 10'000);
}

void Desk::expectLetters(const QStringList& expected) {
    QStringList actual;
    for (const DeadLetter& letter : letters())
        actual << letter.cells.at(0).value_or("NULL") + " | " + letter.cells.at(1).value_or("NULL");
    expectRows(actual, expected, "dead letters");
}

void Desk::expectTable(const QStringList& expected) {
    expectRows(liveRows("id, v", "t"), expected);
}

qint64 Desk::letterFor(int id) {
    for (const DeadLetter& letter : letters()) {
        if (letter.cells.at(0) == QString::number(id))
            return letter.id;
    }
    throw std::runtime_error("There is no letter for that row.");
}

bool Desk::workspaceHas(const QByteArray& text) {
    // In another process, since closing one of SQLite's files here would drop its locks.
    return QProcess::execute("grep", {"-rqF", text, sandbox().home()}) == 0;
}

QString countsOf(const Sync& sync) {
    expect(sync.status == Status::Succeeded && sync.runs.size() == 1, describe(sync));
    const Counts& counts = sync.runs.front().counts;
    return QString("%1 %2 %3").arg(counts.loaded).arg(counts.deleted).arg(counts.rejected);
}

void expectEqual(const QString& actual, const QString& expected) {
    expect(actual == expected, "Expected \"" + expected + "\", but got \"" + actual + "\".");
}

void eachDestination() {
    QTest::addColumn<QString>("type");
    for (const char* type : {"postgres", "duckdb", "sqlite"})
        QTest::newRow(type) << type;
}

} // namespace penstock::test
