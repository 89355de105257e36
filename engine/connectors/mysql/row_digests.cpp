#include "engine/connectors/mysql/row_digests.h"

#include "engine/core/error.h"
#include "engine/core/moments.h"
#include "engine/core/sql_text.h"
#include "engine/core/value_text.h"

#include <QtEndian>

#include <minizip/mz.h>
#include <minizip/mz_crypt.h>
#include <openssl/evp.h>

#include <array>
#include <charconv>

// A row is spelled as its values with commas between. NULL is N, and a string has its length before it.

namespace penstock::mysql {
namespace {

bool isString(const Type& type) {
    return type.kind == Kind::Text || type.kind == Kind::Json || type.kind == Kind::Binary;
}

QString spellingSql(const Field& field, bool isMariaDb) {
    const QString name = sqlName(field.name, SqlSyntax::MySql);
    const Kind kind = field.type.kind;
    if (isString(field.type)) {
        // Past max_allowed_packet a function gives NULL, which must not pass for one in the column.
        const QString text = kind == Kind::Binary ? name : "CONVERT(" + name + " USING utf8mb4)";
        return QString("IFNULL(LENGTH(%1), IF(%2 IS NULL, 'N', '?')), %1")
            .arg("CAST(" + text + " AS BINARY)", name);
    }
    QString value = name;
    if (kind == Kind::Float32 || kind == Kind::Float64) {
        // Only as a double has a FLOAT all its digits. MySQL rounds one to 22 characters, except in JSON.
        value = isMariaDb ? name + " * 1e0" : "TRIM(TRAILING '.0' FROM CAST(" + name + " * 1e0 AS JSON))";
    } else if (isInteger(kind) || kind == Kind::Boolean || kind == Kind::Decimal || kind == Kind::Numeric) {
        value += " + 0"; // which has no ZEROFILL
    }
    return "IFNULL(CONCAT(" + value + "), 'N')";
}

QString spellingSql(const Fields& fields, bool isMariaDb) {
    QStringList values;
    for (const Field& field : fields)
        values << spellingSql(field, isMariaDb);
    return "CONCAT_WS(',', " + values.join(", ") + ')';
}

/// The fewest digits that read back as it. It has an exponent if it would otherwise need 15 zeros or more.
std::string doubleText(double value) {
    std::array<char, 64> buffer{};
    const auto spelled = [&](std::chars_format format) {
        return std::string(buffer.data(), std::to_chars(buffer.begin(), buffer.end(), value, format).ptr);
    };
    std::string text = spelled(std::chars_format::scientific);
    const size_t mark = text.find('e');
    if (mark == std::string::npos)
        return text;
    const int exponent = std::stoi(text.substr(mark + 1));
    const int places = int(mark) - (value < 0 ? 3 : 2);
    if (exponent >= -15 && (exponent < 15 || places > exponent))
        return spelled(std::chars_format::fixed);
    return text.substr(0, mark + 1) + std::to_string(exponent);
}

/// Spells the values of one column as the server does.
class Speller {
public:
    Speller(const Type& type, ColumnView column)
        : m_type(type), m_column(std::move(column)),
          m_places(type.kind == Kind::Decimal ? type.scale : type.native.section('(', 1).left(1).toInt()) {}

    void append(std::string& out, int64_t row) const {
        if (m_column.isNull(row))
            return out.push_back('N');
        if (isString(m_type)) {
            out.append(std::to_string(m_column.bytes(row).size())).append(",").append(m_column.bytes(row));
            return;
        }
        switch (m_type.kind) {
        case Kind::Boolean: out += m_column.boolean(row) ? '1' : '0'; break;
        case Kind::Float32: out += doubleText(m_column.fixed<float>(row)); break;
        case Kind::Float64: out += doubleText(m_column.fixed<double>(row)); break;
        case Kind::Numeric: out += m_column.bytes(row); break;
        case Kind::Decimal: out += padded(valueText(m_type, m_column, row)); break;
        case Kind::Timestamp:
        case Kind::TimestampTz: out += padded(timestampText(m_column.fixed<int64_t>(row))); break;
        case Kind::Interval: {
            const auto micros = m_column.children()[2].fixed<int64_t>(row);
            out.append(micros < 0 ? "-" : "").append(padded(timeText(std::abs(micros))));
            break;
        }
        default: out += valueText(m_type, m_column, row);
        }
    }

private:
    /// With as many digits after the point as the column declares.
    std::string padded(std::string text) const {
        if (m_places == 0)
            return text;
        if (text.find('.') == std::string::npos)
            text += '.';
        text.resize(std::max(text.size(), text.find('.') + 1 + size_t(m_places)), '0');
        return text;
    }

    const Type& m_type;
    ColumnView m_column;
    int m_places;
};

void forEachSpelling(const Fields& fields, const Batch& rows,
                     const std::function<void(const std::string&)>& take) {
    std::vector<Speller> spellers;
    for (ColumnView& column : viewsOf(rows))
        spellers.emplace_back(fields[spellers.size()].type, std::move(column));
    std::string text;
    for (int64_t row = 0; row < rowCount(rows); ++row) {
        text.clear();
        for (const Speller& speller : spellers) {
            speller.append(text, row);
            text += ',';
        }
        text.pop_back();
        take(text);
    }
}

} // namespace

RowDigests::RowDigests(Fields fields, std::vector<int> key, quint32 buckets, bool isMariaDb)
    : m_fields(std::move(fields)), m_key(std::move(key)), m_buckets(buckets), m_isMariaDb(isMariaDb) {}

QString RowDigests::bucketSql() const {
    return "IFNULL(CRC32(" + spellingSql(pick(m_fields, m_key), m_isMariaDb) + "), 0) % " +
           QString::number(m_buckets);
}

QStringList RowDigests::digestSql() const {
    return {"COUNT(*)", "BIT_XOR(CAST(CONV(LEFT(SHA2(" + spellingSql(m_fields, m_isMariaDb) +
                            ", 256), 16), 16, 10) AS UNSIGNED))"};
}

std::vector<quint32> RowDigests::bucketsOf(const Batch& rows) const {
    std::vector<quint32> buckets;
    forEachSpelling(pick(m_fields, m_key), pick(rows, m_key), [&](const std::string& key) {
        const auto* bytes = reinterpret_cast<const uint8_t*>(key.data());
        buckets.push_back(mz_crypt_crc32_update(0, bytes, int32_t(key.size())) % m_buckets);
    });
    return buckets;
}

void RowDigests::add(const Batch& rows, ByBucket& digests) const {
    const std::unique_ptr<EVP_MD, decltype(&EVP_MD_free)> sha256(EVP_MD_fetch(nullptr, "SHA256", nullptr),
                                                                 EVP_MD_free);
    const std::vector<quint32> buckets = bucketsOf(rows);
    auto bucket = buckets.begin();
    forEachSpelling(m_fields, rows, [&](const std::string& row) {
        std::array<unsigned char, 32> hash{};
        if (EVP_Digest(row.data(), row.size(), hash.data(), nullptr, sha256.get(), nullptr) != 1)
            throw Error(ErrorKind::Failed, Text::tr("OpenSSL cannot compute SHA-256."));
        Digest& digest = digests[*bucket++];
        ++digest.rows;
        digest.hashes ^= qFromBigEndian<quint64>(hash.data());
    });
}

} // namespace penstock::mysql
