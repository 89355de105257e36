#pragma once

#include "engine/run/ship/end.h"
#include "engine/run/ship/mirror.h"

namespace penstock::ship {

/// The Writer's side: it checks what the Reader has put into the store, and takes it into the mirror.
class Receiver : public End {
public:
    Receiver(Workspace& inWorkspace, const Plan& ofPlan, const std::stop_token& withStop)
        : End(inWorkspace, ofPlan, withStop) {}

    /// Throws Error (Invalid) unless this side has confirmed a pairing that still holds.
    void requirePairing() const;
    /// Why the mirror is empty, if no fault explains it.
    Error nothingYet() const;

private:
    QJsonObject whatToSay(const Pairing& pairing) override;
    std::chrono::seconds heartbeatInterval(const Pairing& pairing) const override;
    QString news(const Pairing& pairing) const override;
    void transfer(Pairing& pairing) override;

    Index readIndex(Pairing& pairing);
    /// Into the workspace, but not yet the mirror. Throws Error unless it is the log that the index names.
    LogFile fetch(Pairing& pairing, const Mirror& mirror, const QString& object, const ReaderState& state,
                  const Index::Log& log);
};

} // namespace penstock::ship
