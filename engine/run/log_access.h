#pragma once

#include "engine/changelog/log_reader.h"
#include "engine/changelog/log_store.h"
#include "engine/run/read/reader_state.h"
#include "engine/workspace/workspace.h"

namespace penstock {

/// The workspace's keys, each made at first use. The first also protects indexes and spilled rows.
QByteArray logSecret(Workspace& workspace);
QByteArray logSigner(Workspace& workspace);

/// Opens a kept log of the object whose state that is. Throws Error if it is damaged, or if the object's
/// logs are signed and this one is not by this workspace.
std::unique_ptr<LogReader> openLog(Workspace& workspace, const QString& path, const ReaderState& state);

struct Protection {
    bool encrypt = false;
    bool sign = false;
    QStringList hashed;
};

/// Seals those of an object's logs anew that lack this protection. One that is damaged is left as it is,
/// unless it would stay in clear: then it is removed.
void protectKeptLogs(Workspace& workspace, const LogStore& store, const ReaderState& state,
                     const Protection& wanted);

/// mergeLogs(), with the workspace's keys.
qint64 mergeKeptLogs(Workspace& workspace, const LogStore& store, const ReaderState& state, qint64 last);

} // namespace penstock
