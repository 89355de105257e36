#include "engine/run/log_access.h"

#include "engine/changelog/merging.h"
#include "engine/changelog/reseal.h"

#include <QFile>

namespace penstock {
namespace {

QByteArray keyNamed(Workspace& workspace, const QString& name) {
    return QByteArray::fromBase64(workspace.secrets().generated(name).toLatin1());
}

LogKeys keysFor(Workspace& workspace, bool encrypted, bool isSigned) {
    return {encrypted ? logSecret(workspace) : QByteArray(), isSigned ? logSigner(workspace) : QByteArray()};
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
        path, keysFor(workspace, header.encrypted, header.isSigned || state.isSigned));
}

qint64 mergeKeptLogs(Workspace& workspace, const LogStore& store, const ReaderState& state, qint64 last) {
    return mergeLogs(store, last, [&](const LogHeader& header) {
        return keysFor(workspace, header.encrypted, header.isSigned || state.isSigned);
    });
}

void protectKeptLogs(Workspace& workspace, const LogStore& store, const ReaderState& state,
                     const Protection& wanted) {
    for (const LogFile& log : store.list()) {
        bool isInClear = true;
        try {
            const LogHeader header = readLogHeader(log.path);
            isInClear = !header.encrypted;
            const bool isSigned = header.isSigned || state.isSigned;
            if ((wanted.encrypt && isInClear) || (wanted.sign && !isSigned))
                resealLog(log.path, keysFor(workspace, header.encrypted, isSigned),
                          keysFor(workspace, header.encrypted || wanted.encrypt, isSigned || wanted.sign),
                          wanted.hashed);
        } catch (const Error& error) {
            if (error.kind() != ErrorKind::Refused)
                throw;
            if (wanted.encrypt && isInClear)
                QFile::remove(log.path);
        }
        if (wanted.encrypt && isInClear) // it has the text of rows that could not be read
            QFile::remove(deadLettersOf(log.path));
    }
}

} // namespace penstock
