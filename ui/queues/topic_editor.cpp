#include "ui/queues/topic_editor.h"

#include "engine/connectors/queue/platform.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/format.h"
#include "ui/kit/views.h"
#include "ui/objects/column_model.h"
#include "ui/objects/object_options.h"
#include "ui/queues/queue_rules.h"
#include "ui/session/session.h"

#include <QCompleter>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedWidget>
#include <QStringListModel>

namespace penstock::ui {
namespace {

constexpr int typingPause = 500;

} // namespace

TopicEditor::TopicEditor(Session& session, std::function<Plan()> plan)
    : ObjectEditor(session, std::move(plan)), m_topic(lineEdit("topic")),
      m_topicHelp(paragraph({}, Tone::Muted)), m_completions(new QStringListModel(this)),
      m_topicModel(new TableModel(
          {{tr("The broker's topics")}},
          [this](size_t row, int) {
              return Cell{m_topics.value(qsizetype(row)), "inbox"};
          },
          this)),
      m_topicList(new CellView("brokerTopics", tr("The broker's topics"), m_topicModel)),
      m_views(new QStackedWidget), m_title(new ElidedLabel(TextSize::Body)),
      m_example(button("pasteExample", tr("Paste an example…"))),
      m_again(iconButton("sampleAgain", tr("Look at the queue again"), "arrow-clockwise")) {
    makeOptions(nullptr);
    auto* completer = new QCompleter(m_completions, this);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    m_topic->setCompleter(completer);
    QBoxLayout* naming = row({}, space::m);
    naming->addWidget(stackedField(tr("Topic"), m_topic), 3);
    naming->addWidget(stackedField(tr("Name"), m_name), 2);
    m_views->addWidget(m_topicList);
    m_views->addWidget(makeSample());
    QWidget* side = makeSide(column({m_formBox, m_options, Stretch{}}), 27);
    setLayout(row({Grow{column({naming, m_topicHelp, Grow{m_views}}, space::xs)}, side}, space::l));
    setFocusProxy(m_topic);

    connect(m_topic, &QLineEdit::textEdited, this, &TopicEditor::setTopic);
    connect(completer, qOverload<const QString&>(&QCompleter::activated), this, &TopicEditor::setTopic);
    for (const auto signal : {&CellView::clicked, &CellView::activated})
        connect(m_topicList, signal, this, [this](const QModelIndex& index) {
            m_topic->setFocus();
            m_topic->setText(m_topics.value(index.row()));
            setTopic(m_topic->text());
        });
    connect(m_name, &QLineEdit::textEdited, this,
            [this](const QString& text) { m_isNamed = !text.trimmed().isEmpty(); });
    connect(m_example, &QPushButton::clicked, this, &TopicEditor::askForExample);
    connect(m_again, &QPushButton::clicked, this, [this] {
        std::erase_if(m_looks, [this](const Look& each) { return each.subscription == subscription(); });
        read();
    });
}

QWidget* TopicEditor::makeSample() {
    m_title->setObjectName("sampleTitle");
    m_title->setForegroundRole(QPalette::PlaceholderText);
    m_again->setFlat(false);
    auto* split = new QSplitter(Qt::Vertical);
    split->setObjectName("topicSplitter");
    split->addWidget(m_columnList);
    split->addWidget(
        boxed(column({row({Grow{m_title}, m_example, m_again}), m_error, Grow{m_preview}}, space::xs)));
    split->setSizes({2600, 2600});
    m_session.preferences().remember(split);
    return split;
}

void TopicEditor::load(const Connector& source, const ObjectChoice& choice) {
    const Plan plan = m_plan();
    take(source, choice);
    m_passesThrough = plan.passthrough;
    // The logs and the place in the queue go by the name.
    m_isNamed = !topic().isEmpty() && (!plan.path.isEmpty() || choice.plan.name != nameAfterTopic(topic()));
    const Setting& setting = *std::ranges::find(source.objectSettings, "topic", &Setting::key);
    m_topic->setText(topic());
    m_topic->setPlaceholderText(setting.example.isEmpty() ? QString() : tr("e.g. %1").arg(setting.example));
    m_topic->setAccessibleName(setting.label);
    m_topic->setAccessibleDescription(setting.help);
    m_topic->parentWidget()->findChild<QLabel*>()->setText(setting.label);
    showText(m_topicHelp, setting.help);
    for (QWidget* ofRows : std::initializer_list<QWidget*>{m_columnList, m_options, m_example})
        ofRows->setVisible(!m_passesThrough);
    makeForm();
    display(true);
    read();
}

void TopicEditor::offer(const QStringList& topics, const QString& hint) {
    m_topics = topics;
    m_completions->setStringList(topics);
    m_topicModel->setRowCount(topics.size());
    m_topicList->setHeaderHidden(topics.isEmpty());
    m_topicList->setPlaceholder(hint);
}

void TopicEditor::forget() {
    stop();
    m_looks.clear();
}

void TopicEditor::makeForm() {
    Connector shown{.settings = m_source->objectSettings};
    std::erase_if(shown.settings, [this](const Setting& setting) {
        return setting.key == "topic" || isBatchSetting(setting.key) ||
               (m_passesThrough && isFormatSetting(setting.key));
    });
    shown.conditions = {{{"records", "nested"}, "format", "json|xml"},
                        {{"columns", "delimiter"}, "format", "csv"},
                        {{"decimal", "date_order", "null_values"}, "format", "json|csv|xml"}};
    showForm(shown);
    m_side->setVisible(!shown.settings.empty());
}

Settings TopicEditor::subscription() const {
    Settings settings = m_choice.plan.settings;
    settings.removeIf([](Settings::iterator setting) {
        return isFormatSetting(setting.key()) || isBatchSetting(setting.key());
    });
    return settings;
}

const TopicEditor::Look* TopicEditor::look() const {
    const auto found = std::ranges::find(m_looks, subscription(), &Look::subscription);
    return found == m_looks.end() ? nullptr : &*found;
}

void TopicEditor::keep(Look look) {
    constexpr size_t mostKept = 8;
    std::erase_if(m_looks, [&](const Look& each) { return each.subscription == look.subscription; });
    if (m_looks.size() >= mostKept)
        m_looks.erase(m_looks.begin());
    m_looks.push_back(std::move(look));
    read();
}

void TopicEditor::setTopic(const QString& text) {
    m_choice.plan.settings["topic"] = text.trimmed();
    if (!m_isNamed) {
        m_choice.plan.name = topic().isEmpty() ? QString() : nameAfterTopic(topic());
        m_name->setText(m_choice.plan.name);
    }
    apply();
}

void TopicEditor::apply() {
    ObjectEditor::apply();
    read();
}

void TopicEditor::display(bool another) {
    m_views->setCurrentIndex(int(!topic().isEmpty()));
    m_options->display(m_choice, another);
    m_columns->refresh();
}

void TopicEditor::read() {
    // Rows from before the change could show a field in clear that is now hashed.
    stop();
    m_error->hide();
    m_title->setText(tr("Sample. Nothing is taken from the queue."));
    m_preview->setGrid({}, tr("Looking at the queue…"));
    const Look* found = look();
    if (found == nullptr) {
        m_choice.learn({});
        m_columns->refresh();
        if (!topic().isEmpty())
            m_delay.start(typingPause);
        return;
    }
    m_reading.start(
        [sample = found->sample, object = m_choice.plan, passes = m_passesThrough](const std::stop_token&) {
            return passes ? SampleRows{.grid = messagesOf(*sample, previewRows)}
                          : rowsOf(*sample, object, previewRows);
        },
        [this, sample = found->sample](SampleRows rows) { showRows(*sample, std::move(rows)); },
        [this](const Error& error) {
            m_preview->setGrid({});
            m_error->fail(error);
        });
}

void TopicEditor::sample() {
    m_fetching.start(
        [engine = m_session.engine(), plan = m_plan(), object = m_choice.plan](const std::stop_token& stop) {
            return std::make_shared<const QueueSample>(peekAt(engine->workspace(), plan, object, stop));
        },
        [this](const std::shared_ptr<const QueueSample>& sample) {
            keep({subscription(), sample});
        },
        [this](const Error& error) {
            const QueueSample none{.hasOffsets = m_source->queue->hasOffsets};
            keep({subscription(), std::make_shared<const QueueSample>(none), false, error});
        });
}

void TopicEditor::showRows(const QueueSample& sample, SampleRows rows) {
    const Look& shown = *look();
    const qint64 count = std::ssize(sample.messages);
    if (!m_passesThrough)
        learn(rows.info);
    if (shown.isExample)
        m_title->setText(tr("Your example, as it would land."));
    else if (count > 0)
        m_title->setText(tr("Sample of %1. Nothing is taken from the queue.").arg(messagesText(count)));

    if (shown.error)
        m_error->fail(*shown.error);
    else if (rows.unread > 0)
        m_error->say(rows.unread == count ? Tone::Danger : Tone::Warning,
                     rows.unread == count
                         ? tr("No message can be read like this. Check the format and the key.")
                         : tr("%1 of these would become dead letters.").arg(number(rows.unread)),
                     rows.reason);
    // There is no telling which part of a message that cannot be read is a protected field.
    const bool showsBodies =
        count > 0 && rows.unread == count &&
        std::ranges::count(m_choice.plan.fields, FieldMode::Replicate) == m_choice.plan.fields.size();
    if (showsBodies)
        m_preview->setGrid(messagesOf(sample, previewRows));
    else if (!rows.grid.rows.empty() || count > 0 || shown.error)
        m_preview->setGrid(rows.grid.rows.empty() ? Grid() : std::move(rows.grid));
    else
        m_preview->setGrid(
            {}, m_passesThrough ? tr("No message is waiting. You can go on all the same.")
                                : tr("No message is waiting. You can go on: columns are added as messages "
                                     "bring them. To choose a key or hash a field first, paste an example."));
}

void TopicEditor::askForExample() {
    auto* body = new QPlainTextEdit;
    body->setObjectName("exampleBody");
    body->setAccessibleName(tr("The message's body"));
    body->setFont(codeFont());
    body->setTabChangesFocus(true);
    auto* dialog = new Dialog(this, "exampleDialog", tr("An example of a message"),
                              tr("Paste a message's body to see its fields. It is neither sent nor saved."),
                              tr("Use it"), body);
    body->setFocus();
    dialog->ask([this, body] {
        QueueSample sample{.hasOffsets = m_source->queue->hasOffsets};
        sample.messages.push_back(
            {.topic = topic().toStdString(), .body = body->toPlainText().toStdString(), .key = "example"});
        keep({subscription(), std::make_shared<const QueueSample>(sample), true});
    });
}

} // namespace penstock::ui
