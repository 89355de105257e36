#include "tests/files/outbox.h"

#include "engine/connectors/files/write/file_destination.h"
#include "engine/connectors/source.h"
#include "tests/rig/expect.h"

#include <QDirIterator>
#include <QProcess>

#include <algorithm>

namespace penstock::test {
namespace {

class MortalPlace : public files::Place {
public:
    MortalPlace(const Settings& settings, int& changesLeft)
        : m_real(files::openPlace(settings, Role::Destination, {})), m_changesLeft(changesLeft) {}

    std::vector<files::FileEntry> list(const QString& folder, int depth) override {
        return m_real->list(folder, depth);
    }
    std::optional<files::FileEntry> stat(const QString& path) override { return m_real->stat(path); }
    void download(const QString& path, const files::Sink& sink) override { m_real->download(path, sink); }
    QString fetch(const QString& path, const QString& copy) override { return m_real->fetch(path, copy); }

    void put(const QString& localFile, const QString& path) override {
        change();
        m_real->put(localFile, path);
    }
    /// In two steps, as on S3.
    void rename(const QString& from, const QString& to) override {
        put(fetch(from, {}), to);
        remove(from);
    }
    void remove(const QString& path) override {
        change();
        m_real->remove(path);
    }

private:
    void change() {
        if (m_changesLeft-- == 0)
            throw Outbox::Killed();
    }

    std::unique_ptr<files::Place> m_real;
    int& m_changesLeft;
};

BatchStream rowsOf(Source& source, const QString& view, qint64& count) {
    const std::vector<ObjectInfo> catalog = source.catalog();
    const ObjectInfo& object = *std::ranges::find(catalog, view, &ObjectInfo::name);
    source.begin();
    const BatchStream rows = source.read({.object = object, .fields = object.fields, .batchRows = 50'000});
    return {rows.fields, [next = rows.next, &count] {
                Batch batch = next();
                count += batch ? rowCount(batch) : 0;
                return batch;
            }};
}

} // namespace

Outbox::Outbox(Settings more) : settings(std::move(more)), m_source(m_sandbox.database("duckdb", "source")) {
    settings["path"] = path();
}

Outbox::Log Outbox::changes(const QString& rows, KeyStream stream, const QString& keys) {
    return {rows, {.key = {"id"}, .keyIsUnique = true, .keyStream = stream}, keys};
}

std::unique_ptr<Destination> Outbox::open() {
    return files::destinationIn(settings, std::make_unique<MortalPlace>(settings, changesLeft), {});
}

Landing Outbox::landing() {
    return open()->survey(tenant, {{.name = object, .table = object}})[object];
}

LoadResult Outbox::load(const Log& log) {
    m_source->execute("CREATE OR REPLACE VIEW upserts AS " + log.rows + "; CREATE OR REPLACE VIEW keys AS " +
                      (log.keys.isEmpty() ? "SELECT 1 AS id WHERE false" : log.keys));
    const auto connect = [&] {
        return findConnector("duckdb")->openSource(m_source->endpoint().settings, {});
    };
    const std::unique_ptr<Source> upserts = connect();
    const std::unique_ptr<Source> keys = connect();
    Landing place = landing();
    if (place.refusal)
        throw Error(*place.refusal);

    std::pair<qint64, qint64> counts;
    const qint64 sequence = place.position.sequence + 1;
    Load load{.changes = log.changes,
              .upserts = rowsOf(*upserts, "upserts", counts.first),
              .keys = rowsOf(*keys, "keys", counts.second),
              .position = {sequence, "log " + QString::number(sequence)},
              .runId = 7,
              .deletion = log.deletion,
              .allowMassDelete = log.allowMassDelete,
              .keepWitness = true};
    load.changes.fields = load.upserts.fields;
    const QStringList before = files();
    int calls = 0;
    load.onStaged = [&] { ++calls; };
    load.beforeCommit = [&](qint64 stagedUpserts, qint64 stagedKeys) {
        expect(calls == 1 && std::pair(stagedUpserts, stagedKeys) == counts, "The staged counts are wrong.");
        expectRows(files(), before, "files before the commit");
    };
    LoadResult result = open()->load(tenant, place, load);
    expect(result.held != (landing().position == load.position), "The position is wrong.");
    return result;
}

QStringList Outbox::files(bool withState) const {
    QStringList names;
    for (QDirIterator found(path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         found.hasNext();)
        names << QDir(path()).relativeFilePath(found.next());
    names.removeIf([&](const QString& name) { return !withState && name.contains("_penstock_state/"); });
    names.sort();
    return names;
}

QByteArray Outbox::read(const QString& name) const {
    QFile file(path(name));
    expect(file.open(QFile::ReadOnly), "Cannot read " + name);
    return file.readAll();
}

void Outbox::write(const QString& name, const QString& text) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    m_sandbox.write("out/" + name, text);
}

QStringList Outbox::shell(const QString& sql) const {
    QProcess process;
    process.setWorkingDirectory(path());
    process.start(DUCKDB_SHELL, {"-no-init", "-list", "-noheader", "-c", "SET TimeZone = 'UTC'; " + sql});
    const bool succeeded = process.waitForFinished() && process.exitCode() == 0;
    expect(succeeded, sql + '\n' + process.readAllStandardError());
    return QString(process.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts);
}

QStringList Outbox::live(const QString& columns) const {
    // With rank(), a row that was written twice shows twice.
    return shell(
        QString("SELECT %1 FROM read_parquet('**/*.parquet', union_by_name = true, hive_partitioning = false)"
                " QUALIFY rank() OVER (PARTITION BY id ORDER BY _penstock_sequence DESC) = 1"
                " AND NOT _penstock_is_deleted")
            .arg(columns));
}

} // namespace penstock::test
