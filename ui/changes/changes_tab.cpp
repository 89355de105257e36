#include "ui/changes/changes_views.h"
#include "ui/kit/format.h"
#include "ui/kit/views.h"
#include "ui/kit/widgets.h"

#include <QComboBox>
#include <QStackedWidget>

namespace penstock::ui {
namespace {

/// What the kept change logs make possible, one view at a time.
class ChangesTab : public PipelinePart {
public:
    explicit ChangesTab(const PipelineContext& context) : PipelinePart(context) {
        for (QWidget* view : {makeLogsView(context), makeRowHistoryView(context),
                              makeDeadLettersView(context), makeVerifyView(context)})
            m_views->addWidget(view);
        m_list->setHeaderHidden(true);
        m_list->setRowPadding(space::l);
        m_list->setFixedWidth(textWidth(16) + space::xl);
        setLayout(row({m_list, Grow{m_views}}, space::m));
        ChangesTab::refresh();
        m_list->setCurrentIndex(m_model->index(0, 0));
        connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
                [this](const QModelIndex& index) { m_views->setCurrentIndex(index.row()); });
        connect(&actions(), &PipelineActions::changesWanted, this,
                [this](ChangesView view) { m_list->setCurrentIndex(m_model->index(int(view), 0)); });
    }

protected:
    void refresh() override {
        setEnabled(state().plan.has_value());
        // A Reader has nothing to verify, nor has a job that only sends messages.
        m_model->setRowCount(m_views->count() - int(!state().plan || !session().fillsTables(*state().plan)));
    }

private:
    Cell cell(ChangesView view) const {
        switch (view) {
        case ChangesView::Logs: return {Text::tr("Change logs"), "journal-text"};
        case ChangesView::RowHistory: return {Text::tr("Row history"), "clock-history"};
        case ChangesView::Verify: return {Text::tr("Verify"), "check2-all"};
        case ChangesView::DeadLetters: break;
        }
        const qint64 count = state().deadLetterCount();
        return {count == 0 ? Text::tr("Dead letters") : Text::tr("Dead letters (%1)").arg(number(count)),
                "envelope-exclamation"};
    }

    TableModel* m_model = new TableModel(
        {{}}, [this](size_t row, int) { return cell(ChangesView(row)); }, this);
    CellView* m_list = new CellView("changesViews", Text::tr("Views of the changes"), m_model);
    QStackedWidget* m_views = new QStackedWidget;
};

} // namespace

void LogsPart::refresh() {
    if (!state().plan)
        return;
    const PipelinePtr owner = session().pipeline(logOwner(*state().plan));
    // A sync changes the revision all the time.
    if (m_revisions && (session().isRunning(state()) || (owner && session().isRunning(*owner))))
        return;
    const qint64 revisions = state().revision + (owner ? owner->revision : 0);
    if (m_revisions == revisions || isTooSoon(std::chrono::seconds(10)))
        return;
    m_revisions = revisions;
    m_listing.start([engine = session().engine(), held = context().state](
                        const std::stop_token&) { return keptLogs(engine->workspace(), *held->plan); },
                    [this](std::vector<KeptLog> logs) { showLogs(std::move(logs)); },
                    [this](const Error& error) { showFailure(error); });
}

void offer(QComboBox* box, const QStringList& items) {
    box->setMinimumContentsLength(16);
    QStringList present;
    for (int i = 0; i < box->count(); ++i)
        present << box->itemText(i);
    if (present == items) // its list may be open
        return;
    const QString chosen = box->currentText();
    box->clear();
    box->addItems(items);
    box->setCurrentText(chosen);
}

QWidget* makeChangesTab(const PipelineContext& context) {
    return new ChangesTab(context);
}

} // namespace penstock::ui
