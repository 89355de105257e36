#include "engine/connectors/http/read/pager.h"

namespace penstock::http {
namespace {

constexpr int mostEmptyPages = 10'000;
constexpr int mostEqualPages = 10;

} // namespace

bool isCounted(const Paging& paging) {
    return paging.type == Paging::Type::Offset || paging.type == Paging::Type::Page;
}

Pager::Pager(const Paging& paging)
    : m_paging(paging), m_position(isCounted(paging) ? Json::number(paging.start) : Json()),
      m_number(paging.start) {}

bool Pager::advance(const Page& page) {
    m_records += page.records;
    m_emptyPages = page.records == 0 ? m_emptyPages + 1 : 0;
    if (m_emptyPages > mostEmptyPages)
        throw Error(ErrorKind::Failed,
                    Text::tr("The API has given %1 empty pages in a row.").arg(mostEmptyPages),
                    Text::tr("Check the object's paging."));
    if (m_paging.type == Paging::Type::None || page.action || page.hasStopped)
        return false;
    if (isCounted(m_paging))
        return advanceCount(page);
    if (page.more == false)
        return false;
    if (page.next.isEmpty() && page.more == true)
        throw Error(ErrorKind::Failed, Text::tr("The API says that more pages follow, but not where."),
                    Text::tr("Check the object's paging."));
    if (page.next.isEmpty())
        return false;
    requireNew(page.next + ' ' + page.digest); // a token may stay the same while its pages differ
    if (page.records > 0) { // and an API that does not get its token may give a new one each time
        int copies = 1;
        while (copies < mostEqualPages && m_seen.contains(qHash(page.digest + '#' + QString::number(copies))))
            ++copies;
        requireNew(page.digest + '#' + QString::number(copies));
    }
    if (m_paging.type == Paging::Type::Link)
        m_link = page.next;
    else
        m_position = Json::string(page.next);
    return true;
}

bool Pager::advanceCount(const Page& page) {
    if (page.records > 0)
        requireNew(page.digest);
    // When a record on an earlier page is deleted, the first of the next page moves out of sight.
    m_mayHaveSkipped = m_mayHaveSkipped || (m_total && page.total && *page.total < *m_total);
    m_total = page.total;
    m_number += m_paging.type == Paging::Type::Page ? 1 : m_paging.stepsBySize ? m_paging.size : page.records;
    m_position = Json::number(m_number);
    const qint64 passed = m_paging.stepsBySize ? m_number - m_paging.start : m_records;
    const bool hasMore = page.more ? *page.more : page.total ? passed < *page.total : page.records > 0;
    const bool moves =
        page.records > 0 || m_paging.stepsBySize || (m_paging.type == Paging::Type::Page && page.more);
    m_mayHaveSkipped = m_mayHaveSkipped || (hasMore && !moves);
    return hasMore && moves;
}

void Pager::requireNew(const QString& mark) {
    const qsizetype before = m_seen.size();
    m_seen << qHash(mark);
    if (m_seen.size() == before)
        throw Error(ErrorKind::Failed,
                    Text::tr("The API gave the same page twice, so the paging would never end."),
                    Text::tr("Check the object's paging, above all the name of its parameter."));
}

} // namespace penstock::http
