#include "engine/demo/demo.h"

#include "engine/plan/plan_file.h"
#include "engine/workspace/files.h"
#include "engine/workspace/workspace.h"

#include <QFileInfo>

#include <sqlite3.h>

namespace penstock {
namespace {

constexpr auto demoName = "demo";
constexpr int waitMilliseconds = 30000;

// Multiplying by large primes scatters the values, and gives every user the same shop.
constexpr auto shopSql = R"(
    PRAGMA synchronous = OFF;
    BEGIN;
    CREATE TABLE customers (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL, country TEXT NOT NULL,
        newsletter BOOLEAN NOT NULL, updated_at TIMESTAMP NOT NULL);
    CREATE TABLE products (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, category TEXT NOT NULL, price_cents INTEGER NOT NULL,
        updated_at TIMESTAMP NOT NULL);
    CREATE TABLE orders (
        id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL, ordered_on DATE NOT NULL, status TEXT NOT NULL,
        note TEXT, updated_at TIMESTAMP NOT NULL);
    CREATE TABLE order_items (
        order_id INTEGER NOT NULL, line INTEGER NOT NULL, product_id INTEGER NOT NULL,
        quantity INTEGER NOT NULL, price_cents INTEGER NOT NULL, PRIMARY KEY (order_id, line));

    CREATE TEMP TABLE numbers AS
        WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 12000) SELECT n FROM up;
    INSERT INTO customers
        SELECT n, printf('Customer %04d', n), printf('customer%04d@example.com', n),
               substr('DEFRUSGBNLSEESITJPBR', n * 7919 % 997 % 10 * 2 + 1, 2), n % 3 = 0,
               datetime('now', printf('-%d minutes', 60 + (2500 - n) * 200))
        FROM numbers WHERE n <= 2500;
    INSERT INTO products
        SELECT n, printf('Product %03d', n),
               CASE n % 4 WHEN 0 THEN 'Valves' WHEN 1 THEN 'Pipes' WHEN 2 THEN 'Gauges' ELSE 'Pumps' END,
               n * 7919 % 199 * 100 + 99, datetime('now', printf('-%d days', 400 - n))
        FROM numbers WHERE n <= 200;
    INSERT INTO orders
        SELECT n, n * 104729 % 9973 % 2500 + 1, date(time),
               CASE WHEN n > 11900 THEN 'open' WHEN n % 41 = 0 THEN 'returned' ELSE 'shipped' END,
               CASE WHEN n % 17 = 0 THEN 'Gift wrap' END, time
        FROM (SELECT n, datetime('now', printf('-%d minutes', 60 + (12000 - n) * 43)) AS time FROM numbers);
    INSERT INTO order_items
        SELECT orders.id, line, products.id, (orders.id * 31 + line) % 5 + 1, price_cents
        FROM orders
        CROSS JOIN (SELECT column1 AS line FROM (VALUES (1), (2), (3), (4)))
        CROSS JOIN products ON products.id = (orders.id * 7919 + line * 613) % 997 % 200 + 1
        WHERE line <= orders.id % 4 + 1;
    COMMIT)";

constexpr auto changeSql = R"(
    BEGIN IMMEDIATE;
    CREATE TEMP TABLE past AS
        SELECT min(id) AS first_order, max(id) AS last_order, (SELECT max(id) FROM customers) AS last_customer
        FROM orders;
    CREATE TEMP TABLE numbers AS SELECT column1 AS n FROM (VALUES (1), (2), (3), (4), (5));

    INSERT INTO customers
        SELECT id, printf('Customer %04d', id), printf('customer%04d@example.com', id), 'DE', 1, datetime('now')
        FROM (SELECT last_customer + n AS id FROM past, numbers WHERE n <= 2);
    UPDATE products SET price_cents = price_cents + 100, updated_at = datetime('now')
        WHERE id = (SELECT last_order % 200 + 1 FROM past);
    UPDATE orders SET status = 'shipped', updated_at = datetime('now')
        WHERE id IN (SELECT id FROM orders WHERE status = 'open' ORDER BY id LIMIT 5);
    INSERT INTO orders
        SELECT last_order + n, last_customer + n % 2 + 1, date('now'), 'open', NULL, datetime('now')
        FROM past, numbers;
    INSERT INTO order_items
        SELECT last_order + n, 1, products.id, n, price_cents FROM past, numbers JOIN products ON products.id = n;
    DELETE FROM order_items WHERE order_id < (SELECT first_order + 2 FROM past);
    DELETE FROM orders WHERE id < (SELECT first_order + 2 FROM past);
    COMMIT)";

