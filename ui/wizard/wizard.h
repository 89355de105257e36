#pragma once

#include "ui/wizard/draft.h"
#include "ui/wizard/wizard_step.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace penstock::ui {

class Banner;
class CellView;
class Session;
class StepPage;
class TableModel;
struct Cell;

/// Makes or edits a pipeline, step by step.
class Wizard : public QWidget {
    Q_OBJECT
public:
    /// `object` is the object, or the section of the settings, to show first.
    Wizard(Session& session, Draft draft, WizardStep first, const QString& object = {});
    ~Wizard() override;

    bool hasChanges() const;
    /// Calls `then` at once, or when the user agrees to lose their changes.
    void confirmLeaving(const std::function<void()>& then);

Q_SIGNALS:
    void saved(const QString& pipeline);
    void canceled();

private:
    StepPage* page(int step) const;
    /// The steps that a job of this kind has, in order.
    QList<int> steps() const;
    /// The one that is `distance` places on from the current step.
    int stepAway(int distance) const;
    Cell stepCell(int position) const;
    /// The first step before `step` that has a problem, or else `step`.
    int reachable(int step) const;
    void showStep(int step);
    void refresh();
    void save(bool start);

    Session& m_session;
    Draft m_draft;
    Plan m_original;
    int m_furthest = 0;
    bool m_saving = false;
    TableModel* m_stepModel;
    CellView* m_stepList;
    QStackedWidget* m_pages;
    QLabel* m_title;
    QLabel* m_subtitle;
    QLabel* m_problem;
    Banner* m_banner;
    QPushButton* m_back;
    QPushButton* m_next;
    QPushButton* m_save;
    QPushButton* m_start;
};

} // namespace penstock::ui
