#include "ui/connections/endpoint_editor.h"
#include "ui/kit/format.h"
#include "ui/kit/views.h"
#include "ui/kit/widgets.h"
#include "ui/queues/queue_rules.h"
#include "ui/session/session.h"
#include "ui/shipping/pairing_dialog.h"
#include "ui/wizard/draft.h"
#include "ui/wizard/step_page.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QRadioButton>

namespace penstock::ui {
namespace {

/// The kind of job, and below it what that kind takes its rows from.
class SourceStep : public StepPage {
public:
    SourceStep(Session& session, Draft& draft)
        : StepPage(session, draft),
          m_kind(draft.onlyLogs && draft.fromQueue ? JobKind::Reader : draft.kind()) {
        m_elsewhere->setEnabled(draft.isNew());
        QBoxLayout* kinds = row({}, space::l);
        for (const auto& [kind, name] : {std::pair(JobKind::Direct, "directKind"),
                                         {JobKind::Reader, "readerKind"},
                                         {JobKind::Writer, "writerKind"},
                                         {JobKind::Webhook, "webhookKind"},
                                         {JobKind::Consumer, "consumerKind"},
                                         {JobKind::Passthrough, "passthroughKind"}}) {
            auto* choice = new QRadioButton(kindCell(kind).text);
            choice->setObjectName(name);
            choice->setToolTip(kindCell(kind).tip);
            choice->setChecked(kind == m_kind);
            // What has been loaded belongs to the logs that it came from.
            choice->setEnabled(draft.isNew() || mayBecome(kind));
            m_kinds->addButton(choice, int(kind));
            kinds->addWidget(choice);
        }
        kinds->addWidget(m_explanation, 1);
        for (QWidget* page : std::initializer_list<QWidget*>{m_reading, m_list, m_shipped, m_webhook})
            m_pages->addWidget(page);
        setLayout(column({kinds, m_elsewhere, Grow{m_pages}}, space::m));

        if (editor() != nullptr)
            editor()->setEndpoint(draft.plan.source);
        if (!draft.isNew() || consumes(m_kind))
            m_reading->offerQueues(draft.fromQueue);
        listJobs();
        showKind();
        connect(m_kinds, &QButtonGroup::idClicked, this, [this](int kind) { choose(JobKind(kind)); });
        for (EndpointEditor* each : {m_reading, m_shipped, m_webhook})
            connect(each, &EndpointEditor::changed, this, &SourceStep::store);
        connect(m_elsewhere, &QCheckBox::toggled, this, [this] {
            forgetObjects(m_kind);
            if (m_shipped->endpoint().type.isEmpty())
                m_shipped->setEndpoint({shippedType});
            choose(m_kind);
        });
        connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &SourceStep::store);
    }

    QString problem() const override {
        if (editor() != nullptr)
            return editor()->obstacle();
        return logOwner(m_draft.plan).isEmpty() ? Text::tr("Choose the source job.") : QString();
    }

    void leave(const std::function<void()>& proceed) override {
        if (editor() != nullptr)
            editor()->verify([this, proceed] { withPairing(this, m_session, m_draft.plan, proceed); });
        else
            proceed();
    }

    bool hasFailedCheck() const override {
        return editor() != nullptr && editor()->testState() == CheckList::State::Failed;
    }

private:
    QWidget* pageOf(JobKind kind) const {
        if (kind == JobKind::Writer)
            return m_isElsewhere ? static_cast<QWidget*>(m_shipped) : m_list;
        return kind == JobKind::Webhook ? m_webhook : m_reading;
    }

    bool mayBecome(JobKind kind) const {
        if (m_draft.fromQueue)
            return kind == m_draft.kind() || (kind == JobKind::Reader && !m_draft.plan.passthrough);
        return pageOf(kind) == pageOf(m_kind) && !consumes(kind);
    }

    /// Null for a Writer of a job in this workspace.
    EndpointEditor* editor() const { return qobject_cast<EndpointEditor*>(pageOf(m_kind)); }

