#include "engine/core/column_builder.h"
#include "engine/run/letters/open_letters.h"
#include "engine/run/sync_job.h"
#include "tests/letters/desk.h"
#include "tests/rig/expect.h"

#include <QTest>

using namespace penstock;
using namespace penstock::test;

namespace {

using Rows = std::vector<std::vector<std::string>>;

BatchStream textStream(const Fields& fields, const Rows& rows) {
    BatchBuilder builder(fields);
    for (const std::vector<std::string>& row : rows) {
        for (size_t i = 0; i < fields.size(); ++i)
            builder[i].appendBytes(row[i]);
    }
    return streamOf(fields, rows.empty() ? std::vector<Batch>() : std::vector{builder.finish()});
}

/// Loads rows of texts, keyed by their first, into the table `t`. Gives "loaded deleted rejected".
QString load(Desk& desk, Changes changes, const Rows& rows, const Rows& keys = {}) {
    changes.key = {changes.fields[0].name};
    const Plan plan = desk.plan();
    const SyncOptions options;
    const auto work = [&](const LoadSite& site) {
        const LogPosition next{site.landing.position.sequence + 1, "made"};
        const Loaded loaded = loadInto(site, [&] {
            return Load{.changes = changes,
                        .upserts = textStream(changes.fields, rows),
                        .keys = textStream({changes.fields[0]}, keys),
                        .position = next,
                        .onStaged = [] {},
                        .beforeCommit =
                            [&](qint64 upserts, qint64 listed) {
                                expect(upserts == std::ssize(rows) && listed == std::ssize(keys),
                                       "Wrong counts.");
                            }};
        });
        return Counts{
            .loaded = loaded.result.loaded, .deleted = loaded.result.deleted, .rejected = loaded.rejected};
    };
    return countsOf(
        SyncJob(desk.engine().workspace(), plan, options).visit(SyncKind::Full, {{"t", "warehouse"}}, work));
}

} // namespace

/// Loads that are hard to get from a source.
class MadeLoadsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void malformedText() {
        for (const QString type : {"postgres", "duckdb"}) {
            guarded([&] {
                Desk desk(type);
                desk.destination().execute("DROP TABLE t");
                const Fields fields = {{"k", {Kind::Text}}, {"v", {Kind::Text}}, {"j", {Kind::Json}}};
                const Rows rows = {{"1", "a", "{}"},
                                   {"2", "a\xFF", "{}"},
                                   {"3", "a", "{"},
                                   {"\xFF", "a", "{}"},
                                   {"5", "a", "1"}};
                expectEqual(load(desk, {.fields = fields, .snapshot = true}, rows), "2 0 3");
                expectEqual(load(desk, {.fields = fields, .snapshot = true}, rows), "0 0 3");
                expectEqual(
                    load(desk, {.fields = fields, .keyStream = KeyStream::Deletes}, {}, {{"\xFF"}, {"5"}}),
                    "0 1 0");
                expectRows(desk.liveRows("k", "t"), {"1"});
                expect(desk.letters().size() == 2, "The deleted key's letter should go.");
            });
        }
    }

    void aDeleteGivesWayToARefusedRow() {
        guarded([&] {
            Desk desk("postgres");
            desk.destination().execute("DROP TABLE t");
            const Fields fields = {{"k", {Kind::Text}}, {"j", {Kind::Json}}};
            load(desk, {.fields = fields, .snapshot = true}, {{"1", "1"}, {"2", "2"}, {"3", "3"}});
            expectEqual(
                load(desk, {.fields = fields, .keyStream = KeyStream::Deletes}, {{"1", "{"}}, {{"1"}, {"2"}}),
                "0 1 1");
            expectRows(desk.liveRows("k", "t"), {"1", "3"});
            desk.expectLetters({"1 | {"});
        });
    }

    // As when a file with older rows comes late.
    void anOlderVersionLeavesTheLetter() {
        guarded([&] {
            Desk desk("postgres");
            desk.destination().execute("DROP TABLE t");
            const Fields fields = {{"k", {Kind::Text}}, {"version", {Kind::Text}}, {"j", {Kind::Json}}};
            const Changes changes{.fields = fields, .cursor = "version", .keepsNewer = true};
            load(desk, {.fields = fields, .snapshot = true}, {{"1", "a", "1"}});
            expectEqual(load(desk, changes, {{"1", "d", "{"}}), "0 0 1");
            expectEqual(load(desk, changes, {{"1", "b", "2"}}), "1 0 0");
            expectEqual(load(desk, changes, {{"1", "c", "{"}}), "0 0 0");
            desk.expectLetters({"1 | d"});
            load(desk, changes, {{"1", "e", "3"}});
            desk.expectLetters({});
        });
    }
};

QTEST_GUILESS_MAIN(MadeLoadsTest)
#include "test_made_loads.moc"
