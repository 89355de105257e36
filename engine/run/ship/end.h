#pragma once

#include "engine/run/ship/keys.h"
#include "engine/run/ship/store.h"

namespace penstock::ship {

/// One side of a job's pairings, with a connection to the store. Any number may be at work at once, in any
/// processes; each is for one thread at a time. It needs no lock of the pipeline's.
///
/// listen(), carry() and speak() go through all confirmed pairings. Each notes its fault there, and throws
/// the first at the end.
class End {
public:
    /// `plan` must outlive it. Throws Error (Invalid).
    static std::unique_ptr<End> of(Workspace& workspace, const Plan& plan, const std::stop_token& stop);
    virtual ~End() = default;

    /// Reads the other side's heartbeat or receipt.
    void listen();
    /// Sends or fetches logs.
    void carry();
    /// Writes this side's heartbeat or receipt if it has changed or is due, or else `always`.
    void speak(bool always = false);
    /// Does each of these even after a fault, and throws the first.
    void round(std::initializer_list<std::function<void()>> steps);

    /// Whether carry() has something to do. It does not look at the store.
    bool hasNews() const;
    /// How long to wait between two looks at the store.
    std::chrono::seconds pollInterval() const;

    /// Forgets the pairing, clears its files from the store, and leaves word of that. Needs the Talk lock.
    void close(Pairing& pairing, bool tellsPeer);

    /// Waits for it.
    std::unique_ptr<QLockFile> lock(Pairing::Lane lane) const;
    Keys keysOf(const Pairing& pairing) const;

    Workspace& workspace;
    const Plan& plan;
    const std::stop_token stop;
    const QString owner; ///< the Reader's name, or the mirror's
    const bool isReader;
    Store store;
    Pairings pairings;

protected:
    End(Workspace& inWorkspace, const Plan& ofPlan, const std::stop_token& withStop);

    /// The peer's message of that kind, or absent if there is none. Throws Error if it is not the peer's, or
    /// if its serial number is below `least`.
    std::optional<QJsonObject> read(const Pairing& pairing, const QString& kind, qint64 least);
    /// Returns its serial number, which is above `last`.
    qint64 write(const Pairing& pairing, const QString& kind, QJsonObject message, qint64 last);

    /// A message has come that is newer than `pairing.talk.heard`. Both are saved in one transaction.
    virtual void take(const Pairing& /*pairing*/, const QJsonObject& /*message*/) {}
    virtual QJsonObject whatToSay(const Pairing& pairing) = 0;
    virtual std::chrono::seconds heartbeatInterval(const Pairing& pairing) const = 0;
    /// Changes whenever there may be something to carry.
    virtual QString news(const Pairing& pairing) const = 0;
    virtual void transfer(Pairing& pairing) = 0;

    void forEachPairing(Pairing::Lane lane, const std::function<QString*(Pairing&)>& problemOf,
                        const std::function<void(Pairing&)>& work);

private:
    void hear(Pairing& pairing);
    void clearStore(const QString& id, const QString& but = {});
    QString ownKind() const { return isReader ? kind::heartbeat : kind::receipt; }
    QString peersKind() const { return isReader ? kind::receipt : kind::heartbeat; }
};

} // namespace penstock::ship
