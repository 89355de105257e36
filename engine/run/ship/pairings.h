#pragma once

#include <QDateTime>
#include <QJsonObject>
#include <QMap>

#include <vector>

namespace penstock {
class Database;
}

namespace penstock::ship {

struct PublicKeys {
    QByteArray exchange; ///< X25519
    QByteArray signer;   ///< Ed25519

    bool operator==(const PublicKeys&) const = default;
};

/// One side's record of a pairing. Heartbeats must go on during a long transfer, so each of its two lanes has
/// a lock, and is saved by itself.
struct Pairing {
    enum class Lane { Talk, Carry };

    /// The pairing itself, heartbeats and receipts.
    struct Talk {
        QByteArray salt; ///< with the workspace's secret, it gives this side's private keys
        PublicKeys peer; ///< empty until the Reader has answered
        QString host;
        QString fingerprint;
        bool isConfirmed = false;
        QDateTime confirmedAt;
        bool isEnded = false;

        qint64 heardSerial = 0;
        QDateTime heardAt;
        QJsonObject heard;
        qint64 saidSerial = 0;
        QDateTime saidAt;
        QString saidDigest;
        QString hearingProblem;
        QString sayingProblem;

        bool operator==(const Talk&) const = default;
    };

    /// The index and the logs.
    struct Carry {
        qint64 index = 0; ///< the serial number of the newest that was sent or seen
        QString digest;   ///< of that, on the Reader's side
        QString doneFor;  ///< End::news() at the last transfer that left nothing to do
        qint64 waitingLogs = 0;
        /// By object, on the Reader's side: the log that the newest index reaches to.
        QMap<QString, qint64> sent;
        /// By object, on the Reader's side: the last log that is of no use to this Writer.
        QMap<QString, qint64> gaps;
        /// Receipt::again as the Writer asks it, or as the Reader has met it.
        QMap<QString, qint64> again;
        QString problem;

        bool operator==(const Carry&) const = default;
    };

    QString id;
    Talk talk;
    Carry carry;
};

/// The pairings of a Reader, or of a mirror; see mirrorName().
class Pairings {
public:
    Pairings(Database& database, QString owner) : m_database(database), m_owner(std::move(owner)) {}

    /// Oldest first.
    std::vector<Pairing> list() const;
    void add(const Pairing& pairing);
    /// Does nothing if it has been removed.
    void save(const Pairing& pairing, Pairing::Lane lane);
    void remove(const QString& id);

private:
    Database& m_database;
    QString m_owner;
};

} // namespace penstock::ship