void runSql(const QString& path, int flags, const char* sql) {
    sqlite3* database = nullptr;
    const int opened =
        sqlite3_open_v2(path.toUtf8().constData(), &database, SQLITE_OPEN_READWRITE | flags, nullptr);
    const std::unique_ptr<sqlite3, int (*)(sqlite3*)> closer(database, sqlite3_close);
    if (opened != SQLITE_OK || sqlite3_busy_timeout(database, waitMilliseconds) != SQLITE_OK ||
        sqlite3_exec(database, sql, nullptr, nullptr, nullptr) != SQLITE_OK) {
        throw Error(
            ErrorKind::Failed,
            Text::tr("The demo's shop cannot be written: %1.")
                .arg(QString::fromUtf8(sqlite3_errmsg(database))),
            Text::tr(
                "Check the disk's free space. If the file is damaged, remove it and start the demo again."),
            path);
    }
}

QString shopPath(const Workspace& workspace) {
    return privateFolder(workspace.home(), demoName) + "/shop.sqlite";
}

void makeShop(const QString& path) {
    const QString unfinished = path + ".new";
    QFile::remove(unfinished);
    runSql(unfinished, SQLITE_OPEN_CREATE, shopSql);
    if (QFile file(unfinished); !file.rename(path))
        failWorkspace(path, file.errorString());
}

Plan demoPlan(const QString& path) {
    const ObjectPlan customers{.name = "customers",
                               .sync = SyncMode::Incremental,
                               .cursor = "updated_at",
                               .fields = {{"email", FieldMode::Hash}}};
    const ObjectPlan orders{.name = "orders",
                            .sync = SyncMode::Incremental,
                            .cursor = "updated_at",
                            .sweep = std::chrono::seconds(0)};
    return {
        .path = path,
        .name = demoName,
        .source = {.type = "sqlite", .settings = {{"path", "shop.sqlite"}}},
        .destinations = {{.name = "warehouse",
                          .endpoint = {.type = "duckdb", .settings = {{"path", "warehouse.duckdb"}}}}},
        .objects = {
            {customers, {.name = "products"}, orders, {.name = "order_items", .sync = SyncMode::Compare}}}};
}

} // namespace

Plan prepareDemo(Workspace& workspace) {
    const QString folder = privateFolder(workspace.home(), demoName);
    const QString path = folder + "/demo.yaml";
    const auto lock = takeLock(folder + "/setup.lock", waitMilliseconds);
    if (!lock)
        failWorkspace(folder, Text::tr("another process is still setting it up"));

    const std::optional<PipelineEntry> entry = workspace.pipelines().find(demoName);
    if (entry && QFileInfo(entry->path) != QFileInfo(path) && QFile::exists(entry->path)) {
        throw Error(ErrorKind::Invalid,
                    Text::tr("The name \"demo\" belongs to the pipeline in %1.").arg(entry->path),
                    Text::tr("Remove that pipeline, or set PENSTOCK_HOME to another folder for the demo."));
    }
    // The tables of a demo that was removed would count as another pipeline's.
    if (!entry || !QFile::exists(shopPath(workspace))) {
        if (entry)
            workspace.pipelines().remove(demoName);
        for (const char* name : {"/demo.yaml", "/warehouse.duckdb", "/warehouse.duckdb.wal"})
            QFile::remove(folder + name);
    }
    if (!QFile::exists(shopPath(workspace)))
        makeShop(shopPath(workspace));
    if (!QFile::exists(path))
        savePlan(demoPlan(path));
    Plan plan = loadPlan(path);
    workspace.pipelines().admit(plan);
    return plan;
}

void changeDemo(Workspace& workspace) {
    runSql(shopPath(workspace), 0, changeSql);
}

} // namespace penstock
