#pragma once

#include "engine/connectors/live_rows.h"
#include "engine/core/stream_of.h"
#include "engine/inspect/row_digests.h"

namespace penstock {

/// The one form into which a source's rows and a table's are brought, so that their bytes are equal exactly
/// when a sync would have written what the table has.
class CommonForm {
public:
    struct Digests {
        std::vector<uint64_t> keys; ///< without a key, the same as `rows`
        std::vector<uint64_t> rows;
    };

    /// `source` has the fields after hashing. Throws Error if the key cannot be compared.
    CommonForm(const Fields& source, const QStringList& key, const LiveRows& table);

    /// The source's fields that are compared. One that the table lacks is NULL there.
    const Fields& fields() const { return m_fields; }
    const QStringList& notes() const { return m_notes; }
    bool isComplete() const { return m_isComplete; }
    /// Whether the table is missing or lacks a column.
    bool isMisshapen() const { return m_isMisshapen; }

    /// Each gives a batch of fields().
    Batch ofSource(const Fields& fields, const Batch& batch) const;
    Batch ofTable(const Fields& fields, const Batch& batch) const;

    Digests digestsOf(const Batch& batch) const;
    /// Of those of the named fields that are compared.
    std::vector<uint64_t> digestsOf(const Batch& batch, const QStringList& names) const;

private:
    void addColumn(RowDigests& digests, const Batch& batch, int position) const;
    void add(const Field& field, const LiveRows& table);

    Fields m_typed; ///< m_fields before they are spelled
    Fields m_fields;
    std::vector<bool> m_isExact;
    std::vector<int> m_key;
    LiveRows::Spell m_spell;
    QStringList m_notes;
    bool m_isComplete = true;
    bool m_isMisshapen = false;
};

} // namespace penstock
