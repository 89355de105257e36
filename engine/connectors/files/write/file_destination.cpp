#include "engine/connectors/files/write/file_destination.h"

#include "engine/connectors/duckdb/destination.h"
#include "engine/connectors/files/place/paths.h"
#include "engine/connectors/files/write/file_load.h"
#include "engine/connectors/files/write/read_back.h"
#include "engine/connectors/files/write/scratch.h"
#include "engine/connectors/sql/placement.h"
#include "engine/connectors/sql/select.h"
#include "engine/connectors/sql/staging.h"
#include "engine/core/temporary_folder.h"

#include <QDir>

#include <QRegularExpression>

#include <algorithm>

namespace penstock::files {
namespace {

class FileDestination : public Destination, public sql::HasDialect {
public:
    FileDestination(const Settings& settings, std::unique_ptr<Place> place, std::stop_token stop)
        : m_options(settings), m_location(placeLocation(settings)),
          m_isLocal(QDir::isAbsolutePath(m_location)), m_place(std::move(place)), m_stop(std::move(stop)) {}

    const sql::Dialect& dialect() const override { return m_options.format.dialect; }

    QMap<QString, Landing> survey(const Tenant& tenant, const std::vector<ObjectInfo>& objects) override {
        const sql::Dialect rules{.maxNameBytes = 160, .namesIgnoreCase = true}; // as some disks do
        sql::Names names(rules);
        names.reserve(stateFolder);
        const TemporaryFolder scratch;
        QMap<QString, Landing> landings;
        QMap<QString, Landing> others; // by their manifests' paths
        QMap<QString, Landing> ours;   // by their tables
        std::vector<sql::Filled> filled;
        QStringList fingerprints;
        for (const FileEntry& entry : m_place->list(joinPath(folderOf(tenant), stateFolder), 0)) {
            if (!entry.path.endsWith('.' + m_options.format.name + manifestSuffix))
                continue;
            ManifestStore store(*m_place, entry.path, pathOf(scratch));
            const QJsonObject json = store.readJson();
            Landing landing{.detail = {{"path", entry.path}, {"manifest", json}}};
            Manifest manifest;
            try {
                manifest = manifestFromJson(json);
            } catch (const Error& error) {
                landing.refusal = error.within(entry.path);
            }
            if (!manifest.state.saltFingerprint.isEmpty() && !store.present(manifest).isEmpty())
                fingerprints << manifest.state.saltFingerprint;
            if (belongsTo(manifest, tenant)) {
                describe(landing, tenant, manifest);
                ours[names.folded(manifest.table)] = landing;
                filled.push_back({manifest.object, manifest.table, manifest.state.isNamed});
                continue;
            }
            if (!tenant.adopt && !landing.refusal)
                landing.refusal = anotherPipelines(manifest);
            others[names.folded(entry.path)] = landing;
        }
        const auto land = [&](const QString& object, const QString& table) -> Landing& {
            const QString path = manifestPath(tenant, table);
            Landing& landing = landings[object] = ours.value(
                names.folded(table), others.value(names.folded(path), {.detail = {{"path", path}}}));
            if (landing.object != object) // it is new, or is taken over
                landing = {
                    .object = object, .table = table, .refusal = landing.refusal, .detail = landing.detail};
            return landing;
        };
        const auto usualName = [&](const ObjectInfo& object) {
            return pathPart(tenant.tablePrefix + object.name);
        };
        const QMap<QString, sql::Placed> settled =
            sql::placeObjects(tenant, objects, filled, names, usualName,
                              [](const QString& table) { return pathPart(table) == table; });
        for (const auto [object, placed] : settled.asKeyValueRange()) {
            if (Landing& landing = land(object, placed.table); placed.refusal)
                landing.refusal = placed.refusal;
        }
        for (const bool mayChange : {false, true}) {
            for (const ObjectInfo& object : objects) {
                if (!landings.contains(object.name) && (mayChange || names.isFree(usualName(object))))
                    land(object.name, names.take(usualName(object)));
            }
        }
        for (Landing& landing : landings)
            landing.saltFingerprints = fingerprints;
        return landings;
    }

    bool isIntact(const Landing& landing) override {
        const Manifest manifest = manifestFromJson(landing.detail["manifest"].toObject());
        if (manifest.layout != m_options.layout())
            return false;
        if (m_options.ignoresMissing)
            return true;
        const QMap<QString, qint64> sizes =
            ManifestStore(*m_place, landing.detail["path"].toString(), {}).present(manifest);
        return std::ranges::all_of(manifest.files, [&](const Manifest::File& file) {
            return sizes.value(file.path, -1) == file.size;
        });
    }

