#include "tests/ui/desk.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDirIterator>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTabWidget>
#include <QTreeView>

namespace penstock::test {
namespace {

constexpr int patience = 30000;

QStringList wordsIn(const QWidget* widget) {
    QStringList words;
    if (const auto* own = qobject_cast<const QLabel*>(widget))
        words << own->text();
    for (const QLabel* label : widget->findChildren<QLabel*>())
        if (label->isVisible())
            words << label->text();
    return words;
}

} // namespace

Desk::Application::Application() {
    [[maybe_unused]] static const bool prepared = (ui::prepareApplication(), true);
}

Desk::Desk(const QString& home) : m_session(home) {
    m_window.open({});

    waitUntil("the workspace", [this] { return m_session.isLoaded() && m_window.isActiveWindow(); });
}

void Desk::waitUntil(const QString& what, const std::function<bool()>& condition) {
    if (!QTest::qWaitFor(condition, patience))
        throw std::runtime_error(QString("Waited in vain for %1. The window says: %2")
                                     .arg(what, wordsIn(&m_window).join(" / "))
                                     .toStdString());
}

QWidget* Desk::visible(const QString& name) {
    QWidget* scope =
        QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &m_window;
    if (scope->objectName() == name)
        return scope;
    for (QWidget* widget : scope->findChildren<QWidget*>(name))
        if (widget->isVisible())
            return widget;
    return nullptr;
}

void Desk::click(const QString& name) {
    QCoreApplication::processEvents();
    waitUntil(name + " to be enabled",
              [&] { return visible(name) != nullptr && visible(name)->isEnabled(); });
    QWidget* widget = visible(name);
    QTest::mouseClick(widget, Qt::LeftButton, {},
                      {8, widget->height() / 2}); // a check box ends with its text
    QCoreApplication::processEvents();
}

void Desk::type(const QString& name, const QString& text) {
    QWidget* widget = find(name);
    widget->setFocus();
    QTest::keySequence(widget, QKeySequence::SelectAll);
    QTest::keyClick(widget, Qt::Key_Delete);
    QTest::keyClicks(widget, text);
}

void Desk::paste(const QString& name, const QString& text) {
    type(name, {});
    QApplication::clipboard()->setText(text);
    QTest::keySequence(find(name), QKeySequence::Paste);
}

void Desk::press(const QKeySequence& keys) {
    m_window.activateWindow(); // without a window manager, nothing does that after a dialog
    waitUntil("the window to be active", [this] { return m_window.isActiveWindow(); });
    QTest::keySequence(&m_window, keys);
}

void Desk::choose(const QString& comboBox, const QString& item) {
    auto* box = find<QComboBox>(comboBox);
    const int wanted = box->findText(item);
    for (int presses = box->count(); presses > 0 && box->currentIndex() != wanted; --presses)
        QTest::keyClick(box, box->currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
    if (box->currentText() != item)
        throw std::runtime_error(QString("%1 does not offer %2").arg(comboBox, item).toStdString());
}

void Desk::trigger(const QString& action) {
    waitUntil(action, [&] { return m_window.findChild<QAction*>(action) != nullptr; });
    m_window.findChild<QAction*>(action)->trigger();
}

void Desk::triggerInMenu(const QString& button, const QString& action) {
    // A click would open the menu in an event loop of its own.
    QMenu* menu = find<QPushButton>(button)->menu();
    menu->popup({});
    QTest::mouseClick(menu, Qt::LeftButton, {},
                      menu->actionGeometry(menu->findChild<QAction*>(action)).center());
}

void Desk::showTab(const QString& title) {
    QTabBar* bar = find<QTabWidget>("tabs")->tabBar();
    for (int i = 0; i < bar->count(); ++i)
        if (bar->tabText(i) == title)
            QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(i).center());
}

void Desk::showChanges(const QString& view) {
    showTab("Changes");
    const QAbstractItemModel* views = find<QAbstractItemView>("changesViews")->model();
    clickCell("changesViews", views->match(views->index(0, 0), Qt::DisplayRole, view).value(0));
}

void Desk::pickFile(const QString& path) {
    waitUntil("a file dialog",
              [] { return qobject_cast<QFileDialog*>(QApplication::activeModalWidget()) != nullptr; });
    find<QLineEdit>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(QApplication::activeModalWidget())->accept();
}

QModelIndex Desk::cell(const QString& view, const QString& text, const QString& parent) {
    const QModelIndex above = parent.isEmpty() ? QModelIndex() : cell(view, parent).siblingAtColumn(0);
    const QAbstractItemModel* model = find<QAbstractItemView>(view)->model();
    QModelIndex found;
    waitUntil(text + " in " + view, [&] {
        for (int row = 0; row < model->rowCount(above) && !found.isValid(); ++row)
            for (int column = 0; model->hasIndex(row, column, above) && !found.isValid(); ++column)
                if (model->index(row, column, above).data() == text)
                    found = model->index(row, column, above);
        return found.isValid();
    });
    return found;
}

void Desk::clickCell(const QString& view, const QModelIndex& index) {
    auto* list = find<QAbstractItemView>(view);
    list->scrollTo(index);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(index).center());
    QCoreApplication::processEvents();
}

