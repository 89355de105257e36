#include "engine/plan/validation.h"
#include "ui/connections/passwords.h"
#include "ui/kit/notices.h"
#include "ui/objects/object_picker.h"
#include "ui/session/session.h"
#include "ui/transform/step_rules.h"
#include "ui/wizard/draft.h"
#include "ui/wizard/step_page.h"

#include <QStackedLayout>

namespace penstock::ui {
namespace {

class ObjectsStep : public StepPage {
public:
    ObjectsStep(Session& session, Draft& draft, QString object)
        : StepPage(session, draft), m_firstObject(std::move(object)),
          m_picker(new ObjectPicker(session, draft.choices, [&draft] { return draft.result(); })),
          m_definitions(makeDefinitionsStep(session, draft, m_firstObject)),
          m_requests(makeRequestsStep(session, draft, m_firstObject)),
          m_posted(makePostedObjectsStep(session, draft)),
          m_topics(makeTopicsStep(session, draft, m_firstObject)) {
        m_pages->addWidget(m_waiting);
        m_pages->addWidget(m_picker);
        for (StepPage* page : {m_definitions, m_requests, m_posted, m_topics}) {
            m_pages->addWidget(page);
            connect(page, &StepPage::changed, this, &StepPage::changed);
        }
        connect(m_picker, &ObjectPicker::changed, this, &StepPage::changed);
        connect(m_retry, &QPushButton::clicked, this, &ObjectsStep::enter);
    }

    void enter() override {
        if (StepPage* page = ownPage()) {
            m_discovery.cancel();
            m_pages->setCurrentWidget(page);
            page->setFocus();
            page->enter();
            return;
        }
        if (m_draft.plan.objects) // what was defined for another kind of source means nothing here
            std::erase_if(*m_draft.plan.objects,
                          [](const ObjectPlan& object) { return !object.settings.isEmpty(); });
        if (isCurrent()) {
            m_discovery.cancel();
            m_pages->setCurrentWidget(m_picker);
            m_picker->refresh();
            m_picker->setFocus();
            return;
        }
        m_pages->setCurrentWidget(m_waiting);
        m_waiting->setText(Text::tr("Reading the source's objects…"), {});
        m_retry->show();
        withPasswords(this, m_session, m_draft.plan, [this] { discover(); });
    }

    bool hasFailedCheck() const override {
        return ownPage() != nullptr ? ownPage()->hasFailedCheck() : followsBlindly();
    }

    QString problem() const override {
        if (const StepPage* page = ownPage())
            return page->problem();
        if (isCurrent())
            return m_picker->problem();
        if (followsBlindly())
            return {};
        // An existing pipeline keeps its objects, so its other settings can be saved while the source is
        // down.
        const Connector* source = m_session.connectorOf(m_draft.plan.source);
        const bool fits = source == nullptr || objectsProblem(withoutSteps(m_draft.plan), *source).isEmpty();
        return m_draft.isNew() || !fits ? Text::tr("The source's objects have not been read yet.")
                                        : QString();
    }

private:
    /// Null for objects that are picked from a catalog.
    StepPage* ownPage() const {
        return m_draft.kind() == JobKind::Webhook        ? m_posted
               : m_draft.fromQueue                       ? m_topics
               : m_session.definesObjects(m_draft.plan)  ? m_definitions
               : m_session.definesRequests(m_draft.plan) ? m_requests
                                                         : nullptr;
    }
    /// A Writer can take every object of a job that has not synced yet.
    bool followsBlindly() const {
        return m_draft.kind() == JobKind::Writer && m_failed == m_draft.plan.source &&
               !m_draft.result().objects;
    }
    bool isCurrent() const { return m_draft.discovered == m_draft.plan.source; }

    void discover() {
        m_retry->hide();
        m_failed.reset();
        m_discovery.start(
            [engine = m_session.engine(), plan = m_draft.result(), isNew = m_draft.isNew()](
                const std::stop_token& stop) { return discoverChoices(*engine, plan, isNew, stop); },
            [this, source = m_draft.plan.source, objects = m_draft.result().objects](ObjectChoices choices) {
                if (objects != m_draft.result().objects) { // they got steps meanwhile
                    discover();
                    return;
                }
                m_draft.discovered = source;
                m_picker->load(std::move(choices));
                m_pages->setCurrentWidget(m_picker);
                m_picker->select(std::exchange(m_firstObject, {}));
                if (isVisible())
                    m_picker->setFocus();
                Q_EMIT changed();
            },
            [this, source = m_draft.plan.source](const Error& error) {
                m_waiting->setText(Text::tr("The source's objects could not be read"), error.text());
                m_retry->show();
                m_failed = source;
                Q_EMIT changed();
            });
    }

    QString m_firstObject;
    std::optional<Endpoint> m_failed; ///< the source whose objects could not be read
    QStackedLayout* m_pages = new QStackedLayout(this);
    QPushButton* m_retry = button("retryDiscovery", Text::tr("Try again"), "arrow-clockwise");
    EmptyState* m_waiting = new EmptyState(icon("table", Tone::Muted), {}, {}, {m_retry});
    ObjectPicker* m_picker;
    StepPage* m_definitions;
    StepPage* m_requests;
    StepPage* m_posted;
    StepPage* m_topics;
    Job m_discovery;
};

} // namespace

StepPage* makeObjectsStep(Session& session, Draft& draft, const QString& object) {
    return new ObjectsStep(session, draft, object);
}

} // namespace penstock::ui
