#include "engine/connectors/type_names.h"
#include "engine/core/byte_size.h"
#include "engine/core/duration.h"
#include "engine/plan/api_objects.h"
#include "engine/plan/keywords.h"
#include "engine/plan/plan_file.h"
#include "engine/plan/plan_parts.h"
#include "engine/plan/plan_secrets.h"
#include "engine/plan/setting_keys.h"
#include "engine/plan/settings_yaml.h"
#include "engine/plan/steps_yaml.h"
#include "engine/plan/validation.h"

#include "engine/connectors/registry.h"
#include "engine/plan/shipping.h"

#include <QFile>
#include <QFileInfo>
#include <QSet>

#include <limits>

namespace penstock {
namespace {

constexpr qint64 maxFileMegabytes = 8;
constexpr qint64 maxFileBytes = maxFileMegabytes << 20;

bool says(const YamlValue& value, const QString& word) {
    return value.text().trimmed().compare(word, Qt::CaseInsensitive) == 0;
}

std::chrono::seconds durationOf(const YamlValue& value) {
    value.check(durationProblem(value.text()));
    return parseDuration(value.text()).value_or(std::chrono::seconds(0));
}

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

bool mayReadApi(const Plan& plan) {
    return !plan.source.connection.isEmpty() || isApi(findConnector(plan.source.type));
}

void readSyncSettings(const YamlValue& map, ObjectPlan& object) {
    object.cursor = textOf(map, "cursor");
    const bool hasNews = !object.cursor.isEmpty() || (!object.settings.isEmpty() && !definesRequest(object));
    object.sync = hasNews ? SyncMode::Incremental : SyncMode::Full;
    if (const auto sync = map.find("sync"))
        object.sync = enumOf<SyncMode>(*sync);
    if (const auto key = map.find("key"))
        object.key = key->texts();
    if (const auto lookback = map.find("lookback"))
        object.lookback = durationOf(*lookback);
    if (const auto observe = map.find("observe")) {
        if (object.sync != SyncMode::Compare)
            observe->fail(Text::tr("\"observe\" only applies to \"sync: compare\"."));
        object.observe = observe->texts();
    }
}

void readDeleteSettings(const YamlValue& map, ObjectPlan& object) {
    object.deletedFlag = textOf(map, "deleted_flag");
    if (const auto sweep = map.find("sweep")) {
        if (says(*sweep, "off") || says(*sweep, "false")) // other YAML tools rewrite off as false
            object.sweep.reset();
        else if (says(*sweep, "always"))
            object.sweep = std::chrono::seconds(0);
        else if (const auto interval = parseDuration(sweep->text()))
            object.sweep = interval;
        else
            sweep->fail(Text::tr("\"sweep\" must be always, off, or a length of time such as 24h."));
    }
    if (const auto deletes = map.find("deletes"))
        object.deletes = enumOf<DeleteMode>(*deletes);
    if (const auto mayEmpty = map.find("may_empty"))
        object.mayEmpty = mayEmpty->flag();
}

/// The type of a saved connection is not known yet; `ofQueues` narrows what it may be.
std::vector<Setting> objectSettings(const Plan& plan, std::optional<bool> ofQueues = {}) {
    const Connector* source = findConnector(plan.source.type);
    std::vector<Setting> settings;
    for (const Connector& connector : codedConnectors()) {
        if (source == nullptr ? connector.supply == Supply::Read && ofQueues != !connector.queue
                              : source == &connector)
            std::ranges::copy(connector.objectSettings, std::back_inserter(settings));
    }
    return settings;
}

/// Those that are not a connector's settings.
QStringList ownObjectKeys(const Plan& plan) {
    const Connector* source = findConnector(plan.source.type);
    QStringList keys = {"name",         "sync",  "cursor",  "key",       "lookback", "where",
                        "deleted_flag", "sweep", "deletes", "may_empty", "observe",  "fields"};
    if (source != nullptr && (source->supply == Supply::Posted || source->queue))
        keys = {"name", "key", "deleted_flag", "deletes", "may_empty", "fields"};
    keys << "steps";
    if (hasReadSide(plan))
        keys << "write_steps";
    if (hasReadSide(plan) && !isFed(jobKind(plan)))
        keys << "from"
             << "query"
             << "deletes_query"
             << "deletes_cursor";
    return objectSettings(plan).empty() && !isApi(source) ? keys : keys << "types";
}

void readDefinition(const YamlValue& map, const Plan& plan, ObjectPlan& object) {
    const auto problem = [](const Setting& setting, QString& value) {
        for (const QString& choice : setting.choices) {
            if (value.trimmed().compare(choice, Qt::CaseInsensitive) == 0)
                value = choice;
        }
        return objectSettingProblem(setting, value);
    };
    object.settings = readSettings(
        map, {objectSettings(plan, map.find("topic").has_value()), ownObjectKeys(plan), false, problem});
    if (const auto types = map.find("types")) {
        for (const YamlValue& type : types->entries()) {
            type.check(chosenTypeProblem(type.text()));
            object.types[type.key()] = type.text();
        }
    }
}

void readQueriesAndSteps(const YamlValue& map, const Plan& plan, ObjectPlan& object) {
    const QStringList variables = variablesOf(plan);
    const QStringList withMark = variables + QStringList{"highwatermark"};
    object.from = textOf(map, "from");
    if (const auto query = map.find("query"))
        object.query = readSql(*query, withMark);
    if (const auto query = map.find("deletes_query"))
        object.deletesQuery = readSql(*query, withMark);
    object.deletesCursor = textOf(map, "deletes_cursor");
    if (const auto steps = map.find("steps"); steps && hasReadSide(plan))
        object.steps = readSteps(*steps, object.cursor.isEmpty() ? variables : withMark);
    if (const auto steps = map.find(hasReadSide(plan) ? "write_steps" : "steps"))
        object.writeSteps = readSteps(*steps, variables);
}

std::vector<ObjectPlan> readObjects(const YamlValue& list, const Plan& plan) {
    if (list.isNull() || (list.isList() && list.items().empty()))
        list.fail(Text::tr("\"objects\" is empty."),
                  Text::tr("List the objects, or remove the key to sync every table."));
    std::vector<ObjectPlan> objects;
    QSet<QString> names;
    for (const YamlValue& item : list.items()) {
        objects.push_back(readObject(item, plan));
        const QString& name = objects.back().name;
        if (const Connector* source = findConnector(plan.source.type))
            item.check(definitionProblem(objects.back(), *source));
        item.check(objectProblem(objects.back(), mayReadApi(plan)));
        if (names.contains(name))
            item.fail(Text::tr("The object \"%1\" is listed twice.").arg(name),
                      Text::tr("Remove one of them."));
        names << name;
    }
    return objects;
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

void checkSize(const QByteArray& contents, const QString& path) {
    if (contents.size() > maxFileBytes) {
        throw Error(ErrorKind::Invalid, Text::tr("A pipeline file has at most %1 MB.").arg(maxFileMegabytes),
                    Text::tr("Check that this is the right file."), path);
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

QStringList objectKeys(const Plan& plan) {
    QStringList keys = ownObjectKeys(plan);
    for (const Setting& setting : objectSettings(plan))
        keys << setting.key;
    return outerKeys(keys);
}

ObjectPlan readObject(const YamlValue& value, const Plan& plan) {
    ObjectPlan object;
    if (!value.isMap()) {
        object.name = value.text();
        return object;
    }
    readDefinition(value, plan, object);
    object.name = value.require("name").text();
    object.where = textOf(value, "where");
    readSyncSettings(value, object);
    readDeleteSettings(value, object);
    if (value.find("sync") && object.sync == SyncMode::Full && mayReadApi(plan) &&
        (object.settings.isEmpty() || definesRequest(object)))
        insistOnFull(object);
    readQueriesAndSteps(value, plan, object);
    if (const auto fields = value.find("fields")) {
        for (const YamlValue& field : fields->entries())
            object.fields[field.key()] = enumOf<FieldMode>(field);
    }
    return object;
}

Plan parsePlan(const QByteArray& contents, const QString& path) {
    checkSize(contents, path);
    Plan plan = readPlan(YamlValue::parse(contents, path));
    plan.path = QFileInfo(path).absoluteFilePath();
    registerSecrets(plan);
    return plan;
}

QByteArray readPipelineFile(const QString& path) {
    QFile file(path);
    if (path.isEmpty() || !file.open(QIODevice::ReadOnly)) {
        const QString reason = QFileInfo(path).isDir() ? Text::tr("it is a folder") : file.errorString();
        throw Error(ErrorKind::Invalid, Text::tr("The pipeline file cannot be read: %1.").arg(reason),
                    Text::tr("Check its path."), path);
    }
    // Not in one call, which would allocate the most that is allowed.
    QByteArray contents;
    for (QByteArray piece; contents.size() <= maxFileBytes && !(piece = file.read(1 << 16)).isEmpty();)
        contents += piece;
    checkSize(contents, path);
    return contents;
}

Plan loadPlan(const QString& path) {
    return parsePlan(readPipelineFile(path), path);
}

} // namespace penstock
