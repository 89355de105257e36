#pragma once

#include "engine/workspace/records.h"
#include "ui/kit/widgets.h"

namespace penstock::ui {

class Badge;
class Banner;
class Timeline;

/// The pane below the list of runs: a run's stages, counts, notes and error, or a sync's timeline.
class RunDetail : public Card {
    Q_OBJECT
public:
    RunDetail();

    void showRun(const Run& run, bool mayResync);
    void showSync(const Sync& sync, const std::vector<const Run*>& runs);

Q_SIGNALS:
    void closed();
    void resyncWanted();
    void runPicked(int position);

private:
    void showError(const std::optional<Error>& error, Status status);

    QLabel* m_title;
    Badge* m_status;
    QLabel* m_pace;
    QPushButton* m_resync;
    Banner* m_error;
    QWidget* m_figures;
    std::vector<QLabel*> m_values;
    QLabel* m_notes;
    Timeline* m_timeline;
};

} // namespace penstock::ui
