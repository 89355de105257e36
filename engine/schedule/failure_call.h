#pragma once

#include "engine/workspace/records.h"

namespace penstock {

class Secrets;

/// Posts a summary of the failed sync to `url`, which may hold variables. Throws Error unless the answer is a
/// success; its text has no more of the URL than the host.
void callOnFailure(const Secrets& secrets, const QString& url, const Sync& sync, const std::stop_token& stop);

} // namespace penstock
