#pragma once

#include "engine/core/batch.h"

#include <map>

namespace penstock::mysql {

/// Compares rows that are here with rows on the server, without moving either. Both sides put each row into
/// a bucket by its key, spell its values alike, and combine the hashes of those spellings.
///
/// No two values have one spelling. So where the sides do spell a value differently, equal rows seem to
/// differ, and never the other way round.
class RowDigests {
public:
    struct Digest {
        qint64 rows = 0;
        quint64 hashes = 0;

        bool operator==(const Digest&) const = default;
    };
    using ByBucket = std::map<quint32, Digest>;

    /// `key` has positions in `fields`, and no two rows have the same.
    RowDigests(Fields fields, std::vector<int> key, quint32 buckets, bool isMariaDb);

    /// SQL for a row's bucket, which is never NULL.
    QString bucketSql() const;
    /// SQL for the two parts of a group's digest.
    QStringList digestSql() const;

    std::vector<quint32> bucketsOf(const Batch& rows) const;
    void add(const Batch& rows, ByBucket& digests) const;

private:
    const Fields m_fields;
    const std::vector<int> m_key;
    const quint32 m_buckets;
    const bool m_isMariaDb;
};

} // namespace penstock::mysql
