#pragma once

namespace penstock::ui {

enum class WizardStep { Source, Destinations, Objects, Transform, Mapping, Schedule, Review };

/// The tabs of the Schedule step after its first, by their object names.
namespace section {
constexpr auto writing = "writingSettings";
constexpr auto logs = "logsSettings";
constexpr auto triggers = "triggerSettings";
} // namespace section

} // namespace penstock::ui
