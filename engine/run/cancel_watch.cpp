#include "engine/run/cancel_watch.h"

#include "engine/core/waiting.h"
#include "engine/workspace/database.h"
#include "engine/workspace/workspace.h"

namespace penstock {
namespace {

/// A sync that is shorter than this never looks.
constexpr std::chrono::milliseconds lookInterval{250};

bool isAsked(Database& database, qint64 syncId) {
    try {
        return !database.rows("SELECT 1 FROM syncs WHERE id = ? AND is_cancel_asked", {syncId}).empty();
    } catch (const Error&) {
        return false; // the sync reports a workspace that cannot be used
    }
}

} // namespace

std::optional<qint64> askToCancel(Workspace& workspace, const QString& pipeline) {
    const auto open = workspace.database().rows(
        "SELECT id FROM syncs INDEXED BY open_syncs WHERE pipeline = ? AND status IN ('queued', 'running') "
        "ORDER BY id DESC LIMIT 1",
        {pipeline});
    // A killed process leaves its sync open.
    if (open.empty() || !workspace.pipelines().isRunning(pipeline))
        return std::nullopt;
    workspace.database().execute("UPDATE syncs SET is_cancel_asked = 1 WHERE id = ?", {open[0][0]});
    return open[0][0].toLongLong();
}

CancelWatch::CancelWatch(const std::stop_token& caller) : m_link(caller, [this] { m_stop.request_stop(); }) {}

std::jthread CancelWatch::watch(Workspace& workspace, qint64 syncId) {
    return std::jthread([this, &database = workspace.database(), syncId](const std::stop_token& ended) {
        do {
            waitFor(lookInterval, ended);
            if (ended.stop_requested())
                return;
        } while (!isAsked(database, syncId));
        m_stop.request_stop();
    });
}

} // namespace penstock
