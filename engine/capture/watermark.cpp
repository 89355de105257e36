#include "engine/capture/watermark.h"

#include "engine/core/decimals.h"
#include "engine/core/moments.h"

#include <QRegularExpression>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace penstock {
namespace {

// Positions stay within what every source can compare with: the year 1, and numbers well inside 64 bits.
constexpr qint64 earliestMoment = -62'135'596'800 * microsPerSecond;
constexpr qint64 widestNumber = std::numeric_limits<qint64>::max() - 1;

qint64 clamped(Int128 value) {
    return qint64(std::clamp<Int128>(value, -widestNumber, widestNumber));
}

std::optional<qint64> floorOf(double value) {
    if (std::isnan(value))
        return std::nullopt;
    return clamped(Int128(std::floor(std::clamp(value, -1e19, 1e19))));
}

std::optional<qint64> floorOf(std::string_view digits) {
    qint64 whole = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), whole);
    if (error != std::errc())
        return digits.starts_with('-') ? std::optional(-widestNumber) : std::nullopt;
    return clamped(Int128(whole) - (digits.starts_with('-') && end != digits.end() ? 1 : 0));
}

bool soundsLikeTime(const Field& field) {
    static const QRegularExpression words("(_at|_on|_ts|^ts)$|[a-z]At$|(?i:time|date|modified|stamp|epoch)");
    return field.name.contains(words) || field.type.native.contains(words);
}

} // namespace

QJsonObject toJson(const Watermark& watermark) {
    QJsonObject json{{"is_moment", watermark.isMoment},
                     {"awaited", QJsonArray::fromStringList(watermark.awaited)},
                     {"known_reads", QJsonArray::fromStringList(watermark.knownReads)}};
    if (watermark.safe)
        json["safe"] = QString::number(*watermark.safe);
    if (watermark.pending)
        json["pending"] = QString::number(*watermark.pending);
    return json;
}

Watermark watermarkFromJson(const QJsonObject& json) {
    const auto position = [&](const char* key) {
        return json.contains(key) ? std::optional(json[key].toString().toLongLong()) : std::nullopt;
    };
    return {json["is_moment"].toBool(), position("safe"), position("pending"),
            json["awaited"].toVariant().toStringList(), json["known_reads"].toVariant().toStringList()};
}

QString cursorText(const Watermark& watermark, Kind kind) {
    if (!watermark.safe)
        return {};
    if (!watermark.isMoment)
        return QString::number(*watermark.safe);
    return QString::fromStdString(kind == Kind::Date
                                      ? dateText(floorDivide<int64_t>(*watermark.safe, microsPerDay))
                                      : timestampText(*watermark.safe, kind == Kind::TimestampTz ? "Z" : ""));
}

bool cursorIsMoment(const Type& type) {
    return isMoment(type.kind) || type.kind == Kind::Text;
}

void CursorTracker::RowSet::add(uint64_t digest) {
    ++count;
    sum += digest;
}

QString CursorTracker::RowSet::text() const {
    return QString::number(count) + ':' + QString::number(sum, 16);
}

CursorTracker::CursorTracker(const Field& cursor, Horizon horizon, Watermark previous)
    : m_cursor(cursor), m_horizon(std::move(horizon)), m_previous(std::move(previous)),
      m_ceiling(widestNumber - 1), m_mayBeEpoch(!cursorIsMoment(cursor.type) && soundsLikeTime(cursor)) {
    if (cursor.type.kind == Kind::TimestampTz)
        m_ceiling = m_horizon.utcNow;
    else if (cursorIsMoment(cursor.type)) // it may be stamped by either clock
        m_ceiling = std::min(m_horizon.utcNow, m_horizon.localNow);
}

