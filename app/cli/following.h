#pragma once

#include "app/cli/commands.h"

/// What the commands that run a sync share.
namespace penstock::cli {

/// Prints to standard error, unless the command is to be quiet.
void say(const Call& call, const QStringList& lines);

/// Runs `work` with live progress, and reports its result for people.
Sync watch(const Call& call, const std::function<Sync(SyncOptions)>& work);
void sayHowToDecide(const Call& call);
/// Makes the sync the command's result.
ExitCode conclude(Call& call, const Sync& sync);

/// Does what the job's sync has set off: its failure call, and the jobs that it triggers and they in turn,
/// which go into the document. Returns whether none of those failed.
bool runTriggered(Call& call, const Plan& plan);

/// Prints what is held, and returns it for the document.
QJsonArray showReviews(const Call& call, const Plan& plan, const QString& object);

} // namespace penstock::cli
