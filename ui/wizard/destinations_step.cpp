#include "ui/connections/endpoint_editor.h"
#include "ui/connections/passwords.h"
#include "ui/connections/settings_form.h"
#include "ui/kit/notices.h"
#include "ui/queues/queue_rules.h"
#include "ui/session/session.h"
#include "ui/wizard/draft.h"
#include "ui/wizard/step_page.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QTabBar>

namespace penstock::ui {
namespace {

/// One editor for each of the draft's destinations, in their order.
class DestinationsStep : public StepPage {
public:
    DestinationsStep(Session& session, Draft& draft) : StepPage(session, draft) {
        m_tabs->setObjectName("destinationTabs");
        m_tabs->setAccessibleName(Text::tr("Destinations"));
        m_tabs->setDrawBase(false);
        m_tabs->setExpanding(false);
        m_bar = boxed(row({m_tabs, Stretch{}, m_remove, m_add}));
        setLayout(column({m_bar, m_banner, Grow{m_editors}}, space::m));
        if (draft.plan.destinations.empty())
            draft.plan.destinations.emplace_back();
        for (const DestinationPlan& destination : draft.plan.destinations)
            addEditor(destination);

        connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
            m_editors->setCurrentIndex(index);
            setFocusProxy(m_editors->currentWidget());
        });
        connect(m_add, &QPushButton::clicked, this, [this] {
            addEditor(m_draft.plan.destinations.emplace_back());
            m_tabs->setCurrentIndex(m_tabs->count() - 1);
            setFocus();
            refresh();
        });
        connect(m_remove, &QPushButton::clicked, this, [this] {
            const int index = m_tabs->currentIndex();
            m_draft.plan.destinations.erase(m_draft.plan.destinations.begin() + index);
            setFocusProxy(nullptr);
            delete m_editors->widget(index);
            m_tabs->removeTab(index);
            refresh();
        });
        setFocusProxy(m_editors->currentWidget());
        refresh();
    }

    void enter() override {
        for (int i = 0; i < m_editors->count(); ++i)
            narrow(editor(i));
    }

    QString problem() const override {
        if (m_draft.onlyLogs)
            return {};
        for (const DestinationPlan& destination : m_draft.plan.destinations)
            if (const Connector* connector = m_session.connectorOf(destination.endpoint);
                m_draft.plan.passthrough && connector != nullptr && !connector->queue)
                return Text::tr("Messages can be passed only to a queue, and %1 is not one.")
                    .arg(connector->label);
        for (int i = 0; i < m_editors->count(); ++i)
            if (const QString found = editor(i)->obstacle(); !found.isEmpty())
                return m_editors->count() > 1 ? m_tabs->accessibleTabName(i) + ": " + found : found;
        return m_draft.destinationsProblem();
    }

    void leave(const std::function<void()>& proceed) override { verifyFrom(0, proceed); }

    bool hasFailedCheck() const override {
        for (int i = 0; i < m_editors->count(); ++i)
            if (editor(i)->testState() == CheckList::State::Failed)
                return true;
        return false;
    }

private:
    EndpointEditor* editor(int index) const { return static_cast<EndpointEditor*>(m_editors->widget(index)); }

    void narrow(EndpointEditor* editor) const {
        editor->offerQueues(m_draft.plan.passthrough ? std::optional(true) : std::nullopt);
    }

    void verifyFrom(int index, const std::function<void()>& proceed) {
        if (index >= m_editors->count()) {
            proceed();
            return;
        }
        m_tabs->setCurrentIndex(index);
        editor(index)->verify([=, this] { verifyFrom(index + 1, proceed); });
    }

