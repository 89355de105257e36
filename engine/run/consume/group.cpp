#include "engine/run/consume/group.h"

#include "engine/connectors/fence.h"
#include "engine/connectors/queue/read/envelope.h"
#include "engine/plan/step_effects.h"
#include "engine/run/stepping/write_steps.h"
#include "engine/workspace/publications.h"

#include <algorithm>

namespace penstock {
namespace {

SavedConnection savedFor(Workspace& workspace, const Endpoint& endpoint) {
    const SavedConnection own{.type = endpoint.type};
    return endpoint.connection.isEmpty() ? own
                                         : workspace.connections().find(endpoint.connection).value_or(own);
}

/// Its writes into databases, whose tables know each partition's offset.
std::vector<WritePlan> fencedWrites(Workspace& workspace, const Plan& plan, const ObjectPlan& object) {
    std::vector<WritePlan> writes;
    for (const DestinationPlan& destination : plan.destinations) {
        const Connector* connector = findConnector(savedFor(workspace, destination.endpoint).type);
        const std::optional<WritePlan> write = writeOf(object, destination.name);
        if (write && connector != nullptr && connector->family == Family::Database)
            writes.push_back(*write);
    }
    return writes;
}

QStringList keyOf(const ObjectPlan& object) {
    return object.key && !object.key->isEmpty() ? *object.key : queue::messageKey(true);
}

bool hasDeletes(const ObjectPlan& object) {
    return !object.deletedFlag.isEmpty() || keyOf(object) == QStringList{queue::keyField};
}

bool survives(StepSpan steps, const QString& field) {
    return leavesAlone(steps, field) && nameAfter(steps, field) == field;
}

void requireOffsets(const ObjectPlan& object) {
    const QStringList hidden = object.fields.keys(FieldMode::Skip) + object.fields.keys(FieldMode::Hash);
    for (const QString field : {topicField, partitionField, offsetField}) {
        if (hidden.contains(field, Qt::CaseInsensitive) || !survives(object.steps, field))
            throw Error(
                ErrorKind::Invalid,
                Text::tr(
                    "With a \"group\", the change logs must have \"%1\" as it is, to tell which messages a table has.")
                    .arg(field),
                Text::tr("Drop or change it in a write step instead, or remove \"group\"."), object.name);
    }
    // Such deletes are logged as bare keys, which have no offset.
    if (dropsRows(object.steps) && hasDeletes(object) && object.deletes != DeleteMode::Ignore)
        throw Error(ErrorKind::Invalid,
                    Text::tr("With a \"group\", read steps cannot drop rows of an object that has deletes."),
                    Text::tr("Move those steps to the write side, or remove \"group\"."), object.name);
}

/// That of the destination which is furthest behind.
Publication slowest(Workspace& workspace, const Plan& plan, const ObjectPlan& object,
                    const ReaderState& state) {
    const QMap<QString, Publication> all = Publications(workspace.database()).of(plan.name, object.name);
    Publication found{state.position, state.progress};
    for (const DestinationPlan& destination : plan.destinations) {
        const Publication own = all.value(destination.name);
        if (writeOf(object, destination.name) && own.position.sequence < found.position.sequence)
            found = own;
    }
    return found;
}

} // namespace

bool namesGroup(Workspace& workspace, const Plan& plan) {
    return consumes(jobKind(plan)) &&
           !plan.source.settings.value("group", savedFor(workspace, plan.source).settings.value("group"))
                .isEmpty();
}

bool followsGroup(Workspace& workspace, const Plan& plan) {
    if (jobKind(plan) != JobKind::Writer)
        return namesGroup(workspace, plan);
    try {
        return namesGroup(workspace, workspace.pipelines().planOf(logOwner(plan), plan));
    } catch (const Error&) {
        return false; // its file is being edited
    }
}

void requireShareable(Workspace& workspace, const Plan& plan) {
    if (!namesGroup(workspace, plan))
        return;
    for (const ObjectPlan& object : plan.objects.value()) {
        for (const WritePlan& write : fencedWrites(workspace, plan, object)) {
            requireOffsets(object);
            if (needsAllRows(write, keyOf(object)))
                throw Error(
                    ErrorKind::Invalid,
                    Text::tr(
                        "The write steps need all of the object's rows, and a member of a group has only its share."),
                    Text::tr("Keep the object's key and do without an After block, or remove \"group\"."),
                    object.name);
        }
    }
}

void requireNoGroup(Workspace& workspace, const Plan& plan, const QString& message) {
    if (namesGroup(workspace, plan))
        throw Error(
            ErrorKind::Invalid, message,
            Text::tr("Each member of a group has the change logs of only its own share of the rows."));
}

void requireOrderedRows(Workspace& workspace, const Plan& plan, const ObjectPlan& object) {
    if (!namesGroup(workspace, plan) || keyOf(object).contains(offsetField))
        return;
    for (const WritePlan& write : fencedWrites(workspace, plan, object)) {
        const bool removes =
            hasDeletes(object) && write.deletes.value_or(object.deletes) == DeleteMode::Remove;
        if (removes || dropsRows(write.steps) || !survives(write.steps, offsetField))
            throw cannotOrderRows();
    }
}

QJsonObject publishedProgress(Workspace& workspace, const Plan& plan, const ObjectPlan& object,
                              const ReaderState& state) {
    return slowest(workspace, plan, object, state).progress;
}

void requireLoading(Workspace& workspace, const Plan& plan, const ObjectPlan& object,
                    const ReaderState& state) {
    if (slowest(workspace, plan, object, state).position == state.position)
        return;
    const std::vector<Sync> syncs = workspace.history().syncs(plan.name, 2);
    const auto last = std::ranges::find_if(syncs, [](const Sync& sync) { return sync.finished.isValid(); });
    if (last == syncs.end())
        return;
    for (const Run& run : last->runs) {
        // Rows that are refused would stop whichever member took them.
        if (run.object == object.name && run.status == Status::Failed && run.error &&
            run.error->kind() != ErrorKind::Refused)
            throw Error(run.error->kind() == ErrorKind::Transient ? ErrorKind::Transient : ErrorKind::Failed,
                        Text::tr("Out of the group until its change logs can be loaded. %1")
                            .arg(run.error->message()),
                        run.error->remedy());
    }
}

} // namespace penstock
