#pragma once

#include "ui/kit/cell_model.h"
#include "ui/kit/job.h"
#include "ui/runs/run_query.h"

#include <deque>

namespace penstock::ui {

class Session;

/// Syncs, newest first, with their runs below them. It reads the history a page at a time.
class RunsModel : public CellModel {
    Q_OBJECT
public:
    enum Section { Started, Object, Destination, Kind, State, Extracted, Loaded, Rejected, Duration };

    RunsModel(Session& session, QObject* owner);

    void setQuery(const RunQuery& query);
    const RunQuery& query() const { return m_query; }
    /// Picks up new syncs, and changes to those that were running.
    void refresh();
    /// Not fetchMore(), which a tree view would call until it had the whole history.
    void loadOlder();
    bool isLoading() const { return m_job.running(); }

    const std::deque<Sync>& syncs() const { return m_syncs; }
    const Sync& syncAt(const QModelIndex& index) const;
    /// As it is now; null for a sync's own row.
    const Run* runAt(const QModelIndex& index) const;
    Counts totals(const Sync& sync) const;

    Cell cell(const QModelIndex& index) const override;
    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;

Q_SIGNALS:
    void loaded();
    void failed(const penstock::Error& error);

private:
    /// The row of that sync, or where it would go.
    int rowOf(qint64 syncId) const;
    void load(qint64 beforeId);
    void merge(std::vector<Sync> syncs, qint64 firstId);
    void replaceRuns(int row, Sync sync);
    void finish();
    Cell syncCell(const Sync& sync, int column) const;

    Session& m_session;
    RunQuery m_query;
    std::deque<Sync> m_syncs;
    qint64 m_next = 0;
    qint64 m_unsettled = 0;
    bool m_wantsRefresh = false;
    bool m_wantsOlder = false;
    Job m_job;
};

} // namespace penstock::ui