std::optional<qint64> CursorTracker::positionAt(const ColumnView& column, int64_t row) const {
    if (column.isNull(row))
        return std::nullopt;
    switch (m_cursor.type.kind) {
    case Kind::Int16: return column.fixed<int16_t>(row);
    case Kind::Int32: return column.fixed<int32_t>(row);
    case Kind::Int64: return clamped(column.fixed<int64_t>(row));
    case Kind::Float32: return floorOf(column.fixed<float>(row));
    case Kind::Float64: return floorOf(column.fixed<double>(row));
    case Kind::Numeric: return floorOf(column.bytes(row));
    case Kind::Decimal:
        if (const auto value = column.fixed<Int128>(row); value != decimalNaN)
            return clamped(floorDivide(value, powerOfTen(m_cursor.type.scale)));
        return std::nullopt;
    case Kind::Date: return clamped(Int128(column.fixed<int32_t>(row)) * microsPerDay);
    case Kind::Timestamp:
    case Kind::TimestampTz:
        if (const auto micros = column.fixed<int64_t>(row); !isWrapped(micros))
            return micros;
        return std::nullopt;
    case Kind::Text:
        if (const std::optional<Moment> moment = parseMoment(column.bytes(row)))
            return moment->micros;
        return std::nullopt;
    default: return std::nullopt;
    }
}

bool CursorTracker::isFuture(qint64 position) const {
    if (!m_mayBeEpoch)
        return position > m_ceiling;
    // Seconds since 1970, or thousandths, millionths or billionths of them: whichever gives this era.
    Int128 now = m_horizon.utcNow / microsPerSecond + 1;
    while (position > 50 * now)
        now *= 1000;
    return position > std::min<Int128>(now, m_ceiling);
}

void CursorTracker::startStream(const Fields& fields) {
    m_column = indexOf(fields, m_cursor.name);
    m_seed = seedOf(fields);
}

void CursorTracker::add(const Batch& batch) {
    const std::vector<ColumnView> columns = viewsOf(batch);
    const qint64 lowest = cursorIsMoment(m_cursor.type) ? earliestMoment : -widestNumber + 1;
    std::vector<std::optional<qint64>> positions(rowCount(batch));
    for (size_t row = 0; row < positions.size(); ++row) {
        const std::optional<qint64> position = positionAt(columns[m_column], int64_t(row));
        if (!position || isFuture(*position))
            continue;
        positions[row] = position;
        if (*position >= lowest && position > m_highest) {
            m_highest = position;
            m_atHighest = {};
        }
    }
    // The read after a whole one can only repeat its last rows, so the others need no digest.
    const bool digestsAll = !m_previous.knownReads.isEmpty();
    for (size_t row = 0; row < positions.size(); ++row) {
        RowSet* set = !positions[row] ? &m_unplaced : positions[row] == m_highest ? &m_atHighest : nullptr;
        if (set == nullptr && !digestsAll)
            continue;
        const uint64_t digest = digestOf(m_encoder.encode(columns, int64_t(row)), m_seed);
        m_all.add(digest);
        if (set != nullptr)
            set->add(digest);
    }
}

bool CursorTracker::foundNews() const {
    return m_previous.knownReads.isEmpty() ||
           (m_all.count > 0 && !m_previous.knownReads.contains(m_all.text()));
}

Watermark CursorTracker::result() const {
    Watermark next = m_previous;
    next.isMoment = cursorIsMoment(m_cursor.type);
    const RowSet repeated{m_atHighest.count + m_unplaced.count, m_atHighest.sum + m_unplaced.sum};
    next.knownReads = QStringList{repeated.text(), m_all.text()};

    // An open transaction began some time ago, so its stamps are at most that far behind any stamp that
    // is there now, in whatever zone. Where that age is unknown or the cursor is no time, it is waited for.
    qint64 oldest = 0;
    QStringList unknown;
    bool stillAwaited = false;
    for (const auto& [id, age] : m_horizon.open) {
        stillAwaited = stillAwaited || m_previous.awaited.contains(id);
        if (age && next.isMoment)
            oldest = std::max(oldest, *age);
        else if (!unknown.contains(id))
            unknown << id;
    }
    if (!stillAwaited) {
        next.safe = std::max(next.safe, std::exchange(next.pending, std::nullopt));
        next.awaited.clear();
    }
    if (!m_highest || *m_highest - oldest <= next.safe)
        return next;
    if (unknown.isEmpty()) {
        next.safe = *m_highest - oldest;
    } else if (!next.pending) { // replacing it each time could put it off for ever
        next.pending = *m_highest - oldest;
        next.awaited = unknown;
    }
    return next;
}

} // namespace penstock
