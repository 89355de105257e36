#pragma once

#include "engine/core/column_builder.h"

namespace penstock::postgres {

/// Turns the messages of a binary COPY TO, which hold whole rows, into batches.
class CopyDecoder {
public:
    explicit CopyDecoder(const Fields& fields);

    void add(std::string_view message);

    int64_t rows() const { return m_builder.rows(); }
    qint64 bytes() const { return m_bytes; }
    /// The rows since the last call, or null.
    Batch finish();

private:
    Fields m_fields;
    BatchBuilder m_builder;
    qint64 m_bytes = 0;
    bool m_started = false;
};

} // namespace penstock::postgres
