#pragma once

#include "ui/wizard/wizard_step.h"

#include <QMainWindow>
#include <QPointer>

class QStackedWidget;

namespace penstock::ui {

class Banner;
class EditingPage;
class HomePage;
class PipelineActions;
class Session;
class Tray;
struct Draft;
struct ScriptFile;

/// The window: its menus, the page that is shown, and how it closes.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(Session& session);

    /// Comes to the front and acts on `--demo` or on the absolute path of a pipeline file.
    void open(const QStringList& arguments);
    void showPipeline(const QString& name);

    /// Asks first if a sync is running or the page has unsaved changes. finished() follows.
    void quit();

Q_SIGNALS:
    /// Nothing is running any more, and the process may end.
    void finished();

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void makeMenus();
    void showAbout();
    /// Shows `page` in place of the current one, which is deleted; null is the home page.
    void showPage(QWidget* page);
    /// Calls `then` unless that would lose changes that the user wants to keep.
    void leavePage(const std::function<void()>& then);
    void showWizard(const Draft& draft, WizardStep step, const QString& object);
    void showEditor(const ScriptFile& file, const QString& name);
    void showConnections();
    void applyPreferredTheme();
    void stopAndFinish();

    Session& m_session;
    Banner* m_banner;
    PipelineActions* m_actions;
    HomePage* m_home;
    QStackedWidget* m_pages;
    QPointer<EditingPage> m_editing;
    Tray* m_tray;
    bool m_quitting = false;
};

/// Gives the application its style, icon and the user's language. Once, before any window.
void prepareApplication();

} // namespace penstock::ui
