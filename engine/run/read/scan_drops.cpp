#include "engine/run/read/scan_drops.h"

#include "engine/connectors/deleted_flag.h"
#include "engine/core/rank.h"
#include "engine/core/whole_object.h"
#include "engine/run/stepping/current_rows.h"
#include "engine/steps/lineage.h"

#include <algorithm>

namespace penstock {
namespace {

bool filters(const Steps& steps) {
    return std::ranges::any_of(steps, [](const StepPlan& step) {
        return step.kind == StepPlan::Kind::Filter || step.kind == StepPlan::Kind::Sql;
    });
}

bool handsRowsOn(const Steps& steps) {
    return std::ranges::any_of(steps, [](const StepPlan& step) {
        return step.kind == StepPlan::Kind::Sink || (step.kind == StepPlan::Kind::Call && !isSafeCall(step));
    });
}

} // namespace

ScanDrops::ScanDrops(Recorder& recorder, const Changes& changes, const QString& version)
    : m_recorder(recorder), m_plan(recorder.plan()), m_changes(changes) {
    const ObjectPlan& object = m_plan.object;
    if (!dropsRows(object.steps) || object.deletes == DeleteMode::Ignore)
        return;
    const QStringList key = m_plan.wholeRequest().key;
    if (key.isEmpty())
        return;
    const ReadContext& context = recorder.context();
    const bool isPosted = isFed(jobKind(context.plan));
    m_version = changes.cursor == version ? indexOf(m_plan.fields, version) : -1;
    if (isPosted && !object.deletedFlag.isEmpty())
        m_flag = indexOf(m_plan.fields, m_plan.sourceOf(object.deletedFlag));
    // A row's place in a file comes only once, unless the files are read anew.
    const bool comesAgain = !m_plan.hasSourceKey() || m_plan.info.api || changes.snapshot;
    // Payloads and messages are often events that share a key, among which a filter picks.
    m_deletesAny =
        !isPosted && filters(object.steps) && comesAgain && keyFollows(object.steps, m_plan.fields, key);
    if ((m_deletesAny || m_flag >= 0) && !holdsWholeObject(changes) && recorder.state().position.sequence > 0)
        m_keys.emplace(recorder);
}

BatchStream ScanDrops::watch(BatchStream rows) {
    const Steps& steps = m_plan.object.steps;
    const ReadContext& context = m_recorder.context();
    if (m_version >= 0) {
        rows.next = [this, next = rows.next] {
            Batch batch = next();
            if (batch)
                noteVersions(batch);
            return batch;
        };
    }
    // A later file supersedes an earlier one, as it would in a read of its own. Among the rows of one file,
    // or in an After block, it is for the steps to choose. A sink or a call must miss none.
    if (m_deletesAny && m_version >= 0 && !m_plan.hasSourceKey() && !hasAfterBlock(steps) &&
        !handsRowsOn(steps))
        rows = newestRows(std::move(rows), {.key = m_plan.wholeRequest().key, .cursor = m_changes.cursor},
                          context.services.quietHost(steps, m_recorder.state().isEncrypted), true);
    return m_keys ? m_keys->watch(rows, [this](const Batch& batch) { return deleting(batch); }) : rows;
}

// A file that is dated in the future must not make all later ones look late.
void ScanDrops::noteVersions(const Batch& rows) {
    const ColumnView versions = viewsOf(rows, {m_version}).front();
    const qint64 now = QDateTime::currentMSecsSinceEpoch() * 1000;
    std::optional<qint64>& newest = m_recorder.next().watermark.safe;
    for (int64_t row = 0, count = rowCount(rows); row < count; ++row) {
        if (const qint64 version = shortRankOf(m_plan.fields[m_version].type, versions, row); version <= now)
            newest = std::max(newest.value_or(version), version);
    }
}

// The table may have a newer row than a file that comes late.
Batch ScanDrops::deleting(const Batch& rows) const {
    const std::vector<ColumnView> columns = viewsOf(rows);
    if (!m_deletesAny)
        return filtered(
            rows, [&](int64_t row) { return saysDeleted(m_plan.fields[m_flag].type, columns[m_flag], row); });
    const std::optional<qint64> newest = m_recorder.state().watermark.safe;
    if (m_version < 0 || !newest || m_changes.snapshot)
        return rows;
    return filtered(rows, [&, least = *newest](int64_t row) {
        return shortRankOf(m_plan.fields[m_version].type, columns[m_version], row) >= least;
    });
}

void ScanDrops::keep(const Fields& fields, const Batch& rows) {
    if (m_keys)
        m_keys->keep(pick(rows, positionsOf(fields, m_plan.key)));
}

void ScanDrops::finish() {
    if (m_keys)
        m_keys->forEach([this](const Batch& keys) { m_recorder.log().addKeys(keys); });
}

} // namespace penstock
