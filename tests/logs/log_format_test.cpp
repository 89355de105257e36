#include "engine/changelog/blocks.h"
#include "engine/changelog/log_reader.h"
#include "engine/changelog/log_writer.h"
#include "engine/changelog/reseal.h"
#include "engine/core/column_builder.h"
#include "tests/engine/random_rows.h"
#include "tests/logs/raw_log.h"
#include "tests/plan/thrown.h"

#include <QCryptographicHash>
#include <QProcess>
#include <QTemporaryDir>
#include <QtEndian>

#include <arrow/io/file.h>
#include <arrow/ipc/reader.h>
#include <arrow/memory_pool.h>
#include <arrow/record_batch.h>

using namespace penstock;
using namespace penstock::test;

namespace {

const QByteArray secret(32, 'k');
const QByteArray signer(32, 's');
const QByteArray other(32, 'x');
const Fields pairFields = {{"key", {Kind::Text}}, {"value", {Kind::Int64}}};
const QStringList pairLines = {"<alpha> <1>", "<beta> <2>"};

Batch pairs() {
    BatchBuilder builder(pairFields);
    for (const char* key : {"alpha", "beta"}) {
        builder[0].appendBytes(key);
        builder[1].appendFixed(builder.rows());
    }
    return builder.finish();
}

/// The lines of both streams.
QStringList readAll(const QString& path, const LogKeys& keys = {}) {
    LogReader log(path, keys);
    const Changes& changes = log.header().changes;
    QStringList lines;
    while (const Batch batch = log.nextUpserts())
        lines += linesOf(changes.fields, filtered(batch, [](int64_t row) { return row != 2; }));
    const Fields keyFields = pick(changes.fields, positionsOf(changes.fields, changes.key));
    return lines + linesOf({keyFields, [&] { return log.nextKeys(); }});
}

void mutate(QByteArray& bytes, std::mt19937_64& random) {
    constexpr std::array<int64_t, 10> edges = {
        0, 1, -1, 8, 255, 0x7FFF'FFFF, -0x8000'0000LL, int64_t(1) << 40, INT64_MAX, INT64_MIN};
    if (bytes.size() < 16)
        return;
    const auto place = [&] { return qsizetype(random() % (bytes.size() - 8)); };
    const int64_t edge = edges.at(random() % edges.size());
    const qsizetype at = place();
    switch (random() % 8) {
    case 0: bytes[at] = char(bytes[at] ^ (1 << (random() % 8))); break;
    case 1: bytes[at] = char('0' + random() % 10); break;
    case 2: bytes[at & ~3] = char(bytes[at & ~3] + random() % 17 - 8); break;
    case 3: qToLittleEndian(int32_t(edge), bytes.data() + (at & ~3)); break;
    case 4: qToLittleEndian(edge, bytes.data() + (at & ~7)); break;
    case 5: bytes.replace(at & ~7, 8, bytes.mid(place() & ~7, 8)); break;
    case 6: bytes.remove(at & ~7, qsizetype(random() % 4) * 8); break;
    default: bytes[at] = char(random());
    }
}

} // namespace

class LogFormatTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("test.plog");

    RawLog write(const LogKeys& keys = {}, const Fields& fields = pairFields, const Batch& batch = pairs()) {
        LogWriter writer(m_path,
                         {.pipeline = "shop",
                          .object = "orders",
                          .position = {3, "c"},
                          .previousId = "b",
                          .time = QDateTime::currentDateTimeUtc(),
                          .changes = {.fields = fields, .key = {fields[0].name}},
                          .syncId = 7,
                          .hashed = {fields[0].name}},
                         keys);
        writer.addUpserts(batch);
        writer.seal();
        return RawLog::read(m_path);
    }

    /// Why the log is refused as it is opened, with FILE for its path.
    QString refusal(const LogKeys& keys = {}) const {
        return thrown(ErrorKind::Refused, [&] { LogReader(m_path, keys); }).replace(m_path, "FILE");
    }

    bool isDamaged(const RawLog& log) const {
        log.write(m_path);
        return thrown(ErrorKind::Refused, [&] { readAll(m_path); }).contains(m_path + " is damaged");
    }

