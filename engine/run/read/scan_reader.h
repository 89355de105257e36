#pragma once

#include "engine/connectors/scan.h"
#include "engine/run/endpoints.h"
#include "engine/run/read/recorder.h"

namespace penstock {

/// The request for an object that the user defines.
ScanRequest scanRequestFor(const ObjectPlan& object);

/// A quick look at one of its parts, or at the first page of an API's object. `source` is one of `end`.
std::shared_ptr<Scan> sampleOf(Workspace& workspace, const Plan& plan, const SourceEnd& end, Source& source,
                               const ObjectPlan& object, const std::stop_token& stop);

/// Logs all that `scan` has. `changes` says what kind of log that is. Rows that cannot be read fail it,
/// or with dead letters are kept beside the log. Returns how many those were.
/// `along` is told that too, in the transaction that saves the state.
qint64 readScan(Recorder& recorder, Scan& scan, Changes changes, const Recorder::Follow& follow,
                const std::function<void(qint64)>& along = {});

} // namespace penstock
