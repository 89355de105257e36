#include "ui/wizard/object_list_step.h"

#include "ui/kit/format.h"
#include "ui/objects/object_editor.h"
#include "ui/session/session.h"
#include "ui/wizard/draft.h"

#include <QSet>

#include <algorithm>

namespace penstock::ui {

ObjectListStep::ObjectListStep(Session& session, Draft& draft, QString object, const char* listName)
    : StepPage(session, draft),
      m_model(new TableModel(
          {{}},
          [this](size_t row, int) {
              return m_draft.plan.objects && row < objects().size() ? cellOf(objects()[row]) : Cell();
          },
          this)),
      m_list(new CellView(listName, Text::tr("Objects"), m_model)),
      m_add(button("addObject", Text::tr("&Add"), "plus-lg")),
      m_remove(iconButton("removeObject", Text::tr("Remove this object"), "trash")),
      m_firstObject(std::move(object)) {
    m_list->setHeaderHidden(true);
    m_list->setTwoLines();
    m_remove->setFlat(false);
}

void ObjectListStep::attach(ObjectEditor* editor) {
    m_attached = editor;
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &ObjectListStep::showCurrent);
    connect(m_remove, &QPushButton::clicked, this, [this] {
        const size_t row = current();
        m_list->setCurrentIndex({});
        m_unreadable.remove(patternOf(objects().at(row)));
        objects().erase(objects().begin() + qsizetype(row));
        select(std::min(row, objects().size() - 1));
    });
    const auto notePersonal = [this, editor] {
        const ObjectChoice& choice = editor->choice();
        // While a name is typed, it may pass through that of another object.
        if (!m_draft.plan.objects || std::ranges::count(objects(), choice.plan.name, &ObjectPlan::name) > 1)
            return;
        QStringList& personal = m_draft.personal[choice.plan.name] = choice.personal;
        personal.removeIf([&](const QString& field) { return choice.blocked.contains(field); });
    };
    connect(editor, &ObjectEditor::edited, this, [this, editor, notePersonal] {
        if (!hasCurrent())
            return;
        objects()[current()] = editor->choice().plan;
        notePersonal();
        refresh();
    });
    connect(editor, &ObjectEditor::described, this, notePersonal);
    connect(editor, &ObjectEditor::previewed, this, [this, editor](bool readable) {
        m_unreadable[patternOf(editor->choice().plan)] = !readable;
        refresh();
    });
}

QWidget* ObjectListStep::makeSide(int characters, QWidget* below) {
    QBoxLayout* parts = column({Grow{m_list}, row({Grow{m_add}, m_remove})});
    if (below != nullptr)
        parts->addWidget(below);
    QWidget* side = boxed(parts);
    side->setFixedWidth(textWidth(characters));
    return side;
}

QString ObjectListStep::problem() const {
    if (m_draft.discovered || (m_draft.isNew() && m_entered != m_draft.plan.source))
        return Text::tr("The source's objects have not been read yet.");
    if (!m_draft.plan.objects || objects().empty())
        return Text::tr("Add at least one object.");
    QSet<QString> names;
    for (const ObjectPlan& object : objects()) {
        if (const QString found = problemOf(object); !found.isEmpty())
            return object.name.isEmpty() ? found : object.name + ": " + found;
        if (names.contains(object.name.toCaseFolded()))
            return Text::tr("Two objects are named “%1”.").arg(object.name);
        names << object.name.toCaseFolded();
    }
    return {};
}

bool ObjectListStep::hasFailedCheck() const {
    return m_source != nullptr && m_draft.plan.objects &&
           std::ranges::any_of(objects(), [this](const ObjectPlan& object) { return isUnreadable(object); });
}

bool ObjectListStep::takeSource() {
    m_list->setCurrentIndex({});
    m_source = m_session.connectorOf(m_draft.plan.source);
    m_draft.discovered.reset();
    m_draft.plan.objects = m_draft.plan.objects.value_or(std::vector<ObjectPlan>());
    if (std::exchange(m_entered, m_draft.plan.source) == m_draft.plan.source)
        return false;
    m_unreadable.clear();
    m_draft.personal.clear();
    return true;
}

std::vector<ObjectPlan>& ObjectListStep::objects() const {
    return m_draft.plan.objects.value();
}

size_t ObjectListStep::firstRow() const {
    const auto wanted = std::ranges::find(objects(), m_firstObject, &ObjectPlan::name);
    return wanted == objects().end() ? 0 : size_t(wanted - objects().begin());
}

bool ObjectListStep::hasCurrent() const {
    return m_draft.plan.objects && current() < objects().size();
}

QString ObjectListStep::patternOf(const ObjectPlan& object) const {
    return ui::patternOf(object, m_source);
}

void ObjectListStep::select(size_t row) {
    refresh();
    if (objects().empty())
        showCurrent();
    else
        m_list->setCurrentIndex(m_model->index(int(row), 0));
}

void ObjectListStep::refresh() {
    m_model->setRowCount(m_draft.plan.objects ? objects().size() : 0);
    Q_EMIT changed();
}

void ObjectListStep::showCurrent() {
    m_remove->setEnabled(hasCurrent());
    if (!hasCurrent())
        return m_attached->stop();
    ObjectChoice choice{.plan = objects()[current()], .included = true};
    if (const PipelinePtr state = m_draft.isNew() ? nullptr : m_session.pipeline(m_draft.plan.name))
        choice.blocked = state->blocked.value(choice.plan.name);
    m_attached->load(*m_source, choice);
}

} // namespace penstock::ui
