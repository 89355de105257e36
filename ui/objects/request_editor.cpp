#include "ui/objects/request_editor.h"

#include "engine/run/read/api_builder.h"
#include "ui/connections/settings_form.h"
#include "ui/kit/notices.h"
#include "ui/kit/views.h"
#include "ui/objects/column_model.h"
#include "ui/objects/object_options.h"
#include "ui/objects/reply_tree.h"
#include "ui/session/session.h"

#include <QComboBox>
#include <QJsonDocument>
#include <QLineEdit>
#include <QRegularExpression>
#include <QShortcut>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace penstock::ui {
namespace {

constexpr int typingMilliseconds = 500;

/// "tickets" for /v2/tickets.json.
QString nameFromPath(const QString& path) {
    static const QRegularExpression word(R"(\A[A-Za-z][\w-]*)");
    QString name;
    for (const QString& part : path.section('?', 0, 0).split('/'))
        name = part.contains(word) ? word.match(part).captured() : name;
    return name.replace('-', '_');
}

} // namespace

RequestEditor::RequestEditor(Session& session, std::function<Plan()> plan)
    : ObjectEditor(session, std::move(plan)), m_path(lineEdit("path", tr("e.g. %1").arg("/tickets"))),
      m_tree(new ReplyTree), m_cursor(comboBox("requestCursor", {})) {
    makeOptions(
        boxed(column({stackedField(tr("Cursor"), m_cursor, tr("The field that moves when a record changes.")),
                      m_formBox})),
        true);
    QPushButton* sendButton = primaryButton("send", tr("&Send"), "send");
    QBoxLayout* naming = row({}, space::m);
    QWidget* address = boxed(row({Grow{m_path}, sendButton}));
    m_path->setAccessibleName(tr("Path or URL"));
    naming->addWidget(stackedField(m_path->accessibleName(), address), 6);
    naming->addWidget(stackedField(tr("Table name"), m_name), 2);
    setLayout(row({Grow{column({naming, m_error, Grow{makeViews()}})}, makeSide(column({m_options}), 30)},
                  space::l));
    setFocusProxy(m_path);

    connect(sendButton, &QPushButton::clicked, this, &RequestEditor::send);
    auto* enter = new QShortcut(m_path); // which would otherwise go on to the next step
    enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
    enter->setContext(Qt::WidgetShortcut);
    connect(enter, &QShortcut::activated, this, &RequestEditor::send);
    connectInputs();
}

QWidget* RequestEditor::makeViews() {
    m_columnList->setPlaceholder(tr("The columns appear once the records can be read."));
    auto* tabs = new QTabWidget;
    tabs->setObjectName("requestViews");
    tabs->tabBar()->setAccessibleName(tr("Reply and columns"));
    tabs->addTab(m_tree, tr("Reply"));
    tabs->addTab(m_columnList, tr("Columns and key"));
    auto* split = new QSplitter(Qt::Vertical);
    split->setObjectName("requestSplitter");
    split->addWidget(tabs);
    split->addWidget(boxed(
        column({mutedLabel(tr("Preview: the first rows as they will land")), Grow{m_preview}}, space::xs)));
    split->setSizes({3000, 2000});
    m_session.preferences().remember(split);
    return split;
}

void RequestEditor::connectInputs() {
    connect(m_path, &QLineEdit::textEdited, this, [this](const QString& text) {
        ObjectPlan& plan = m_choice.plan;
        if (m_mayGuess && (plan.name.isEmpty() || plan.name == nameFromPath(plan.settings["path"])))
            m_name->setText(plan.name = nameFromPath(text));
        plan.settings["path"] = text.trimmed();
        apply();
    });
    connect(m_cursor, &QComboBox::activated, this, [this] {
        m_choice.setCursor(m_cursor->currentData().toString());
        apply();
    });
    connect(m_tree, &ReplyTree::recordsChosen, this, [this](const ReplyPath& path) {
        takeRecords(m_choice.plan, m_reply, path, m_hasNextLink);
        refill();
    });
    connect(m_tree, &ReplyTree::nextChosen, this, [this](const ReplyPath& path) {
        pageBy(m_choice.plan, m_reply, path);
        refill();
    });
}

void RequestEditor::load(const Connector& source, const ObjectChoice& choice) {
    take(source, choice);
    m_choice.info.api.emplace();
    m_sent.reset();
    m_tree->setReply(m_reply = QJsonValue::Undefined);
    m_path->setText(choice.plan.settings["path"]);
    m_mayGuess = definesRequest(choice.plan) && m_path->text().isEmpty();
    makeForm();
    display(true);
    const Settings& settings = choice.plan.settings;
    const QString method = settings.value("method", "auto");
    if (!m_mayGuess && (method == "get" || (method == "auto" && settings["body"].isEmpty())))
        send();
}

