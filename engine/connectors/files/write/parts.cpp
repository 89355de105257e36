#include "engine/connectors/files/write/parts.h"

#include "engine/connectors/files/place/paths.h"
#include "engine/core/column_builder.h"

#include <QFileInfo>

namespace penstock::files {
namespace {

/// Past this, the manifest and the folder's listing grow unwieldy.
constexpr size_t mostFiles = 100'000;

QString padded(qint64 number, int digits) {
    return QString::number(number).rightJustified(digits, '0');
}

} // namespace

QString folderOf(const Tenant& tenant) {
    QStringList parts;
    for (const QString& part : tenant.schema.split('/', Qt::SkipEmptyParts))
        parts << pathPart(part);
    return parts.join('/');
}

QString pathOf(const WriteOptions& options, const Tenant& tenant, const QString& table,
               NameTemplate::Values values) {
    values["object"] = table;
    values["pipeline"] = pathPart(tenant.pipeline);
    return joinPath(folderOf(tenant), options.name.fill(values));
}

QString wildcardOf(const WriteOptions& options, const Tenant& tenant, const QString& table,
                   bool partitioned) {
    const auto digits = [](int count) { return QString("[0-9]").repeated(count) + '*'; };
    return pathOf(options, tenant, table,
                  {{"partition", partitioned ? "*=*" : ""},
                   {"sequence", digits(6)},
                   {"part", digits(4)},
                   {"date", digits(4)}});
}

Parts::Parts(const Site& site, const Tenant& tenant, const Manifest& manifest, const Load& load)
    : m_site(site), m_tenant(tenant), m_manifest(manifest), m_load(load),
      m_fields(load.changes.fields), m_setup{site.scratch + "/part", m_fields, site.options.maxFileBytes,
                                             site.options.spreadsheet} {
    for (Field& field : m_setup.fields)
        field.name = manifest.state.columnOf(field.name).name;
    for (Fields* fields : {&m_fields, &m_setup.fields}) {
        fields->insert(fields->end(), {{deletedColumn, {Kind::Boolean}},
                                       {runColumn, {Kind::Int64}},
                                       {syncedColumn, {Kind::TimestampTz}},
                                       {sequenceColumn, {Kind::Int64}}});
    }
    const PartitionRule& rule = site.options.partition;
    if (!rule.field.isEmpty() && Partitions::columnFor(rule, m_fields) >= 0)
        m_partitions.emplace(rule, m_fields, load.changes.key, site.scratch + "/partitions");
}

void Parts::add(const Batch& batch, const std::vector<bool>& deleted) {
    Batch rows = batch;
    int position = int(m_load.changes.fields.size());
    const auto append = [&](const auto& fill) {
        ColumnBuilder column(arrowType(m_fields[position].type));
        for (const bool isDeleted : deleted)
            fill(column, isDeleted);
        rows = withColumn(rows, {m_fields.begin(), m_fields.begin() + position + 1}, position, column);
        ++position;
    };
    append([](ColumnBuilder& column, bool isDeleted) { column.appendBoolean(isDeleted); });
    for (const qint64 value : {m_load.runId, m_now.toMSecsSinceEpoch() * 1000, m_manifest.number})
        append([&](ColumnBuilder& column, bool) { column.appendFixed(value); });
    if (m_partitions)
        m_partitions->add(rows);
    else
        write({}, rows);
}

std::vector<Manifest::File> Parts::finish(bool evenIfEmpty, QStringList& notes) {
    if (m_partitions)
        m_partitions->drain([&](const QString& folder, const Batch& batch) { write(folder, batch); });
    if (evenIfEmpty && !m_encoder)
        open(m_partitions ? m_partitions->nullFolder() : QString());
    close();
    if (const QString& field = m_site.options.partition.field; !field.isEmpty() && !m_partitions)
        notes << Text::tr("The files are not partitioned, because there is no field \"%1\".").arg(field);
    if (m_guarded > 0)
        notes
            << Text::tr(
                   "Values that got an apostrophe, so that a spreadsheet does not run them as formulas: %1. \"spreadsheet: off\" leaves them untouched.")
                   .arg(m_guarded);
    return std::move(m_files);
}

void Parts::write(const QString& partition, const Batch& batch) {
    if (!m_encoder || partition != m_partition)
        open(partition);
    for (int64_t done = 0; (done += m_encoder->write(batch, done)) < rowCount(batch);)
        open(partition);
}

void Parts::open(const QString& partition) {
    close();
    throwIfCanceled(m_site.stop);
    if (m_files.size() >= mostFiles)
        throw Error(ErrorKind::Failed, Text::tr("The rows would fill more than %1 files.").arg(mostFiles),
                    Text::tr("Raise \"max_file_size\"."));
    m_partition = partition;
    m_encoder = m_site.options.format.open(m_setup);
}

void Parts::close() {
    if (!m_encoder)
        return;
    m_guarded += std::exchange(m_encoder, nullptr)->finish();
    const QString path = pathOf(m_site.options, m_tenant, m_manifest.table,
                                {{"partition", m_partition},
                                 {"sequence", padded(m_manifest.number, 6)},
                                 {"part", padded(std::ssize(m_files) + 1, 4)},
                                 {"date", m_now.date().toString(Qt::ISODate)}});
    m_files.push_back({path, QFileInfo(m_setup.path).size(), m_site.store.newPath(".staged")});
    m_site.place.put(m_setup.path, m_files.back().staged);
}

} // namespace penstock::files
