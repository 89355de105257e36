#pragma once

#include "engine/run/read/intake.h"
#include "engine/webhook/messages.h"

namespace penstock::webhook {

/// Turns what is posted to a webhook job into its change logs. Only one may exist for a job at a time, and
/// only the thread that made it may call it.
class Receiver {
public:
    /// Throws Error if the plan does not go with what the job has received so far.
    Receiver(Workspace& workspace, Plan plan, SyncOptions options = {});

    /// Returns a success only once the rows are on the disk. Throws BadPayload for a fault of the sender's,
    /// and Error for any other; then nothing is stored. `idempotencyKey` may be empty.
    Answer receive(const QString& object, const QByteArray& body, const QByteArray& idempotencyKey);

private:
    /// Called with the answer, in the transaction that makes the log count.
    using Remember = std::function<void(const QJsonObject&)>;

    QJsonObject record(const ObjectPlan& object, const QByteArray& body, const Remember& remember);

    Workspace& m_workspace;
    const Plan m_plan;
    const SyncOptions m_options;
    Intake m_intake;
};

} // namespace penstock::webhook
