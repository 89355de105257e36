#pragma once

#include "engine/run/read/reader_state.h"
#include "engine/workspace/workspace.h"

/// A consumer that names a group may be one of several, on other machines, that share its topics.
namespace penstock {

bool namesGroup(Workspace& workspace, const Plan& plan);
/// Whether it is a consumer that names a group, or a Writer of one.
bool followsGroup(Workspace& workspace, const Plan& plan);

/// Throws Error (Invalid) if it names a group, and several members could not fill its tables.
void requireShareable(Workspace& workspace, const Plan& plan);
/// Throws Error (Invalid) if it names a group, for what needs all of a table's logs in one workspace.
void requireNoGroup(Workspace& workspace, const Plan& plan, const QString& message);
/// Throws Error if old messages, read again, could replace rows that other members have loaded since.
void requireOrderedRows(Workspace& workspace, const Plan& plan, const ObjectPlan& object);

/// The reader's progress as far as every destination has its rows. Empty if one has none.
QJsonObject publishedProgress(Workspace& workspace, const Plan& plan, const ObjectPlan& object,
                              const ReaderState& state);

/// Throws Error if the last sync could not load the object's logs. The member then leaves its partitions to
/// the others, until a sync succeeds.
void requireLoading(Workspace& workspace, const Plan& plan, const ObjectPlan& object,
                    const ReaderState& state);

} // namespace penstock
