#pragma once

namespace penstock::ui {

enum class WizardStep { Source, Destinations, Objects, Schedule, Review };

} // namespace penstock::ui
