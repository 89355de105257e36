#include "engine/plan/references.h"
#include "ui/connections/check_list.h"
#include "ui/connections/passwords.h"
#include "ui/connections/plan_connections.h"
#include "ui/connections/webhook_card.h"
#include "ui/kit/format.h"
#include "ui/kit/notices.h"
#include "ui/kit/views.h"
#include "ui/pipeline/pipeline_part.h"

#include <QFormLayout>
#include <QScrollArea>

namespace penstock::ui {
namespace {

/// A card for each system that the pipeline connects to.
class ConnectionsTab : public PipelinePart {
public:
    explicit ConnectionsTab(const PipelineContext& context) : PipelinePart(context) {
        setLayout(column({m_banner, Grow{scrolling(m_cards)}}));
    }

protected:
    void refresh() override {
        if (std::exchange(m_fileTime, state().fileTime) == state().fileTime)
            return;
        clear(m_cards);
        if (state().plan)
            for (const PlanConnection& connection : connectionsOf(*state().plan))
                addCard(connection);
        m_cards->addWidget(paragraph(Text::tr("Pipeline file: %1").arg(state().entry.path), Tone::Muted));
        m_cards->addStretch(1);
    }

private:
    QFormLayout* factsOf(const Endpoint& endpoint, const std::optional<DestinationPlan>& destination) const {
        QFormLayout* facts = form();
        facts->setVerticalSpacing(space::xs);
        const auto add = [facts](const QString& caption, const QString& value) {
            if (!value.isEmpty())
                addFact(facts, caption, value);
        };
        const Endpoint whole = session().merged(endpoint);
        if (const Connector* connector = findConnector(whole.type)) {
            for (const Setting& setting : connector->settings) {
                const QString value = whole.settings.value(setting.key);
                const QString shown = withoutClearSecrets(setting.key, value);
                const bool hidden = setting.input == Setting::Input::Secret &&
                                    (shown != value || value.contains("${keychain:"));
                add(setting.label, hidden ? "••••••••" : shown);
            }
        }
        if (destination) {
            add(Text::tr("Schema"), destination->schema);
            add(Text::tr("Table prefix"), destination->tablePrefix);
        }
        return facts;
    }

    void addCard(const PlanConnection& connection) {
        const Endpoint& endpoint = connection.endpoint;
        const std::optional<DestinationPlan>& destination = connection.destination;
        const Role role = connection.role;
        const Cell look = session().describe(endpoint);
        auto* title = new ElidedLabel(TextSize::Strong);
        title->setText(look.text);
        auto* checks = new CheckList(session());
        QPushButton* test =
            button(role == Role::Source ? "testSource" : "testDestination", Text::tr("Test"), "plug");
        QPushButton* edit = button("editEndpoint", Text::tr("Edit"), "pencil");
        connect(test, &QPushButton::clicked, checks, [=, plan = *state().plan] {
            if (role == Role::Source && endpoint == plan.source)
                checks->testSource(plan);
            else
                checks->test(endpoint, role, folderOf(plan));
        });
        connect(edit, &QPushButton::clicked, this,
                [this, connection] { actions().editConnection(name(), connection); });
        QBoxLayout* header = row({new IconLabel(18, icon(look.icon, Tone::Accent)), title,
                                  mutedLabel(connection.caption), Stretch{}});
        if (destination) {
            QPushButton* salt = button("exportSalt", Text::tr("Export salt…"));
            connect(salt, &QPushButton::clicked, this,
                    [this, plan = *state().plan, target = destination->name] {
                        exportSalt(m_banner, session(), plan, target);
                    });
            header->addWidget(salt);
        }
        header->addWidget(test);
        header->addWidget(edit);
        QBoxLayout* lines = column({header, factsOf(endpoint, destination), checks}, space::s, space::m);
        if (connection.step == WizardStep::Source && jobKind(*state().plan) == JobKind::Webhook) {
            auto* webhook = new WebhookCard(session());
            lines->insertWidget(1, webhook);
            webhook->setPlan(*state().plan);
        }
        m_cards->addWidget(new Card(lines));
    }

    Banner* m_banner = new Banner("saltBanner");
    QBoxLayout* m_cards = column({});
    std::optional<QDateTime> m_fileTime;
};

/// Who changed which setting, and when.
class AuditTab : public PipelinePart {
public:
    explicit AuditTab(const PipelineContext& context) : PipelinePart(context) {
        m_list->setPlaceholder(Text::tr("Every change of this pipeline's settings is recorded here."));
        setLayout(column({m_banner, Grow{m_list}}));
    }

protected:
    void refresh() override {
        m_reading.start(
            [engine = session().engine(), pipeline = name()](const std::stop_token&) {
                return engine->workspace().pipelines().auditLog(pipeline);
            },
            [this](std::vector<AuditEntry> entries) {
                m_entries = std::move(entries);
                m_model->setRowCount(m_entries.size());
            },
            m_banner->failure());
    }

private:
    std::vector<AuditEntry> m_entries;
    TableModel* m_model = new TableModel(
        {{Text::tr("Time"), 20}, {Text::tr("User"), 12}, {Text::tr("What changed")}},
        [this](size_t row, int column) {
            const AuditEntry& entry = m_entries[row];
            return Cell{.text = column == 0   ? timeText(entry.time)
                                : column == 1 ? entry.user
                                              : entry.text,
                        .muted = column < 2};
        },
        this);
    CellView* m_list = new CellView("audit", Text::tr("Audit log"), m_model);
    Banner* m_banner = new Banner("auditBanner");
    Job m_reading;
};

} // namespace

QWidget* makeConnectionsTab(const PipelineContext& context) {
    return new ConnectionsTab(context);
}

QWidget* makeAuditTab(const PipelineContext& context) {
    return new AuditTab(context);
}

} // namespace penstock::ui
