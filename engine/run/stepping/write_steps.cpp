#include "engine/run/stepping/write_steps.h"

#include "engine/changelog/key_groups.h"
#include "engine/changelog/spooled_stream.h"
#include "engine/core/names.h"
#include "engine/core/row_codec.h"
#include "engine/core/stream_of.h"
#include "engine/core/whole_object.h"
#include "engine/run/stepping/current_rows.h"
#include "engine/run/stepping/stepped_rows.h"
#include "engine/transform/concealed.h"
#include "engine/transform/hashing.h"

#include <algorithm>

namespace penstock {
namespace {

constexpr int64_t keysPerBatch = 16'384;

Error keyIsLost() {
    return {
        ErrorKind::Failed,
        Text::tr(
            "The steps change or drop the key in a way that deleted rows, which have only their key, cannot follow."),
        Text::tr(
            "Leave the key as it is, or put those steps in an After block, which rebuilds the table from all rows.")};
}

/// One pass of a parcel through the steps.
class Pass {
public:
    Pass(Load logged, const Changes& landing, const WriteStepping& stepping, bool isReal)
        : m_logged(std::move(logged)), m_landing(landing), m_steps(stepping.write.steps),
          m_host(stepping.host(isReal)), m_spool(m_host.scratchFolder, m_host.secret),
          m_tracks((!holdsWholeObject(landing) || landing.keyStream == KeyStream::Deletes) &&
                   !landing.key.isEmpty() &&
                   (dropsRows(m_steps) ||
                    !std::ranges::all_of(m_logged.changes.key,
                                         [&](const QString& name) { return leavesAlone(m_steps, name); }))),
          m_stops(isReal && holdsWholeObject(landing)) {
        m_host.key = m_logged.changes.key;
        const BatchStream counted{m_logged.upserts.fields, [this] {
                                      Batch batch = m_logged.upserts.next();
                                      m_rowsLogged += batch ? rowCount(batch) : 0;
                                      return batch;
                                  }};
        const BatchStream current = currentRows(stepping.write, m_logged.changes,
                                                m_logged.deletion == Deletion::Ignore, m_host, counted);
        const BatchStream input{
            current.fields,
            [this, current, key = positionsOf(m_logged.changes.fields, m_logged.changes.key)] {
                Batch batch = current.next();
                if (batch && m_tracks)
                    m_keysIn.push_back(m_spool.add(pick(batch, key)));
                return batch;
            }};
        m_rows.emplace(
            m_steps, withHashingSinks(m_host, m_steps, input.fields, stepping.hashed, stepping.inClear),
            input, landing.key, isReal ? stepping.rejectsPath : QString(), m_logged.changes.deletedFlag);
    }

    Batch nextUpserts() {
        Batch batch = m_rows->rows().next();
        if (batch && m_tracks)
            note(Out, streamOf(m_rows->keyFields(),
                               {pick(batch, positionsOf(m_rows->rows().fields, m_landing.key))}));
        if (!batch && m_stops && m_rows->hasStopped())
            throw StoppedEmpty();
        m_hasEnded = !batch;
        return batch;
    }

    /// Only once the upserts have ended.
    Batch nextKeys() {
        if (m_landing.keyStream == KeyStream::None)
            return nullptr;
        if (!m_keys.next)
            m_keys = findKeys();
        Batch batch = m_keys.next();
        m_keyCount += batch ? rowCount(batch) : 0;
        return batch;
    }

    const SteppedRows& rows() const { return m_rows.value(); }
    qint64 rowsLogged() const { return m_rowsLogged; }
    qint64 keyCount() const { return m_keyCount; }
    bool hasEnded() const { return m_hasEnded; }

private:
    enum Event : uint64_t { In, Out, Rejected, Listed };

    BatchStream mapped(const BatchStream& keys) const {
        const std::optional<BatchStream> after = keysAfter(m_steps, m_host, keys, m_rows->keyFields());
        if (!after)
            throw keyIsLost();
        return *after;
    }

