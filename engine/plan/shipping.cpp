#include "engine/plan/shipping.h"

#include "engine/core/duration.h"
#include "engine/plan/validation.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace penstock {
namespace {

constexpr std::chrono::seconds usualHeartbeat{60};
/// Each takes some 100 bytes of the index, which may have 64 MiB.
constexpr qint64 mostLogs = 200'000;

} // namespace

bool shipsLogs(const Plan& plan) {
    return !plan.logs.ship.isEmpty();
}

bool takesShipped(const Plan& plan) {
    return plan.source.type == shippedType;
}

Endpoint storeOf(const Plan& plan) {
    Settings settings = takesShipped(plan) ? plan.source.settings : plan.logs.ship;
    const QString connection = settings.take(takesShipped(plan) ? "store" : "connection");
    settings.remove("job");
    settings.remove("heartbeat");
    settings.remove("max_logs");
    return {connection.isEmpty() ? "files" : "", connection, settings};
}

QString mirrorName(const Plan& plan) {
    static const QRegularExpression passwordAndLastSlash(R"((://[^/:@]*):.*(?=@)|/+$)");
    const Endpoint store = storeOf(plan);
    QString path = store.settings["path"];
    if (!path.isEmpty() && !path.startsWith("${") && !path.startsWith("~/"))
        path = QFileInfo(plan.path).dir().absoluteFilePath(path);
    QStringList parts{store.connection, QDir::cleanPath(path), store.settings["url"],
                      store.settings["endpoint"]};
    parts.removeAll(QString());
    return plan.source.settings["job"] + " via " +
           parts.replaceInStrings(passwordAndLastSlash, R"(\1)").join(' ');
}

std::vector<Setting> shipSettings() {
    std::vector<Setting> settings = findConnector(shippedType)->settings;
    std::erase_if(settings, [](const Setting& setting) { return setting.key == "job"; });
    std::ranges::find(settings, "store", &Setting::key)->key = "connection";
    settings.push_back({.key = "heartbeat",
                        .label = Text::tr("Heartbeat"),
                        .help = Text::tr("How often Writers hear of this job. After three that are missed, "
                                         "they show it as overdue."),
                        .example = formatDuration(usualHeartbeat),
                        .advanced = true});
    settings.push_back({.key = "max_logs",
                        .label = Text::tr("Most logs in the store"),
                        .help = Text::tr("For each paired workspace. The rest follow as it takes them."),
                        .example = QString::number(mostLogs),
                        .advanced = true});
    return settings;
}

qint64 mostShippedLogs(const Plan& plan) {
    const QString text = plan.logs.ship["max_logs"];
    return text.isEmpty() ? mostLogs : text.toLongLong();
}

std::chrono::seconds heartbeatOf(const Plan& plan) {
    return parseDuration(plan.logs.ship["heartbeat"]).value_or(usualHeartbeat);
}

QString storeProblem(const Plan& plan) {
    const Endpoint store = storeOf(plan);
    if (const QString heartbeat = plan.logs.ship["heartbeat"]; !heartbeat.isEmpty()) {
        if (QString problem = durationProblem(heartbeat); !problem.isEmpty())
            return problem;
        if (heartbeatOf(plan).count() == 0)
            return Text::tr("Heartbeats must be at least a second apart.");
    }
    if (mostShippedLogs(plan) < 1 || mostShippedLogs(plan) > mostLogs)
        return Text::tr("\"max_logs\" must be a whole number from 1 to %1.").arg(mostLogs);
    if (store.connection.isEmpty() && store.settings["path"].isEmpty() == store.settings["url"].isEmpty())
        return Text::tr("Give the store as a \"path\", a \"url\" or a saved connection: one of them.");
    return endpointProblem(store, Role::Source);
}

} // namespace penstock
