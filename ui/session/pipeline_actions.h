#pragma once

#include "ui/wizard/wizard_step.h"

#include <QObject>

class QMenu;

namespace penstock {
struct Hold;
}

namespace penstock::ui {

class Banner;
class Session;
struct Draft;

/// What can be done with a pipeline, from whichever page or menu. Results go to one banner.
class PipelineActions : public QObject {
    Q_OBJECT
public:
    PipelineActions(Session& session, Banner* report);

    void create();
    void openDemo();
    void chooseImport();
    /// Registers the file where it is. A pipeline that is new to the workspace starts out paused.
    void import(const QString& path);

    void syncNow(const QString& name);
    void resync(const QString& name, const QString& object);
    /// Publishes what is held for that object, unless it now deletes more rows than `shown`.
    void approve(const QString& name, const Hold& shown);
    void discard(const QString& name, const QString& object);
    void togglePause(const QString& name);
    void edit(const QString& name, WizardStep step = WizardStep::Source, const QString& object = {});
    void duplicate(const QString& name);
    void exportFile(const QString& name);
    void remove(const QString& name);

    /// Adds Duplicate, Export and Delete, and with `all` also Sync now, Pause and Edit.
    void fillMenu(QMenu* menu, const QString& name, bool all);

Q_SIGNALS:
    void pipelineWanted(const QString& name);
    void wizardWanted(const penstock::ui::Draft& draft, penstock::ui::WizardStep step, const QString& object);

private:
    void start(const QString& name, const std::function<void()>& launch);

    Session& m_session;
    Banner* m_report;
};

} // namespace penstock::ui
