#pragma once

#include <QString>

#include <functional>
#include <optional>
#include <stop_token>
#include <thread>

namespace penstock {

class Workspace;

/// Asks the pipeline's running sync to stop, in whichever process it is. Returns its id; absent if none runs.
std::optional<qint64> askToCancel(Workspace& workspace, const QString& pipeline);

/// The stop token of one sync, which both its caller's token and askToCancel() request.
class CancelWatch {
public:
    explicit CancelWatch(const std::stop_token& caller);

    std::stop_token token() const { return m_stop.get_token(); }
    /// Looks for askToCancel() from now on, for as long as the returned thread is kept.
    [[nodiscard]] std::jthread watch(Workspace& workspace, qint64 syncId);

private:
    std::stop_source m_stop;
    std::stop_callback<std::function<void()>> m_link;
};

} // namespace penstock
