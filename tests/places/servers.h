#pragma once

#include "engine/connectors/files/place/place.h"

namespace penstock::test {

// These lead to the servers that scripts/with-file-servers.sh started.

QString serverPort(const QString& name);
QString serverFile(const QString& name);
QString serverPassword();
/// As ssh-keygen prints it. `type` is "ed25519" or "ecdsa".
QString hostFingerprint(const QString& type);

/// Gives a test function one row for each of these kinds of Site, in the column "kind".
void addPlaceRows(const QStringList& kinds = {"local", "s3", "s3-tls", "sftp", "sftp-basic", "ftp", "ftp-tls",
                                              "ftps"});

/// A folder of its own, not yet made, in one kind of place. It is read and written without Penstock's code.
class Site {
public:
    explicit Site(const QString& kind);

    std::unique_ptr<files::Place> open(Role role, std::stop_token stop = {}) const;
    void write(const QString& path, const QByteArray& bytes) const;
    QByteArray read(const QString& path) const;
    /// Where a file of any kind but S3 is on this machine.
    QString onDisk(const QString& path = {}) const;

    bool isS3() const { return m_kind.startsWith("s3"); }
    bool isFtp() const { return m_kind.startsWith("ftp"); }
    /// Empty for a local folder.
    QString port() const;

    Settings settings;

private:
    QByteArray requestS3(const QString& path, const QStringList& options) const;

    QString m_kind;
    QString m_name;
};

void writeFile(const QString& path, const QByteArray& bytes);
QByteArray readFile(const QString& path);
QStringList pathsOf(const std::vector<files::FileEntry>& entries);

} // namespace penstock::test
