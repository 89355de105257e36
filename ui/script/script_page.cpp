#include "ui/script/script_page.h"

#include "engine/plan/api_objects.h"
#include "engine/plan/plan_secrets.h"
#include "ui/connections/passwords.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/format.h"
#include "ui/kit/views.h"
#include "ui/script/code_edit.h"
#include "ui/script/completion.h"
#include "ui/script/find_bar.h"
#include "ui/session/session.h"
#include "ui/transform/rows_pane.h"

#include <QFileInfo>
#include <QLineEdit>
#include <QRegularExpression>
#include <QShortcut>
#include <QSplitter>

namespace penstock::ui {
namespace {

constexpr int previewRows = 200;
constexpr int typingPause = 400;
constexpr int mistakesInSight = 4;

/// The last one that begins at or before `position`, or else the first. Null if there is none.
const ScriptStatement* statementAt(const Compiled& compiled, qsizetype position) {
    const ScriptStatement* found = nullptr;
    for (const ScriptStatement& statement : compiled.statements)
        if (found == nullptr || statement.span.start <= position)
            found = &statement;
    return found;
}

} // namespace

ScriptPage::ScriptPage(Session& session, ScriptFile file, const QString& name)
    : m_session(session), m_file(std::move(file)), m_title(new ElidedLabel(TextSize::Title)),
      m_name(lineEdit("scriptName", tr("Name"))), m_state(new Badge("scriptState")),
      m_run(button("runToHere", tr("&Run to here"), "skip-end-fill")),
      m_stop(button("stopRun", tr("Stop"), "stop-fill")), m_save(button("save", {})),
      m_start(primaryButton("start", tr("Save and s&ync"), "play-fill")),
      m_banner(new Banner("scriptBanner")), m_edit(new CodeEdit("script", tr("Script"))),
      m_mistakeModel(new TableModel(
          {{{}, 18}, {}}, [this](size_t row, int column) { return mistakeCell(row, column); }, this)),
      m_mistakeList(new CellView("mistakes", tr("Mistakes"), m_mistakeModel)),
      m_rows(new RowsPane("scriptRows", tr("Rows"))) {
    setObjectName("scriptPage");
    m_name->setText(name);
    m_edit->setPlainText(m_file.text);
    m_file.text = m_edit->text();
    new Completion(session, m_edit, [this] { return path(); });
    m_mistakeList->setHeaderHidden(true);
    m_mistakeList->hide();
    m_rows->addButton(m_stop);
    m_rows->showNothing(tr("“Run to here” (Ctrl+Enter) shows the rows after the statement at the cursor."));
    m_stop->hide();

    auto* split = new QSplitter(Qt::Vertical);
    split->setObjectName("scriptSplitter");
    split->setChildrenCollapsible(false);
    split->addWidget(boxed(column({makeFindBar(this, m_edit), Grow{m_edit}, m_mistakeList}, space::xs)));
    split->addWidget(boxed(column(
        {Grow{m_rows},
         paragraph(tr("Running to here changes no state and no destination. EXEC and SINK are passed over."),
                   Tone::Muted)},
        space::xs)));
    split->setSizes({6000, 4000});
    session.preferences().remember(split);
    setLayout(column({makeHeader(), m_banner, Grow{split}}));
    layout()->setContentsMargins(space::xl, space::m, space::xl, space::l);
    setFocusProxy(m_edit);

    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPause);
    connect(&m_pause, &QTimer::timeout, this, &ScriptPage::check);
    connect(m_name, &QLineEdit::textEdited, &m_pause, qOverload<>(&QTimer::start));
    connect(m_edit, &CodeEdit::edited, this, [this] {
        m_checking.cancel();
        m_pause.start();
        m_edit->setMarked({});
        if (m_running.running())
            m_stop->click();
        m_rows->setTitle(m_rows->hasRows() ? tr("Rows from before your last edit") : tr("Rows"));
        refresh();
    });
    for (const auto signal : {&CellView::clicked, &CellView::activated})
        connect(m_mistakeList, signal, this, [this](const QModelIndex& index) {
            m_edit->select(m_mistakes.at(index.row()).span);
            m_edit->setFocus();
        });
    new QShortcut(Qt::Key_F8, this, this, [this] {
        const auto next = std::ranges::find_if(m_mistakes, [this](const ScriptMistake& mistake) {
            return mistake.span.start > m_edit->textCursor().selectionStart();
        });
        if (!m_mistakes.empty())
            m_edit->select(next == m_mistakes.end() ? m_mistakes[0].span : next->span);
        m_edit->setFocus();
    });
    connect(m_stop, &QPushButton::clicked, this, [this] {
        endRun();
        m_rows->showNothing(tr("Stopped."));
    });
    refresh();
    check();
}

