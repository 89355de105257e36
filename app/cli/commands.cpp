#include "app/cli/commands.h"

#include "app/cli/console.h"

namespace penstock::cli {

void Call::print(const QStringList& lines) const {
    if (!options.contains("json"))
        printLines(stdout, lines);
}

const std::vector<Option>& commonOptions() {
    static const std::vector<Option> options = {
        {"json", {}, Text::tr("Print the result as one JSON document")},
        {"help", {}, Text::tr("Show this help")},
    };
    return options;
}

const std::vector<Command>& commands() {
    static const Option quiet{"quiet", {}, Text::tr("Print only errors")};
    static const Option variable{"var", "NAME=VALUE", Text::tr("Set the variable @NAME; may be repeated")};
    static const std::vector<Command> table = {
        {.name = "demo",
         .summary = Text::tr("Sync a sample shop into DuckDB, change it, and sync again"),
         .details = Text::tr("It needs no server. Its files are kept in the workspace."),
         .options = {quiet},
         .run = runDemo},
        {.name = "run",
         .operands = {"FILE"},
         .summary = Text::tr("Sync a pipeline once"),
         .details = Text::tr("Ctrl+C cancels it. A table is never left half changed."),
         .options = {{"review", {}, Text::tr("Show what would change, and hold it for approval")},
                     variable,
                     quiet},
         .run = runSync},
        {.name = "resync",
         .operands = {"FILE", "OBJECT"},
         .summary = Text::tr("Read and load one object whole"),
         .details = Text::tr("Its table stays, with its views, grants and indexes."),
         .options = {variable, quiet},
         .run = runSync},
        {.name = "review",
         .operands = {"FILE", "[OBJECT]"},
         .summary = Text::tr("Show what is held: inserts, updates and deletes"),
         .details =
             Text::tr("A changed value shows as \"old → new\". Hashed fields show as they would land."),
         .options = {{"rows", "N", Text::tr("Show up to N rows of each kind of change (default: 10)")}},
         .run = runReview},
        {.name = "approve",
         .operands = {"FILE", "[OBJECT]"},
         .summary = Text::tr("Publish what is held"),
         .details = Text::tr(
             "A run is held for review, or if it would delete every row, or over half of a table of\n100 rows or more."),
         .options = {variable, quiet},
         .run = runApprove},
        {.name = "discard",
         .operands = {"FILE", "[OBJECT]"},
         .summary = Text::tr("Drop what is held"),
         .details = Text::tr("Nothing is lost: the next sync finds those changes again."),
         .run = runDiscard},
        {.name = "undo",
         .operands = {"FILE"},
         .summary = Text::tr("Put the destinations back to before the last sync"),
         .details = Text::tr(
             "It pauses the pipeline. If the change logs that it needs are gone, it changes nothing."),
         .options = {variable, quiet},
         .run = runUndo},
        {.name = "replay",
         .operands = {"FILE"},
         .summary = Text::tr("Apply kept change logs again"),
         .details = Text::tr(
             "By default all of them. Each object numbers its logs by itself; see \"penstock log list\"."),
         .options = {{"from", "N", Text::tr("Apply log N and those after it")},
                     {"only", "N", Text::tr("Apply log N alone, which puts back old values")},
                     {"object", "NAME", Text::tr("Replay only this object")},
                     variable,
                     quiet},
         .run = runReplay},
        {.name = "verify",
         .operands = {"FILE", "[OBJECT]"},
         .summary = Text::tr("Compare source and destinations, value by value"),
         .details = Text::tr("It ends with 1 if anything differs or could not be compared."),
         .options = {{"repair", {}, Text::tr("Then write the rows that differ, and only those")},
                     {"limit", "N", Text::tr("List up to N rows of each kind of difference (default: 20)")},
                     variable,
                     quiet},
         .run = runVerify},
        {.name = "check",
         .operands = {"FILE"},
         .summary = Text::tr("Show the mistakes in a script or a pipeline file"),
         .details = Text::tr("It connects to nothing, and ends with 2 if there is a mistake."),
         .options = {variable},
         .run = checkPipeline},
        {.name = "preview",
         .operands = {"FILE"},
         .summary = Text::tr("Show a script's rows as they are at one of its lines"),
         .details = Text::tr("It changes no state and no destination, and passes over EXEC and SINK."),
         .options = {{"line", "N",
                      Text::tr("After the statement on line N (default: the last that has rows)")},
                     {"rows", "N", Text::tr("Show up to N rows (default: 20, at most 10,000)")},
                     variable},
         .run = previewScript},
        {.name = "export",
         .operands = {"FILE"},
         .summary = Text::tr("Print a pipeline as a script"),
         .details = Text::tr("Its paths are absolute, and a variable stands for each secret in clear."),
         .run = exportScript},
        {.name = "runs",
         .operands = {"FILE"},
         .summary = Text::tr("Show a pipeline's history, newest first"),
         .options = {{"limit", "N", Text::tr("Look at the last N syncs (default: 20)")},
                     {"object", "NAME", Text::tr("Show only this object's runs")}},
         .run = listRuns},
        {.name = "dead-letters list",
         .operands = {"FILE", "[OBJECT]"},
         .summary = Text::tr("Show the rows that were set aside, oldest first"),
         .details =
             Text::tr("One without an id is a file's row that could not be read. Mend it in its file."),
         .options = {{"limit", "N", Text::tr("Show at most N (default: 100)")},
                     {"offset", "N", Text::tr("Leave out the first N")}},
         .run = listLetters},
        {.name = "dead-letters retry",
         .operands = {"FILE", "[ID...]"},
         .summary = Text::tr("Send dead letters again"),
         .details = Text::tr("Without ids, it sends all. It exits with 1 if a row is refused again."),
         .options = {{"set", "COLUMN=VALUE", Text::tr("Give the column this value; may be repeated")},
                     {"null", "COLUMN", Text::tr("Make the column NULL; may be repeated")},
                     variable,
                     quiet},
         .run = retryLetters},
        {.name = "dead-letters drop",
         .operands = {"FILE", "[ID...]"},
         .summary = Text::tr("Delete dead letters"),
         .details = Text::tr("A row that is read and refused again gets a new one."),
         .options = {{"all", {}, Text::tr("Delete all that have an id")}},
         .run = dropLetters},
        {.name = "audit",
         .operands = {"FILE"},
         .summary = Text::tr("Show the changes to a pipeline's settings"),
         .details = Text::tr("An edit of the file is noted at the next sync."),
         .run = listAudit},
        {.name = "log list",
         .operands = {"FILE", "[OBJECT]"},
         .summary = Text::tr("Show a pipeline's kept change logs"),
         .run = listLogs},
        {.name = "log show",
         .operands = {"PATH"},
         .summary = Text::tr("Show a change log's header and rows"),
         .details = Text::tr("A field that is to be hashed is never shown in clear."),
         .options = {{"limit", "N", Text::tr("Show N rows of each stream (default: 20)")},
                     {"offset", "N", Text::tr("Pass over the first N rows")}},
         .run = showLog},
        {.name = "log verify",
         .operands = {"PATH"},
         .summary = Text::tr("Check a change log, or a copy of one"),
         .details =
             Text::tr("It checks the checksum, the signature and every row, and exits with 1 on a fault."),
         .options = {{"signer", "KEY",
                      Text::tr("Require this public key's signature, not this workspace's")}},
         .run = checkLog},
        {.name = "history",
         .operands = {"FILE", "OBJECT", "KEY..."},
         .summary = Text::tr("Show each kept version of a row"),
         .details = Text::tr(
             "Give a value for each field of the key; for a hashed one, the value or its hash.\nPut -- before a value that starts with a minus."),
         .run = showRowHistory},
        {.name = "salt",
         .operands = {"FILE", "[DESTINATION]"},
         .summary = Text::tr("Print the salt of a destination's hashed fields"),
         .details =
             Text::tr("Keep it as you would a password: it lets its holder test guesses at hashed values."),
         .run = exportSalt},
        {.name = "list", .summary = Text::tr("Show the workspace's pipelines"), .run = listPipelines},
        {.name = "pause",
         .operands = {"FILE"},
         .summary = Text::tr("Pause a pipeline's schedule"),
         .run = pausePipeline},
        {.name = "resume",
         .operands = {"FILE"},
         .summary = Text::tr("Resume a pipeline's schedule"),
         .run = resumePipeline},
        {.name = "forget",
         .operands = {"NAME"},
         .summary = Text::tr("Remove a pipeline from the workspace"),
         .details = Text::tr(
             "Its history, state and change logs are deleted, and its file if that is in the workspace.\nIts tables stay, and a later pipeline needs \"adopt: true\" to fill them."),
         .options = {{"yes", {}, Text::tr("Confirm it")}},
         .run = removePipeline},
        {.name = "connection add",
         .operands = {"NAME", "TYPE", "[KEY=VALUE...]"},
         .summary = Text::tr("Save a connection, or replace it"),
         .details = Text::tr(
             "The keys are those of the pipeline file, and \"schema\". A password goes to the keychain;\n\"password=-\" reads it from standard input. With no keychain, write 'password=${NAME}'."),
         .run = addConnection},
        {.name = "connection test",
         .operands = {"NAME"},
         .summary = Text::tr("Check that a connection works"),
         .details = Text::tr("Without --as, it passes if it works as a source or as a destination."),
         .options = {{"as", "ROLE", Text::tr("Check it only as a source or only as a destination")}},
         .run = testConnection},
        {.name = "connection list",
         .summary = Text::tr("Show the saved connections"),
         .run = listConnections},
        {.name = "connection remove",
         .operands = {"NAME"},
         .summary = Text::tr("Remove a saved connection"),
         .run = removeConnection},
        {.name = "agent",
         .operands = {"[FILE...]"},
         .summary = Text::tr("Run schedules, Writers, triggers and webhooks"),
         .details = Text::tr(
             "It adds the files to the workspace, then runs all its pipelines that are not paused,\nuntil SIGTERM or Ctrl+C."),
         .options = {quiet},
         .run = runAgent},
        {.name = "completion",
         .operands = {"SHELL"},
         .summary = Text::tr("Print the completion script for bash, zsh or fish"),
         .run = printCompletion},
        {.name = "manual", .summary = Text::tr("Print the man page, in roff"), .run = printManual},
    };
    return table;
}

QStringList wordsAfter(const QString& group) {
    QStringList words;
    for (const Command& command : commands()) {
        if (group.isEmpty() || command.name.startsWith(group + ' '))
            words << command.name.split(' ').at(group.isEmpty() ? 0 : 1);
    }
    return words;
}

} // namespace penstock::cli
