#include "engine/connectors/queue/write/carriage.h"

#include "engine/connectors/queue/read/envelope.h"
#include "engine/connectors/queue/write/settings.h"

#include <algorithm>

namespace penstock::queue {

bool isPlainText(std::string_view bytes) {
    if (std::ranges::all_of(bytes, [](char c) { return c >= ' ' && c <= '~'; }))
        return true;
    const auto isOdd = [](char32_t c) {
        return QChar::category(c) == QChar::Other_Control || QChar::isNonCharacter(c);
    };
    return isText(bytes) &&
           std::ranges::none_of(QString::fromUtf8(bytes.data(), qsizetype(bytes.size())).toUcs4(), isOdd);
}

Carriage::Carriage(const Connector& target, const Settings& settings)
    : m_label(target.label), m_parts(target.queue->parts(settings)), m_leavesOut(leavesOutUnfit(settings)),
      m_routesByHeaders(target.type == "amqp") {}

bool Carriage::isUnfit(std::string_view bytes, const std::function<QString()>& what) const {
    if (m_parts.hasBinaryHeaders || isPlainText(bytes))
        return false;
    if (m_leavesOut)
        return true;
    throw Error(
        ErrorKind::Refused,
        Text::tr(
            "%1 is not plain text, so %2 cannot carry it. \"unfit_parts: leave_out\" sends such messages without it.")
            .arg(what(), m_label));
}

// The platform itself leaves out what it has no place for.
void Carriage::fit(Message& message) {
    bool hadUnfit = false;
    if (!m_parts.key.isEmpty() && message.key && isUnfit(*message.key, [] { return Text::tr("The key"); })) {
        message.key.reset();
        hadUnfit = true;
    }
    if (!m_parts.id.isEmpty() && isUnfit(message.id, [] { return Text::tr("The id"); })) {
        message.id.clear();
        hadUnfit = true;
    }
    if (!m_parts.contentType.isEmpty() &&
        isUnfit(message.contentType, [] { return Text::tr("The content type"); })) {
        message.contentType.clear();
        hadUnfit = true;
    }
    const auto isUnfitHeader = [&](const Message::Header& header) {
        const auto what = [&] {
            return Text::tr("The header \"%1\"").arg(QString::fromStdString(asText(header.name)).left(100));
        };
        // One without a value is not an empty one.
        return isUnfit(header.name, what) ||
               isUnfit(header.value ? std::string_view(*header.value) : std::string_view("\xff"), what);
    };
    if (!m_parts.headers.isEmpty() && std::erase_if(message.headers, isUnfitHeader) > 0)
        hadUnfit = true;

    const auto count = [&](Loss loss, bool applies) {
        if (applies)
            ++m_losses[loss];
    };
    count(Loss::Unfit, hadUnfit);
    count(Loss::Key, m_parts.key.isEmpty() && message.key);
    count(Loss::Headers, m_parts.headers.isEmpty() && !message.headers.empty());
    count(Loss::Id, m_parts.id.isEmpty() && !message.id.empty());
    count(Loss::ContentType, m_parts.contentType.isEmpty() && !message.contentType.empty());
    count(Loss::CorrelationId, m_parts.correlationId.isEmpty() && !message.correlationId.empty());
    count(Loss::Time, m_parts.time.isEmpty() && message.time);
    count(Loss::ExactTime, !m_parts.time.isEmpty() && message.time.value_or(0) % m_parts.timeMicros != 0);
    count(Loss::Tombstone, !m_parts.hasTombstones && !message.body);
    const auto routes = [](const Message::Header& header) {
        return header.name == "CC" || header.name == "BCC";
    };
    count(Loss::Routing, m_routesByHeaders && std::ranges::any_of(message.headers, routes));
}

QString Carriage::noteOn(Loss loss) const {
    switch (loss) {
    case Loss::Key: return Text::tr("Messages sent without their key, which %1 cannot carry: %2.");
    case Loss::Headers: return Text::tr("Messages sent without their headers, which %1 cannot carry: %2.");
    case Loss::Id: return Text::tr("Messages sent without their id, which %1 cannot carry: %2.");
    case Loss::ContentType:
        return Text::tr("Messages sent without their content type, which %1 cannot carry: %2.");
    case Loss::CorrelationId:
        return Text::tr("Messages sent without their correlation id, which %1 cannot carry: %2.");
    case Loss::Time: return Text::tr("Messages sent without their time, which %1 cannot carry: %2.");
    case Loss::ExactTime: return Text::tr("Messages whose time was rounded down to what %1 can carry: %2.");
    case Loss::Tombstone: return Text::tr("Tombstones sent with an empty body, since %1 has none: %2.");
    case Loss::Routing:
        return Text::tr("Messages sent without their header CC or BCC, by which %1 would route them: %2.");
    case Loss::Unfit: break;
    }
    return Text::tr("Messages sent without parts that are not plain text, which %1 cannot carry: %2.");
}

QStringList Carriage::notes() const {
    QStringList notes;
    for (const auto& [loss, count] : m_losses)
        notes << noteOn(loss).arg(m_label, QString::number(count));
    return notes;
}

} // namespace penstock::queue
