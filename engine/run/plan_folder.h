#pragma once

#include "engine/workspace/workspace.h"

#include <QFileInfo>

namespace penstock {

/// What a plan's paths are relative to.
inline QString folderOf(const Workspace& workspace, const Plan& plan) {
    return plan.path.isEmpty() ? workspace.home() : QFileInfo(plan.path).absolutePath();
}

} // namespace penstock
