#pragma once

#include "engine/agent/metrics.h"

#include <QJsonObject>
#include <QSet>
#include <QTimer>

namespace penstock {
class Scheduler;
}

namespace penstock::cli {

enum class Level { Info, Warning, Error };

/// Writes events to standard error, as JSON Lines or for people. Any thread may call it.
struct EventWriter {
    bool isJson = true;
    bool isQuiet = false; ///< leaves out Level::Info

    /// `lines` say it in words, and `fields` are for programs.
    void write(Level level, const QString& event, const QStringList& lines,
               const QJsonObject& fields = {}) const;
};

/// Tells what a scheduler does.
class AgentLog : public QObject {
public:
    AgentLog(Scheduler& scheduler, const EventWriter& writer);

    /// Writes the sums of the syncs that got no line of their own.
    void flush();

private:
    void notePoll();
    void notePipeline(const QString& name, const Timetable::Job& job);
    void noteSync(const Sync& sync);
    void noteWebhook(const QString& name);
    bool syncsContinuously(const QString& name) const;
    void flush(const QString& name);

    Scheduler& m_scheduler;
    const EventWriter m_writer;
    std::optional<bool> m_isInCharge; ///< absent before the first poll
    QMap<QString, Timetable::Job> m_pipelines;
    QSet<QString> m_flowing; ///< they sync continuously, and their last sync succeeded
    QMap<QString, Tally> m_sums;
    QTimer m_summing;
    QString m_lastFailure;
};

} // namespace penstock::cli
