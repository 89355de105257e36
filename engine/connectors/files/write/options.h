#pragma once

#include "engine/connectors/connector.h"
#include "engine/connectors/files/write/encoder.h"

namespace penstock::files {

/// Penstock's own folder, beside the objects' files. Spark, Hive and pyarrow pass over such a name.
constexpr auto stateFolder = "_penstock_state";

/// A name as one part of a path, on any system. Different names stay different.
QString pathPart(const QString& name);

/// The setting `file_name`: a path with placeholders.
class NameTemplate {
public:
    using Values = QMap<QString, QString>;

    /// Throws Error unless it gives every file a name of its own inside the folder.
    NameTemplate(const QString& text, const QString& suffix);

    const QString& text() const { return m_text; }
    bool has(const QString& placeholder) const { return m_text.contains('{' + placeholder + '}'); }
    /// The values are taken as they are. A folder that comes out empty is left out.
    QString fill(const Values& values) const;

private:
    QString m_text;
};

/// The setting `partition_by`.
struct PartitionRule {
    QString field;  ///< empty: no partitions
    QString period; ///< "year", "month", "day", or empty for the value itself
};

/// The settings of a file destination. Throws Error (Invalid) for one that is wrong.
struct WriteOptions {
    explicit WriteOptions(const Settings& settings);

    /// Equal for settings whose files may lie side by side.
    QString layout() const;

    OutputFormat format;
    NameTemplate name;
    PartitionRule partition;
    qint64 maxFileBytes;
    Spreadsheet spreadsheet;
    bool ignoresMissing;
};

} // namespace penstock::files
