#pragma once

#include "engine/core/error.h"

#include <optional>

namespace penstock {

struct ServiceState {
    std::optional<Error> unavailable; ///< why no service can be set up here
    bool isEnabled = false;           ///< it starts at each login
    bool lingers = false;             ///< the user's services start at boot, and outlast a logout
};

struct ServiceOptions {
    QString listen; ///< as `penstock agent --listen` takes it
    bool linger = false;
};

/// The agent of one workspace, as a service of the user's systemd. What is not a name blocks, and throws
/// Error.
class AgentService {
public:
    explicit AgentService(QString home) : m_home(std::move(home)) {}

    /// "penstock-agent.service" for the usual workspace. Any other has a name of its own.
    QString unit() const;
    /// Where the service gets the values of `${NAME}`.
    QString environmentFile() const { return m_home + "/agent.env"; }
    /// The command that shows its log.
    QString logCommand() const { return "journalctl --user -u " + unit(); }

    ServiceState state() const;
    /// Sets it up to run this installation, or sets it up anew, and waits until an agent runs.
    void install(const ServiceOptions& options, const std::stop_token& stop) const;
    void restart(const std::stop_token& stop) const;
    /// Has the user's services start at boot, and outlast a logout.
    void linger() const;
    /// Stops it and removes it. The environment file stays, and so does lingering, which is not its alone.
    void uninstall() const;

private:
    QString unitPath() const;
    QString unitText(const ServiceOptions& options) const;

    QString m_home;
};

} // namespace penstock
