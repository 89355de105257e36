#include "app/cli/command_line.h"

#include "app/cli/console.h"
#include "app/cli/help.h"
#include "app/cli/interruption.h"
#include "app/cli/json.h"
#include "app/cli/options.h"
#include "engine/core/spelling.h"

#include <QCommandLineParser>
#include <QJsonDocument>

#include <algorithm>

namespace penstock::cli {
namespace {

/// Takes the command's words out of `arguments`. Null if they end before one is named, with its first word,
/// if any, in `group`.
const Command* takeCommand(QStringList& arguments, QString& group) {
    while (true) {
        const auto next =
            std::ranges::find_if(arguments, [](const QString& each) { return !each.startsWith('-'); });
        if (next == arguments.end())
            return nullptr;
        const QString word = arguments.takeAt(next - arguments.begin());
        const QString name = group.isEmpty() ? word : group + ' ' + word;
        if (const auto found = std::ranges::find(commands(), name, &Command::name); found != commands().end())
            return &*found;
        if (const QStringList words = wordsAfter(group); !words.contains(word)) {
            refuse(Text::tr("There is no command \"%1\".").arg(name),
                   suggestion(word, words, Text::tr("See \"penstock --help\".")));
        }
        group = name;
    }
}

void parseArguments(const Command& command, const QStringList& arguments, Call& call) {
    const QString usage = Text::tr("Usage: %1").arg(usageOf(command));
    QCommandLineParser parser;
    QStringList names;
    for (const auto* options : {&command.options, &commonOptions()}) {
        for (const Option& option : *options) {
            parser.addOption(QCommandLineOption(option.name, option.help, option.value));
            names << "--" + option.name;
        }
    }
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    if (!parser.parse(QStringList{"penstock"} + arguments)) {
        if (parser.unknownOptionNames().isEmpty())
            refuse(parser.errorText(), usage);
        const QString unknown = "--" + parser.unknownOptionNames().front();
        refuse(Text::tr("\"%1\" has no option %2.").arg(command.name, unknown),
               suggestion(unknown, names, Text::tr("Use one of: %1.").arg(names.join(", "))));
    }
    for (const QString& name : parser.optionNames())
        call.options[name] = {};
    for (const Option& option : command.options) {
        if (!option.value.isEmpty() && parser.isSet(option.name))
            call.options[option.name] = (call.repeated[option.name] = parser.values(option.name)).back();
    }

    call.operands = parser.positionalArguments();
    const QString lacking = command.operands.value(call.operands.size(), "[]");
    if (!lacking.startsWith('['))
        refuse(Text::tr("%1 is missing.").arg(lacking), usage);
    if (call.operands.size() > command.operands.size() && !command.operands.join(' ').contains("..."))
        refuse(Text::tr("There are too many arguments."), usage);
    // An unset shell variable must not turn "this object" into "every object".
    if (call.operands.contains(""))
        refuse(Text::tr("An argument is empty."), usage);
}

bool hasOption(const QStringList& arguments, const QString& option) {
    return arguments.mid(0, arguments.indexOf("--")).contains(option);
}

ExitCode dispatch(QStringList arguments, Call& call) {
    if (arguments.value(0) == "help")
        arguments[0] = "--help";
    QString group;
    const Command* command = takeCommand(arguments, group);
    if (hasOption(arguments, "--help") || hasOption(arguments, "-h")) {
        const QStringList lines = command != nullptr ? helpFor(*command) : overview(group);
        call.document["help"] = lines.join('\n');
        call.print(lines);
        return ExitDone;
    }
    if (hasOption(arguments, "--version")) {
        call.document["version"] = QCoreApplication::applicationVersion();
        call.print({"penstock " + QCoreApplication::applicationVersion()});
        return ExitDone;
    }
    if (command == nullptr) {
        refuse(Text::tr("A command is needed."),
               group.isEmpty() ? Text::tr("See \"penstock --help\".")
                               : Text::tr("Use one of: %1.").arg(wordsAfter(group).join(", ")));
    }
    parseArguments(*command, arguments, call);
    // Those that take variables run the pipeline. The others work also once its connections are gone.
    call.checksConnections =
        command->run == runAgent || std::ranges::count(command->options, "var", &Option::name) > 0;
    call.checksJobs = command->run == runSync || command->run == checkPipeline;
    return command->run(call);
}

ExitCode exitCodeOf(const Error& error) {
    switch (error.kind()) {
    case ErrorKind::Invalid: return ExitInvalid;
    case ErrorKind::Busy: return ExitBusy;
    default: return ExitFailed;
    }
}

} // namespace

int runCommandLine(const QStringList& arguments) {
    const Interruption interruption;
    Workspace workspace;
    Engine engine(workspace);
    Call call{engine, interruption.token()};
    if (hasOption(arguments, "--json"))
        call.options["json"] = {};

    ExitCode code = ExitDone;
    try {
        code = dispatch(arguments, call);
    } catch (...) {
        const Error error = currentError();
        printError(error);
        addFailure(call.document, error);
        code = exitCodeOf(error);
    }
    if (call.options.contains("json"))
        printRaw(stdout,
                 QString::fromUtf8(
                     (call.list ? QJsonDocument(*call.list) : QJsonDocument(call.document)).toJson()));
    // Whoever exports a salt to a full disk must hear of it.
    if (code == ExitDone && std::ferror(stdout) != 0) {
        printError(
            Error(ErrorKind::Failed, Text::tr("The command is done, but its output could not be written.")));
        return ExitFailed;
    }
    return code;
}

} // namespace penstock::cli