    void listJobs() {
        const QString own = editor() == nullptr ? logOwner(m_draft.plan) : QString();
        for (const PipelinePtr& state : m_session.pipelines()) {
            if (!state->hasOwnLogs())
                continue;
            const Cell source = m_session.describe(state->plan->source);
            m_jobs.push_back({.text = state->entry.name,
                              .icon = source.icon,
                              .tone = Tone::Accent,
                              .detail = kindCell(jobKind(*state->plan)).text + ": " + source.text,
                              .strong = true});
        }
        if (!own.isEmpty() && std::ranges::find(m_jobs, own, &Cell::text) == m_jobs.end())
            m_jobs.push_back({.text = own,
                              .icon = "question-circle",
                              .detail = Text::tr("Not in this workspace"),
                              .strong = true});
        m_model->setRowCount(m_jobs.size());
        m_list->setHeaderHidden(true);
        m_list->setTwoLines();
        m_list->setPlaceholder(
            Text::tr("There is no job to follow yet. Make a Reader or a Direct job first."));
        m_list->setCurrentIndex(
            m_model->index(int(std::ranges::find(m_jobs, own, &Cell::text) - m_jobs.begin()), 0));
    }

    QStringList takenPorts() const {
        QStringList ports;
        for (const PipelinePtr& state : m_session.pipelines())
            if (state->plan && jobKind(*state->plan) == JobKind::Webhook)
                ports << state->plan->source.settings["port"];
        return ports;
    }

    void showKind() {
        m_elsewhere->setVisible(m_kind == JobKind::Writer);
        m_explanation->setText(kindCell(m_kind).tip);
        m_pages->setCurrentWidget(pageOf(m_kind));
        setFocusProxy(pageOf(m_kind));
    }

    void choose(JobKind kind) {
        if (pageOf(kind) != pageOf(m_kind))
            forgetObjects(kind);
        m_kind = kind;
        m_draft.onlyLogs = kind == JobKind::Reader;
        m_draft.plan.passthrough = kind == JobKind::Passthrough;
        if (m_draft.isNew())
            m_reading->offerQueues(consumes(kind) ? std::optional(true) : std::nullopt);
        if (const Connector* chosen = m_session.connectorOf(m_reading->endpoint());
            chosen != nullptr && (chosen->queue ? kind == JobKind::Direct : consumes(kind)))
            m_reading->setEndpoint({});
        if (kind == JobKind::Webhook && m_webhook->endpoint().type.isEmpty())
            m_webhook->setEndpoint(webhookSource(takenPorts()));
        showKind();
        store();
    }

    /// A Writer starts with all of its source job's objects, and other jobs with the wizard's proposal.
    void forgetObjects(JobKind kind) {
        m_draft.discovered.reset();
        m_draft.plan.objects =
            kind == JobKind::Writer ? std::nullopt : std::optional(std::vector<ObjectPlan>());
    }

    void store() {
        const auto job = size_t(m_list->currentIndex().row());
        m_draft.plan.source = editor() != nullptr
                                  ? editor()->endpoint()
                                  : writerSource(job < m_jobs.size() ? m_jobs[job].text : QString());
        followSource();
        Q_EMIT changed();
    }

    /// Picking a queue makes a Direct job a Consumer, and picking something else takes that back.
    void followSource() {
        const Connector* source = m_session.connectorOf(m_draft.plan.source);
        if (source != nullptr && m_kind == (source->queue ? JobKind::Direct : JobKind::Consumer)) {
            m_kind = source->queue ? JobKind::Consumer : JobKind::Direct;
            m_kinds->button(int(m_kind))->setChecked(true);
            showKind();
        }
        const bool fromQueue = consumes(m_kind) || isQueue(source) ||
                               (source == nullptr && m_kind == JobKind::Reader && m_draft.fromQueue);
        if (std::exchange(m_draft.fromQueue, fromQueue) != fromQueue)
            forgetObjects(m_kind);
    }

    JobKind m_kind;
    bool m_isElsewhere = takesShipped(m_draft.plan);
    QCheckBox* m_elsewhere =
        boundCheckBox("sourceElsewhere", Text::tr("The source job runs in another network"), m_isElsewhere);
    EndpointEditor* m_shipped = new EndpointEditor(m_session, Role::Source, folderOf(m_draft.plan));
    QButtonGroup* m_kinds = new QButtonGroup(this);
    std::vector<Cell> m_jobs;
    QLabel* m_explanation = paragraph({}, Tone::Muted);
    QStackedWidget* m_pages = new QStackedWidget;
    EndpointEditor* m_reading = new EndpointEditor(m_session, Role::Source, folderOf(m_draft.plan));
    EndpointEditor* m_webhook = new EndpointEditor(m_session, Role::Source, folderOf(m_draft.plan));
    TableModel* m_model = new TableModel(
        {{}}, [this](size_t row, int) { return m_jobs[row]; }, this);
    CellView* m_list = new CellView("sourceJobs", Text::tr("Source job"), m_model);
};

} // namespace

StepPage* makeSourceStep(Session& session, Draft& draft) {
    return new SourceStep(session, draft);
}

} // namespace penstock::ui
