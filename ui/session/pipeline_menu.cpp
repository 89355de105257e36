#include "ui/session/pipeline_actions.h"
#include "ui/session/session.h"

#include <QMenu>

namespace penstock::ui {

void PipelineActions::fillMenu(QMenu* menu, const QString& name, bool all) {
    const PipelinePtr state = m_session.pipeline(name);
    if (!state)
        return;
    const bool valid = state->plan.has_value();
    const bool idle = !m_session.isRunning(*state);
    const bool maySync = valid && idle && !state->isDisabled();
    const auto add = [&](const char* id, const QString& iconName, const QString& text, bool enabled,
                         const std::function<void()>& act) {
        QAction* action = menu->addAction(icon(iconName), text, this, act);
        action->setObjectName(id);
        action->setEnabled(enabled);
    };
    if (all) {
        add("syncAction", "arrow-repeat", tr("&Sync now"), maySync, [=, this] { syncNow(name); });
        add("pauseAction", state->entry.paused ? "play-fill" : "pause-fill",
            state->entry.paused ? tr("Res&ume") : tr("Pa&use"), true, [=, this] { togglePause(name); });
        add("editAction", "pencil", tr("&Edit"), state->isEditable(), [=, this] { edit(name); });
        menu->addSeparator();
    }
    if (state->hasDestinations() && !state->isBrisk)
        add("reviewAction", "eye", tr("Sync and &review"), maySync, [=, this] { syncAndReview(name); });
    if (!state->isScript() && !state->isPassthrough())
        add("transformAction", "magic", tr("&Transform…"), valid,
            [=, this] { edit(name, WizardStep::Transform); });
    if (state->hasOwnLogs())
        add("addWriterAction", "plus-lg", tr("Add a &Writer…"), true, [=, this] { addWriter(name); });
    menu->addSeparator();
    add("duplicateAction", "files", tr("Du&plicate…"), valid, [=, this] { duplicate(name); });
    add("exportAction", "box-arrow-up", tr("E&xport…"), valid, [=, this] { exportFile(name); });
    if (!state->isScript())
        add("exportScriptAction", "filetype-sql", tr("Export as s&cript…"), valid,
            [=, this] { exportScript(name); });
    add("deleteAction", "trash", tr("&Delete…"), idle, [=, this] { remove(name); });
}

} // namespace penstock::ui
