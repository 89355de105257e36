#include "engine/run/write/preview.h"

#include "engine/connectors/sql/dialect_of.h"
#include "engine/core/whole_object.h"
#include "engine/run/letters/open_letters.h"

namespace penstock {
namespace {

using Take = std::function<void(const Batch&)>;

BatchStream withoutUnfit(const sql::Dialect& dialect, const QStringList& key, const BatchStream& rows,
                         const Take& takeUnfit = {}) {
    return {rows.fields, [&dialect, key, rows, takeUnfit] {
                Batch fit;
                for (Batch batch; !fit && (batch = rows.next());) {
                    const std::map<int64_t, Error> unfit =
                        sql::unfitRows(dialect, rows.fields, key, batch, 0);
                    fit = filtered(batch, [&](int64_t row) { return !unfit.contains(row); });
                    if (takeUnfit && !unfit.empty())
                        takeUnfit(filtered(batch, [&](int64_t row) { return unfit.contains(row); }));
                }
                return fit;
            }};
}

// A rejected row is not a deleted one, so a snapshot spares its key. Destinations read the keys last.
void leaveOutUnfit(Load& load, const sql::Dialect& dialect) {
    Changes& changes = load.changes;
    Take spare;
    if (holdsWholeObject(changes) && !changes.key.isEmpty()) {
        const auto spared = std::make_shared<std::vector<Batch>>();
        spare = [spared, columns = positionsOf(changes.fields, changes.key)](const Batch& unfit) {
            spared->push_back(pick(unfit, columns));
        };
        addKeys(load, KeyStream::Survivors, [spared, next = size_t(0)]() mutable {
            return next < spared->size() ? (*spared)[next++] : nullptr;
        });
    }
    load.upserts = withoutUnfit(dialect, changes.key, load.upserts, spare);
    load.keys = withoutUnfit(dialect, changes.key, load.keys);
}

/// Whether rows are deleted by being absent, which only the destination can count.
bool impliesDeletes(const Load& load) {
    return load.deletion != Deletion::Ignore &&
           (holdsWholeObject(load.changes) || load.changes.keyStream == KeyStream::Survivors);
}

} // namespace

Diff previewOf(DestinationEnd& destination, const Landing& landing, const Parcel& parcel, OnError onError,
               int rows) {
    Diff diff;
    destination.connections.use([&](Destination& open) {
        const auto opened = [&] {
            Load load = parcel.load;
            load.isTrial = true; // so that steps change nothing
            parcel.open(load);
            load.isTrial = false;
            if (onError == OnError::DeadLetter)
                leaveOutUnfit(load, sql::dialectOf(open));
            return load;
        };
        diff = open.preview(destination.tenant, landing, opened(), rows);
        if (open.merges() || landing.position.sequence == 0 || !impliesDeletes(parcel.load))
            return;
        const Load load = opened();
        Load trial = trialOf(load, load.upserts, load.changes.keyStream, load.keys);
        trial.changes.partial = load.changes.partial;
        Landing unchanged = landing;
        diff.deletes = open.load(destination.tenant, unchanged, trial).deleted;
    });
    return diff;
}

} // namespace penstock
