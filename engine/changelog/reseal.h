#pragma once

#include "engine/changelog/log_header.h"

#include <functional>
#include <stop_token>

namespace penstock {

/// Rewrites a sealed log under other keys, atomically, with `hashed` added to its header's. The rest of the
/// header stays, and so does the modification time, which retention goes by.
/// Throws Error, leaving the log as it was, if it is damaged or does not go with `openWith`.
void resealLog(const QString& path, const LogKeys& openWith, const LogKeys& sealWith,
               const QStringList& hashed);

/// Likewise, to another path. `edit`, if there is one, gets the header once the whole log has been checked.
void copyLog(const QString& from, const LogKeys& openWith, const QString& to, const LogKeys& sealWith,
             const std::function<void(LogHeader&)>& edit, const std::stop_token& stop);

} // namespace penstock
