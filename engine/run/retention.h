#pragma once

#include "engine/run/open_job.h"
#include "engine/run/read/read_context.h"
#include "engine/workspace/deliveries.h"

namespace penstock {

/// At the end of a sync whose tables have `reached` these logs: a Writer says which logs it still needs, and
/// any other job removes those of its own that are past retention and that nobody needs.
void keepLogs(const OpenJob& job, const ReadContext& context, const Positions& reached);

/// Lowers `slowest` to the last log of an object that all these Writers have, and `archived` to the last that
/// those have which keep what a later snapshot lacks. `positions` is by their names.
void limitByFollowers(const std::vector<ReadContext::Follower>& followers,
                      const QMap<QString, Positions>& positions, const QString& object,
                      const ReaderState& state, qint64& slowest, qint64& archived);

} // namespace penstock
