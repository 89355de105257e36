#pragma once

#include "tests/plan/sample_plans.h"

#ifndef Q_MOC_RUN // which cannot read these raw strings
namespace penstock::test {

/// Between them, every key of the pipeline file and every kind of job.
inline const QList<QByteArray> wizardFiles = {minimal,
                                              complete,
                                              R"(name: every key
source: {connection: shop, password: "${OTHER}"}
destinations:
  - {name: shop, type: files, path: out, format: csv, partition_by: "month(at), city", batch_size: 10}
  - {name: copy, connection: mart, path: other.duckdb, retry: {backoff: linear, wait: 2m}}
  - {connection: mart}
schedule: manual
review: true
on_error: dead_letter
retry: {times: 7}
logs: {encrypt: true, sign: true, keep: 30d, max_size: 500 MB}
triggers: [next, {job: alarm, on: error, delay: 30s}]
on_failure: {url: "${HOOK}"}
step_memory: 1 GiB
variables: {least: 5, share: 0.5, code: "007", region: {env: REGION, default: it's}, n: {env: N, type: number}}
objects:
  - {name: recent, from: orders, cursor: at, deletes: ignore, where: "a = 1 -- why"}
  - name: joined
    query: "SELECT *\nFROM a WHERE at > @highwatermark -- new"
    cursor: at
    key: [id, "a, b"]
    deletes_query: SELECT id, at FROM gone WHERE at > @highwatermark
    deletes_cursor: at
    deletes: ignore
    steps:
      - add: {double: n * 2, since: "@highwatermark"}
      - filter: n > @least
      - drop: [x, y]
      - rename: {a: b}
    write_steps:
      - hash: [email]
      - after: [{sql: SELECT * FROM data ORDER BY id}]
  - {name: whole, query: SELECT 1}
)",
                                              R"(name: files
source: {type: files, path: in}
destinations: []
objects:
  - {name: a, match: "*.csv", delimiter: "\t", types: {Price: 'decimal(12,2)'}, key: id}
  - {name: b, match: "**/*.json", sync: full, merge: append}
)",
                                              R"(name: saved files
source: {connection: drop}
destinations: [{connection: drop}]
objects: [{name: a, match: "*.csv"}]
)",
                                              R"(name: writer
source: {type: changelog, job: shop}
destinations: [{type: duckdb, path: a.duckdb}, {type: sqlite, path: ~/b.db}]
enabled: false
objects: [a, b, {name: c, fields: {Email: hash}, deletes: ignore, may_empty: true}, {name: d, steps: [{drop: x}]}]
)",
                                              R"(name: writer of all
source: {type: changelog, job: shop}
destinations: [{connection: mart}]
)",
                                              R"(name: hook
source: {type: webhook, port: 8080, token: "${TOKEN}"}
destinations: [{connection: mart}]
objects: [pings, {name: events, key: id, records: data.items, deleted_flag: gone, steps: [{drop: x}], write_steps: [{drop: y}]}]
)"};

/// One of each kind, with all that it can have.
inline Steps everyStep() {
    using Kind = StepPlan::Kind;
    const Endpoint saved{.connection = "sqlite"};
    const Endpoint declared{"sqlite", {}, {{"path", "/x.db"}}};
    return {
        {.kind = Kind::Add, .pairs = {{"a", "1 + 1"}, {"it's", "')'"}}},
        {.kind = Kind::Drop, .columns = {"a, b", " c"}},
        {.kind = Kind::Rename, .pairs = {{"a", "to"}}},
        {.kind = Kind::Filter, .sql = "a > 1 -- why"},
        {.kind = Kind::Cast,
         .pairs = {{"a", "decimal(12, 2)"}, {"b", "timestamp with time zone"}},
         .only = true},
        {.kind = Kind::Hash, .columns = {"a"}, .text = "${SALT}"},
        {.kind = Kind::Mask, .columns = {"a"}, .keepFirst = 1, .keepLast = 2},
        {.kind = Kind::ExpandJson, .columns = {"a"}, .pairs = {{"b", "$.b"}}},
        {.kind = Kind::ExpandXml, .columns = {"a"}, .pairs = {{"b", "/b[@c='d']"}}},
        {.kind = Kind::Lookup, .pairs = {{"a", "b"}, {"c", "d"}}, .sql = "SELECT 1", .endpoint = declared},
        {.kind = Kind::Check, .sql = "a", .text = "rule", .onFailure = StepPlan::OnFailure::Reject},
        {.kind = Kind::Sql, .isAfter = true, .sql = "SELECT *\nFROM data"},
        {.kind = Kind::StopIfEmpty, .isAfter = true},
        {.kind = Kind::Exec, .sql = "SELECT 1; SELECT 2", .endpoint = saved},
        {.kind = Kind::Print, .sql = "@rowcount"},
        {.kind = Kind::Sink, .columns = {"a"}, .text = "t.1", .endpoint = declared}};
}

} // namespace penstock::test
#endif
