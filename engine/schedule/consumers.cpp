#include "engine/schedule/consumers.h"

#include "engine/core/waiting.h"
#include "engine/run/consume/consumer.h"
#include "engine/workspace/flows.h"

#include <QElapsedTimer>
#include <QLockFile>

#include <algorithm>
#include <deque>

namespace penstock {
namespace {

using namespace std::chrono_literals;

constexpr auto claimInterval = 500ms;
constexpr qint64 reportMilliseconds = 1000;
constexpr size_t reportsInRate = 5;
constexpr qint64 rejectWarningMilliseconds = 60'000;

/// One object, for as long as this process has the right to consume it.
class Vigil {
public:
    Vigil(Workspace& workspace, const Plan& plan, const ObjectPlan& object, const Consumers::Events& events,
          std::stop_token stop)
        : m_workspace(workspace), m_plan(plan), m_object(object),
          m_events(events), m_options{.stop = std::move(stop)}, m_flow{plan.name, object.name} {
        m_age.start();
    }

    void run() {
        while (!m_options.stop.stop_requested()) {
            try {
                consume();
            } catch (...) {
                rest(currentError());
            }
        }
        Flows(m_workspace.database()).end(m_plan.name, m_object.name);
    }

private:
    [[noreturn]] void consume() {
        Consumer consumer(m_workspace, m_plan, m_object, m_options, true);
        const qint64 earlier = m_flow.received;
        const qint64 began = m_age.elapsed();
        for (qint64 reported = began - reportMilliseconds;;) {
            const Taken taken = step(consumer);
            m_flow.received = earlier + consumer.received();
            m_flow.rejected += taken.rejected;
            // Connecting proves little if the fault was in storing.
            const bool isWell = taken.rows + taken.rejected > 0 ||
                                (consumer.received() == 0 && m_age.elapsed() - began >= reportMilliseconds);
            if (isWell) {
                m_flow.error.clear();
                m_failures = 0;
            }
            if (taken.rows > 0)
                m_events.logged(m_plan.name);
            if (!taken.reason.isEmpty() && m_age.elapsed() >= m_nextRejectWarning) {
                m_nextRejectWarning = m_age.elapsed() + rejectWarningMilliseconds;
                warn(
                    Text::tr("A message cannot be read, and is among the dead letters. %1").arg(taken.reason),
                    true);
            }
            for (const QString& warning : consumer.takeWarnings())
                warn(warning, false);
            if (m_age.elapsed() - reported >= reportMilliseconds) {
                reported = m_age.elapsed();
                consumer.commit();
                m_flow.lag = consumer.lag();
                report();
            }
        }
    }

    Taken step(Consumer& consumer) {
        for (;;) {
            try {
                return consumer.step(false);
            } catch (const Error& error) {
                if (m_options.stop.stop_requested() || !consumer.holdsOn())
                    throw;
                rest(error);
            }
        }
    }

    void rest(const Error& error) {
        if (m_options.stop.stop_requested())
            return;
        if (std::exchange(m_flow.error, error.text()) != m_flow.error)
            warn(m_flow.error, true);
        m_flow.lag.reset();
        m_samples.clear();
        const auto longest = error.kind() == ErrorKind::Transient ? 4s : 15s;
        const auto wait =
            std::min<std::chrono::milliseconds>(250ms * (1 << std::min(m_failures++, 8)), longest);
        try {
            report();
        } catch (const Error&) {
            // The workspace is what failed.
        }
        waitFor(wait, m_options.stop);
    }

    void warn(const QString& text, bool isKept) const {
        m_events.warned(m_plan.name, m_object.name + ": " + text, isKept);
    }

    void report() {
        m_samples.emplace_back(m_age.elapsed(), m_flow.received);
        if (m_samples.size() > reportsInRate + 1)
            m_samples.pop_front();
        const auto [since, before] = m_samples.front();
        m_flow.rate =
            1000.0 * double(m_flow.received - before) / double(std::max<qint64>(1, m_age.elapsed() - since));
        const QDateTime now = QDateTime::currentDateTimeUtc();
        if (m_flow == m_reported && std::abs(m_flow.time.secsTo(now)) < Flows::pulse.count())
            return;
        m_flow.time = now;
        Flows(m_workspace.database()).report(m_reported = m_flow);
    }

    Workspace& m_workspace;
    const Plan& m_plan;
    const ObjectPlan& m_object;
    const Consumers::Events& m_events;
    const SyncOptions m_options;
    Flow m_flow;
    Flow m_reported;
    QElapsedTimer m_age;
    std::deque<std::pair<qint64, qint64>> m_samples; ///< the age, and the messages received by then
    int m_failures = 0;
    qint64 m_nextRejectWarning = 0;
};

} // namespace

void Consumers::serve(const std::vector<std::shared_ptr<const Plan>>& plans) {
    const auto isOver = [&](const auto& entry) {
        return std::ranges::none_of(plans, [&](const auto& plan) {
            return plan == entry.second.plan || *plan == *entry.second.plan;
        });
    };
    for (auto& entry : m_served) { // so that they end side by side
        if (isOver(entry))
            std::ranges::for_each(entry.second.threads, &std::jthread::request_stop);
    }
    std::erase_if(m_served, isOver);

    for (const std::shared_ptr<const Plan>& plan : plans) {
        const auto [entry, isNew] = m_served.try_emplace(plan->name, Served{plan});
        for (size_t i = 0; isNew && i < plan->objects.value().size(); ++i) {
            entry->second.threads.emplace_back([this, plan, i](const std::stop_token& stop) {
                const ObjectPlan& object = plan->objects->at(i);
                for (; !stop.stop_requested(); waitFor(claimInterval, stop)) {
                    try {
                        if (const auto claim = Consumer::claim(m_workspace, plan->name, object.name))
                            Vigil(m_workspace, *plan, object, m_events, stop).run();
                    } catch (const Error&) {
                        // The workspace cannot be written, which the scheduler reports.
                    }
                }
            });
        }
    }
}

} // namespace penstock
