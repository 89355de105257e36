#include "engine/connectors/files/write/partitions.h"

#include "engine/connectors/sql/table_state.h"
#include "engine/core/take_rows.h"
#include "engine/core/value_text.h"

#include <QUrl>

namespace penstock::files {
namespace {

constexpr qint64 mostPendingBytes = qint64(32) << 20;
constexpr qsizetype longestFolder = 255;
constexpr auto hiveNull = "__HIVE_DEFAULT_PARTITION__";

} // namespace

int Partitions::columnFor(const PartitionRule& rule, const Fields& fields) {
    int column = indexOf(fields, rule.field);
    for (int i = 0; column < 0 && i < std::ssize(fields); ++i)
        column = fields[i].name.compare(rule.field, Qt::CaseInsensitive) == 0 ? i : -1;
    if (column >= 0 && !rule.period.isEmpty() &&
        (fields[column].type.array || !isMoment(fields[column].type.kind)))
        throw Error(ErrorKind::Failed,
                    Text::tr("%1() needs a date or timestamp, and \"%2\" is %3.")
                        .arg(rule.period, rule.field, typeLabel(fields[column].type)),
                    Text::tr("Choose another field."), "partition_by");
    return column;
}

Partitions::Partitions(const PartitionRule& rule, Fields fields, QStringList key, const QString& scratchFile)
    : m_period(rule.period), m_fields(std::move(fields)), m_key(std::move(key)),
      m_column(columnFor(rule, m_fields)), m_file(scratchFile, m_fields) {
    // Readers pass over a folder whose name starts with an underscore.
    const QString& field = m_fields.at(m_column).name;
    m_prefix = QUrl::toPercentEncoding(field == syncedColumn ? "sync" : field, {}, ".~");
    if (m_prefix.startsWith('_'))
        m_prefix.replace(0, 1, "%5F");
    m_prefix += m_period.isEmpty() ? "=" : '_' + m_period + '=';
}

QString Partitions::nullFolder() const {
    return m_prefix + hiveNull;
}

std::string Partitions::valueOf(const ColumnView& column, int64_t row) const {
    std::string text = valueText(m_fields[m_column].type, column, row);
    if (m_period.isEmpty() || text.ends_with("infinity"))
        return text;
    const size_t length = text.find('-') + (m_period == "day" ? 6 : m_period == "month" ? 3 : 0);
    return text.substr(0, length) + (text.ends_with(" BC") ? " BC" : "");
}

QString Partitions::folderFor(const std::string& value) const {
    QByteArray text = QByteArray::fromStdString(value).toPercentEncoding();
    if (text == hiveNull || text.toLower() == "null") // readers take these for NULL
        text.replace(0, 1, '%' + text.left(1).toHex().toUpper());
    if (text.endsWith('.')) // which Windows drops
        text.replace(text.size() - 1, 1, "%2E");
    return m_prefix + text;
}

void Partitions::add(const Batch& batch) {
    const ColumnView column = viewsOf(batch, {m_column}).front();
    for (int64_t row = 0; row < rowCount(batch); ++row) {
        const auto [entry, isNew] =
            m_partitions.try_emplace(column.isNull(row) ? std::nullopt : std::optional(valueOf(column, row)));
        Partition& partition = entry->second;
        partition.rows.push_back(m_pendingRows++);
        if (!isNew)
            continue;
        partition.folder = entry->first ? folderFor(*entry->first) : nullFolder();
        const QString place = Text::tr("column %1").arg(m_fields[m_column].name);
        const QString remedy = Text::tr("Partition by another field, or by a longer period.");
        if (partition.folder.size() > longestFolder)
            throw Error(
                ErrorKind::Refused, Text::tr("The value is too long for the name of a folder."), remedy,
                place + ", " +
                    describeRow(m_fields, m_key, batch, row, m_file.rowsAdded() + m_pendingRows - row - 1));
        if (m_partitions.size() > most)
            throw Error(ErrorKind::Failed, Text::tr("The rows would fill more than %1 partitions.").arg(most),
                        remedy, place);
    }
    m_pending.push_back(batch);
    m_pendingBytes += byteCount(batch);
    if (m_pendingBytes >= mostPendingBytes)
        spill();
}

void Partitions::spill() {
    const Batch all = concatenate(std::exchange(m_pending, {}));
    for (auto& [value, partition] : m_partitions) {
        if (const Batch rows = takeRows(all, std::exchange(partition.rows, {})))
            partition.batches.push_back(m_file.add(rows));
    }
    m_pendingBytes = 0;
    m_pendingRows = 0;
}

void Partitions::drain(const std::function<void(const QString&, const Batch&)>& take) {
    const Batch last = m_pending.empty() ? nullptr : concatenate(std::exchange(m_pending, {}));
    for (const auto& [value, partition] : m_partitions) {
        for (const int number : partition.batches)
            take(partition.folder, m_file.read(number));
        if (const Batch rows = takeRows(last, partition.rows))
            take(partition.folder, rows);
    }
}

} // namespace penstock::files
