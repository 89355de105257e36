#pragma once

#include "engine/connectors/http/read/page.h"

#include <QSet>

namespace penstock::http {

/// Whether pages are asked for by their place in the list, rather than as the API leads.
bool isCounted(const Paging& paging);

/// Knows which page of one query comes next.
class Pager {
public:
    explicit Pager(const Paging& paging);

    /// For $page.
    const Json& position() const { return m_position; }
    /// The URL of the next page, where the API gives one.
    const QString& link() const { return m_link; }
    qint64 records() const { return m_records; }
    /// Whether the list moved under the pages, or ended early, so that records may have been passed over.
    bool mayHaveSkipped() const { return m_mayHaveSkipped; }

    /// Returns whether another page follows this one. Throws Error if the pages go round in a circle.
    bool advance(const Page& page);

private:
    bool advanceCount(const Page& page);
    void requireNew(const QString& mark);

    const Paging& m_paging;
    Json m_position;
    QString m_link;
    qint64 m_number;
    qint64 m_records = 0;
    int m_emptyPages = 0;
    std::optional<qint64> m_total;
    bool m_mayHaveSkipped = false;
    QSet<size_t> m_seen;
};

} // namespace penstock::http
