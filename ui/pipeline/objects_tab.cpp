#include "ui/kit/format.h"
#include "ui/pipeline/object_list_tab.h"

#include <QPushButton>
#include <QSet>

namespace penstock::ui {
namespace {

enum Section { Object, Pattern, Destination, Mode, Reads, State, LastSync, Loaded, Cursor, Action };

/// Each object with the state of its newest run.
class ObjectsTab : public ObjectListTab {
public:
    explicit ObjectsTab(const PipelineContext& context)
        : ObjectListTab(context,
                        {{Text::tr("Object")},
                         {Text::tr("Pattern"), 20},
                         {Text::tr("Destination"), 11},
                         {Text::tr("Sync mode"), 12},
                         {Text::tr("Each sync reads"), 20},
                         {Text::tr("State"), 17},
                         {Text::tr("Last sync"), 14},
                         {Text::tr("Loaded"), 10, true},
                         {Text::tr("Cursor"), 19},
                         {{}, 3}},
                        Text::tr("Reads and loads the selected object whole. Its table stays in place.")) {
        connect(m_list, &CellView::clicked, this, [this](const QModelIndex& index) {
            if (index.column() == Action)
                m_resync->click();
        });
    }

protected:
    void refresh() override {
        const QString chosen = selected();
        QHash<QString, const ObjectPlan*> plans;
        const bool listed = state().plan && state().plan->objects;
        if (listed)
            for (const ObjectPlan& object : *state().plan->objects)
                plans[object.name.toLower()] = plans[object.name.section('.', -1).toLower()] = &object;
        if (listed) // an exact name wins over the last part of another
            for (const ObjectPlan& object : *state().plan->objects)
                plans[object.name.toLower()] = &object;

        m_rows.clear();
        QSet<const ObjectPlan*> synced;
        for (const Run& run : state().latest) {
            const ObjectPlan* plan = plans.value(run.object.toLower());
            if (listed && plan == nullptr) // the run of a script's own steps
                continue;
            m_rows.push_back({run.object, plan, &run});
            synced << plan;
        }
        if (listed)
            for (const ObjectPlan& object : *state().plan->objects)
                if (!synced.contains(&object))
                    m_rows.push_back({object.name, &object, nullptr});
        m_list->setPlaceholder(m_rows.empty()
                                   ? Text::tr("The source's tables appear here with the first sync.")
                                   : Text::tr("No object matches."));
        std::erase_if(m_rows, [&](const Row& row) { return !isSearchedFor(row.object); });
        m_model->setRowCount(m_rows.size());
        m_list->showColumnIf(Destination, state().plan && state().plan->destinations.size() > 1);
        const bool defined = state().plan && session().definesObjects(*state().plan);
        const bool isRead = !state().plan || jobKind(*state().plan) == JobKind::Direct ||
                            jobKind(*state().plan) == JobKind::Reader;
        for (const Section section : {Pattern, Reads, Mode, Cursor})
            m_list->showColumnIf(section, isRead && defined == (section == Pattern || section == Reads));
        if (chosen.isEmpty())
            m_list->setCurrentIndex(m_model->index(0, 0));
        else if (selected() != chosen)
            m_list->setCurrentIndex(
                m_model->index(int(std::ranges::find(m_rows, chosen, &Row::object) - m_rows.begin()), 0));
    }

private:
    struct Row {
        QString object;
        const ObjectPlan* plan; ///< into state(); null if the pipeline lists no objects
        const Run* run;         ///< into state(); null before the object's first sync
    };

    QString objectAt(size_t row) const override {
        return row < m_rows.size() ? m_rows[row].object : QString();
    }

    Cell cellAt(size_t position, int column) const override {
        const Row& row = m_rows[position];
        if (column == Object)
            return row.plan != nullptr && !row.plan->query.isEmpty()
                       ? Cell{.text = row.object, .icon = "code-square", .tip = row.plan->query}
                       : Cell{row.object, "table"};
        if (column == Action)
            return {.icon = "arrow-clockwise",
                    .tone = m_resync->isEnabled() ? Tone::Accent : Tone::Border,
                    .tip = Text::tr("Re-sync")};
        if (column == Mode || column == Reads)
            return {modeText(row.plan != nullptr ? *row.plan : ObjectPlan(),
                             state().plan ? session().connectorOf(state().plan->source) : nullptr)};
        if (column == Pattern)
            return {.text = row.plan != nullptr
                                ? patternOf(*row.plan, session().connectorOf(state().plan->source))
                                : QString(),
                    .muted = true};
        if (row.run == nullptr)
            return column == State ? Cell{Text::tr("Not synced yet"), "circle"} : Cell();
        const Run& run = session().live(*row.run);
        switch (column) {
        case Destination: return {run.destination.isEmpty() ? "–" : run.destination};
        case State: return statusCell(run);
        case LastSync:
            return run.started.isValid()
                       ? Cell{.text = relativeText(run.started), .tip = timeText(run.started)}
                       : Cell();
        case Loaded: return {.text = number(run.counts.loaded), .muted = run.counts.loaded == 0};
        default: return {.text = run.cursor, .muted = true};
        }
    }

    std::vector<Row> m_rows;
};

} // namespace

QWidget* makeObjectsTab(const PipelineContext& context) {
    return new ObjectsTab(context);
}

} // namespace penstock::ui
