#include "engine/core/duration.h"
#include "engine/plan/api_objects.h"
#include "ui/connections/webhook_card.h"
#include "ui/kit/format.h"
#include "ui/kit/notices.h"
#include "ui/kit/widgets.h"
#include "ui/queues/mappings.h"
#include "ui/queues/queue_rules.h"
#include "ui/session/session.h"
#include "ui/transform/step_rules.h"
#include "ui/wizard/draft.h"
#include "ui/wizard/step_page.h"

#include <QFormLayout>
#include <QLineEdit>

namespace penstock::ui {
namespace {

QString objectWithPattern(const ObjectPlan& object, const Connector* source) {
    const QString pattern = patternOf(object, source);
    return pattern.isEmpty() ? object.name : Text::tr("%1 from %2").arg(object.name, pattern);
}

void addObjects(QFormLayout* facts, const Plan& plan, const Connector* source) {
    if (!plan.objects) {
        addFact(facts, Text::tr("Objects"),
                jobKind(plan) == JobKind::Writer ? Text::tr("All of the source job's, including later ones")
                : isApi(source)                  ? Text::tr("Every object, including later ones")
                                                 : Text::tr("Every table, in full, including later ones"));
        return;
    }
    QMap<QString, QStringList> objects;
    QStringList keys;
    QStringList typed;
    QMap<FieldMode, QStringList> fields;
    QStringList filtered;
    QStringList transformed;
    for (const ObjectPlan& object : *plan.objects) {
        if (isQueue(source) && object.key)
            keys << object.name + ": " + object.key->join(" + ");
        objects[isQueue(source)                                       ? Text::tr("Topics")
                : source == nullptr || source->supply == Supply::Read ? modeText(object, source)
                                                                      : Text::tr("Objects")]
            << objectWithPattern(object, source);
        for (const auto& [field, type] : object.types.asKeyValueRange())
            typed << Text::tr("%1.%2 as %3").arg(object.name, field, type);
        if (const size_t steps = stepCount(object); steps > 0)
            transformed << Text::tr("%1 (%2)").arg(object.name, number(qint64(steps)));
        if (!object.where.isEmpty())
            filtered << object.name;
        for (const auto& [field, mode] : object.fields.asKeyValueRange())
            fields[mode] << object.name + '.' + field;
    }
    for (const auto& [mode, names] : objects.asKeyValueRange())
        addFact(facts, Text::tr("%1 (%2)").arg(mode, number(names.size())), someOf(names, 12));
    for (const auto& [caption, names] :
         {std::pair(Text::tr("Keys"), keys), std::pair(Text::tr("Filtered"), filtered),
          std::pair(Text::tr("With steps"), transformed), std::pair(Text::tr("Chosen types"), typed),
          std::pair(Text::tr("Hashed"), fields[FieldMode::Hash]),
          std::pair(Text::tr("Skipped"), fields[FieldMode::Skip])})
        if (!names.isEmpty())
            addFact(facts, caption, someOf(names, 12));
}

/// What a destination makes of the rows, such as the format of its files.
QStringList outputSettings(const Endpoint& endpoint) {
    QStringList lines;
    if (const Connector* connector = findConnector(endpoint.type))
        for (const Setting& setting : connector->settings)
            if (const QString value = endpoint.settings.value(
                    setting.key, setting.advanced ? QString() : setting.choices.value(0));
                setting.onlyFor == Role::Destination && setting.input != Setting::Input::Secret &&
                !value.isEmpty())
                lines << setting.label + ": " + value;
    return lines;
}

/// The settings that are not as usual.
void addSettings(QFormLayout* facts, const Plan& plan) {
    const auto add = [facts](const QString& caption, QStringList lines) {
        lines.removeAll(QString());
        if (!lines.isEmpty())
            addFact(facts, caption, lines.join('\n'));
    };
    add(Text::tr("Writing"), {plan.enabled ? QString() : Text::tr("Disabled"),
                              plan.review ? Text::tr("Each change waits for your review") : QString()});
    add(Text::tr("Change logs"), {plan.logs.encrypt ? Text::tr("Encrypted") : QString(),
                                  plan.logs.sign ? Text::tr("Signed") : QString(),
                                  shipsLogs(plan) ? Text::tr("Shipped to another network") : QString()});
    QStringList triggers;
    for (const Trigger& trigger : plan.triggers) {
        const QString event = triggerEventTexts().at(int(trigger.on));
        triggers
            << (trigger.delay.count() > 0
                    ? Text::tr("%1: start %2 after %3").arg(event, trigger.job, formatDuration(trigger.delay))
                    : Text::tr("%1: start %2").arg(event, trigger.job));
    }
    add(Text::tr("Triggers"),
        triggers << (plan.failureUrl.isEmpty() ? QString() : Text::tr("A URL is told of failures")));
}

class ReviewStep : public StepPage {
public:
    ReviewStep(Session& session, Draft& draft) : StepPage(session, draft) {
        m_name->setText(draft.plan.name);
        m_name->setEnabled(draft.isNew());
        m_facts->setVerticalSpacing(space::m);
        QFormLayout* naming = form();
        addField(naming, Text::tr("Pipeline name"), m_name);
        setLayout(sheet(column({naming, m_personal, m_webhook, m_facts}, space::xl, space::xl)));
        setFocusProxy(m_name);
        connect(m_hash, &QPushButton::clicked, this, [this] {
            m_draft.hashExposed();
            m_name->setFocus(); // the button is about to go
            enter();
            Q_EMIT changed();
        });
        connect(m_name, &QLineEdit::textChanged, this, [this](const QString& text) {
            m_draft.plan.name = text.trimmed();
            m_webhook->setPlan(m_draft.result());
            Q_EMIT changed();
        });
    }

