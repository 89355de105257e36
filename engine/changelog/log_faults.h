#pragma once

#include "engine/core/error.h"

class QFile;

namespace penstock {

/// Why a change log is refused.
enum class LogFault { Cut, Damaged, Newer, NoKey, WrongKey, Unsigned, OtherSigner, BadSignature };

Error logError(LogFault fault, const QString& path);

/// Opens a log for reading. Throws Error (Refused) that says why it cannot be.
void openLogFile(QFile& file);

} // namespace penstock
