#include "app/cli/following.h"

#include "app/cli/console.h"
#include "app/cli/json.h"
#include "app/cli/progress.h"
#include "app/cli/summary.h"
#include "engine/core/waiting.h"
#include "engine/schedule/tried.h"
#include "engine/schedule/triggers.h"

#include <QJsonArray>

#include <algorithm>

namespace penstock::cli {
namespace {

/// The jobs that one command's sync sets off, one after another.
class TriggeredJobs {
public:
    explicit TriggeredJobs(Call& call)
        : m_call(call), m_pipelines(call.workspace().pipelines()), m_triggers(call.engine) {}

    bool runAfter(const Plan& plan) {
        settle(plan);
        while (const std::optional<DueTrigger> trigger = next()) {
            if (m_call.stop.stop_requested()) {
                say(m_call, {Text::tr("\"%1\" stays due, for the window or the agent.").arg(trigger->job)});
                m_isWell = false;
                break;
            }
            attend(*trigger);
        }
        m_call.document["triggered"] = m_results;
        return m_isWell;
    }

private:
    void settle(const Plan& plan) {
        m_sources << plan.name;
        for (const QString& problem : m_triggers.settle(plan, m_call.stop))
            printLines(stderr, {plan.name + ": " + problem});
    }

    std::optional<DueTrigger> next() const {
        for (const DueTrigger& trigger : m_triggers.pending()) {
            if (m_sources.contains(trigger.source))
                return trigger;
        }
        return std::nullopt;
    }

    void wait(const QString& reason, qint64 milliseconds) {
        if (std::exchange(m_reason, reason) != reason)
            say(m_call, {reason});
        waitFor(std::chrono::milliseconds(milliseconds), m_call.stop);
    }

    void attend(const DueTrigger& trigger) {
        const QDateTime now = QDateTime::currentDateTimeUtc();
        if (trigger.time > now) {
            return wait(Text::tr("\"%1\" triggers \"%2\" at %3.")
                            .arg(trigger.source, trigger.job, timeText(trigger.time)),
                        now.msecsTo(trigger.time));
        }
        std::optional<Plan> plan;
        std::shared_ptr<StartClaim> claim;
        Sync sync{.pipeline = trigger.job, .status = Status::Failed, .started = now, .finished = now};
        try {
            plan = m_pipelines.planOf(trigger.job);
            if (!plan->enabled ||
                (m_pipelines.require(trigger.job).paused && !isOnlyTried(m_call.workspace(), trigger.job))) {
                say(m_call,
                    {Text::tr("\"%1\" is not started, since it is paused or disabled.").arg(trigger.job)});
                sync.status = Status::Skipped;
                m_results.append(toJson(sync));
                return m_triggers.drop(trigger.job, now);
            }
            claim = m_triggers.claim(trigger.job, nullptr, now);
            if (!claim)
                return wait(Text::tr("Waiting for \"%1\", which is running.").arg(trigger.job), 200);
            say(m_call, {{}, Text::tr("\"%1\" triggers \"%2\".").arg(trigger.source, trigger.job)});
            sync = watch(m_call, [&](const SyncOptions& options) { return m_triggers.sync(*plan, options); });
        } catch (const Error& error) {
            if (error.kind() == ErrorKind::Busy)
                return;
            printLines(stderr, describe(trigger.job, error));
            sync.error = error;
            m_call.workspace().history().add(sync);
        }
        if (sync.status != Status::Canceled || !m_call.stop.stop_requested())
            claim ? m_triggers.complete(*claim) : m_triggers.drop(trigger.job, now);
        m_results.append(toJson(sync));
        m_isWell = m_isWell && sync.status == Status::Succeeded;
        if (plan)
            settle(*plan);
    }

    Call& m_call;
    Pipelines& m_pipelines;
    Triggers m_triggers;
    QStringList m_sources;
    QJsonArray m_results;
    QString m_reason;
    bool m_isWell = true;
};

} // namespace

void say(const Call& call, const QStringList& lines) {
    if (!call.options.contains("quiet"))
        printLines(stderr, lines);
}

Sync watch(const Call& call, const std::function<Sync(SyncOptions)>& work) {
    Sync sync = [&] {
        Progress progress;
        SyncOptions options{.stop = call.stop};
        if (!call.options.contains("quiet"))
            options.onProgress = [&](const Run& run) { progress.update(run); };
        return work(options);
    }();
    if (!call.options.contains("quiet"))
        call.print(runTable({sync}, false));
    say(call, notesOf(sync));
    printLines(stderr, errorsOf(sync));
    say(call, {outcomeOf(sync)});
    return sync;
}

void sayHowToDecide(const Call& call) {
    say(call,
        {Text::tr(
             "Publish what is held with \"penstock approve %1\", or drop it with \"penstock discard %1\".")
             .arg(call.operands.value(0, call.document.value("pipeline").toString()))});
}

ExitCode conclude(Call& call, const Sync& sync) {
    call.document = toJson(sync);
    if (std::ranges::count(sync.runs, Status::Held, &Run::status) > 0)
        sayHowToDecide(call);
    return sync.status == Status::Succeeded ? ExitDone : ExitFailed;
}

ExitCode follow(Call& call, const std::function<Sync(SyncOptions)>& work) {
    return conclude(call, watch(call, work));
}

bool runTriggered(Call& call, const Plan& plan) {
    return TriggeredJobs(call).runAfter(plan);
}

} // namespace penstock::cli