    void enter() override {
        if (m_name->text() == m_proposal) {
            m_proposal = m_draft.proposeName(m_session.describe(m_draft.plan.source).detail,
                                             m_session.pipelineNames());
            m_name->setText(m_proposal);
        }
        const auto where = [this](const Endpoint& endpoint) {
            const Cell look = m_session.describe(endpoint);
            return look.text + '\n' + look.detail;
        };
        const Plan plan = m_draft.result();
        showExposed();
        clear(m_facts);
        m_webhook->setPlan(plan);
        addFact(m_facts, Text::tr("Kind"), kindCell(m_draft.kind()).text);
        addFact(m_facts, Text::tr("Source"), where(plan.source).trimmed());
        for (const DestinationPlan& destination : plan.destinations) {
            QStringList lines{where(destination.endpoint)};
            lines << outputSettings(m_session.merged(destination.endpoint));
            if (!destination.schema.isEmpty())
                lines << Text::tr("In the schema %1").arg(destination.schema);
            if (!destination.tablePrefix.isEmpty())
                lines << Text::tr("Table names begin with %1").arg(destination.tablePrefix);
            if (destination.adopt)
                lines << Text::tr("Takes over existing tables");
            addFact(m_facts, Text::tr("Destination"), lines.join('\n'));
        }
        addObjects(m_facts, plan, m_session.connectorOf(plan.source));
        addFact(m_facts, m_draft.fromQueue ? Text::tr("Consumes") : Text::tr("Schedule"), scheduleText(plan));
        addDelivery(plan);
        if (plan.startDate.isValid())
            addFact(m_facts, Text::tr("Start date"), QLocale().toString(plan.startDate, QLocale::LongFormat));
        if (m_draft.readsSource())
            addFact(m_facts, Text::tr("New fields"),
                    plan.newFields == NewFields::Sync ? Text::tr("Synced automatically")
                                                      : Text::tr("Blocked until added"));
        addSettings(m_facts, plan);
        if (m_session.definesObjects(plan) || plan.onError != OnError::Fail)
            addFact(m_facts, Text::tr("Bad rows"),
                    plan.onError == OnError::Fail ? Text::tr("Fail the object")
                                                  : Text::tr("Kept as dead letters"));
    }

    QString problem() const override { return m_draft.nameProblem(m_session.pipelineNames()); }

private:
    void showExposed() {
        const QStringList fields = m_draft.exposed();
        m_hash->setText(fields.size() == 1 ? Text::tr("Hash it") : Text::tr("Hash them"));
        if (fields.isEmpty())
            m_personal->hide();
        else
            m_personal->say(
                Tone::Accent, Text::tr("This may be personal data, and will be synced in clear:"),
                someOf(fields, 12) +
                    (m_draft.result().objects
                         ? QString()
                         : '\n' +
                               Text::tr(
                                   "With a hashed field, the pipeline will list its objects, and no longer pick up new ones by itself.")));
    }

    void addDelivery(const Plan& plan) {
        const Connector* source = m_session.connectorOf(plan.source);
        const bool sends = m_session.sendsMessages(plan);
        if (isQueue(source))
            addFact(m_facts, Text::tr("Delivery"),
                    guaranteeText(*source, m_session.merged(plan.source).settings, sends));
        else if (sends)
            addFact(m_facts, Text::tr("Delivery"),
                    Text::tr("A message for each changed row, at least once."));
        if (const QStringList lost = lostParts(m_session, plan); plan.passthrough && !lost.isEmpty())
            addFact(m_facts, Text::tr("Not carried whole"), lost.join(", "));
    }

    QLineEdit* m_name = lineEdit("pipelineName");
    Banner* m_personal = new Banner("exposedNotice", false);
    QPushButton* m_hash = m_personal->addButton("hashExposed", {});
    QFormLayout* m_facts = form();
    WebhookCard* m_webhook = new WebhookCard(m_session);
    QString m_proposal;
};

} // namespace

StepPage* makeReviewStep(Session& session, Draft& draft) {
    return new ReviewStep(session, draft);
}

} // namespace penstock::ui
