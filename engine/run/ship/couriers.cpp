#include "engine/run/ship/couriers.h"

#include "engine/core/waiting.h"
#include "engine/plan/shipping.h"
#include "engine/run/ship/receiver.h"
#include "engine/run/ship/shipping.h"

#include <QElapsedTimer>
#include <QThreadPool>

#include <algorithm>

namespace penstock::ship {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds newsInterval = 1s;
constexpr std::chrono::milliseconds longestRest = 60s;

} // namespace

class Couriers::Courier {
public:
    Courier(Workspace& workspace, std::shared_ptr<const Plan> ofPlan, const Warn& warn)
        : plan(std::move(ofPlan)), m_workspace(workspace), m_warn(warn) {
        m_threads.setMaxThreadCount(2);
        m_threads.start([this] { talk(); });
        m_threads.start([this] { carry(); });
    }
    ~Courier() { stop(); }

    void stop() { m_stop.request_stop(); }
    bool isStopping() const { return m_stop.stop_requested(); }
    bool hasEnded() const { return m_threads.activeThreadCount() == 0; }

    const std::shared_ptr<const Plan> plan;

private:
    /// Repeats `work` after the rest that it returns, or after a fault a rest that grows up to `longest`.
    void repeat(std::chrono::milliseconds longest,
                const std::function<std::chrono::milliseconds(End&)>& work) {
        std::unique_ptr<End> end;
        QString told;
        std::chrono::milliseconds backoff = newsInterval;
        while (!isStopping()) {
            std::chrono::milliseconds rest{};
            try {
                if (!end)
                    end = End::of(m_workspace, *plan, m_stop.get_token());
                rest = work(*end);
                backoff = newsInterval;
                told.clear();
            } catch (const std::exception&) {
                rest = backoff = std::min(2 * backoff, longest);
                if (const QString text = currentError().text();
                    !isStopping() && std::exchange(told, text) != text)
                    m_warn(plan->name, text);
            }
            waitFor(rest, m_stop.get_token());
        }
    }

    void talk() {
        QStringList told;
        const auto warn = [&] {
            QStringList warnings;
            for (const Link& link : linksOf(m_workspace, *plan))
                warnings << warningOf(*plan, link);
            for (const QString& warning : warnings) {
                if (!warning.isEmpty() && !told.contains(warning))
                    m_warn(plan->name, warning);
            }
            told = warnings;
        };
        repeat(10s, [&](End& end) {
            end.round({[&] { end.listen(); }, [&] { end.speak(); }, warn});
            if (!end.isReader)
                static_cast<Receiver&>(end).requirePairing();
            return end.pollInterval();
        });
    }

    void carry() {
        repeat(longestRest, [](End& end) {
            QElapsedTimer age;
            age.start();
            if (!end.hasNews())
                end.store.close();
            else
                end.round({[&] { end.carry(); }, [&] { end.speak(); }});
            // Each round goes through all logs that wait, which are many while a consumer's Writer is away.
            return std::clamp(std::chrono::milliseconds(age.elapsed()), newsInterval, longestRest);
        });
    }

    Workspace& m_workspace;
    const Warn& m_warn;
    std::stop_source m_stop;
    QThreadPool m_threads; ///< last, so that they end before the rest is destroyed
};

Couriers::Couriers(Workspace& workspace, Warn warn) : m_workspace(workspace), m_warn(std::move(warn)) {}

Couriers::~Couriers() {
    serve({});
}

void Couriers::serve(const std::vector<std::shared_ptr<const Plan>>& plans) {
    QMap<QString, std::shared_ptr<const Plan>> wanted; // Writers that share a mirror need only one
    for (const std::shared_ptr<const Plan>& plan : plans) {
        if (plan && (shipsLogs(*plan) || (takesShipped(*plan) && plan->enabled)))
            wanted[logOwner(*plan)] = plan;
    }
    for (Courier& courier : m_couriers) {
        const std::shared_ptr<const Plan> plan = wanted.value(logOwner(*courier.plan));
        if (!courier.isStopping() && plan && (plan == courier.plan || *plan == *courier.plan))
            wanted.remove(logOwner(*plan));
        else
            courier.stop();
    }
    std::erase_if(m_couriers,
                  [](const Courier& courier) { return courier.isStopping() && courier.hasEnded(); });
    for (const std::shared_ptr<const Plan>& plan : wanted)
        m_couriers.emplace_back(m_workspace, plan, m_warn);
}

} // namespace penstock::ship
