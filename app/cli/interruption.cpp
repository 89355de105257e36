#include "app/cli/interruption.h"

#include "engine/core/waiting.h"

#include <atomic>
#include <csignal>

#include <semaphore.h>

namespace penstock::cli {
namespace {

std::atomic<bool> signalled = false;
sem_t wake; ///< one of the few things that a signal handler may use

void handleSignals(void (*handler)(int)) {
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
}

} // namespace

Interruption::Interruption() {
    sem_init(&wake, 0, 0);
    // A handler may do no more than this; the stop's callbacks need a thread.
    handleSignals([](int) {
        signalled = true;
        sem_post(&wake);
    });
    m_watcher = std::jthread([this](const std::stop_token& ended) {
        const std::stop_callback onEnd(ended, [] { sem_post(&wake); });
        while (!signalled) {
            if (ended.stop_requested())
                return;
            sem_wait(&wake);
        }
        const std::jthread stopper([this] { m_stop.request_stop(); });
        // Tools such as timeout send one signal twice.
        waitFor(std::chrono::milliseconds(500), ended);
        if (!ended.stop_requested())
            handleSignals(SIG_DFL);
    });
}

} // namespace penstock::cli
