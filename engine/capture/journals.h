#pragma once

#include "engine/changelog/spool.h"
#include "engine/connectors/change_feed.h"

#include <atomic>
#include <mutex>

namespace penstock {

/// A key that is stored nowhere, for a spool.
QByteArray passingKey();

/// Makes journals that share one file and one allowance of memory, however many there are. It must outlive
/// them.
class Journals {
public:
    Journals(const QString& folder, std::stop_token stop);

    std::unique_ptr<Journal> make();

private:
    class SpooledJournal;

    const QString m_folder;
    const std::stop_token m_stop;
    std::mutex m_mutex;
    Spool m_spool;
    std::atomic<size_t> m_made = 0;
};

} // namespace penstock
