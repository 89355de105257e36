#include "app/cli/loading.h"

#include "engine/core/spelling.h"
#include "engine/plan/validation.h"
#include "engine/script/pipeline_file.h"

#include <QFileInfo>

namespace penstock::cli {
namespace {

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

} // namespace

QString pathOf(Call& call, const QString& fileOrName) {
    if (QFileInfo(fileOrName).isFile() || hasPipelineSuffix(fileOrName))
        return fileOrName;
    const std::optional<PipelineEntry> entry = call.workspace().pipelines().find(fileOrName);
    return entry ? entry->path : fileOrName;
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

} // namespace penstock::cli
