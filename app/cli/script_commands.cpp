// The commands that look at a pipeline's file or script, and change nothing.

#include "app/cli/console.h"
#include "app/cli/grid_text.h"
#include "app/cli/json.h"
#include "app/cli/loading.h"
#include "app/cli/options.h"
#include "app/cli/route_lines.h"
#include "engine/core/redaction.h"
#include "engine/core/spelling.h"
#include "engine/plan/keywords.h"
#include "engine/plan/plan_secrets.h"
#include "engine/run/step_preview.h"
#include "engine/script/mistake_text.h"
#include "engine/script/pipeline_file.h"
#include "engine/workspace/job_graph.h"

namespace penstock::cli {
namespace {

/// For YAML, whose loader does not know the workspace. A script's are checked where it names them.
void requireConnections(Call& call, const Plan& plan) {
    QStringList names{plan.source.connection};
    for (const DestinationPlan& destination : plan.destinations)
        names << destination.endpoint.connection;
    forEachStepList(plan, [&](const QString& /*place*/, const Steps& steps) {
        for (const StepPlan& step : steps)
            names << step.endpoint.connection;
    });
    names.removeAll(QString());
    for (const QString& name : names)
        call.workspace().connections().require(name);
}

ExitCode reportMistakes(Call& call, const Compiled& compiled, const QString& path) {
    const QString& text = compiled.plan.script;
    QJsonArray list;
    for (const ScriptMistake& mistake : compiled.mistakes) {
        printError(errorOf(mistake, text, path));
        const TextPosition position = positionIn(text, mistake.span.start);
        list.append(QJsonObject{{"file", path},
                                {"line", position.line},
                                {"column", position.column},
                                {"message", redact(mistake.message)},
                                {"suggestion", redact(mistake.suggestion)}});
    }
    addFailure(call.document, errorOf(compiled.mistakes.front(), text, path));
    call.document["mistakes"] = list;
    return ExitInvalid;
}

/// Where the rows are after the last statement on that line, or with 0 at the end of the script.
StepPlace placeAtLine(const Plan& plan, qsizetype line) {
    std::optional<StepPlace> place;
    for (const ScriptStatement& statement : compileScript(plan.script, plan.path).statements) {
        if (line > 0 && positionIn(plan.script, statement.span.start).line > line)
            break;
        if (statement.place &&
            positionIn(plan.script, statement.span.start + statement.span.length).line >= line)
            place = statement.place;
    }
    if (!place) {
        throw Error(ErrorKind::Invalid, Text::tr("There are no rows to show there."),
                    Text::tr("Give the line of a step, or of a SELECT or LOAD that names its rows."),
                    plan.path);
    }
    return *place;
}

/// Where an object's rows land. The name may be left out if there is just one.
StepPlace placeOfObject(const Plan& plan, const QString& name) {
    if (!plan.objects && !name.isEmpty())
        return {name, QString()};
    const std::vector<ObjectPlan> objects = plan.objects.value_or(std::vector<ObjectPlan>());
    QStringList names;
    for (const ObjectPlan& object : objects) {
        if (object.name == name || (name.isEmpty() && objects.size() == 1))
            return {object.name, QString(), object.writeSteps.size()};
        names << object.name;
    }
    throw Error(ErrorKind::Invalid, Text::tr("Name one of the pipeline's objects after the file."),
                names.isEmpty() ? QString()
                                : suggestion(name, names, Text::tr("Use one of: %1.").arg(names.join(", "))),
                plan.path);
}

} // namespace

ExitCode checkPipeline(Call& call) {
    const QString path = pathOf(call, call.operands[0]);
    if (isScriptPath(path)) {
        if (const Compiled compiled = compile(call, path); !compiled.mistakes.empty())
            return reportMistakes(call, compiled, path);
    }
    const Plan plan = call.load(path);
    requireConnections(call, plan);
    checkLinkedJobs(call.workspace().pipelines(), plan);
    showRoutes(call, plan);
    call.document["status"] = keyword(Status::Succeeded);
    call.document["kind"] = keywordOf(jobKind(plan));
    call.document["mistakes"] = QJsonArray();
    call.print({Text::tr("%1 has no mistakes.").arg(path)});
    return ExitDone;
}

ExitCode previewScript(Call& call) {
    constexpr int mostRows = 10'000;
    const Plan plan = call.load(call.operands[0]);
    const QString object = call.operands.value(1);
    if (plan.script.isEmpty() && call.options.contains("line"))
        throw Error(ErrorKind::Invalid, Text::tr("This pipeline is not a script."),
                    Text::tr("Make one of it with \"penstock export\"."), plan.path);
    if (!plan.script.isEmpty() && !object.isEmpty())
        throw Error(ErrorKind::Invalid, Text::tr("A script's rows are chosen by their line."),
                    Text::tr("Write --line N in place of \"%1\".").arg(object), plan.path);
    const StepPlace place =
        plan.script.isEmpty() ? placeOfObject(plan, object) : placeAtLine(plan, countOption(call, "line", 0));
    const StepPreview preview = previewAt(call.workspace(), plan, place,
                                          std::min(countOption(call, "rows", 20), mostRows), call.stop);
    call.document["columns"] = QJsonArray::fromStringList(preview.grid.columns);
    call.document["types"] = QJsonArray::fromStringList(preview.types);
    call.document["rows"] = rowsJson(preview.grid);
    call.document["notes"] = QJsonArray::fromStringList(preview.notes);
    call.print(tabulate(QList<QStringList>{preview.grid.columns, preview.types} + rowTexts(preview.grid)));
    printLines(stderr, preview.notes);
    return ExitDone;
}

ExitCode exportScript(Call& call) {
    const Plan plan = call.load(call.operands[0]);
    if (!plan.script.isEmpty())
        throw Error(ErrorKind::Invalid, Text::tr("This pipeline is a script already."),
                    Text::tr("Copy its file."), plan.path);
    const std::optional<SavedConnection> saved =
        plan.source.connection.isEmpty() ? std::nullopt
                                         : call.workspace().connections().find(plan.source.connection);
    const QString text = toScript(plan, saved ? saved->type : QString());
    call.document["script"] = text;
    if (printsToTerminal())
        call.print(text.chopped(1).split('\n'));
    else if (!call.options.contains("json"))
        printRaw(stdout, text); // with its tabs, which may be in SQL
    return ExitDone;
}

} // namespace penstock::cli
