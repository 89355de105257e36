#include "engine/agent/metrics.h"

#include "engine/run/dead_letters.h"
#include "engine/run/ship/shipping.h"
#include "engine/workspace/columns.h"
#include "engine/workspace/database.h"
#include "engine/workspace/flows.h"

#include <QDir>
#include <QLocale>

#include <ctime>
#include <numeric>

#include <sys/resource.h>
#include <unistd.h>

namespace penstock {
namespace {

using Labels = QList<std::pair<QString, QString>>;

/// Keeps the samples of each metric together, as the format demands, in whichever order they are added.
class Exposition {
public:
    /// A name that ends in "_total" is a counter's.
    void add(const QString& name, const char* help, double value, const Labels& labels = {}) {
        QString& text = m_metrics[name];
        if (text.isEmpty())
            text = QString("# HELP %1 %2\n# TYPE %1 %3\n")
                       .arg(name, help, name.endsWith("_total") ? "counter" : "gauge");
        QStringList pairs;
        for (auto [label, content] : labels)
            pairs << label + "=\"" +
                         content.replace('\\', R"(\\)").replace('"', R"(\")").replace('\n', R"(\n)") + '"';
        text += name + (pairs.isEmpty() ? QString() : '{' + pairs.join(',') + '}') + ' ' +
                QString::number(value, 'f', QLocale::FloatingPointShortest) + '\n';
    }

    void addTime(const QString& name, const char* help, const QDateTime& time, const Labels& labels = {}) {
        if (time.isValid())
            add(name, help, double(time.toMSecsSinceEpoch()) / 1000, labels);
    }

