#include "ui/objects/object_editor.h"

#include "ui/connections/settings_form.h"
#include "ui/kit/format.h"
#include "ui/kit/notices.h"
#include "ui/kit/views.h"
#include "ui/objects/column_model.h"
#include "ui/objects/object_options.h"
#include "ui/objects/remedies.h"
#include "ui/session/session.h"

#include <QLineEdit>
#include <QScrollArea>

namespace penstock::ui {

ObjectEditor::ObjectEditor(Session& session, std::function<Plan()> plan)
    : m_session(session), m_plan(std::move(plan)), m_name(lineEdit("objectName")),
      m_columns(new ColumnModel(m_choice, this)),
      m_columnList(new CellView("columns", tr("Columns"), m_columns)),
      m_error(new Banner("sampleError", false)), m_preview(new GridView("preview", tr("Preview"))),
      m_formBox(boxed(column({}))) {
    m_columnList->setAllColumnsShowFocus(false);
    m_columnList->setRowPadding(space::s);
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &ObjectEditor::sample);
    connect(m_columns, &ColumnModel::edited, this, &ObjectEditor::applyColumns);
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_choice.plan.name = text.trimmed();
        Q_EMIT edited();
    });
}

void ObjectEditor::makeOptions(QWidget* definition, bool isRequest) {
    m_options = new ObjectOptions(
        [this](const ObjectOptions::Change& change) {
            change(m_choice);
            apply();
        },
        definition, isRequest);
}

QWidget* ObjectEditor::makeSide(QBoxLayout* content, int characters) {
    content->setContentsMargins(0, 0, space::xs, 0);
    m_side = scrolling(content);
    m_side->setFixedWidth(textWidth(characters));
    return m_side;
}

void ObjectEditor::showForm(Connector shown) {
    delete m_form;
    m_shown = std::move(shown);
    m_form = new SettingsForm(m_session, m_shown, m_choice.plan.settings, {}, Role::Source);
    m_formBox->layout()->addWidget(m_form);
    QWidget* previous = m_preview;
    orderTabs(m_side->widget()->layout(), previous);
    connect(m_form, &SettingsForm::changed, this, [this] {
        Settings settings = m_choice.plan.settings;
        for (const Setting& setting : m_shown.settings) {
            if (m_form->values().contains(setting.key))
                settings[setting.key] = m_form->values()[setting.key];
            else
                settings.remove(setting.key);
        }
        applySettings(settings);
    });
}

void ObjectEditor::stop() {
    m_delay.stop();
    m_fetching.cancel();
    m_reading.cancel();
}

void ObjectEditor::take(const Connector& source, const ObjectChoice& choice) {
    stop();
    m_source = &source;
    m_choice = choice;
    m_asked.reset();
    m_name->setText(choice.plan.name);
    m_error->hide();
}

void ObjectEditor::learn(const ObjectInfo& sampled) {
    m_choice.learn(sampled);
    m_asked = m_choice.plan;
    display(true);
    Q_EMIT described();
}

bool ObjectEditor::dropOutdatedPreview() {
    if (std::exchange(m_asked, m_choice.plan) == m_choice.plan)
        return false;
    // Rows from before the change could show a field in clear that is now hashed.
    m_reading.cancel();
    m_delay.stop();
    m_preview->setGrid({}, tr("Reading…"));
    return true;
}

void ObjectEditor::preview() {
    m_reading.start(
        [engine = m_session.engine(), plan = m_plan(), object = m_choice.plan](const std::stop_token& token) {
            return engine->preview(plan, object, previewRows, token);
        },
        [this](Grid grid) {
            m_preview->setGrid(std::move(grid), tr("No rows."));
            Q_EMIT previewed(true);
        },
        [this](const Error& error) { fail(error); });
}

void ObjectEditor::apply() {
    display(false);
    Q_EMIT edited();
}

void ObjectEditor::applySettings(const Settings& settings) {
    m_choice.plan.settings = settings;
    apply();
}

void ObjectEditor::fail(const Error& error) {
    for (const Setting& setting : m_shown.settings) // so that the user need not look for it
        if (error.remedy().contains('"' + setting.key + '"'))
            m_form->reveal(setting.key);
    m_error->say(Tone::Danger, headline(error), remedyWithLabels(error, m_source));
    m_preview->setGrid({});
    Q_EMIT previewed(false);
}

} // namespace penstock::ui
