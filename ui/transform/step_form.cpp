#include "ui/transform/step_form.h"

#include "engine/plan/validation.h"
#include "ui/connections/settings_form.h"
#include "ui/kit/widgets.h"
#include "ui/session/session.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace penstock::ui {
namespace {

using Kind = StepPlan::Kind;

constexpr auto offersColumns = "offersColumns";

/// Replaces the items, and leaves alone what is being typed.
void offer(QComboBox* box, const QStringList& items) {
    const QSignalBlocker quiet(box);
    const QString text = box->currentText();
    const int position = box->lineEdit()->cursorPosition();
    box->clear();
    box->addItems(items);
    box->setCurrentIndex(box->findText(text));
    box->setEditText(text);
    box->lineEdit()->setCursorPosition(position);
}

} // namespace

StepForm::StepForm(Session& session, const Plan& plan, StepPlan step)
    : m_session(session), m_step(std::move(step)), m_form(form()) {
    setObjectName("stepForm");
    setLayout(m_form);
    m_form->setVerticalSpacing(space::xs);
    addFields(plan);
    QCheckBox* after =
        boundCheckBox("stepAfter", tr("In an After block, on all rows at once"), m_step.isAfter);
    after->setToolTip(
        tr("Otherwise it sees a page of rows at a time. Sorting, grouping and removing duplicates "
           "need all of them."));
    connect(after, &QCheckBox::toggled, this, &StepForm::changed);
    addField(m_form, tr("Runs"), after);
    setFocusProxy(m_form->itemAt(0, QFormLayout::FieldRole)->widget()->layout()->itemAt(0)->widget());
}

void StepForm::addFields(const Plan& plan) {
    const Entry column{tr("Column"), Entry::Offers::Columns};
    switch (m_step.kind) {
    case Kind::Add: addPairs(tr("Columns"), column, {tr("Expression, such as price * quantity")}); break;
    case Kind::Drop: addColumns(tr("Columns")); break;
    case Kind::Rename: addPairs(tr("Columns"), column, {tr("New name")}); break;
    case Kind::Filter: addSql(tr("Keep rows where"), "total > 0 AND country = 'DE'", false); break;
    case Kind::Cast: {
        addPairs(tr("Columns"), column, {tr("Type"), Entry::Offers::Types});
        QCheckBox* only = boundCheckBox("stepOnly", tr("Keep only these, in this order"), m_step.only);
        connect(only, &QCheckBox::toggled, this, &StepForm::changed);
        addField(m_form, {}, only);
        break;
    }
    case Kind::Hash: {
        addColumns(tr("Columns"));
        auto* salt = new SecretEdit(m_session, "stepSalt");
        salt->edit()->setPlaceholderText(tr("The usual one"));
        salt->setValue(m_step.text);
        connect(salt, &SecretEdit::changed, this, [this, salt] {
            m_step.text = salt->value();
            Q_EMIT changed();
        });
        addField(m_form, tr("Salt"), salt);
        break;
    }
    case Kind::Mask:
        addColumns(tr("Columns"));
        addCount("stepKeepFirst", tr("Keep the first"), m_step.keepFirst);
        addCount("stepKeepLast", tr("Keep the last"), m_step.keepLast);
        break;
    case Kind::ExpandJson:
    case Kind::ExpandXml:
        addField(m_form, tr("Document"),
                 makeEntry("stepDocument", column, m_step.columns.value(0),
                           [this](const QString& name) { m_step.columns = {name}; }));
        addPairs(
            tr("Values"), {tr("New column")},
            {tr("Path, such as %1").arg(m_step.kind == Kind::ExpandJson ? "$.address.city" : "/order/city")});
        break;
    case Kind::Lookup:
        addSystem(plan, Role::Source);
        addSql(tr("Query"), "SELECT code, name FROM countries", true);
        addPairs(tr("Match"), column, {tr("The query's column")});
        break;
    case Kind::Check: {
        addSql(tr("Each row meets"), "email LIKE '%@%'", false);
        addOnFailure(tr("Otherwise"), {tr("Fail the run"), tr("Warn"), tr("Keep it as a dead letter")});
        addText(tr("Name of the rule"));
        break;
    }
    case Kind::Sql: addSql(tr("Query"), "SELECT DISTINCT * FROM data", true); break;
    case Kind::Exec:
        addSystem(plan, Role::Destination);
        addSql(tr("Statements"), "INSERT INTO audit VALUES (@executionid, @utcnow)", true);
        break;
    case Kind::Print: addSql(tr("Expression"), "'Rows: ' || @rowcount", false); break;
    case Kind::Call: addCall(plan); break;
    case Kind::StopIfEmpty: break;
    case Kind::Sink:
        addSystem(plan, Role::Destination);
        addText(tr("Table"));
        addColumns(tr("Key"), tr("Optional. A row replaces the one with the same key."));
        break;
    }
}

