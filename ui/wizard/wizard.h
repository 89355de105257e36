#pragma once

#include "ui/kit/editing_page.h"
#include "ui/wizard/draft.h"
#include "ui/wizard/wizard_step.h"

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
class Wizard : public EditingPage {
    Q_OBJECT
public:
    /// `object` is the object, or the section of the settings, to show first.
    Wizard(Session& session, Draft draft, WizardStep first, const QString& object = {});
    ~Wizard() override;

    bool hasChanges() const override;
    void confirmLeaving(const std::function<void()>& then) override;

Q_SIGNALS:
    void saved(const QString& pipeline);
    void canceled();

private:
    StepPage* page(int step) const;
    /// The steps that a job of this kind has, in order.
    QList<int> steps() const;
    /// The one before or after the current step. Transform is passed over while it is empty.
    int stepAway(int direction) const;
    /// Shows `step` once the current one is content to be left.
    void advanceTo(int step);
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
    QPushButton* m_transform;
    QPushButton* m_next;
    QPushButton* m_save;
    QPushButton* m_start;
};

} // namespace penstock::ui
