#pragma once

#include <QDir>
#include <QTemporaryDir>

namespace penstock {

/// A private folder that goes with this object. If the process is killed, it goes when the next one is made
/// in the same place.
class TemporaryFolder : public QTemporaryDir {
public:
    explicit TemporaryFolder(const QString& parent = QDir::tempPath());
    ~TemporaryFolder();
    Q_DISABLE_COPY_MOVE(TemporaryFolder)

private:
    int m_handle = -1; ///< holds the lock that tells others that the folder is in use
};

} // namespace penstock
