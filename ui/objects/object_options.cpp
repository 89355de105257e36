#include "ui/objects/object_options.h"

#include "engine/core/duration.h"
#include "engine/plan/object_rules.h"
#include "engine/plan/validation.h"
#include "engine/run/feeds.h"
#include "ui/kit/format.h"
#include "ui/kit/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QStandardItemModel>

namespace penstock::ui {
namespace {

enum SweepItem { Always, Never };

QString explain(const ObjectChoice& choice) {
    if (choice.isLogged)
        return ObjectOptions::tr("The source job says how this object is read.");
    if (choice.isOfQueue())
        return choice.plan.key
                   ? ObjectOptions::tr("A message replaces the row with the same key.")
                   : ObjectOptions::tr(
                         "Each message adds its rows. To replace rows instead, tick the column that is their key.");
    if (choice.isDefined())
        return choice.plan.sync == SyncMode::Full
                   ? ObjectOptions::tr("Rows of files that are gone count as deleted.")
                   : ObjectOptions::tr("Rows stay when their file is taken away.");
    if (choice.info.api && choice.sync() == SyncMode::Incremental) {
        const ObjectInfo::Api& api = *choice.info.api;
        return ObjectOptions::tr("Reads everything once, then only changes.\nChanges: %1\nDeletes: %2")
            .arg(api.changes,
                 api.deletes.isEmpty() ? ObjectOptions::tr("By reading all records") : api.deletes);
    }
    switch (choice.plan.sync) {
    case SyncMode::Incremental:
        return ObjectOptions::tr("Reads everything once, then only rows whose cursor has moved.");
    case SyncMode::Compare:
        return ObjectOptions::tr("Compares each row with the last sync, and loads what differs.");
    case SyncMode::Log:
        return ObjectOptions::tr(
            "Reads everything once, then every change and delete from the database's own log. The server keeps that log until Penstock has read it.");
    case SyncMode::Full: break;
    }
    const QString limit = whyNot(SyncMode::Incremental, choice.plan, choice.info);
    return limit.isEmpty() ? ObjectOptions::tr("Reads every row at each sync.")
                           : ObjectOptions::tr("It cannot be incremental. %1").arg(limit);
}

/// The first item stands for no field. A field that has left the source is still shown.
void selectField(QComboBox* box, const QString& field) {
    if (!field.isEmpty() && box->findData(field) < 0)
        box->addItem(field, field);
    box->setCurrentIndex(field.isEmpty() ? 0 : box->findData(field));
}

} // namespace

ObjectOptions::ObjectOptions(std::function<void(const Change&)> apply, QWidget* definition, bool isRequest)
    : m_apply(std::move(apply)), m_title(new ElidedLabel(TextSize::Heading)),
      m_problem(paragraph({}, Tone::Danger)), m_forget(button("forgetFields", tr("Forget missing fields"))),
      m_sync(comboBox("syncMode", tr("Sync mode"),
                      definition != nullptr && !isRequest ? definedModeTexts() : syncModeTexts())),
      m_syncHelp(paragraph({}, Tone::Muted)), m_cursor(comboBox("cursor", {})),
      m_lookback(lineEdit("lookback", tr("None, or such as 3d"))), m_observe(new QListWidget),
      m_where(lineEdit("where", tr("All rows"))), m_whereHelp(paragraph({}, Tone::Muted)),
      m_deletes(comboBox("deletes", {}, deleteModeTexts())), m_deletedFlag(comboBox("deletedFlag", {})),
      m_sweep(comboBox("sweep", {}, {tr("At every sync"), tr("Never"), "1h", "6h", "24h", "7d"})),
      m_mayEmpty(new QCheckBox(tr("May be emptied"))) {
    m_problem->setObjectName("objectProblem");
    m_syncHelp->setObjectName("syncHelp");
    m_observe->setObjectName("observe");
    m_observe->setUniformItemSizes(true);
    m_observe->setFixedHeight(fontMetrics().height() * 8);
    m_mayEmpty->setObjectName("mayEmpty");
    m_sweep->setEditable(true);
    m_sweep->setInsertPolicy(QComboBox::NoInsert);

    QBoxLayout* fields = column({}, space::xs);
    if (definition != nullptr) {
        m_title->setFont(textFont(TextSize::Body));
        fields->addWidget(definition);
    }
    fields->addWidget(stackedField(tr("Cursor"), m_cursor));
    fields->addWidget(
        stackedField(tr("Lookback"), m_lookback, tr("Reads this much of the past again each time.")));
    fields->addWidget(stackedField(tr("Observed fields"), m_observe,
                                   tr("Only their changes count. None ticked means all.")));
    fields->addWidget(stackedField(tr("Only rows where"), m_where));
    m_where->parentWidget()->layout()->addWidget(m_whereHelp);
    fields->addWidget(stackedField(tr("Rows deleted at the source"), m_deletes));
    fields->addWidget(stackedField(tr("Field that marks deleted rows"), m_deletedFlag));
    fields->addWidget(
        stackedField(tr("Check for deleted rows"), m_sweep, tr("How often all keys are read, such as 24h.")));
    fields->addWidget(stackedField({}, m_mayEmpty, tr("Otherwise a mass delete waits for your approval.")));
    setLayout(column({m_title, m_problem, m_forget, m_sync, m_syncHelp, fields, Stretch{}}));
    connectInputs();
}

void ObjectOptions::connectInputs() {
    connect(m_forget, &QPushButton::clicked, this, [this] { m_apply(&ObjectChoice::forgetVanished); });
    connect(m_sync, &QComboBox::activated, this,
            [this](int mode) { m_apply([=](ObjectChoice& choice) { choice.setSync(SyncMode(mode)); }); });
    connect(m_cursor, &QComboBox::activated, this, [this] {
        m_apply([this](ObjectChoice& choice) { choice.setCursor(m_cursor->currentData().toString()); });
    });
    connect(m_where, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_apply([&](ObjectChoice& choice) { choice.plan.where = text.trimmed(); });
    });
    connect(m_deletes, &QComboBox::activated, this, [this](int mode) {
        m_apply([=](ObjectChoice& choice) { choice.plan.deletes = DeleteMode(mode); });
    });
    connect(m_deletedFlag, &QComboBox::activated, this, [this] {
        m_apply([this](ObjectChoice& choice) {
            choice.plan.deletedFlag = m_deletedFlag->currentData().toString();
        });
    });
    connect(m_mayEmpty, &QCheckBox::clicked, this,
            [this](bool on) { m_apply([=](ObjectChoice& choice) { choice.plan.mayEmpty = on; }); });
    connect(m_observe, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        m_apply([item](ObjectChoice& choice) {
            choice.plan.observe.removeAll(item->text());
            if (item->checkState() == Qt::Checked)
                choice.plan.observe << item->text();
        });
    });
    connect(m_lookback, &QLineEdit::textEdited, this, &ObjectOptions::readDurations);
    connect(m_sweep, &QComboBox::editTextChanged, this, &ObjectOptions::readDurations);
}

