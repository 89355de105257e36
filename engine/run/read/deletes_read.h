#pragma once

#include "engine/run/read/read_plan.h"

namespace penstock {

/// One read of an object's query for deleted rows, inside the transaction that read its other rows.
class DeletesRead {
public:
    DeletesRead(Source& source, const ReadPlan& plan, const Horizon& horizon, const Watermark& previous,
                int batchRows);

    /// Under the source's names for the key. A key that the object still has, or has again, is left out.
    const BatchStream& keys() const { return m_keys; }

    /// These two once the keys have ended.
    bool foundNews() const { return m_tracker ? m_tracker->foundNews() && m_hasRows : m_hasRows; }
    Watermark watermark() const { return m_tracker ? m_tracker->result() : Watermark(); }

private:
    std::optional<CursorTracker> m_tracker;
    BatchStream m_keys;
    bool m_hasRows = false;
};

} // namespace penstock
