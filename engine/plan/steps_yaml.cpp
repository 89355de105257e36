#include "engine/plan/steps_yaml.h"

#include "engine/core/byte_size.h"
#include "engine/core/spelling.h"
#include "engine/plan/references.h"
#include "engine/plan/settings_yaml.h"
#include "engine/plan/validation.h"

#include <QRegularExpression>

#include <yaml-cpp/emitter.h>

namespace penstock {
namespace {

using Kind = StepPlan::Kind;
using Pairs = decltype(StepPlan::pairs);

/// Not 007 or 1e3, which are more likely codes.
bool looksLikeNumber(const QString& text) {
    static const QRegularExpression number(R"(\A-?(0|[1-9][0-9]*)(\.[0-9]+)?\z)");
    return number.match(text).hasMatch();
}

Pairs pairsOf(const YamlValue& map, bool isSql = false) {
    Pairs pairs;
    for (const YamlValue& entry : map.entries())
        pairs.emplace_back(entry.key(), isSql ? entry.text().trimmed() : entry.text());
    return pairs;
}

void readCast(const YamlValue& value, StepPlan& step) {
    const auto columns = value.isMap() ? value.find("columns") : std::nullopt;
    if (!columns || !columns->isMap()) {
        step.pairs = pairsOf(value);
        return;
    }
    value.allowKeys({"columns", "only"});
    step.pairs = pairsOf(*columns);
    if (const auto only = value.find("only"))
        step.only = only->flag();
}

void readProtection(const YamlValue& value, StepPlan& step) {
    if (!value.isMap()) {
        step.columns = value.texts();
        return;
    }
    value.allowKeys(step.kind == Kind::Hash ? QStringList{"columns", "salt"}
                                            : QStringList{"columns", "keep_first", "keep_last"});
    step.columns = value.require("columns").texts();
    step.text = textOf(value, "salt");
    if (const auto first = value.find("keep_first"))
        step.keepFirst = first->number(0, maxKeptCharacters);
    if (const auto last = value.find("keep_last"))
        step.keepLast = last->number(0, maxKeptCharacters);
}

void readCheck(const YamlValue& value, StepPlan& step) {
    if (!value.isMap()) {
        step.sql = value.text();
        return;
    }
    value.allowKeys({"name", "that", "else"});
    step.text = textOf(value, "name");
    step.sql = value.require("that").text();
    if (const auto otherwise = value.find("else"))
        step.onFailure = enumOf<StepPlan::OnFailure>(*otherwise);
}

void readCall(const YamlValue& value, StepPlan& step) {
    step.endpoint =
        readEndpoint(value, Role::Destination, callKeys() + QStringList{"into", "reveal", "else"});
    step.settings = readCallSettings(value);
    if (const auto into = value.find("into"))
        step.pairs = pairsOf(*into);
    if (const auto reveal = value.find("reveal"))
        step.columns = reveal->texts();
    if (const auto otherwise = value.find("else"))
        step.onFailure = StepPlan::OnFailure(otherwise->choice({"fail", "warn"}));
}

void readArguments(const YamlValue& value, StepPlan& step) {
    switch (step.kind) {
    case Kind::Add:
    case Kind::Rename: step.pairs = pairsOf(value, step.kind == Kind::Add); break;
    case Kind::Drop: step.columns = value.texts(); break;
    case Kind::Filter:
    case Kind::Sql:
    case Kind::Print: step.sql = value.text(); break;
    case Kind::Cast: readCast(value, step); break;
    case Kind::Hash:
    case Kind::Mask: readProtection(value, step); break;
    case Kind::ExpandJson:
    case Kind::ExpandXml:
        value.allowKeys({"column", "into"});
        step.columns = {value.require("column").text()};
        step.pairs = pairsOf(value.require("into"));
        break;
    case Kind::Lookup:
        step.endpoint = readEndpoint(value, Role::Source, {"query", "match"});
        step.sql = value.require("query").text();
        if (const auto match = value.find("match"))
            step.pairs = pairsOf(*match);
        break;
    case Kind::Check: readCheck(value, step); break;
    case Kind::Exec:
        step.endpoint = readEndpoint(value, Role::Destination, {"sql"});
        step.sql = value.require("sql").text();
        break;
    case Kind::StopIfEmpty:
        if (!value.isNull() && !value.flag())
            value.fail(Text::tr("A step cannot be switched off."), Text::tr("Remove it."));
        break;
    case Kind::Call: readCall(value, step); break;
    case Kind::Sink:
        step.endpoint = readEndpoint(value, Role::Destination, {"table", "key"});
        step.text = value.require("table").text();
        if (const auto key = value.find("key"))
            step.columns = key->texts();
        break;
    }
    step.sql = step.sql.trimmed();
}

/// The one key of a step's mapping, with its value.
YamlValue entryOf(const YamlValue& item) {
    const QStringList words = keywords<Kind>() << "after";
    const QString form = Text::tr("Write each step like \"- drop: [notes]\".");
    if (!item.isMap()) {
        const QString word = item.isPlain() ? item.text() : QString();
        item.fail(Text::tr("This is not a step."),
                  words.contains(word) ? form : suggestion(word, words, form));
    }
    const std::vector<YamlValue> entries = item.entries();
    if (entries.size() != 1) {
        item.fail(Text::tr("A step has one key, which says what it does."),
                  Text::tr("Begin each step with \"- \", and indent its settings further than its name."));
    }
    item.allowKeys(words);
    return entries.front();
}

void readInto(Steps& steps, const YamlValue& list, const QStringList& variables, bool isAfter) {
    for (const YamlValue& item : list.items()) {
        if (item.isPlain() && item.text() == keywordOf(Kind::StopIfEmpty)) {
            steps.push_back({.kind = Kind::StopIfEmpty, .isAfter = isAfter});
            continue;
        }
        const YamlValue entry = entryOf(item);
        if (entry.key() == "after") {
            if (isAfter)
                entry.fail(Text::tr("An After block cannot be inside another."));
            readInto(steps, entry, variables, true);
            continue;
        }
        StepPlan step{.kind = Kind(keywords<Kind>().indexOf(entry.key())), .isAfter = isAfter};
        readArguments(entry, step);
        entry.check(stepProblem(step));
        entry.check(unknownVariableProblem(step, variables));
        steps.push_back(std::move(step));
    }
}

Variable readVariable(const YamlValue& entry) {
    Variable variable;
    if (entry.isMap()) {
        entry.allowKeys({"default", "env", "type"});
        variable.environment = textOf(entry, "env");
    }
    if (const auto value = entry.isMap() ? entry.find("default") : entry; value && !value->isNull()) {
        variable.value = value->text();
        variable.isNumber = value->isPlain() && looksLikeNumber(value->text());
        if (value->text().contains(referencePattern())) {
            value->fail(Text::tr("${NAME} is not filled in here."),
                        Text::tr("Write {env: NAME} to take the value from the environment."));
        }
    }
    if (const auto type = entry.isMap() ? entry.find("type") : std::nullopt)
        variable.isNumber = type->choice({"text", "number"}) == 1;
    return variable;
}

void writePairs(YAML::Emitter& out, const QString& key, const Pairs& pairs, bool isSql = false) {
    writeText(out, key);
    if (!isSql && pairs.size() <= 3)
        out << YAML::Flow;
    out << YAML::BeginMap;
    for (const auto& [first, second] : pairs)
        (isSql ? writeSql : write)(out, first, second);
    out << YAML::EndMap;
}

/// For a step that has several.
void writeSettings(YAML::Emitter& out, const StepPlan& step) {
    writeEndpoint(out, step.endpoint);
    if (step.kind == Kind::Cast) {
        writePairs(out, "columns", step.pairs);
        out << "only" << true;
    } else if (step.kind == Kind::Hash || step.kind == Kind::Mask) {
        writeList(out, "columns", step.columns);
        write(out, "salt", withoutClearSecrets("salt", step.text));
        if (step.keepFirst != 0)
            out << "keep_first" << step.keepFirst;
        if (step.keepLast != 0)
            out << "keep_last" << step.keepLast;
    } else if (step.kind == Kind::Lookup) {
        writeSql(out, "query", step.sql);
        if (!step.pairs.empty())
            writePairs(out, "match", step.pairs);
    } else if (step.kind == Kind::Check) {
        write(out, "name", step.text);
        writeSql(out, "that", step.sql);
        writeWord(out, "else", keywordOf(step.onFailure));
    } else if (step.kind == Kind::Exec) {
        writeSql(out, "sql", step.sql);
    } else if (step.kind == Kind::Call) {
        for (const QString& key : callKeys())
            writeSql(out, key, step.settings[key]);
        if (!step.columns.isEmpty())
            writeList(out, "reveal", step.columns);
        if (!step.pairs.empty())
            writePairs(out, "into", step.pairs);
        if (step.onFailure != StepPlan::OnFailure::Fail)
            writeWord(out, "else", keywordOf(step.onFailure));
    } else if (step.kind == Kind::Sink) {
        write(out, "table", step.text);
        if (!step.columns.isEmpty())
            writeList(out, "key", step.columns);
    } else {
        write(out, "column", step.columns.value(0));
        writePairs(out, "into", step.pairs);
    }
}

void writeStep(YAML::Emitter& out, const StepPlan& step) {
    const QString word = keywordOf(step.kind);
    if (step.kind == Kind::StopIfEmpty) {
        writeText(out, word);
        return;
    }
    const bool isProtection = step.kind == Kind::Hash || step.kind == Kind::Mask;
    const bool hasOptions = !step.text.isEmpty() || step.keepFirst != 0 || step.keepLast != 0 || step.only;
    out << YAML::BeginMap;
    if (step.kind == Kind::Add || step.kind == Kind::Rename || (step.kind == Kind::Cast && !hasOptions)) {
        writePairs(out, word, step.pairs, step.kind == Kind::Add);
    } else if (step.kind == Kind::Drop || (isProtection && !hasOptions)) {
        writeList(out, qPrintable(word), step.columns);
    } else if (step.kind == Kind::Filter || step.kind == Kind::Sql || step.kind == Kind::Print) {
        writeSql(out, word, step.sql);
    } else {
        writeText(out, word);
        if (isProtection)
            out << YAML::Flow;
        out << YAML::BeginMap;
        writeSettings(out, step);
        out << YAML::EndMap;
    }
    out << YAML::EndMap;
}

void writeVariable(YAML::Emitter& out, const QString& name, const Variable& variable) {
    const bool isPlainNumber = variable.isNumber && looksLikeNumber(variable.value.value_or(QString()));
    const auto writeValue = [&] {
        if (isPlainNumber)
            out << variable.value->toStdString();
        else
            writeText(out, *variable.value);
    };
    writeText(out, name);
    if (variable.value && variable.environment.isEmpty() && variable.isNumber == isPlainNumber) {
        writeValue();
        return;
    }
    out << YAML::Flow << YAML::BeginMap;
    write(out, "env", variable.environment);
    if (variable.value) {
        out << "default";
        writeValue();
    }
    if (variable.isNumber != isPlainNumber)
        writeWord(out, "type", "number");
    out << YAML::EndMap;
}

} // namespace

QStringList callKeys() {
    return {"method", "path", "body", "safe"};
}

Settings readCallSettings(const YamlValue& map) {
    Settings settings;
    for (const QString& key : callKeys()) {
        const auto value = map.find(key);
        if (const QString text = value ? settingText(*value, key).trimmed() : QString(); !text.isEmpty())
            settings[key] = key != "safe" ? text : value->flag() ? "true" : "false";
    }
    return settings;
}

QString readSql(const YamlValue& value, const QStringList& variables) {
    QString sql = value.text().trimmed();
    if (sql.isEmpty())
        value.fail(Text::tr("\"%1\" is empty.").arg(value.key()));
    value.check(unknownVariableProblem(sql, variables));
    return sql;
}

Steps readSteps(const YamlValue& list, const QStringList& variables) {
    Steps steps;
    readInto(steps, list, variables, false);
    list.check(stepsProblem(steps));
    return steps;
}

void writeSteps(YAML::Emitter& out, const char* key, const Steps& steps) {
    if (steps.empty())
        return;
    out << key << YAML::BeginSeq;
    for (size_t i = 0; i < steps.size(); ++i) {
        if (steps[i].isAfter && (i == 0 || !steps[i - 1].isAfter))
            out << YAML::BeginMap << "after" << YAML::BeginSeq;
        writeStep(out, steps[i]);
        if (steps[i].isAfter && (i + 1 == steps.size() || !steps[i + 1].isAfter))
            out << YAML::EndSeq << YAML::EndMap;
    }
    out << YAML::EndSeq;
}

void readStepSettings(const YamlValue& root, Plan& plan) {
    if (const auto variables = root.find("variables")) {
        for (const YamlValue& entry : variables->entries()) {
            const QString name = entry.key().mid(entry.key().startsWith('@') ? 1 : 0).toLower();
            if (plan.variables.contains(name))
                entry.fail(Text::tr("The key \"%1\" comes twice.").arg(name),
                           Text::tr("Remove one of them."));
            plan.variables[name] = readVariable(entry);
            entry.check(variableProblem(name, plan.variables[name]));
        }
    }
    if (const auto memory = root.find("step_memory")) {
        plan.stepMemory = parseSize(textOf(root, "step_memory", sizeProblem)).value_or(0);
        memory->check(stepMemoryProblem(plan.stepMemory));
    }
}

void writeStepSettings(YAML::Emitter& out, const Plan& plan) {
    if (plan.stepMemory != Plan().stepMemory)
        writeWord(out, "step_memory", formatSize(plan.stepMemory));
    if (plan.variables.isEmpty())
        return;
    out << "variables" << YAML::BeginMap;
    for (const auto [name, variable] : plan.variables.asKeyValueRange())
        writeVariable(out, name, variable);
    out << YAML::EndMap;
}

} // namespace penstock
