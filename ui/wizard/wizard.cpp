#include "ui/wizard/wizard.h"

#include "ui/kit/dialogs.h"
#include "ui/kit/views.h"
#include "ui/session/session.h"
#include "ui/transform/step_rules.h"
#include "ui/wizard/step_page.h"

#include <QShortcut>
#include <QStackedWidget>

namespace penstock::ui {
namespace {

constexpr int transformStep = int(WizardStep::Transform);
constexpr int lastStep = int(WizardStep::Review);

struct Wording {
    QString name;
    QString title;
    QString subtitle;
};

Wording wordingOf(int step) {
    switch (WizardStep(step)) {
    case WizardStep::Source:
        return {Wizard::tr("Source"), Wizard::tr("Where does the data come from?"),
                Wizard::tr("Penstock only reads from it.")};
    case WizardStep::Destinations:
        return {Wizard::tr("Destination"), Wizard::tr("Where should it go?"),
                Wizard::tr("Penstock touches only the tables that it makes.")};
    case WizardStep::Objects:
        return {Wizard::tr("Objects"), Wizard::tr("What should be synced?"),
                Wizard::tr("Open an object to choose its fields and key.")};
    case WizardStep::Transform:
        return {Wizard::tr("Transform"), Wizard::tr("Should the rows change on the way?"),
                Wizard::tr("This is optional. The preview changes no state and no destination.")};
    case WizardStep::Mapping:
        return {
            Wizard::tr("Mapping"), Wizard::tr("What arrives, and where?"),
            Wizard::tr(
                "Bodies go on byte for byte, and in order. Each other part goes where the target has a place for it.")};
    case WizardStep::Schedule:
        return {Wizard::tr("Settings"), Wizard::tr("When and how should it run?"),
                Wizard::tr("All of this can stay as it is, and you can always start a sync yourself.")};
    case WizardStep::Review: break;
    }
    return {Wizard::tr("Review"), Wizard::tr("Is everything right?"),
            Wizard::tr("Nothing is saved before you say so.")};
}

/// Empty where the usual words will do.
QString subtitleForQueues(WizardStep step, JobKind kind) {
    const bool passes = kind == JobKind::Passthrough;
    switch (step) {
    case WizardStep::Source: return Wizard::tr("A message is acknowledged only once Penstock has stored it.");
    case WizardStep::Destinations:
        return passes ? Wizard::tr("Pick the queue that gets the messages.") : QString();
    case WizardStep::Objects:
        return passes ? Wizard::tr("Choose the topics whose messages are passed on.")
                      : Wizard::tr("Each topic fills one table. Check its format, columns and key.");
    case WizardStep::Schedule: return Wizard::tr("All of this can stay as it is.");
    default: return {};
    }
}

QString subtitleOf(int step, JobKind kind, bool hasPatterns, bool hasRequests) {
    if (QString own = consumes(kind) ? subtitleForQueues(WizardStep(step), kind) : QString(); !own.isEmpty())
        return own;
    if (WizardStep(step) == WizardStep::Source && kind == JobKind::Writer)
        return Wizard::tr("Pick the source job. Its source is not read again.");
    if (WizardStep(step) == WizardStep::Source && kind == JobKind::Webhook)
        return Wizard::tr("Penstock listens while it is open, or its background agent runs.");
    if (WizardStep(step) == WizardStep::Objects && kind == JobKind::Writer)
        return Wizard::tr("Open an object to hash or skip its fields.");
    if (WizardStep(step) == WizardStep::Objects && kind == JobKind::Webhook)
        return Wizard::tr("Each object has an address of its own, and fills one table.");
    if (WizardStep(step) == WizardStep::Objects && hasPatterns)
        return Wizard::tr("Files that match one pattern fill one table. Check its columns and types.");
    if (WizardStep(step) == WizardStep::Objects && hasRequests)
        return Wizard::tr("Each request fills one table. Send it, then click the records in its reply.");
    return wordingOf(step).subtitle;
}

/// The Transform page finds these as the user pauses, which saving must not outrun.
void refuseSyntaxMistakes(Plan& plan) {
    forEachStep(plan, [](const StepPlan& step) {
        if (const auto mistake = syntaxMistakeIn(step))
            throw Error(ErrorKind::Invalid, mistake->message, Wizard::tr("Mend it under Transform."),
                        mistake->sql);
    });
}

} // namespace

Wizard::Wizard(Session& session, Draft draft, WizardStep first, const QString& object)
    : m_session(session), m_draft(std::move(draft)),
      m_stepModel(new TableModel(
          {{}}, [this](size_t row, int) { return stepCell(int(row)); }, this)),
      m_stepList(new CellView("steps", tr("Steps"), m_stepModel)), m_pages(new QStackedWidget),
      m_title(plainLabel({}, TextSize::Title)), m_subtitle(mutedLabel()),
      m_problem(paragraph({}, Tone::Muted)), m_banner(new Banner("wizardBanner")),
      m_back(button("back", tr("&Back"))), m_transform(button("transform", tr("&Transform…"), "magic")),
      m_next(button("next", {})), m_save(button("save", m_draft.isNew() ? tr("&Save paused") : tr("&Save"))),
      m_start(primaryButton("start", tr("Save and s&ync"), "play-fill")) {
    setObjectName("wizard");
    m_problem->setObjectName("problem");
    m_draft.onlyLogs = m_draft.plan.destinations.empty() && m_draft.plan.source != Endpoint();
    m_draft.fromQueue = consumes(jobKind(m_draft.plan));
    const bool onSettings = first == WizardStep::Schedule;
    for (StepPage* step : {makeSourceStep(session, m_draft), makeDestinationsStep(session, m_draft),
                           makeObjectsStep(session, m_draft, onSettings ? QString() : object),
                           makeTransformStep(session, m_draft, onSettings ? QString() : object),
                           makeMappingStep(session, m_draft),
                           makeSettingsStep(session, m_draft, onSettings ? object : QString()),
                           makeReviewStep(session, m_draft)}) {
        m_pages->addWidget(step);
        connect(step, &StepPage::changed, this, &Wizard::refresh);
    }
    m_original = m_draft.result();
    m_furthest = m_draft.isNew() ? int(first) : lastStep;

    m_stepList->setHeaderHidden(true);
    m_stepList->setFrameShape(QFrame::NoFrame);
    m_stepList->setRowPadding(space::xl);
    m_stepList->setIconSize({18, 18});
    auto* heading = new ElidedLabel(TextSize::Heading);
    heading->setText(m_draft.isNew() ? tr("New pipeline") : m_draft.plan.name);
    heading->setFixedHeight(fontMetrics().height() * 3);
    QWidget* side = boxed(column({heading, m_stepList}, 0, space::m));
    side->setBackgroundRole(QPalette::Base);
    side->setAutoFillBackground(true);
    side->setFixedWidth(textWidth(12) + 3 * space::xl);

    QPushButton* abort = button("cancel", tr("Cancel"));
    QBoxLayout* body = column({column({m_title, m_subtitle}, 2), m_banner, Grow{m_pages},
                               row({abort, Grow{m_problem}, m_transform, m_back, m_next, m_save, m_start})},
                              space::m);
    body->setContentsMargins(space::xl, space::l, space::xl, space::l);
    m_problem->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setLayout(row({side, Grow{body}}, 0));

    connect(abort, &QPushButton::clicked, this, [this] { confirmLeaving([this] { Q_EMIT canceled(); }); });
    connect(m_back, &QPushButton::clicked, this, [this] { showStep(stepAway(-1)); });
    connect(m_next, &QPushButton::clicked, this, [this] { advanceTo(stepAway(1)); });
    connect(m_transform, &QPushButton::clicked, this, [this] { advanceTo(transformStep); });
    connect(m_save, &QPushButton::clicked, this, [this] { save(false); });
    connect(m_start, &QPushButton::clicked, this, [this] { save(true); });
    for (const auto signal : {&CellView::clicked, &CellView::activated})
        connect(m_stepList, signal, this, [this](const QModelIndex& index) {
            const int furthest = m_furthest == int(WizardStep::Objects) ? transformStep : m_furthest;
            showStep(reachable(std::min(steps().value(index.row()), furthest)));
        });
    new QShortcut(QKeySequence::Cancel, this, abort, &QPushButton::click);
    new QShortcut(Qt::CTRL | Qt::Key_Return, this, this,
                  [this] { (m_next->isVisible() ? m_next : m_start)->click(); });
    // Once it is in the window, so that the focus and any dialog have somewhere to go.
    QTimer::singleShot(0, this, [this, first] { showStep(int(first)); });
    refresh();
}

Wizard::~Wizard() {
    // The steps refer to the draft, which would otherwise go first.
    for (int step = 0; step <= lastStep; ++step)
        page(step)->disconnect(this);
    delete m_stepList;
    delete m_pages;
}

bool Wizard::hasChanges() const {
    return m_draft.result() != m_original;
}

StepPage* Wizard::page(int step) const {
    return static_cast<StepPage*>(m_pages->widget(step));
}

QList<int> Wizard::steps() const {
    QList<int> all;
    for (int step = 0; step <= lastStep; ++step)
        all << step;
    if (m_draft.onlyLogs)
        all.removeOne(int(WizardStep::Destinations));
    all.removeOne(m_draft.plan.passthrough ? transformStep : int(WizardStep::Mapping));
    return all;
}

int Wizard::stepAway(int direction) const {
    QList<int> way = steps();
    if (m_pages->currentIndex() != transformStep && stepCount(m_draft.result()) == 0)
        way.removeOne(transformStep);
    return way.value(way.indexOf(m_pages->currentIndex()) + direction);
}

void Wizard::advanceTo(int step) {
    const int from = m_pages->currentIndex();
    page(from)->leave([this, from, step] {
        if (m_pages->currentIndex() == from)
            showStep(step);
    });
}

Cell Wizard::stepCell(int position) const {
    const int step = steps().value(position);
    const QString name = wordingOf(step).name;
    // The optional step has no number.
    const QString circle =
        step == transformStep
            ? QString("plus-circle")
            : QString("%1-circle").arg(position + int(!steps().first(position).contains(transformStep)));
    if (step == m_pages->currentIndex())
        return {.text = name, .icon = circle + "-fill", .tone = Tone::Accent, .strong = true};
    if (step == transformStep && stepCount(m_draft.result()) == 0)
        return {.text = name, .icon = circle, .tip = tr("Optional"), .muted = true};
    if (step > m_furthest || (step == m_furthest && m_draft.isNew()))
        return {.text = name, .icon = circle, .muted = true};
    if (const QString problem = page(step)->problem(); !problem.isEmpty())
        return {.text = name, .icon = "exclamation-circle-fill", .tone = Tone::Danger, .tip = problem};
    return {name, "check-circle-fill", Tone::Success};
}

int Wizard::reachable(int step) const {
    for (int earlier = 0; earlier < step; ++earlier)
        if (!page(earlier)->problem().isEmpty())
            return earlier;
    return step;
}

void Wizard::showStep(int step) {
    while (!steps().contains(step))
        ++step;
    m_furthest = std::max(m_furthest, step);
    m_pages->setCurrentIndex(step);
    m_stepList->setCurrentIndex(m_stepModel->index(int(steps().indexOf(step)), 0));
    page(step)->setFocus();
    page(step)->enter();
    refresh();
}

void Wizard::refresh() {
    if (m_saving)
        return;
    const int step = m_pages->currentIndex();
    const bool last = step == lastStep;
    m_title->setText(wordingOf(step).title);
    m_subtitle->setText(subtitleOf(step, m_draft.kind(), m_session.definesObjects(m_draft.plan),
                                   m_session.definesRequests(m_draft.plan)));
    const QString own = page(step)->problem();
    const int blocking = reachable(lastStep + 1);
    const bool complete = blocking > lastStep;
    const bool maySave = last || !m_draft.isNew();
    m_problem->setText(own.isEmpty() && maySave && !complete
                           ? wordingOf(blocking).name + ": " + page(blocking)->problem()
                           : own);
    m_back->setEnabled(step > 0);
    m_next->setText(page(step)->hasFailedCheck() ? tr("Co&ntinue anyway") : tr("&Next"));
    m_next->setProperty("primary", m_draft.isNew() && !page(step)->hasFailedCheck());
    m_next->setEnabled(own.isEmpty());
    m_next->setVisible(!last);
    m_transform->setVisible(WizardStep(step) == WizardStep::Objects && stepAway(1) != transformStep &&
                            !m_draft.plan.passthrough);
    m_transform->setEnabled(own.isEmpty());
    m_start->setText(m_draft.isContinuous() ? tr("Save and s&tart") : tr("Save and s&ync"));
    for (QPushButton* finish : {m_save, m_start}) {
        finish->setVisible(maySave);
        finish->setEnabled(complete);
    }
    m_stepModel->setRowCount(steps().size());
}

void Wizard::save(bool start) {
    m_saving = true;
    setEnabled(false);
    const Plan plan = m_draft.result();
    m_session.change(
        this,
        [plan, pause = m_draft.isNew() && !start, resume = start && m_draft.isContinuous()](Engine& engine) {
            Plan stored = plan;
            refuseSyntaxMistakes(stored);
            storeSecrets(engine.workspace().secrets(), stored);
            engine.workspace().pipelines().save(stored);
            if (pause || resume) // or its schedule would start it at once
                engine.workspace().pipelines().setPaused(stored.name, pause);
        },
        [this, start, name = plan.name] {
            if (start && !m_draft.isContinuous())
                m_session.syncNow(name);
            Q_EMIT saved(name);
        },
        [this](const Error& error) {
            m_saving = false;
            setEnabled(true);
            m_banner->fail(error);
        });
}

void Wizard::confirmLeaving(const std::function<void()>& then) {
    if (hasChanges())
        confirm(this, tr("Discard your changes?"), tr("What you entered in these steps will be lost."),
                tr("Discard"), then);
    else
        then();
}

} // namespace penstock::ui
