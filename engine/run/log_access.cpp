#include "engine/run/log_access.h"

namespace penstock {
namespace {

QByteArray keyNamed(Workspace& workspace, const QString& name) {
    return QByteArray::fromBase64(workspace.secrets().generated(name).toLatin1());
}

} // namespace

QByteArray logSecret(Workspace& workspace) {
    return keyNamed(workspace, "change log key");
}

QByteArray logSigner(Workspace& workspace) {
    return keyNamed(workspace, "change log signing key");
}

std::unique_ptr<LogReader> openLog(Workspace& workspace, const QString& path, const ReaderState& state) {
    const LogHeader header = readLogHeader(path);
    return std::make_unique<LogReader>(
        path, LogKeys{header.encrypted ? logSecret(workspace) : QByteArray(),
                      header.isSigned || state.isSigned ? logSigner(workspace) : QByteArray()});
}

} // namespace penstock
