#pragma once

#include "engine/core/grid.h"
#include "engine/script/script.h"
#include "engine/workspace/workspace.h"

namespace penstock {

struct StepPreview {
    Grid grid;         ///< hashed fields are as they would land
    QStringList types; ///< of its columns, for people
    QStringList notes; ///< what Print and Check said, and what was left undone
};

/// The first rows at that place, from a fresh read of the source or from a Writer's logs. It changes no state
/// and no destination: Exec and Sink are passed over. With no rows wanted, it only finds the columns.
StepPreview previewAt(Workspace& workspace, const Plan& plan, const StepPlace& place, int rows,
                      const std::stop_token& stop);

} // namespace penstock
