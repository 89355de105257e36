#include "engine/script/pipeline_file.h"

#include "engine/core/spelling.h"
#include "engine/plan/plan_file.h"
#include "engine/plan/plan_parts.h"
#include "engine/plan/plan_secrets.h"
#include "engine/plan/references.h"
#include "engine/script/mistake_text.h"
#include "engine/script/script_text.h"

#include <QFileInfo>

#include <algorithm>

namespace penstock {

const QStringList& pipelineSuffixes() {
    static const QStringList suffixes = {".yaml", ".yml", ".sql"};
    return suffixes;
}

bool hasPipelineSuffix(const QString& path) {
    return pipelineSuffixes().contains('.' + QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

bool isScriptPath(const QString& path) {
    return path.endsWith(".sql", Qt::CaseInsensitive);
}

Compiled compileFile(const QString& path) {
    Compiled compiled = compileScript(decodePipelineFile(readPipelineFile(path), path), path);
    registerSecrets(compiled.plan);
    for (const ScriptSetting& setting : compiled.settings)
        registerClearSecrets(setting.key, setting.value);
    return compiled;
}

void checkConnections(Compiled& compiled, const QMap<QString, QString>& savedTypes) {
    std::vector<ScriptMistake>& mistakes = compiled.mistakes;
    for (const ConnectionUse& use : compiled.connections) {
        if (mistakes.size() >= maxMistakes || std::ranges::any_of(mistakes, [&](const ScriptMistake& other) {
                return other.span.start == use.span.start;
            }))
            continue;
        if (!savedTypes.contains(use.name)) {
            mistakes.push_back(
                {use.span, Text::tr("There is no connection \"%1\".").arg(use.name),
                 suggestion(
                     use.name, savedTypes.keys() + compiled.declared.keys(),
                     Text::tr(
                         "Save it with \"penstock connection add\", or declare it: CONNECTION %1 TYPE …;")
                         .arg(script::bracketed(use.name)))});
        } else if (const QString problem = connectionProblem(use, savedTypes[use.name]); !problem.isEmpty()) {
            mistakes.push_back(mistakeOf(use.span, problem));
        }
    }
    std::ranges::stable_sort(mistakes, {}, [](const ScriptMistake& each) { return each.span.start; });
}

void refuseMistakes(const Compiled& compiled, const QString& path) {
    if (!compiled.mistakes.empty())
        throw errorOf(compiled.mistakes.front(), compiled.plan.script, path);
}

Plan loadPipeline(const QString& path) {
    if (!isScriptPath(path))
        return loadPlan(path);
    Compiled compiled = compileFile(path);
    refuseMistakes(compiled, path);
    return std::move(compiled.plan);
}

void savePipeline(const Plan& plan) {
    if (!isScriptPath(plan.path))
        return savePlan(plan); // which refuses a script
    refuseClearSecrets(plan);
    const QString text = plan.script.isEmpty() ? toScript(plan) : plan.script;
    Compiled compiled = compileScript(text, plan.path);
    refuseMistakes(compiled, plan.path);
    for (const ScriptSetting& setting : compiled.settings) // also those of a connection that is not used
        refuseClearSecrets({.source = {.settings = {{setting.key, setting.value}}}});
    compiled.plan.path = plan.path;
    compiled.plan.variables = plan.variables; // the command line may have set them
    if (!plan.script.isEmpty() && compiled.plan != plan) {
        throw Error(ErrorKind::Invalid,
                    Text::tr("This pipeline is a script, so only its text can be changed."),
                    Text::tr("Edit the script."), plan.path);
    }
    writePipelineFile(plan.path, text.toUtf8());
}

QString scriptAt(const Plan& plan, const QString& path) {
    QString text = plan.script;
    Compiled compiled = compileScript(text, path);
    if (QFileInfo(plan.path).path() != QFileInfo(path).path()) {
        std::ranges::reverse(compiled.settings);
        for (const auto& setting : compiled.settings) {
            const QString value = script::anchored(setting.key, setting.value, plan.path);
            if (value != setting.value)
                text.replace(setting.span.start, setting.span.length,
                             setting.key + " = " + script::quoted(value));
        }
    }
    return compiled.plan.name == plan.name ? text : "PIPELINE " + script::quoted(plan.name) + ";\n" + text;
}

} // namespace penstock
