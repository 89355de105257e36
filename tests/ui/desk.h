#pragma once

#include "tests/support/sandbox.h"
#include "ui/session/session.h"
#include "ui/shell/main_window.h"

#include <QAbstractItemView>
#include <QTest>

namespace penstock::test {

/// The real window on a workspace of its own, and a user's hands. Controls are found by object name among
/// those that are visible, in the open dialog if there is one. Whatever does not appear in time throws.
class Desk {
public:
    explicit Desk(const QString& home);

    ui::Session& session() { return m_session; }
    ui::MainWindow& window() { return m_window; }
    Workspace& workspace() { return m_session.engine()->workspace(); }

    void waitUntil(const QString& what, const std::function<bool()>& condition);
    /// Null if it is not visible now.
    QWidget* visible(const QString& name);
    template <typename Widget = QWidget>
    Widget* find(const QString& name) {
        waitUntil(name, [&] { return visible(name) != nullptr; });
        return static_cast<Widget*>(visible(name));
    }

    /// Waits until it is enabled.
    void click(const QString& name);
    /// Replaces the text, key by key or through the clipboard.
    void type(const QString& name, const QString& text);
    void paste(const QString& name, const QString& text);
    /// A shortcut of the window.
    void press(const QKeySequence& keys);
    void choose(const QString& comboBox, const QString& item);
    /// An action of the window, in whichever menu.
    void trigger(const QString& action);
    void triggerInMenu(const QString& button, const QString& action);
    void showTab(const QString& title);
    /// One of the views of the Changes tab, by how its name begins.
    void showChanges(const QString& view);
    /// Answers the open file dialog.
    void pickFile(const QString& path);

    /// The first cell with this text, at the top level or below the row that has `parent`.
    QModelIndex cell(const QString& view, const QString& text, const QString& parent = {});
    void clickCell(const QString& view, const QModelIndex& index);
    void tickCell(const QString& view, const QModelIndex& index);
    void chooseInCell(const QString& view, const QModelIndex& index, const QString& item);
    void typeInCell(const QString& view, const QModelIndex& index, const QString& text);
    /// Each row's shown columns, joined by " | ".
    QStringList rows(const QString& view, const QModelIndex& parent = {});

    /// The titles of its columns, likewise, with a space for each line break.
    QString header(const QString& view);

    /// Every visible label in the widget, or else its accessible name.
    QString text(const QString& name);
    void waitForText(const QString& name, const QString& part);

    /// Picks the connector in the wizard's gallery and fills in its form.
    void enterEndpoint(const Endpoint& endpoint);
    /// Goes through the wizard as far as the tree of objects.
    void startPipeline(const Endpoint& source, const Endpoint& destination);
    /// Goes on to the review, and clicks the button that saves.
    void finishWizard(const QString& button, const QString& pipelineName = {});
    /// Opens a pipeline file, as `penstock FILE` does.
    void openFile(const QString& path);
    /// Does something that starts a sync, and waits until the window shows its end.
    Sync sync(const std::function<void()>& start);
    Sync syncNow();

private:
    /// Style and language must be there before the window is made.
    struct Application {
        Application();
    };

    Application m_application;
    ui::Session m_session;
    ui::MainWindow m_window{m_session};
};

/// A desk with an empty SQLite source and an empty DuckDB destination.
struct Office {
    Sandbox sandbox;
    std::unique_ptr<TestDatabase> source = sandbox.database("sqlite", "shop");
    std::unique_ptr<TestDatabase> warehouse = sandbox.database("duckdb", "warehouse");
    Desk desk{sandbox.home()};
};

/// The visible labels that would read markup, and the controls that a screen reader could not name.
QStringList flaws(QWidget& window);

QString readFile(const QString& path);
/// Makes its folder, and dates it back, so that a sync need not wait to see whether it still grows.
void saveOldFile(const QString& path, const QByteArray& bytes, int minutesAgo = 10);
QStringList filesContaining(const QString& folder, const QString& text);

/// `syncs` finished syncs of `objects` runs each, a quarter of an hour apart and ending now.
/// Every seventh has a failed run.
void inventHistory(History& history, const QString& pipeline, int syncs, int objects);

} // namespace penstock::test
