#pragma once

#include "engine/connectors/files/write/keys.h"
#include "engine/connectors/files/write/options.h"

#include <map>

namespace penstock::files {

/// Sorts rows into partitions by way of one temporary file, so that they can be written one after another.
class Partitions {
public:
    static constexpr size_t most = 10'000;

    /// The position of the rule's field among `fields`, or -1. Throws Error if its type does not suit the
    /// rule.
    static int columnFor(const PartitionRule& rule, const Fields& fields);

    Partitions(const PartitionRule& rule, Fields fields, QStringList key, const QString& scratchFile);

    /// The folder of the rows whose value is NULL.
    QString nullFolder() const;

    /// Throws Error for a value that is too long for a folder's name, and past `most` partitions.
    void add(const Batch& batch);
    /// Gives each partition's rows in a run.
    void drain(const std::function<void(const QString& folder, const Batch&)>& take);

private:
    std::string valueOf(const ColumnView& column, int64_t row) const;
    QString folderFor(const std::string& value) const;
    void spill();

    QString m_period;
    Fields m_fields;
    QStringList m_key;
    int m_column;
    QString m_prefix;
    BatchFile m_file;

    struct Partition {
        QString folder;
        std::vector<int32_t> rows; ///< among the pending ones
        std::vector<int> batches;  ///< in the file
    };
    std::map<std::optional<std::string>, Partition> m_partitions;
    std::vector<Batch> m_pending;
    qint64 m_pendingBytes = 0;
    int32_t m_pendingRows = 0;
};

} // namespace penstock::files
