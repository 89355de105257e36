#pragma once

#include "app/cli/command_line.h"
#include "engine/run/engine.h"

#include <QJsonObject>

namespace penstock::cli {

/// What a command is given, and what it gives back beside its exit code.
struct Call {
    Engine& engine;
    std::stop_token stop; ///< requested by SIGINT and SIGTERM
    QStringList operands;
    QMap<QString, QString> options;      ///< those that were given; a flag's value is empty
    QMap<QString, QStringList> repeated; ///< every value of each option, where `options` has the last
    /// What `--json` prints at the end. It is filled as far as it is known, also when an error follows.
    QJsonObject document;
    std::optional<QJsonArray> list; ///< printed in its place, if a command sets it
    bool checksConnections = false; ///< load() refuses a script whose saved connections do not fit
    bool checksJobs = false;        ///< or that names a job that is not there

    Workspace& workspace() { return engine.workspace(); }
    /// Loads a pipeline file, or the workspace's pipeline of that name, and gives it the values of `--var`.
    Plan load(const QString& fileOrName);
    /// Prints a result for people, unless the document takes its place.
    void print(const QStringList& lines) const;
};

struct Option {
    QString name;
    QString value; ///< what stands for its value in the help; empty for a flag
    QString help;
};

struct Command {
    QString name; ///< one word or two
    /// As in the help: one in brackets may be left out, and one with "..." may be repeated.
    QStringList operands;
    QString summary;
    QString details;
    std::vector<Option> options;
    ExitCode (*run)(Call&) = nullptr;
};

/// The one description of the command line, from which parsing, help, the man page and completion
/// are derived.
const std::vector<Command>& commands();
/// The options of every command.
const std::vector<Option>& commonOptions();
/// The words that may follow the word `group`, or with an empty one, that may come first.
QStringList wordsAfter(const QString& group);

/// Runs `work` with live progress, and reports its result.
ExitCode follow(Call& call, const std::function<Sync(SyncOptions)>& work);

ExitCode runDemo(Call& call);
ExitCode runSync(Call& call);
ExitCode runApprove(Call& call);
ExitCode runDiscard(Call& call);
ExitCode runReview(Call& call);
ExitCode runUndo(Call& call);
ExitCode runReplay(Call& call);
ExitCode runAgent(Call& call);
ExitCode runVerify(Call& call);

ExitCode checkPipeline(Call& call);
ExitCode testPipeline(Call& call);
ExitCode previewScript(Call& call);
ExitCode exportScript(Call& call);

ExitCode listPipelines(Call& call);
ExitCode listRuns(Call& call);
ExitCode listAudit(Call& call);
ExitCode exportSalt(Call& call);
ExitCode showSlot(Call& call);
ExitCode cancelSync(Call& call);
ExitCode pausePipeline(Call& call);
ExitCode resumePipeline(Call& call);
ExitCode removePipeline(Call& call);

ExitCode pairJob(Call& call);
ExitCode unpairJob(Call& call);

ExitCode listLetters(Call& call);
ExitCode retryLetters(Call& call);
ExitCode dropLetters(Call& call);
ExitCode listLogs(Call& call);
ExitCode showLog(Call& call);
ExitCode checkLog(Call& call);
ExitCode showRowHistory(Call& call);

ExitCode addConnection(Call& call);
ExitCode testConnection(Call& call);
ExitCode signInConnection(Call& call);
ExitCode listConnections(Call& call);
ExitCode removeConnection(Call& call);

ExitCode listConnectors(Call& call);

ExitCode printCompletion(Call& call);
ExitCode printManual(Call& call);

} // namespace penstock::cli
