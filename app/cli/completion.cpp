// Completion scripts, derived from the command table. Every shell's script works alike: it reduces the line
// to the words typed so far without options, each followed by a space, and tries a list of patterns on that.
// While an option waits for its value, the option comes first.

#include "app/cli/commands.h"

namespace penstock::cli {
namespace {

QStringList shells() {
    return {"bash", "zsh", "fish"};
}

/// What may stand for a placeholder such as "ROLE"; empty if it is free text or a file.
QStringList choicesFor(const QString& placeholder) {
    QStringList choices;
    if (placeholder == "SHELL")
        choices = shells();
    if (placeholder == "FORMAT")
        choices = {"json", "text"};
    if (placeholder == "ROLE")
        choices = {"source", "destination"};
    if (placeholder == "TYPE") {
        for (const Connector& connector : connectors())
            choices << connector.type;
    }
    return choices;
}

struct Rule {
    QString pattern;
    QString word; ///< empty: pipeline files
    QString summary;
};

void addOptions(std::vector<Rule>& rules, const QString& command, const std::vector<Option>& options) {
    for (const Option& option : options) {
        rules.push_back({'^' + command + ' ', "--" + option.name, option.help});
        for (const QString& choice : choicesFor(option.value))
            rules.push_back({"^--" + option.name + ' ' + command + ' ', choice, {}});
    }
}

void addOperands(std::vector<Rule>& rules, const Command& command) {
    QString before = '^' + command.name + ' ';
    for (const QString& operand : command.operands) {
        const QString pattern = operand.contains("...") ? before : before + '$';
        if (operand.contains("FILE"))
            rules.push_back({pattern, {}, {}});
        for (const QString& choice : choicesFor(operand))
            rules.push_back({pattern, choice, {}});
        before += "[^ ]+ ";
    }
}

std::vector<Rule> allRules() {
    std::vector<Rule> rules{{"^$", {}, {}},
                            {"^$", "--demo", Text::tr("Open the window on the demo")},
                            {"^$", "--version", Text::tr("Show the version")}};
    for (const Option& option : commonOptions())
        rules.push_back({"^([^-]|$)", "--" + option.name, option.help});
    for (const Command& command : commands()) {
        const QStringList words = command.name.split(' ');
        if (words.size() == 1) {
            rules.push_back({"^$", words[0], command.summary});
        } else {
            if (const QStringList group = wordsAfter(words[0]); group.front() == words[1])
                rules.push_back({"^$", words[0], group.join(", ")});
            rules.push_back({'^' + words[0] + " $", words[1], command.summary});
        }
        addOptions(rules, command.name, command.options);
        addOperands(rules, command);
    }
    return rules;
}

/// "--as|--limit"
QString optionsWithValues() {
    QStringList names;
    for (const Command& command : commands()) {
        for (const Option& option : command.options) {
            if (!option.value.isEmpty())
                names << "--" + option.name;
        }
    }
    names.removeDuplicates();
    return names.join('|');
}

QString quoted(QString text) {
    return '\'' + text.replace('\'', R"('\'')") + '\'';
}

/// %1 is optionsWithValues(), and %2 a line for each rule: `__penstock_offer PATTERN WORD SUMMARY`.
QString scriptFor(const QString& shell) {
    if (shell == "bash") {
        return R"sh(__penstock_offer() {
    [[ $typed =~ $1 ]] || return 0
    if [[ -z $2 ]]; then
        mapfile -t -O ${#COMPREPLY[@]} COMPREPLY < <(compgen -o plusdirs -f -X '!*.y*ml' -- "$current")
        mapfile -t -O ${#COMPREPLY[@]} COMPREPLY < <(compgen -f -X '!*.sql' -- "$current")
    elif [[ $2 == "$current"* && ($current || $2 != -*) ]]; then
        COMPREPLY+=("$2")
    fi
}
_penstock() {
    local current=${COMP_WORDS[COMP_CWORD]} previous='' typed='' word
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $word == -* || $previous =~ ^(%1)$ ]] || typed+="${word// /_} "
        previous=$word
    done
    [[ $previous =~ ^(%1)$ ]] && typed="$previous $typed"
    COMPREPLY=()
%2
}
complete -o filenames -F _penstock penstock)sh";
    }
    if (shell == "zsh") {
        return R"sh(#compdef penstock
__penstock_offer() {
    [[ $typed =~ $1 ]] || return 0
    if [[ -z $2 ]]; then
        _files -g '*.(yaml|yml|sql)(-.)'
    elif [[ -n $PREFIX || $2 != -* ]]; then
        offers+=("$2${3:+:$3}")
    fi
}
local previous='' typed='' word MATCH MBEGIN MEND
local -a offers match mbegin mend
for word in "${(@)words[2,CURRENT-1]}"; do
    [[ $word == -* || $previous == (%1) ]] || typed+="${word// /_} "
    previous=$word
done
[[ $previous == (%1) ]] && typed="$previous $typed"
%2
_describe argument offers
(( compstate[nmatches] )))sh";
    }
    return R"sh(function __penstock_offer --no-scope-shadowing
    string match -qr -- $argv[1] $typed; or return 0
    if test -z $argv[2]
        __fish_complete_path $current | string match -re -- '(?:\.ya?ml|\.sql|/)(?:\t|$)'
    else if test -n "$current"; or not string match -q -- '-*' $argv[2]
        printf '%s\t%s\n' $argv[2] $argv[3]
    end
end
function __penstock_complete
    set -l current (commandline -ct)
    set -l previous ''
    set -l typed ''
    for word in (commandline -opc)[2..]
        if not string match -q -- '-*' $word; and not string match -qr -- '^(%1)$' $previous
            set typed $typed(string replace -a -- ' ' _ $word)' '
        end
        set previous $word
    end
    string match -qr -- '^(%1)$' $previous; and set typed "$previous $typed"
%2
end
complete -c penstock -f -a '(__penstock_complete)')sh";
}

} // namespace

ExitCode printCompletion(Call& call) {
    const QString shell = call.operands[0].toLower();
    if (!shells().contains(shell))
        throw Error(ErrorKind::Invalid,
                    Text::tr("\"%1\" must be one of: %2.").arg("SHELL", shells().join(", ")));
    QStringList lines;
    for (const Rule& rule : allRules())
        lines << QString("    __penstock_offer %1 %2 %3")
                     .arg(quoted(rule.pattern), quoted(rule.word), quoted(rule.summary));
    const QString script = scriptFor(shell).arg(optionsWithValues(), lines.join('\n'));
    call.document["script"] = script;
    call.print(script.split('\n'));
    return ExitDone;
}

} // namespace penstock::cli
