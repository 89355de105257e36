#pragma once

#include <QWidget>

#include <functional>

namespace penstock::ui {

class Session;
struct Draft;

/// One step of the wizard. It writes each edit straight into the draft.
class StepPage : public QWidget {
    Q_OBJECT
public:
    StepPage(Session& session, Draft& draft) : m_session(session), m_draft(draft) {}

    /// Called each time the step is shown.
    virtual void enter() {}
    /// Why the user cannot go on, or an empty string.
    virtual QString problem() const = 0;
    /// Calls `proceed` when the step is content to be left forwards, which may take a while, or never.
    virtual void leave(const std::function<void()>& proceed) { proceed(); }
    /// Whether going on means ignoring a failed check.
    virtual bool hasFailedCheck() const { return false; }

Q_SIGNALS:
    void changed();

protected:
    Session& m_session;
    Draft& m_draft;
};

StepPage* makeSourceStep(Session& session, Draft& draft);
StepPage* makeDestinationsStep(Session& session, Draft& draft);
/// `object` is the one to show first, if any.
StepPage* makeObjectsStep(Session& session, Draft& draft, const QString& object);
/// What that step shows for a source whose objects the user defines.
StepPage* makeDefinitionsStep(Session& session, Draft& draft, const QString& object);
/// What it shows for an API that has no manifest: the builder.
StepPage* makeRequestsStep(Session& session, Draft& draft, const QString& object);
/// What it shows for a webhook.
StepPage* makePostedObjectsStep(Session& session, Draft& draft);
/// What it shows for a queue.
StepPage* makeTopicsStep(Session& session, Draft& draft, const QString& object);
/// `object` is the one to show first, if any.
StepPage* makeTransformStep(Session& session, Draft& draft, const QString& object);
/// What a passthrough job has in its place.
StepPage* makeMappingStep(Session& session, Draft& draft);
/// The next five as tabs; `section` is the one to show first, if any.
StepPage* makeSettingsStep(Session& session, Draft& draft, const QString& section);
StepPage* makeScheduleStep(Session& session, Draft& draft);
StepPage* makeConsumingStep(Session& session, Draft& draft);
StepPage* makeWritingStep(Session& session, Draft& draft);
StepPage* makeLogsStep(Session& session, Draft& draft);
StepPage* makeTriggersStep(Session& session, Draft& draft);
StepPage* makeReviewStep(Session& session, Draft& draft);

} // namespace penstock::ui
