#pragma once

#include "engine/changelog/log_header.h"
#include "engine/core/grid.h"
#include "engine/workspace/workspace.h"

namespace penstock {

struct KeptLog {
    QString path;
    qint64 bytes = 0;
    LogHeader header;           ///< if it cannot be read, only its object and sequence
    std::optional<Error> error; ///< why it cannot
};

enum class LogStream { Upserts, Keys };

/// The logs that a pipeline's destinations take, by object and then by sequence. Of all objects if `object`
/// is empty.
std::vector<KeptLog> keptLogs(Workspace& workspace, const Plan& plan, const QString& object = {});

/// Some rows of one of a log's streams. A field that is to be hashed is never shown in clear.
/// The hashes and the choice of fields are those of `viewer`, by default the job that wrote the log.
Grid browseLog(Workspace& workspace, const QString& path, LogStream stream, qint64 offset, int limit,
               const std::stop_token& stop, const std::optional<Plan>& viewer = {});

/// Reads all of a log. Throws Error that says what is wrong with it. A signature must be this workspace's,
/// unless `signer` gives the public key that the log must be signed with.
LogHeader verifyLog(Workspace& workspace, const QString& path, const std::stop_token& stop,
                    const QByteArray& signer = {});

} // namespace penstock
