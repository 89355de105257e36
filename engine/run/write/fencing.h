#pragma once

#include "engine/run/write/parcel.h"

/// The Writer's part in filling a table that other members of a consumer group may fill too.
namespace penstock {

/// Settles where the table is in this member's logs, if what it says is not of them. Throws Error if it
/// cannot be shared and is another member's.
void placeMember(const ObjectLogs& logs, const QString& destination, Landing& landing, bool isResync);

/// Whether a consumer's log has dead letters that were read again, and so old messages.
inline bool isReadAgain(const LogFile& log) {
    return log.header.syncId != 0;
}

/// Packer::ofKept() for a consumer's logs: with a Fence, and without the messages that the table has from
/// other members.
Parcel fenced(const Packer& packer, const ObjectLogs& logs, const Tenant& tenant, const Landing& landing,
              const std::vector<LogFile>& kept, bool keepsDeleted);

} // namespace penstock
