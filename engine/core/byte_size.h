#pragma once

#include <QString>

#include <optional>

namespace penstock {

/// Reads "500", "100 MB", "1.5gb" or "2 GiB". Empty for anything else, and beyond a petabyte.
std::optional<qint64> parseSize(const QString& text);

/// In the largest unit that is exact, so that parseSize() gives the same number back: "2 GiB", "100 MB".
QString formatSize(qint64 bytes);

} // namespace penstock