void StepForm::addCall(const Plan& plan) {
    addSystem(plan, Role::Destination);
    const auto entry = [this](const QString& key, const QString& example) {
        return makeEntry(
            "stepCall." + key, {example}, m_step.settings.value(key), [this, key](const QString& text) {
                m_step.settings[key] = text;
                m_step.settings.removeIf([](Settings::iterator setting) { return setting->isEmpty(); });
            });
    };
    QWidget* method = entry("method", "GET");
    method->setAccessibleName(tr("Method"));
    method->setFixedWidth(textWidth(10));
    QWidget* path = entry("path", tr("Path, such as /places/{{ zip }}"));
    addField(m_form, tr("Request"), boxed(row({method, path}, space::xs)));
    addField(m_form, tr("Body"), entry("body", tr("Optional, such as {\"zip\": {{ zip }}}")));
    addPairs(tr("Values"), {tr("New column")}, {tr("Path in the reply, such as place.city")});
    addColumns(tr("Reveal"), tr("Columns to be hashed or masked are withheld, unless they are listed here."));

    auto* safe = new QCheckBox(tr("It changes nothing, whatever its method"));
    safe->setObjectName("stepCallSafe");
    safe->setToolTip(
        tr("Such a call is also made in previews, and repeated after a fault. A GET always is."));
    safe->setChecked(m_step.settings.value("safe") == "true");
    connect(safe, &QCheckBox::toggled, this, [this](bool isOn) {
        m_step.settings["safe"] = "true";
        if (!isOn)
            m_step.settings.remove("safe");
        Q_EMIT changed();
    });
    addField(m_form, {}, safe);
    addOnFailure(tr("If a row is refused"), {tr("Fail the run"), tr("Warn")});
}

void StepForm::addOnFailure(const QString& label, const QStringList& choices) {
    QComboBox* box = comboBox("stepOnFailure", {}, choices);
    box->setCurrentIndex(int(m_step.onFailure));
    connect(box, &QComboBox::activated, this, [this](int choice) {
        m_step.onFailure = StepPlan::OnFailure(choice);
        Q_EMIT changed();
    });
    addField(m_form, label, box);
}

void StepForm::setColumns(const QStringList& columns) {
    if (std::exchange(m_columns, columns) == columns)
        return;
    for (QComboBox* box : findChildren<QComboBox*>())
        if (box->property(offersColumns).toBool())
            offer(box, columns);
}

QWidget* StepForm::makeEntry(const QString& name, const Entry& entry, const QString& value,
                             const std::function<void(const QString&)>& store) {
    const auto edited = [this, store](const QString& text) {
        store(text.trimmed());
        Q_EMIT changed();
    };
    if (entry.offers == Entry::Offers::Nothing) {
        QLineEdit* edit = lineEdit(name, entry.caption);
        edit->setAccessibleName(entry.caption);
        edit->setText(value);
        connect(edit, &QLineEdit::textEdited, this, edited);
        return edit;
    }
    QComboBox* box = comboBox(name, entry.caption);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->completer()->setCompletionMode(QCompleter::PopupCompletion); // inline, it would lengthen a new name
    box->lineEdit()->setPlaceholderText(entry.caption);
    box->setProperty(offersColumns, entry.offers == Entry::Offers::Columns);
    box->setEditText(value);
    offer(box, entry.offers == Entry::Offers::Columns
                   ? m_columns
                   : QStringList{"TEXT", "BOOLEAN", "INTEGER", "BIGINT", "DOUBLE", "DECIMAL(18,2)", "DATE",
                                 "TIME", "TIMESTAMP", "TIMESTAMPTZ", "UUID"});
    connect(box, &QComboBox::editTextChanged, this, edited);
    return box;
}

void StepForm::addList(const QString& label, const QString& name, const std::vector<Entry>& entries,
                       const Lines& lines, const std::function<void(const Lines&)>& store,
                       const QString& help) {
    // A removed line stays as a blank one, so that the others keep their places.
    const auto typed = std::make_shared<Lines>();
    const auto storeTyped = [typed, store] {
        Lines filled = *typed;
        filled.removeIf([](const QStringList& line) { return line.join(QString()).isEmpty(); });
        store(filled);
    };
    QBoxLayout* rows = column({}, space::xs);
    QPushButton* more = button("", tr("Another"), "plus-lg");
    more->setObjectName(name + "More");
    more->setFlat(true);
    QWidget* list = boxed(column({rows, row({more, Stretch{}})}, 0));
    const auto addLine = [=, this](QStringList values) {
        const qsizetype position = typed->size();
        values.resize(qsizetype(entries.size()));
        typed->push_back(values);
        QBoxLayout* boxes = row({}, space::xs);
        for (int i = 0; i < values.size(); ++i)
            boxes->addWidget(makeEntry(QString("%1%2.%3").arg(name).arg(position).arg(i), entries[i],
                                       values[i],
                                       [=](const QString& text) {
                                           (*typed)[position][i] = text;
                                           storeTyped();
                                       }),
                             1 + i);
        QPushButton* remove = iconButton("", tr("Remove this line"), "x-lg");
        remove->setObjectName(QString("%1%2Remove").arg(name).arg(position));
        boxes->addWidget(remove);
        QWidget* line = boxed(boxes);
        line->setFocusProxy(boxes->itemAt(0)->widget());
        rows->addWidget(line);
        connect(remove, &QPushButton::clicked, this, [=, this] {
            more->setFocus();
            line->hide();
            (*typed)[position].fill({});
            storeTyped();
            Q_EMIT changed();
        });
        return line;
    };
    for (const QStringList& values : lines.isEmpty() ? Lines(1) : lines)
        addLine(values);
    list->setFocusProxy(rows->itemAt(0)->widget());
    connect(more, &QPushButton::clicked, this, [=] {
        QWidget* line = addLine({});
        QWidget* previous = more->previousInFocusChain();
        while ((previous->focusPolicy() & Qt::TabFocus) == 0 || !list->isAncestorOf(previous))
            previous = previous->previousInFocusChain();
        orderTabs(line->layout(), previous);
        QWidget::setTabOrder(previous, more);
        line->show();
        line->setFocus();
    });
    addField(m_form, label, list, help);
}

