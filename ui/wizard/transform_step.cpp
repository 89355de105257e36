#include "engine/plan/validation.h"
#include "ui/connections/passwords.h"
#include "ui/kit/format.h"
#include "ui/kit/notices.h"
#include "ui/kit/views.h"
#include "ui/session/session.h"
#include "ui/transform/before_after.h"
#include "ui/transform/step_form.h"
#include "ui/transform/step_rules.h"
#include "ui/wizard/draft.h"
#include "ui/wizard/step_page.h"

#include <QComboBox>
#include <QHideEvent>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedLayout>
#include <QTabBar>

namespace penstock::ui {
namespace {

enum Side { Reading, Writing };

/// Each object's steps: their list, the form of the current one, and the rows around it.
class TransformStep : public StepPage {
public:
    TransformStep(Session& session, Draft& draft, QString object)
        : StepPage(session, draft), m_object(std::move(object)) {
        m_sides->setObjectName("stepSides");
        m_sides->setAccessibleName(Text::tr("When the steps run"));
        m_sides->setDrawBase(false);
        m_sides->addTab({});
        m_sides->addTab({});
        m_objects->setFixedWidth(textWidth(32));
        m_list->setHeaderHidden(true);
        m_list->setTwoLines();
        m_list->setPlaceholder(Text::tr("No steps"));
        m_problem->setObjectName("stepProblem");
        m_add->setMenu(makeMenu());
        m_inClear->setAccessibleName(Text::tr("Keep in clear"));
        m_inClear->setToolTip(
            Text::tr("Columns that the steps make from a hashed field, and that may land as they are."));
        m_inClear->setFixedWidth(textWidth(28));
        QWidget* side = boxed(column({Grow{m_list}, row({Grow{m_add}, m_up, m_down, m_remove}, space::xs)}));
        side->setFixedWidth(textWidth(32));
        auto* card = new Card(column({m_about, m_problem, Grow{scrolling(m_slot)}}, space::s, space::m));
        auto* split = new QSplitter(Qt::Vertical);
        split->setObjectName("transformSplitter");
        split->setChildrenCollapsible(false);
        split->addWidget(boxed(row({side, Grow{card}}, space::l)));
        split->addWidget(m_preview);
        split->setSizes({5800, 4200});
        session.preferences().remember(split);
        m_pages->addWidget(m_waiting);
        m_pages->addWidget(boxed(
            column({row({m_objects, m_sides, Stretch{}, m_clearBox}, space::l), m_notice, Grow{split}})));
        setFocusProxy(m_objects);

        connect(m_objects, &QComboBox::activated, this, [this] {
            m_object = m_objects->currentData().toString();
            list(0);
        });
        connect(m_sides, &QTabBar::currentChanged, this, [this] { list(0); });
        connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
                &TransformStep::showForm);
        connect(m_up, &QPushButton::clicked, this, [this] { moveStep(-1); });
        connect(m_down, &QPushButton::clicked, this, [this] { moveStep(1); });
        connect(m_remove, &QPushButton::clicked, this, [this] {
            const int position = current();
            m_steps.erase(m_steps.begin() + position);
            store();
            list(std::min(position, int(m_steps.size()) - 1));
        });
        connect(m_inClear, &QLineEdit::textEdited, this, [this](const QString& text) {
            static const QRegularExpression comma(R"(\s*,\s*)");
            keepInClear(this->object(), text.trimmed().split(comma));
            store();
            refresh();
        });
        connect(m_retry, &QPushButton::clicked, this, &TransformStep::enter);
        connect(m_preview, &BeforeAfter::columnsFound, this, [this](const QStringList& columns) {
            if (m_form != nullptr)
                m_form->setColumns(columns);
        });
        connect(m_preview, &BeforeAfter::mistakeFound, this,
                [this](const StepPlan& step, const QString& message) {
                    m_mistakes.emplace_back(step, message);
                    refresh();
                    Q_EMIT changed();
                });
    }

    void enter() override {
        m_pages->setCurrentWidget(m_waiting);
        m_waiting->setText(Text::tr("Reading the source's objects…"), {});
        m_retry->show();
        withPasswords(this, m_session, m_draft.result(), [this] {
            if (const auto listed = m_draft.result().objects)
                showObjects(*listed);
            else
                discover();
        });
    }

    QString problem() const override {
        const Plan plan = m_draft.result();
        if (stepCount(plan) == 0 || !plan.objects)
            return {};
        for (const ObjectPlan& object : *plan.objects) {
            for (const Steps* steps : {&object.steps, &object.writeSteps})
                for (size_t i = 0; i < steps->size(); ++i)
                    if (const QString found = problemOf((*steps)[i], object); !found.isEmpty())
                        return Text::tr("%1, step %2: %3").arg(object.name, QString::number(i + 1), found);
        }
        return {};
    }

protected:
    void hideEvent(QHideEvent* event) override {
        if (event->spontaneous())
            return;
        m_discovery.cancel();
        m_preview->forget();
    }

private:
    bool isWriting() const { return m_sides->currentIndex() == Writing; }
    int current() const { return m_list->currentIndex().row(); }
    ObjectPlan& object() { return *std::ranges::find(m_shown, m_object, &ObjectPlan::name); }

