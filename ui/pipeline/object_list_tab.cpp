#include "ui/pipeline/object_list_tab.h"

#include "ui/kit/widgets.h"

#include <QLineEdit>

namespace penstock::ui {

ObjectListTab::ObjectListTab(const PipelineContext& context, std::vector<Column> columns,
                             const QString& resyncTip)
    : PipelinePart(context),
      m_model(new TableModel(
          std::move(columns), [this](size_t row, int column) { return cellAt(row, column); }, this)),
      m_list(new CellView("objectStates", Text::tr("Objects"), m_model)),
      m_resync(button("resync", Text::tr("&Re-sync"), "arrow-clockwise")),
      m_search(searchBox("objectFilter", Text::tr("Search objects"))) {
    QPushButton* edit = button("editObjects", Text::tr("Edit objects"), "pencil");
    QPushButton* transform = button("editSteps", Text::tr("Transform"), "magic");
    m_resync->setToolTip(resyncTip);
    m_list->setPlaceholder(Text::tr("No object matches."));
    setLayout(column({row({Grow{m_search}, edit, transform, m_resync}), Grow{m_list}}));
    transform->setVisible(!state().isScript() && !state().isPassthrough());

    connect(m_search, &QLineEdit::textChanged, this, &ObjectListTab::refresh);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &ObjectListTab::tick);
    connect(m_resync, &QPushButton::clicked, this, [this] { actions().resync(name(), selected()); });
    connect(edit, &QPushButton::clicked, this,
            [this] { actions().edit(name(), WizardStep::Objects, selected()); });
    connect(transform, &QPushButton::clicked, this,
            [this] { actions().edit(name(), WizardStep::Transform, selected()); });
}

void ObjectListTab::tick() {
    m_list->viewport()->update();
    m_resync->setEnabled(!selected().isEmpty() && !session().isRunning(state()));
}

QString ObjectListTab::selected() const {
    return objectAt(size_t(m_list->currentIndex().row()));
}

bool ObjectListTab::isSearchedFor(const QString& text) const {
    return text.contains(m_search->text().trimmed(), Qt::CaseInsensitive);
}

} // namespace penstock::ui
