#include "engine/run/stepping/step_services.h"

#include "engine/connectors/registry.h"
#include "engine/core/column_builder.h"
#include "engine/core/moments.h"
#include "engine/core/redaction.h"
#include "engine/core/stream_of.h"
#include "engine/run/log_access.h"
#include "engine/run/read/sources.h"
#include "engine/run/stepping/stepped_rows.h"
#include "engine/workspace/files.h"

#include <QRegularExpression>
#include <QUuid>

#include <algorithm>

namespace penstock {
namespace {

using StepKind = StepPlan::Kind;

constexpr int lookupBatchRows = 16'384;

void requireDistinctSinks(const Plan& plan) {
    Steps earlier; // of other objects
    for (size_t i = 0; plan.objects && i < plan.objects->size(); ++i) {
        Steps sinks = writeStepsOf(plan.objects->at(i));
        std::ranges::copy(plan.objects->at(i).steps, std::back_inserter(sinks));
        std::erase_if(sinks, [](const StepPlan& step) { return step.kind != StepKind::Sink; });
        for (const StepPlan& sink : sinks) {
            if (std::ranges::any_of(earlier, [&](const StepPlan& other) {
                    return other.text == sink.text && other.endpoint == sink.endpoint &&
                           (sink.columns.isEmpty() || other.columns.isEmpty());
                }))
                throw Error(ErrorKind::Invalid,
                            Text::tr("Several objects sink into \"%1\", and would replace each other's rows.")
                                .arg(sink.text),
                            Text::tr("Give each its own table, or give the sink a key."), plan.path);
        }
        std::ranges::copy(sinks, std::back_inserter(earlier));
    }
}

Settings apiOf(Workspace& workspace, const Plan& plan, const StepPlan& call) {
    const ResolvedEndpoint api = DestinationEnd(workspace, plan, {.endpoint = call.endpoint}, {}).endpoint;
    if (api.connector->type != "http")
        throw Error(
            ErrorKind::Invalid,
            Text::tr("%1 cannot be called. Name a connection of the type http.").arg(api.connector->label));
    Settings settings = api.settings;
    for (const QString key : {"path", "body"})
        settings["call." + key] = workspace.secrets().expandSetting("call." + key, call.settings[key]);
    return settings;
}

/// What is hashed or masked anywhere in the objects that have one of these steps' calls. A preview gets only
/// the first of an object's steps, and must withhold as much as a run.
QStringList protectedBeside(const Plan& plan, StepSpan steps) {
    QStringList names;
    if (std::ranges::count(steps, StepKind::Call, &StepPlan::kind) == 0)
        return names;
    for (const ObjectPlan& object : plan.objects.value_or(std::vector<ObjectPlan>())) {
        Steps all = object.steps;
        std::ranges::copy(writeStepsOf(object), std::back_inserter(all));
        if (std::ranges::any_of(steps, [&](const StepPlan& step) {
                return step.kind == StepKind::Call && std::ranges::count(all, step) > 0;
            }))
            names += object.fields.keys(FieldMode::Hash) + protectedInputs(all);
    }
    return names;
}

} // namespace

SqlValues declaredValues(const Plan& plan) {
    static const QRegularExpression secret("pass|secret|token|key|salt",
                                           QRegularExpression::CaseInsensitiveOption);
    SqlValues values;
    for (const auto [name, variable] : plan.variables.asKeyValueRange()) {
        const bool isSet =
            !variable.environment.isEmpty() && qEnvironmentVariableIsSet(qPrintable(variable.environment));
        if (!isSet && !variable.value)
            throw Error(ErrorKind::Invalid, Text::tr("The variable @%1 has no value.").arg(name),
                        variable.environment.isEmpty()
                            ? Text::tr("Give it one, or run the pipeline with --var %1=VALUE.").arg(name)
                            : Text::tr("Set the environment variable %1.").arg(variable.environment),
                        plan.path);
        values[name] = {variable.isNumber ? SqlValue::Kind::Number : SqlValue::Kind::Text,
                        isSet ? qEnvironmentVariable(qPrintable(variable.environment)) : *variable.value};
        if (isSet && !variable.isNumber && variable.environment.contains(secret))
            registerSecret(values[name].text);
        withValues('@' + name, values); // throws for a value that SQL cannot carry
    }
    return values;
}

Steps writeStepsOf(const ObjectPlan& object) {
    Steps all = object.writeSteps;
    for (size_t i = 0; object.writes && i < object.writes->size(); ++i) {
        std::ranges::copy(object.writes->at(i).steps, std::back_inserter(all));
        std::ranges::copy(object.writes->at(i).afterwards, std::back_inserter(all));
    }
    return all;
}

StepServices::StepServices(Workspace& workspace, const Plan& plan, qint64 syncId, const std::stop_token& stop)
    : m_workspace(workspace), m_plan(plan), m_syncId(syncId), m_stop(stop), m_values(declaredValues(plan)) {
    m_values["executionid"] = {SqlValue::Kind::Number, QString::number(syncId)};
    m_values["guid"] = {SqlValue::Kind::Text, QUuid::createUuid().toString(QUuid::WithoutBraces)};
    m_values["utcnow"] = {SqlValue::Kind::Time, QString::fromStdString(timestampText(
                                                    QDateTime::currentMSecsSinceEpoch() * 1000, "+00:00"))};
    requireDistinctSinks(plan);
    addEnds(plan.steps);
    for (size_t i = 0; plan.objects && i < plan.objects->size(); ++i) {
        addEnds(plan.objects->at(i).steps);
        addEnds(writeStepsOf(plan.objects->at(i)));
    }
}

void StepServices::reach(const std::function<void()>& useSystem) const {
    try {
        useSystem();
    } catch (const Error& error) {
        if (error.kind() != ErrorKind::Refused)
            m_hasFailed = true;
        throw;
    }
}

void StepServices::addEnds(StepSpan steps) {
    for (const StepPlan& step : steps) {
        if (step.kind == StepKind::Lookup)
            static_cast<void>(SourceEnd(m_workspace, m_plan, step.endpoint, m_stop));
        if (step.kind == StepKind::Call)
            apiOf(m_workspace, m_plan, step);
        if (step.kind == StepKind::Hash)
            m_workspace.secrets().expand(step.text);
        if ((step.kind != StepKind::Exec && step.kind != StepKind::Sink) ||
            std::ranges::count(m_endpoints, step.endpoint) > 0)
            continue;
        m_written.push_back(std::make_unique<DestinationEnd>(
            m_workspace, m_plan, DestinationPlan{.endpoint = step.endpoint}, m_stop));
        m_endpoints.push_back(step.endpoint);
    }
}

DestinationEnd& StepServices::writtenBy(const StepPlan& step) const {
    return *m_written.at(std::ranges::find(m_endpoints, step.endpoint) - m_endpoints.begin());
}

QString StepServices::query(const QString& sql, const QString& type, const SqlValue& highWatermark) const {
    SqlValues values = m_values;
    values["highwatermark"] = highWatermark;
    return withValues(sql, values, false, syntaxOf(type));
}

StepHost StepServices::quietHost(StepSpan steps, bool isSecret, const Salt& salt) const {
    StepHost host{.values = m_values,
                  .isSecret = isSecret || !protectedInputs(steps).isEmpty(),
                  .scratchFolder = m_workspace.pipelines().logFolder(m_plan.name),
                  .memoryBytes = m_plan.stepMemory,
                  .stop = m_stop};
    if (host.isSecret)
        host.secret = logSecret(m_workspace);
    host.lookUp = [this](const StepPlan& step, bool isEmpty,
                         const std::function<void(const BatchStream&)>& take) {
        SourceEnd end(m_workspace, m_plan, step.endpoint, m_stop);
        const auto read = [&](Source& source) {
            const ObjectInfo info = source.describe(query(step.sql, end.endpoint.connector->type));
            if (isEmpty)
                return take(streamOf(info.fields));
            source.begin();
            take(source.read({.object = info, .fields = info.fields, .batchRows = lookupBatchRows}));
        };
        reach([&] { end.connections.use(read); });
    };
    host.call = [this](const StepPlan& step, const std::function<void(const Settings&)>& use) {
        reach([&] { use(apiOf(m_workspace, m_plan, step)); });
    };
    host.toProtect = protectedBeside(m_plan, steps);
    host.salt = [&secrets = m_workspace.secrets(), salt](const StepPlan& step) {
        return !step.text.isEmpty() ? secrets.expand(step.text)
               : salt               ? salt()
                                    : secrets.generated("salt of steps");
    };
    return host;
}

StepHost StepServices::host(StepSpan steps, bool isSecret, Note note, const Salt& salt) const {
    StepHost real = quietHost(steps, isSecret, salt);
    real.mayChange = true;
    real.note = [note = std::move(note)](const QString& text) { note(redact(text)); };
    real.exec = [this](const StepPlan& step) {
        DestinationEnd& end = writtenBy(step);
        const QString sql = query(step.sql, end.endpoint.connector->type);
        reach([&] { end.connections.use([&](Destination& open) { open.execute(sql); }); });
    };
    real.sink = [this](const StepPlan& step, const BatchStream& rows) { reach([&] { sink(step, rows); }); };
    return real;
}

// A table like any other of the pipeline's, but with no logs behind it.
void StepServices::sink(const StepPlan& step, const BatchStream& rows) const {
    DestinationEnd& end = writtenBy(step);
    const QString object = "sink " + step.text;
    Tenant tenant = end.tenant;
    tenant.pipelineId = m_workspace.pipelines().require(m_plan.name).id;
    tenant.source = "steps";
    tenant.tables = {{object, step.text}};
    QStringList key;
    for (const QString& column : step.columns)
        key << keyField(rows.fields, column);
    const std::scoped_lock lock(m_sinking);
    end.connections.use([&](Destination& open) {
        Landing landing = open.survey(tenant, {{.name = object, .table = step.text}}).value(object);
        if (landing.refusal)
            throw Error(*landing.refusal);
        open.load(tenant, landing,
                  {.changes = {.fields = rows.fields,
                               .key = key,
                               .snapshot = true,
                               .partial = !key.isEmpty(),
                               .resync = key.isEmpty()},
                   .upserts = rows,
                   .keys = streamOf({}),
                   .position = {landing.position.sequence + 1, m_values["guid"].text},
                   .runId = m_syncId,
                   .allowMassDelete = true,
                   .onStaged = [] {},
                   .beforeCommit = [](qint64, qint64) {}});
    });
}

Fields StepServices::fieldsAfter(const Steps& steps, const Fields& fields) const {
    return steps.empty() ? fields
                         : StepChain(steps, quietHost(steps, false), streamOf(fields)).output().fields;
}

BatchStream StepServices::firstRow() const {
    const Fields fields = {{"started", {Kind::TimestampTz}, false}};
    BatchBuilder row(fields);
    row[0].appendFixed(parseMoment(m_values["utcnow"].text.toStdString()).value().micros);
    return streamOf(fields, {row.finish()});
}

bool StepServices::runAlone(const Steps& steps, const Note& note) const {
    const StepChain chain(steps, host(steps, false, note), firstRow());
    while (chain.output().next())
        throwIfCanceled(m_stop);
    return !chain.hasStopped();
}

void StepServices::openWritten(const Sources& sources) const {
    for (const auto& end : m_written) {
        if (sources.hasDatabase(end->location))
            end->connections.use([&](Destination& open) { open.survey(end->tenant, {}); });
    }
}

void StepServices::closeIdle() const {
    for (const auto& end : m_written)
        end->connections.closeIdle();
}

QString StepServices::rejectsFolder() const {
    return m_workspace.pipelines().logFolder(m_plan.name) + "/rejected";
}

QString StepServices::rejectsPath(const QString& object, const QString& side) const {
    return QString("%1/%2-%3.jsonl")
        .arg(rejectsFolder(), m_syncId > 0 ? QString::number(m_syncId) : m_values["guid"].text,
             fileNameFor(side.isEmpty() ? object : object + '@' + side));
}

} // namespace penstock
