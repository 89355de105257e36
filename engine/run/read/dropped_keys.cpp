#include "engine/run/read/dropped_keys.h"

#include "engine/capture/journals.h"
#include "engine/core/stream_of.h"

namespace penstock {

DroppedKeys::DroppedKeys(Recorder& recorder)
    : m_recorder(recorder), m_spool(recorder.store().folder(), passingKey()) {}

BatchStream DroppedKeys::watch(const BatchStream& rows, const std::function<Batch(const Batch&)>& choose) {
    const std::vector<int> key = positionsOf(rows.fields, m_recorder.plan().wholeRequest().key);
    m_sourceKey = pick(rows.fields, key);
    return {rows.fields, [this, key, choose, next = rows.next] {
                Batch batch = next();
                if (const Batch chosen = batch && choose ? choose(batch) : batch)
                    m_watched.push_back(m_spool.add(pick(chosen, key)));
                return batch;
            }};
}

void DroppedKeys::note(const Batch& keys, bool stays) {
    const std::vector<ColumnView> columns = viewsOf(keys);
    for (int64_t row = 0, rows = rowCount(keys); row < rows; ++row)
        m_groups.add(m_encoder.encode(columns, row), 0, int64_t(stays));
}

void DroppedKeys::forEach(const std::function<void(const Batch&)>& take) {
    if (m_watched.empty())
        return;
    const Fields key = m_recorder.steppedKeys(streamOf(m_sourceKey)).fields;
    const Steps& steps = m_recorder.plan().object.steps;
    const StepHost host = m_recorder.context().services.quietHost(steps, m_recorder.state().isEncrypted);
    for (const size_t number : m_watched)
        forUsableKeys(steps, host, m_sourceKey, m_spool.readBatch(number, m_sourceKey), key,
                      [this](const Batch& keys) { note(keys, false); });
    if (m_recorder.sparesKeys()) {
        const BatchStream rejected = m_recorder.steps()->rejectedKeys();
        while (const Batch keys = rejected.next())
            keep(keys);
    }
    const SyncOptions& options = m_recorder.context().options;
    BatchBuilder dropped(key);
    m_groups.forEachKey(options.stop, [&](KeyGroups::Entries entries) {
        if (entries.back().head.tag == 0)
            decodeRow(entries.back().key, dropped, key.size());
        if (dropped.rows() >= options.batchRows)
            take(dropped.finish());
    });
    if (const Batch rest = dropped.finish())
        take(rest);
}

} // namespace penstock
