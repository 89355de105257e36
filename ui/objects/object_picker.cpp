#include "ui/objects/object_picker.h"

#include "ui/connections/check_list.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/format.h"
#include "ui/kit/views.h"
#include "ui/objects/object_options.h"
#include "ui/session/session.h"
#include "ui/transform/step_rules.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QSplitter>

namespace penstock::ui {
namespace {

constexpr int previewRows = 20;
constexpr int mostOpenedBySearch = 30;

} // namespace

ObjectPicker::ObjectPicker(Session& session, ObjectChoices& choices, std::function<Plan()> plan)
    : m_session(session), m_choices(choices), m_plan(std::move(plan)),
      m_model(new ObjectModel(choices, this)),
      m_tree(new CellView("objectTree", tr("Objects and fields"), m_model)),
      m_search(searchBox("objectSearch", tr("Search objects and fields"))), m_count(mutedLabel()),
      m_everyTable(new QCheckBox(tr("Every table, now and later"))),
      m_test(button("testObjects", tr("&Test"), "plug")), m_notice(new Banner("objectNotice")),
      m_personal(new Banner("personalNotice")), m_hashPersonal(m_personal->addButton("hashPersonal", {})),
      m_options(new ObjectOptions([this](const ObjectOptions::Change& change) {
          if (m_tree->currentIndex().isValid())
              m_model->edit({m_tree->currentIndex()},
                            [&](ObjectChoice& choice, const QModelIndex&) { change(choice); });
      })),
      m_previewTitle(mutedLabel()), m_preview(new GridView("preview", tr("Preview"))) {
    m_tree->setRootIsDecorated(true);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->setAllColumnsShowFocus(false);
    m_tree->setPlaceholder(tr("No object or field to show."));
    m_count->setObjectName("objectCount");
    m_everyTable->setObjectName("everyTable");
    QPushButton* bulk = button("bulk", tr("Edit &many"));
    bulk->setMenu(makeBulkMenu());

    auto* split = new QSplitter(Qt::Vertical);
    split->setObjectName("objectSplitter");
    split->addWidget(m_tree);
    split->addWidget(boxed(column({m_previewTitle, m_preview}, space::xs)));
    split->setSizes({3000, 1400});
    session.preferences().remember(split);
    QBoxLayout* inset = column({m_options});
    inset->setContentsMargins(0, 0, space::xs, 0);
    QScrollArea* side = scrolling(inset);
    side->setFixedWidth(textWidth(29));
    setLayout(row({Grow{column({row({Grow{m_search}, m_count, m_everyTable, m_test, bulk}, space::m),
                                m_notice, m_personal, Grow{split}})},
                   side},
                  space::l));
    setFocusProxy(m_tree);

    m_previewDelay.setSingleShot(true);
    m_previewDelay.setInterval(250);
    connect(&m_previewDelay, &QTimer::timeout, this, &ObjectPicker::preview);
    m_test->setToolTip(tr("Reads one page of each ticked object."));
    connect(m_test, &QPushButton::clicked, this, &ObjectPicker::testObjects);
    connect(m_tree, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { describe(m_model->objectAt(index)); });
    connect(m_search, &QLineEdit::textChanged, this, &ObjectPicker::filter);
    connect(m_everyTable, &QCheckBox::clicked, this, &ObjectPicker::toggleEveryTable);
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, &ObjectPicker::refresh);
    connect(m_model, &ObjectModel::edited, this, [this] {
        m_notice->hide();
        refresh();
        Q_EMIT changed();
    });
    connect(m_model, &ObjectModel::refused, this,
            [this](const QString& why) { m_notice->say(Tone::Warning, why); });
    connect(m_options, &ObjectOptions::problemChanged, this, &ObjectPicker::changed);
    connect(m_hashPersonal, &QPushButton::clicked, this, [this] {
        m_search->clear();
        m_model->edit(shownObjects(), [](ObjectChoice& choice, const QModelIndex&) {
            if (choice.included)
                choice.hashPersonal();
        });
    });
    connect(m_personal->findChild<QPushButton*>("dismiss"), &QPushButton::clicked, this,
            [this] { m_personalDismissed = true; });
}

void ObjectPicker::load(ObjectChoices choices) {
    m_current.reset();
    m_previewed.reset();
    m_describing.clear();
    m_model->reset([&] { m_choices = std::move(choices); });
    m_test->setVisible(m_choices.areOfApi());
    m_everyTable->setText(m_choices.areOfApi() ? tr("Every object, now and later")
                                               : tr("Every table, now and later"));
    m_tree->showColumnIf(ObjectModel::ApiName, m_choices.areOfApi());
    m_tree->showColumnIf(ObjectModel::Cursor, !m_choices.areLogged() && !m_choices.areOfApi());
    m_everyTable->setToolTip(
        m_choices.areLogged()
            ? tr("Takes every object of the source job, including those that it gets later.")
        : m_choices.areOfApi() ? tr("Syncs every object that the API lists, incrementally where it can.")
                               : tr("Syncs every table in full, including those that are created later."));
    m_tree->setCurrentIndex(m_model->index(0, 0));
    refresh();
}