QLayout* ScriptPage::makeHeader() {
    QPushButton* back = iconButton("back", tr("Leave the editor"), "arrow-left");
    m_name->setAccessibleName(tr("Pipeline name"));
    m_name->setToolTip(tr("The pipeline's name, unless the script gives it one"));
    m_name->setFixedWidth(textWidth(24));
    connect(back, &QPushButton::clicked, this,
            [this] { confirmLeaving([this] { Q_EMIT closed(m_file.pipeline); }); });
    connect(m_run, &QPushButton::clicked, this, &ScriptPage::runToCursor);
    connect(m_save, &QPushButton::clicked, this, [this] { save([] {}); });
    connect(m_start, &QPushButton::clicked, this, &ScriptPage::saveAndSync);
    new QShortcut(QKeySequence::Back, this, back, &QPushButton::click);
    new QShortcut(QKeySequence::Save, this, m_save, &QPushButton::click);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(Qt::CTRL | key, this, m_run, &QPushButton::click);
    return row({back, row({m_title, m_name, m_state}, space::m), Stretch{}, m_run, m_save, m_start});
}

QString ScriptPage::path() const {
    return m_file.path.isEmpty() ? m_session.home() + "/pipelines/" + m_name->text().trimmed() + ".sql"
                                 : m_file.path;
}

bool ScriptPage::hasChanges() const {
    return m_edit->text() != m_file.text;
}

void ScriptPage::refresh() {
    m_title->setText(m_file.path.isEmpty()       ? tr("New script")
                     : m_file.pipeline.isEmpty() ? QFileInfo(m_file.path).fileName()
                                                 : m_file.pipeline);
    m_title->setToolTip(plainToolTip(m_file.path));
    m_name->setVisible(m_file.path.isEmpty());
    if (hasChanges() || m_file.path.isEmpty())
        m_state->set(tr("Not saved"), "pencil", Tone::Muted);
    else
        m_state->set(tr("Saved"), "check-circle-fill", Tone::Success);
    m_save->setText(m_file.pipeline.isEmpty() ? tr("&Save paused") : tr("&Save"));
}

void ScriptPage::check() {
    m_pause.stop();
    m_checking.start(
        [engine = m_session.engine(), text = m_edit->text(), path = path()](const std::stop_token&) {
            return checkScript(engine->workspace(), text, path).mistakes;
        },
        [this](std::vector<ScriptMistake> mistakes) { showMistakes(std::move(mistakes)); },
        m_banner->failure());
}

void ScriptPage::showMistakes(std::vector<ScriptMistake> mistakes) {
    m_mistakes = std::move(mistakes);
    m_edit->setMistakes(m_mistakes);
    m_mistakeModel->setRowCount(m_mistakes.size());
    m_mistakeList->setVisible(!m_mistakes.empty());
    m_mistakeList->setFixedHeight(
        std::min(int(m_mistakes.size()), mistakesInSight) * (fontMetrics().height() + space::m) + space::xs);
    if (m_mistakes.empty() && m_banner->text() == tr("Not saved, because the script has mistakes."))
        m_banner->hide();
}

Cell ScriptPage::mistakeCell(size_t row, int column) const {
    const ScriptMistake& mistake = m_mistakes[row];
    if (column == 1)
        return {(mistake.message + ' ' + mistake.suggestion).simplified()};
    const auto [line, character] = m_edit->lineAndColumn(mistake.span.start);
    return {tr("Line %1, column %2").arg(line).arg(character), "x-circle-fill", Tone::Danger};
}

void ScriptPage::runToCursor() {
    m_rows->setTitle(tr("Rows"));
    m_rows->showProgress();
    m_edit->setMarked({});
    m_stop->show();
    m_running.start([engine = m_session.engine(), text = m_edit->text(), path = path()](
                        const std::stop_token&) { return checkScript(engine->workspace(), text, path); },
                    [this, position = m_edit->textCursor().selectionStart()](const Compiled& compiled) {
                        endRun();
                        showMistakes(compiled.mistakes);
                        preview(compiled, position);
                    },
                    [this](const Error& error) {
                        endRun();
                        m_rows->showError(error);
                    });
}

void ScriptPage::preview(const Compiled& compiled, qsizetype position) {
    const ScriptStatement* statement = statementAt(compiled, position);
    // What follows the statement may still be in the making.
    const qsizetype end =
        statement != nullptr ? std::max(position, statement->span.start + statement->span.length) : position;
    if (const ScriptMistake* first = compiled.mistakes.empty() ? nullptr : compiled.mistakes.data();
        first != nullptr && (first->span.start < end || statement == nullptr || !statement->place)) {
        m_rows->showError({ErrorKind::Invalid, first->message, first->suggestion,
                           tr("Line %1").arg(m_edit->lineAndColumn(first->span.start).first)});
        return;
    }
    if (statement == nullptr || !statement->place) {
        m_rows->showNothing(tr("There are no rows here. Put the cursor in a SELECT, a LOAD or a step."));
        return;
    }
    m_rows->showNothing({});
    withPasswords(this, m_session, compiled.plan, [this, plan = compiled.plan, at = *statement] {
        const int line = m_edit->lineAndColumn(at.span.start).first;
        m_edit->setMarked(at.span);
        m_rows->setTitle(tr("Running to line %1…").arg(line));
        m_rows->showProgress();
        m_stop->show();
        m_running.start(
            [engine = m_session.engine(), plan, place = *at.place](const std::stop_token& stop) {
                registerSecrets(plan);
                return previewAt(engine->workspace(), plan, place, previewRows, stop);
            },
            [this, line, plan](StepPreview found) {
                endRun();
                const auto rows = qint64(found.grid.rows.size());
                // Of an API only the first page is read.
                const bool isAll = rows < previewRows &&
                                   std::ranges::none_of(sourcesOf(plan), [this](const Endpoint& source) {
                                       return isApi(m_session.connectorOf(source));
                                   });
                m_rows->setTitle((isAll ? tr("After line %1: %2") : tr("After line %1: the first %2"))
                                     .arg(QString::number(line), rowsText(rows)));
                m_rows->showRows(std::move(found));
            },
            [this](const Error& error) {
                endRun();
                m_rows->showError(error);
            });
    });
}

