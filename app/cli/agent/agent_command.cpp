#include "app/cli/agent/agent_log.h"
#include "app/cli/agent/service_commands.h"
#include "app/cli/console.h"
#include "engine/agent/monitor.h"
#include "engine/core/waiting.h"
#include "engine/schedule/scheduler.h"
#include "engine/schedule/tried.h"
#include "engine/workspace/database.h"
#include "engine/workspace/job_graph.h"

#include <QEventLoop>
#include <QFileSystemWatcher>
#include <QJsonDocument>

#include <atomic>
#include <thread>

#include <unistd.h>

namespace penstock::cli {
namespace {

using namespace std::chrono_literals;

/// How long a stop waits for what cannot be canceled, such as a keychain that asks for its password.
constexpr auto grace = 10s;

void checkOptions(const Call& call) {
    const QMap<QString, QStringList> takes{{"install", {"listen", "linger"}},
                                           {"uninstall", {}},
                                           {"status", {}},
                                           {QString(), {"listen", "log-format"}}};
    QString mode;
    for (const QString& option : call.options.keys())
        mode = takes.contains(option) ? option : mode;
    for (const QString& option : call.options.keys()) {
        if (!(takes[mode] + QStringList{mode, "json", "quiet"}).contains(option)) {
            throw Error(ErrorKind::Invalid, mode.isEmpty()
                                                ? Text::tr("--%1 needs --install.").arg(option)
                                                : Text::tr("--%1 does not go with --%2.").arg(option, mode));
        }
    }
    if (!call.operands.isEmpty() && takes[mode].isEmpty())
        throw Error(ErrorKind::Invalid, Text::tr("--%1 takes no files.").arg(mode));
    if (!QStringList{"json", "text"}.contains(call.options.value("log-format", "json")))
        throw Error(ErrorKind::Invalid, Text::tr("--log-format must be json or text."));
}

void admitFiles(Call& call) {
    std::vector<Plan> plans;
    for (const QString& file : call.operands)
        plans.push_back(call.load(file));
    // Together, since the files may name each other.
    call.workspace().database().transaction([&] {
        for (const Plan& plan : plans)
            setOnlyTried(call.workspace(), call.workspace().pipelines().admit(plan).name, false);
        for (const Plan& plan : plans)
            checkLinkedJobs(call.workspace().pipelines(), plan);
    });
}

/// So that every line of the log is an event.
void takeQtMessages(const EventWriter& writer) {
    static EventWriter kept;
    kept = writer;
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
        kept.write(type == QtDebugMsg || type == QtInfoMsg ? Level::Info : Level::Warning, "library", {text});
    });
}

QJsonObject resultOf(qint64 syncs) {
    return {{"status", keyword(Status::Succeeded)}, {"syncs", syncs}};
}

/// Ends the process if it has not ended by itself some time after a stop. That is as safe as a kill.
std::jthread deadlineFor(const Call& call, const EventWriter& writer, const std::atomic<qint64>& syncs) {
    return std::jthread([&, isJson = call.options.contains("json")](const std::stop_token& ended) {
        std::stop_source either;
        const std::stop_callback onEnd(ended, [&] { either.request_stop(); });
        const std::stop_callback onSignal(call.stop, [&] { either.request_stop(); });
        while (!either.stop_requested())
            waitFor(24h, either.get_token());
        waitFor(grace, ended);
        if (ended.stop_requested())
            return;
        // On a thread of its own, since it may be the log that is stuck.
        const std::jthread lastWords([&] {
            writer.write(
                Level::Warning, "stopped",
                {Text::tr(
                    "Stopped without waiting any longer. The next sync puts right what was cut short.")},
                {{"syncs", syncs.load()}});
            if (isJson)
                printRaw(stdout, QString::fromUtf8(QJsonDocument(resultOf(syncs)).toJson()));
        });
        std::this_thread::sleep_for(500ms);
        std::_Exit(ExitDone);
    });
}

void serve(Call& call, const std::optional<ListenAddress>& listen, const EventWriter& writer,
           std::atomic<qint64>& syncs) {
    const QString& home = call.workspace().home();
    Scheduler scheduler(call.engine);
    std::optional<Monitor> monitor;
    const QString address =
        listen ? monitor.emplace(call.workspace(), scheduler, *listen).address() : QString();
    writer.write(Level::Info, "started",
                 {Text::tr("Penstock %1 started on %2.").arg(QCoreApplication::applicationVersion(), home)},
                 {{"version", QCoreApplication::applicationVersion()},
                  {"workspace", home},
                  {"pid", QCoreApplication::applicationPid()}});
    if (monitor)
        writer.write(Level::Info, "serving", {Text::tr("It serves %1/healthz and %1/metrics.").arg(address)},
                     {{"address", address}});

    AgentLog log(scheduler, writer);
    QFileSystemWatcher bell;
    QObject::connect(&bell, &QFileSystemWatcher::fileChanged, &scheduler, &Scheduler::refresh);
    QObject::connect(
        &scheduler, &Scheduler::polled, &bell, [&] { bell.addPath(agentBell(home)); },
        Qt::SingleShotConnection);
    QObject::connect(&scheduler, &Scheduler::syncFinished, &scheduler, [&] { ++syncs; });

    QEventLoop loop;
    const auto wrapUp = [&] {
        scheduler.stop();
        writer.write(Level::Info, "stopping", {Text::tr("Stopping.")});
        QObject::connect(&scheduler, &Scheduler::idle, &loop, &QEventLoop::quit);
        if (!scheduler.isBusy())
            loop.quit();
    };
    const std::stop_callback onSignal(
        call.stop, [&] { QMetaObject::invokeMethod(&loop, wrapUp, Qt::QueuedConnection); });
    scheduler.beAgent(address);
    scheduler.start();
    loop.exec();
    log.flush();
}

} // namespace

ExitCode runAgent(Call& call) {
    checkOptions(call);
    if (call.options.contains("status"))
        return showAgent(call);
    if (call.options.contains("uninstall"))
        return uninstallAgent(call);
    std::optional<ListenAddress> listen;
    if (call.options.contains("listen"))
        listen.emplace(call.options["listen"]);
    admitFiles(call);
    if (call.options.contains("install"))
        return installAgent(call);

    const QString format = call.options.value("log-format", isatty(STDERR_FILENO) != 0 ? "text" : "json");
    const EventWriter writer{.isJson = format == "json", .isQuiet = call.options.contains("quiet")};
    takeQtMessages(writer);
    std::atomic<qint64> syncs = 0;
    {
        const std::jthread deadline = deadlineFor(call, writer, syncs);
        serve(call, listen, writer, syncs);
    }
    writer.write(Level::Info, "stopped", {Text::tr("Stopped.")}, {{"syncs", syncs.load()}});
    call.document = resultOf(syncs);
    return ExitDone;
}

} // namespace penstock::cli
