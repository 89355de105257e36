#include "ui/changes/review_dialog.h"
#include "ui/connections/passwords.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/format.h"
#include "ui/session/pipeline_actions.h"
#include "ui/session/session.h"
#include "ui/session/turns.h"

// The PipelineActions that run a pipeline, or settle what it holds.
namespace penstock::ui {
namespace {

QStringList objectsOf(const Sync& sync) {
    QStringList objects;
    for (const Run& run : sync.runs)
        objects << run.object;
    objects.removeDuplicates();
    return objects;
}

} // namespace

void PipelineActions::start(const QString& name, const std::function<void()>& launch) {
    if (const PipelinePtr state = m_session.pipeline(name))
        withPasswords(m_report->window(), m_session, state->plan.value_or(Plan()), launch);
}

void PipelineActions::startInTurn(const QString& name, const std::function<void()>& launch) {
    start(name, [=, this] {
        const PipelinePtr state = m_session.pipeline(name);
        if (!state || !state->isBrisk || state->running || !m_session.scheduler().isBusy(name))
            return launch();
        m_turn = std::make_unique<QObject>();
        connect(&m_session.scheduler(), &Scheduler::syncFinished, m_turn.get(), [=, this] {
            if (m_session.scheduler().isBusy(name))
                return;
            m_session.scheduler().disconnect(m_turn.get());
            launch();
        });
    });
}

void PipelineActions::syncNow(const QString& name) {
    start(name, [this, name] {
        // One that is under way does all that another would.
        if (const PipelinePtr state = m_session.pipeline(name);
            !state || !state->isBrisk || !m_session.scheduler().isBusy(name))
            m_session.syncNow(name);
    });
}

void PipelineActions::resync(const QString& name, const QString& object) {
    const PipelinePtr state = m_session.pipeline(name);
    if (!state || !(state->takesMessages() || state->isBrisk))
        return start(name, [this, name, object] { m_session.scheduler().resync(name, object); });
    const auto reload = [=, this] {
        perform(
            name,
            [object](Engine& engine, const Plan& plan, SyncOptions options) {
                options.resync = object;
                return engine.sync(plan, options);
            },
            [this, object](const Sync& sync) {
                if (const auto error = firstError(sync))
                    m_report->fail(*error);
                else if (sync.status == Status::Succeeded)
                    m_report->say(Tone::Success,
                                  tr("Loaded %1 again from its kept change logs.").arg(object));
            });
    };
    if (m_session.sendsMessages(*state->plan))
        confirm(m_report->window(), tr("Send the messages of “%1” again?").arg(object),
                tr("All that its change logs keep is sent once more, and cannot be taken back."),
                tr("Send again"), reload);
    else
        reload();
}

void PipelineActions::perform(const QString& name, const Work& work,
                              const std::function<void(const Sync&)>& done) {
    const bool isBrisk = m_session.pipeline(name) && m_session.pipeline(name)->isBrisk;
    startInTurn(name, [=, this] {
        m_report->hide();
        Scheduler& scheduler = m_session.scheduler();
        const auto sayBusy = [this] {
            m_report->say(Tone::Accent, tr("Nothing was done, because the pipeline is running."),
                          tr("Try again when it has finished."));
        };
        if (scheduler.isBusy(name)) {
            sayBusy();
            return;
        }
        auto* listener = new QObject(this);
        connect(&scheduler, &Scheduler::syncFinished, listener, [=, this](const Sync& sync) {
            if (sync.pipeline != name || m_session.scheduler().isBusy(name))
                return;
            m_session.scheduler().disconnect(listener);
            listener->deleteLater();
            if (sync.status == Status::Skipped && (!sync.error || sync.error->kind() == ErrorKind::Busy))
                sayBusy();
            else if (sync.status != Status::Canceled)
                m_session.change(
                    this, [](Engine&) {}, [done, sync] { done(sync); }, m_report->failure());
        });
        scheduler.perform(
            name, [work, isBrisk, engine = m_session.engine()](const Plan& plan, const SyncOptions& options) {
                try {
                    return betweenSyncs(isBrisk, options.stop, [&] { return work(*engine, plan, options); });
                } catch (const Error& error) {
                    return Sync{.pipeline = plan.name,
                                .status =
                                    error.kind() == ErrorKind::Canceled ? Status::Canceled : Status::Skipped,
                                .error = error};
                }
            });
    });
}

void PipelineActions::syncAndReview(const QString& name) {
    perform(
        name,
        [](Engine& engine, const Plan& plan, SyncOptions options) {
            options.review = true;
            return engine.sync(plan, options);
        },
        [this, name](const Sync& sync) {
            if (sync.status == Status::Held)
                review(name);
            else if (sync.status == Status::Succeeded)
                m_report->say(Tone::Success, tr("Nothing to review: %1 has no changes.").arg(name));
            else if (const auto error = firstError(sync))
                m_report->fail(*error);
        });
}

void PipelineActions::review(const QString& name) {
    start(name, [this, name] { showReview(m_report->window(), m_session, *this, name); });
}

void PipelineActions::approve(const QString& name, const QString& object, const std::vector<Hold>& shown) {
    perform(
        name,
        [object, shown](Engine& engine, const Plan& plan, SyncOptions options) {
            options.seen = shown;
            return engine.approve(plan, object, options);
        },
        [this](const Sync& sync) {
            if (sync.status == Status::Skipped && sync.error)
                m_report->say(Tone::Accent, tr("Nothing was approved."), sync.error->text());
        });
}

void PipelineActions::undo(const QString& name) {
    perform(
        name,
        [](Engine& engine, const Plan& plan, const SyncOptions& options) {
            return engine.undo(plan, options);
        },
        [this, name](const Sync& sync) {
            const PipelinePtr state = m_session.pipeline(name);
            if (const auto error = firstError(sync))
                m_report->say(Tone::Danger, tr("The last sync of %1 was not undone.").arg(name),
                              error->text());
            else
                m_report->say(
                    Tone::Success,
                    tr("Undone: %1 went back to before the last sync.").arg(someOf(objectsOf(sync), 5)),
                    (state && state->takesMessages()
                         ? tr("%1 is paused. Its next sync loads those messages again, from the change logs.")
                         : tr("%1 is paused. Its next sync brings the changes again, unless the source has been put right."))
                        .arg(name));
        });
}

void PipelineActions::replay(const QString& name, const Replay& replay) {
    perform(
        name,
        [replay](Engine& engine, const Plan& plan, const SyncOptions& options) {
            return engine.replay(plan, replay, options);
        },
        [this](const Sync& sync) {
            if (const auto error = firstError(sync))
                m_report->say(Tone::Danger, tr("The replay did not finish."), error->text());
            else
                m_report->say(Tone::Success,
                              tr("Replayed the change logs of %1.").arg(someOf(objectsOf(sync), 5)));
        });
}

void PipelineActions::discard(const QString& name, const QString& object) {
    if (const PipelinePtr state = m_session.pipeline(name); state && state->plan)
        m_session.change(
            this,
            [state, object](Engine& engine) {
                betweenSyncs(state->isBrisk, {}, [&] { return engine.discard(*state->plan, object); });
            },
            {}, m_report->failure());
}

} // namespace penstock::ui
