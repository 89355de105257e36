#pragma once

#include "engine/run/read/reader_state.h"

namespace penstock {

/// What a user may call an object that has logs: as the source does, as its pipeline does, or with its
/// schema.
inline QStringList namesFor(const QString& object, const ReaderState& state) {
    return {object, state.plannedName, state.schema + '.' + state.table};
}

} // namespace penstock
