#include "engine/capture/comparison.h"
#include "engine/changelog/live_log.h"
#include "engine/changelog/log_store.h"
#include "engine/changelog/log_writer.h"
#include "tests/engine/random_rows.h"

#include <QTemporaryDir>
#include <QTest>

#include <arrow/io/file.h>
#include <arrow/ipc/reader.h>

#include <thread>

using namespace penstock;
using namespace penstock::test;

namespace {

const QByteArray secret(32, 'k');

LogHeader headerOf(const Fields& fields, qint64 sequence = 1, bool snapshot = true) {
    return {.pipeline = "shop",
            .object = "orders",
            .position = {sequence, "log " + QString::number(sequence)},
            .previousId = "log " + QString::number(sequence - 1),
            .time = QDateTime::currentDateTimeUtc(),
            .changes = {.fields = fields, .key = {fields[0].name}, .snapshot = snapshot}};
}

QStringList upsertsOf(LogInput& log) {
    return linesOf({log.header().changes.fields, [&] { return log.nextUpserts(); }});
}

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

const Fields pairFields = {{"key", {Kind::Text}}, {"value", {Kind::Int64}}};

Batch batchOf(const std::map<std::string, int64_t>& rows) {
    BatchBuilder builder(pairFields);
    for (const auto& [key, value] : rows) {
        builder[0].appendBytes(key);
        builder[1].appendFixed(value);
    }
    return builder.finish();
}

} // namespace

class ChangeLogTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void keepsEveryValue_data() {
        QTest::addColumn<QByteArray>("key");
        QTest::newRow("plain") << QByteArray();
        QTest::newRow("encrypted") << secret;
    }

    void keepsEveryValue() {
        QFETCH(QByteArray, key);
        std::mt19937_64 random(1);
        const Fields fields = everyKind();
        const Fields keyFields = {fields[0]};
        const QString path = m_folder.filePath("values.plog");
        LogWriter writer(path, headerOf(fields), {key});
        QStringList expected;
        for (const int rows : {1, 700, 33, 700}) {
            const Batch batch = randomRows(fields, rows, random);
            expected += linesOf(fields, batch);
            writer.addUpserts(batch);
        }
        const Batch keys = randomRows(keyFields, 9, random);
        writer.addKeys(keys);
        writer.seal();

        LogReader reader(path, {key});
        QCOMPARE(reader.header().upserts, 1434);
        QVERIFY(reader.header().changes.fields == fields);
        QCOMPARE(upsertsOf(reader), expected);
        QCOMPARE(linesOf({keyFields, [&] { return reader.nextKeys(); }}), linesOf(keyFields, keys));
    }

    void opensAsAnArrowStream() {
        const QString path = m_folder.filePath("arrow.plog");
        LogWriter writer(path, headerOf(pairFields), {});
        writer.addUpserts(batchOf({{"a", 1}, {"b", 2}}));
        QVERIFY(!QFile::exists(path));
        writer.seal();
        const auto stream =
            *arrow::ipc::RecordBatchStreamReader::Open(*arrow::io::ReadableFile::Open(path.toStdString()));
        QCOMPARE(linesOf({pairFields, [&] { return *stream->Next(); }}), QStringList({"<a> <1>", "<b> <2>"}));
    }

    void encryptedLogsNeedTheirKey() {
        const QString path = m_folder.filePath("secret.plog");
        LogWriter writer(path, headerOf(pairFields), {secret});
        writer.addUpserts(batchOf({{"Qz7#kW", 1}}));
        writer.seal();
        QVERIFY(contentOf(path).endsWith("PENSTOCK") && !contentOf(path).contains("Qz7#kW"));
        QVERIFY_THROWS_EXCEPTION(Error, LogReader(path, {}));
        QVERIFY_THROWS_EXCEPTION(Error, LogReader(path, {QByteArray(32, 'x')}).nextUpserts());
    }

    void anyDamageIsRefused() {
        const QString path = m_folder.filePath("damaged.plog");
        LogWriter writer(path, headerOf(pairFields), {});
        writer.addUpserts(batchOf({{"a", 1}}));
        writer.seal();
        const QByteArray whole = contentOf(path);
        for (qsizetype place = 0; place < whole.size(); ++place) {
            QByteArray flipped = whole;
            flipped[place] = char(flipped[place] ^ 0x10);
            for (const QByteArray& damaged : {flipped, whole.left(place)}) {
                QFile file(path);
                QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) &&
                        file.write(damaged) == damaged.size());
                QVERIFY_THROWS_EXCEPTION(Error, LogReader(path, {}));
            }
        }
    }

    void aSlowFollowerTakesTheRestFromTheFile() {
        const QString path = m_folder.filePath("live.plog");
        LogWriter writer(path, headerOf(pairFields), {});
        LiveLog live(writer.header(), path, {});
        const auto fast = live.follow();
        const auto slow = live.follow();
        QStringList expected;
        QStringList fastRows;
        QStringList slowRows;
        std::jthread following([&] { fastRows = upsertsOf(*fast); });
        for (int i = 0; i < 40; ++i) { // more than stays in memory
            const Batch batch = batchOf({{std::string(size_t(1) << 20, 'x'), i}});
            expected += linesOf(pairFields, batch);
            live.push(batch);
            writer.addUpserts(batch);
            if (i == 0)
                slowRows = linesOf(pairFields, slow->nextUpserts());
        }
        live.endRows();
        following.join();
        writer.seal();
        live.seal(writer.header());
        QVERIFY(fastRows == expected);
        QVERIFY(slowRows + upsertsOf(*slow) == expected);
    }

    void theStoreFindsChainsAndKeepsWhatIsNeeded() {
        const QString folder = m_folder.filePath("store");
        const LogStore store(folder, "orders");
        for (qint64 sequence = 1; sequence <= 6; ++sequence) {
            const LogHeader header = headerOf(pairFields, sequence, sequence == 1 || sequence == 3);
            LogWriter(store.pathFor(header), header, {}).seal();
        }
        const auto chain = [&](const LogPosition& from) {
            QString text;
            try {
                for (const LogFile& log : store.between(from, {6, "log 6"}))
                    text += QString::number(log.sequence);
            } catch (const Error&) {
                text = "0";
            }
            return text;
        };
        QCOMPARE(chain({4, "log 4"}), "56");
        QCOMPARE(chain({1, "log 1"}), "3456");
        QCOMPARE(chain({4, "another series"}), "0");

        pruneLogs(folder, {{"orders", 4}});
        QCOMPARE(store.list().size(), 6U);
        pruneLogs(folder, {{"orders", 4}}, {.bytes = 0});
        QCOMPARE(chain({4, "log 4"}), "56");
        QCOMPARE(chain({3, "log 3"}), "0");
    }

    void comparisonAgreesWithAModel_data() {
        QTest::addColumn<QByteArray>("key");
        QTest::addColumn<int>("keyLength");
        QTest::newRow("in memory") << QByteArray() << 1;
        QTest::newRow("spilled and encrypted") << secret << 30'000;
    }

    void comparisonAgreesWithAModel() {
        QFETCH(QByteArray, key);
        QFETCH(int, keyLength);
        std::mt19937_64 random(keyLength);
        std::map<std::string, int64_t> before;
        QString index;
        for (int round = 0; round < 4; ++round) {
            std::map<std::string, int64_t> now;
            std::map<std::string, int64_t> changed;
            const QString next = m_folder.filePath(QString::number(round) + ".index");
            Comparison comparison({pairFields, {"key"}, {}, index, next, key});
            for (int number = 0; number < 800; ++number) {
                const std::pair row{std::string(keyLength, 'k') + std::to_string(number),
                                    int64_t(random() % 3)};
                if (random() % 5 == 0)
                    continue;
                now.insert(row);
                comparison.add(batchOf({row}));
                if (round > 0 && (!before.contains(row.first) || before[row.first] != row.second))
                    changed.insert(row);
            }
            QVERIFY(comparison.compare(true, {}));

            std::map<std::string, int64_t> upserts;
            comparison.forEachUpsert([&](const Batch& batch) {
                const std::vector<ColumnView> columns = viewsOf(batch);
                upserts.emplace(columns[0].bytes(0), columns[1].fixed<int64_t>(0));
            });
            QVERIFY(upserts == changed);
            comparison.forEachDelete([&](const Batch& batch) {
                for (int64_t row = 0; row < rowCount(batch); ++row) {
                    const std::string gone(viewsOf(batch)[0].bytes(row));
                    QVERIFY(!now.contains(gone) && before.erase(gone) == 1);
                }
            });
            QVERIFY(std::ranges::all_of(before, [&](const auto& row) { return now.contains(row.first); }));
            comparison.commit();
            QCOMPARE(contentOf(next).contains(now.rbegin()->first.c_str()), key.isEmpty());
            before = now;
            index = next;
        }
    }
};

QTEST_GUILESS_MAIN(ChangeLogTest)
#include "change_log_test.moc"
