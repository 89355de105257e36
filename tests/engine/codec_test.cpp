#include "engine/connectors/postgres/copy_decoder.h"
#include "engine/connectors/postgres/copy_encoder.h"
#include "engine/connectors/postgres/numeric.h"
#include "engine/connectors/queue/message.h"
#include "engine/core/error.h"
#include "engine/core/moments.h"
#include "engine/core/row_codec.h"
#include "engine/core/value_text.h"
#include "engine/transform/hashing.h"
#include "tests/engine/random_rows.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QTest>

using namespace penstock;
using namespace penstock::test;

namespace {

BatchStream once(const Fields& fields, Batch batch) {
    return {fields, [batch]() mutable { return std::exchange(batch, nullptr); }};
}

/// The kinds that are read in the form in which they are written.
Fields symmetricKinds() {
    Fields fields = everyKind();
    std::erase_if(fields, [](const Field& field) { return field.type.kind == Kind::Numeric; });
    return fields;
}

std::string copyOf(const Fields& fields, const Batch& batch) {
    std::string bytes;
    postgres::encodeCopy(once(fields, batch), [&](std::string_view piece) { bytes += piece; });
    return bytes;
}

QString widened(const Type& a, const Type& b) {
    const std::optional<Type> wide = widen(a, b);
    return wide ? typeLabel(*wide) : "none";
}

} // namespace

class CodecTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void messagesSurvivePacking() {
        QRandomGenerator random(7);
        const auto bytes = [&] {
            std::string text(random.bounded(4) == 0 ? 0 : random.bounded(300), '\0');
            for (char& byte : text)
                byte = char(random.bounded(256));
            return text;
        };
        const auto maybe = [&] { return random.bounded(3) == 0 ? std::nullopt : std::optional(bytes()); };
        for (int i = 0; i < 2000; ++i) {
            queue::Message message{bytes(), maybe(), maybe(), {}, bytes(), bytes(), bytes()};
            if (i % 3 != 0)
                message.time = qint64(random.generate64()) >> random.bounded(64);
            for (int left = random.bounded(20); left > 0; --left)
                message.headers.push_back({bytes(), maybe()});
            std::string packed;
            queue::pack(message, packed);
            QVERIFY(queue::unpack(packed) == message);
            packed.resize(random.bounded(int(packed.size())));
            QVERIFY_THROWS_EXCEPTION(Error, queue::unpack(packed));
        }
    }

    void copyFormatKeepsEveryValue() {
        std::mt19937_64 random(1);
        const Fields fields = symmetricKinds();
        const Batch rows = randomRows(fields, 500, random);
        postgres::CopyDecoder decoder(fields);
        decoder.add(copyOf(fields, rows));
        QCOMPARE(linesOf(fields, decoder.finish()), linesOf(fields, rows));
    }

    void cutCopyDataIsAnError() {
        std::mt19937_64 random(2);
        const Fields fields = symmetricKinds();
        const std::string bytes = copyOf(fields, randomRows(fields, 1, random));
        constexpr size_t headerSize = 19;
        for (size_t size = headerSize + 1; size < bytes.size() - 2; ++size)
            QVERIFY_THROWS_EXCEPTION(Error, postgres::CopyDecoder(fields).add(bytes.substr(0, size)));
    }

    void decimalsKeepEveryDigitAtEveryScale() {
        std::mt19937_64 random(3);
        for (int round = 0; round < 20'000; ++round) {
            const int precision = 1 + int(random() % 38);
            const int scale = int(random() % (precision + 1));
            const auto magnitude = Int128(((UInt128(random()) << 64) | random()) % powerOfTen(precision));
            const Int128 value = round % 2 == 0 ? magnitude : -magnitude;
            const std::string text = decimalText(value, scale);
            QVERIFY2(parseDecimal(text, precision, scale) == value, text.c_str());

            ByteBuffer fromValue;
            ByteBuffer fromText;
            postgres::writeDecimal(fromValue, value, scale);
            postgres::writeNumeric(fromText, text);
            QVERIFY2(postgres::readDecimal(fromValue.view(), precision, scale) == value, text.c_str());
            if (scale < precision)
                QVERIFY2(postgres::readDecimal(fromText.view(), precision, scale) == value, text.c_str());
        }
    }

    void decimalsAreNeverRoundedOrCut() {
        QVERIFY(!parseDecimal("1.234", 10, 2));
        QVERIFY(!parseDecimal("100", 4, 2));
        QVERIFY(!parseDecimal("1e5", 10, 2));
        for (const char* text : {"1.234", "100", "Infinity"}) {
            ByteBuffer bytes;
            postgres::writeNumeric(bytes, text);
            QVERIFY_THROWS_EXCEPTION(Error, postgres::readDecimal(bytes.view(), 4, 2));
        }
    }

    void encodedRowsDecode() {
        std::mt19937_64 random(4);
        const Fields fields = everyKind();
        const Batch rows = randomRows(fields, 500, random);
        const std::vector<ColumnView> columns = viewsOf(rows);
        RowEncoder encoder;
        BatchBuilder builder(fields);
        for (int64_t row = 0; row < rowCount(rows); ++row)
            decodeRow(encoder.encode(columns, row), builder, fields.size());
        QCOMPARE(linesOf(fields, builder.finish()), linesOf(fields, rows));
    }

    void momentsReadBackFromTheirText() {
        std::mt19937_64 random(5);
        for (int round = 0; round < 5000; ++round) {
            const int64_t micros = int64_t(random() % (3'000'000 * microsPerDay)) - 700'000 * microsPerDay;
            const std::optional<Moment> moment = parseMoment(timestampText(micros, "Z"));
            QVERIFY(moment && moment->micros == micros && moment->form == Moment::Form::Zoned);
        }
        QVERIFY(!parseMoment("2024-06-01 12:00:00.1234567"));
        QVERIFY(!parseMoment("2024-02-30"));
    }

    // Hashes are made from these, so they are a promise.
    void textsNeverChange() {
        QCOMPARE(decimalText(-1500, 3), "-1.5");
        QCOMPARE(decimalText(5, 3), "0.005");
        QCOMPARE(decimalText(0, 2), "0");
        QCOMPARE(floatText(100000), "100000");
        QCOMPARE(floatText(0.1 + 0.2), "0.30000000000000004");
        QCOMPARE(floatText(1e15), "1e+15");
        QCOMPARE(dateText(-719'163), "0001-12-31 BC");
        QCOMPARE(timeText(45'000'250'000), "12:30:00.25");
        QCOMPARE(timestampText(-1, "Z"), "1969-12-31 23:59:59.999999Z");
    }

    void hashesFollowTheFormula() {
        const Fields fields = {{"n", {Kind::Int32}}};
        BatchBuilder builder(fields);
        builder[0].appendFixed(int32_t(-42));
        builder[0].appendNull();
        const auto expected = [](const QByteArray& text) {
            return QString('<' + QCryptographicHash::hash(text, QCryptographicHash::Sha256).toBase64() + '>');
        };
        QCOMPARE(linesOf(hashed(once(fields, builder.finish()), {"n"}, "sälz")),
                 QStringList({expected("-42sälz"), expected("sälz")}));
    }

    void typesWidenOnlyWithoutLoss() {
        const auto varchar = [](const char* native) { return Type{.system = "postgres", .native = native}; };
        QCOMPARE(widened({Kind::Int32}, {Kind::Int64}), "int64");
        QCOMPARE(widened({Kind::Decimal, 10, 4}, {Kind::Decimal, 10, 2}), "decimal(12,4)");
        QCOMPARE(widened({Kind::Decimal, 38, 0}, {Kind::Decimal, 5, 2}), "numeric");
        QCOMPARE(widened({Kind::Int32}, {Kind::Float32}), "float64");
        QCOMPARE(widened({Kind::Int64}, {Kind::Float64}), "none");
        QCOMPARE(widened({Kind::Timestamp}, {Kind::TimestampTz}), "none");
        QCOMPARE(widened({Kind::Int32}, {.kind = Kind::Int32, .array = true}), "none");
        QCOMPARE(widened(varchar("character varying(20)"), varchar("character varying(9)")),
                 "character varying(20)");
        QCOMPARE(widened(varchar("character varying(20)"), varchar("inet")), "text");
    }
};

QTEST_GUILESS_MAIN(CodecTest)
#include "codec_test.moc"
