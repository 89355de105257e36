#pragma once

#include "engine/run/sync_options.h"

#include <memory>

namespace penstock {
class OpenJob;
}

namespace penstock::ship {

class End;

/// What a sync does with the store. For a job that has none, nothing.
class Exchange {
public:
    /// Throws Error (Invalid) for a store whose settings cannot work, or a Writer that is not paired.
    Exchange(OpenJob& job, SyncOptions& options);
    ~Exchange();

    /// A Reader takes requests. A Writer fetches logs, and passes a re-sync on to the Reader; where its own
    /// logs cannot serve that meanwhile, the re-sync is taken out of the options. Only the first call does
    /// anything. Returns whether there is anything to sync.
    bool begin();
    /// A Reader ships, and a Writer sends its receipt. Throws what went wrong, here or in begin().
    void finish(bool hasFailed);

private:
    void fetch();
    void askForResync();
    /// Waits out passing faults.
    void persist(const std::function<void()>& work) const;

    OpenJob& m_job;
    SyncOptions& m_options;
    std::unique_ptr<End> m_end;
    bool m_hasBegun = false;
    std::optional<Error> m_fault;
};

} // namespace penstock::ship
