#pragma once

#include "engine/changelog/log_header.h"
#include "engine/core/batch.h"

namespace penstock {

/// A change log as a writer takes it: all upserts, then all keys.
class LogInput {
public:
    virtual ~LogInput() = default;

    /// The counts in it are valid only after awaitSeal().
    virtual const LogHeader& header() const = 0;
    virtual Batch nextUpserts() = 0;
    virtual Batch nextKeys() = 0;
    /// Returns once the log is sealed, and so may be published. Throws if it never will be.
    virtual void awaitSeal() = 0;
};

/// Reads a sealed log from its file.
class LogReader : public LogInput {
public:
    /// Checks the whole file first. Throws Error (Refused) if it is damaged, or does not go with `keys`.
    /// Reading throws the same if the content is not what the header says.
    LogReader(const QString& path, const LogKeys& keys);
    ~LogReader() override;

    const LogHeader& header() const override { return m_header; }
    Batch nextUpserts() override;
    Batch nextKeys() override;
    void awaitSeal() override {}

    /// From now on, upserts have only the fields at these positions, in this order. The rest are not
    /// decompressed.
    void onlyFields(const std::vector<int>& positions);
    /// The batch that nextUpserts() last gave, with all its fields.
    Batch withAllFields();
    /// Passes over batches of upserts without decompressing them.
    void skipUpserts(qint64 batches);

private:
    class Streams;

    std::unique_ptr<Streams> m_streams;
    LogHeader m_header;
    std::optional<std::vector<int>> m_onlyFields;
    std::shared_ptr<arrow::Schema> m_upsertSchema;
    std::shared_ptr<arrow::Schema> m_keySchema;
};

} // namespace penstock
