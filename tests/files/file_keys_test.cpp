#include "engine/connectors/files/write/keys.h"
#include "engine/core/column_builder.h"
#include "engine/core/value_parse.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

#include <malloc.h>

#include <map>
#include <set>

using namespace penstock;
using namespace penstock::files;

namespace {

using Ids = std::vector<int32_t>;

const Fields idField{{"id", {Kind::Int32}}};

Take into(Ids& ids, int position = 0) {
    return [&ids, position](const Batch& batch) {
        const ColumnView column = viewsOf(batch, {position}).front();
        for (int64_t row = 0; row < rowCount(batch); ++row)
            ids.push_back(column.fixed<int32_t>(row));
    };
}

/// Adds `count` ids below `limit` to the file, in several batches, and returns them.
std::set<int32_t> fill(BatchFile& file, QRandomGenerator& random, int count, int limit) {
    std::set<int32_t> ids;
    BatchBuilder builder(idField);
    for (int left = count; left-- > 0;) {
        builder[0].appendFixed(*ids.insert(random.bounded(limit)).first);
        if (left % 1000 == 0)
            file.add(builder.finish());
    }
    return ids;
}

size_t heldBytes() {
    const struct mallinfo2 heap = ::mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

Ids sorted(Ids ids) {
    std::ranges::sort(ids);
    return ids;
}

} // namespace

/// Joins by key for destinations that are files, against sets in memory.
class FileKeysTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void highestCursorWinsAndThenTheLastRow_data() {
        QTest::addColumn<int>("kind");
        QTest::addColumn<QStringList>("ascending");
        QTest::newRow("integer")
            << int(Kind::Int64)
            << QStringList{
                   "-9223372036854775807", "-256", "-1", "0", "1", "255", "256", "9223372036854775806",
                   "9223372036854775807"};
        QTest::newRow("double") << int(Kind::Float64)
                                << QStringList{"-Infinity", "-1e300",   "-2.5", "-2", "-5e-324",
                                               "0",         "5e-324",   "0.75", "1",  "1.5",
                                               "1e300",     "Infinity", "NaN"};
        QTest::newRow("numeric")
            << int(Kind::Numeric)
            << QStringList{"-10", "-9.5", "0.001", "9", "10", "9007199254740992", "9007199254740993"};
        QTest::newRow("text") << int(Kind::Text)
                              << QStringList{"", "2024-01-01", "2024-01-01T00", "2024-01-02", "a", "é"};
    }

    void highestCursorWinsAndThenTheLastRow() {
        QFETCH(int, kind);
        QFETCH(QStringList, ascending);
        const Type cursor{Kind(kind)};
        const Changes changes{.fields = {{"id", {Kind::Numeric}}, {"at", cursor}, {"row", {Kind::Int32}}},
                              .key = {"id"},
                              .cursor = "at"};
        const QTemporaryDir folder;
        Rivals rivals(folder.path(), changes, {});
        QRandomGenerator random(3);
        std::map<int, std::pair<int, int32_t>> best;
        BatchBuilder builder(changes.fields);
        for (int32_t row = 1; row <= 30'000; ++row) {
            const int id = random.bounded(row % 3 == 0 ? 20 : 8000);
            const int rank = random.bounded(-1, int(ascending.size()));
            builder[0].appendBytes(std::to_string(id) + (row % 2 == 0 ? ".5" : ".500"));
            if (rank < 0)
                builder[1].appendNull();
            else
                QVERIFY(appendParsed(builder[1], cursor, ascending[rank].toStdString()));
            builder[2].appendFixed(row);
            best[id] = std::max(best[id], std::pair(rank + 1, row));
            if (row % 500 == 0)
                rivals.add(builder.finish());
        }

        Ids expected;
        for (const auto& [id, winner] : best)
            expected.push_back(winner.second);
        Ids winners;
        rivals.forEachWinner(into(winners, 2));
        QCOMPARE(winners, sorted(expected));
    }

