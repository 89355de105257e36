#include "engine/workspace/flows.h"

#include "engine/workspace/columns.h"
#include "engine/workspace/database.h"

namespace penstock {

std::vector<Flow> Flows::current(const QString& pipeline) const {
    // A killed consumer leaves its last report behind.
    const QDateTime oldest = QDateTime::currentDateTimeUtc().addSecs(-4 * pulse.count());
    std::vector<Flow> flows;
    for (const Database::Row& row :
         m_database.rows("SELECT pipeline, object, time, received, rejected, rate, lag, error FROM flows "
                         "WHERE (? OR pipeline = ?) AND time >= ? ORDER BY pipeline, object",
                         {pipeline.isEmpty(), pipeline, timeColumn(oldest)})) {
        flows.push_back({row[0].toString(), row[1].toString(), timeFrom(row[2]), row[3].toLongLong(),
                         row[4].toLongLong(), row[5].toDouble(),
                         row[6].isNull() ? std::nullopt : std::optional(row[6].toLongLong()),
                         row[7].toString()});
    }
    return flows;
}

void Flows::report(const Flow& flow) {
    m_database.execute("INSERT OR REPLACE INTO flows VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                       {flow.pipeline, flow.object, timeColumn(flow.time), flow.received, flow.rejected,
                        flow.rate, flow.lag ? QVariant(*flow.lag) : QVariant(), flow.error});
}

void Flows::end(const QString& pipeline, const QString& object) {
    m_database.execute("DELETE FROM flows WHERE pipeline = ? AND object = ?", {pipeline, object});
}

} // namespace penstock
