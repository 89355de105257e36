#pragma once

#include "ui/pipeline/pipeline_part.h"

/// How the pairings of a job that ships change logs, or takes shipped ones, are doing.
namespace penstock::ui {

/// What is amiss, in a few words; the detail is a sentence, and the tip says more. Absent if all is well.
std::optional<Cell> linkTrouble(const PipelineState& state);

/// These show nothing for any other job.
QWidget* makeLinkBanner(const PipelineContext& context);
QWidget* makeLinkFacts(const PipelineContext& context);

} // namespace penstock::ui
