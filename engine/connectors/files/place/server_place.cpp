#include "engine/connectors/files/place/server_place.h"

#include "engine/connectors/files/place/paths.h"

namespace penstock::files {
namespace {

/// False if the server refused. A lost connection or a stop is still thrown.
bool succeeds(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        if (error.kind() != ErrorKind::Failed)
            throw;
        return false;
    }
}

} // namespace

void ServerPlace::settle(const QString& home) {
    m_remote.onStep(Text::tr("Open the folder"));
    const QString& folder = m_remote.address.folder;
    m_root = folder.startsWith('/') ? folder : joinPath(home, folder);
    if (m_remote.role == Role::Source && !isFolder(m_root))
        throw missingFolder(m_root).within(m_remote.address.location());
}

QString ServerPlace::locateFile(const QString& path) const {
    return locateFolder(insideFile(path));
}

QString ServerPlace::locateFolder(const QString& folder) const {
    throwIfCanceled(m_remote.stop);
    return joinPath(m_root, insideFolder(folder));
}

void ServerPlace::put(const QString& localFile, const QString& path) {
    makeFolders(parentOf(locateFile(path)));
    const QString draft = uploadPathFor(insideFile(path));
    try {
        upload(localFile, locateFile(draft));
        replace(draft, path);
    } catch (const Error& error) {
        if (error.kind() == ErrorKind::Failed)
            succeeds([&] { unlink(locateFile(draft)); });
        throw error.within(path);
    }
}

void ServerPlace::rename(const QString& from, const QString& to) {
    makeFolders(parentOf(locateFile(to)));
    replace(from, to);
}

void ServerPlace::remove(const QString& path) {
    try {
        unlink(locateFile(path));
    } catch (const Error& error) {
        if (error.kind() != ErrorKind::Failed || stat(path))
            throw;
    }
}

void ServerPlace::makeFolders(const QString& path) {
    if (isFolder(path))
        return;
    if (parentOf(path) != path && !parentOf(path).isEmpty())
        makeFolders(parentOf(path));
    try {
        makeFolder(path);
    } catch (const Error& error) {
        if (error.kind() != ErrorKind::Failed || !isFolder(path)) // another connection may have made it
            throw;
    }
}

void ServerPlace::replace(const QString& from, const QString& to) {
    const QString source = locateFile(from);
    const QString target = locateFile(to);
    try {
        move(source, target);
        return;
    } catch (const Error& error) {
        if (error.kind() != ErrorKind::Failed)
            throw;
        if (!stat(from))
            throw missingFile(source).within(m_remote.address.location());
        if (source == target)
            return;
        if (!stat(to))
            throw;
    }
    // This server does not rename over a file. The old one is kept until the new one is in its place.
    const QString aside = uploadPathFor(target);
    move(target, aside);
    try {
        move(source, target);
    } catch (const Error&) {
        succeeds([&] { move(aside, target); });
        throw;
    }
    unlink(aside);
}

} // namespace penstock::files
