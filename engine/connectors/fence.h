#pragma once

#include "engine/core/changes.h"
#include "engine/core/error.h"

#include <QJsonObject>
#include <QMap>

/// How the members of a consumer group fill one table, each from change logs of its own.
namespace penstock {

struct Fence;
struct Landing;

/// The fields that say which message a row is from.
constexpr auto topicField = "_topic";
constexpr auto partitionField = "_partition";
constexpr auto offsetField = "_offset";
constexpr auto sentField = "_time";

/// How much of one partition a table has.
struct Reach {
    qint64 next = 0;   ///< the offset after its last message
    qint64 latest = 0; ///< the latest time of any of its messages, in microseconds; 0 if none had one

    /// A topic that was made anew repeats offsets, but with later times.
    bool covers(qint64 offset, qint64 time) const { return offset < next && (latest == 0 || time <= latest); }
    bool operator==(const Reach&) const = default;
};

/// By "topic/partition".
using Reaches = QMap<QString, Reach>;

/// What a table remembers of those who fill it.
struct Sharing {
    struct Member {
        LogPosition position;
        qint64 seen = 0; ///< when it last loaded, in milliseconds
    };

    QMap<QString, Member> members; ///< by pipeline id; empty while no group has filled the table
    Reaches reaches;               ///< kept without a group too, so that one can be named later
    qint64 forgotten = 0;          ///< the latest `seen` among the members that were dropped

    bool hasOthers(const QString& member) const;
    /// Notes a member's load, and drops those that are long gone.
    void note(const QString& member, const LogPosition& position, qint64 now);
    void advance(const Fence& fence);
};

/// What a load brings. One without a fence counts as late.
struct Fence {
    Reaches reaches; ///< of the partitions that it has rows from, once it is published
    /// Its rows were loaded before or passed over, so those of other members may be newer.
    bool isLate = false;
};

/// Another member changed the table while a load was staged. The landing is up to date again.
struct Overtaken : Error {
    Overtaken();
};

QJsonObject toJson(const Sharing& sharing);
Sharing sharingFromJson(const QJsonObject& json);

/// Absent if the destination cannot be shared through its table's state.
std::optional<Sharing> sharingOf(const Landing& landing);

/// For a late load that could put an old row in place of a newer one.
Error cannotOrderRows();

} // namespace penstock
