#include "engine/webhook/webhooks.h"

#include "engine/connectors/webhook/payload_scan.h"
#include "engine/webhook/admittance.h"
#include "engine/webhook/http_server.h"
#include "engine/webhook/receiver.h"
#include "engine/workspace/files.h"

#include <QFileInfo>
#include <QThread>
#include <QTimer>

#include <algorithm>

namespace penstock {
namespace {

using namespace webhook;

constexpr std::chrono::seconds retryInterval{2};

/// One webhook while it listens.
class OpenWebhook {
public:
    OpenWebhook(Workspace& workspace, const Plan& plan, const Options& options,
                const Webhooks::Events& events, std::unique_ptr<QLockFile> lock)
        : m_lock(std::move(lock)), m_job(plan.name), m_options(options), m_events(events),
          m_admittance(options), m_receiver(workspace, plan),
          m_server(options, [this](const Request& request) { return answer(request); }) {}

    QString address() const { return m_options.address(m_server.port()); }

private:
    Answer answer(const Request& request) {
        if (!request.isPost)
            return refusal(405, Text::tr("A webhook takes only POST."), {{"Allow", "POST"}});
        if (const std::optional<Answer> refused = m_admittance.refuse(request))
            return *refused;
        if (request.headers.value("content-encoding", "identity").toLower() != "identity")
            return refusal(415, Text::tr("The body must not be compressed."),
                           {{"Accept-Encoding", "identity"}});
        const QString object = request.path.mid(1);
        try {
            Answer answer = m_receiver.receive(object, request.body,
                                               request.headers[m_options.idempotencyHeader.toLower()]);
            if (answer.status == 200)
                m_events.logged(m_job);
            return answer;
        } catch (const BadPayload& error) {
            // The remedy is for whoever edits the pipeline.
            m_events.refused(m_job, Text::tr("A payload was refused. %1").arg(error.within(object).text()));
            return refusal(400, Error(error.kind(), error.message(), {}, error.place()).text());
        } catch (...) {
            m_events.refused(
                m_job,
                Text::tr("A payload could not be stored. %1").arg(currentError().within(object).text()));
            return refusal(503, Text::tr("The payload could not be stored. Send it again later."),
                           {{"Retry-After", "30"}});
        }
    }

    const std::unique_ptr<QLockFile> m_lock;
    const QString m_job;
    const Options m_options;
    const Webhooks::Events& m_events;
    Admittance m_admittance;
    Receiver m_receiver;
    HttpServer m_server;
};

} // namespace

class Webhooks::Served : public QThread {
public:
    Served(Workspace& workspace, std::shared_ptr<const Plan> plan, const Events& events)
        : m_workspace(workspace), m_plan(std::move(plan)), m_events(events) {
        start();
    }

    ~Served() override {
        quit();
        wait();
    }

    const Plan& plan() const { return *m_plan; }

private:
    void run() override {
        std::optional<OpenWebhook> open;
        WebhookState reported;
        QTimer retry;
        retry.callOnTimeout([&] {
            if (const WebhookState state = tryToOpen(open); std::exchange(reported, state) != state)
                m_events.changed(m_plan->name, state);
            open ? retry.stop() : retry.start(retryInterval);
        });
        retry.start(0);
        exec();
        open.reset();
        m_events.changed(m_plan->name, {});
    }

    WebhookState tryToOpen(std::optional<OpenWebhook>& open) const {
        try {
            const Options options(m_workspace.connections()
                                      .resolve(m_plan->source, Role::Source, QFileInfo(m_plan->path).path())
                                      .settings);
            // Not the lock of its syncs, since receiving must not wait for destinations.
            auto lock = takeLock(
                privateFolder(m_workspace.home(), "webhooks") + '/' + fileNameFor(m_plan->name) + ".lock", 0);
            if (!lock)
                return {options.port == 0 ? QString() : options.address(options.port)};
            return {open.emplace(m_workspace, *m_plan, options, m_events, std::move(lock)).address()};
        } catch (...) {
            return {.error = currentError().text()};
        }
    }

    Workspace& m_workspace;
    const std::shared_ptr<const Plan> m_plan;
    const Events& m_events;
};

Webhooks::Webhooks(Workspace& workspace, Events events)
    : m_workspace(workspace), m_events(std::move(events)) {}

Webhooks::~Webhooks() = default;

void Webhooks::serve(const std::vector<std::shared_ptr<const Plan>>& plans) {
    std::erase_if(m_served, [&](const auto& served) {
        return std::ranges::none_of(plans, [&](const auto& plan) { return *plan == served.second->plan(); });
    });
    for (const std::shared_ptr<const Plan>& plan : plans) {
        if (!m_served.contains(plan->name))
            m_served[plan->name] = std::make_unique<Served>(m_workspace, plan, m_events);
    }
}

} // namespace penstock
