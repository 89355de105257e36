#pragma once

#include "engine/changelog/blocks.h"
#include "engine/core/batch.h"

#include <QTemporaryFile>

namespace penstock {

/// Keeps blocks for the length of a run: the first in memory, the rest in a file without a name.
class Spool {
public:
    Spool(QString folder, const QByteArray& key);

    /// Returns the number that read() takes.
    size_t add(std::string_view bytes);
    size_t add(const Batch& batch);

    QByteArray read(size_t number);
    Batch readBatch(size_t number, const Fields& fields);

private:
    struct Entry {
        QByteArray bytes;
        qint64 position = -1; ///< in the file, if the bytes are there
    };

    QString m_folder;
    BlockSeal m_seal;
    QTemporaryFile m_file;
    std::vector<Entry> m_entries;
    size_t m_bytes = 0;
};

} // namespace penstock
