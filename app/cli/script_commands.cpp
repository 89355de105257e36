// Loading a pipeline for a command, and the commands for scripts.

#include "app/cli/console.h"
#include "app/cli/grid_text.h"
#include "app/cli/json.h"
#include "app/cli/route_lines.h"
#include "engine/core/redaction.h"
#include "engine/core/spelling.h"
#include "engine/plan/keywords.h"
#include "engine/plan/validation.h"
#include "engine/run/step_preview.h"
#include "engine/script/mistake_text.h"
#include "engine/script/pipeline_file.h"
#include "engine/workspace/job_graph.h"

#include <QFileInfo>

namespace penstock::cli {
namespace {

QString pathOf(Call& call, const QString& fileOrName) {
    if (QFileInfo(fileOrName).isFile() || hasPipelineSuffix(fileOrName))
        return fileOrName;
    const std::optional<PipelineEntry> entry = call.workspace().pipelines().find(fileOrName);
    return entry ? entry->path : fileOrName;
}

/// A job that is there but does not load has a place of its own, which checkLinkedJobs() reports.
void checkJobs(Call& call, Compiled& compiled) {
    for (const JobUse& job : compiled.jobs) {
        try {
            call.workspace().pipelines().planOf(job.name, compiled.plan);
        } catch (const Error& error) {
            const QString advice = Text::tr("Add it to the workspace, or put its file beside this one.");
            if (error.place().isEmpty())
                compiled.mistakes.push_back(
                    {job.span, error.message(), error.remedy().isEmpty() ? advice : error.remedy()});
        }
    }
}

Compiled compile(Call& call, const QString& path) {
    Compiled compiled = compileFile(path);
    if (call.checksJobs)
        checkJobs(call, compiled);
    if (call.checksConnections) {
        QMap<QString, QString> types;
        for (const SavedConnection& connection : call.workspace().connections().list())
            types[connection.name] = connection.type;
        checkConnections(compiled, types);
    }
    return compiled;
}

void setVariables(const Call& call, Plan& plan) {
    for (const QString& assignment : call.repeated.value("var")) {
        if (!assignment.contains('='))
            throw Error(ErrorKind::Invalid, Text::tr("--var needs a name and a value."),
                        Text::tr("Write --var NAME=VALUE."));
        const QString name = assignment.section('=', 0, 0).trimmed().toLower().remove('@');
        const auto variable = plan.variables.find(name);
        if (variable == plan.variables.end()) {
            throw Error(ErrorKind::Invalid, Text::tr("The pipeline declares no variable @%1.").arg(name),
                        suggestion(name, plan.variables.keys(),
                                   Text::tr("Declare it there, or leave out this --var.")));
        }
        variable->value = assignment.section('=', 1);
        variable->environment.clear();
        if (const QString problem = variableProblem(name, *variable); !problem.isEmpty())
            throw Error(ErrorKind::Invalid, problem);
    }
}

/// For YAML, whose loader does not know the workspace. A script's are checked where it names them.
void requireConnections(Call& call, const Plan& plan) {
    QStringList names{plan.source.connection};
    for (const DestinationPlan& destination : plan.destinations)
        names << destination.endpoint.connection;
    for (const ObjectPlan& object : plan.objects.value_or(std::vector<ObjectPlan>())) {
        for (const Steps* steps : {&object.steps, &object.writeSteps}) {
            for (const StepPlan& step : *steps)
                names << step.endpoint.connection;
        }
    }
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

Plan Call::load(const QString& fileOrName) {
    const QString path = pathOf(*this, fileOrName);
    Plan plan;
    if (isScriptPath(path)) {
        Compiled compiled = compile(*this, path);
        refuseMistakes(compiled, path);
        plan = std::move(compiled.plan);
    } else {
        plan = loadPipeline(path);
    }
    document["pipeline"] = plan.name;
    setVariables(*this, plan);
    return plan;
}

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
    QJsonArray json;
    QList<QStringList> rows{preview.grid.columns, preview.types};
    for (const Grid::Row& row : preview.grid.rows) {
        json.append(jsonOf(row));
        rows << textsOf(row);
    }
    call.document["columns"] = QJsonArray::fromStringList(preview.grid.columns);
    call.document["types"] = QJsonArray::fromStringList(preview.types);
    call.document["rows"] = json;
    call.document["notes"] = QJsonArray::fromStringList(preview.notes);
    call.print(tabulate(rows));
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
