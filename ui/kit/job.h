#pragma once

#include "engine/core/error.h"

#include <QObject>

#include <functional>
#include <memory>
#include <stop_token>
#include <type_traits>

namespace penstock::ui {

using ErrorHandler = std::function<void(const Error&)>;

/// One blocking call at a time, made on a worker. Starting another, canceling or destroying the job
/// stops the earlier call and drops its answer, so the handlers may safely capture the job's owner.
class Job : public QObject {
public:
    using QObject::QObject;
    ~Job() override { cancel(); }

    /// Calls `work(stop)` on a worker, then `done` with its result, or `failed`, on the GUI thread.
    /// `work` may outlive the job, so it must not capture widgets.
    template <typename Work, typename Done>
    void start(Work work, Done done, ErrorHandler failed) {
        launch(
            [work = std::move(work), done = std::move(done)](const std::stop_token& stop) mutable -> Answer {
                if constexpr (std::is_void_v<decltype(work(stop))>) {
                    work(stop);
                    return done;
                } else {
                    return [done, result = work(stop)]() mutable { done(std::move(result)); };
                }
            },
            std::move(failed));
    }

    void cancel();
    bool running() const;

    /// A job for one call that nothing supersedes, such as a save. It ends with its answer or `owner`.
    static Job& once(QObject* owner);

    /// Waits for every worker; call it before destroying what they use.
    static void waitForAll();

private:
    using Answer = std::function<void()>;
    struct Call;

    void launch(std::function<Answer(const std::stop_token&)> work, ErrorHandler failed);

    std::shared_ptr<Call> m_call;
    bool m_once = false;
};

} // namespace penstock::ui
