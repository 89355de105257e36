#include "engine/agent/hand_over.h"

#include "engine/agent/service.h"
#include "engine/plan/references.h"
#include "engine/schedule/agent_seat.h"
#include "engine/schedule/triggers.h"
#include "engine/workspace/keychain.h"
#include "engine/workspace/token_vault.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace penstock {
namespace {

QString withoutComments(const QString& path) {
    static const QRegularExpression comment(R"(^\h*(#|--).*$)", QRegularExpression::MultilineOption);
    QFile file(path);
    return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()).remove(comment) : QString();
}

QStringList lackedVariables(const Needs& needs, const AgentInfo& agent) {
    QStringList names = needs.variables;
    names.removeIf([&](const QString& name) { return agent.variables.contains(name); });
    return names;
}

/// Without a keychain, a password that was typed is only in the memory of the window.
bool lacksPassword(const Workspace& workspace, const Needs& needs) {
    return std::ranges::any_of(needs.passwords, [&](const QString& name) {
        return !TokenVault(workspace.home()).find(name) && !keychain::read(name);
    });
}

} // namespace

Needs needsOf(Workspace& workspace, const QString& pipeline) {
    QStringList texts;
    for (const PipelineEntry& entry : workspace.pipelines().list()) {
        if (pipeline.isEmpty() ? !entry.paused : entry.name == pipeline)
            texts << withoutComments(entry.path);
    }
    const QString files = texts.join('\n');
    for (const SavedConnection& connection : workspace.connections().list()) {
        if (files.contains(connection.name, Qt::CaseInsensitive))
            texts << connection.settings.values();
    }
    for (const QFileInfo& generated : QDir(workspace.home() + "/secrets").entryInfoList(QDir::Files))
        texts << withoutComments(generated.filePath());
    Needs needs;
    for (const QRegularExpressionMatch& match : referencePattern().globalMatch(texts.join('\n')))
        (match.hasCaptured(1) ? needs.passwords : needs.variables) << match.captured(2);
    needs.variables.removeDuplicates();
    needs.passwords.removeDuplicates();
    needs.variables.sort();
    return needs;
}

QStringList agentWarnings(Workspace& workspace, const AgentInfo* agent, bool lingers) {
    const Needs needs = needsOf(workspace);
    QStringList warnings;
    if (const QStringList names = agent != nullptr ? lackedVariables(needs, *agent) : QStringList();
        !names.isEmpty()) {
        warnings
            << Text::tr(
                   "The agent has no value for %1. Its service reads lines of NAME='value' from %2 when it starts.")
                   .arg(names.join(", "), AgentService(workspace.home()).environmentFile());
    }
    if (lacksPassword(workspace, needs)) {
        warnings << Text::tr(
            "A password is in no unlocked keychain, so the agent cannot get it. Write ${NAME} in its place.");
    } else if (lingers && !needs.passwords.isEmpty()) {
        warnings << Text::tr(
            "The keychain is locked until you log in, and syncs that need it fail until then.");
    }
    return warnings;
}

bool handOver(Engine& engine, const QString& pipeline) {
    Workspace& workspace = engine.workspace();
    const std::optional<AgentInfo> agent = findAgent(workspace.home());
    if (!agent)
        return false;
    if (const Needs needs = needsOf(workspace, pipeline);
        !lackedVariables(needs, *agent).isEmpty() || lacksPassword(workspace, needs))
        return false;
    // A new pipeline is overdue, so its schedule may have got there first.
    if (!workspace.pipelines().isRunning(pipeline)) {
        Triggers(engine).request(pipeline);
        wakeAgent(workspace.home());
    }
    return true;
}

} // namespace penstock
