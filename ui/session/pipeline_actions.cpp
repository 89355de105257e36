#include "ui/session/pipeline_actions.h"

#include "engine/demo/demo.h"
#include "engine/run/feeds.h"
#include "engine/script/pipeline_file.h"
#include "ui/connections/plan_connections.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/format.h"
#include "ui/script/export_dialog.h"
#include "ui/script/script_file.h"
#include "ui/session/session.h"
#include "ui/session/turns.h"
#include "ui/wizard/draft.h"

#include <QFileInfo>

// The actions that make, change and remove pipelines. Those that run one are in sync_actions.cpp.
namespace penstock::ui {
namespace {

QString fileFilter() {
    return PipelineActions::tr("Pipeline files (*.yaml *.yml *.sql)");
}

QString scriptFilter() {
    return PipelineActions::tr("Scripts (*.sql)");
}

} // namespace

PipelineActions::PipelineActions(Session& session, Banner* report)
    : QObject(report), m_session(session), m_report(report) {}

void PipelineActions::create() {
    // An empty list, unlike an absent one, asks for the wizard's proposal.
    Q_EMIT wizardWanted({.plan = {.objects = std::vector<ObjectPlan>()}}, WizardStep::Source, {});
}

void PipelineActions::addWriter(const QString& name) {
    Q_EMIT wizardWanted({.plan = {.source = writerSource(name), .destinations = {{}}}},
                        WizardStep::Destinations, {});
}

void PipelineActions::createScript() {
    Q_EMIT editorWanted({.text = starterScript(m_session.connections())},
                        freeName("script", m_session.pipelineNames()));
}

void PipelineActions::chooseScript() {
    chooseFile(m_report->window(), FilePurpose::Open, tr("Open a script"), scriptFilter(), {},
               [this](const QString& path) { openScript(path); });
}

void PipelineActions::openScript(const QString& path) {
    Job::once(this).start([engine = m_session.engine(),
                           path](const std::stop_token&) { return readScript(engine->workspace(), path); },
                          [this](const ScriptFile& file) { Q_EMIT editorWanted(file, {}); },
                          m_report->failure());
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
                m_session.syncNow(*name);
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
            if (isScriptPath(path) && !compileFile(path).mistakes.empty())
                return;
            const Plan plan = loadPipeline(path);
            Pipelines& pipelines = engine.workspace().pipelines();
            const bool isNew = !pipelines.find(plan.name);
            *name = pipelines.admit(plan).name;
            if (isNew)
                pipelines.setPaused(*name, true);
        },
        [this, name, path] {
            if (name->isEmpty())
                openScript(path);
            else
                Q_EMIT pipelineWanted(*name);
        },
        m_report->failure());
}

void PipelineActions::enable(const QString& name) {
    if (const PipelinePtr state = m_session.pipeline(name); state && state->plan)
        m_session.change(
            this,
            [path = state->entry.path](Engine& engine) {
                if (isScriptPath(path))
                    return enableScript(engine.workspace(), path);
                Plan plan = loadPipeline(path);
                plan.enabled = true;
                engine.workspace().pipelines().save(plan);
            },
            {}, m_report->failure());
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
    if (const PipelinePtr state = m_session.pipeline(name); state && state->isScript())
        openScript(state->entry.path);
    else if (state && state->plan)
        Q_EMIT wizardWanted({*state->plan, state->entry}, step, object);
}

void PipelineActions::editConnection(const QString& name, const PlanConnection& connection) {
    const Endpoint& endpoint = connection.endpoint;
    if (endpoint.settings.isEmpty() &&
        std::ranges::count(m_session.connections(), endpoint.connection, &SavedConnection::name) > 0)
        Q_EMIT connectionWanted(endpoint.connection, name);
    else
        edit(name, connection.step);
}

void PipelineActions::duplicate(const QString& name) {
    const PipelinePtr state = m_session.pipeline(name);
    if (!state || !state->plan)
        return;
    if (state->isScript()) {
        const QString place = m_session.home() + "/pipelines/" + QFileInfo(state->entry.path).fileName();
        Job::once(this).start(
            [state, place](const std::stop_token&) { return scriptAt(*state->plan, place); },
            [this, name](const QString& text) {
                Q_EMIT editorWanted({.text = text}, freeName(name, m_session.pipelineNames()));
            },
            m_report->failure());
        return;
    }
    Draft draft{m_session.anchored(*state->plan)};
    draft.plan.name = freeName(name, m_session.pipelineNames());
    for (DestinationPlan& destination : draft.plan.destinations) {
        // Two pipelines cannot fill the same tables.
        destination.tablePrefix = draft.plan.name + '_';
        destination.adopt = false;
    }
    Q_EMIT wizardWanted(draft, state->hasDestinations() ? WizardStep::Destinations : WizardStep::Source, {});
}

void PipelineActions::exportFile(const QString& name) {
    const PipelinePtr state = m_session.pipeline(name);
    if (!state || !state->plan)
        return;
    const auto write = [this, state](const QString& path) {
        m_session.change(
            this,
            [state, path, anchored = m_session.anchored(*state->plan)](Engine&) {
                Plan plan =
                    state->isScript() ? compileScript(scriptAt(*state->plan, path), path).plan : anchored;
                plan.path = path;
                savePipeline(plan);
            },
            [this, path] {
                m_report->say(
                    Tone::Success, tr("Saved to %1.").arg(path),
                    tr("The file refers to passwords and saved connections, but does not hold them."));
            },
            m_report->failure());
    };
    chooseFile(m_report->window(), FilePurpose::Replace, tr("Export the pipeline"),
               state->isScript() ? scriptFilter() : fileFilter(),
               name + (state->isScript() ? ".sql" : ".yaml"), write);
}

void PipelineActions::exportScript(const QString& name) {
    if (const PipelinePtr state = m_session.pipeline(name); state && state->plan)
        showAsScript(m_report->window(), m_session, *state->plan, [this, name] { edit(name); });
}

void PipelineActions::remove(const QString& name) {
    QString text = tr("Its history and change logs are deleted. The tables in its destinations stay.");
    if (const PipelinePtr state = m_session.pipeline(name); state && state->plan && usesLogSync(*state->plan))
        text += ' ' + tr("Its replication slot and publication in the source are dropped.");
    if (const PipelinePtr state = m_session.pipeline(name); state && state->takesMessages())
        text += ' ' + tr("What the broker keeps for it, such as a consumer group or a session, stays there.");
    if (const QStringList writers = m_session.writersOf(name); !writers.isEmpty())
        text += ' ' + tr("These Writers lose their source: %1.").arg(someOf(writers, 5));
    confirm(m_report->window(), tr("Delete the pipeline “%1”?").arg(name), text, tr("Delete"), [this, name] {
        const auto left = std::make_shared<std::optional<Error>>();
        const bool isBrisk = m_session.pipeline(name) && m_session.pipeline(name)->isBrisk;
        m_session.change(
            this,
            [=](Engine& engine) {
                *left =
                    betweenSyncs(isBrisk, {}, [&] { return removePipeline(engine.workspace(), name, {}); });
            },
            [this, left] {
                if (const std::optional<Error>& error = *left)
                    m_report->fail(*error);
            },
            m_report->failure());
    });
}

} // namespace penstock::ui
