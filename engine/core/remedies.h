#pragma once

#include "engine/core/error.h"

/// The remedies by which a run tells what kind of refusal it has met, so each is written once.
namespace penstock {

/// For a row that is refused, as opposed to its table.
inline QString mendTheRow() {
    return Text::tr("Change the value in the source, leave the row out with a filter, or skip the field.");
}

/// For a load that only a snapshot can replace.
inline QString syncForSnapshot() {
    return Text::tr("Sync again: the object will be read whole.");
}

} // namespace penstock