void ScriptPage::endRun() {
    m_running.cancel();
    m_rows->setTitle(tr("Rows"));
    if (m_stop->hasFocus())
        m_edit->setFocus();
    m_stop->hide();
}

void ScriptPage::save(const std::function<void()>& then, bool overwrite) {
    static const QRegularExpression fileName(R"(\A\w[\w -]{0,99}\z)",
                                             QRegularExpression::UseUnicodePropertiesOption);
    if (m_file.path.isEmpty() && !m_name->text().trimmed().contains(fileName)) {
        m_banner->say(Tone::Danger, tr("The name is also that of the script's file."),
                      tr("Use up to 100 letters, digits, spaces, _ and -."));
        m_name->setFocus();
        return;
    }
    if (std::exchange(m_saving, true))
        return;
    m_banner->hide();
    const auto outcome = std::make_shared<SaveOutcome>();
    m_session.change(
        this,
        [outcome, before = m_file, text = m_edit->text(), path = path(), overwrite](Engine& engine) {
            *outcome = saveScript(engine.workspace(), before, text, path, overwrite);
        },
        [this, outcome, then] {
            m_saving = false;
            if (outcome->kind == SaveOutcome::Kind::HasMistakes) {
                m_banner->say(Tone::Danger, tr("Not saved, because the script has mistakes."));
                check();
            } else if (outcome->kind == SaveOutcome::Kind::ChangedOnDisk) {
                askAboutDisk(then);
            } else {
                m_file = outcome->file;
                m_pausedHere = m_pausedHere || outcome->isNewPipeline;
                refresh();
                if (!hasChanges()) // the user may have typed on meanwhile
                    then();
            }
        },
        [this](const Error& error) {
            m_saving = false;
            m_banner->fail(error);
        });
}

void ScriptPage::saveAndSync() {
    save([this] {
        const QString name = m_file.pipeline;
        const PipelinePtr state = m_session.pipeline(name);
        withPasswords(this, m_session, state ? state->plan.value_or(Plan()) : Plan(), [this, name] {
            m_session.syncNow(name);
            if (m_pausedHere)
                m_session.change(
                    this, [name](Engine& engine) { engine.workspace().pipelines().setPaused(name, false); },
                    [this, name] { Q_EMIT closed(name); }, m_banner->failure());
            else
                Q_EMIT closed(name);
        });
    });
}

void ScriptPage::askAboutDisk(const std::function<void()>& then) {
    auto* dialog =
        new Dialog(this, "changedOnDisk", tr("The file has changed on disk"),
                   tr("Something else has written %1 since you opened it. If you load that version, "
                      "Undo brings yours back.")
                       .arg(QFileInfo(m_file.path).fileName()),
                   tr("Overwrite it"));
    connect(dialog->addButton("reload", tr("Load that version")), &QPushButton::clicked, this,
            [this, dialog] {
                dialog->reject();
                Job::once(this).start(
                    [engine = m_session.engine(), path = m_file.path](const std::stop_token&) {
                        return readScript(engine->workspace(), path);
                    },
                    [this](ScriptFile file) {
                        m_file = std::move(file);
                        m_edit->selectAll();
                        m_edit->insertPlainText(m_file.text);
                        refresh();
                    },
                    m_banner->failure());
            });
    dialog->cancelButton()->setDefault(true);
    dialog->cancelButton()->setFocus();
    dialog->ask([this, then] { save(then, true); });
}

void ScriptPage::confirmLeaving(const std::function<void()>& then) {
    if (!hasChanges()) {
        then();
        return;
    }
    auto* dialog = new Dialog(this, "unsavedScript", tr("Save the script?"),
                              tr("Your changes are lost unless you save them."), tr("Save"));
    connect(dialog->addButton("discardScript", tr("Discard")), &QPushButton::clicked, this, [dialog, then] {
        dialog->reject();
        then();
    });
    dialog->ask([this, then] { save(then); });
}

} // namespace penstock::ui
