#include "engine/workspace/snapshot.h"

#include "engine/core/byte_size.h"
#include "engine/plan/keywords.h"
#include "engine/plan/references.h"
#include "engine/workspace/columns.h"
#include "engine/workspace/connections.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace penstock {
namespace {

QJsonObject toJson(const Settings& settings) {
    QJsonObject json;
    for (const auto [key, value] : settings.asKeyValueRange()) {
        if (!value.isEmpty())
            json[key] = withoutClearSecrets(key, value);
    }
    return json;
}

Settings settingsOf(const Endpoint& endpoint, const Connections& connections) {
    Settings settings{{"type", endpoint.type}, {"connection", endpoint.connection}};
    if (!endpoint.connection.isEmpty()) {
        if (const std::optional<SavedConnection> saved = connections.find(endpoint.connection)) {
            settings.insert(saved->settings);
            settings["type"] = saved->type;
        }
    }
    settings.insert(endpoint.settings);
    return settings;
}

QString flagText(bool flag) {
    return flag ? "true" : "false";
}

QString scheduleText(const Schedule& schedule) {
    if (schedule.manual)
        return "manual";
    return schedule.cron.isEmpty() ? formatDuration(schedule.interval)
                                   : (schedule.cron + ' ' + schedule.timeZone).trimmed();
}

QString retryText(const Retry& retry) {
    return QString("%1 × %2 from %3")
        .arg(QString::number(retry.times), keywordOf(retry.backoff), formatDuration(retry.wait));
}

/// Settings of which only a digest is kept, as SQL may quote anything.
bool isDigested(const QString& key) {
    static const QStringList keys = {"query",  "deletes_query", "steps",    "write_steps",
                                     "writes", "own_source",    "variables"};
    return keys.contains(key);
}

QString digestOf(const QJsonArray& parts) {
    const QByteArray digest =
        QCryptographicHash::hash(QJsonDocument(parts).toJson(), QCryptographicHash::Sha256);
    return parts.isEmpty() ? QString() : QString::fromLatin1(digest.toHex().left(32));
}

QString digestOf(const QString& sql) {
    return sql.isEmpty() ? QString() : digestOf(QJsonArray{sql.trimmed()});
}

QString digestOf(const Endpoint& endpoint) {
    return digestOf(QJsonArray{endpoint.type, endpoint.connection, toJson(endpoint.settings)});
}

QString digestOf(const Steps& steps) {
    QJsonArray all;
    for (const StepPlan& step : steps) {
        const QString text =
            step.kind == StepPlan::Kind::Hash ? withoutClearSecrets("salt", step.text) : step.text;
        all << keywordOf(step.kind) << step.isAfter << QJsonArray::fromStringList(step.columns)
            << step.sql.trimmed() << text << digestOf(step.endpoint) << step.only << step.keepFirst
            << step.keepLast << keywordOf(step.onFailure);
        for (const auto& [first, second] : step.pairs)
            all << first << second.trimmed();
    }
    return digestOf(all);
}

QString digestOf(const std::vector<WritePlan>& writes) {
    QJsonArray all{int(writes.size())};
    for (const WritePlan& write : writes) {
        all << write.destination << write.table << digestOf(write.steps) << digestOf(write.afterwards)
            << (write.key ? QJsonValue(QJsonArray::fromStringList(*write.key)) : QJsonValue())
            << write.upserts << (write.deletes ? keywordOf(*write.deletes) : QString()) << write.drifts
            << write.upsertSql << write.deleteSql;
    }
    return digestOf(all);
}

QString digestOf(const QMap<QString, Variable>& variables) {
    QJsonArray all;
    for (const auto [name, variable] : variables.asKeyValueRange())
        all << name << (variable.value ? QJsonValue(*variable.value) : QJsonValue()) << variable.environment
            << variable.isNumber;
    return digestOf(all);
}

QJsonObject pipelineSettings(const Plan& plan) {
    QStringList triggers;
    for (const Trigger& trigger : plan.triggers) {
        triggers << trigger.job + " on " + keywordOf(trigger.on) +
                        (trigger.delay.count() > 0 ? " after " + formatDuration(trigger.delay) : QString());
    }
    return {{"schedule", scheduleText(plan.schedule)},
            {"start_date", plan.startDate.toString(Qt::ISODate)},
            {"concurrency", QString::number(plan.concurrency)},
            {"new_fields", keywordOf(plan.newFields)},
            {"on_error", keywordOf(plan.onError)},
            {"objects", plan.objects ? "listed" : "all"},
            {"enabled", flagText(plan.enabled)},
            {"review", flagText(plan.review)},
            {"retry", retryText(plan.retry)},
            {"logs.encrypt", flagText(plan.logs.encrypt)},
            {"logs.sign", flagText(plan.logs.sign)},
            {"logs.keep", formatDuration(plan.logs.keep)},
            {"logs.max_size", formatSize(plan.logs.maxBytes)},
            {"logs.ship", plan.logs.ship.isEmpty() ? QString() : jsonColumn(toJson(plan.logs.ship))},
            {"triggers", triggers.join(", ")},
            {"on_failure", withoutPath(plan.failureUrl)},
            {"variables", digestOf(plan.variables)},
            {"steps", digestOf(plan.steps)},
            {"step_memory", formatSize(plan.stepMemory)}};
}

/// A snapshot that was taken before a setting existed had it at its default.
QJsonObject withDefaults(QJsonObject pipeline) {
    const QJsonObject usual = pipelineSettings({});
    for (const QString& key : usual.keys()) {
        if (!pipeline.contains(key))
            pipeline[key] = usual[key];
    }
    return pipeline;
}

QJsonObject snapshotOf(const DestinationPlan& destination, const Connections& connections) {
    Settings settings = settingsOf(destination.endpoint, connections);
    if (!destination.schema.isEmpty())
        settings["schema"] = destination.schema;
    settings.insert(
        {{"table_prefix", destination.tablePrefix},
         {"salt", destination.salt},
         {"adopt", flagText(destination.adopt)},
         {"batch_size", destination.batchSize > 0 ? QString::number(destination.batchSize) : QString()},
         {"retry", destination.retry ? retryText(*destination.retry) : QString()},
         {"on_error", destination.deadLetters ? keywordOf(OnError::DeadLetter) : QString()}});
    return toJson(settings);
}

QJsonObject snapshotOf(const ObjectPlan& object) {
    QJsonObject fields;
    for (const auto [name, mode] : object.fields.asKeyValueRange()) {
        if (mode != FieldMode::Replicate)
            fields[name] = keywordOf(mode);
    }
    QJsonObject snapshot{{"sync", keywordOf(object.sync)},
                         {"cursor", object.cursor},
                         {"key", object.key ? '[' + object.key->join(", ") + ']' : QString()},
                         {"lookback", formatDuration(object.lookback)},
                         {"where", object.where},
                         {"deleted_flag", object.deletedFlag},
                         {"sweep", sweepText(object)},
                         {"deletes", keywordOf(object.deletes)},
                         {"may_empty", flagText(object.mayEmpty)},
                         {"observe", object.observe.join(", ")},
                         {"fields", fields}};
    // Only where they are set, so that older snapshots compare equal.
    const Settings occasional = {{"from", object.from},
                                 {"own_source", object.source ? digestOf(*object.source) : QString()},
                                 {"query", digestOf(object.query)},
                                 {"deletes_query", digestOf(object.deletesQuery)},
                                 {"deletes_cursor", object.deletesCursor},
                                 {"steps", digestOf(object.steps)},
                                 {"write_steps", digestOf(object.writeSteps)},
                                 {"writes", object.writes ? digestOf(*object.writes) : QString()},
                                 {"captures_inserts", object.capturesInserts ? "" : "false"},
                                 {"captures_updates", object.capturesUpdates ? "" : "false"},
                                 {"keeps_logs", object.keepsLogs ? "" : "false"}};
    for (const auto [key, value] : occasional.asKeyValueRange()) {
        if (!value.isEmpty())
            snapshot[key] = value;
    }
    for (const auto [key, value] : object.settings.asKeyValueRange())
        snapshot[key] = withoutClearSecrets(key, value);
    QStringList types;
    for (const auto [name, type] : object.types.asKeyValueRange())
        types << name + ": " + type;
    if (!types.isEmpty())
        snapshot["types"] = types.join(", ");
    return snapshot;
}

/// The keys whose values differ.
QStringList changedKeys(const QJsonObject& before, const QJsonObject& after) {
    QStringList keys = before.keys() + after.keys();
    keys.removeDuplicates();
    keys.removeIf([&](const QString& key) { return before[key] == after[key]; });
    return keys;
}

QString describeValue(const QString& key, const QString& before, const QString& after) {
    const bool isHidden = isSecretKey(key) || isDigested(key);
    if (after.isEmpty())
        return isHidden ? Text::tr("Removed %1.").arg(key)
                        : Text::tr("Removed %1, which was \"%2\".").arg(key, before);
    if (isHidden)
        return Text::tr("Changed %1.").arg(key);
    if (before.isEmpty())
        return Text::tr("Set %1 to \"%2\".").arg(key, after);
    return Text::tr("Changed %1 from \"%2\" to \"%3\".").arg(key, before, after);
}

QStringList describeSettings(const QString& heading, const QJsonObject& before, const QJsonObject& after) {
    QStringList lines;
    for (const QString& key : changedKeys(before, after)) {
        if (key != "fields")
            lines << heading + describeValue(key, before[key].toString(), after[key].toString());
    }
    const QJsonObject oldFields = before["fields"].toObject();
    const QJsonObject newFields = after["fields"].toObject();
    const QString usual = keywordOf(FieldMode::Replicate);
    for (const QString& field : changedKeys(oldFields, newFields)) {
        lines << heading +
                     Text::tr("Switched the field \"%1\" from %2 to %3.")
                         .arg(field, oldFields[field].toString(usual), newFields[field].toString(usual));
    }
    return lines;
}

/// For destinations or objects. One that is added is described by how it differs from `usual`.
QStringList describeParts(const QString& heading, const QJsonObject& before, const QJsonObject& after,
                          const QJsonObject& usual) {
    QStringList lines;
    for (const QString& name : changedKeys(before, after)) {
        const QString start = heading.arg(name);
        if (!after.contains(name)) {
            lines << start + Text::tr("Removed from the pipeline's settings.");
            continue;
        }
        if (!before.contains(name))
            lines << start + Text::tr("Added.");
        lines << describeSettings(start, before[name].toObject(usual), after[name].toObject());
    }
    return lines;
}

} // namespace

