#pragma once

#include "engine/connectors/change_feed.h"

namespace penstock {

/// Reads ranges over one connection. Each stream is read to its end before the next call; all throw Error.
class RangeReader {
public:
    /// A range's rows now, by whether they are just as a read at some earlier Ranges::Facts::mark saw them.
    /// A row in doubt counts as changed.
    struct Census {
        qint64 unchanged = 0;
        qint64 changed = 0;
    };

    virtual ~RangeReader() = default;

    virtual BatchStream rows(const QString& range) = 0;

    /// Absent if the source cannot tell. The other two are only for a mark that it could tell by.
    virtual std::optional<Census> census(const QString& range, const QString& mark) = 0;
    virtual BatchStream unchangedRows(const QString& range, const QString& mark, const Fields& fields) = 0;
    virtual BatchStream changedRows(const QString& range, const QString& mark) = 0;
};

/// One read of a table, cut into ranges that several connections can read and still see the same data.
class Ranges {
public:
    /// About the most that a range holds.
    static constexpr qint64 rangeBytes = qint64(8) << 20;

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
    virtual QStringList cut(const QStringList& earlier) const = 0;

    /// On the connection that began the read.
    virtual std::unique_ptr<RangeReader> first() = 0;
    /// On a new one. Any thread may call it. It throws Error, or may wait until `stop`, if the source will
    /// not.
    virtual std::unique_ptr<RangeReader> another(const std::stop_token& stop) const = 0;
};

/// Makes one stream of the ranges, which must be gone before their connection is used for anything else.
using JoinRanges = std::function<BatchStream(std::unique_ptr<Ranges>)>;

/// A Source that can cut tables into ranges.
class RangedSource {
public:
    virtual ~RangedSource() = default;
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
