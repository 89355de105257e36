#pragma once

#include "engine/changelog/log_header.h"
#include "engine/run/ship/pairings.h"

#include <optional>

namespace penstock {
class Secrets;
}

namespace penstock::ship {

/// The kinds of file in a store, beside logs. Each is also the end of its file's name.
namespace kind {
constexpr auto invitation = "invitation";
constexpr auto answer = "answer";
constexpr auto heartbeat = "heartbeat";
constexpr auto index = "index";
constexpr auto receipt = "receipt";
} // namespace kind

/// An invitation or its answer. Nothing vouches for it until the user has compared the fingerprints.
struct Card {
    PublicKeys keys;
    QString host;
};

QByteArray toBytes(const QString& kind, const Card& card);
/// Absent if it is none. Throws Error if it is of a newer format.
std::optional<Card> cardFrom(const QString& kind, const QByteArray& bytes);

/// The id of the pairing that a Writer with these keys invites to.
QString pairingId(const PublicKeys& writer);

/// One side's keys for one pairing.
class Keys {
public:
    /// Only own() may be called while the pairing has no peer. Throws Error if the peer's keys are unusable.
    Keys(Secrets& secrets, const Pairing& pairing, const QString& job, bool isReader);

    const PublicKeys& own() const { return m_own; }
    /// The same on both sides only if each has the other's keys.
    QString fingerprint() const;

    /// What a Reader seals logs with. A Writer takes only the secret, and checks the signer itself.
    LogKeys logKeys() const;

    /// Encrypts and signs.
    QByteArray seal(const QString& kind, const QJsonObject& message) const;
    /// Absent unless the peer sealed just these bytes, as this kind, for this pairing. Throws Error if they
    /// are of a newer format.
    std::optional<QJsonObject> open(const QString& kind, const QByteArray& bytes) const;

private:
    QByteArray m_signer;
    PublicKeys m_own;
    PublicKeys m_peer;
    QByteArray m_transcript; ///< a digest of the job's name and all four public keys
    QByteArray m_shared;
};

} // namespace penstock::ship
