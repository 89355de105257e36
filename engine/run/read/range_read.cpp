#include "engine/run/read/range_read.h"

#include "engine/changelog/packed_batch.h"
#include "engine/run/read/range_queue.h"
#include "engine/run/read/recorder.h"

#include <QScopeGuard>
#include <QThread>

#include <thread>

namespace penstock {
namespace {

constexpr int mostUnasked = 8; ///< connections for one table, each of which holds a range in memory

/// Of all pipelines in this process.
std::atomic<int> busyReaders = 0;

} // namespace

/// The threads of one read, each with a connection. They decode, compress and keep what they read.
class RangeRead::Readers {
public:
    Readers(RangeRead& owner, std::unique_ptr<Ranges> ranges)
        : m_owner(owner), m_ranges(std::move(ranges)), m_facts(m_ranges->facts()),
          m_names(m_ranges->cut(owner.m_parts.ranges())),
          m_queue(m_names ? m_names->size() : RangeQueue::untold),
          m_onCancel(owner.m_recorder.context().options.stop, [this] { m_stop.request_stop(); }) {
        if (owner.m_purpose == Purpose::Comparison)
            return;
        const bool isWanted = owner.wantsParts();
        if (m_names)
            owner.m_parts.keepOnly(*m_names);
        m_keeps = isWanted && !m_facts.mark.isEmpty() && owner.m_parts.open(m_facts.bytes);
        if (!m_keeps)
            owner.m_parts.keepOnly({});
        m_packs = m_keeps || !owner.m_recorder.plan().hasSteps();
    }

    ~Readers() {
        m_queue.close();
        m_stop.request_stop();
    }

    Batch next() {
        if (m_threads.empty())
            start([this] { work(*m_ranges->first()); });
        // Objects that end leave their slots and cores to this one.
        while (wantsAnother() && m_owner.m_slots.take(m_facts.spareConnections))
            start([this] { help(); });
        return m_queue.next();
    }

private:
    bool wantsAnother() {
        const int count = int(m_threads.size());
        if (!m_names || m_isRefused || m_queue.unclaimed() == 0 || count >= m_names->size())
            return false;
        if (m_facts.parallel > 0)
            return count < m_facts.parallel;
        return count < mostUnasked && (m_facts.isFar || busyReaders < m_cores);
    }

    void start(const std::function<void()>& task) {
        ++busyReaders;
        m_threads.emplace_back([task] {
            task();
            --busyReaders;
        });
    }

    void help() {
        try {
            work(*m_ranges->another(m_stop.get_token()));
        } catch (const std::exception&) { // it has taken no range, so the others read them all
            m_isRefused = true;
        }
        m_owner.m_slots.giveBack();
    }

    void work(RangeReader& reader) {
        m_queue.work([&](size_t number) {
            const QString range = m_names ? m_names->at(qsizetype(number)) : QString::number(number);
            const auto take = [&](const Batch& batch) { m_queue.push(number, batch); };
            if (!m_keeps || !resume(reader, range, take))
                read(reader, range, take);
            if (reader.hasEnded())
                m_queue.endWith(number);
        });
    }

    /// Gives a range's rows as they are now: from its part those that the source vouches for, and then the
    /// others. False, with nothing given, if it has to be read again.
    bool resume(RangeReader& reader, const QString& range, const KeptRows::Take& take) {
        const std::optional<KeptRows> kept = m_owner.m_parts.find(range);
        if (!kept)
            return false;
        const std::optional<RangeReader::Verdict> verdict = reader.check(range, *kept);
        // Of rows that share a key the last wins, and changed rows would come out of turn.
        const ReadPlan& plan = m_owner.m_recorder.plan();
        if (!verdict || (verdict->changed && !plan.key.isEmpty() && !plan.keyIsUnique()))
            return false;
        kept->forEach([&, &unchanged = verdict->unchanged](const Batch& batch) {
            if (const Batch rows = unchanged ? unchanged(batch) : batch) {
                m_owner.m_resumedRows += rowCount(rows);
                take(rows);
            }
        });
        if (verdict->changed) {
            const BatchStream changed = verdict->changed();
            while (const Batch batch = changed.next())
                take(batch);
        }
        return true;
    }

    void read(RangeReader& reader, const QString& range, const KeptRows::Take& take) {
        BatchStream rows = reader.rows(range);
        rows.next = [this, next = rows.next] {
            const Batch batch = next();
            return batch && m_packs ? packed(batch) : batch;
        };
        if (m_keeps)
            return m_owner.m_parts.write(range, m_facts.mark, rows, take);
        while (const Batch batch = rows.next())
            take(batch);
    }

    RangeRead& m_owner;
    const std::unique_ptr<Ranges> m_ranges;
    const Ranges::Facts& m_facts;
    const std::optional<QStringList> m_names;
    const int m_cores = QThread::idealThreadCount();
    bool m_keeps = false;
    bool m_packs = false;
    RangeQueue m_queue;
    std::atomic<bool> m_isRefused = false;
    std::stop_source m_stop; ///< of the further connections
    std::stop_callback<std::function<void()>> m_onCancel;
    std::vector<std::jthread> m_threads;
};

RangeRead::RangeRead(Recorder& recorder, ReadSlots& readSlots, Purpose purpose)
    : m_recorder(recorder), m_slots(readSlots), m_purpose(purpose), m_parts(recorder) {}

RangeRead::~RangeRead() = default;

bool RangeRead::wantsParts() const {
    return m_purpose == Purpose::Load || (m_purpose == Purpose::Refresh && !m_parts.ranges().isEmpty());
}

JoinRanges RangeRead::joiner() {
    return [this](std::unique_ptr<Ranges> ranges) {
        const Fields fields = ranges->facts().fields;
        m_readers = std::make_unique<Readers>(*this, std::move(ranges));
        return BatchStream{fields, [this] { return m_readers ? m_readers->next() : nullptr; }};
    };
}

BatchStream RangeRead::read(Source& source, const ReadRequest& request) {
    auto* ranged = dynamic_cast<RangedSource*>(&source);
    const bool isWorthIt = ranged != nullptr && (ranged->readsSideBySide() || wantsParts());
    return isWorthIt ? ranged->readInRanges(request, joiner()) : source.read(request);
}

FeedPosition RangeRead::read(ChangeFeed& feed, const QString& object, const ChangeFeed::TakeRows& take) {
    auto* ranged = dynamic_cast<RangedFeed*>(&feed);
    const auto takeAndStop = [&](const BatchStream& rows) {
        const auto stopping = qScopeGuard([this] { stop(); });
        take(rows);
    };
    return ranged != nullptr ? ranged->readInRanges(object, takeAndStop, joiner())
                             : feed.readWhole(object, take);
}

void RangeRead::stop() {
    m_readers.reset();
}

QStringList RangeRead::finish() {
    m_parts.keepOnly({});
    if (m_resumedRows == 0)
        return {};
    return {Text::tr("Resumed an interrupted read. Rows that had not changed, and were not read again: %1.")
                .arg(m_resumedRows.load())};
}

} // namespace penstock
