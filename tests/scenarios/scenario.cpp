#include "tests/scenarios/scenario.h"

#include "tests/rig/expect.h"

#include <QFile>
#include <QRegularExpression>

namespace penstock::test {
namespace {

/// A mistyped name would silently switch a check off.
QStringList typeList(const QString& text) {
    QStringList types = commaList(text);
    for (const QString& type : types)
        expect(type == "files" || Scenario().sources.contains(type), "There is no connector " + type);
    return types;
}

} // namespace

bool Command::appliesTo(const QString& source, const QString& destination) const {
    return (from.isEmpty() || from.contains(source)) && (into.isEmpty() || into.contains(destination));
}

QString Command::text() const {
    return argument.isEmpty() ? body.join('\n') : (QStringList(argument) + body).join('\n');
}

QStringList commaList(const QString& text) {
    return text.split(", ", Qt::SkipEmptyParts);
}

Command parseCommand(const QString& line) {
    static const QRegularExpression form(R"(^(?:from ([a-z, ]+): )?(?:into ([a-z, ]+): )?(\S+) ?(.*)$)");
    const QRegularExpressionMatch match = form.match(line);
    return {.from = typeList(match.captured(1)),
            .into = typeList(match.captured(2)),
            .verb = match.captured(3),
            .argument = match.captured(4)};
}

Scenario readScenario(const QString& path) {
    QFile file(path);
    expect(file.open(QFile::ReadOnly), "Cannot read " + path);

    Scenario scenario{.path = path};
    int number = 0;
    for (const QString& line : QString::fromUtf8(file.readAll()).split('\n')) {
        ++number;
        if (line.isEmpty() || line.startsWith('#'))
            continue;
        if (line.startsWith("  ")) {
            expect(!scenario.commands.empty(), path + " starts with an indented line.");
            scenario.commands.back().body << line.mid(2);
            continue;
        }
        Command command = parseCommand(line);
        command.line = number;
        if (command.verb == "sources")
            scenario.sources = typeList(command.argument);
        else if (command.verb == "destinations")
            scenario.destinations = typeList(command.argument);
        else if (command.verb == "modes")
            scenario.modes = commaList(command.argument);
        else
            scenario.commands.push_back(command);
    }
    return scenario;
}

} // namespace penstock::test
