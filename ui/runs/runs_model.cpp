#include "ui/runs/runs_model.h"

#include "ui/kit/format.h"
#include "ui/session/session.h"

// An index's internal id is 0 for a sync, and the sync's id for a run, which stays true as rows move down.
namespace penstock::ui {
namespace {

Cell rejectedCell(qint64 rows) {
    if (rows == 0)
        return {.text = number(0), .muted = true};
    return {.text = number(rows),
            .tip =
                RunsModel::tr("Rows that could not be read or loaded. See the dead letters, under Changes."),
            .strong = true};
}

Cell runCell(const Run& run, int column) {
    const bool begun = run.status != Status::Queued;
    switch (column) {
    case RunsModel::Started: return {.text = timeText(run.started), .muted = true};
    case RunsModel::Object:
        return {.text = run.object,
                .icon = run.notes.isEmpty() ? QString() : "info-circle-fill",
                .tone = Tone::Accent,
                .tip = run.notes.join('\n')};
    case RunsModel::Destination: return {run.destination};
    case RunsModel::Kind: return {label(run.sync)};
    case RunsModel::State: return statusCell(run);
    case RunsModel::Extracted:
        return {.text = begun ? number(run.counts.extracted) : QString(), .muted = run.counts.extracted == 0};
    case RunsModel::Loaded:
        return {.text = begun ? number(run.counts.loaded) : QString(), .muted = run.counts.loaded == 0};
    case RunsModel::Rejected: return begun ? rejectedCell(run.counts.rejected) : Cell();
    default: return {durationText(run.started, run.finished)};
    }
}

} // namespace

RunsModel::RunsModel(Session& session, QObject* owner)
    : CellModel({{tr("Started"), 20},
                 {tr("Object")},
                 {tr("Destination"), 11},
                 {tr("Sync type"), 12},
                 {tr("Status"), 17},
                 {tr("Extracted"), 10, true},
                 {tr("Loaded"), 10, true},
                 {tr("Rejected"), 9, true},
                 {tr("Duration"), 10, true}},
                owner),
      m_session(session) {}

void RunsModel::setQuery(const RunQuery& query) {
    beginResetModel();
    m_query = query;
    m_syncs.clear();
    m_next = m_unsettled = 0;
    m_wantsOlder = m_wantsRefresh = false;
    load(0);
    endResetModel();
}

void RunsModel::load(qint64 beforeId) {
    m_job.start(
        [engine = m_session.engine(), query = m_query, beforeId](const std::stop_token& stop) {
            return query.page(engine->workspace().history(), beforeId, stop);
        },
        [this, beforeId](RunQuery::Page page) {
            m_next = page.next;
            if (beforeId == 0)
                m_unsettled = page.unsettled;
            if (!page.syncs.empty()) {
                beginInsertRows({}, rowCount(), rowCount() + int(page.syncs.size()) - 1);
                std::ranges::move(page.syncs, std::back_inserter(m_syncs));
                endInsertRows();
            }
            finish();
        },
        [this](const Error& error) { Q_EMIT failed(error); });
}

void RunsModel::loadOlder() {
    m_wantsOlder = isLoading() && m_next != 0;
    if (!isLoading() && m_next != 0)
        load(m_next);
}

void RunsModel::refresh() {
    m_wantsRefresh = isLoading();
    if (isLoading())
        return;
    const qint64 firstId = std::max<qint64>(1, m_unsettled);
    m_job.start(
        [engine = m_session.engine(), query = m_query, firstId](const std::stop_token& stop) {
            return query.since(engine->workspace().history(), firstId, stop);
        },
        [this, firstId](RunQuery::Page page) {
            m_unsettled = page.unsettled;
            merge(std::move(page.syncs), firstId);
            finish();
        },
        [this](const Error& error) { Q_EMIT failed(error); });
}

void RunsModel::finish() {
    Q_EMIT loaded();
    if (m_wantsRefresh)
        refresh();
    else if (m_wantsOlder)
        loadOlder();
}

void RunsModel::merge(std::vector<Sync> syncs, qint64 firstId) {
    for (int row = rowOf(firstId - 1) - 1; row >= 0; --row) {
        if (std::ranges::find(syncs, m_syncs[row].id, &Sync::id) == syncs.end()) {
            beginRemoveRows({}, row, row);
            m_syncs.erase(m_syncs.begin() + row);
            endRemoveRows();
        }
    }
    for (Sync& sync : syncs) {
        const int row = rowOf(sync.id);
        if (row < rowCount() && m_syncs[row].id == sync.id) {
            replaceRuns(row, std::move(sync));
        } else {
            beginInsertRows({}, row, row);
            m_syncs.insert(m_syncs.begin() + row, std::move(sync));
            endInsertRows();
        }
    }
    touch();
}

void RunsModel::replaceRuns(int row, Sync sync) {
    const int before = int(m_syncs[row].runs.size());
    const int after = int(sync.runs.size());
    if (after > before)
        beginInsertRows(index(row, 0), before, after - 1);
    else if (after < before)
        beginRemoveRows(index(row, 0), after, before - 1);
    m_syncs[row] = std::move(sync);
    if (after > before)
        endInsertRows();
    else if (after < before)
        endRemoveRows();
    touch(index(row, 0));
}

int RunsModel::rowOf(qint64 syncId) const {
    return int(std::ranges::lower_bound(m_syncs, syncId, std::greater(), &Sync::id) - m_syncs.begin());
}

const Sync& RunsModel::syncAt(const QModelIndex& index) const {
    return m_syncs.at(index.internalId() == 0 ? index.row() : rowOf(qint64(index.internalId())));
}

const Run* RunsModel::runAt(const QModelIndex& index) const {
    return index.internalId() == 0 ? nullptr : &m_session.live(syncAt(index).runs.at(index.row()));
}

Counts RunsModel::totals(const Sync& sync) const {
    Totals sum;
    for (const Run& run : sync.runs)
        sum.add(m_session.live(run));
    return sum.counts();
}

Cell RunsModel::syncCell(const Sync& sync, int column) const {
    switch (column) {
    case Started: return {.text = timeText(sync.started), .strong = true};
    case Object:
        if (sync.runs.empty() && sync.error)
            return {.text = sync.error->message(), .muted = true};
        return {.text = tr("%Ln run(s)", nullptr, int(sync.runs.size())), .muted = true};
    case State: return statusCell(sync.status);
    case Extracted:
        return {.text = sync.runs.empty() ? QString() : number(totals(sync).extracted), .strong = true};
    case Loaded: return {.text = sync.runs.empty() ? QString() : number(totals(sync).loaded), .strong = true};
    case Rejected: return sync.runs.empty() ? Cell() : rejectedCell(totals(sync).rejected);
    case Duration:
        return {.text =
                    sync.status == Status::Skipped ? QString() : durationText(sync.started, sync.finished),
                .strong = true};
    default: return {};
    }
}

Cell RunsModel::cell(const QModelIndex& index) const {
    const Run* run = runAt(index);
    return run != nullptr ? runCell(*run, index.column()) : syncCell(syncAt(index), index.column());
}

QModelIndex RunsModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, parent.isValid() ? quintptr(syncAt(parent).id) : 0);
}

QModelIndex RunsModel::parent(const QModelIndex& child) const {
    return child.internalId() == 0 ? QModelIndex()
                                   : createIndex(rowOf(qint64(child.internalId())), 0, quintptr(0));
}

int RunsModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid())
        return int(m_syncs.size());
    return parent.internalId() == 0 && parent.column() == 0 ? int(syncAt(parent).runs.size()) : 0;
}

} // namespace penstock::ui
