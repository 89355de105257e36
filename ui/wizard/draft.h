#pragma once

#include "engine/workspace/pipelines.h"
#include "ui/objects/object_choices.h"

namespace penstock {
class Engine;
class Secrets;
} // namespace penstock

namespace penstock::ui {

/// The pipeline that the wizard's steps show and edit. It has no widgets. Whatever no step touches
/// comes out as it went in.
struct Draft {
    /// Its `objects` count only until the source's catalog has been read.
    Plan plan;
    /// The workspace's record of a pipeline that exists already.
    std::optional<PipelineEntry> entry;
    ObjectChoices choices;
    /// The source that `choices` were read from.
    std::optional<Endpoint> discovered;

    /// For objects that the user defines: by name, the fields of their samples that look personal.
    QMap<QString, QStringList> personal;

    /// It has no destination. Those in `plan` wait there in case the user changes their mind.
    bool onlyLogs = false;
    /// Its source is a queue, or is meant to be. A plan alone does not tell that of a saved connection.
    bool fromQueue = false;

    JobKind kind() const;
    bool readsSource() const { return kind() == JobKind::Direct || kind() == JobKind::Reader; }
    /// Whether it consumes without end once it is saved.
    bool isContinuous() const { return consumes(kind()) && !plan.schedule.manual; }
    bool isNew() const { return !entry; }
    bool isStartDateLocked() const { return entry && entry->hasRun; }
    /// Whether the destination's name, schema and prefix can no longer change.
    bool isLocked(const DestinationPlan& destination) const;

    /// The plan to save, with every destination named.
    Plan result() const;

    /// Gives the object of that name the steps of `edited`, and what that keeps in clear.
    void setSteps(const ObjectPlan& edited);

    /// See ObjectChoice::exposed(). Each is "object.field".
    QStringList exposed() const;
    void hashExposed();

    QString nameProblem(const QStringList& takenNames) const;
    QString destinationsProblem() const;
    /// A free name, after the source.
    QString proposeName(const QString& sourceLocation, const QStringList& takenNames) const;
};

/// The source of a Writer that follows `job`.
Endpoint writerSource(const QString& job);
/// The source of a new webhook, with a random token and a port that none of `takenPorts` is.
Endpoint webhookSource(const QStringList& takenPorts);

/// Reads the catalog and lays the draft's objects over it. A new pipeline keeps only choices that still
/// apply, or else gets the proposal. Blocks.
ObjectChoices discoverChoices(Engine& engine, const Plan& plan, bool isNew, const std::stop_token& stop);

/// Puts each password, salt and failure URL that was typed in clear into the keychain, and its reference in
/// its place. Blocks.
void storeSecrets(Secrets& secrets, Plan& plan);

/// `wanted`, or that with the first number that makes it free.
QString freeName(const QString& wanted, const QStringList& takenNames);

} // namespace penstock::ui
