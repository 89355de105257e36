#pragma once

#include "engine/plan/shipping.h"

#include <QDateTime>

namespace penstock {
class Workspace;
}

/// Change logs that go from a Reader to Writers in other workspaces, through a store that is not trusted.
/// A `plan` here is either side's. Every call that takes a workspace blocks, and throws Error.
namespace penstock::ship {

/// One pairing, as it is shown. A Reader has one for each workspace that it ships to; a Writer has one.
struct Link {
    enum class Stage {
        Invited,   ///< the Writer waits for the Reader's answer
        Comparing, ///< the user is to compare the fingerprints
        Confirmed, ///< here, and the other side has not been heard of yet
        Paired,
        Ended, ///< by the Reader
    };

    QString id;
    Stage stage = Stage::Invited;
    QString fingerprint;
    QString host;    ///< the other side's, as it says
    QDateTime heard; ///< its last heartbeat or receipt
    QString problem; ///< why the last exchange failed

    qint64 waitingLogs = 0; ///< on the Reader's side: shipped, and not yet received
    /// The Reader has missed its heartbeats, or the Writer has been silent for longer than logs are kept.
    bool isOverdue = false;

    /// The rest is on the Writer's side.
    QDateTime readerSynced;
    bool hasReaderFailed = false; ///< in that sync
    bool isReaderPaused = false;
    bool isReaderBehind = false; ///< it has logs that have not reached the store
    QStringList requested;       ///< the objects that the Reader has been asked to read whole

    bool isConfirmed() const { return stage == Stage::Confirmed || stage == Stage::Paired; }
    /// Whether the Writer's tables follow the source, as far as this side can tell.
    bool isUp() const {
        return stage == Stage::Paired && problem.isEmpty() && !isOverdue && !hasReaderFailed &&
               !isReaderBehind;
    }
    bool operator==(const Link&) const = default;
};

/// As the workspace has them, without a look at the store. Empty for a job that neither ships nor takes.
std::vector<Link> linksOf(Workspace& workspace, const Plan& plan);
/// What is amiss on the other side, though no sync here fails for it. Empty if nothing is.
QString warningOf(const Plan& plan, const Link& link);
/// The job and store in which this side looks for the other, as a sentence.
QString meetingPlace(Workspace& workspace, const Plan& plan);
/// Reads the heartbeat or receipt if it seems overdue, as it does while nothing here polls the store. A fault
/// in that becomes the link's `problem`.
void lookIfOverdue(Workspace& workspace, const Plan& plan, const std::stop_token& stop);

/// Takes pairing as far as it goes without the user: a Writer invites and looks for the answer, and a Reader
/// answers invitations. It may be called any number of times.
std::vector<Link> pair(Workspace& workspace, const Plan& plan, const std::stop_token& stop);
/// The user has seen this fingerprint on the other side. Throws Error (Invalid) if no link has it.
void confirm(Workspace& workspace, const Plan& plan, const QString& fingerprint, const std::stop_token& stop);
/// The one of `links` that has this fingerprint, however it is spaced. Throws Error (Invalid).
Link linkWith(const std::vector<Link>& links, const QString& fingerprint);
/// Forgets the link's keys, and clears its files from the store. Returns why the other side could not be
/// told.
std::optional<Error> unpair(Workspace& workspace, const Plan& plan, const QString& id,
                            const std::stop_token& stop);
/// For a pipeline that is about to be removed: ends the pairings that only it used, and drops their logs.
std::optional<Error> leave(Workspace& workspace, const QString& name, const std::stop_token& stop);

/// "Test connection" for the store.
std::vector<Check> checkStore(Workspace& workspace, const Plan& plan, const std::stop_token& stop);
/// Brings a Writer's copy of the logs up to date. Throws only if it has none at all.
void fetchLogs(Workspace& workspace, const Plan& plan, const std::stop_token& stop);

} // namespace penstock::ship
