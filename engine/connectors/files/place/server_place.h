#pragma once

#include "engine/connectors/files/place/remote.h"
#include "engine/connectors/files/place/tree_place.h"

namespace penstock::files {

/// What SFTP and FTP share. The functions that they fill in take paths of the server.
class ServerPlace : public TreePlace {
public:
    void put(const QString& localFile, const QString& path) final;
    void rename(const QString& from, const QString& to) final;
    void remove(const QString& path) final;

protected:
    explicit ServerPlace(Remote remote) : m_remote(std::move(remote)) {}

    /// Finds the place's folder, given the one that the user starts in.
    void settle(const QString& home);
    QString locateFile(const QString& path) const;
    QString locateFolder(const QString& folder) const;

    virtual bool isFolder(const QString& path) = 0;
    virtual void makeFolder(const QString& path) = 0;
    virtual void upload(const QString& localFile, const QString& path) = 0;
    /// Some servers refuse if there is a file at `to`.
    virtual void move(const QString& from, const QString& to) = 0;
    virtual void unlink(const QString& path) = 0;

    const Remote m_remote;

private:
    void makeFolders(const QString& path);
    void replace(const QString& from, const QString& to);

    QString m_root;
};

} // namespace penstock::files
