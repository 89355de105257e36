#include "engine/core/byte_size.h"
#include "engine/core/duration.h"
#include "engine/plan/api_objects.h"
#include "engine/plan/keywords.h"
#include "engine/plan/plan_file.h"
#include "engine/plan/plan_parts.h"
#include "engine/plan/plan_secrets.h"
#include "engine/plan/references.h"
#include "engine/plan/settings_yaml.h"
#include "engine/plan/steps_yaml.h"

#include <yaml-cpp/emitter.h>

namespace penstock {
namespace {

void writeRetry(YAML::Emitter& out, const Retry& retry) {
    out << "retry" << YAML::Flow << YAML::BeginMap;
    writeWord(out, "backoff", keywordOf(retry.backoff));
    out << "times" << retry.times;
    writeWord(out, "wait", formatDuration(retry.wait));
    out << YAML::EndMap;
}

void writeLogSettings(YAML::Emitter& out, const LogSettings& logs) {
    const LogSettings usual;
    if (logs == usual)
        return;
    out << "logs" << YAML::Flow << YAML::BeginMap;
    if (logs.encrypt)
        out << "encrypt" << true;
    if (logs.sign)
        out << "sign" << true;
    if (logs.keep != usual.keep)
        writeWord(out, "keep", formatDuration(logs.keep));
    if (logs.maxBytes != usual.maxBytes)
        writeWord(out, "max_size", formatSize(logs.maxBytes));
    if (!logs.ship.isEmpty()) {
        out << "ship" << YAML::BeginMap;
        writeEndpoint(out, {.settings = logs.ship});
        out << YAML::EndMap;
    }
    out << YAML::EndMap;
}

void writeTriggers(YAML::Emitter& out, const std::vector<Trigger>& triggers) {
    if (triggers.empty())
        return;
    out << "triggers" << YAML::BeginSeq;
    for (const Trigger& trigger : triggers) {
        out << YAML::Flow << YAML::BeginMap;
        write(out, "job", trigger.job);
        write(out, "on", keywordOf(trigger.on));
        if (trigger.delay.count() > 0)
            writeWord(out, "delay", formatDuration(trigger.delay));
        out << YAML::EndMap;
    }
    out << YAML::EndSeq;
}

void writeJobSettings(YAML::Emitter& out, const Plan& plan) {
    if (!plan.enabled)
        out << "enabled" << false;
    if (plan.review)
        out << "review" << true;
    if (plan.passthrough)
        out << "passthrough" << true;
    if (plan.retry != Retry())
        writeRetry(out, plan.retry);
    writeLogSettings(out, plan.logs);
    writeTriggers(out, plan.triggers);
    if (!plan.failureUrl.isEmpty()) {
        out << "on_failure" << YAML::Flow << YAML::BeginMap;
        write(out, "url", withoutClearSecrets("url", plan.failureUrl));
        out << YAML::EndMap;
    }
}

void writeDestination(YAML::Emitter& out, const DestinationPlan& destination) {
    out << YAML::BeginMap;
    write(out, "name", destination.name);
    writeEndpoint(out, destination.endpoint);
    write(out, "schema", destination.schema);
    write(out, "table_prefix", destination.tablePrefix);
    write(out, "salt", withoutClearSecrets("salt", destination.salt));
    if (destination.adopt)
        out << "adopt" << true;
    if (destination.batchSize != 0)
        out << "batch_size" << destination.batchSize;
    if (destination.retry)
        writeRetry(out, *destination.retry);
    out << YAML::EndMap;
}

void writeSchedule(YAML::Emitter& out, const Schedule& schedule) {
    if (schedule.manual) {
        writeWord(out, "schedule", "manual");
    } else if (!schedule.cron.isEmpty()) {
        out << "schedule" << YAML::Flow << YAML::BeginMap;
        write(out, "cron", schedule.cron);
        write(out, "time_zone", schedule.timeZone);
        out << YAML::EndMap;
    } else if (schedule.interval != Schedule().interval) {
        writeWord(out, "schedule", formatDuration(schedule.interval));
    }
}

SyncMode usualMode(const ObjectPlan& object) {
    return object.settings.isEmpty() || definesRequest(object) ? SyncMode::Full : SyncMode::Incremental;
}

void writeObject(YAML::Emitter& out, const ObjectPlan& object, const Plan& plan) {
    const ObjectPlan usual{.name = object.name};
    if (object == usual) {
        writeText(out, object.name);
        return;
    }
    out << YAML::BeginMap;
    write(out, "name", object.name);
    writeSettings(out, object.settings);
    write(out, "from", object.from);
    writeSql(out, "query", object.query);
    const bool sweepSaysFull = object.cursor.isEmpty() && insistsOnFull(object) &&
                               usualMode(object) == SyncMode::Full &&
                               (plan.source.type.isEmpty() || isApi(findConnector(plan.source.type)));
    if (object.sync != usualMode(object) || !object.cursor.isEmpty() || sweepSaysFull)
        writeWord(out, "sync", keywordOf(object.sync));
    write(out, "cursor", object.cursor);
    if (object.key)
        writeList(out, "key", *object.key);
    if (object.lookback != usual.lookback)
        writeWord(out, "lookback", formatDuration(object.lookback));
    write(out, "where", object.where);
    write(out, "deleted_flag", object.deletedFlag);
    writeSql(out, "deletes_query", object.deletesQuery);
    write(out, "deletes_cursor", object.deletesCursor);
    if (object.sweep != usual.sweep && !sweepSaysFull)
        writeWord(out, "sweep", sweepText(object));
    if (object.deletes != usual.deletes)
        writeWord(out, "deletes", keywordOf(object.deletes));
    if (object.mayEmpty)
        out << "may_empty" << true;
    if (object.sync == SyncMode::Compare && !object.observe.isEmpty())
        writeList(out, "observe", object.observe);
    if (!object.types.isEmpty()) {
        out << "types" << YAML::BeginMap;
        for (const auto [name, type] : object.types.asKeyValueRange())
            write(out, name, type);
        out << YAML::EndMap;
    }
    if (!object.fields.isEmpty()) {
        out << "fields" << YAML::BeginMap;
        for (const auto [name, mode] : object.fields.asKeyValueRange())
            write(out, name, keywordOf(mode));
        out << YAML::EndMap;
    }
    writeSteps(out, "steps", object.steps);
    writeSteps(out, hasReadSide(plan) ? "write_steps" : "steps", object.writeSteps);
    out << YAML::EndMap;
}

bool needsScript(const Plan& plan) {
    const auto isScripted = [&](const ObjectPlan& object) {
        return object.source || object.writes || !object.keepsLogs || !object.capturesInserts ||
               !object.capturesUpdates || (!hasReadSide(plan) && !object.steps.empty());
    };
    return !plan.steps.empty() || std::ranges::any_of(plan.destinations, &DestinationPlan::deadLetters) ||
           (plan.objects && std::ranges::any_of(*plan.objects, isScripted));
}

[[noreturn]] void refuseScript() {
    throw Error(ErrorKind::Invalid, Text::tr("This pipeline is a script, and cannot be saved as YAML."),
                Text::tr("Edit the script's text."));
}

} // namespace

QString toYaml(const Plan& plan) {
    if (needsScript(plan))
        refuseScript();
    const Plan usual;
    YAML::Emitter out;
    out << YAML::BeginMap << "version" << planFileVersion;
    write(out, "name", plan.name);
    out << "source" << YAML::BeginMap;
    writeEndpoint(out, plan.source);
    out << YAML::EndMap << "destinations";
    if (plan.destinations.empty())
        out << YAML::Flow;
    out << YAML::BeginSeq;
    for (const DestinationPlan& destination : plan.destinations)
        writeDestination(out, destination);
    out << YAML::EndSeq;
    writeSchedule(out, plan.schedule);
    if (plan.startDate.isValid())
        writeWord(out, "start_date", plan.startDate.toString(Qt::ISODate));
    if (plan.concurrency != usual.concurrency)
        out << "concurrency" << plan.concurrency;
    if (plan.newFields != usual.newFields)
        writeWord(out, "new_fields", keywordOf(plan.newFields));
    if (plan.onError != usual.onError)
        writeWord(out, "on_error", keywordOf(plan.onError));
    writeJobSettings(out, plan);
    writeStepSettings(out, plan);
    if (plan.objects) {
        out << "objects" << YAML::BeginSeq;
        for (ObjectPlan object : *plan.objects) {
            if (isFed(jobKind(plan))) // whose objects have no mode to choose
                object.sync = usualMode(object);
            writeObject(out, object, plan);
        }
        out << YAML::EndSeq;
    }
    out << YAML::EndMap;
    return QString::fromUtf8(out.c_str()) + '\n';
}

void savePlan(const Plan& plan) {
    if (!plan.script.isEmpty())
        refuseScript();
    refuseClearSecrets(plan);
    const QByteArray contents = toYaml(plan).toUtf8();
    try {
        parsePlan(contents, plan.path);
    } catch (const Error& error) {
        throw Error(error.kind(), error.message(), error.remedy()); // its line is in no file
    }
    writePipelineFile(plan.path, contents);
}

} // namespace penstock
