#pragma once

#include "engine/connectors/files/write/manifest.h"
#include "engine/connectors/files/write/partitions.h"

#include <QDateTime>

namespace penstock::files {

/// Orders the rows of one key, as one run may publish several logs.
constexpr auto sequenceColumn = "_penstock_sequence";

/// Where a load works.
struct Site {
    Place& place;
    ManifestStore& store;
    const WriteOptions& options;
    QString scratch; ///< a folder on this machine
    std::stop_token stop;
};

/// The path of a file in the place. `values` has the placeholders that differ from file to file.
QString pathOf(const WriteOptions& options, const Tenant& tenant, const QString& table,
               NameTemplate::Values values);
/// The tenant's subfolder.
QString folderOf(const Tenant& tenant);
/// A pattern for every file that the object could have, for QRegularExpression::fromWildcard or DuckDB.
QString wildcardOf(const WriteOptions& options, const Tenant& tenant, const QString& table, bool partitioned);

/// Turns the rows of one log into staged files, with the added columns, by partition and size.
class Parts {
public:
    /// `manifest` gives the table, the number and the columns' names.
    Parts(const Site& site, const Tenant& tenant, const Manifest& manifest, const Load& load);

    /// `deleted` has an entry for each row.
    void add(const Batch& batch, const std::vector<bool>& deleted);
    /// `evenIfEmpty` gives a file without rows rather than none.
    std::vector<Manifest::File> finish(bool evenIfEmpty, QStringList& notes);

private:
    void write(const QString& partition, const Batch& batch);
    void open(const QString& partition);
    void close();

    const Site& m_site;
    const Tenant& m_tenant;
    const Manifest& m_manifest;
    const Load& m_load;
    const QDateTime m_now = QDateTime::currentDateTimeUtc();
    Fields m_fields;
    Encoder::Setup m_setup;
    std::optional<Partitions> m_partitions;
    std::unique_ptr<Encoder> m_encoder;
    QString m_partition;
    std::vector<Manifest::File> m_files;
    qint64 m_guarded = 0;
};

} // namespace penstock::files
