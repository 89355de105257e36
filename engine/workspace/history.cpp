#include "engine/workspace/history.h"

#include "engine/core/redaction.h"
#include "engine/workspace/columns.h"
#include "engine/workspace/database.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>

#include <limits>

namespace penstock {
namespace {

const QString& changingRunColumns() {
    static const QString columns =
        "sync, status, stage, started, read_finished, finished, extracted, loaded, unchanged, "
        "deleted, rejected, estimated_rows, cursor, retry_at, error, notes";
    return columns;
}

QString placeholders(qsizetype count) {
    return QStringList(count, "?").join(", ");
}

template <typename Enum>
Enum fromKeyword(const QVariant& column, Enum last) {
    const QString word = column.toString();
    int value = 0;
    while (value < int(last) && keyword(Enum(value)) != word)
        ++value;
    return Enum(value);
}

QVariant errorColumn(const std::optional<Error>& error) {
    if (!error)
        return {};
    return jsonColumn(QJsonObject{{"kind", int(error->kind())},
                                  {"message", error->message()},
                                  {"remedy", error->remedy()},
                                  {"place", error->place()}});
}

std::optional<Error> errorFrom(const QVariant& column) {
    if (!column.isValid())
        return std::nullopt;
    const QJsonDocument json = jsonFrom(column);
    return Error(ErrorKind(json["kind"].toInt()), json["message"].toString(), json["remedy"].toString(),
                 json["place"].toString());
}

QVariant notesColumn(const QStringList& notes) {
    QJsonArray json;
    for (const QString& note : notes)
        json.append(redact(note));
    return notes.isEmpty() ? QVariant() : jsonColumn(json);
}

/// In the order of changingRunColumns().
QVariantList changingValues(const Run& run) {
    return {keyword(run.sync),
            keyword(run.status),
            int(run.stage),
            timeColumn(run.started),
            timeColumn(run.readFinished),
            timeColumn(run.finished),
            run.counts.extracted,
            run.counts.loaded,
            run.counts.unchanged,
            run.counts.deleted,
            run.counts.rejected,
            run.estimatedRows,
            run.cursor,
            timeColumn(run.retryAt),
            errorColumn(run.error),
            notesColumn(run.notes)};
}

Run runFrom(const Database::Row& row) {
    qsizetype column = 0;
    const auto next = [&]() -> const QVariant& { return row.at(column++); };
    return {.id = next().toLongLong(),
            .syncId = next().toLongLong(),
            .pipeline = next().toString(),
            .object = next().toString(),
            .destination = next().toString(),
            .sync = fromKeyword(next(), lastSyncKind),
            .status = fromKeyword(next(), Status::Skipped),
            .stage = Stage(next().toInt()),
            .started = timeFrom(next()),
            .readFinished = timeFrom(next()),
            .finished = timeFrom(next()),
            .counts = {next().toLongLong(), next().toLongLong(), next().toLongLong(), next().toLongLong(),
                       next().toLongLong()},
            .estimatedRows = next().toLongLong(),
            .cursor = next().toString(),
            .retryAt = timeFrom(next()),
            .error = errorFrom(next()),
            .notes = jsonFrom(next()).toVariant().toStringList()};
}

std::vector<Run> selectRuns(Database& database, const QString& clauses, const QVariantList& arguments) {
    const QString sql = "SELECT id, sync_id, pipeline, object, destination, " + changingRunColumns() +
                        " FROM runs " + clauses;
    std::vector<Run> runs;
    for (const Database::Row& row : database.rows(sql, arguments))
        runs.push_back(runFrom(row));
    return runs;
}

qint64 upperBound(qint64 beforeId) {
    return beforeId > 0 ? beforeId : std::numeric_limits<qint64>::max();
}

} // namespace

void History::add(Sync& sync) {
    m_database.transaction([&] {
        sync.id = m_database.execute(
            "INSERT INTO syncs (pipeline, status, started, finished, error) VALUES (?, ?, ?, ?, ?)",
            {sync.pipeline, keyword(sync.status), timeColumn(sync.started), timeColumn(sync.finished),
             errorColumn(sync.error)});
        revise(sync.pipeline, 1);
        pruneIfDue(sync.pipeline);
    });
}

void History::add(std::vector<Run>& runs) {
    static const QString insert = "INSERT INTO runs (sync_id, pipeline, object, destination, " +
                                  changingRunColumns() + ") VALUES (?, ?, ?, ?, " +
                                  placeholders(changingValues({}).size()) + ")";
    m_database.transaction([&] {
        for (Run& run : runs) {
            run.id = m_database.execute(insert,
                                        QVariantList{run.syncId, run.pipeline, run.object, run.destination} +
                                            changingValues(run));
            m_database.execute("INSERT OR REPLACE INTO latest_runs VALUES (?, ?, ?, ?)",
                               {run.pipeline, run.object, run.destination, run.id});
        }
        revise(runs, true);
    });
}

void History::update(const Sync& sync) {
    m_database.transaction([&] {
        m_database.execute("UPDATE syncs SET status = ?, started = ?, finished = ?, error = ? WHERE id = ?",
                           {keyword(sync.status), timeColumn(sync.started), timeColumn(sync.finished),
                            errorColumn(sync.error), sync.id});
        revise(sync.pipeline);
    });
}

void History::update(const std::vector<Run>& runs) {
    static const QString change = "UPDATE runs SET (" + changingRunColumns() + ") = (" +
                                  placeholders(changingValues({}).size()) + ") WHERE id = ?";
    m_database.transaction([&] {
        for (const Run& run : runs)
            m_database.execute(change, changingValues(run) << run.id);
        revise(runs);
    });
}

void History::closeInterrupted(const QString& pipeline) {
    const QString open = " WHERE pipeline = ? AND status IN ('queued', 'running')";
    const QString anyOpen = "SELECT 1 FROM syncs INDEXED BY open_syncs" + open +
                            " UNION ALL SELECT 1 FROM runs INDEXED BY open_runs" + open;
    if (m_database.rows(anyOpen + " LIMIT 1", {pipeline, pipeline}).empty())
        return;
    const QVariant error =
        errorColumn(Error(ErrorKind::Transient, Text::tr("Penstock was stopped before this finished."),
                          Text::tr("The next sync puts it right.")));
    // When it stopped is not known.
    const QString fail = " SET status = 'failed', finished = started, error = ?";
    m_database.transaction([&] {
        m_database.execute("UPDATE syncs" + fail + open, {error, pipeline});
        m_database.execute("UPDATE runs" + fail + ", stage = ?, retry_at = NULL" + open,
                           {error, int(Stage::Done), pipeline});
        revise(pipeline);
    });
}

void History::remove(const QString& pipeline) {
    m_database.transaction([&] {
        for (const QString table : {"syncs", "runs", "latest_runs"})
            m_database.execute("DELETE FROM " + table + " WHERE pipeline = ?", {pipeline});
        revise(pipeline);
    });
}

std::vector<Run> History::runs(const RunFilter& filter) const {
    QString clauses = "WHERE id < ?";
    QVariantList arguments{upperBound(filter.beforeId)};
    const auto narrow = [&](const char* condition, const QVariant& argument) {
        clauses += QString(" AND ") + condition;
        arguments << argument;
    };
    if (!filter.pipeline.isEmpty())
        narrow("pipeline = ?", filter.pipeline);
    if (!filter.object.isEmpty())
        narrow("object = ?", filter.object);
    if (filter.status)
        narrow("status = ?", keyword(*filter.status));
    if (filter.sync)
        narrow("sync = ?", keyword(*filter.sync));
    if (filter.from.isValid())
        narrow("started >= ?", timeColumn(filter.from));
    if (filter.to.isValid())
        narrow("started <= ?", timeColumn(filter.to));
    return selectRuns(m_database, clauses + " ORDER BY id DESC LIMIT ?", arguments << filter.limit);
}

std::vector<Run> History::latestRuns(const QString& pipeline) const {
    return selectRuns(
        m_database,
        "WHERE id IN (SELECT run_id FROM latest_runs WHERE pipeline = ?) ORDER BY object, destination",
        {pipeline});
}

std::vector<Sync> History::syncs(const QString& pipeline, int limit, qint64 beforeId) const {
    std::vector<Sync> result;
    for (
        const Database::Row& row : m_database.rows(
            "SELECT id, status, started, finished, error FROM syncs WHERE pipeline = ? AND id < ? ORDER BY id DESC LIMIT ?",
            {pipeline, upperBound(beforeId), limit})) {
        result.push_back({row[0].toLongLong(), pipeline, fromKeyword(row[1], Status::Skipped),
                          timeFrom(row[2]), timeFrom(row[3]), errorFrom(row[4]),
                          selectRuns(m_database, "WHERE sync_id = ? ORDER BY id", {row[0]})});
    }
    return result;
}

qint64 History::revision(const QString& pipeline) const {
    const auto rows = m_database.rows("SELECT revision FROM revisions WHERE pipeline = ?", {pipeline});
    return rows.empty() ? 0 : rows[0][0].toLongLong();
}

void History::revise(const QString& pipeline, qsizetype added) {
    m_database.execute("INSERT INTO revisions VALUES (?, 1, ?) ON CONFLICT DO UPDATE "
                       "SET revision = revision + 1, unpruned = unpruned + excluded.unpruned",
                       {pipeline, added});
}

void History::revise(const std::vector<Run>& runs, bool added) {
    QMap<QString, qsizetype> counts;
    for (const Run& run : runs)
        ++counts[run.pipeline];
    for (const auto [pipeline, count] : counts.asKeyValueRange())
        revise(pipeline, added ? count : 0);
}

void History::pruneIfDue(const QString& pipeline) {
    // Finding the oldest row to keep walks an index of all that are kept, which is too slow for every sync.
    if (m_database
            .rows("SELECT 1 FROM revisions WHERE pipeline = ? AND unpruned >= ?", {pipeline, m_kept / 100})
            .empty())
        return;
    m_database.execute("UPDATE revisions SET unpruned = 0 WHERE pipeline = ?", {pipeline});

    qint64 oldestKept = 0;
    for (const QString select : {"SELECT id FROM syncs", "SELECT sync_id FROM runs"}) {
        for (const Database::Row& row : m_database.rows(
                 select + " WHERE pipeline = ? ORDER BY id DESC LIMIT 1 OFFSET ?", {pipeline, m_kept - 1}))
            oldestKept = std::max(oldestKept, row[0].toLongLong());
    }
    const QString older = " FROM syncs WHERE pipeline = ? AND id < ?";
    m_database.execute("DELETE FROM runs WHERE sync_id IN (SELECT id" + older + ")", {pipeline, oldestKept});
    m_database.execute("DELETE" + older, {pipeline, oldestKept});
    m_database.execute(
        "DELETE FROM latest_runs WHERE pipeline = ? AND NOT EXISTS (SELECT 1 FROM runs WHERE id = run_id)",
        {pipeline});
}

} // namespace penstock
