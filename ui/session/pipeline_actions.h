#pragma once

#include "ui/wizard/wizard_step.h"

#include <QObject>

#include <functional>
#include <memory>
#include <vector>

class QMenu;

namespace penstock {
class Engine;
struct Hold;
struct Plan;
struct Replay;
struct Sync;
struct SyncOptions;
} // namespace penstock

namespace penstock::ui {

class Banner;
class Session;
struct Draft;
struct PlanConnection;
struct ScriptFile;

/// The views of a pipeline's Changes tab.
enum class ChangesView { Logs, RowHistory, DeadLetters, Verify };

/// What can be done with a pipeline, from whichever page or menu. Results go to one banner.
class PipelineActions : public QObject {
    Q_OBJECT
public:
    PipelineActions(Session& session, Banner* report);

    void create();
    /// Opens the wizard on a new Writer whose source job is `name`.
    void addWriter(const QString& name);
    void createScript();
    void chooseScript();
    /// Opens the editor on a file, which the workspace need not know.
    void openScript(const QString& path);
    void openDemo();
    void chooseImport();
    /// Registers the file where it is. A pipeline that is new to the workspace starts out paused.
    /// A script with mistakes opens in the editor instead.
    void import(const QString& path);

    void syncNow(const QString& name);
    void resync(const QString& name, const QString& object);
    /// Reads, holds every change, and shows them.
    void syncAndReview(const QString& name);
    /// Shows what is held.
    void review(const QString& name);
    /// Publishes what is held for one object, or for all if `object` is empty, unless it is no longer as
    /// shown.
    void approve(const QString& name, const QString& object, const std::vector<Hold>& shown);
    void discard(const QString& name, const QString& object);
    void undo(const QString& name);
    void replay(const QString& name, const Replay& replay);

    using Work = std::function<Sync(Engine&, const Plan&, const SyncOptions&)>;
    /// Runs `work` as the pipeline's sync, then `done` once the window shows its end. What `work` refuses
    /// to begin comes as a skipped sync with the reason, and leaves the pipeline's health alone.
    void perform(const QString& name, const Work& work, const std::function<void(const Sync&)>& done);

    void enable(const QString& name);
    void togglePause(const QString& name);
    /// Opens the wizard, or the editor for a script.
    void edit(const QString& name, WizardStep step = WizardStep::Source, const QString& object = {});
    /// Opens the saved connection if that has all its settings, or else the pipeline.
    void editConnection(const QString& name, const PlanConnection& connection);
    void duplicate(const QString& name);
    void exportFile(const QString& name);
    void exportScript(const QString& name);
    void remove(const QString& name);

    /// Adds the actions that have no button on a pipeline's page, and with `all` also Sync now, Pause and
    /// Edit.
    void fillMenu(QMenu* menu, const QString& name, bool all);

Q_SIGNALS:
    void pipelineWanted(const QString& name);
    void connectionWanted(const QString& connection, const QString& pipeline);
    /// For the pipeline whose page is open.
    void changesWanted(penstock::ui::ChangesView view);
    void wizardWanted(const penstock::ui::Draft& draft, penstock::ui::WizardStep step, const QString& object);
    /// `name` is proposed for a script that has no file yet.
    void editorWanted(const penstock::ui::ScriptFile& file, const QString& name);

private:
    void start(const QString& name, const std::function<void()>& launch);
    /// For a brisk pipeline, waits for the end of the sync that this process is running.
    void startInTurn(const QString& name, const std::function<void()>& launch);

    Session& m_session;
    Banner* m_report;
    std::unique_ptr<QObject> m_turn; ///< listens for that end
};

} // namespace penstock::ui
