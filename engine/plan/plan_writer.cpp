#include "engine/core/byte_size.h"
#include "engine/plan/duration.h"
#include "engine/plan/keywords.h"
#include "engine/plan/plan_file.h"
#include "engine/plan/references.h"

#include <QRegularExpression>
#include <QSaveFile>

#include <yaml-cpp/emitter.h>

namespace penstock {
namespace {

/// Quotes whatever some YAML reader might take for anything but this text.
void writeText(YAML::Emitter& out, const QString& text) {
    static const QRegularExpression plain(
        R"(\A(?!(?i:null|true|false|yes|no|on|off|y|n)\z)[A-Za-z_/][A-Za-z0-9_./-]*\z)");
    if (!plain.match(text).hasMatch())
        out << YAML::DoubleQuoted;
    out << text.toStdString();
}

void write(YAML::Emitter& out, const QString& key, const QString& text) {
    if (text.isEmpty())
        return;
    writeText(out, key);
    writeText(out, text);
}

void writeWord(YAML::Emitter& out, const char* key, const QString& word) {
    out << key << word.toStdString();
}

void writeList(YAML::Emitter& out, const char* key, const QStringList& texts) {
    out << key << YAML::Flow << YAML::BeginSeq;
    for (const QString& text : texts)
        writeText(out, text);
    out << YAML::EndSeq;
}

void writeEndpoint(YAML::Emitter& out, const Endpoint& endpoint) {
    write(out, "type", endpoint.type);
    write(out, "connection", endpoint.connection);
    for (const bool secrets : {false, true}) {
        for (const auto [key, value] : endpoint.settings.asKeyValueRange()) {
            if (isSecretKey(key) == secrets)
                write(out, key, withoutClearSecrets(key, value));
        }
    }
}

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
    return object.settings.isEmpty() ? SyncMode::Full : SyncMode::Incremental;
}

void writeObject(YAML::Emitter& out, const ObjectPlan& object) {
    const ObjectPlan usual{.name = object.name};
    if (object == usual) {
        writeText(out, object.name);
        return;
    }
    out << YAML::BeginMap;
    write(out, "name", object.name);
    for (const auto [key, value] : object.settings.asKeyValueRange())
        write(out, key, value);
    if (object.sync != usualMode(object) || !object.cursor.isEmpty())
        writeWord(out, "sync", keywordOf(object.sync));
    write(out, "cursor", object.cursor);
    if (object.key)
        writeList(out, "key", *object.key);
    if (object.lookback != usual.lookback)
        writeWord(out, "lookback", formatDuration(object.lookback));
    write(out, "where", object.where);
    write(out, "deleted_flag", object.deletedFlag);
    if (object.sweep != usual.sweep)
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
    out << YAML::EndMap;
}

void refuseClearSecrets(const Settings& settings, const QString& place) {
    for (const auto [key, value] : settings.asKeyValueRange()) {
        if (withoutClearSecrets(key, value) != value) {
            throw Error(
                ErrorKind::Invalid,
                Text::tr("\"%1\" holds a secret, which is never saved in clear.").arg(key),
                Text::tr("Keep it in the keychain, or write ${NAME} and set that environment variable."),
                place);
        }
    }
}

} // namespace

QString toYaml(const Plan& plan) {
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
    if (plan.objects) {
        out << "objects" << YAML::BeginSeq;
        for (ObjectPlan object : *plan.objects) {
            if (jobKind(plan) == JobKind::Webhook) // whose objects have no mode to choose
                object.sync = usualMode(object);
            writeObject(out, object);
        }
        out << YAML::EndSeq;
    }
    out << YAML::EndMap;
    return QString::fromUtf8(out.c_str()) + '\n';
}

void savePlan(const Plan& plan) {
    refuseClearSecrets(plan.source.settings, Text::tr("source"));
    refuseClearSecrets({{"url", plan.failureUrl}}, "on_failure");
    for (const DestinationPlan& destination : plan.destinations) {
        refuseClearSecrets(destination.endpoint.settings, destination.name);
        refuseClearSecrets({{"salt", destination.salt}}, destination.name);
    }
    const QByteArray contents = toYaml(plan).toUtf8();
    try {
        parsePlan(contents, plan.path);
    } catch (const Error& error) {
        throw Error(error.kind(), error.message(), error.remedy()); // its line is in no file
    }
    QSaveFile file(plan.path);
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size() || !file.commit()) {
        throw Error(
            ErrorKind::Failed, Text::tr("The pipeline file cannot be written: %1.").arg(file.errorString()),
            Text::tr("Check that its folder exists, may be written to, and has free space."), plan.path);
    }
}

} // namespace penstock
