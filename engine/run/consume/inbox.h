#pragma once

#include "engine/connectors/queue/read/exposure.h"
#include "engine/run/letters/letter_box.h"
#include "engine/run/read/intake.h"

namespace penstock {

/// What became of some messages.
struct Taken {
    qint64 rows = 0;     ///< logged
    qint64 rejected = 0; ///< messages that became dead letters, and rows that a step set aside
    QString reason;      ///< for the first such message

    Taken& operator+=(const Taken& more);
};

/// Stores one object's messages: those that can be read in a change log, and the rest as dead letters. Only
/// the thread that made it may call it.
class Inbox {
public:
    /// Throws Error if the plan does not go with what the job has received so far. `resend` is the sync
    /// in which retry() is called. Only its logs name one, which is how a Writer knows them.
    Inbox(Workspace& workspace, const Plan& plan, ObjectPlan object, const SyncOptions& options,
          bool hasOffsets, qint64 resend = 0);

    const QString& pipelineId() const { return m_intake.pipelineId(); }
    ReaderState state() const { return m_intake.stateOf(m_object); }
    /// What the subscription gave for the last messages that were stored.
    QJsonObject progress() const { return progressIn(state().progress); }
    /// The same, in what the state had at some time.
    QJsonObject progressIn(const QJsonObject& saved) const;

    /// Returns once they are on the disk, and `progress` with them.
    Taken store(std::span<const queue::Message> messages, const QJsonObject& progress);
    /// A broker without offsets hangs up on a consumer that takes minutes, and would deliver the batch again
    /// for ever. So store() parks a batch that is hard to sift among the dead letters, and it is read from
    /// there once it is acknowledged, before any other.
    bool hasParked() const { return m_hasParked; }
    Taken takeParked();
    /// Saves where a subscription starts and what it has set up at the broker, which must be known even if no
    /// message comes.
    void remember(const QJsonObject& progress);
    /// Reads dead letters again. Those that still cannot be read stay, with their new reasons.
    Taken retry(std::span<const qint64> letters);

private:
    /// `letters` is empty, or has the id of each. `progress` is saved with the last.
    Taken record(queue::Arrivals arrivals, std::span<const qint64> letters, const QJsonObject& progress);
    Taken recordAll(queue::Arrivals arrivals, std::span<const qint64> letters, const QJsonObject& progress);
    void park(queue::Arrivals arrivals, QJsonObject progress);
    void saveProgress(const QJsonObject& progress);
    /// Returns the id of the last letter.
    qint64 setAside(queue::Arrivals arrivals, std::span<const qint64> letters,
                    const std::map<size_t, QString>& unread);
    std::unique_ptr<QLockFile> lock();
    void encryptLetters();

    Workspace& m_workspace;
    const Plan& m_plan;
    ObjectPlan m_object;
    const bool m_hasOffsets;
    Intake m_intake;
    LetterBox m_box;
    const QByteArray m_digestKey;
    const queue::Secrecy m_secrecy;
    const std::stop_token m_stop;
    bool m_hasParked = false;
    qint64 m_lastTime = 0; ///< of the last message that was stored, in microseconds
};

} // namespace penstock
