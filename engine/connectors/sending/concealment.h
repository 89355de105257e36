#pragma once

#include "engine/connectors/sqlite/database.h"

namespace penstock::sending {

/// Gives a connection the SQL functions hide() and show(), which encrypt and decrypt a blob with AES-SIV.
/// Equal blobs stay equal, so they can still be looked up. NULL and the empty blob stay as they are.
void addConcealment(sqlite::Database& database, const QByteArray& secret);

} // namespace penstock::sending
