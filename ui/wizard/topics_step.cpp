#include "engine/connectors/queue/platform.h"
#include "engine/plan/validation.h"
#include "ui/connections/passwords.h"
#include "ui/kit/format.h"
#include "ui/queues/queue_rules.h"
#include "ui/queues/topic_editor.h"
#include "ui/session/session.h"
#include "ui/transform/step_rules.h"
#include "ui/wizard/draft.h"
#include "ui/wizard/object_list_step.h"

namespace penstock::ui {
namespace {

/// The objects of a queue: a list of them, and the editor of the current one.
class TopicsStep : public ObjectListStep {
public:
    TopicsStep(Session& session, Draft& draft, QString object)
        : ObjectListStep(session, draft, std::move(object), "topicObjects") {
        setLayout(row({makeSide(22), Grow{m_editor}}, space::l));
        setFocusProxy(m_editor);

        attach(m_editor);
        connect(m_add, &QPushButton::clicked, this, [this] {
            addBlank();
            select(objects().size() - 1);
            m_editor->setFocus();
        });
    }

    void enter() override {
        if (takeSource())
            m_editor->forget();
        // What only another broker knows would be refused, with no field in which to take it back.
        for (ObjectPlan& object : objects())
            object.settings.removeIf([this](Settings::iterator setting) {
                return std::ranges::count(m_source->objectSettings, setting.key(), &Setting::key) == 0;
            });
        if (objects().empty())
            addBlank();
        select(firstRow());
        withPasswords(this, m_session, m_draft.plan, [this] { listTopics(); });
    }

private:
    QString problemOf(const ObjectPlan& object) const override {
        const Connector* source = m_session.connectorOf(m_draft.plan.source);
        if (object.settings["topic"].isEmpty() || source == nullptr)
            return Text::tr("Enter a topic.");
        ObjectPlan checked = m_draft.plan.passthrough ? passedThrough(object) : withoutSteps(object);
        checked.settings.removeIf([](Settings::iterator setting) { return isBatchSetting(setting.key()); });
        const QString found = definitionProblem(checked, *source);
        return found.isEmpty() ? objectProblem(checked) : found;
    }

    Cell cellOf(const ObjectPlan& object) const override {
        const QString topic = object.settings["topic"];
        return {.text = object.name.isEmpty() ? Text::tr("New topic") : object.name,
                .icon = "inbox",
                .tone = Tone::Accent,
                .detail = topic.isEmpty() ? "–" : topic,
                .tip = topic};
    }

    void addBlank() {
        Settings settings = objects().empty() ? Settings() : objects().front().settings;
        settings.removeIf([](Settings::iterator setting) { return !isBatchSetting(setting.key()); });
        settings["topic"] = {};
        objects().push_back({.sync = SyncMode::Incremental, .settings = settings});
    }

    void listTopics() {
        if (!m_source->queue->topics) {
            m_listing.cancel();
            m_editor->offer(
                {}, Text::tr("%1 has no list to pick from. Type the name above.").arg(m_source->label));
            return;
        }
        m_editor->offer({}, Text::tr("Asking the broker for its topics…"));
        m_listing.start(
            [engine = m_session.engine(), plan = m_draft.plan](const std::stop_token& stop) {
                QStringList topics;
                for (const ObjectInfo& info : engine->discover(plan, stop))
                    topics << info.settings["topic"];
                topics.sort(Qt::CaseInsensitive);
                return topics;
            },
            [this](const QStringList& topics) {
                m_editor->offer(topics, Text::tr("The broker lists no topics. Type one above."));
            },
            [this](const Error& error) {
                m_editor->offer({}, Text::tr("The topics could not be listed, but you can type one above. %1")
                                        .arg(error.text()));
            });
    }

    void showCurrent() override {
        ObjectListStep::showCurrent();
        m_remove->setEnabled(hasCurrent() && objects().size() > 1);
    }

    TopicEditor* m_editor = new TopicEditor(m_session, [this] { return m_draft.result(); });
    Job m_listing;
};

} // namespace

StepPage* makeTopicsStep(Session& session, Draft& draft, const QString& object) {
    return new TopicsStep(session, draft, object);
}

} // namespace penstock::ui
