#include "ui/kit/job.h"

#include <QThreadPool>

namespace penstock::ui {
namespace {

/// Apart from the syncs' pool, and wide: these calls wait on networks and locks, not on processors.
struct Workers : QThreadPool {
    Workers() { setMaxThreadCount(32); }
};

QThreadPool& workers() {
    static Workers pool;
    return pool;
}

} // namespace

struct Job::Call {
    std::stop_source stop;
    bool wanted = true; ///< GUI thread only
};

void Job::launch(std::function<Answer(const std::stop_token&)> work, ErrorHandler failed) {
    cancel();
    m_call = std::make_shared<Call>();
    workers().start([this, call = m_call, work = std::move(work), failed = std::move(failed)] {
        Answer answer;
        try {
            answer = work(call->stop.get_token());
        } catch (...) {
            answer = [failed, error = currentError()] { failed(error); };
        }
        QMetaObject::invokeMethod(
            QCoreApplication::instance(),
            [this, call, answer = std::move(answer)] {
                if (!call->wanted)
                    return;
                m_call.reset();
                if (m_once)
                    deleteLater();
                answer();
            },
            Qt::QueuedConnection);
    });
}

void Job::cancel() {
    if (!m_call)
        return;
    m_call->wanted = false;
    // Stop callbacks run on the requesting thread, and may talk to a server.
    workers().start([call = std::exchange(m_call, nullptr)] { call->stop.request_stop(); });
}

bool Job::running() const {
    return m_call != nullptr;
}

Job& Job::once(QObject* owner) {
    auto* job = new Job(owner);
    job->m_once = true;
    return *job;
}

void Job::waitForAll() {
    workers().waitForDone();
}

} // namespace penstock::ui