    void aKeyThatComesVeryOftenTakesNoRoom() {
        const QTemporaryDir folder;
        NumberedKeys keys(idField, folder.path(), {});
        BatchBuilder builder(idField);
        for (int32_t row = 0; row < 10'000; ++row)
            builder[0].appendFixed(row % 2);
        const Batch batch = builder.finish();
        const size_t before = heldBytes();
        for (int i = 0; i < 100; ++i)
            keys.add(batch);

        std::set<std::pair<qint64, qint64>> found;
        size_t most = 0;
        keys.forEachKey([&](qint64 first, qint64 last) {
            found.emplace(first, last);
            most = std::max(most, heldBytes());
        });
        QVERIFY((found == std::set<std::pair<qint64, qint64>>{{0, 999'998}, {1, 999'999}}));
        QVERIFY(most < before + 1'000'000);
    }

    void keysStayOrGo_data() {
        QTest::addColumn<bool>("listsSurvivors");
        QTest::addColumn<int>("count");
        QTest::newRow("deletes") << false << 3000;
        QTest::newRow("survivors, more than memory holds") << true << 300'000;
    }

    void keysStayOrGo() {
        QFETCH(bool, listsSurvivors);
        QFETCH(int, count);
        const QTemporaryDir folder;
        QRandomGenerator random(4);
        BatchFile knownFile(folder.filePath("known"), idField);
        BatchFile upsertsFile(folder.filePath("upserts"), idField);
        BatchFile listedFile(folder.filePath("listed"), idField);
        const auto known = fill(knownFile, random, count, count);
        const auto upserts = fill(upsertsFile, random, count / 4, count);
        const auto listed = fill(listedFile, random, count, count);

        Ids gone;
        Ids stays;
        const qint64 missing =
            matchKeys(idField,
                      {[&](const Take& take) { knownFile.forEach(take); }, upsertsFile, listedFile,
                       listsSurvivors ? KeyStream::Survivors : KeyStream::Deletes, into(gone), into(stays)},
                      folder.path(), {});

        Ids expectedGone;
        Ids expectedStays;
        qint64 expectedMissing = 0;
        for (int32_t id = 0; id < count; ++id) {
            if (upserts.contains(id))
                expectedStays.push_back(id);
            else if (known.contains(id))
                (listed.contains(id) == listsSurvivors ? expectedStays : expectedGone).push_back(id);
            else if (listsSurvivors && listed.contains(id))
                ++expectedMissing;
        }
        QCOMPARE(sorted(gone), expectedGone);
        QCOMPARE(sorted(stays), expectedStays);
        QCOMPARE(missing, expectedMissing);
    }

    void aKeyIsAsItWasLastWritten() {
        const QTemporaryDir folder;
        QRandomGenerator random(5);
        std::map<int32_t, bool> isFlagged;
        std::vector<WrittenKeys> all;
        for (const bool areFlagged : {false, true, false, true}) {
            const auto file =
                std::make_shared<BatchFile>(folder.filePath(QString::number(all.size())), idField);
            for (const int32_t id : fill(*file, random, 1500, 3000))
                isFlagged[id] = areFlagged;
            all.push_back({[file](const Take& take) { file->forEach(take); }, areFlagged});
        }
        std::array files{BatchFile(folder.filePath("live"), idField),
                         BatchFile(folder.filePath("flagged"), idField)};
        sortByFlag(idField, all, files[0], files[1], folder.path(), {});

        std::array<Ids, 2> expected;
        for (const auto& [id, flagged] : isFlagged)
            expected.at(flagged ? 1 : 0).push_back(id);
        for (size_t i = 0; i < files.size(); ++i) {
            Ids ids;
            files.at(i).forEach(into(ids));
            QCOMPARE(sorted(ids), expected.at(i));
        }
    }
};

QTEST_GUILESS_MAIN(FileKeysTest)
#include "file_keys_test.moc"
