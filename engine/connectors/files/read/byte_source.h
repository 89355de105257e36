#pragma once

#include "engine/connectors/files/read/file_input.h"

#include <string>

namespace arrow::io {
class RandomAccessFile;
} // namespace arrow::io

namespace penstock::files {

/// A file's bytes as they are stored. `file` must outlive the result. Throws Error.
std::shared_ptr<arrow::io::RandomAccessFile> openBytes(const FileInput& file);

/// A file's content, decompressed if it is gzip or zstd, within the limits of limits.h.
class ByteSource {
public:
    enum class Form {
        Raw,
        /// As UTF-8 without a byte order mark, decoded by that mark or else by the setting "encoding".
        /// Throws Error, naming the line, at bytes that are not of that encoding.
        Text,
    };

    ByteSource(const FileInput& file, Form form);
    ~ByteSource();

    /// Appends about a megabyte to `bytes`. Returns false, appending nothing, at the end. Throws Error.
    bool readMore(std::string& bytes);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// Throws Error unless that is a value for the setting "encoding".
void requireEncoding(const QString& name);

} // namespace penstock::files
