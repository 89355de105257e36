#include "engine/connectors/queue/read/settings.h"
#include "ui/kit/widgets.h"
#include "ui/wizard/draft.h"
#include "ui/wizard/step_page.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSet>

#include <span>

namespace penstock::ui {
namespace {

/// What a job that consumes has in place of a schedule.
class ConsumingStep : public StepPage {
public:
    ConsumingStep(Session& session, Draft& draft) : StepPage(session, draft) {
        m_problem->setObjectName("batchProblem");
        addField(m_form, Text::tr("Consume"), m_when);
        m_form->addRow(plainLabel(), m_outlook);
        m_form->addRow(plainLabel());
        addField(m_form, Text::tr("Batch size"), m_size,
                 Text::tr("The most messages that are stored and acknowledged at once."));
        addField(m_form, Text::tr("Batch wait"), m_wait,
                 Text::tr("How long a message waits for others, such as 400ms or 5s. A longer wait means "
                          "fewer and larger loads."));
        m_form->addRow(plainLabel(), m_problem);
        addField(m_form, Text::tr("Bad rows"), m_onError,
                 Text::tr("For what a destination refuses. A message that cannot be read always becomes a "
                          "dead letter."));
        setLayout(sheet(column({m_form}, 0, space::xl)));
        setFocusProxy(m_when);

        connect(m_when, &QComboBox::activated, this, [this](int choice) {
            m_draft.plan.schedule = {.manual = choice == 1};
            refresh();
        });
        connect(m_onError, &QComboBox::activated, this,
                [this](int mode) { m_draft.plan.onError = OnError(mode); });
        for (QLineEdit* edit : {m_size, m_wait})
            connect(edit, &QLineEdit::textEdited, this, [this, edit](const QString& text) {
                for (ObjectPlan& object : objects()) {
                    if (text.trimmed().isEmpty())
                        object.settings.remove(edit->objectName());
                    else
                        object.settings[edit->objectName()] = text.trimmed();
                }
                refresh();
            });
    }

    void enter() override {
        const queue::Batching usual;
        m_when->setCurrentIndex(int(m_draft.plan.schedule.manual));
        m_onError->setCurrentIndex(int(m_draft.plan.onError));
        showSetting(m_size, QString::number(usual.size));
        showSetting(m_wait, QString("%1ms").arg(usual.wait.count()));
        refresh();
    }

    QString problem() const override {
        try {
            for (const ObjectPlan& object : objects())
                queue::batchingOf(object.settings);
            return {};
        } catch (const Error& error) {
            return error.text();
        }
    }

private:
    std::span<ObjectPlan> objects() const {
        return m_draft.plan.objects ? std::span(*m_draft.plan.objects) : std::span<ObjectPlan>();
    }

    /// A file may give each object its own, which stay until something is typed here.
    void showSetting(QLineEdit* edit, const QString& usual) {
        QSet<QString> values;
        for (const ObjectPlan& object : objects())
            values << object.settings[edit->objectName()];
        edit->setText(values.size() == 1 ? *values.begin() : QString());
        edit->setPlaceholderText(values.size() > 1 ? Text::tr("Each topic has its own") : usual);
    }

    void refresh() {
        m_outlook->setText(
            m_draft.plan.schedule.manual
                ? Text::tr("Sync now takes the messages that are waiting, and ends.")
                : Text::tr("While Penstock is open, in the tray or in the background. At other "
                           "times, messages wait at the broker."));
        m_problem->setText(problem());
        m_form->setRowVisible(m_problem, !m_problem->text().isEmpty());
        Q_EMIT changed();
    }

    QFormLayout* m_form = form();
    QComboBox* m_when = comboBox("consumeWhen", {}, {Text::tr("Continuously"), Text::tr("Only when I ask")});
    QLabel* m_outlook = paragraph();
    QLineEdit* m_size = lineEdit("batch.size");
    QLineEdit* m_wait = lineEdit("batch.wait");
    QLabel* m_problem = paragraph({}, Tone::Danger);
    QComboBox* m_onError =
        comboBox("onError", {},
                 {Text::tr("Stop loading that topic"), Text::tr("Keep them as dead letters and go on")});
};

} // namespace

StepPage* makeConsumingStep(Session& session, Draft& draft) {
    return new ConsumingStep(session, draft);
}

} // namespace penstock::ui
