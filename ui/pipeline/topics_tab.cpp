#include "ui/kit/format.h"
#include "ui/pipeline/object_list_tab.h"

namespace penstock::ui {
namespace {

enum Section { Object, Topic, State, Rate, Lag, Received, Letters };

/// Each object of a job that consumes, as its consumer reports it.
class TopicsTab : public ObjectListTab {
public:
    explicit TopicsTab(const PipelineContext& context)
        : ObjectListTab(
              context,
              {{Text::tr("Object")},
               {Text::tr("Topic"), 20},
               {Text::tr("State"), 17},
               {Text::tr("Rate"), 19, true},
               {Text::tr("Lag"), 10, true},
               {Text::tr("Received"), 11, true},
               {Text::tr("Dead letters"), 12, true}},
              Text::tr(
                  "Loads the selected object again from its kept change logs. The queue is not read again.")) {
        connect(m_list, &CellView::clicked, this, [this](const QModelIndex& index) {
            if (index.column() == Letters && state().deadLetters.value(selected()) > 0)
                Q_EMIT actions().changesWanted(ChangesView::DeadLetters);
        });
    }

protected:
    void refresh() override {
        m_rows.clear();
        for (size_t i = 0; state().plan && state().plan->objects && i < state().plan->objects->size(); ++i) {
            const ObjectPlan& object = state().plan->objects->at(i);
            const Row row{object.name, object.settings["topic"]};
            if (isSearchedFor(row.object + '\n' + row.topic))
                m_rows.push_back(row);
        }
        m_model->setRowCount(m_rows.size());
        for (const Section section : {Rate, Lag, Received})
            m_list->showColumnIf(section, state().isConsuming());
        if (selected().isEmpty())
            m_list->setCurrentIndex(m_model->index(0, 0));
    }

private:
    struct Row {
        QString object;
        QString topic;
    };

    QString objectAt(size_t row) const override {
        return row < m_rows.size() ? m_rows[row].object : QString();
    }

    /// Of several destinations, one that is in trouble.
    const Run* runOf(const QString& object) const {
        const Run* found = nullptr;
        for (const Run& run : state().latest)
            if (run.object == object && (found == nullptr || found->status == Status::Succeeded))
                found = &session().live(run);
        return found;
    }

    Cell stateOf(const QString& object, const Flow* flow) const {
        const Run* run = runOf(object);
        if (flow != nullptr && !flow->error.isEmpty())
            return flowCell(*flow);
        if (run != nullptr &&
            (run->status == Status::Failed || run->status == Status::Held || run->retryAt.isValid()))
            return statusCell(*run);
        if (flow != nullptr)
            return flowCell(*flow);
        if (state().isConsuming())
            return {Text::tr("Connecting…"), "hourglass-split"};
        if (run != nullptr && (isActive(run->status) || state().plan->schedule.manual))
            return statusCell(*run);
        if (state().isDisabled())
            return {Text::tr("Disabled"), "slash-circle"};
        return state().entry.paused ? Cell{Text::tr("Paused"), "pause-circle-fill"}
                                    : Cell{Text::tr("Not synced yet"), "circle"};
    }

    Cell cellAt(size_t position, int column) const override {
        const Row& row = m_rows[position];
        const auto found = std::ranges::find(state().flows, row.object, &Flow::object);
        const Flow* flow = found == state().flows.end() ? nullptr : &*found;
        const auto count = [](qint64 value) { return Cell{.text = number(value), .muted = value == 0}; };
        switch (column) {
        case Object: return {row.object, "inbox"};
        case Topic: return {.text = row.topic, .muted = true};
        case State: return stateOf(row.object, flow);
        case Letters: return count(state().deadLetters.value(row.object));
        default: break;
        }
        if (flow == nullptr || (column != Received && !flow->error.isEmpty()))
            return {.text = "–", .muted = true};
        if (column == Rate)
            return {.text = rateText(flow->rate), .muted = flow->rate == 0};
        if (column == Received)
            return {.text = number(flow->received), .tip = Text::tr("Messages since this consumer started")};
        return flow->lag ? count(*flow->lag)
                         : Cell{.text = Text::tr("Not told"),
                                .tip = Text::tr("This broker does not tell how many messages wait."),
                                .muted = true};
    }

    std::vector<Row> m_rows;
};

} // namespace

QWidget* makeTopicsTab(const PipelineContext& context) {
    return new TopicsTab(context);
}

} // namespace penstock::ui
