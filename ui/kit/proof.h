#pragma once

#include "engine/plan/abilities.h"
#include "ui/kit/cell_model.h"

namespace penstock::ui {

/// What a connector's tests have met: the level with its icon, and the note as the detail.
inline Cell proofCell(const Connector& connector) {
    const bool isReal = connector.proof == Proof::Server;
    return {.text = label(connector.proof),
            .icon = isReal                           ? "patch-check-fill"
                    : connector.proof == Proof::Mock ? "patch-check"
                    : connector.proof == Proof::Spec ? "file-earmark-check"
                                                     : "book",
            .tone = isReal                                    ? Tone::Success
                    : connector.proof == Proof::Documentation ? Tone::Muted
                                                              : Tone::Accent,
            .detail = connector.proofNote};
}

} // namespace penstock::ui
