#pragma once

#include "engine/connectors/files/read/cells.h"

namespace penstock::files {

/// "csv", "json", "xml", "excel" or "parquet" by the file's extension; empty if that says none.
QString formatOfName(const QString& name);
/// By the setting "format", or else by the name. Throws Error if neither says.
QString formatOf(const FileInput& file);
/// Whether people lay such files out, and type into them.
bool isSheet(const FileInput& file);
/// For every format but Parquet.
std::unique_ptr<CellReader> openCells(const FileInput& file);

} // namespace penstock::files
