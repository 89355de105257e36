#include "engine/connectors/files/place/local_file.h"

namespace penstock::files {

LocalFile::LocalFile(const QString& path, QIODevice::OpenMode mode) : m_file(path) {
    if (!m_file.open(mode | QIODevice::Unbuffered))
        throw diskError(path, m_file.errorString());
}

QByteArrayView LocalFile::read(qsizetype most) {
    m_piece.resize(most);
    const qint64 count = m_file.read(m_piece.data(), most);
    if (count < 0)
        throw diskError(m_file.fileName(), m_file.errorString());
    return {m_piece.constData(), count};
}

void LocalFile::write(QByteArrayView bytes) {
    if (m_file.write(bytes.data(), bytes.size()) != bytes.size())
        throw diskError(m_file.fileName(), m_file.errorString());
}

Error diskError(const QString& path, const QString& reason) {
    return {ErrorKind::Failed, reason, Text::tr("Check the path, its permissions and the room on its disk."),
            path};
}

} // namespace penstock::files
