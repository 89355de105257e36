#include "engine/plan/validation.h"
#include "ui/connections/settings_form.h"
#include "ui/kit/format.h"
#include "ui/kit/views.h"
#include "ui/kit/widgets.h"
#include "ui/session/session.h"
#include "ui/transform/step_rules.h"
#include "ui/wizard/draft.h"
#include "ui/wizard/step_page.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace penstock::ui {
namespace {

QStringList namesIn(const QString& text) {
    QStringList names;
    for (const QString& name : text.split(','))
        if (!name.trimmed().isEmpty())
            names << name.trimmed();
    return names;
}

/// A webhook's objects. Nothing has been posted yet, so fields are typed rather than picked.
class PostedObjectsStep : public StepPage {
public:
    PostedObjectsStep(Session& session, Draft& draft) : StepPage(session, draft) {
        QPushButton* add = button("addPosted", Text::tr("Add"), "plus-lg");
        m_list->setHeaderHidden(true);
        QWidget* side = boxed(column({Grow{m_list}, row({add, m_remove})}));
        side->setFixedWidth(textWidth(26));
        setLayout(row({side, Grow{sheet(m_slot)}}, space::l));
        setFocusProxy(m_list);
        connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
                &PostedObjectsStep::showForm);
        connect(add, &QPushButton::clicked, this, [this] {
            addObject();
            list(int(objects().size()) - 1);
        });
        connect(m_remove, &QPushButton::clicked, this, [this] {
            const int position = m_list->currentIndex().row();
            m_model->setRowCount(0);
            objects().erase(objects().begin() + position);
            list(std::max(0, position - 1));
        });
    }

    void enter() override {
        if (!m_draft.plan.objects || objects().empty())
            addObject();
        list(0);
    }

    QString problem() const override {
        const Connector* source = m_session.connectorOf(m_draft.plan.source);
        if (source == nullptr || !m_draft.plan.objects || m_draft.plan.objects->empty())
            return Text::tr("Add at least one object.");
        QStringList names;
        for (const ObjectPlan& object : *m_draft.plan.objects) {
            if (QString found = nameProblem(object.name); !found.isEmpty())
                return found;
            if (names.contains(object.name, Qt::CaseInsensitive))
                return Text::tr("Two objects are named “%1”.").arg(object.name);
            if (const QString found = objectProblem(withoutSteps(object)); !found.isEmpty())
                return object.name + ": " + found;
            names << object.name;
        }
        return objectsProblem(withoutSteps(m_draft.plan), *source);
    }

private:
    std::vector<ObjectPlan>& objects() {
        return m_draft.plan.objects ? *m_draft.plan.objects : m_draft.plan.objects.emplace();
    }

    void addObject() {
        QStringList taken;
        for (const ObjectPlan& object : objects())
            taken << object.name;
        objects().push_back({.name = freeName("events", taken)});
    }

    void list(int current) {
        m_model->setRowCount(0);
        m_model->setRowCount(objects().size());
        m_list->setCurrentIndex(m_model->index(current, 0));
        m_remove->setEnabled(objects().size() > 1);
        Q_EMIT changed();
    }

    void edit(const std::function<void(ObjectPlan&)>& change) {
        change(objects().at(m_list->currentIndex().row()));
        m_model->setRowCount(objects().size());
        Q_EMIT changed();
    }

    QLineEdit* textField(const char* name, const QString& value,
                         const std::function<void(ObjectPlan&, const QString&)>& store) {
        QLineEdit* input = lineEdit(name);
        input->setText(value);
        connect(input, &QLineEdit::textEdited, this, [=, this](const QString& text) {
            edit([&](ObjectPlan& object) { store(object, text.trimmed()); });
        });
        return input;
    }

    void addProtection(QFormLayout* fields, const ObjectPlan& shown) {
        QLineEdit* hashed = lineEdit("postedHashed");
        QLineEdit* skipped = lineEdit("postedSkipped");
        const auto store = [=](ObjectPlan& object) {
            for (const QString& field :
                 object.fields.keys(FieldMode::Hash) + object.fields.keys(FieldMode::Skip))
                object.fields.remove(field);
            for (const QString& field : namesIn(hashed->text()))
                object.fields[field] = FieldMode::Hash;
            for (const QString& field : namesIn(skipped->text()))
                object.fields[field] = FieldMode::Skip;
        };
        hashed->setText(shown.fields.keys(FieldMode::Hash).join(", "));
        skipped->setText(shown.fields.keys(FieldMode::Skip).join(", "));
        for (QLineEdit* input : {hashed, skipped})
            connect(input, &QLineEdit::textEdited, this, [=, this] { edit(store); });
        addField(fields, Text::tr("Hashed fields"), hashed,
                 Text::tr("Names as they are posted, with commas between them."));
        addField(fields, Text::tr("Skipped fields"), skipped);
    }

    void showForm() {
        clear(m_slot);
        const auto position = size_t(m_list->currentIndex().row());
        if (m_draft.kind() != JobKind::Webhook || position >= objects().size())
            return;
        const ObjectPlan& shown = objects()[position];
        QFormLayout* fields = form();
        addField(fields, Text::tr("Name"),
                 textField("postedName", shown.name,
                           [](ObjectPlan& object, const QString& text) { object.name = text; }),
                 Text::tr("Of its table, and the end of its address."));
        addField(fields, Text::tr("Key"),
                 textField("postedKey", shown.key.value_or(QStringList()).join(", "),
                           [](ObjectPlan& object, const QString& text) {
                               object.key =
                                   namesIn(text).isEmpty() ? std::nullopt : std::optional(namesIn(text));
                           }),
                 Text::tr("A row replaces the one with the same key. Without a key, every row is added."));
        addProtection(fields, shown);
        addField(fields, Text::tr("Deleted flag"),
                 textField("postedFlag", shown.deletedFlag,
                           [](ObjectPlan& object, const QString& text) { object.deletedFlag = text; }),
                 Text::tr("The field that is true in a row that was deleted."));
        QComboBox* deletes = comboBox("deletes", {}, deleteModeTexts());
        deletes->setCurrentIndex(int(shown.deletes));
        connect(deletes, &QComboBox::activated, this, [this](int mode) {
            edit([mode](ObjectPlan& object) { object.deletes = DeleteMode(mode); });
        });
        addField(fields, Text::tr("Deleted rows"), deletes);
        m_slot->addWidget(boxed(fields));

        m_objectSettings.settings = m_session.connectorOf(m_draft.plan.source)->objectSettings;
        auto* own = new SettingsForm(m_session, m_objectSettings, shown.settings, {}, Role::Source);
        connect(own, &SettingsForm::changed, this,
                [this, own] { edit([own](ObjectPlan& object) { object.settings = own->values(); }); });
        m_slot->addWidget(own);
        QWidget* previous = m_remove;
        orderTabs(m_slot, previous);
    }

    Connector m_objectSettings; ///< a form is made of a connector's settings
    TableModel* m_model = new TableModel(
        {{}},
        [this](size_t row, int) {
            return row < objects().size() ? Cell{objects()[row].name, "table"} : Cell();
        },
        this);
    CellView* m_list = new CellView("postedObjects", Text::tr("Objects"), m_model);
    QPushButton* m_remove = button("removePosted", Text::tr("Remove"));
    QBoxLayout* m_slot = column({}, space::s, space::xl);
};

} // namespace

StepPage* makePostedObjectsStep(Session& session, Draft& draft) {
    return new PostedObjectsStep(session, draft);
}

} // namespace penstock::ui