    void addEditor(const DestinationPlan& destination) {
        const bool locked = m_draft.isLocked(destination);
        QLineEdit* schema = lineEdit("schema", Text::tr("The destination's default"));
        QLineEdit* prefix = lineEdit("tablePrefix", Text::tr("None"));
        QLineEdit* name = lineEdit("destinationName", Text::tr("After its connector or connection"));
        auto* salt = new SecretEdit(m_session, "salt");
        auto* adopt = new QCheckBox(Text::tr("Take over existing tables of the same name"));
        auto* more = new QCheckBox;
        QPushButton* exporter = button("exportSalt", Text::tr("Export…"));
        adopt->setObjectName("adopt");
        more->setObjectName("moreOptions");
        schema->setText(destination.schema);
        prefix->setText(destination.tablePrefix);
        name->setText(destination.name);
        salt->edit()->setPlaceholderText(Text::tr("Generated for this destination"));
        salt->setValue(destination.salt);
        adopt->setChecked(destination.adopt);
        QBoxLayout* saltLine = row({Grow{salt}, exporter});
        saltLine->setAlignment(exporter, Qt::AlignTop);
        QWidget* saltRow = boxed(saltLine);
        saltRow->setFocusProxy(salt);

        QFormLayout* placement = form();
        addField(placement, Text::tr("Schema"), schema);
        addField(placement, Text::tr("Table prefix"), prefix,
                 locked ? Text::tr("Locked, because tables have been loaded here.")
                        : Text::tr("It cannot change after the first sync, nor can a schema."));
        QFormLayout* rare = form();
        addField(rare, Text::tr("Name"), name);
        addField(rare, Text::tr("Salt"), saltRow,
                 Text::tr("Fields hashed with the same salt can be joined."));
        addField(rare, {}, adopt,
                 Text::tr("Their rows are replaced. Otherwise Penstock refuses to touch them."));
        QWidget* rareBox = boxed(rare);
        connect(more, &QCheckBox::toggled, rareBox, &QWidget::setVisible);
        QWidget* tables = boxed(column({plainLabel(Text::tr("Tables"), TextSize::Strong), placement}));
        QWidget* extra = boxed(column({tables, more, rareBox}));
        rareBox->hide();
        more->setChecked(destination.adopt || !destination.salt.isEmpty());

        auto* added = new EndpointEditor(m_session, Role::Destination, folderOf(m_draft.plan), extra);
        added->setEndpoint(destination.endpoint);
        narrow(added);
        m_editors->addWidget(added);
        m_tabs->addTab({});
        const auto offerSchema = [=, this] {
            const Connector* connector = m_session.connectorOf(added->endpoint());
            showField(placement, schema,
                      connector == nullptr || isRelevant(*connector, "schema", {{"schema", schema->text()}}));
            // A queue has its topic instead. What was entered before stays in sight, to be taken back.
            const bool hasTables =
                !isQueue(connector) || !schema->text().isEmpty() || !prefix->text().isEmpty();
            tables->setVisible(hasTables || tables->isAncestorOf(focusWidget()));
            showField(rare, adopt, !isQueue(connector));
            more->setText(isQueue(connector) ? Text::tr("Show name and salt")
                                             : Text::tr("Show name, salt and existing tables"));
        };
        offerSchema();
        connect(added, &EndpointEditor::changed, this, offerSchema);
        const auto store = [=, this] {
            DestinationPlan& stored = m_draft.plan.destinations.at(m_editors->indexOf(added));
            stored.name = name->text().trimmed();
            stored.endpoint = added->endpoint();
            stored.schema = schema->text().trimmed();
            stored.tablePrefix = prefix->text().trimmed();
            stored.salt = salt->value();
            stored.adopt = adopt->isChecked();
            refresh();
        };
        for (QLineEdit* edit : {schema, prefix, name}) {
            edit->setEnabled(!locked);
            connect(edit, &QLineEdit::textEdited, this, store);
        }
        connect(added, &EndpointEditor::changed, this, store);
        connect(salt, &SecretEdit::changed, this, store);
        connect(adopt, &QCheckBox::toggled, this, store);
        connect(exporter, &QPushButton::clicked, this, [this, added] {
            const Plan plan = m_draft.result();
            exportSalt(m_banner, m_session, plan, plan.destinations.at(m_editors->indexOf(added)).name);
        });
    }

    void refresh() {
        for (int i = 0; i < m_tabs->count(); ++i) {
            const DestinationPlan& destination = m_draft.plan.destinations.at(i);
            const Cell look = m_session.describe(destination.endpoint);
            QString title = destination.name.isEmpty() ? look.text : destination.name;
            m_tabs->setAccessibleTabName(i, title.isEmpty() ? Text::tr("New destination") : title);
            m_tabs->setTabText(i, m_tabs->accessibleTabName(i).replace('&', "&&"));
            m_tabs->setTabIcon(i, icon(look.text.isEmpty() ? QString() : look.icon, Tone::Accent));
        }
        m_bar->setVisible(m_tabs->count() != 1 || editor(0)->currentIndex() > 0);
        m_remove->setVisible(m_tabs->count() > 1);
        Q_EMIT changed();
    }

    QTabBar* m_tabs = new QTabBar;
    QStackedWidget* m_editors = new QStackedWidget;
    QPushButton* m_add = button("addDestination", Text::tr("Add a destination"), "plus-lg");
    QPushButton* m_remove = button("removeDestination", Text::tr("Remove this one"));
    Banner* m_banner = new Banner("destinationBanner");
    QWidget* m_bar = nullptr;
};

} // namespace

StepPage* makeDestinationsStep(Session& session, Draft& draft) {
    return new DestinationsStep(session, draft);
}

} // namespace penstock::ui