void ObjectOptions::readDurations() {
    using namespace std::chrono_literals;
    const QString lookbackText = m_lookback->text().trimmed();
    const auto lookback = lookbackText.isEmpty() ? 0s : parseDuration(lookbackText);
    const int item = m_sweep->findText(m_sweep->currentText());
    const auto sweep = item == Always ? 0s : parseDuration(m_sweep->currentText());
    m_typingProblem = !lookback                 ? durationProblem(lookbackText)
                      : !sweep && item != Never ? durationProblem(m_sweep->currentText())
                                                : QString();
    m_apply([&](ObjectChoice& choice) {
        if (m_typingProblem.isEmpty()) {
            choice.plan.lookback = *lookback;
            choice.plan.sweep = sweep;
        }
    });
    Q_EMIT problemChanged();
}

QString ObjectOptions::problem() const {
    return m_typingProblem;
}

void ObjectOptions::listFields(const ObjectChoice& choice) {
    for (QComboBox* box : {m_cursor, m_deletedFlag}) {
        box->clear();
        box->addItem(tr("None"));
    }
    for (const Field& field : choice.info.fields) {
        if (field.canBeCursor)
            m_cursor->addItem(field.name, field.name);
        m_deletedFlag->addItem(field.name, field.name);
    }
    m_observe->clear();
}