    QMenu* makeMenu() {
        auto* menu = new QMenu(this);
        menu->setToolTipsVisible(true);
        for (int kind = 0; kind <= int(StepPlan::Kind::Call); ++kind) {
            const Cell look = kindCell(StepPlan::Kind(kind));
            QAction* action = menu->addAction(icon(look.icon), look.text, this, [this, kind] {
                const int position = current() + 1;
                // A query of a page at a time would sort or group wrongly, without a word.
                const bool isAfter = StepPlan::Kind(kind) == StepPlan::Kind::Sql ||
                                     (position > 0 && m_steps.at(position - 1).isAfter);
                m_steps.insert(m_steps.begin() + position, {StepPlan::Kind(kind), isAfter});
                store();
                list(position);
                m_form->setFocus();
            });
            action->setObjectName("add " + look.text);
            action->setToolTip(look.tip);
        }
        return menu;
    }

    /// For a pipeline that takes every table, and so names none.
    void discover() {
        m_retry->hide();
        m_discovery.start(
            [engine = m_session.engine(), plan = m_draft.result()](const std::stop_token& stop) {
                ObjectChoices choices = discoverChoices(*engine, plan, false, stop);
                choices.setTakesEveryTable(false);
                return choices.plans().value();
            },
            [this](const std::vector<ObjectPlan>& found) { showObjects(found); },
            [this](const Error& error) {
                m_waiting->setText(Text::tr("The source's objects could not be read"), error.text());
                m_retry->show();
            });
    }

    void showObjects(const std::vector<ObjectPlan>& objects) {
        m_shown = objects;
        if (m_shown.empty()) {
            m_waiting->setText(Text::tr("No objects"), Text::tr("Go back, and choose at least one."));
            m_retry->hide();
            return;
        }
        if (std::ranges::find(m_shown, m_object, &ObjectPlan::name) == m_shown.end()) {
            const auto withSteps =
                std::ranges::find_if(m_shown, [](const ObjectPlan& each) { return stepCount(each) > 0; });
            m_object = (withSteps == m_shown.end() ? m_shown.front() : *withSteps).name;
        }
        m_objects->clear();
        for (const ObjectPlan& each : m_shown)
            m_objects->addItem(icon("table", Tone::Muted), counted(each.name, stepCount(each)), each.name);
        m_objects->setCurrentIndex(m_objects->findData(m_object));
        {
            const QSignalBlocker quiet(m_sides);
            const bool reads = m_draft.kind() != JobKind::Writer;
            m_sides->setTabVisible(Reading, reads);
            m_sides->setTabVisible(Writing, !m_draft.onlyLogs);
            const bool onlyWrites = object().steps.empty() && !object().writeSteps.empty();
            m_sides->setCurrentIndex(!reads || (onlyWrites && !m_draft.onlyLogs) ? Writing : Reading);
        }
        if (m_draft.result().objects)
            m_notice->hide();
        else
            m_notice->say(Tone::Accent,
                          Text::tr("With a step, the pipeline will list its objects, and no longer "
                                   "pick up new ones by itself."));
        m_pages->setCurrentIndex(1);
        list(0);
        if (isVisible())
            (m_steps.empty() ? static_cast<QWidget*>(m_add) : m_list)->setFocus();
    }

    static QString counted(const QString& text, size_t steps) {
        return steps == 0 ? text : Text::tr("%1 (%2)").arg(text, number(qint64(steps)));
    }

    QString problemOf(const StepPlan& step, const ObjectPlan& owner) const {
        using enum StepPlan::Kind;
        if ((step.kind == Lookup || step.kind == Exec || step.kind == Sink) && step.endpoint == Endpoint())
            return Text::tr("Choose a connection.");
        QStringList variables = variablesOf(m_draft.plan);
        if (!owner.cursor.isEmpty())
            variables << "highwatermark";
        for (const QString& found : {stepProblem(step), unknownVariableProblem(step, variables)})
            if (!found.isEmpty())
                return found;
        const auto known = std::ranges::find(m_mistakes, step, &std::pair<StepPlan, QString>::first);
        return known == m_mistakes.end() ? QString() : known->second;
    }

    Cell cell(size_t row) {
        if (row >= m_steps.size() || m_shown.empty())
            return {};
        const StepPlan& step = m_steps[row];
        const QString wrong = problemOf(step, object());
        const Cell look = kindCell(step.kind);
        const QString summary = stepSummary(step);
        return {.text = (step.isAfter ? Text::tr("%1. %2 (After)") : Text::tr("%1. %2"))
                            .arg(QString::number(row + 1), look.text),
                .icon = wrong.isEmpty() ? look.icon : "exclamation-circle-fill",
                .tone = wrong.isEmpty() ? Tone::Accent : Tone::Danger,
                .detail = summary.isEmpty() ? "–" : summary,
                .tip = wrong.isEmpty() ? summary : wrong};
    }