    void note(Event event, const BatchStream& keys) {
        while (const Batch batch = keys.next()) {
            const std::vector<ColumnView> columns = viewsOf(batch);
            for (int64_t row = 0, rows = rowCount(batch); row < rows; ++row)
                m_groups.add(m_encoder.encode(columns, row), event, 0);
        }
    }

    BatchStream findKeys() {
        const bool hasListed = m_logged.changes.keyStream != KeyStream::None;
        if (!m_tracks && !holdsWholeObject(m_landing))
            return mapped(m_logged.keys);
        if (m_tracks)
            note(In, mapped(spooledStream(m_spool, m_logged.keys.fields, m_keysIn)));
        if (const auto listed =
                hasListed ? keysAfter(m_steps, m_host, m_logged.keys, m_rows->keyFields()) : std::nullopt)
            note(Listed, *listed);
        note(Rejected, m_rows->rejectedKeys());

        BatchBuilder builder(m_rows->keyFields());
        std::vector<size_t> batches;
        m_groups.forEachKey(m_host.stop, [&](KeyGroups::Entries entries) {
            const auto has = [&](Event event) {
                return std::ranges::any_of(
                    entries, [&](const KeyGroups::Entry& entry) { return entry.head.digest == event; });
            };
            if (has(Out) && !has(In))
                throw keyIsLost();
            const bool isDropped = has(In) && !has(Out) && !has(Rejected);
            const bool isListed = holdsWholeObject(m_landing) && m_landing.keyStream == KeyStream::Survivors
                                      ? true
                                  : m_landing.keyStream == KeyStream::Survivors ? has(Listed) && !isDropped
                                                                                : has(Listed) || isDropped;
            if (isListed)
                decodeRow(entries.front().key, builder, m_landing.key.size());
            if (isListed && builder.rows() >= keysPerBatch)
                batches.push_back(m_spool.add(builder.finish()));
        });
        if (const Batch rest = builder.finish())
            batches.push_back(m_spool.add(rest));
        return spooledStream(m_spool, m_rows->keyFields(), batches);
    }