QJsonObject snapshotOf(const Plan& plan, const Connections& connections) {
    QJsonObject destinations;
    for (const DestinationPlan& destination : plan.destinations)
        destinations[destination.name] = snapshotOf(destination, connections);
    QJsonObject objects;
    for (const ObjectPlan& object : plan.objects.value_or(std::vector<ObjectPlan>()))
        objects[object.name] = snapshotOf(object);
    return {{"pipeline", pipelineSettings(plan)},
            {"source", toJson(settingsOf(plan.source, connections))},
            {"destinations", destinations},
            {"objects", objects}};
}

QString sourceIdentity(const Plan& plan) {
    if (jobKind(plan) == JobKind::Headless) // nothing but its file tells it from another of its name
        return jsonColumn(QJsonObject{{"file", plan.path}});
    Settings settings = plan.source.settings;
    if (const Connector* connector = findConnector(plan.source.type)) {
        for (const Setting& setting : connector->settings) {
            if (setting.input == Setting::Input::Secret)
                settings.remove(setting.key);
            else if (setting.input == Setting::Input::File || setting.input == Setting::Input::Folder)
                settings[setting.key] =
                    absolutePath(settings.value(setting.key), QFileInfo(plan.path).path());
        }
    }
    settings.insert({{"type", plan.source.type}, {"connection", plan.source.connection}});
    return jsonColumn(toJson(settings));
}

QStringList describeChanges(const QJsonObject& before, const QJsonObject& after) {
    const auto was = [&](const char* part) { return before[part].toObject(); };
    const auto is = [&](const char* part) { return after[part].toObject(); };
    return describeSettings({}, withDefaults(was("pipeline")), is("pipeline")) +
           describeSettings(Text::tr("Source: "), was("source"), is("source")) +
           describeParts(Text::tr("Destination %1: "), was("destinations"), is("destinations"),
                         {{"adopt", flagText(false)}}) +
           describeParts(Text::tr("Object %1: "), was("objects"), is("objects"), snapshotOf(ObjectPlan()));
}

} // namespace penstock
