#include "engine/workspace/pipelines.h"

#include "engine/core/redaction.h"
#include "engine/core/spelling.h"
#include "engine/script/pipeline_file.h"
#include "engine/workspace/columns.h"
#include "engine/workspace/database.h"
#include "engine/workspace/files.h"
#include "engine/workspace/history.h"

#include <QDir>

namespace penstock {
namespace {

std::vector<PipelineEntry> selectEntries(Database& database, const QString& clauses,
                                         const QVariantList& arguments) {
    std::vector<PipelineEntry> entries;
    const QString sql =
        "SELECT name, id, path, paused, (SELECT json_group_array(destination) FROM filled_destinations "
        "WHERE pipeline = name) FROM pipelines " +
        clauses;
    for (const Database::Row& row : database.rows(sql, arguments)) {
        const QStringList filled = jsonFrom(row[4]).toVariant().toStringList();
        entries.push_back({row[0].toString(), row[1].toString(), row[2].toString(), row[3].toBool(),
                           !filled.isEmpty(), filled});
    }
    return entries;
}

QString userName() {
    return qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME", QDir::home().dirName()));
}

} // namespace

std::vector<PipelineEntry> Pipelines::list() const {
    return selectEntries(m_database, "ORDER BY name COLLATE NOCASE", {});
}

std::optional<PipelineEntry> Pipelines::find(const QString& name) const {
    const std::vector<PipelineEntry> entries = selectEntries(m_database, "WHERE name = ?", {name});
    return entries.empty() ? std::nullopt : std::optional(entries.front());
}

PipelineEntry Pipelines::require(const QString& name) const {
    if (std::optional<PipelineEntry> entry = find(name))
        return *entry;
    QStringList names;
    for (const PipelineEntry& entry : list())
        names << entry.name;
    throw Error(ErrorKind::Invalid, Text::tr("There is no pipeline \"%1\".").arg(name),
                suggestion(name, names, {}));
}

std::vector<PipelineEntry> Pipelines::writersOf(const QString& name) const {
    return selectEntries(m_database, "WHERE follows = ? ORDER BY name COLLATE NOCASE", {name});
}

void Pipelines::remove(const QString& name) {
    const auto held = lock(name);
    const std::optional<PipelineEntry> entry = find(name);
    // The logs go first: a later pipeline of this name must not find them.
    if (!QDir(logFolder(name)).removeRecursively())
        failWorkspace(logFolder(name), Text::tr("the folder cannot be removed"));
    m_database.transaction([&] {
        History(m_database).remove(name);
        for (const QString table :
             {"filled_destinations", "reader_states", "holds", "audit", "deliveries", "writer_positions",
              "snapshot_requests", "dead_letters", "letter_shapes", "due_triggers", "idempotency_keys",
              "flows", "pairings", "publications", "withdrawn_logs"})
            m_database.execute("DELETE FROM " + table + " WHERE pipeline = ?", {name});
        m_database.execute("DELETE FROM pipelines WHERE name = ?", {name});
    });
    // After a change of name, the file belongs to another entry too.
    if (entry && entry->path.startsWith(m_home + "/pipelines/") &&
        selectEntries(m_database, "WHERE path = ?", {entry->path}).empty())
        QFile::remove(entry->path);
}

void Pipelines::setPaused(const QString& name, bool paused) {
    m_database.transaction([&] {
        require(name);
        if (m_database.rows("SELECT 1 FROM pipelines WHERE name = ? AND paused <> ?", {name, int(paused)})
                .empty())
            return;
        m_database.execute("UPDATE pipelines SET paused = ? WHERE name = ?", {int(paused), name});
        audit(name, paused ? Text::tr("Paused the schedule.") : Text::tr("Resumed the schedule."));
    });
}

QString Pipelines::lockPath(const QString& name) const {
    return privateFolder(m_home, "locks") + '/' + fileNameFor(name) + ".lock";
}

Plan Pipelines::planOf(const QString& name, const Plan& namedBy) const {
    QStringList paths;
    if (const std::optional<PipelineEntry> entry = find(name))
        paths << entry->path;
    for (const QString& suffix : pipelineSuffixes()) {
        if (!namedBy.path.isEmpty())
            paths << QFileInfo(namedBy.path).dir().filePath(name + suffix);
    }
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    Plan plan = loadPipeline(paths.isEmpty() ? require(name).path : paths.front());
    if (plan.name != name) {
        throw Error(ErrorKind::Invalid,
                    Text::tr("The file now describes the pipeline \"%1\".").arg(plan.name),
                    Text::tr("Change its name back, or remove the pipeline \"%1\".").arg(name), plan.path);
    }
    return plan;
}

std::unique_ptr<QLockFile> Pipelines::lock(const QString& name) const {
    constexpr int waitMilliseconds = 100; // isRunning() may hold it for an instant
    std::unique_ptr<QLockFile> held = takeLock(lockPath(name), waitMilliseconds);
    if (!held) {
        throw Error(ErrorKind::Busy, Text::tr("The pipeline \"%1\" is already running.").arg(name),
                    Text::tr("Wait until that sync ends, or cancel it."));
    }
    return held;
}

bool Pipelines::isRunning(const QString& name) const {
    const QString path = lockPath(name);
    return QFile::exists(path) && !takeLock(path, 0);
}

QString Pipelines::logFolder(const QString& name) const {
    return privateFolder(m_home, "logs") + '/' + fileNameFor(name);
}

QMap<QString, QJsonObject> Pipelines::readerStates(const QString& name) const {
    QMap<QString, QJsonObject> states;
    for (const Database::Row& row :
         m_database.rows("SELECT object, state FROM reader_states WHERE pipeline = ?", {name}))
        states[row[0].toString()] = jsonFrom(row[1]).object();
    return states;
}

void Pipelines::saveReaderState(const QString& name, const QString& object, const QJsonObject& state) {
    m_database.execute(
        "INSERT INTO reader_states VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET state = excluded.state",
        {name, object, jsonColumn(state)});
}

std::vector<Hold> Pipelines::holds(const QString& name) const {
    std::vector<Hold> result;
    for (
        const Database::Row& row : m_database.rows(
            "SELECT object, destination, sequence, deletes, live_rows, is_review, inserts, updates FROM holds WHERE pipeline = ? ORDER BY 1, 2",
            {name}))
        result.push_back({row[0].toString(), row[1].toString(), row[2].toLongLong(), row[3].toLongLong(),
                          row[4].toLongLong(), row[5].toBool(), row[6].toLongLong(), row[7].toLongLong()});
    return result;
}

void Pipelines::hold(const QString& name, const Hold& hold) {
    m_database.execute("INSERT OR REPLACE INTO holds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                       {name, hold.object, hold.destination, hold.sequence, hold.deletes, hold.liveRows,
                        int(hold.isReview), hold.inserts, hold.updates});
}

void Pipelines::release(const QString& name, const QString& object, const QString& destination) {
    m_database.execute("DELETE FROM holds WHERE pipeline = ? AND object = ? AND destination = ?",
                       {name, object, destination});
}

void Pipelines::audit(const QString& name, const QString& text) {
    m_database.execute("INSERT INTO audit (pipeline, time, user, text) VALUES (?, ?, ?, ?)",
                       {name, QDateTime::currentMSecsSinceEpoch(), userName(), redact(text)});
}

std::vector<AuditEntry> Pipelines::auditLog(const QString& name) const {
    std::vector<AuditEntry> entries;
    for (const Database::Row& row :
         m_database.rows("SELECT time, user, text FROM audit WHERE pipeline = ? ORDER BY id DESC", {name}))
        entries.push_back({timeFrom(row[0]), row[1].toString(), row[2].toString()});
    return entries;
}

} // namespace penstock