void Desk::tickCell(const QString& view, const QModelIndex& index) {
    auto* list = find<QAbstractItemView>(view);
    list->scrollTo(index);
    list->setCurrentIndex(index);
    QTest::keyClick(list, Qt::Key_Space, {});
}

void Desk::chooseInCell(const QString& view, const QModelIndex& index, const QString& item) {
    clickCell(view, index);
    auto* box = find<QComboBox>("cellChoice");
    waitUntil("the drop-down", [&] { return box->view()->isVisible(); });
    box->view()->setCurrentIndex(box->model()->index(box->findText(item), 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
    waitUntil("the drop-down to close", [&] { return visible("cellChoice") == nullptr; });
}

void Desk::typeInCell(const QString& view, const QModelIndex& index, const QString& text) {
    clickCell(view, index);
    QTest::keyClick(find(view), Qt::Key_F2);
    auto* editor = qobject_cast<QLineEdit*>(find<QAbstractItemView>(view)->indexWidget(index));
    if (editor == nullptr)
        throw std::runtime_error("The cell cannot be edited");
    QTest::keyClicks(editor, text);
    QTest::keyClick(editor, Qt::Key_Return);
    QCoreApplication::processEvents();
}

QStringList Desk::rows(const QString& view, const QModelIndex& parent) {
    const auto* list = find<QAbstractItemView>(view);
    const auto* tree = qobject_cast<const QTreeView*>(list);
    QStringList lines;
    for (int row = 0; row < list->model()->rowCount(parent); ++row) {
        QStringList cells;
        for (int column = 0; list->model()->hasIndex(row, column, parent); ++column)
            if (tree == nullptr || !tree->isColumnHidden(column))
                cells << list->model()->index(row, column, parent).data().toString();
        lines << cells.join(" | ");
    }
    return lines;
}

QString Desk::header(const QString& view) {
    const QAbstractItemModel* model = find<QAbstractItemView>(view)->model();
    QStringList titles;
    for (int column = 0; column < model->columnCount(); ++column)
        titles << model->headerData(column, Qt::Horizontal).toString().simplified();
    return titles.join(" | ");
}

QString Desk::text(const QString& name) {
    const QStringList words = wordsIn(find(name));
    return words.isEmpty() ? find(name)->accessibleName() : words.join('\n');
}

void Desk::waitForText(const QString& name, const QString& part) {
    waitUntil(QString("“%1” in %2").arg(part, name),
              [&] { return visible(name) != nullptr && text(name).contains(part); });
}

void Desk::enterEndpoint(const Endpoint& endpoint) {
    clickCell("gallery", cell("gallery", m_session.describe(endpoint).text));
    for (const auto& [key, value] : endpoint.settings.asKeyValueRange())
        type(key, value);
}

void Desk::startPipeline(const Endpoint& source, const Endpoint& destination) {
    click(m_session.pipelines().empty() ? "firstPipeline" : "newPipeline");
    enterEndpoint(source);
    click("next");
    enterEndpoint(destination);
    click("next");
    find("objectTree");
}

void Desk::finishWizard(const QString& button, const QString& pipelineName) {
    while (visible("pipelineName") == nullptr)
        click("next");
    if (!pipelineName.isEmpty())
        type("pipelineName", pipelineName);
    click(button);
    find("pipelinePage");
}

void Desk::openFile(const QString& path) {
    const QPointer<QWidget> before = visible("pipelinePage");
    m_window.open({path});
    waitUntil(path, [&] { return before.isNull() && visible("pipelinePage") != nullptr; });
}

Sync Desk::sync(const std::function<void()>& start) {
    std::optional<Sync> result;
    const QObject listener;
    QObject::connect(&m_session.scheduler(), &Scheduler::syncFinished, &listener,
                     [&](const Sync& sync) { result = sync; });
    start();
    waitUntil("the sync's end", [&] {
        const ui::PipelinePtr state = result ? m_session.pipeline(result->pipeline) : nullptr;
        return state && state->revision == workspace().history().revision(result->pipeline) &&
               !m_session.isRunning(*state);
    });
    return *result;
}

Sync Desk::syncNow() {
    return sync([this] { click("syncNow"); });
}

QStringList flaws(QWidget& window) {
    QStringList found;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible())
            continue;
        const QString name = widget->metaObject()->className() + (' ' + widget->objectName());
        if (const auto* label = qobject_cast<QLabel*>(widget); label && label->textFormat() != Qt::PlainText)
            found << "markup in " + name;
        if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            found << "nameless " + name;
    }
    return found;
}