private Q_SLOTS:
    void eachRefusalSaysWhy() {
        COMPARE_CONTAINS(refusal(), "FILE is missing");
        write();
        COMPARE_CONTAINS(refusal({{}, signer}), "FILE is not signed");
        RawLog log = write({secret, signer});
        QCOMPARE(readAll(m_path, {secret, signer}), pairLines);
        COMPARE_CONTAINS(refusal({{}, signer}), "FILE is encrypted, and its key is not here");
        COMPARE_CONTAINS(refusal({other, signer}), "FILE is encrypted with another key");
        COMPARE_CONTAINS(refusal({secret, other}), "FILE is signed with another key");
        const QByteArray whole = contentOf(m_path);
        overwrite(m_path, whole.chopped(1));
        COMPARE_CONTAINS(refusal({secret, signer}), "FILE is cut short");
        overwrite(m_path, 'x' + whole.mid(1));
        COMPARE_CONTAINS(refusal({secret, signer}), "FILE is damaged");
        log.set("version", logFormatVersion + 1);
        log.write(m_path);
        COMPARE_CONTAINS(refusal(), "FILE was written by a newer Penstock");
    }

    void aSignatureCoversEveryByte() {
        const RawLog genuine = write({{}, signer});
        for (const auto part : {&RawLog::body, &RawLog::signature, &RawLog::header}) {
            for (qsizetype place = 0; place < (genuine.*part).size(); ++place) {
                RawLog forged = genuine;
                (forged.*part)[place] = char((genuine.*part)[place] ^ 1);
                forged.write(m_path);
                COMPARE_CONTAINS(refusal({{}, signer}),
                                 part == &RawLog::header ? "FILE" : "FILE is wrongly signed");
            }
        }
        RawLog stripped{genuine.body, {}, genuine.header};
        stripped.set("signer", "");
        stripped.write(m_path);
        COMPARE_CONTAINS(refusal({{}, signer}), "FILE is not signed");
    }

    void otherToolsReadAndCheckASignedLog() {
        const RawLog log = write({{}, signer});
        const auto stream =
            *arrow::ipc::RecordBatchStreamReader::Open(*arrow::io::ReadableFile::Open(m_path.toStdString()));
        QCOMPARE(linesOf({pairFields, [&] { return *stream->Next(); }}), pairLines);

        const QByteArray covered = log.body + contentOf(m_path).mid(log.body.size() + 64).chopped(24);
        overwrite(m_folder.filePath("digest"), QCryptographicHash::hash(covered, QCryptographicHash::Sha256));
        overwrite(m_folder.filePath("signature"), log.signature);
        overwrite(m_folder.filePath("key"), QByteArray::fromHex("302a300506032b6570032100" +
                                                                log.json()["signer"].toString().toLatin1()));
        QProcess openssl;
        openssl.setWorkingDirectory(m_folder.path());
        openssl.start(
            OPENSSL_PROGRAM,
            QString("pkeyutl -verify -pubin -inkey key -rawin -in digest -sigfile signature").split(' '));
        QVERIFY(openssl.waitForFinished());
        COMPARE_CONTAINS(openssl.readAllStandardOutput(), "Verified Successfully");
    }

    void theFirstFormatOpens() {
        RawLog log{
            .body = arrowStream(pairFields, {pairs()}) + arrowStream({pairFields[0]}, {}),
            .header =
                R"({"cursor":"","deleted_flag":"","encrypted":false,"fields":[)"
                R"({"name":"key","nullable":true,"type":{"kind":"text"}},)"
                R"({"name":"value","nullable":true,"type":{"kind":"int64"}}],"id":"c","keeps_newer":false,)"
                R"("key":["key"],"key_is_unique":true,"key_stream":"none","keys":0,"object":"orders",)"
                R"("partial":false,"previous":"b","reader":"shop","resync":false,"sequence":3,"skipped":[],)"
                R"("snapshot":true,"time":"2026-06-01T12:00:00.000Z","upserts":2,"version":1})"};
        log.write(m_path);
        QCOMPARE(readAll(m_path), pairLines);
        QCOMPARE(readLogHeader(m_path).position, (LogPosition{3, "c"}));

        QFile blocks(m_folder.filePath("blocks"));
        openFile(blocks, m_folder.path(), QIODevice::WriteOnly);
        writeBlock(blocks, viewOf(log.body), {secret, "c"});
        log.body = contentOf(blocks.fileName());
        log.set("encrypted", true);
        log.write(m_path);
        QCOMPARE(readAll(m_path, {secret}), pairLines);
        resealLog(m_path, {secret}, {secret, signer}, {});
        QCOMPARE(readAll(m_path, {secret, signer}), pairLines);
    }

    void resealingChangesOnlyTheProtection() {
        std::mt19937_64 random(1);
        const RawLog before = write({}, everyKind(), randomRows(everyKind(), 2000, random));
        QVERIFY(before.body.size() > 600'000); // several blocks
        const QDateTime modified = QDateTime::currentDateTime().addDays(-3);
        QFile file(m_path);
        QVERIFY(file.open(QIODevice::ReadWrite) && file.setFileTime(modified, QFile::FileModificationTime));

        resealLog(m_path, {}, {secret, signer}, {"f1", "f0"});
        const LogHeader header = LogReader(m_path, {secret, signer}).header();
        QVERIFY(header.encrypted && header.syncId == 7);
        QCOMPARE(header.hashed, QStringList({"f0", "f1"}));
        QVERIFY(!contentOf(m_path).contains("ARROW:extension"));
        COMPARE_CONTAINS(thrown(ErrorKind::Refused,
                                [&] {
                                    resealLog(m_path, {secret, other}, {}, {});
                                }),
                         "another key");

        resealLog(m_path, {secret, signer}, {}, {});
        RawLog after = RawLog::read(m_path);
        after.set("hashed", QJsonArray{"f0"});
        QVERIFY(after.body == before.body && after.header == before.header);
        QCOMPARE(QFileInfo(m_path).lastModified(), modified);
    }

    void impossibleHeadersAreRefused() {
        const auto decimal = [](int precision, int scale) {
            return toJson(Fields{pairFields[0], {"value", {Kind::Decimal, precision, scale}}});
        };
        const QList<std::pair<QString, QJsonValue>> edits = {
            {"version", 0},
            {"key", QJsonArray{"absent"}},
            {"cursor", "absent"},
            {"deleted_flag", "absent"},
            {"key_stream", "other"},
            {"upserts", 1},
            {"upserts", 3},
            {"upserts", -2},
            {"keys", 1},
            {"signer", "00"},
            {"fields", QJsonArray()},
            {"fields", toJson(Fields{pairFields[0], pairFields[0]})},
            {"fields", toJson(Fields{pairFields[0], pairFields[1], {"more"}})},
            {"fields", QJsonArray{QJsonObject{{"name", "key"}}}},
            {"fields", decimal(0, 0)},
            {"fields", decimal(39, 0)},
            {"fields", decimal(9, -1)},
            {"fields", decimal(9, 2'000'000'000)},
            {"fields", decimal(9, 2)}};
        const RawLog genuine = write();
        for (const auto& [name, value] : edits) {
            RawLog log = genuine;
            log.set(name, value);
            QVERIFY2(isDamaged(log), log.header.constData());
        }
        QVERIFY(isDamaged({genuine.body, {}, QByteArray(100'000, '[')}));
    }

    void impossibleBatchesAreRefused() {
        const RawLog compressed = write();
        const QByteArray noKeys = arrowStream({pairFields[0]}, {});
        const auto withBody = [&](const QByteArray& body) { return RawLog{body, {}, compressed.header}; };
        QVERIFY(isDamaged(withBody(arrowStream(pairFields, {pairs()->Slice(0, 0), pairs()}) + noKeys)));

        const QByteArray plain = arrowStream(pairFields, {pairs()}) + noKeys;
        QVERIFY(!isDamaged(withBody(plain)));
        const QByteArray offsets = QByteArray::fromHex("00000000 05000000 09000000");
        for (const char* wrong :
             {"00000000 ffffff7f 09000000", "00000000 ffffffff 09000000", "00000000 05000000 00100000"})
            QVERIFY2(isDamaged(withBody(QByteArray(plain).replace(offsets, QByteArray::fromHex(wrong)))),
                     wrong);

        // The size of a buffer stands before its zstd frame, and that of a message's metadata at its start.
        for (const auto& [place, size] :
             {std::pair(compressed.body.indexOf("\x28\xb5\x2f\xfd") - 8, qint64(1) << 30),
              std::pair(qsizetype(4), qint64(0x7FFF'FFF8))}) {
            RawLog log = compressed;
            qToLittleEndian(size, log.body.data() + place);
            QVERIFY(isDamaged(log));
        }
        QVERIFY(arrow::default_memory_pool()->max_memory() < 100'000'000);
    }

    /// PENSTOCK_FUZZ_ROUNDS makes it longer, for a build with sanitizers.
    void mutatedLogsAreReadOrRefused() {
        const int rounds = std::max(qEnvironmentVariableIntValue("PENSTOCK_FUZZ_ROUNDS"), 8000);
        std::mt19937_64 random(rounds);
        const Fields kinds = everyKind();
        RawLog genuine;
        int refused = 0;
        for (int round = 0; round < rounds; ++round) {
            if (round % 100 == 0) {
                Fields fields;
                std::ranges::sample(kinds, std::back_inserter(fields), 3, random);
                const Batch batch = randomRows(fields, 9, random);
                genuine = write({}, fields, batch);
                if (round % 200 == 0) { // without compression, mutations reach offsets and bitmaps
                    genuine.body =
                        arrowStream(fields, {batch}) + arrowStream({fields[0]}, {pick(batch, {0})});
                    genuine.set("keys", 9);
                }
            }
            RawLog log = genuine;
            for (auto edits = 1 + random() % 3; edits > 0; --edits)
                mutate(random() % 10 == 0 ? log.header : log.body, random);
            log.write(m_path);
            const QString outcome = thrown(ErrorKind::Refused, [&] { readAll(m_path); });
            QVERIFY2(outcome == "no error" || outcome.contains(m_path), qPrintable(outcome));
            refused += int(outcome != "no error");
        }
        QVERIFY(refused > rounds / 4 && refused < rounds * 9 / 10);
        QVERIFY(arrow::default_memory_pool()->max_memory() < 100'000'000);
    }
};

QTEST_GUILESS_MAIN(LogFormatTest)
#include "log_format_test.moc"
