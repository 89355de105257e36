#include "engine/connectors/http/read/second_look.h"

#include "engine/connectors/http/read/first_page.h"

#include <QCryptographicHash>

#include <algorithm>

namespace penstock::http {

void SecondLook::note(const Page& page, int number) {
    m_queries += number == 0 ? 1 : 0;
    forEachLine(page.rows, [&](std::string_view row) {
        m_seen.push_back({markOf(row, m_key), m_queries, number});
    });
    for (const Page::Delete& gone : page.deletes)
        m_others << markOf(gone.record, m_key);
}

// By their sum, since the order is of no account.
QString SecondLook::proofOf(std::span<const Seen> records) const {
    quint64 sum = 0;
    for (const Seen& record : records)
        sum += record.mark;
    const QByteArray digest =
        QCryptographicHash::hash(m_secret + QByteArray::number(sum), QCryptographicHash::Sha256);
    return QString::number(records.size()) + ' ' + digest.left(12).toBase64();
}

QString SecondLook::proof() const {
    return proofOf(m_seen);
}

bool SecondLook::hasAllOf(const QString& proof) const {
    const size_t count = proof.section(' ', 0, 0).toULongLong();
    const std::span all(m_seen);
    return count <= all.size() && (proofOf(all.first(count)) == proof || proofOf(all.last(count)) == proof);
}

bool SecondLook::findRepeats() {
    std::ranges::sort(m_seen, {}, [](const Seen& seen) { return std::pair(seen.mark, seen.query); });
    return std::ranges::adjacent_find(m_seen, [](const Seen& first, const Seen& second) {
               return first.mark == second.mark && first.query == second.query && first.page != second.page;
           }) != m_seen.end();
}

bool SecondLook::isNew(std::string_view record) {
    const size_t mark = markOf(record, m_key);
    if (std::ranges::binary_search(m_seen, mark, {}, &Seen::mark) || m_others.contains(mark))
        return false;
    m_others << mark;
    return true;
}

// Newer versions of the other records are left for the next read, which the cursor must not pass.
void SecondLook::sift(Page& page) {
    std::string rows;
    page.rowCount = 0;
    forEachLine(page.rows, [&](std::string_view row) {
        if (!isNew(row))
            return;
        rows.append(row) += '\n';
        ++page.rowCount;
    });
    page.rows = std::move(rows);
    std::erase_if(page.deletes, [&](const Page::Delete& gone) { return !isNew(gone.record); });
    for (Page::Delete& gone : page.deletes)
        gone.row = 0;
    page.newest.clear();
    page.kept.clear();
}

} // namespace penstock::http
