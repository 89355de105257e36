#include "engine/core/duration.h"
#include "engine/plan/validation.h"
#include "ui/kit/format.h"
#include "ui/kit/widgets.h"
#include "ui/wizard/draft.h"
#include "ui/wizard/step_page.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace penstock::ui {
namespace {

/// How often to try again, after what wait, and how that wait grows.
class RetryEditor : public QWidget {
public:
    RetryEditor(const QString& name, const Retry& retry, const std::function<void(const Retry&)>& store)
        : m_times(spinBox(name + "Times", 0, maxRetries, retry.times)), m_wait(lineEdit(name + "Wait")),
          m_backoff(comboBox(name + "Backoff", Text::tr("How the wait grows"),
                             {Text::tr("linearly"), Text::tr("exponentially")})) {
        m_times->setAccessibleName(Text::tr("Retries"));
        m_wait->setAccessibleName(Text::tr("Wait before the first retry"));
        m_wait->setText(formatDuration(retry.wait));
        m_wait->setFixedSize(textWidth(8), m_wait->sizeHint().height());
        m_backoff->setMinimumContentsLength(12);
        m_backoff->setCurrentIndex(int(retry.backoff));
        setLayout(column({row({m_times, plainLabel(Text::tr("First wait")), m_wait,
                               plainLabel(Text::tr("growing")), m_backoff, Stretch{}}),
                          m_problem},
                         space::xs));
        setFocusProxy(m_times);
        m_problem->hide();
        m_read = [this, store, retry] {
            const auto wait = parseDuration(m_wait->text());
            const Retry typed{Backoff(m_backoff->currentIndex()), m_times->value(),
                              wait.value_or(retry.wait)};
            showText(m_problem, wait ? retryProblem(typed) : durationProblem(m_wait->text()));
            store(typed);
        };
        connect(m_times, &QSpinBox::valueChanged, this, m_read);
        connect(m_wait, &QLineEdit::textEdited, this, m_read);
        connect(m_backoff, &QComboBox::activated, this, m_read);
    }

    void storeNow() { m_read(); }
    QString problem() const { return isEnabled() ? m_problem->text() : QString(); }

private:
    QSpinBox* m_times;
    QLineEdit* m_wait;
    QComboBox* m_backoff;
    QLabel* m_problem = paragraph({}, Tone::Danger);
    std::function<void()> m_read;
};

class WritingStep : public StepPage {
public:
    WritingStep(Session& session, Draft& draft) : StepPage(session, draft) {
        setLayout(sheet(column({m_form}, 0, space::xl)));
    }

    /// Made anew, since the kind of job and its destinations may have changed.
    void enter() override {
        clear(m_form);
        m_editors.clear();
        Plan& plan = m_draft.plan;
        if (!m_draft.readsSource())
            addField(
                m_form, m_draft.fromQueue ? kindCell(m_draft.kind()).text : Text::tr("Writer"),
                boundCheckBox("enabled", Text::tr("Enabled"), plan.enabled),
                m_draft.fromQueue ? Text::tr("While it is disabled, it takes no messages.")
                : m_draft.kind() == JobKind::Webhook
                    ? Text::tr("A disabled webhook does not listen.")
                    : Text::tr("A disabled Writer loads nothing, and no change logs are kept back for it."));
        if (!m_draft.onlyLogs)
            addField(m_form, Text::tr("Review"),
                     boundCheckBox("review", Text::tr("Review before writing"), plan.review),
                     Text::tr("Each sync holds its changes until you approve them."));
        m_editors.push_back(new RetryEditor("retry", plan.retry, [this](const Retry& retry) {
            m_draft.plan.retry = retry;
            Q_EMIT changed();
        }));
        addField(m_form, Text::tr("Retries"), m_editors.back(),
                 Text::tr("For faults that may pass, such as a lost connection."));
        const std::vector<DestinationPlan> named = m_draft.result().destinations;
        for (size_t i = 0; i < named.size(); ++i)
            addDestination(i, named[i].name);
    }

    QString problem() const override {
        for (const RetryEditor* editor : m_editors)
            if (!editor->problem().isEmpty())
                return editor->problem();
        return {};
    }

private:
    void addDestination(size_t position, const QString& name) {
        const auto planned = [this, position]() -> DestinationPlan& {
            return m_draft.plan.destinations.at(position);
        };
        auto* title = new ElidedLabel(TextSize::Strong);
        title->setText(Text::tr("Destination “%1”").arg(name));
        title->setFixedHeight(fontMetrics().height() * 2);
        m_form->addRow(title);

        QSpinBox* batch = spinBox("batchSize", 0, maxBatchSize, planned().batchSize);
        batch->setSpecialValueText(Text::tr("As read"));
        batch->setSingleStep(1000);
        connect(batch, &QSpinBox::valueChanged, this, [planned](int rows) { planned().batchSize = rows; });
        addField(m_form, Text::tr("Batch size"), batch, Text::tr("The most rows that are sent at once."));

        auto* own = new QCheckBox(Text::tr("Its own"));
        auto* editor = new RetryEditor("ownRetry", planned().retry.value_or(m_draft.plan.retry),
                                       [this, planned, own](const Retry& retry) {
                                           planned().retry =
                                               own->isChecked() ? std::optional(retry) : std::nullopt;
                                           Q_EMIT changed();
                                       });
        own->setObjectName("hasOwnRetry");
        own->setChecked(planned().retry.has_value());
        addField(m_form, Text::tr("Retries"), own);
        addField(m_form, {}, editor);
        const auto offer = [this, editor](bool on) {
            editor->setEnabled(on);
            showField(m_form, editor, on);
        };
        offer(own->isChecked());
        connect(own, &QCheckBox::toggled, editor, [editor, offer](bool on) {
            offer(on);
            editor->storeNow();
        });
        m_editors.push_back(editor);
    }

    QFormLayout* m_form = form();
    std::vector<RetryEditor*> m_editors;
};

} // namespace

StepPage* makeWritingStep(Session& session, Draft& draft) {
    return new WritingStep(session, draft);
}

} // namespace penstock::ui
