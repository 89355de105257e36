#pragma once

#include "engine/core/batch.h"

namespace penstock {

/// `fields` as they are after hashing.
Fields hashedFields(Fields fields, const QStringList& names);

/// `stream` with each named field replaced by base64(sha256(utf8(text(value) + salt))).
/// Names that the stream lacks are passed over.
BatchStream hashed(BatchStream stream, const QStringList& names, const QString& salt);

/// Tells salts apart without giving one away.
QString saltFingerprint(const QString& salt);

} // namespace penstock
