#include "app/cli/help.h"

#include "app/cli/console.h"

namespace penstock::cli {
namespace {

QString signatureOf(const Command& command) {
    return (QStringList{command.name} + command.operands).join(' ');
}

QString signatureOf(const Option& option) {
    return ("--" + option.name + ' ' + option.value).trimmed();
}

QString purpose() {
    return Text::tr("Penstock keeps a warehouse in step with your databases.");
}

QString aboutFiles() {
    return Text::tr("FILE is a pipeline file, or the name of a pipeline in the workspace.");
}

QList<QStringList> usages() {
    return {{"penstock [--demo | FILE.yaml | FILE.sql]", Text::tr("Open the window")},
            {"penstock COMMAND [--json]", Text::tr("Run a command; none needs a display")},
            {"penstock COMMAND --help", Text::tr("Explain a command")},
            {"penstock --version", Text::tr("Show the version")}};
}

QList<QStringList> exitCodes() {
    return {{"0", Text::tr("Done")},
            {"1", Text::tr("A run failed, is held or was canceled")},
            {"2", Text::tr("The command or file is invalid; nothing was touched")},
            {"3", Text::tr("The pipeline is already running")}};
}

QList<QStringList> variables() {
    return {{"PENSTOCK_HOME", Text::tr("The workspace, the folder of history, state and change logs")},
            {"PENSTOCK_KEYCHAIN", Text::tr("With the value off, the keychain is never asked")}};
}

QList<QStringList> rowsOf(const std::vector<Option>& options) {
    QList<QStringList> rows;
    for (const Option& option : options)
        rows << QStringList{signatureOf(option), option.help};
    return rows;
}

QStringList section(const QString& heading, const QList<QStringList>& rows) {
    QStringList lines{QString(), heading};
    for (const QString& line : tabulate(rows))
        lines << "  " + line;
    return lines;
}

/// One line of text, which `\&` keeps from being read as a request.
QString roff(const QString& text) {
    return "\\&" + text.simplified().replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq");
}

QStringList roffList(const QList<QStringList>& rows) {
    QStringList lines;
    for (const QStringList& row : rows)
        lines << ".TP"
              << "\\fB" + roff(row[0]) + "\\fR" << roff(row[1]);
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
        lines << aboutFiles();
    return lines + section(Text::tr("Options:"), rowsOf(command.options) + rowsOf(commonOptions()));
}

QStringList overview(const QString& group) {
    QList<QStringList> rows;
    for (const Command& command : commands()) {
        if (group.isEmpty() || command.name.startsWith(group + ' '))
            rows << QStringList{signatureOf(command), command.summary};
    }
    return QStringList{purpose()} + section(Text::tr("Usage:"), usages()) +
           section(Text::tr("Commands:"), rows) + section(Text::tr("Exit codes:"), exitCodes()) +
           section(Text::tr("Environment:"), variables());
}

ExitCode printManual(Call& call) {
    QStringList lines{
        QString(R"(.TH PENSTOCK 1 "" "Penstock %1")").arg(QCoreApplication::applicationVersion())};
    lines << ".nh"
          << ".ad l"
          << ".SH NAME"
          << "penstock \\- design and run data pipelines";
    lines << ".SH SYNOPSIS" << roffList(usages());
    lines << ".SH DESCRIPTION" << roff(purpose()) << roff(aboutFiles());
    lines << ".SH COMMANDS";
    for (const Command& command : commands()) {
        lines << roffList({{signatureOf(command), command.summary + ". " + command.details}});
        if (!command.options.empty())
            lines << ".RS" << roffList(rowsOf(command.options)) << ".RE";
    }
    lines << ".SH OPTIONS" << roffList(rowsOf(commonOptions()));
    lines << ".SH EXIT STATUS" << roffList(exitCodes());
    lines << ".SH ENVIRONMENT" << roffList(variables());
    lines << ".SH SEE ALSO" << roff(Text::tr("The manual in /usr/share/doc/penstock."));
    call.document["manual"] = lines.join('\n');
    call.print(lines);
    return ExitDone;
}

} // namespace penstock::cli