QString RequestEditor::problem() const {
    return m_options->problem().isEmpty() && m_form != nullptr ? m_form->problem() : m_options->problem();
}

void RequestEditor::makeForm() {
    Connector shown{.settings = m_source->objectSettings};
    shown.conditions = m_source->conditions;
    std::erase_if(shown.settings, [](const Setting& setting) { return setting.key == "path"; });
    // It belongs with the cursor above.
    std::stable_partition(shown.settings.begin(), shown.settings.end(),
                          [](const Setting& setting) { return setting.key == "since_param"; });
    showForm(shown);
}

void RequestEditor::refill() {
    makeForm();
    apply();
}

void RequestEditor::applySettings(const Settings& settings) {
    if (!m_choice.plan.settings.contains("since_param") && settings.contains("since_param") &&
        !m_choice.key().isEmpty())
        m_choice.setCursor(m_choice.plan.cursor); // which makes it incremental
    ObjectEditor::applySettings(settings);
}

void RequestEditor::applyColumns() {
    if (m_choice.key().isEmpty())
        m_choice.setSync(SyncMode::Full);
    apply();
}

void RequestEditor::display(bool another) {
    const ObjectPlan& plan = m_choice.plan;
    if (definesRequest(plan) && m_choice.info.api) // the sample was read without the key that this takes
        m_choice.info.api->changes = plan.cursor.isEmpty() ? QString() : tr("By %1").arg(plan.cursor);
    m_options->display(m_choice, another);
    m_columns->refresh();
    m_tree->mark(plan.settings);
    QStringList names = namesOf(m_choice.info.fields) + QStringList(plan.cursor);
    names.removeAll(QString());
    names.removeDuplicates();
    m_cursor->clear();
    m_cursor->addItem(tr("None"), QString());
    for (const QString& name : names)
        m_cursor->addItem(name, name);
    m_cursor->setCurrentIndex(int(names.indexOf(plan.cursor)) + 1);

    if (!dropOutdatedPreview())
        return;
    if (m_sent != request()) { // half a path may be another resource, or with POST do something else
        m_preview->setGrid({}, tr("Send the request to see its rows."));
        return;
    }
    m_error->hide();
    if (!m_fetching.running())
        m_delay.start(typingMilliseconds);
}

Settings RequestEditor::request() const {
    static const QRegularExpression decides(R"(^(path|method|params|headers|body|reply|each\..*)$)");
    Settings settings = m_choice.plan.settings;
    for (const QString& key : settings.keys()) {
        if (!key.contains(decides))
            settings.remove(key);
    }
    return settings;
}

void RequestEditor::send() {
    ObjectPlan& plan = m_choice.plan;
    if (!definesRequest(plan)) { // the manifest's own
        m_sent = request();
        return sample();
    }
    if (m_path->text().trimmed().isEmpty())
        return m_path->setFocus();
    const Settings before = plan.settings;
    takeAddress(plan, m_path->text(), m_session.merged(m_plan().source).settings["url"]);
    m_path->setText(plan.settings["path"]);
    if (plan.settings != before)
        refill();
    stop();
    m_sent = request();
    m_error->hide();
    m_preview->setGrid({}, tr("Reading…"));
    m_fetching.start(
        [engine = m_session.engine(), whole = m_plan(), object = plan](const std::stop_token& token) {
            return firstReplyOf(engine->workspace(), whole, object, token);
        },
        [this](const ApiReply& reply) { takeReply(reply.json, reply.hasNextLink); },
        [this](const Error& error) {
            m_tree->setReply(m_reply = QJsonValue::Undefined);
            fail(error);
        });
}

void RequestEditor::takeReply(const QByteArray& json, bool hasNextLink) {
    m_reply = QJsonDocument::fromJson('[' + json + ']')[0];
    m_hasNextLink = hasNextLink;
    m_tree->setReply(m_reply);
    if (std::exchange(m_mayGuess, false)) {
        if (!m_choice.plan.settings.contains("records"))
            takeRecords(m_choice.plan, m_reply, guessRecords(m_reply), hasNextLink);
        refill();
    }
    m_tree->mark(m_choice.plan.settings);
    m_delay.start(0);
}

void RequestEditor::sample() {
    if (m_sent != request())
        return;
    // Without the choices that could keep it from being read, so that they can be taken back.
    const ObjectPlan& object = m_choice.plan;
    const ObjectPlan bare{
        .name = object.name, .cursor = object.cursor, .settings = object.settings, .from = object.from};
    m_reading.start([engine = m_session.engine(), plan = m_plan(),
                     bare](const std::stop_token& token) { return engine->describe(plan, bare, token); },
                    [this](const ObjectInfo& info) {
                        learn(info);
                        preview();
                    },
                    [this](const Error& error) { fail(error); });
}

} // namespace penstock::ui
