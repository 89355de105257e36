#pragma once

#include <stop_token>
#include <thread>

namespace penstock::cli {

/// While it lives, SIGINT and SIGTERM request a stop. A further one, a moment later, ends the process.
class Interruption {
public:
    Interruption();

    std::stop_token token() const { return m_stop.get_token(); }

private:
    std::stop_source m_stop;
    std::jthread m_watcher;
};

} // namespace penstock::cli
