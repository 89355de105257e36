#include "engine/connectors/registry.h"
#include "engine/core/sql_text.h"
#include "engine/core/value_text.h"
#include "tests/conformance/quirks.h"
#include "tests/queries/systems.h"

#include <QRandomGenerator>

using namespace penstock;
using namespace penstock::test;

namespace {

using ValueKind = SqlValue::Kind;

QStringList rowsOf(const System& system, const QString& query, const ReadRequest& request = {}) {
    const auto source = system.source();
    source->begin();
    QStringList rows;
    for (const Grid::Row& row : gridOf(readAll(*source, query, request), 1000).rows) {
        QStringList cells;
        for (const auto& cell : row)
            cells << cell.value_or("NULL");
        rows << cells.join(" | ");
    }
    return rows;
}

QString filled(const System& system, const QString& sql, const SqlValue& value) {
    return withValues(sql, {{"x", value}}, false, syntaxOf(system.type));
}

void fillStock(const System& system) {
    system.database->execute(
        "CREATE TABLE stock (id integer PRIMARY KEY, n integer, changed timestamp);"
        "INSERT INTO stock VALUES (1, 10, '2024-01-01 09:00:00'), (2, 20, '2024-01-01T10:00:00'),"
        "(3, 30, '2024-01-01 11:00:00.5'), (4, 40, NULL)");
}

} // namespace