    LoadResult load(const Tenant& tenant, Landing& landing, const Load& load) override {
        if (!load.upsertSql.isEmpty() || !load.deleteSql.isEmpty())
            throw Error(ErrorKind::Failed, Text::tr("Files cannot run statements for upserts and deletes."),
                        Text::tr("Remove the statements, or name a database."));
        const QString path = landing.detail["path"].toString();
        const Scratch scratch(m_location + path);
        ManifestStore store(*m_place, path, pathOf(scratch.folder()));
        const auto requireUnchanged = [&](const QJsonObject& json) {
            if (store.readJson() != json)
                throw Scratch::busy();
        };
        QJsonObject stored = landing.detail["manifest"].toObject();
        requireUnchanged(stored);
        Manifest manifest = manifestFromJson(stored);
        if (manifest.unfinished) {
            LoadResult earlier = manifest.unfinished->result;
            store.finish(manifest);
            stored = toJson(manifest);
            if (manifest.position() == load.position) {
                store.tidy(manifest);
                describe(landing, tenant, manifest);
                return earlier;
            }
            landing.detail["manifest"] = stored;
            if (!load.changes.snapshot)
                throw needsWholeObject();
        }
        store.tidy(manifest);

        if (std::exchange(manifest.object, landing.object) != landing.object)
            manifest.pipeline.clear(); // another object's files are replaced, as another pipeline's are
        manifest.table = landing.table;
        const Site site{*m_place, store, m_options, pathOf(scratch.folder()), m_stop};
        FileLoad files(site, tenant, load, manifest);
        LoadResult result;
        try {
            result = files.stage();
        } catch (const Error&) {
            tidyQuietly(store, manifest);
            throw;
        }
        if (result.held || load.isTrial) {
            store.tidy(manifest);
            return result;
        }
        requireUnchanged(stored);
        store.write(files.manifest());
        store.finish(files.manifest());
        store.tidy(files.manifest());
        describe(landing, tenant, files.manifest());
        return result;
    }

    LiveRows liveRows(const Landing& landing, const QStringList& fields, const QStringList& hashed) override {
        return files::liveRows(*m_place, m_options, landing, fields, hashed);
    }

    Grid query(const QString& sql, qint64 offset, int limit) override {
        if (!m_isLocal || m_options.format.reader.isEmpty())
            throw Error(
                ErrorKind::Failed,
                Text::tr(
                    "Only Parquet, CSV and JSON Lines files in a folder on this machine can be queried here."),
                Text::tr("Open the files in %1 with another program.").arg(m_location));
        return duckdb::browseFolder(m_location, sql, offset, limit, m_stop);
    }

private:
    static Error anotherPipelines(const Manifest& manifest) {
        return {
            ErrorKind::Failed,
            Text::tr("The files of \"%1\" are written by another pipeline, \"%2\".")
                .arg(manifest.table, manifest.pipeline),
            Text::tr(
                "Give this destination its own \"schema\" or \"table_prefix\", or set \"adopt: true\" to take the files over and replace them.")};
    }

    static void tidyQuietly(ManifestStore& store, const Manifest& manifest) {
        try {
            store.tidy(manifest);
        } catch (const Error&) {
            // The first error is the one to tell, and the next load tidies up before it starts.
        }
    }

    /// Each format is a set of files of its own, and so is each pipeline if its name is in theirs.
    QString manifestPath(const Tenant& tenant, const QString& table) const {
        const QString pipeline = m_options.name.has("pipeline") ? '@' + pathPart(tenant.pipeline) : QString();
        return joinPath(folderOf(tenant), stateFolder) + '/' + table + pipeline + '.' +
               m_options.format.name + manifestSuffix;
    }

    void describe(Landing& landing, const Tenant& tenant, const Manifest& manifest) const {
        landing.object = manifest.object;
        landing.table = manifest.table;
        // Until every file is published the log counts as not applied, so the next sync comes back to it.
        landing.position = manifest.unfinished ? manifest.unfinished->from : manifest.position();
        landing.detail["manifest"] = toJson(manifest);
        landing.select = manifest.files.empty() ? QString() : selectFor(tenant, manifest);
    }

    /// The newest row of each key.
    QString selectFor(const Tenant& tenant, const Manifest& manifest) const {
        static const QRegularExpression special(R"(([*?\[]))");
        const bool partitioned = manifest.files.back().path.count('/') >
                                 wildcardOf(m_options, tenant, manifest.table, false).count('/');
        const QString files = joinPath(QString(m_location).replace(special, R"([\1])"),
                                       wildcardOf(m_options, tenant, manifest.table, partitioned));
        const QString& reader = m_options.format.reader;
        QString select = "SELECT * FROM " +
                         (reader.isEmpty() ? sql::literal(files)
                                           : reader.arg(sql::literal(files),
                                                        "union_by_name = true, hive_partitioning = false"));
        if (!manifest.hasChanges)
            return select;
        QStringList key;
        for (const QString& field : manifest.state.key)
            key << sql::quoted(manifest.state.columnOf(field).name);
        return select +
               QString("\nQUALIFY row_number() OVER (PARTITION BY %1 ORDER BY CAST(%2 AS BIGINT) DESC) = 1")
                   .arg(key.join(", "), sequenceColumn);
    }

    const WriteOptions m_options;
    const QString m_location;
    const bool m_isLocal;
    std::unique_ptr<Place> m_place;
    std::stop_token m_stop;
};

} // namespace

void checkDestinationSettings(const Settings& settings) {
    static_cast<void>(WriteOptions(settings));
}

std::unique_ptr<Destination> openDestination(const Settings& settings, std::stop_token stop) {
    return destinationIn(settings, openPlace(settings, Role::Destination, stop), stop);
}

std::unique_ptr<Destination> destinationIn(const Settings& settings, std::unique_ptr<Place> place,
                                           std::stop_token stop) {
    return std::make_unique<FileDestination>(settings, std::move(place), std::move(stop));
}

} // namespace penstock::files