    const Load m_logged;
    const Changes m_landing;
    const Steps m_steps;
    StepHost m_host;
    Spool m_spool;
    const bool m_tracks; ///< finds out which rows the steps drop
    const bool m_stops;
    KeyGroups m_groups{m_spool};
    RowEncoder m_encoder;
    std::vector<size_t> m_keysIn;
    std::optional<SteppedRows> m_rows;
    BatchStream m_keys;
    qint64 m_rowsLogged = 0;
    qint64 m_keyCount = 0;
    bool m_hasEnded = false;
};

} // namespace

bool hasOwnStatements(const WritePlan& write) {
    return !write.upsertSql.isEmpty() || !write.deleteSql.isEmpty();
}

bool needsAllRows(const WritePlan& write, const QStringList& key) {
    QStringList renamed;
    for (const QString& name : key)
        renamed << nameAfter(write.steps, name);
    return hasAfterBlock(write.steps) || renamed.contains(QString()) ||
           (write.key && caseFolded(*write.key) != caseFolded(renamed));
}

bool needsAllRows(const ObjectPlan& object, const QStringList& key) {
    if (!object.writes)
        return needsAllRows(WritePlan{.steps = object.writeSteps}, key);
    return std::ranges::any_of(*object.writes,
                               [&](const WritePlan& write) { return needsAllRows(write, key); });
}

Changes changesAfter(const WritePlan& write, const Changes& before, const Fields& after) {
    const Steps& steps = write.steps;
    Changes changes = before;
    changes.fields = after;
    changes.key.clear();
    for (const QString& name : write.key.value_or(before.key))
        changes.key << (write.key ? keyField(after, name) : fieldAfter(steps, after, name));
    // A query over the whole dataset may give a key's columns another meaning.
    const bool isRegrouped = std::ranges::any_of(
        steps, [](const StepPlan& step) { return step.isAfter && step.kind == StepPlan::Kind::Sql; });
    if (!write.key && (isRegrouped || changes.key.contains(QString()))) {
        if (!needsAllRows(write, before.key))
            throw keyIsLost();
        changes.key.clear();
    }
    changes.keyIsUnique =
        before.keyIsUnique && changes.key.size() == before.key.size() &&
        std::ranges::all_of(before.key, [&](const QString& name) {
            return leavesAlone(steps, name) && changes.key.contains(fieldAfter(steps, after, name));
        });
    changes.cursor = leavesAlone(steps, before.cursor) ? fieldAfter(steps, after, before.cursor) : QString();
    changes.keepsNewer = before.keepsNewer && !changes.cursor.isEmpty();
    changes.deletedFlag = changes.key.isEmpty() ? QString() : fieldAfter(steps, after, before.deletedFlag);
    if (changes.deletedFlag.isEmpty() && !before.deletedFlag.isEmpty() && !needsAllRows(write, before.key))
        throw Error(
            ErrorKind::Failed,
            Text::tr("The steps drop \"%1\", which tells which rows are deleted.").arg(before.deletedFlag),
            Text::tr("Keep that column."));
    changes.skipped += leftBehind(before.fields, after);
    if (changes.key.isEmpty())
        changes.keyStream = KeyStream::None;
    else if (holdsWholeObject(changes) && before.keyStream != KeyStream::Deletes)
        changes.keyStream = rejectsRows(steps) ? KeyStream::Survivors : before.keyStream;
    else if (before.keyStream == KeyStream::None)
        changes.keyStream = KeyStream::Deletes;
    return changes;
}

Parcel withSteps(Parcel logged, const WriteStepping& stepping) {
    const Steps& steps = stepping.write.steps;
    const Changes& before = logged.load.changes;
    const Fields after = StepChain(steps, stepping.host(false), streamOf(before.fields)).output().fields;
    const Changes landing = changesAfter(stepping.write, before, after);
    const QStringList hashedLater = hashedAfter(steps, before.fields, after, stepping.hashed);
    requireNoCopies(steps, before.fields, after, stepping.hashed, stepping.inClear);

    Parcel parcel = logged;
    parcel.load.changes = landing;
    parcel.load.changes.fields = hashedFields(after, hashedLater);
    parcel.load.hashed = hashedLater + concealedNames(after);
    if (std::ranges::any_of(landing.key, [&](const QString& name) { return hashedLater.contains(name); }))
        parcel.load.changes.keyIsUnique = false;

    struct Passes {
        std::shared_ptr<Pass> current;
        bool hadEffects = false;
    };
    const auto passes = std::make_shared<Passes>();
    parcel.open = [logged, stepping, landing, hashedLater, passes](Load& load) {
        passes->hadEffects =
            passes->hadEffects || (passes->current && passes->current->hasEnded() && !load.isTrial);
        Load input = logged.load;
        logged.open(input);
        const bool isReal = !load.isTrial && !logged.isUndo && !passes->hadEffects;
        const auto pass = passes->current = std::make_shared<Pass>(input, landing, stepping, isReal);
        load.upserts = hashed({pass->rows().rows().fields, [pass] { return pass->nextUpserts(); }},
                              hashedLater, stepping.salt);
        load.keys = hashed({pass->rows().keyFields(), [pass] { return pass->nextKeys(); }}, hashedLater,
                           stepping.salt);
    };
    parcel.totals = [totals = logged.totals, passes] {
        const SteppedRows& rows = passes->current->rows();
        if (const qint64 upserts = totals().upserts; upserts != passes->current->rowsLogged())
            throw Error(ErrorKind::Failed, Text::tr("The steps took %1 rows, but the change log has %2.")
                                               .arg(passes->current->rowsLogged())
                                               .arg(upserts));
        return Parcel::Totals{rows.rowsOut(), passes->current->keyCount(), rows.rowsOut() + rows.rejected(),
                              rows.rejected(), rows.hasStopped()};
    };
    return parcel;
}

} // namespace penstock
