#pragma once

#include "engine/connectors/files/read/file_input.h"
#include "engine/core/batch.h"

namespace penstock::files {

/// The file's columns, named as it names them. Throws Error.
Fields parquetFields(const FileInput& file);

/// Reads only the columns at `positions` among those, each as the type at the same place in `types`:
/// its own, or one that widen() made from it. Rows come in the file's order, at most `batchRows` at once.
BatchStream readParquet(const FileInput& file, const std::vector<int>& positions,
                        const std::vector<Type>& types, int batchRows);

} // namespace penstock::files
