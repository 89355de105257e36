#pragma once

#include "engine/changelog/log_store.h"
#include "engine/run/ship/end.h"
#include "engine/run/ship/messages.h"

#include <map>

namespace penstock::ship {

/// The Reader's side: it puts into the store what each receipt lacks, and takes out what each has.
class Sender : public End {
public:
    Sender(Workspace& inWorkspace, const Plan& ofPlan, const std::stop_token& withStop)
        : End(inWorkspace, ofPlan, withStop) {}

    /// Before a read: learns which objects must be read whole, so that this very sync does it.
    void prepare();
    /// For the heartbeat of a sync that the history does not have as ended yet.
    void noteOutcome(bool hasFailed) { m_hasFailed = hasFailed; }

private:
    void take(const Pairing& pairing, const QJsonObject& message) override;
    QJsonObject whatToSay(const Pairing& pairing) override;
    std::chrono::seconds heartbeatInterval(const Pairing& /*pairing*/) const override;
    QString news(const Pairing& pairing) const override;
    void transfer(Pairing& pairing) override;

    std::map<QString, ReaderState> shippedStates() const;
    bool isBehind(const Pairing& pairing) const;
    /// The logs for a Writer that `has` this. Where they are gone it gives none, and asks for a snapshot.
    std::vector<LogFile> offer(Pairing& pairing, const QString& object, const ReaderState& state,
                               const Receipt::Object& has);
    void askForSnapshot(const Pairing& pairing, const QString& object, const ReaderState& state);
    /// Returns its size in the store.
    qint64 send(const Pairing& pairing, const LogFile& log, const ReaderState& state);

    bool m_isAboutToRead = false;
    std::optional<bool> m_hasFailed;
};

/// What a job's Writers in other workspaces still need of its logs.
class Unshipped {
public:
    Unshipped(Workspace& workspace, const Plan& plan);

    /// Lowers `slowest` to the last log that they all have, and `archived` to the last that those have for
    /// which no snapshot stands in.
    void limit(const QString& object, const ReaderState& state, qint64& slowest, qint64& archived) const;

private:
    const Plan& m_plan;
    std::vector<std::pair<Receipt, QMap<QString, qint64>>> m_receipts; ///< each with its gaps
};

} // namespace penstock::ship
