#pragma once

namespace penstock::ui {

/// Opens the window and returns the process's exit code when it quits. With `--demo` it shows the demo
/// and starts a sync; with the path of a pipeline file it shows that pipeline.
int runWindow(int argc, char** argv);

} // namespace penstock::ui
