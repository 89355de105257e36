#pragma once

#include "engine/connectors/http/read/page.h"

#include <QSet>

#include <span>

namespace penstock::http {

/// A list that is paged by offset or number may move under its pages, so that a record is passed over. This
/// tells when that may have done harm, and picks what the first reading missed out of a second.
class SecondLook {
public:
    /// `secret` keeps proof() from giving keys away.
    SecondLook(QStringList key, QByteArray secret) : m_key(std::move(key)), m_secret(std::move(secret)) {}

    /// For each page of the first reading. `number` counts the pages of its query, from 0.
    void note(const Page& page, int number);

    /// Stands for the records so far, in a later hasAllOf().
    QString proof() const;
    /// Whether the records begin or end with all those of an earlier read, so that none looks deleted.
    bool hasAllOf(const QString& proof) const;
    /// Whether a record came on two pages of one query. It ends the first reading.
    bool findRepeats();

    /// Leaves of a page of the second reading the records and deletes that are new.
    void sift(Page& page);

private:
    struct Seen {
        size_t mark = 0;
        qint32 query = 0;
        qint32 page = 0;
    };

    QString proofOf(std::span<const Seen> records) const;
    bool isNew(std::string_view record);

    const QStringList m_key;
    const QByteArray m_secret;
    std::vector<Seen> m_seen;
    QSet<size_t> m_others; ///< deletes, and what the second reading has added
    qint32 m_queries = 0;
};

} // namespace penstock::http
