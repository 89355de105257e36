#include "ui/session/pipeline_actions.h"

#include "engine/demo/demo.h"
#include "engine/plan/plan_file.h"
#include "ui/connections/passwords.h"
#include "ui/kit/dialogs.h"
#include "ui/session/session.h"
#include "ui/wizard/draft.h"

#include <QMenu>

namespace penstock::ui {
namespace {

QString fileFilter() {
    return PipelineActions::tr("Pipeline files (*.yaml *.yml)");
}

} // namespace

PipelineActions::PipelineActions(Session& session, Banner* report)
    : QObject(report), m_session(session), m_report(report) {}

void PipelineActions::create() {
    // An empty list, unlike an absent one, asks for the wizard's proposal.
    Q_EMIT wizardWanted({.plan = {.objects = std::vector<ObjectPlan>()}}, WizardStep::Source, {});
}

void PipelineActions::openDemo() {
    const auto name = std::make_shared<QString>();
    m_session.change(
        this,
        [name](Engine& engine) {
            Workspace& workspace = engine.workspace();
            *name = prepareDemo(workspace).name;
            if (workspace.pipelines().require(*name).hasRun)
                changeDemo(workspace);
        },
        [this, name] {
            Q_EMIT pipelineWanted(*name);
            // A new pipeline is overdue, so its schedule may have got there first.
            if (const PipelinePtr state = m_session.pipeline(*name); state && !m_session.isRunning(*state))
                m_session.scheduler().syncNow(*name);
        },
        m_report->failure());
}

void PipelineActions::chooseImport() {
    chooseFile(m_report->window(), FilePurpose::Open, tr("Import a pipeline"), fileFilter(), {},
               [this](const QString& path) { import(path); });
}

void PipelineActions::import(const QString& path) {
    const auto name = std::make_shared<QString>();
    m_session.change(
        this,
        [name, path](Engine& engine) {
            const Plan plan = loadPlan(path);
            Pipelines& pipelines = engine.workspace().pipelines();
            const bool isNew = !pipelines.find(plan.name);
            *name = pipelines.admit(plan).name;
            if (isNew)
                pipelines.setPaused(*name, true);
        },
        [this, name] { Q_EMIT pipelineWanted(*name); }, m_report->failure());
}

void PipelineActions::start(const QString& name, const std::function<void()>& launch) {
    if (const PipelinePtr state = m_session.pipeline(name))
        withPasswords(m_report->window(), m_session, state->plan.value_or(Plan()), launch);
}

void PipelineActions::syncNow(const QString& name) {
    start(name, [this, name] { m_session.scheduler().syncNow(name); });
}

void PipelineActions::resync(const QString& name, const QString& object) {
    start(name, [this, name, object] { m_session.scheduler().resync(name, object); });
}

void PipelineActions::approve(const QString& name, const Hold& shown) {
    // What was shown may be a second old, or as old as the password dialog.
    const auto isAsShown = [engine = m_session.engine(), name, shown](const std::stop_token&) {
        const Pipelines& pipelines = engine->workspace().pipelines();
        return !pipelines.isRunning(name) &&
               std::ranges::none_of(pipelines.holds(name), [&](const Hold& hold) {
                   return hold.object == shown.object && hold.deletes > shown.deletes;
               });
    };
    const auto decide = [this, name, shown](bool asShown) {
        m_report->hide();
        if (asShown) {
            m_session.scheduler().approve(name, shown.object);
            return;
        }
        m_report->say(Tone::Accent, tr("Nothing was approved, because another sync came in between."),
                      tr("Look at the new numbers, and approve again if they are right."));
        m_session.refresh();
    };
    start(name, [=, this] { Job::once(this).start(isAsShown, decide, m_report->failure()); });
}

void PipelineActions::discard(const QString& name, const QString& object) {
    if (const PipelinePtr state = m_session.pipeline(name); state && state->plan)
        m_session.change(
            this, [state, object](Engine& engine) { engine.discard(*state->plan, object); }, {},
            m_report->failure());
}

void PipelineActions::togglePause(const QString& name) {
    if (const PipelinePtr state = m_session.pipeline(name))
        m_session.change(
            this,
            [name, pause = !state->entry.paused](Engine& engine) {
                engine.workspace().pipelines().setPaused(name, pause);
            },
            {}, m_report->failure());
}

void PipelineActions::edit(const QString& name, WizardStep step, const QString& object) {
    if (const PipelinePtr state = m_session.pipeline(name); state && state->plan)
        Q_EMIT wizardWanted({*state->plan, state->entry}, step, object);
}

void PipelineActions::duplicate(const QString& name) {
    const PipelinePtr state = m_session.pipeline(name);
    if (!state || !state->plan)
        return;
    Draft draft{m_session.anchored(*state->plan)};
    draft.plan.name = freeName(name, m_session.pipelineNames());
    for (DestinationPlan& destination : draft.plan.destinations) {
        // Two pipelines cannot fill the same tables.
        destination.tablePrefix = draft.plan.name + '_';
        destination.adopt = false;
    }
    Q_EMIT wizardWanted(draft, WizardStep::Destinations, {});
}

void PipelineActions::exportFile(const QString& name) {
    const PipelinePtr state = m_session.pipeline(name);
    if (!state || !state->plan)
        return;
    const auto write = [this, state](const QString& path) {
        Plan plan = m_session.anchored(*state->plan);
        plan.path = path;
        m_session.change(
            this, [plan](Engine&) { savePlan(plan); },
            [this, path] {
                m_report->say(
                    Tone::Success, tr("Saved to %1.").arg(path),
                    tr("The file refers to passwords and saved connections, but does not hold them."));
            },
            m_report->failure());
    };
    chooseFile(m_report->window(), FilePurpose::Replace, tr("Export the pipeline"), fileFilter(),
               name + ".yaml", write);
}

void PipelineActions::remove(const QString& name) {
    confirm(m_report->window(), tr("Delete the pipeline “%1”?").arg(name),
            tr("Its history and change logs are deleted. The tables in its destinations stay."), tr("Delete"),
            [this, name] {
                m_session.change(
                    this, [name](Engine& engine) { engine.workspace().pipelines().remove(name); }, {},
                    m_report->failure());
            });
}

void PipelineActions::fillMenu(QMenu* menu, const QString& name, bool all) {
    const PipelinePtr state = m_session.pipeline(name);
    if (!state)
        return;
    const bool valid = state->plan.has_value();
    const bool idle = !m_session.isRunning(*state);
    const auto add = [&](const char* id, const QString& iconName, const QString& text, bool enabled,
                         const std::function<void()>& act) {
        QAction* action = menu->addAction(icon(iconName), text, this, act);
        action->setObjectName(id);
        action->setEnabled(enabled);
    };
    if (all) {
        add("syncAction", "arrow-repeat", tr("&Sync now"), valid && idle, [=, this] { syncNow(name); });
        add("pauseAction", state->entry.paused ? "play-fill" : "pause-fill",
            state->entry.paused ? tr("Res&ume") : tr("Pa&use"), true, [=, this] { togglePause(name); });
        add("editAction", "pencil", tr("&Edit"), valid, [=, this] { edit(name); });
        menu->addSeparator();
    }
    add("duplicateAction", "files", tr("Du&plicate…"), valid, [=, this] { duplicate(name); });
    add("exportAction", "box-arrow-up", tr("E&xport…"), valid, [=, this] { exportFile(name); });
    add("deleteAction", "trash", tr("&Delete…"), idle, [=, this] { remove(name); });
}

} // namespace penstock::ui
