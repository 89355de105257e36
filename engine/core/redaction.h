#pragma once

#include <QString>

namespace penstock {

/// Marks a value that must never be shown, for the life of the process.
void registerSecret(const QString& secret);

/// `text` without registered secrets, plain or percent-encoded, and without passwords in URLs.
QString redact(QString text);

} // namespace penstock
