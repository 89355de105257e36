#pragma once

#include "engine/plan/plan.h"
#include "ui/kit/job.h"

#include <QWidget>

namespace penstock::ui {

class Session;

/// "Test connection": each named check on its own line, with the remedy for one that fails.
class CheckList : public QWidget {
    Q_OBJECT
public:
    enum class State { Untested, Testing, Passed, Failed };

    explicit CheckList(Session& session);

    /// Paths are relative to `folder`. `passed` is called only if every check passes.
    void test(const Endpoint& endpoint, Role role, const QString& folder,
              const std::function<void()>& passed = {});
    /// Stops a running test and forgets the result.
    void reset();
    State state() const { return m_state; }

Q_SIGNALS:
    void stateChanged();

private:
    void setState(State state);
    void showChecks(const std::vector<Check>& checks);

    Session& m_session;
    State m_state = State::Untested;
    Job m_job;
};

} // namespace penstock::ui
