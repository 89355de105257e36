#include "engine/run/write/fencing.h"

#include "engine/changelog/log_writer.h"
#include "engine/connectors/fence.h"
#include "engine/core/column_view.h"
#include "engine/core/temporary_folder.h"
#include "engine/workspace/publications.h"

#include <QFileInfo>

#include <algorithm>

namespace penstock {
namespace {

/// Whether that is a place in another workspace's logs, or in ones that this has lost to a restore.
bool isForeign(const ObjectLogs& logs, const LogPosition& position) {
    const LogPosition& head = logs.state.position;
    if (position.id.isEmpty() || position == head)
        return false;
    if (position.sequence >= head.sequence)
        return true;
    const LogStore::Chain chain = logs.store.chainTo(head, [&](const LogHeader& header) {
        return header.previousId == position.id || header.position.sequence <= position.sequence + 1;
    });
    return !chain.end && chain.logs.front().header.previousId != position.id;
}

/// The positions of the topic, the partition, the offset and maybe the time. Empty if it has no offsets.
std::vector<int> placeFields(const Fields& fields) {
    std::vector<int> positions;
    for (const auto& [name, kind] : {std::pair{topicField, Kind::Text},
                                     {partitionField, Kind::Int32},
                                     {offsetField, Kind::Int64},
                                     {sentField, Kind::TimestampTz}}) {
        const int position = indexOf(fields, name);
        if (position < 0 || fields[position].type.kind != kind || fields[position].type.array)
            break;
        positions.push_back(position);
    }
    return positions.size() < 3 ? std::vector<int>() : positions;
}

/// Goes through logs in order, from what a table has.
class Walk {
public:
    Walk(Reaches reaches, bool leavesOut) : m_before(std::move(reaches)), m_leavesOut(leavesOut) {}

    /// Those of the partitions that had new rows.
    const Reaches& reaches() const { return m_after; }

    /// For each row, whether it is new.
    std::vector<bool> through(LogReader& log, const std::vector<int>& fields) {
        std::vector<bool> areNew;
        log.onlyFields(fields);
        m_offset.reset();
        while (const Batch batch = log.nextUpserts()) {
            const std::vector<ColumnView> columns = viewsOf(batch);
            for (int64_t row = 0, rows = rowCount(batch); row < rows; ++row) {
                const bool hasTime = columns.size() > 3 && !columns[3].isNull(row);
                turnTo(columns[0].bytes(row), columns[1].fixed<int32_t>(row));
                areNew.push_back(
                    take(columns[2].fixed<int64_t>(row), hasTime ? columns[3].fixed<int64_t>(row) : 0));
            }
        }
        settle();
        return areNew;
    }

private:
    void turnTo(std::string_view topic, int32_t partition) {
        if (partition == m_partition && topic == m_topic)
            return;
        settle();
        m_topic = topic;
        m_partition = partition;
        m_name = QString::fromStdString(m_topic) + '/' + QString::number(partition);
        m_reach = m_after.value(m_name, m_before.value(m_name));
    }

    bool take(qint64 offset, qint64 time) {
        if (m_leavesOut && m_offset != offset && m_reach.covers(offset, time))
            return false;
        m_offset = offset;
        m_reach = {offset + 1, std::max(m_reach.latest, time)};
        return true;
    }

    void settle() {
        if (std::exchange(m_offset, std::nullopt))
            m_after[m_name] = m_reach;
    }

