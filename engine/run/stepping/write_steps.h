#pragma once

#include "engine/run/write/parcel.h"
#include "engine/steps/step_chain.h"

namespace penstock {

bool hasOwnStatements(const WritePlan& write);

/// Whether a write's table can only be made from all of the object's rows, never from a log of changes:
/// its steps see the whole dataset, or it has a key of its own. `key` is the logs'.
bool needsAllRows(const WritePlan& write, const QStringList& key);
/// The same for any of an object's writes.
bool needsAllRows(const ObjectPlan& object, const QStringList& key);

/// How rows are to be understood after a write's steps. `after` has the fields that come out of them.
Changes changesAfter(const WritePlan& write, const Changes& before, const Fields& after);

/// Thrown by a parcel's rows when they are the whole object and its steps have stopped for want of any.
struct StoppedEmpty {};

/// What takes a write's steps along.
struct WriteStepping {
    WritePlan write;
    std::function<StepHost(bool isReal)> host;
    QString rejectsPath;
    QStringList hashed; ///< the logs' fields that are hashed after the steps
    QString salt;
    QStringList inClear; ///< see WriteRules
};

/// `logged`, which is not hashed yet, with both its streams passed through the steps. A row that they drop
/// is deleted, so that the table stays what the steps make of the source.
Parcel withSteps(Parcel logged, const WriteStepping& stepping);

} // namespace penstock
