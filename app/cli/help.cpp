#include "app/cli/help.h"

#include "app/cli/console.h"

namespace penstock::cli {
namespace {

QString signatureOf(const Command& command) {
    return (QStringList{command.name} + command.operands).join(' ');
}

QStringList section(const QString& heading, const QList<QStringList>& rows) {
    QStringList lines{QString(), heading};
    for (const QString& line : tabulate(rows))
        lines << "  " + line;
    return lines;
}

} // namespace

QString usageOf(const Command& command) {
    return "penstock " + signatureOf(command);
}

QStringList helpFor(const Command& command) {
    QStringList lines{
        Text::tr("Usage: %1").arg(usageOf(command) + " [OPTION...]"), {}, command.summary + '.'};
    lines << command.details.split('\n', Qt::SkipEmptyParts);
    if (command.operands.join(' ').contains("FILE"))
        lines << Text::tr("FILE is a pipeline file, or the name of a pipeline in the workspace.");
    QList<QStringList> rows;
    for (const auto* options : {&command.options, &commonOptions()}) {
        for (const Option& option : *options)
            rows << QStringList{("--" + option.name + ' ' + option.value).trimmed(), option.help};
    }
    return lines + section(Text::tr("Options:"), rows);
}

QStringList overview(const QString& group) {
    QList<QStringList> rows;
    for (const Command& command : commands()) {
        if (group.isEmpty() || command.name.startsWith(group + ' '))
            rows << QStringList{signatureOf(command), command.summary};
    }
    QStringList lines{Text::tr("Penstock keeps a warehouse in step with your databases.")};
    lines << section(Text::tr("Usage:"),
                     {{"penstock [--demo | FILE.yaml]", Text::tr("Open the window")},
                      {"penstock COMMAND [--json]", Text::tr("Run a command; none needs a display")},
                      {"penstock COMMAND --help", Text::tr("Explain a command")},
                      {"penstock --version", Text::tr("Show the version")}});
    lines << section(Text::tr("Commands:"), rows);
    lines << section(Text::tr("Exit codes:"),
                     {{"0", Text::tr("Done")},
                      {"1", Text::tr("A run failed, is held or was canceled")},
                      {"2", Text::tr("The command or file is invalid; nothing was touched")},
                      {"3", Text::tr("The pipeline is already running")}});
    return lines << QString()
                 << Text::tr(
                        "PENSTOCK_HOME names the workspace, the folder of history, state and change logs.");
}

} // namespace penstock::cli
