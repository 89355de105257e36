#pragma once

#include "engine/connectors/files/read/file_input.h"
#include "engine/connectors/files/read/limits.h"

#include <string_view>

namespace penstock::files {

constexpr size_t maxRowBytes = size_t(maxRowMegabytes) << 20;
constexpr size_t maxDocumentBytes = size_t(maxDocumentMegabytes) << 20;

/// The refusals at the limits of limits.h.
Error rowTooLarge(const QString& place);
Error tooManyColumns(const QString& place);
Error nestedTooDeeply(const QString& place);
Error documentTooLarge(const QString& place, const QString& remedy);

/// For a format in which even a table of no rows takes some bytes.
Error emptyFile(const QString& place);

/// Whether the setting "nested" asks for a column for each nested value.
bool flattens(const FileInput& file);

/// The first few of `names` in quotes, for a message.
QString listed(const QStringList& names);

/// Ends JSON that has a comma after each of its items with `bracket`.
inline void closeJson(std::string& json, char bracket) {
    if (json.ends_with(','))
        json.pop_back();
    json += bracket;
}

} // namespace penstock::files