QString readFile(const QString& path) {
    QFile file(path);
    return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

void saveOldFile(const QString& path, const QByteArray& bytes, int minutesAgo) {
    QFile file(path);
    if (!QDir().mkpath(QFileInfo(path).path()) || !file.open(QFile::WriteOnly) || file.write(bytes) < 0 ||
        !file.flush() ||
        !file.setFileTime(QDateTime::currentDateTime().addSecs(qint64(minutesAgo) * -60),
                          QFile::FileModificationTime))
        throw std::runtime_error(file.errorString().toStdString());
}

QStringList filesContaining(const QString& folder, const QString& text) {
    QStringList found;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        if (readFile(files.next()).contains(text))
            found << files.filePath();
    return found;
}

void inventHistory(History& history, const QString& pipeline, int syncs, int objects) {
    for (int i = 0; i < syncs; ++i) {
        const QDateTime start = QDateTime::currentDateTimeUtc().addSecs(qint64(i + 1 - syncs) * 900 - 60);
        const bool fails = i % 7 == 3;
        Sync sync{.pipeline = pipeline,
                  .status = fails ? Status::Failed : Status::Succeeded,
                  .started = start,
                  .finished = start.addMSecs(qint64(objects) * 100 + 400)};
        history.add(sync);
        std::vector<Run> runs;
        for (int object = 0; object < objects; ++object) {
            const QDateTime begun = start.addMSecs(qint64(object) * 100);
            const qint64 rows = (i * 7919 + object * 613) % 997;
            runs.push_back({.syncId = sync.id,
                            .pipeline = pipeline,
                            .object = QString("table_%1").arg(object),
                            .destination = "warehouse",
                            .sync = object % 2 == 0 ? SyncKind::Full : SyncKind::Incremental,
                            .status = Status::Succeeded,
                            .stage = Stage::Done,
                            .started = begun,
                            .readFinished = begun.addMSecs(200),
                            .finished = begun.addMSecs(300),
                            .counts = {rows, rows}});
        }
        if (fails) {
            runs[0].status = Status::Failed;
            runs[0].error = Error(ErrorKind::Failed, "=The disk is full.", "Make room.");
        }
        history.add(runs);
    }
}

} // namespace penstock::test
