#include "ui/kit/format.h"
#include "ui/session/session.h"
#include "ui/shipping/link_parts.h"

// How a Session puts a pipeline's state into words.
namespace penstock::ui {

Cell Session::health(const PipelineState& state) const {
    if (state.planError)
        return {.text = tr("Invalid file"),
                .icon = "x-circle-fill",
                .tone = Tone::Danger,
                .tip = state.planError->text()};
    if (isRunning(state)) {
        for (const Run& run : state.latest)
            if (isActive(live(run).status) && live(run).retryAt.isValid())
                return statusCell(live(run));
        if (!state.isConsuming())
            return {tr("Syncing"), "arrow-repeat", Tone::Accent};
    }
    if (state.isDisabled())
        return {tr("Disabled"), "slash-circle", Tone::Muted};
    if (const QString error = m_scheduler.webhookError(state.entry.name); !error.isEmpty())
        return {.text = tr("Not listening"), .icon = "x-circle-fill", .tone = Tone::Danger, .tip = error};
    if (!state.holds.empty())
        return {tr("Needs approval"), "exclamation-octagon-fill", Tone::Danger};
    const Flow flow = totalOf(state.flows);
    if (state.isConsuming() && !flow.error.isEmpty())
        return flowCell(flow);

    std::optional<Error> error = state.syncError();
    for (const Run& run : state.latest)
        if (run.status == Status::Failed && run.error && (!error || error->kind() == ErrorKind::Transient))
            error = run.error->within(run.object);
    if (error && error->kind() == ErrorKind::Transient && m_scheduler.nextSync(state.entry.name).isValid())
        return {.text = tr("Will retry"),
                .icon = "exclamation-triangle-fill",
                .tone = Tone::Warning,
                .tip = error->text()};
    if (error)
        return {.text = tr("Failing"), .icon = "x-circle-fill", .tone = Tone::Danger, .tip = error->text()};

    if (const std::optional<Cell> trouble = linkTrouble(state))
        return {.text = trouble->text, .icon = trouble->icon, .tone = trouble->tone, .tip = trouble->detail};

    const SyncSummary* last = state.lastSync();
    if (state.entry.paused)
        return {tr("Paused"), "pause-circle-fill", Tone::Muted};
    if (state.isConsuming())
        return state.flows.empty() ? Cell{tr("Connecting…"), "hourglass-split"} : flowCell(flow);
    if (last == nullptr)
        return {tr("Not synced yet"), "circle", Tone::Muted};
    if (last->sync.status == Status::Running)
        return {tr("Interrupted"), "exclamation-triangle-fill", Tone::Warning};
    if (last->sync.status == Status::Canceled)
        return statusCell(Status::Canceled);
    return {tr("Healthy"), "check-circle-fill", Tone::Success};
}

QString Session::nextSyncText(const PipelineState& state) const {
    if (state.isDisabled())
        return tr("Disabled");
    if (state.entry.paused)
        return tr("Paused");
    if (state.plan && state.plan->schedule.manual)
        return tr("Manual");
    if (state.isBrisk)
        return tr("Continuously");
    const QDateTime next = m_scheduler.nextSync(state.entry.name);
    if (!next.isValid())
        return "–";
    return next > QDateTime::currentDateTimeUtc() ? relativeText(next) : tr("Due");
}

} // namespace penstock::ui
