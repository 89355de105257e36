#pragma once

#include "engine/connectors/change_feed.h"

namespace penstock {

/// A range's rows as an interrupted read saw them.
struct KeptRows {
    using Take = std::function<void(const Batch&)>;

    QString mark; ///< that read's Ranges::Facts::mark
    qint64 count = 0;
    std::function<void(const Take&)> forEach;
};

/// Where the table's primary key is among the request's fields. Absent unless it has one, and all of it is
/// read.
inline std::optional<std::vector<int>> primaryKeyIn(const ReadRequest& request) {
    const QStringList& key = request.object.primaryKey;
    const auto isRead = [&](const QString& name) { return indexOf(request.fields, name) >= 0; };
    if (key.isEmpty() || !std::all_of(key.begin(), key.end(), isRead))
        return std::nullopt;
    return positionsOf(request.fields, key);
}

/// The request for those of its rows that also meet `condition`.
inline ReadRequest narrowed(ReadRequest request, const QString& condition) {
    request.where = condition + (request.where.isEmpty() ? QString() : " AND (\n" + request.where + "\n)");
    return request;
}

/// Reads ranges over one connection. Each stream is read to its end before the next call; all throw Error.
class RangeReader {
public:
    /// How kept rows and some from the source make up a range as it is now. A row in doubt counts as changed.
    struct Verdict {
        /// Those rows of a kept batch that are still as they were; null if none is. Empty if all are.
        std::function<Batch(const Batch&)> unchanged;
        /// All the range's other rows. Empty if it has none.
        std::function<BatchStream()> changed;
    };

    virtual ~RangeReader() = default;

    virtual BatchStream rows(const QString& range) = 0;
    /// Absent if the source can vouch for none of them. Unless the verdict is followed, rows() comes next.
    virtual std::optional<Verdict> check(const QString& range, const KeptRows& kept) = 0;
    /// For ranges that are cut as the rows come: whether the one just read was the last.
    virtual bool hasEnded() const { return false; }
};

/// One read of a table, cut into ranges. However many connections read them, all see the same data.
class Ranges {
public:
    /// About the most that a range holds.
    static constexpr qint64 rangeBytes = qint64(8) << 20;
    /// A smaller table is not worth cutting.
    static constexpr qint64 largeBytes = 4 * rangeBytes;

    struct Facts {
        Fields fields;
        qint64 bytes = 0;         ///< that the table takes in the source
        int parallel = 0;         ///< the connections that the user asks for; 0 leaves it open
        int spareConnections = 0; ///< that the source would take now
        bool isFar = false;       ///< so a connection mostly waits
        QString mark;             ///< of the data that this read sees; empty if nothing can be proved by one
    };

    virtual ~Ranges() = default;

    virtual const Facts& facts() const = 0;
    /// Their names, in the table's order; each can be part of a file's name. A range has one of the `earlier`
    /// names only if it is in the same place of the same table, whose values still read the same.
    /// Absent if they are cut as the rows come: one connection then reads "0", "1" and so on in turn.
    virtual std::optional<QStringList> cut(const QStringList& /*earlier*/) const { return std::nullopt; }

    /// On the connection that began the read.
    virtual std::unique_ptr<RangeReader> first() = 0;
    /// On a new one, if there are spare connections. Any thread may call it. It throws Error, or may wait
    /// until `stop`, if the source will not.
    virtual std::unique_ptr<RangeReader> another(const std::stop_token& /*stop*/) const { return nullptr; }
};

/// Makes one stream of the ranges, which must be gone before their connection is used for anything else.
using JoinRanges = std::function<BatchStream(std::unique_ptr<Ranges>)>;

/// A Source that can cut tables into ranges.
class RangedSource {
public:
    virtual ~RangedSource() = default;
    /// If not, ranges are good only for resuming.
    virtual bool readsSideBySide() const = 0;
    /// Source::read(), by way of `join` if the object is worth cutting.
    virtual BatchStream readInRanges(const ReadRequest& request, const JoinRanges& join) = 0;
};

/// A ChangeFeed that can.
class RangedFeed {
public:
    virtual ~RangedFeed() = default;
    /// ChangeFeed::readWhole(), likewise.
    virtual FeedPosition readInRanges(const QString& object, const ChangeFeed::TakeRows& take,
                                      const JoinRanges& join) = 0;
};

} // namespace penstock