void ObjectOptions::display(const ObjectChoice& choice, bool another) {
    const ObjectPlan& plan = choice.plan;
    const QSignalBlocker quietSweep(m_sweep);
    const QSignalBlocker quietObserve(m_observe);
    const ObjectInfo::Api api = choice.info.api.value_or(ObjectInfo::Api());
    const bool hasCursor = choice.isOfApi() ? choice.sync() == SyncMode::Incremental : !plan.cursor.isEmpty();
    const bool hasKey =
        choice.isOfQueue() ? plan.key.has_value() : choice.isDefined() || !choice.key().isEmpty();
    const bool sweeps =
        (hasCursor && plan.deletes != DeleteMode::Ignore && api.deletes.isEmpty()) || sweepsLog(plan);
    if (another)
        listFields(choice);
    // What is being typed is left alone, even while it is not valid yet.
    if (another || (!hasCursor && !sweeps) || (!sweeps && !m_lookback->hasFocus())) {
        m_lookback->setText(plan.lookback.count() > 0 ? formatDuration(plan.lookback) : QString());
        m_sweep->setEditText(!plan.sweep                ? m_sweep->itemText(Never)
                             : plan.sweep->count() == 0 ? m_sweep->itemText(Always)
                                                        : formatDuration(*plan.sweep));
        if (!std::exchange(m_typingProblem, {}).isEmpty())
            Q_EMIT problemChanged();
    }
    if (m_where->text().trimmed() != plan.where)
        m_where->setText(plan.where);

    m_title->setText(choice.isOfQueue()     ? tr("Key")
                     : choice.isDefined()   ? tr("Each sync reads")
                     : definesRequest(plan) ? tr("Sync mode")
                                            : choice.label);
    m_whereHelp->setText(choice.isOfApi()
                             ? tr("A filter in the API's own language, such as %1").arg(api.filter)
                             : tr("A condition in the source's SQL, such as status <> 'draft'."));
    m_where->setAccessibleDescription(m_whereHelp->text());
    showText(m_problem, m_typingProblem.isEmpty() ? choice.problem : m_typingProblem);
    const QStringList vanished = choice.info.fields.empty() ? QStringList() : choice.vanished();
    m_forget->setVisible(!vanished.isEmpty());
    m_forget->setToolTip(plainToolTip(vanished.join(", ")));
    m_sync->setCurrentIndex(int(choice.sync()));
    for (int mode = 0; mode < m_sync->count(); ++mode)
        qobject_cast<QStandardItemModel*>(m_sync->model())
            ->item(mode)
            ->setEnabled(choice.isDefined() || whyNot(SyncMode(mode), plan, choice.info).isEmpty());
    m_syncHelp->setText(explain(choice));
    selectField(m_cursor, plan.cursor);
    selectField(m_deletedFlag, plan.deletedFlag);
    m_deletes->setCurrentIndex(int(plan.deletes));
    m_mayEmpty->setChecked(plan.mayEmpty);
    if (plan.sync == SyncMode::Compare) {
        if (m_observe->count() == 0)
            m_observe->addItems(namesOf(choice.info.fields));
        for (int i = 0; i < m_observe->count(); ++i)
            m_observe->item(i)->setCheckState(
                plan.observe.contains(m_observe->item(i)->text()) ? Qt::Checked : Qt::Unchecked);
    }

    m_cursor->parentWidget()->setVisible(
        !choice.isDefined() && !choice.isOfApi() &&
        ((plan.sync != SyncMode::Full && plan.sync != SyncMode::Log) || hasCursor));
    m_sync->setVisible(!choice.isLogged && !choice.isOfQueue());
    m_mayEmpty->parentWidget()->setVisible(hasKey || !choice.isOfQueue());
    m_where->parentWidget()->setVisible(choice.isOfApi() ? !api.filter.isEmpty() || !plan.where.isEmpty()
                                                         : !choice.isDefined() && !choice.isLogged);
    m_lookback->parentWidget()->setVisible(hasCursor);
    m_observe->parentWidget()->setVisible(plan.sync == SyncMode::Compare);
    m_deletes->parentWidget()->setVisible(hasKey);
    m_deletedFlag->parentWidget()->setVisible(!choice.isLogged && (hasKey || !plan.deletedFlag.isEmpty()));
    m_sweep->parentWidget()->setVisible(sweeps);
    setEnabled(!choice.missing);
}

} // namespace penstock::ui
