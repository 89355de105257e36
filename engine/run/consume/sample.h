#pragma once

#include "engine/connectors/queue/message.h"
#include "engine/core/grid.h"
#include "engine/core/schema.h"
#include "engine/plan/plan.h"

/// A look at a queue in two parts, since peeking takes seconds and finds other messages each time, while the
/// user tries one setting after another.
namespace penstock {

class Workspace;

struct QueueSample {
    std::vector<queue::Message> messages;
    Fields known; ///< those that the object has had so far
    bool hasOffsets = false;
};

/// Takes nothing from the queue. Throws Error.
QueueSample peekAt(Workspace& workspace, const Plan& plan, const ObjectPlan& object, std::stop_token stop);

struct SampleRows {
    ObjectInfo info;
    /// Before any steps. Skipped fields are left out, and hashed ones say only that.
    Grid grid;
    qint64 unread = 0; ///< the messages that would become dead letters
    QString reason;    ///< the first one's
};

/// Does no I/O. Throws Error for settings that cannot work.
SampleRows rowsOf(const QueueSample& sample, const ObjectPlan& object, int rows);
/// The topic, key and body of each, as text.
Grid messagesOf(const QueueSample& sample, int rows);

} // namespace penstock
