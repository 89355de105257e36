#pragma once

#include "engine/script/script.h"

namespace penstock {
class Workspace;
struct SavedConnection;
} // namespace penstock

// What the editor does with a script, apart from its widgets.
namespace penstock::ui {

/// A script as the editor found it.
struct ScriptFile {
    QString path;     ///< empty for a new one
    QString pipeline; ///< the workspace's name for it; empty while it has none
    QByteArray bytes; ///< as they were on disk
    QString text;     ///< with plain line feeds
};

/// Blocks. Throws Error.
ScriptFile readScript(Workspace& workspace, const QString& path);

/// compileScript(), with the saved connections that it names checked too. Blocks.
Compiled checkScript(Workspace& workspace, const QString& text, const QString& path);

struct SaveOutcome {
    enum class Kind { Saved, HasMistakes, ChangedOnDisk };

    Kind kind = Kind::Saved;
    ScriptFile file; ///< as it is now, if it was saved
    bool isNewPipeline = false;
};

/// Writes `text` to `path` and registers it, unless it has mistakes, or the file is no longer as in
/// `before` and not to be overwritten. A pipeline that is new to the workspace starts out paused.
/// Blocks. Throws Error.
SaveOutcome saveScript(Workspace& workspace, const ScriptFile& before, const QString& text,
                       const QString& path, bool overwrite);

/// Turns the script's `SET enabled = false` into true, and leaves the rest of its text alone.
/// Blocks. Throws Error.
void enableScript(Workspace& workspace, const QString& path);

/// Makes `text` the pipeline of `plan`, in a file beside its present one.
/// Blocks. Throws Error.
void adoptScript(Workspace& workspace, const Plan& plan, const QString& text);

/// A commented script to begin with, which names connections that suit.
QString starterScript(const std::vector<SavedConnection>& connections);

} // namespace penstock::ui