void ObjectPicker::select(const QString& object) {
    for (const QModelIndex& index : shownObjects()) {
        if (const ObjectChoice& choice = m_choices.all()[m_model->objectAt(index)];
            choice.info.name == object || choice.plan.name == object) {
            m_tree->setCurrentIndex(index);
            m_tree->expand(index);
            m_tree->scrollTo(index, QAbstractItemView::PositionAtTop);
        }
    }
}

QString ObjectPicker::problem() const {
    return m_options->problem().isEmpty() ? m_choices.problem() : m_options->problem();
}

QMenu* ObjectPicker::makeBulkMenu() {
    auto* menu = new QMenu(this);
    QAction* scope = menu->addAction(QString());
    scope->setEnabled(false);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, scope] {
        for (QAction* action : menu->actions())
            action->setVisible(!m_choices.areLogged() || !action->objectName().startsWith("syncAll"));
        scope->setText(m_tree->selectionModel()->selectedRows().size() > 1 ? tr("For the selected rows")
                                                                           : tr("For everything shown"));
    });
    const auto add = [&](const QString& name, const QString& text, const std::function<void()>& act) {
        menu->addAction(text, this, act)->setObjectName(name);
    };
    for (const bool included : {true, false}) {
        add(included ? "includeAll" : "excludeAll",
            included ? tr("Include objects") : tr("Leave objects out"), [this, included] {
                m_model->edit(bulkRows(),
                              [=](ObjectChoice& choice, const QModelIndex&) { choice.included = included; });
            });
    }
    menu->addSeparator();
    for (const SyncMode mode : {SyncMode::Full, SyncMode::Incremental, SyncMode::Compare, SyncMode::Log})
        add(QString("syncAll%1").arg(int(mode)), tr("Sync mode: %1").arg(modeText(mode)),
            [=, this] { setAllSyncs(mode); });
    menu->addSeparator();
    for (const FieldMode mode : {FieldMode::Replicate, FieldMode::Hash, FieldMode::Skip})
        add(QString("fieldsAll%1").arg(int(mode)), tr("Fields: %1").arg(modeText(mode)),
            [=, this] { setAllFields(mode); });
    return menu;
}

QModelIndexList ObjectPicker::shownObjects() const {
    QModelIndexList rows;
    for (int i = 0; i < m_model->rowCount(); ++i)
        rows << m_model->index(i, 0);
    return rows;
}

QModelIndexList ObjectPicker::bulkRows() const {
    QModelIndexList rows;
    for (const QItemSelectionRange& range : m_tree->selectionModel()->selection())
        for (int i = range.top(); i <= range.bottom(); ++i)
            rows << m_model->index(i, 0, range.parent());
    return rows.size() > 1 ? rows : shownObjects();
}

void ObjectPicker::setAllSyncs(SyncMode mode) {
    int left = 0;
    m_model->edit(bulkRows(), [&](ObjectChoice& choice, const QModelIndex&) {
        const ObjectPlan before = choice.plan;
        // A cursor is never guessed in bulk: a wrong one would miss updates.
        if (!choice.setSync(mode).isEmpty() ||
            (mode == SyncMode::Incremental && choice.plan.cursor.isEmpty() && !choice.isOfApi())) {
            choice.plan = before;
            ++left;
        }
    });
    if (left > 0)
        m_notice->say(Tone::Warning,
                      tr("%Ln object(s) stayed unchanged, for lack of a key, an evident cursor or a log.",
                         nullptr, left));
}

void ObjectPicker::setAllFields(FieldMode mode) {
    m_model->edit(bulkRows(), [&](ObjectChoice& choice, const QModelIndex& row) {
        const Field* own = m_model->fieldAt(row);
        const QStringList key = choice.key();
        for (const QString& field : own != nullptr ? QStringList(own->name) : m_model->shownFields(row)) {
            const bool needed = field == choice.plan.cursor || field == choice.plan.deletedFlag ||
                                (mode == FieldMode::Skip && key.contains(field));
            if (mode == FieldMode::Replicate || !needed)
                choice.setMode(field, mode);
        }
    });
}

