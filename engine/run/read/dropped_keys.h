#pragma once

#include "engine/changelog/key_groups.h"
#include "engine/core/row_codec.h"
#include "engine/run/read/recorder.h"

namespace penstock {

/// Finds the changed rows that go into an object's steps and do not come out, and so count as deleted.
class DroppedKeys {
public:
    explicit DroppedKeys(Recorder& recorder);

    /// The same rows, for the steps to take. `choose` gives those of a batch that may delete, or null.
    BatchStream watch(const BatchStream& rows, const std::function<Batch(const Batch&)>& choose = {});
    /// The keys of rows that came out.
    void keep(const Batch& keys) { note(keys, true); }
    /// When the rows have ended. A row that a check rejected is not among these.
    void forEach(const std::function<void(const Batch&)>& take);

private:
    void note(const Batch& keys, bool stays);

    Recorder& m_recorder;
    Spool m_spool;
    KeyGroups m_groups{m_spool};
    RowEncoder m_encoder;
    Fields m_sourceKey;
    std::vector<size_t> m_watched;
};

} // namespace penstock