void StepForm::addColumns(const QString& label, const QString& help) {
    Lines lines;
    for (const QString& name : m_step.columns)
        lines << QStringList(name);
    addList(
        label, "stepColumn", {{tr("Column"), Entry::Offers::Columns}}, lines,
        [this](const Lines& typed) {
            m_step.columns.clear();
            for (const QStringList& line : typed)
                m_step.columns << line[0];
        },
        help);
}

void StepForm::addPairs(const QString& label, const Entry& first, const Entry& second) {
    Lines lines;
    for (const auto& pair : m_step.pairs)
        lines << QStringList{pair.first, pair.second};
    addList(label, "stepPair", {first, second}, lines, [this](const Lines& typed) {
        m_step.pairs.clear();
        for (const QStringList& line : typed)
            m_step.pairs.emplace_back(line[0], line[1]);
    });
}

void StepForm::addSql(const QString& label, const QString& example, bool isLong) {
    auto* edit = new QPlainTextEdit(m_step.sql);
    edit->setObjectName("stepSql");
    edit->setFont(codeFont());
    edit->setPlaceholderText(example);
    edit->setTabChangesFocus(true);
    edit->setFixedHeight(edit->fontMetrics().height() * (isLong ? 3 : 2) + space::m);
    connect(edit, &QPlainTextEdit::textChanged, this, [this, edit] {
        m_step.sql = edit->document()->toRawText().replace(QChar::ParagraphSeparator, '\n').trimmed();
        Q_EMIT changed();
    });
    addField(m_form, label, edit);
    m_form->labelForField(edit->parentWidget())->setFixedHeight(fontMetrics().height() + space::s);
}

void StepForm::addText(const QString& label, const QString& help) {
    addField(m_form, label,
             makeEntry("stepText", {}, m_step.text, [this](const QString& text) { m_step.text = text; }),
             help);
}

void StepForm::addCount(const char* name, const QString& label, int& count) {
    QSpinBox* box = spinBox(name, 0, maxKeptCharacters, count);
    connect(box, &QSpinBox::valueChanged, this, [this, &count](int value) {
        count = value;
        Q_EMIT changed();
    });
    addField(m_form, label, box);
}

void StepForm::addSystem(const Plan& plan, Role role) {
    QComboBox* box = comboBox("stepSystem", {});
    box->setPlaceholderText(tr("Choose one"));
    std::vector<Endpoint> systems;
    const auto add = [&](const Endpoint& endpoint, const QString& text) {
        const Connector* connector = m_session.connectorOf(endpoint);
        const bool suits =
            connector != nullptr && connector->supports(role) && connector->supply == Supply::Read &&
            (m_step.kind == Kind::Call ? connector->type == "http"
                                       : m_step.kind == Kind::Sink ||
                                             (connector->objectSettings.empty() && !connector->scansCatalog));
        if (endpoint == Endpoint() || (!suits && endpoint != m_step.endpoint) ||
            std::ranges::find(systems, endpoint) != systems.end())
            return;
        systems.push_back(endpoint);
        box->addItem(icon(m_session.describe(endpoint).icon, Tone::Accent), text);
    };
    add(plan.source, tr("The source"));
    for (const DestinationPlan& destination : plan.destinations)
        add(destination.endpoint, tr("Destination “%1”").arg(destination.name));
    for (const SavedConnection& connection : m_session.connections())
        add({.connection = connection.name}, connection.name);
    const Cell own = m_session.describe(m_step.endpoint);
    add(m_step.endpoint, own.text + ": " + own.detail);
    const auto chosen = std::ranges::find(systems, m_step.endpoint);
    box->setCurrentIndex(chosen == systems.end() ? -1 : int(chosen - systems.begin()));
    connect(box, &QComboBox::activated, this, [this, systems](int choice) {
        m_step.endpoint = systems.at(choice);
        Q_EMIT changed();
    });
    addField(m_form, tr("Connection"), box,
             systems.empty() ? tr("Save one first, under View ▸ Connections.") : QString());
}

} // namespace penstock::ui
