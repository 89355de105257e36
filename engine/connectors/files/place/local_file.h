#pragma once

#include "engine/core/error.h"

#include <QFile>

namespace penstock::files {

/// This machine's end of a transfer. Every call throws Error.
class LocalFile {
public:
    LocalFile(const QString& path, QIODevice::OpenMode mode);

    /// The next piece, valid until the next call; empty at the end.
    QByteArrayView read(qsizetype most = pieceBytes);
    void write(QByteArrayView bytes);
    qint64 size() const { return m_file.size(); }

    static constexpr qsizetype pieceBytes = 1 << 20;

private:
    QFile m_file;
    QByteArray m_piece;
};

Error diskError(const QString& path, const QString& reason);

} // namespace penstock::files
