#include "engine/core/byte_size.h"
#include "engine/core/duration.h"
#include "engine/plan/keywords.h"
#include "engine/plan/plan_file.h"
#include "engine/plan/plan_parts.h"
#include "engine/plan/settings_yaml.h"
#include "engine/plan/steps_yaml.h"
#include "engine/plan/validation.h"

#include "engine/plan/shipping.h"

#include <QSet>

#include <limits>

namespace penstock {
namespace {

Retry readRetry(const YamlValue& map, Retry retry) {
    map.allowKeys({"backoff", "times", "wait"});
    if (const auto backoff = map.find("backoff"))
        retry.backoff = enumOf<Backoff>(*backoff);
    if (const auto times = map.find("times"))
        retry.times = times->number(0, maxRetries);
    if (const auto wait = map.find("wait"))
        retry.wait = durationOf(*wait);
    map.check(retryProblem(retry));
    return retry;
}

std::vector<DestinationPlan> readDestinations(const YamlValue& list, const Retry& usualRetry) {
    std::vector<DestinationPlan> destinations;
    QSet<QString> names;
    for (const YamlValue& item : list.items()) {
        destinations.push_back(readDestination(item, usualRetry));
        const QString& name = destinations.back().name;
        if (names.contains(name.toCaseFolded())) {
            item.fail(Text::tr("Two destinations are named \"%1\".").arg(name),
                      Text::tr("Give each a \"name\" of its own."));
        }
        names << name.toCaseFolded();
    }
    return destinations;
}

Schedule readSchedule(const YamlValue& value) {
    Schedule schedule;
    if (value.isMap()) {
        value.allowKeys({"cron", "time_zone"});
        schedule.cron = value.require("cron").text();
        value.require("cron").check(cronProblem(schedule.cron));
        schedule.timeZone = textOf(value, "time_zone", timeZoneProblem);
    } else if (says(value, "manual")) {
        schedule.manual = true;
    } else if (const auto interval = parseDuration(value.text())) {
        schedule.interval = *interval;
        value.check(scheduleProblem(schedule));
    } else {
        value.fail(Text::tr("\"%1\" is not a schedule.").arg(value.text()),
                   Text::tr("Write an interval such as 15m or 24h, or manual, or {cron: \"0 6 * * *\"}."));
    }
    return schedule;
}

QDate readDate(const YamlValue& value) {
    const QDate date = QDate::fromString(value.text().trimmed().replace('/', '-'), "yyyy-M-d");
    if (!date.isValid()) {
        value.fail(Text::tr("\"%1\" is not a date.").arg(value.text()),
                   Text::tr("Write year, month and day, as in 2024-01-31."));
    }
    return date;
}

LogSettings readLogSettings(const YamlValue& map) {
    map.allowKeys({"encrypt", "sign", "keep", "max_size", "ship"});
    LogSettings logs;
    if (const auto encrypt = map.find("encrypt"))
        logs.encrypt = encrypt->flag();
    if (const auto sign = map.find("sign"))
        logs.sign = sign->flag();
    if (const auto keep = map.find("keep"))
        logs.keep = durationOf(*keep);
    if (const auto size = map.find("max_size")) {
        logs.maxBytes = parseSize(textOf(map, "max_size", sizeProblem)).value_or(0);
        size->check(logSettingsProblem(logs));
    }
    if (const auto ship = map.find("ship")) {
        logs.ship = readSettings(*ship, {.settings = shipSettings(), .problem = settingProblem});
        ship->check(storeProblem({.logs = logs}));
    }
    return logs;
}

void readJobSettings(const YamlValue& root, Plan& plan) {
    if (const auto enabled = root.find("enabled"))
        plan.enabled = enabled->flag();
    if (const auto review = root.find("review"))
        plan.review = review->flag();
    if (const auto passthrough = root.find("passthrough"))
        plan.passthrough = passthrough->flag();
    if (const auto logs = root.find("logs"))
        plan.logs = readLogSettings(*logs);
    if (const auto triggers = root.find("triggers")) {
        for (const YamlValue& item : triggers->items()) {
            plan.triggers.push_back(readTrigger(item));
            item.check(triggerProblem(plan.triggers.back(), plan.name));
        }
    }
    if (const auto onFailure = root.find("on_failure")) {
        onFailure->allowKeys({"url"});
        plan.failureUrl = onFailure->require("url").text().trimmed();
        onFailure->check(failureUrlProblem(plan.failureUrl));
    }
}

} // namespace

QStringList pipelineSettingKeys() {
    return {"start_date", "concurrency", "new_fields", "on_error",    "enabled",    "review",
            "retry",      "logs",        "on_failure", "step_memory", "passthrough"};
}

void readPipelineSettings(const YamlValue& map, Plan& plan) {
    if (const auto retry = map.find("retry"))
        plan.retry = readRetry(*retry, {});
    if (const auto schedule = map.find("schedule"))
        plan.schedule = readSchedule(*schedule);
    if (const auto startDate = map.find("start_date"))
        plan.startDate = readDate(*startDate);
    if (const auto concurrency = map.find("concurrency"))
        plan.concurrency = concurrency->number(1, maxConcurrency);
    if (const auto newFields = map.find("new_fields"))
        plan.newFields = enumOf<NewFields>(*newFields);
    if (const auto onError = map.find("on_error"))
        plan.onError = enumOf<OnError>(*onError);
    readJobSettings(map, plan);
    readStepSettings(map, plan);
}

Trigger readTrigger(const YamlValue& value) {
    if (!value.isMap())
        return {.job = value.text()};
    const QString onKey = value.find("true") ? "true" : "on"; // other YAML tools rewrite on as true
    value.allowKeys({"job", onKey, "delay"});
    Trigger trigger{.job = value.require("job").text()};
    if (const auto on = value.find(onKey))
        trigger.on = enumOf<TriggerEvent>(*on);
    if (const auto delay = value.find("delay"))
        trigger.delay = durationOf(*delay);
    return trigger;
}

QStringList destinationKeys() {
    return {"name", "schema", "table_prefix", "salt", "adopt", "batch_size", "retry"};
}

DestinationPlan readDestination(const YamlValue& map, const Retry& usualRetry) {
    DestinationPlan destination;
    destination.endpoint = readEndpoint(map, Role::Destination, destinationKeys());
    destination.name = textOf(map, "name", nameProblem);
    if (destination.name.isEmpty())
        destination.name =
            destination.endpoint.connection + destination.endpoint.type; // one of them is empty
    destination.schema = textOf(map, "schema", identifierProblem);
    destination.tablePrefix = textOf(map, "table_prefix", identifierProblem);
    destination.salt = textOf(map, "salt", [](const QString& salt) {
        return settingProblem({.key = "salt", .input = Setting::Input::Secret}, salt);
    });
    if (const auto adopt = map.find("adopt"))
        destination.adopt = adopt->flag();
    if (const auto batchSize = map.find("batch_size"))
        destination.batchSize = batchSize->number(1, maxBatchSize);
    if (const auto retry = map.find("retry"))
        destination.retry = readRetry(*retry, usualRetry);
    return destination;
}

Plan readPlan(const YamlValue& root) {
    if (root.isNull())
        root.fail(Text::tr("The file is empty."),
                  Text::tr("A pipeline needs a name, a source and destinations."));
    const std::vector<YamlValue> entries = root.entries();
    // First, since a newer file may have keys that are unknown here.
    if (const auto version = root.find("version");
        version && version->number(1, std::numeric_limits<int>::max()) > planFileVersion)
        version->fail(Text::tr("The file was written for a newer Penstock."), Text::tr("Upgrade Penstock."));
    root.allowKeys(QStringList{"version", "name", "source", "destinations", "schedule", "objects", "triggers",
                               "variables"} +
                   pipelineSettingKeys());

    Plan plan;
    plan.name = root.require("name").text();
    root.require("name").check(nameProblem(plan.name));
    plan.source = readEndpoint(root.require("source"), Role::Source, {});
    readPipelineSettings(root, plan);
    plan.destinations = readDestinations(root.require("destinations"), plan.retry);

    for (const YamlValue& entry : entries) {
        if (entry.key() == "objects") // even if left empty, which must not mean every table
            plan.objects = readObjects(entry, plan);
    }
    if (const std::optional<KeyProblem> problem = jobProblem(plan))
        root.require(problem->key).fail(problem->text);
    if (const Connector* source = findConnector(plan.source.type))
        root.check(objectsProblem(plan, *source));
    return plan;
}

} // namespace penstock
