#include "engine/run/dead_letters.h"

namespace penstock {

Sync resendDeadLetters(Workspace& /*workspace*/, const Plan& /*plan*/, const std::vector<Resend>& /*letters*/,
                       const SyncOptions& /*options*/) {
    throw Error(ErrorKind::Invalid, Text::tr("Dead letters cannot be sent again yet."));
}

} // namespace penstock
