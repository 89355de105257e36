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
        QWidget* side = boxed(column({Grow{m_list}, row({Grow{m_add}, m_remove})}));
        side->setFixedWidth(textWidth(22));
        setLayout(row({side, Grow{m_editor}}, space::l));
        setFocusProxy(m_editor);

        connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
            if (const std::optional<ObjectChoice> choice = currentChoice())
                m_editor->load(*m_source, *choice);
        });
        connect(m_add, &QPushButton::clicked, this, [this] {
            addBlank();
            select(objects().size() - 1);
            m_editor->setFocus();
        });
        connect(m_remove, &QPushButton::clicked, this, [this] {
            const size_t row = current();
            m_list->setCurrentIndex({});
            objects().erase(objects().begin() + qsizetype(row));
            select(std::min(row, objects().size() - 1));
        });
        connect(m_editor, &TopicEditor::edited, this, [this] {
            if (current() < objects().size())
                objects()[current()] = m_editor->object();
            refresh();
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
    bool isUnreadable(const ObjectPlan& /*object*/) const override { return false; }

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

    void select(size_t row) {
        refresh();
        m_list->setCurrentIndex(m_model->index(int(row), 0));
    }

    void refresh() {
        m_model->setRowCount(objects().size());
        m_remove->setEnabled(objects().size() > 1);
        Q_EMIT changed();
    }

    TopicEditor* m_editor = new TopicEditor(m_session, [this] { return m_draft.result(); });
    Job m_listing;
};

} // namespace

StepPage* makeTopicsStep(Session& session, Draft& draft, const QString& object) {
    return new TopicsStep(session, draft, object);
}

} // namespace penstock::ui