    void list(int position) {
        if (m_shown.empty())
            return;
        {
            const QSignalBlocker quiet(m_list->selectionModel());
            m_model->setRowCount(0);
            m_steps = isWriting() ? object().writeSteps : object().steps;
            m_model->setRowCount(m_steps.size());
            m_list->setCurrentIndex(m_model->index(position, 0));
        }
        m_list->scrollTo(m_list->currentIndex());
        m_inClear->setText(object().fields.keys(FieldMode::Replicate).join(", "));
        showForm();
    }

    void moveStep(int distance) {
        const int position = current();
        std::swap(m_steps.at(position), m_steps.at(position + distance));
        store();
        list(position + distance);
    }

    void store() {
        (isWriting() ? object().writeSteps : object().steps) = m_steps;
        if (!m_draft.discovered && !m_draft.plan.objects)
            m_draft.plan.objects = m_shown;
        m_draft.setSteps(object());
        Q_EMIT changed();
    }

    void showForm() {
        clear(m_slot);
        if (m_form != nullptr)
            m_form->disconnect(this);
        m_form = nullptr;
        if (current() >= 0) {
            m_form = new StepForm(m_session, m_draft.result(), m_steps.at(current()));
            m_slot->addWidget(m_form);
            m_slot->addStretch(1);
            QWidget* previous = m_remove;
            orderTabs(m_slot, previous);
            connect(m_form, &StepForm::changed, this, [this] {
                m_steps.at(current()) = m_form->step();
                store();
                refresh();
            });
        }
        refresh();
    }

    void refresh() {
        const std::optional<StepPlan> step =
            current() >= 0 ? std::optional(m_steps.at(current())) : std::nullopt;
        m_model->setRowCount(m_steps.size());
        m_objects->setItemText(m_objects->currentIndex(), counted(m_object, stepCount(object())));
        m_sides->setTabText(Reading, counted(Text::tr("While reading"), object().steps.size()));
        m_sides->setTabText(Writing, counted(Text::tr("While writing"), object().writeSteps.size()));
        m_clearBox->setVisible(stepCount(object()) > 0 && (m_draft.kind() == JobKind::Writer ||
                                                           !object().fields.keys(FieldMode::Hash).isEmpty()));
        m_add->setEnabled(m_steps.size() < maxSteps);
        m_up->setEnabled(current() > 0);
        m_down->setEnabled(step && size_t(current()) + 1 < m_steps.size());
        m_remove->setEnabled(step.has_value());
        m_about->setText(
            step ? kindCell(step->kind).tip
            : isWriting()
                ? Text::tr("Steps here change the rows on their way into each destination. The change "
                           "logs keep them as they were. Add one, or just go on.")
                : Text::tr("Steps here change the rows as they are read, before any change log or "
                           "destination has them. Add one, or just go on."));
        const QString wrong = step ? problemOf(*step, object()) : QString();
        showText(m_problem, wrong);
        Plan plan = m_draft.result();
        plan.objects = {object()};
        m_preview->display(
            plan,
            {m_object, isWriting() ? std::optional(QString()) : std::nullopt, size_t(std::max(0, current()))},
            step, step && wrong.isEmpty());
    }

    QString m_object;
    std::vector<ObjectPlan> m_shown;
    Steps m_steps;                                        ///< of that object, on the current side
    std::vector<std::pair<StepPlan, QString>> m_mistakes; ///< in syntax, as the preview found them
    QStackedLayout* m_pages = new QStackedLayout(this);
    QPushButton* m_retry = button("retryDiscovery", Text::tr("Try again"), "arrow-clockwise");
    EmptyState* m_waiting = new EmptyState(icon("table", Tone::Muted), {}, {}, {m_retry});
    QComboBox* m_objects = comboBox("stepObject", Text::tr("Object"));
    QTabBar* m_sides = new QTabBar;
    QLineEdit* m_inClear = lineEdit("keepInClear", Text::tr("Columns, with commas"));
    QWidget* m_clearBox = boxed(row({plainLabel(Text::tr("Keep in clear")), m_inClear}));
    Banner* m_notice = new Banner("transformNotice");
    TableModel* m_model = new TableModel(
        {{}}, [this](size_t row, int) { return cell(row); }, this);
    CellView* m_list = new CellView("stepList", Text::tr("The object's steps"), m_model);
    QPushButton* m_add = button("addStep", Text::tr("&Add a step"), "plus-lg");
    QPushButton* m_up = iconButton("stepUp", Text::tr("Move the step up"), "arrow-up");
    QPushButton* m_down = iconButton("stepDown", Text::tr("Move the step down"), "arrow-down");
    QPushButton* m_remove = iconButton("removeStep", Text::tr("Remove the step"), "trash");
    QLabel* m_about = paragraph({}, Tone::Muted);
    QLabel* m_problem = paragraph({}, Tone::Danger);
    QBoxLayout* m_slot = column({});
    StepForm* m_form = nullptr;
    BeforeAfter* m_preview = new BeforeAfter(m_session);
    Job m_discovery;
};

} // namespace

StepPage* makeTransformStep(Session& session, Draft& draft, const QString& object) {
    return new TransformStep(session, draft, object);
}

} // namespace penstock::ui
