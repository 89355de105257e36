#pragma once

#include "engine/connectors/files/place/local_file.h"
#include "engine/core/file_lock.h"
#include "engine/core/temporary_folder.h"

#include <QCryptographicHash>
#include <QDir>

namespace penstock::files {

/// A private folder on this machine, for one load of one object at a time.
class Scratch {
public:
    explicit Scratch(const QString& purpose) : m_lock(lockPath(purpose)) {
        if (!takeOver(m_lock, 2000) && m_lock.error() == QLockFile::LockFailedError)
            throw busy();
    }

    static Error busy() {
        return {
            ErrorKind::Transient, Text::tr("Something else wrote this object's files during this run."),
            Text::tr("Run this pipeline from one workspace only, and give each destination its own folder.")};
    }

    const TemporaryFolder& folder() const { return m_folder; }

private:
    static QString lockPath(const QString& purpose) {
        const QByteArray digest =
            QCryptographicHash::hash((QDir::homePath() + purpose).toUtf8(), QCryptographicHash::Sha256);
        return QDir::temp().filePath("penstock-" + digest.toHex().left(24) + ".lock");
    }

    QLockFile m_lock;
    TemporaryFolder m_folder;
};

inline QString pathOf(const TemporaryFolder& folder) {
    if (!folder.isValid())
        throw diskError(QDir::tempPath(), folder.errorString());
    return folder.path();
}

} // namespace penstock::files
