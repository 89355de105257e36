#pragma once

#include "engine/plan/plan.h"

#include <QRandomGenerator>

#include <array>

namespace penstock::test {

using namespace std::chrono_literals;

inline const QByteArray minimal = "name: shop\n"
                                  "source: {type: sqlite, path: shop.db}\n"
                                  "destinations: [{type: duckdb, path: out.duckdb}]\n";

inline const QByteArray complete = R"(name: größe
source: {type: postgres, url: "postgresql://app@127.0.0.1:5432/shop", password: "${SHOP_PASSWORD}"}
destinations:
  - {name: warehouse, type: duckdb, path: warehouse.duckdb, adopt: yes}
  - {connection: reporting, schema: raw, table_prefix: shop_, salt: "${SALT}"}   # a comment
schedule: {cron: "0 6 * * 1-5", time_zone: Europe/Berlin}
start_date: 2024-01-31
concurrency: 2
new_fields: Block
on_error: fail
objects:
  - products
  - name: orders
    cursor: updated_at
    key: id
    lookback: 3d
    where: "status <> 'draft'"
    deleted_flag: is_removed
    sweep: always
    fields: {email: hash, notes: SKIP}
  - {name: queue, sync: compare, observe: [a, b], deletes: remove, may_empty: true, sweep: off}
)";

/// Plans whose texts are the ones that YAML is most likely to take for something else.
class RandomPlans {
public:
    Plan next() {
        Plan plan{.path = "/p.yaml", .name = name(), .source = {"sqlite", {}, {{"path", "x" + text()}}}};
        for (int count = pick(3); count >= 0; --count) {
            plan.destinations.push_back({name() + QString::number(count),
                                         {{}, name()},
                                         maybe(name()),
                                         maybe(name()),
                                         maybe("${SALT}"),
                                         pick(2) == 0});
        }
        plan.schedule = std::array<Schedule, 3>{
            {{.manual = true},
             {.interval = 60s + duration()},
             {.cron = "*/5 1-3 * JAN mon", .timeZone = maybe("Asia/Tokyo")}}}[size_t(pick(3))];
        plan.startDate = pick(2) == 0 ? QDate() : QDate(1900, 1, 1).addDays(pick(60000));
        plan.concurrency = 1 + pick(8);
        plan.newFields = NewFields(pick(2));
        for (int count = pick(4); count > 0; --count) {
            if (!plan.objects)
                plan.objects.emplace();
            plan.objects->push_back(object(text() + QString::number(count)));
        }
        return plan;
    }

    int pick(int count) { return m_random.bounded(count); }

private:
    ObjectPlan object(const QString& objectName) {
        ObjectPlan object{.name = objectName};
        if (pick(4) == 0)
            return object;
        object.sync = SyncMode(pick(3));
        object.cursor = object.sync == SyncMode::Incremental ? text() : maybe(text());
        if (pick(2) == 0)
            object.key = {text(), "second"};
        else if (object.sync == SyncMode::Full && pick(2) == 0)
            object.key.emplace();
        object.lookback = object.cursor.isEmpty() ? 0s : duration();
        object.where = maybe(text());
        object.deletedFlag = object.key ? QString() : maybe(text());
        object.sweep = pick(3) == 0 ? std::nullopt : std::optional(duration());
        object.deletes = DeleteMode(pick(3));
        object.mayEmpty = pick(2) == 0;
        if (object.sync == SyncMode::Compare && pick(2) == 0)
            object.observe << text();
        object.fields = {{text(), FieldMode::Replicate}, {text() + "field", FieldMode(pick(3))}};
        return object;
    }

    QString piece(bool withControls) {
        static const QStringList printable = {"a",    "null", "~",   "true", "No",  "1e3", "007", "a: b",
                                              "a #b", "-",    "---", "[",    "}",   ",",   "'",   "\"",
                                              "\\",   "*x",   "&",   "!",    "|",   ">",   "%",   "@",
                                              "?",    "<<",   "é",   "日本", "🙂"};
        static const QStringList controls = {" ",    "\n",     "\r",     "\t",     "\x1b",
                                             "\x7f", "\u0085", "\u00a0", "\u2028", "a\ufeff"};
        return withControls && pick(4) == 0 ? controls[pick(int(controls.size()))]
                                            : printable[pick(int(printable.size()))];
    }
    QString text() { return pick(2) == 0 ? piece(true) : piece(true) + piece(true) + piece(true); }
    QString name() { return piece(false) + maybe(piece(false)); }
    QString maybe(const QString& value) { return pick(2) == 0 ? QString() : value; }
    std::chrono::seconds duration() { return pick(50) * std::array{1s, 60s, 3600s, 86400s}[size_t(pick(4))]; }

    QRandomGenerator m_random{7};
};

} // namespace penstock::test
