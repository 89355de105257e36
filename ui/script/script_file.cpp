#include "ui/script/script_file.h"

#include "engine/script/pipeline_file.h"
#include "engine/script/script_text.h"
#include "engine/workspace/files.h"
#include "engine/workspace/workspace.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace penstock::ui {
namespace {

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    if (!file.open(QFile::ReadOnly))
        throw Error(ErrorKind::Invalid, Text::tr("The script cannot be read: %1.").arg(file.errorString()),
                    {}, path);
    return file.read(4 * maxScriptLength); // the most that a script takes in UTF-8
}

void refuseExisting(const QString& path, const QString& remedy) {
    if (QFileInfo::exists(path))
        throw Error(ErrorKind::Invalid, Text::tr("There is already such a file."), remedy, path);
}

void checkName(Pipelines& pipelines, const ScriptFile& before, const Plan& plan) {
    if (!before.pipeline.isEmpty() && plan.name != before.pipeline)
        throw Error(ErrorKind::Invalid, Text::tr("A pipeline's name cannot change."),
                    Text::tr("Name it “%1” again. For a pipeline of another name, duplicate this one.")
                        .arg(before.pipeline));
    if (const auto other = pipelines.find(plan.name);
        other && (before.path.isEmpty() || QFileInfo(other->path) != QFileInfo(plan.path)))
        throw Error(ErrorKind::Invalid, Text::tr("There is already a pipeline named “%1”.").arg(plan.name),
                    Text::tr("Give this pipeline another name."));
}

/// A DuckDB file is likelier a destination than a source, so that kind comes last for the one and first for
/// the other.
QString likeliest(std::vector<SavedConnection> connections, Role role, const QString& taken,
                  const QString& otherwise) {
    std::stable_partition(connections.begin(), connections.end(), [role](const SavedConnection& connection) {
        return (connection.type == "duckdb") == (role == Role::Destination);
    });
    const auto found = std::ranges::find_if(connections, [&](const SavedConnection& connection) {
        return connection.name != taken &&
               connectionProblem({.kind = "DB", .role = role}, connection.type).isEmpty();
    });
    return found == connections.end() ? otherwise : found->name;
}

} // namespace

ScriptFile readScript(Workspace& workspace, const QString& path) {
    ScriptFile file{.path = QFileInfo(path).absoluteFilePath(), .bytes = bytesOf(path)};
    file.text = compileFile(path).plan.script.replace("\r\n", "\n").replace('\r', '\n');
    for (const PipelineEntry& entry : workspace.pipelines().list())
        if (QFileInfo(entry.path) == QFileInfo(path))
            file.pipeline = entry.name;
    return file;
}

Compiled checkScript(Workspace& workspace, const QString& text, const QString& path) {
    QMap<QString, QString> types;
    for (const SavedConnection& connection : workspace.connections().list())
        types[connection.name] = connection.type;
    Compiled compiled = compileScript(text, path);
    checkConnections(compiled, types);
    return compiled;
}

SaveOutcome saveScript(Workspace& workspace, const ScriptFile& before, const QString& text,
                       const QString& path, bool overwrite) {
    const QString written = before.bytes.contains("\r\n") ? QString(text).replace('\n', "\r\n") : text;
    Compiled compiled = checkScript(workspace, written, path);
    if (!compiled.mistakes.empty())
        return {SaveOutcome::Kind::HasMistakes};
    Pipelines& pipelines = workspace.pipelines();
    checkName(pipelines, before, compiled.plan);
    if (before.path.isEmpty()) {
        privateFolder(workspace.home(), "pipelines");
        refuseExisting(path, Text::tr("Give this pipeline another name."));
    } else if (!overwrite && QFileInfo::exists(path) && bytesOf(path) != before.bytes) {
        return {SaveOutcome::Kind::ChangedOnDisk};
    }
    const bool isNew = !pipelines.find(compiled.plan.name);
    pipelines.save(compiled.plan);
    if (isNew) // or its schedule would start it at once
        pipelines.setPaused(compiled.plan.name, true);
    return {SaveOutcome::Kind::Saved, {path, compiled.plan.name, bytesOf(path), text}, isNew};
}

void enableScript(Workspace& workspace, const QString& path) {
    static const QRegularExpression setting(R"(\benabled\s*=\s*['"]?(\w+))",
                                            QRegularExpression::CaseInsensitiveOption);
    const ScriptFile file = readScript(workspace, path);
    // The same words may stand in a comment or a query, so the compiler says which of them count.
    for (const QRegularExpressionMatch& match : setting.globalMatch(file.text)) {
        const QString text =
            QString(file.text).replace(match.capturedStart(1), match.capturedLength(1), "true");
        if (compileScript(text, path).plan.enabled &&
            saveScript(workspace, file, text, path, false).kind == SaveOutcome::Kind::Saved)
            return;
    }
    throw Error(ErrorKind::Invalid, Text::tr("The script could not be enabled."),
                Text::tr("Edit it, and take out its setting “enabled”."));
}

void adoptScript(Workspace& workspace, const Plan& plan, const QString& text) {
    const QString path =
        QFileInfo(plan.path).dir().filePath(QFileInfo(plan.path).completeBaseName() + ".sql");
    refuseExisting(path, Text::tr("Move or rename that file first."));
    Compiled compiled = compileScript(text, path);
    refuseMistakes(compiled, path);
    if (compiled.plan.name != plan.name)
        throw Error(ErrorKind::Invalid, Text::tr("A pipeline's name cannot change."));
    workspace.pipelines().save(compiled.plan);
}

QString starterScript(const std::vector<SavedConnection>& connections) {
    const QString source = likeliest(connections, Role::Source, {}, "source");
    const QString destination = likeliest(connections, Role::Destination, source, "warehouse");
    const QStringList lines{
        "-- " + Text::tr("Ctrl+Space completes a word. Ctrl+Enter shows the rows at the cursor."),
        "-- " + Text::tr("A name in [brackets] is a saved connection; see View > Connections."),
        {},
        "-- " + Text::tr("Read a query, and capture what has changed in a change log."),
        QString("SELECT * FROM DB %1 (SELECT * FROM my_table);").arg(script::bracketed(source)),
        "CAPTURE 'my_table' INSERTS UPDATES DELETES ON KEYS 'id';",
        {},
        "-- " + Text::tr("Load those changes, and merge them into a table."),
        "LOAD UPSERTS DELETES FROM 'my_table';",
        QString("PUSH INTO DB %1 TABLE 'my_table' AUTO_MERGE;").arg(script::bracketed(destination)),
        {}};
    return lines.join('\n');
}

} // namespace penstock::ui
