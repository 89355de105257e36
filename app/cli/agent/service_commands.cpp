#include "app/cli/agent/service_commands.h"

#include "app/cli/console.h"
#include "app/cli/json.h"
#include "engine/agent/hand_over.h"
#include "engine/agent/service.h"
#include "engine/schedule/agent_seat.h"

#include <QJsonArray>

namespace penstock::cli {
namespace {

QString serviceText(const AgentService& service, const ServiceState& state) {
    if (state.unavailable)
        return state.unavailable->message();
    if (!state.isEnabled)
        return Text::tr("No service is set up. \"penstock agent --install\" sets one up.");
    return (state.lingers
                ? Text::tr("The service %1 starts with the machine.")
                : Text::tr(
                      "The service %1 runs while you are logged in. With --install --linger, it always does."))
        .arg(service.unit());
}

/// Returns whether an agent runs.
bool report(Call& call) {
    const AgentService service(call.workspace().home());
    const ServiceState state = service.state();
    const std::optional<AgentInfo> agent = findAgent(call.workspace().home());
    const QStringList warnings =
        agent || state.isEnabled ? agentWarnings(call.workspace(), agent ? &*agent : nullptr, state.lingers)
                                 : QStringList();
    call.document = {{"running", agent.has_value()},
                     {"pid", agent ? agent->pid : QJsonValue()},
                     {"started", agent ? toJson(agent->started) : QJsonValue()},
                     {"version", agent ? agent->version : QJsonValue()},
                     {"address", agent && !agent->address.isEmpty() ? agent->address : QJsonValue()},
                     {"unit", state.unavailable ? QJsonValue() : service.unit()},
                     {"installed", state.isEnabled},
                     {"lingers", state.lingers},
                     {"environment_file", service.environmentFile()},
                     {"warnings", QJsonArray::fromStringList(warnings)}};
    QStringList lines{agent ? Text::tr("An agent has been running since %1, as process %2.")
                                  .arg(timeText(agent->started), QString::number(agent->pid))
                            : Text::tr("No agent runs on %1.").arg(call.workspace().home())};
    if (agent && !agent->address.isEmpty())
        lines << Text::tr("It serves %1/healthz and %1/metrics.").arg(agent->address);
    lines << serviceText(service, state);
    if (state.isEnabled)
        lines << Text::tr("For its log: %1").arg(service.logCommand());
    call.print(lines);
    printLines(stderr, warnings);
    return agent.has_value();
}

} // namespace

ExitCode installAgent(Call& call) {
    AgentService(call.workspace().home())
        .install({call.options.value("listen").trimmed(), call.options.contains("linger")}, call.stop);
    report(call);
    return ExitDone;
}

ExitCode uninstallAgent(Call& call) {
    AgentService(call.workspace().home()).uninstall();
    report(call);
    return ExitDone;
}

ExitCode showAgent(Call& call) {
    return report(call) ? ExitDone : ExitFailed;
}

} // namespace penstock::cli