/// A user's queries and statements, in each database.
class QueriesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hasTheTypesOfTheTable_data() { addDatabases(); }
    void hasTheTypesOfTheTable() {
        guarded([] {
            const System system;
            QStringList types = {"varchar(20)", "numeric(9, 3)"};
            for (const auto& samples : {standardSamples, quirks[system.type].samples}) {
                for (const Sample& sample : samples)
                    types << sample.type;
            }
            if (system.type != "sqlite") {
                system.database->execute("CREATE TYPE mood AS ENUM ('low', 'high')");
                types << "mood"
                      << "mood[]"
                      << "integer[]"
                      << "integer[][]"
                      << "varchar(5)[]"
                      << "numeric";
            }
            if (system.type == "postgres") {
                system.database->execute("CREATE DOMAIN price AS numeric(7, 2)");
                types << "price"
                      << "price[]"
                      << "timestamp(3)"
                      << "char(2)"
                      << "inet"
                      << "jsonb";
            }
            for (qsizetype i = 0; i < types.size(); ++i)
                types[i].prepend(QString("c%1 ").arg(i));
            system.database->execute("CREATE TABLE every (" + types.join(", ") +
                                     "); INSERT INTO every (c0) VALUES ('a')");

            const auto source = system.source();
            Fields expected = source->catalog().front().fields;
            if (system.type == "postgres") // nested in another query, a column still tells its table
                QVERIFY(!expected.at(indexOf(expected, "c21")).type.array);
            QCOMPARE(toJson(source->describe("SELECT e.* FROM every AS e").fields), toJson(expected));
            QVERIFY(rowsOf(system, "SELECT * FROM every").join("").startsWith("a | NULL"));
        });
    }

    void readsAroundTheQuery_data() { addDatabases(); }
    void readsAroundTheQuery() {
        guarded([] {
            const System system;
            fillStock(system);
            for (const QString ending : {"", ";", " -- all", "; -- all; really\n", " /* ; */ ;;"})
                expectRows(rowsOf(system, "SELECT sum(n) AS total, ';' AS mark FROM stock" + ending),
                           {"100 | ;"});
            const QString query =
                "WITH s AS (SELECT * FROM stock) SELECT id, n * 2 AS twice FROM s ORDER BY id";
            expectRows(rowsOf(system, query, {.where = "twice > 60"}), {"4 | 80"});
            expectRows(rowsOf(system, query, {.bound = CursorBound{"twice", false, 40}, .limit = 2}),
                       {"2 | 40", "3 | 60"});
            const qint64 ten = QDateTime({2024, 1, 1}, {10, 0}, Qt::UTC).toMSecsSinceEpoch() * 1000;
            QCOMPARE(rowsOf(system, "SELECT changed AS moved FROM stock",
                            {.bound = CursorBound{"moved", true, ten}})
                         .size(),
                     3);
            expectRows(rowsOf(system, "SELECT NULL AS a, 'b' AS b"), {"NULL | b"});
            QVERIFY(isInteger(
                system.source()->describe("SELECT count(*) AS c FROM stock").fields.front().type.kind));
        });
    }

    void aComputedColumnOfSqliteWaitsForItsType() {
        guarded([] {
            const System system("sqlite");
            fillStock(system);
            const auto source = system.source();
            const Fields none = readAll(*source, "SELECT n + 1 AS m FROM stock WHERE id < 0").fields;
            QVERIFY(none.front().type.isBlank);
            QCOMPARE(
                readAll(*source, "SELECT n + 1 AS m FROM stock", {.previous = none}).fields.front().type.kind,
                Kind::Int64);
        });
    }

    void refusesWhatIsNotOneQuery_data() { addDatabases(); }
    void refusesWhatIsNotOneQuery() {
        guarded([] {
            const System system;
            fillStock(system);
            const auto refusal = [&](const QString& query) {
                return expectError([&] { rowsOf(system, query); }).text();
            };
            expectContains(refusal("SELECT 1; DELETE FROM stock"), "more than one statement");
            expectContains(refusal("DELETE FROM stock RETURNING id"), "only reads");
            expectContains(refusal("WITH d AS (DELETE FROM stock RETURNING id) SELECT * FROM d"),
                           "only reads");
            expectContains(refusal("WITH one AS (SELECT 1) UPDATE stock SET n = 0"), "only reads");
            expectContains(refusal("SELECT * FROM stock a JOIN stock b ON a.id = b.id"),
                           "two columns named \"id\"");
            expectContains(refusal("SELECT 'it"), "never closed");
            expectContains(refusal(" -- nothing"), "empty");
            expectContains(refusal("SELECT \"nmae\" FROM stock"), "nmae");
            if (system.type == "sqlite") {
                expectContains(refusal("SELECT * FROM stock WHERE id > :last"), "parameter");
            } else {
                system.database->execute("CREATE SEQUENCE counter");
                expectContains(refusal("SELECT nextval('counter') AS n"), "read-only");
            }
            QCOMPARE(system.database->value("SELECT sum(n) FROM stock"), "100");
        });
    }

    void aValueStaysOneValue_data() { addDatabases(); }
    void aValueStaysOneValue() {
        guarded([] {
            const System system;
            const QStringList parts = {"'", "\\", "\"",  "`",  "]", "[", "--", "/*",     "*/", "\n", "\r",
                                       ";", "$$", "$a$", "@x", ")", " ", "e",  "é🙂", "%1", "?"};
            // Each is a column, with a look-alike of the variable or of a quote that must stay as it is.
            QStringList decoys = {"'@x'",        "1 AS \"@x'\"", "1 /* ' @x */",
                                  "1 -- ' @x\n", "'\\'",         "'it''s @x'"};
            if (system.type == "sqlite")
                decoys << "1 AS [it's @x]"
                       << "1 /* /* */"
                       << "1 AS `'@x`"
                       << "1 -- \r'\n"
                       << "(SELECT e'\\' FROM (SELECT 1 AS e))";
            else
                decoys << "e'\\' @x'"
                       << "$q$ ' @x $q$"
                       << "1 /* /* ' */ @x */"
                       << "1 -- \r"
                       << "e'a'\n'\\' @x'"
                       << "1 AS €$$";
            const auto source = system.source();
            QRandomGenerator random(7);
            for (int round = 0; round < 150; ++round) {
                QString value;
                for (int i = random.bounded(7); i > 0; --i)
                    value += parts[random.bounded(parts.size())];
                const QString& decoy = decoys[round % decoys.size()];
                const QString sql =
                    filled(system, "SELECT " + decoy + ", @x AS v, '@x' AS w", {ValueKind::Text, value});
                QVERIFY2(sql.contains(decoy), qPrintable(sql));
                const Grid::Row row = gridOf(readAll(*source, sql), 2).rows.at(0);
                QVERIFY2(row.size() == 3 && row[1] == value && row[2] == "@x", qPrintable(sql));
            }
        });
    }

    void aValueFitsItsPlace_data() { addDatabases(); }
    void aValueFitsItsPlace() {
        guarded([] {
            const System system;
            fillStock(system);
            const auto ids = [&](const QString& rest, const SqlValue& value) {
                return rowsOf(system, filled(system, "SELECT id FROM stock " + rest, value)).join(' ');
            };
            QCOMPARE(ids("ORDER BY id LIMIT@x", {ValueKind::Number, "2"}), "1 2");
            QCOMPARE(ids("WHERE n-@x = 25", {ValueKind::Number, "-5"}), "2");
            QCOMPARE(ids("WHERE changed > @x", {}), "");
            for (const QString time : {"2024-01-01T10:00:00Z", "2024-01-01 10:00:00+00:00"}) {
                QCOMPARE(ids("WHERE changed >= @x ORDER BY id", {ValueKind::Time, time}), "2 3");
                QCOMPARE(ids("WHERE @x < changed", {ValueKind::Time, time}), "3");
            }
            if (system.type == "sqlite") {
                QCOMPARE(ids("WHERE datetime(changed) = datetime(@x, '+1 hour')",
                             {ValueKind::Time, "2024-01-01T09:00:00+01:00"}),
                         "1");
                return;
            }
            const QString ten = " = TIMESTAMP '2024-01-01 10:00:00'";
            QCOMPARE(ids("WHERE changed + INTERVAL @x" + ten, {ValueKind::Text, "1 hour"}), "1");
            QCOMPARE(ids("WHERE changed + interval @x HOUR" + ten, {ValueKind::Number, "1"}), "1");
            QCOMPARE(ids("WHERE changed = TIMESTAMP @x", {ValueKind::Time, "2024-01-01T09:00:00"}), "1");
            QCOMPARE(ids("WHERE changed = TIMESTAMP @x", {}), "");
            QCOMPARE(ids("WHERE changed AT TIME ZONE @x = TIMESTAMPTZ '2024-01-01 09:00:00+00'",
                         {ValueKind::Text, "Europe/Berlin"}),
                     "2");
        });
    }

    void executesInOneTransaction_data() { addDatabases(); }
    void executesInOneTransaction() {
        guarded([] {
            const System system;
            fillStock(system);
            const auto execute = [&](const QString& sql) { return system.destination()->execute(sql); };
            const auto total = [&] { return system.database->value("SELECT sum(n) FROM stock"); };
            QCOMPARE(execute("UPDATE stock SET n = n + 1; DELETE FROM stock WHERE id > 2; -- done"), 2);
            const Error error = expectError(
                [&] { execute("DELETE FROM stock WHERE id = 2; INSERT INTO stock (id) VALUES (1)"); });
            QCOMPARE(error.kind(), ErrorKind::Failed);
            expectContains(error.text(), "Check the statement");
            expectContains(expectError([&] { execute("BEGIN; DELETE FROM stock"); }).text(), "never end it");
            execute("BEGIN; DELETE FROM stock; ROLLBACK");
            QCOMPARE(total(), "32");

            execute("UPDATE stock SET n = 1; VACUUM; UPDATE stock SET n = n + 1");
            QCOMPARE(total(), "4");
            if (system.type == "sqlite")
                execute(
                    "CREATE TRIGGER t AFTER DELETE ON stock BEGIN UPDATE stock SET n = CASE WHEN 1 THEN 7 END; SELECT 1; END; DELETE FROM stock WHERE id = 1");
            else if (system.type == "postgres")
                execute(
                    "CREATE PROCEDURE p() BEGIN ATOMIC DELETE FROM stock WHERE id = 1; UPDATE stock SET n = 7; END; CALL p(); CREATE INDEX CONCURRENTLY ON stock (n)");
            else
                execute("DELETE FROM stock WHERE id = 1; CHECKPOINT; UPDATE stock SET n = 7");
            QCOMPARE(total(), "7");
        });
    }
};

QTEST_GUILESS_MAIN(QueriesTest)
#include "test_queries.moc"