    const Reaches m_before;
    const bool m_leavesOut;
    Reaches m_after;
    std::string m_topic;
    int32_t m_partition = -1;
    QString m_name;
    Reach m_reach;
    std::optional<qint64> m_offset; ///< of the last new row, whose message may have more
};

LogFile trimmed(const ObjectLogs& logs, const LogFile& log, const std::vector<bool>& wanted,
                const QString& folder) {
    LogHeader header = log.header;
    header.upserts = header.keys = 0;
    const QString path = folder + '/' + QFileInfo(log.path).fileName();
    LogWriter writer(path, header,
                     {header.encrypted ? logSecret(logs.workspace) : QByteArray(),
                      header.isSigned ? logSigner(logs.workspace) : QByteArray()});
    const std::unique_ptr<LogReader> reader = logs.open(log.path);
    size_t first = 0;
    while (const Batch batch = reader->nextUpserts()) {
        if (const Batch rows = filtered(batch, [&](int64_t row) { return bool(wanted[first + row]); }))
            writer.addUpserts(rows);
        first += rowCount(batch);
    }
    while (const Batch keys = reader->nextKeys())
        writer.addKeys(keys);
    writer.seal();
    return {path, log.sequence, readLogHeader(path)};
}

/// The group has gone on from logs that were published, so the table's offsets say nothing about their rows.
bool wasPublished(const ObjectLogs& logs, const Landing& landing, const LogFile& log) {
    return log.sequence <= landing.position.sequence ||
           std::ranges::any_of(Publications(logs.workspace.database()).of(logs.plan.name, logs.object),
                               [&](const Publication& own) { return log.sequence <= own.position.sequence; });
}

} // namespace

void placeMember(const ObjectLogs& logs, const QString& destination, Landing& landing, bool isResync) {
    const std::optional<Sharing> sharing = consumes(jobKind(logs.plan)) ? sharingOf(landing) : std::nullopt;
    const bool isOthers = !landing.refusal && isForeign(logs, landing.position);
    if (!sharing) {
        const bool mayTakeOver = logs.state.key.contains(offsetField);
        if (isOthers && !(isResync && mayTakeOver))
            throw Error(
                ErrorKind::Failed,
                Text::tr(
                    "The table \"%1\" is filled from another workspace, and members of a group cannot share it.")
                    .arg(landing.table),
                Text::tr("Run one agent only, or give each its own \"table_prefix\".") + ' ' +
                    (mayTakeOver
                         ? Text::tr("If the other is gone for good, re-sync the object here.")
                         : Text::tr(
                               "If the other is gone for good, read the topic again without \"group\".")));
        return;
    }
    const Publication last =
        Publications(logs.workspace.database()).of(logs.plan.name, logs.object).value(destination);
    const bool isForgotten = landing.position.sequence == 0 && sharing->forgotten > 0 &&
                             last.progress["received"].toInteger() / 1000 <= sharing->forgotten;
    // A place before its last publication may be in logs that have been merged since.
    if (isForgotten || (isOthers && last.position.sequence <= landing.position.sequence))
        landing.position = last.position;
}

Parcel fenced(const Packer& packer, const ObjectLogs& logs, const Tenant& tenant, const Landing& landing,
              const std::vector<LogFile>& kept, bool keepsDeleted) {
    const std::optional<Sharing> sharing = sharingOf(landing);
    if (!sharing)
        return packer.ofKept(kept, keepsDeleted);
    const bool hasOthers = sharing->hasOthers(tenant.pipelineId);
    const bool isLate = isReadAgain(kept.front()) || wasPublished(logs, landing, kept.front());
    Walk walk(sharing->reaches, !isLate && hasOthers);

    // Rows are left out before the fold, where an old one could stand in for a new one of its key.
    std::shared_ptr<TemporaryFolder> scratch;
    std::vector<LogFile> wanted;
    qint64 leftOut = 0;
    for (const LogFile& log : kept) {
        const std::vector<int> fields = placeFields(log.header.changes.fields);
        const std::vector<bool> areNew = fields.empty() || isReadAgain(log)
                                             ? std::vector<bool>()
                                             : walk.through(*logs.open(log.path), fields);
        const qint64 old = std::ranges::count(areNew, false);
        leftOut += old;
        if (old == 0) {
            wanted.push_back(log);
        } else if (old < std::ssize(areNew) || &log == &kept.back()) {
            if (!scratch)
                scratch = std::make_shared<TemporaryFolder>(logs.store.folder());
            if (!scratch->isValid())
                throw Error(ErrorKind::Failed, scratch->errorString(), {}, logs.store.folder());
            wanted.push_back(trimmed(logs, log, areNew, scratch->path()));
        }
    }
    Parcel parcel = packer.ofKept(wanted, keepsDeleted);
    parcel.firstSequence = kept.front().sequence;
    parcel.load.fence = std::make_shared<Fence>(Fence{walk.reaches(), isLate});
    parcel.totals = [totals = parcel.totals, leftOut, scratch] {
        Parcel::Totals all = totals();
        all.logged += leftOut;
        return all;
    };
    return parcel;
}

} // namespace penstock
