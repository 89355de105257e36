#include "engine/agent/monitor.h"

#include "engine/agent/metrics.h"
#include "engine/schedule/scheduler.h"
#include "engine/webhook/http_server.h"
#include "engine/workspace/database.h"
#include "engine/workspace/files.h"
#include "engine/workspace/workspace.h"

#include <QElapsedTimer>
#include <QHostAddress>
#include <QRegularExpression>
#include <QThread>
#include <QThreadPool>

#include <future>

namespace penstock {
namespace {

using namespace webhook;

/// Ten polls.
constexpr qint64 stuckMilliseconds = 20000;
/// Every write to the workspace is far shorter.
constexpr std::chrono::seconds writePatience{3};

/// Empty if the workspace takes a write. Polls only read, which works also while it is locked or deleted.
QString writeProblem(Workspace& workspace) {
    try {
        if (!QFile::exists(workspace.home() + "/workspace.sqlite"))
            failWorkspace(workspace.home(), Text::tr("its database is gone"));
        workspace.database().transaction([] {});
        return {};
    } catch (...) {
        return currentError().text();
    }
}

} // namespace

ListenAddress::ListenAddress(const QString& text) {
    static const QRegularExpression form(R"(\A(?|\[(.+)\]:|([^:]*):)?(\d+)\z)");
    const QRegularExpressionMatch match = form.match(text.trimmed());
    bool isPort = false;
    port = match.captured(2).toUShort(&isPort);
    if (const QString named = match.captured(1); !named.isEmpty() && named.toLower() != "localhost")
        host = named;
    if (!isPort || QHostAddress(host).isNull()) {
        throw Error(
            ErrorKind::Invalid, Text::tr("The agent cannot listen on \"%1\".").arg(text),
            Text::tr(
                "Give a port, or an IP address of this machine and a port: 9464, 0.0.0.0:9464 or [::1]:9464."));
    }
}

class Monitor::Private : public QThread {
public:
    Private(Workspace& workspace, Scheduler& scheduler, const ListenAddress& wanted)
        : m_workspace(workspace) {
        m_options.host = wanted.host;
        m_options.port = wanted.port;
        m_sincePoll.start();
        connect(&scheduler, &Scheduler::polled, this, [this, &scheduler] { notePoll(scheduler); });
        connect(&scheduler, &Scheduler::syncFinished, this, [this](const Sync& sync) {
            const std::scoped_lock lock(m_mutex);
            m_figures.tallies[sync.pipeline].add(sync);
        });
        connect(&scheduler, &Scheduler::workspaceFailed, this, [this](const QString& text) {
            const std::scoped_lock lock(m_mutex);
            m_failure = text;
        });
        start();
    }

    ~Private() override {
        quit();
        wait();
    }

    QString address;
    std::promise<QString> listening;

private:
    void run() override {
        std::optional<HttpServer> server;
        try {
            const int port =
                server.emplace(m_options, [this](const Request& request) { return answer(request); }).port();
            listening.set_value(m_options.address(port));
        } catch (const Error& error) {
            listening.set_exception(std::make_exception_ptr(Error(
                error.kind(), error.message(),
                Text::tr("Give --listen another address, or end the program that has it."), error.place())));
        }
        exec();
    }

    void notePoll(const Scheduler& scheduler) {
        const std::scoped_lock lock(m_mutex);
        m_sincePoll.start();
        m_failure.clear();
        m_figures.isInCharge = !scheduler.agent();
        m_figures.pipelines = scheduler.pipelines();
        m_figures.nextSyncs = scheduler.nextSyncs();
        m_figures.tallies.removeIf([&](QMap<QString, Tally>::iterator tally) {
            return !scheduler.pipelines().contains(tally.key());
        });
    }

    Answer answer(const Request& request) {
        if (request.isPost)
            return refusal(405, Text::tr("Use GET."), {{"Allow", "GET"}});
        if (request.path == "/healthz") {
            const QString found = problem();
            return {found.isEmpty() ? 200 : 503,
                    {{"status", found.isEmpty() ? "ok" : "failing"},
                     {"error", found.isEmpty() ? QJsonValue() : found}}};
        }
        if (request.path != "/metrics")
            return refusal(404, Text::tr("The agent serves /healthz and /metrics."));
        std::unique_lock lock(m_mutex);
        const AgentFigures figures = m_figures;
        lock.unlock();
        try {
            return {.type = "text/plain; version=0.0.4; charset=utf-8",
                    .text = metricsText(m_workspace, figures)};
        } catch (...) {
            return refusal(503, currentError().text());
        }
    }

    QString problem() {
        {
            const std::scoped_lock lock(m_mutex);
            if (!m_failure.isEmpty())
                return m_failure;
            if (m_sincePoll.hasExpired(stuckMilliseconds))
                return Text::tr("The scheduler has not polled for %1 seconds.")
                    .arg(m_sincePoll.elapsed() / 1000);
        }
        // A try that is still waiting stands for this one too.
        if (!m_write.valid() || m_write.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            const auto result = std::make_shared<std::promise<QString>>();
            m_write = result->get_future();
            m_writer.start([this, result] { result->set_value(writeProblem(m_workspace)); });
        }
        return m_write.wait_for(writePatience) == std::future_status::ready
                   ? m_write.get()
                   : Text::tr("The workspace takes no writes: something keeps it locked.");
    }

    Workspace& m_workspace;
    Options m_options;
    std::future<QString> m_write;
    QThreadPool m_writer;

    std::mutex m_mutex; ///< for what follows
    AgentFigures m_figures;
    QElapsedTimer m_sincePoll;
    QString m_failure; ///< since the last poll that worked
};

Monitor::Monitor(Workspace& workspace, Scheduler& scheduler, const ListenAddress& address)
    : m_private(std::make_unique<Private>(workspace, scheduler, address)) {
    m_private->address = m_private->listening.get_future().get();
}

Monitor::~Monitor() = default;

QString Monitor::address() const {
    return m_private->address;
}

} // namespace penstock
