#pragma once

#include "engine/changelog/spool.h"

namespace penstock {

/// A stream's rows, numbered from 0, to be read in any part and any number of times.
class SpooledRows {
public:
    using Wanted = std::function<bool(int64_t number)>;
    using Take = std::function<void(const Batch& batch, int64_t firstNumber)>;

    /// `key` encrypts what goes to the disk, if it is set.
    SpooledRows(const QString& folder, const QByteArray& key, Fields fields)
        : m_spool(folder, key), m_fields(std::move(fields)) {}

    void add(const Batch& batch);
    int64_t size() const { return m_starts.back(); }

    /// The wanted rows among `from` up to `to`.
    BatchStream stream(int64_t from, int64_t to, Wanted wanted);
    void forEach(const Take& take);

    struct Place {
        Batch batch;
        int64_t row = 0;
    };
    /// Quick for rows that are asked for in order.
    Place at(int64_t number);

private:
    Spool m_spool;
    Fields m_fields;
    std::vector<int64_t> m_starts{0}; ///< of each batch, then the end
    size_t m_lastNumber = 0;
    Batch m_last;
};

} // namespace penstock