    QByteArray text() const { return m_metrics.values().join(QString()).toUtf8(); }

private:
    QMap<QString, QString> m_metrics;
};

void addTally(Exposition& page, const Labels& pipeline, const Tally& tally) {
    // Also at 0, or the first failure would be no increase.
    for (const Status status :
         {Status::Succeeded, Status::Failed, Status::Held, Status::Canceled, Status::Skipped}) {
        page.add("penstock_syncs_total", "Syncs that this agent has ended.",
                 double(tally.syncs.value(status)), pipeline + Labels{{"status", keyword(status)}});
    }
    for (const auto& [count, rows] :
         {std::pair("extracted", tally.rows.extracted), std::pair("loaded", tally.rows.loaded),
          std::pair("unchanged", tally.rows.unchanged), std::pair("deleted", tally.rows.deleted),
          std::pair("rejected", tally.rows.rejected)}) {
        page.add("penstock_rows_total", "Rows of this agent's runs that succeeded.", double(rows),
                 pipeline + Labels{{"kind", count}});
    }
    page.add("penstock_sync_seconds_total", "The time that this agent's syncs took.",
             double(tally.milliseconds) / 1000, pipeline);
}

void addPipeline(Exposition& page, Workspace& workspace, const QString& name, const Timetable::Job& job) {
    const Labels pipeline{{"pipeline", name}};
    page.add("penstock_pipeline_paused", "1 if it is paused or disabled.",
             job.mayStart && !job.isPaused ? 0 : 1, pipeline);
    page.add("penstock_pipeline_invalid", "1 if its file does not load.", job.problem.isEmpty() ? 0 : 1,
             pipeline);
    const auto success = workspace.database().rows(
        "SELECT finished FROM syncs WHERE pipeline = ? AND status = 'succeeded' ORDER BY id DESC LIMIT 1",
        {name});
    // 0 rather than nothing, so that an alert on its age covers a pipeline that has never worked.
    page.addTime("penstock_last_success_timestamp_seconds",
                 "When a sync last succeeded, in any process; 0 if none has.",
                 timeFrom(success.empty() ? QVariant(0) : success[0][0]), pipeline);
    page.add("penstock_holds", "Tables whose changes wait for approval.",
             double(workspace.pipelines().holds(name).size()), pipeline);
    try {
        const QMap<QString, qint64> letters =
            job.plan ? countDeadLetters(workspace, *job.plan) : QMap<QString, qint64>();
        page.add("penstock_dead_letters", "Rows and messages that are set aside.",
                 std::accumulate(letters.begin(), letters.end(), 0.0), pipeline);
        for (const ship::Link& link :
             job.plan ? ship::linksOf(workspace, *job.plan) : std::vector<ship::Link>()) {
            page.addTime("penstock_link_heard_timestamp_seconds",
                         "The last heartbeat or receipt from the other network.", link.heard,
                         pipeline + Labels{{"link", link.id}});
            if (link.isConfirmed() || link.stage == ship::Link::Stage::Ended)
                page.add("penstock_link_up", "Whether change logs pass to the other network as they should.",
                         double(link.isUp()), pipeline + Labels{{"link", link.id}});
        }
    } catch (const Error&) {
        // One pipeline's unreadable state must not hide the others. Its syncs report it.
    }
}

void addFlow(Exposition& page, const Flow& flow) {
    const Labels object{{"pipeline", flow.pipeline}, {"object", flow.object}};
    page.add("penstock_consumer_connected", "1 if it is connected to its broker.",
             flow.error.isEmpty() ? 1 : 0, object);
    page.add("penstock_consumer_messages_total", "Messages received.", double(flow.received), object);
    page.add("penstock_consumer_rejected_total", "Messages that became dead letters.", double(flow.rejected),
             object);
    page.add("penstock_consumer_messages_per_second", "The recent rate.", flow.rate, object);
    if (flow.lag)
        page.add("penstock_consumer_lag_messages", "Messages that wait at the broker.", double(*flow.lag),
                 object);
}

void addProcess(Exposition& page) {
    page.add("process_cpu_seconds_total", "User and system CPU time.", double(std::clock()) / CLOCKS_PER_SEC);
    if (QFile pages("/proc/self/statm"); pages.open(QFile::ReadOnly)) {
        const QByteArrayList sizes = pages.readAll().split(' ');
        const auto pageSize = double(sysconf(_SC_PAGESIZE));
        page.add("process_virtual_memory_bytes", "Virtual memory.", sizes.value(0).toDouble() * pageSize);
        page.add("process_resident_memory_bytes", "Resident memory.", sizes.value(1).toDouble() * pageSize);
    }
    const auto entries = [](const char* folder) {
        return double(
            QDir(folder, {}, QDir::NoSort, QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot).count());
    };
    page.add("process_open_fds", "Open file descriptors.", entries("/proc/self/fd"));
    page.add("process_threads", "Threads.", entries("/proc/self/task"));
    if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0)
        page.add("process_max_fds", "The limit on open file descriptors.", double(limit.rlim_cur));
}

} // namespace

void Tally::add(const Sync& sync) {
    ++syncs[sync.status];
    milliseconds += std::max<qint64>(0, sync.started.msecsTo(sync.finished));
    for (const Run& run : sync.runs) {
        if (run.status != Status::Succeeded)
            continue;
        rows.extracted += run.counts.extracted;
        rows.loaded += run.counts.loaded;
        rows.unchanged += run.counts.unchanged;
        rows.deleted += run.counts.deleted;
        rows.rejected += run.counts.rejected;
    }
}

QByteArray metricsText(Workspace& workspace, const AgentFigures& figures) {
    Exposition page;
    page.add("penstock_build_info", "The version, as a label.", 1,
             {{"version", QCoreApplication::applicationVersion()}});
    page.add("penstock_agent_in_charge", "0 while it stands by for another agent.",
             figures.isInCharge ? 1 : 0);
    for (const auto [name, job] : figures.pipelines.asKeyValueRange()) {
        addTally(page, {{"pipeline", name}}, figures.tallies.value(name));
        addPipeline(page, workspace, name, job);
        page.addTime("penstock_next_sync_timestamp_seconds", "When its schedule is due.",
                     figures.nextSyncs.value(name), {{"pipeline", name}});
    }
    for (const Flow& flow : Flows(workspace.database()).current())
        addFlow(page, flow);
    page.addTime("process_start_time_seconds", "When the agent started.", figures.started);
    addProcess(page);
    return page.text();
}

} // namespace penstock
