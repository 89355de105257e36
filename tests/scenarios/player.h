#pragma once

#include "tests/rig/rig.h"
#include "tests/scenarios/scenario.h"

#include <map>

namespace penstock::test {

/// One of the ways in which a scenario is played.
struct Variant {
    QString source;
    QString destination;
    QString mode;
    std::optional<int> batchRows; ///< overrides both the engine's default and the scenario's
};

/// Carries out a scenario's commands.
class Player {
public:
    explicit Player(const Variant& variant);
    ~Player();

    /// Throws at the first command that does not hold, naming its file and line.
    void play(const Scenario& scenario);

private:
    void perform(Command command);
    QString expand(const QString& text);
    QString placeholder(const QString& name, const QString& argument);

    // What a scenario does
    void session(const Command& command);
    void writeFile(const Command& command, QIODevice::OpenMode mode, QString content);
    void setVariable(const Command& command);
    void atStep(const Command& command);
    void run(const Command& command);

    // What it expects
    void rows(const Command& command);
    void same(const Command& command);
    void columns(const Command& command);
    void holds(const Command& command);
    void audited(const Command& command);
    void unchanged();
    void verify(const Command& command);
    /// Where the text shows in the workspace's files or in an error so far; empty if nowhere.
    QString findLeak(const QString& text);

    Variant m_variant;
    Rig m_rig;
    int m_filesWritten = 0;
    std::map<QString, std::unique_ptr<TestDatabase>> m_sessions;
    std::unique_ptr<TestDatabase> m_secondDestination;
    QMap<QByteArray, QByteArray> m_savedVariables;
    QMap<QString, QStringList> m_remembered;
    std::optional<std::pair<Step, Command>> m_pending;
    std::stop_source m_stop;
    QString m_messages;
    bool m_isInStep = false; ///< a sync has succeeded, and nothing has been changed or verified since
};

} // namespace penstock::test