void ObjectPicker::toggleEveryTable(bool everyTable) {
    const auto apply = [this, everyTable] {
        ObjectChoices choices = m_choices;
        choices.setTakesEveryTable(everyTable);
        load(std::move(choices));
        Q_EMIT changed();
    };
    const bool protects = std::ranges::any_of(m_choices.all(), [](const ObjectChoice& choice) {
        return !choice.plan.fields.isEmpty() || !choice.plan.where.isEmpty() || stepCount(choice.plan) > 0 ||
               !choice.plan.query.isEmpty() || !choice.plan.from.isEmpty();
    });
    if (!everyTable || !protects) {
        apply();
        return;
    }
    m_everyTable->setChecked(false);
    confirm(
        this, tr("Sync every table in full?"),
        tr("Filters, queries and steps are dropped, and fields that are now hashed or skipped will be synced in clear."),
        tr("Sync every table"), apply);
}

void ObjectPicker::filter() {
    m_model->setFilter(m_search->text());
    if (!m_search->text().trimmed().isEmpty() && m_model->rowCount() <= mostOpenedBySearch &&
        !m_choices.areOfApi())
        m_tree->expandAll();
    m_tree->setCurrentIndex(m_model->index(0, 0));
    refresh();
}

void ObjectPicker::refresh() {
    int included = 0;
    int exposed = 0;
    QStringList examples;
    for (const ObjectChoice& choice : m_choices.all()) {
        included += int(choice.included);
        for (const QString& field : choice.included ? choice.exposed() : QStringList())
            if (++exposed <= 2)
                examples << choice.info.name + '.' + field;
    }
    m_count->setText(tr("%1 of %2").arg(number(included), number(qint64(m_choices.all().size()))));
    m_everyTable->setChecked(m_choices.takesEveryTable());
    m_test->setEnabled(included > 0 && !m_choices.takesEveryTable());
    m_hashPersonal->setText(exposed == 1 ? tr("Hash it") : tr("Hash them"));
    if (exposed > 0 && !m_personalDismissed)
        m_personal->say(Tone::Accent, tr("%Ln field(s) may hold personal data, such as %1.", nullptr, exposed)
                                          .arg(examples.join(", ")));
    else
        m_personal->hide();

    const QModelIndex index = m_tree->currentIndex();
    const auto before =
        std::exchange(m_current, index.isValid() ? std::optional(m_model->objectAt(index)) : std::nullopt);
    m_options->setVisible(m_current.has_value());
    if (m_current)
        m_options->display(m_choices.all()[*m_current], m_current != before);
    if (m_current && m_choices.all()[*m_current].plan == m_previewed)
        return;
    // Rows from before the change could show a field in clear that is now hashed.
    m_previewed = m_current ? std::optional(m_choices.all()[*m_current].plan) : std::nullopt;
    m_previewing.cancel();
    m_previewTitle->setText(tr("Preview: the first rows as they will land"));
    m_preview->setGrid({}, m_current ? tr("Reading…") : QString());
    m_previewDelay.start();
}

void ObjectPicker::preview() {
    if (!m_previewed)
        return;
    describe(m_current.value());
    m_previewing.start(
        [engine = m_session.engine(), plan = m_plan(), object = *m_previewed](const std::stop_token& stop) {
            return engine->preview(plan, object, previewRows, stop);
        },
        [this](Grid grid) { m_preview->setGrid(std::move(grid), tr("No rows.")); },
        [this](const Error& error) { m_preview->setGrid({}, error.text()); });
}

void ObjectPicker::describe(size_t object) {
    const ObjectChoice& choice = m_choices.all().at(object);
    if (!choice.lacksFields() || m_describing[object].running())
        return;
    const ObjectPlan bare{.name = choice.plan.name, .types = choice.plan.types, .from = choice.plan.from};
    m_describing[object].start(
        [engine = m_session.engine(), plan = m_plan(), bare](const std::stop_token& stop) {
            return engine->describe(plan, bare, stop);
        },
        [this, object](const ObjectInfo& sampled) {
            m_model->learn(object, sampled);
            if (m_current == object)
                m_options->display(m_choices.all()[object], true);
            refresh();
            Q_EMIT changed();
        },
        [this, object, name = choice.label](const Error& error) {
            if (m_current != object) // whose preview tells
                m_notice->say(Tone::Danger, tr("The fields of “%1” could not be read.").arg(name),
                              error.text());
        });
}

void ObjectPicker::testObjects() {
    auto* checks = new CheckList(m_session);
    QScrollArea* list = scrolling(column({checks, Stretch{}}));
    list->setMinimumHeight(fontMetrics().height() * 16);
    auto* dialog = new Dialog(this, "testObjectsDialog", tr("Test the objects"),
                              tr("One page of each is read. Nothing is loaded."), tr("Close"), list);
    dialog->cancelButton()->hide();
    dialog->ask([] {});
    checks->testSource(m_plan());
}

} // namespace penstock::ui
