// A wizard's pipeline as a script.

#include "engine/core/byte_size.h"
#include "engine/plan/api_objects.h"
#include "engine/plan/keywords.h"
#include "engine/plan/references.h"
#include "engine/plan/shipping.h"
#include "engine/plan/step_effects.h"
#include "engine/script/script_text.h"

#include <algorithm>

namespace penstock {
namespace script {
namespace {

SettingsText retrySettings(const Retry& retry) {
    SettingsText text;
    text.addWord("backoff", keywordOf(retry.backoff));
    text.addWord("times", QString::number(retry.times));
    text.add("wait", formatDuration(retry.wait));
    return text;
}

SettingsText logSettings(const Plan& plan) {
    const LogSettings& logs = plan.logs;
    const LogSettings usual;
    SettingsText text;
    if (logs.encrypt)
        text.addWord("encrypt", "true");
    if (logs.sign)
        text.addWord("sign", "true");
    if (logs.keep != usual.keep)
        text.add("keep", formatDuration(logs.keep));
    if (logs.maxBytes != usual.maxBytes)
        text.add("max_size", formatSize(logs.maxBytes));
    SettingsText store;
    store.addConnector(logs.ship, plan.path);
    text.addMap("ship", store);
    return text;
}

QString settingsStatements(const Plan& plan) {
    const Plan usual;
    SettingsText text;
    text.add("start_date", plan.startDate.toString(Qt::ISODate));
    if (plan.concurrency != usual.concurrency)
        text.addWord("concurrency", QString::number(plan.concurrency));
    if (plan.newFields != usual.newFields)
        text.addWord("new_fields", keywordOf(plan.newFields));
    if (plan.onError != usual.onError)
        text.addWord("on_error", keywordOf(plan.onError));
    if (!plan.enabled)
        text.addWord("enabled", "false");
    if (plan.review)
        text.addWord("review", "true");
    if (plan.passthrough)
        text.addWord("passthrough", "true");
    if (plan.retry != usual.retry)
        text.addMap("retry", retrySettings(plan.retry));
    text.addMap("logs", logSettings(plan));
    SettingsText hook;
    hook.add("url", withoutClearSecrets("url", plan.failureUrl));
    text.addMap("on_failure", hook);
    if (plan.stepMemory != usual.stepMemory)
        text.add("step_memory", formatSize(plan.stepMemory));
    QString statements;
    for (const QString& entry : text.entries())
        statements += statementText({"SET " + entry});
    return statements;
}

QString scheduleStatement(const Schedule& schedule) {
    if (schedule.manual)
        return statementText({"SCHEDULE MANUAL"});
    if (schedule.cron.isEmpty())
        return statementText({"SCHEDULE EVERY", quoted(formatDuration(schedule.interval))});
    return statementText(
        {"SCHEDULE CRON", quoted(schedule.cron),
         schedule.timeZone.isEmpty() ? QString() : "TIME ZONE " + quoted(schedule.timeZone)});
}

QString variableStatements(const Plan& plan) {
    QString text;
    for (const auto [name, variable] : plan.variables.asKeyValueRange()) {
        const bool isWhole =
            variable.value && QString::number(variable.value->toLongLong()) == *variable.value;
        const bool isBare = variable.isNumber && isWhole;
        text += statementText(
            {"DECLARE @" + name, variable.isNumber && !isBare ? "NUMBER" : "",
             !variable.value ? QString() : "= " + (isBare ? *variable.value : quoted(*variable.value)),
             variable.environment.isEmpty() ? QString() : "FROM ENV " + quoted(variable.environment)});
    }
    return text;
}

QString triggerStatements(const Plan& plan) {
    QString text;
    for (const Trigger& trigger : plan.triggers) {
        text += statementText(
            {"TRIGGER", quoted(trigger.job), "ON " + keywordOf(trigger.on).toUpper(),
             trigger.delay.count() == 0 ? QString() : "DELAY " + quoted(formatDuration(trigger.delay))});
    }
    return text;
}

/// What an object has also in a Writer.
void addLoadSettings(SettingsText& text, const ObjectPlan& object, bool withIgnore) {
    if (object.deletes == DeleteMode::Remove || (withIgnore && object.deletes == DeleteMode::Ignore))
        text.addWord("deletes", keywordOf(object.deletes));
    if (object.mayEmpty)
        text.addWord("may_empty", "true");
    SettingsText fields;
    for (const auto [name, mode] : object.fields.asKeyValueRange())
        fields.addWord(name, keywordOf(mode));
    text.addMap("fields", fields);
}

/// The mode that the words of its SELECT and CAPTURE give.
SyncMode impliedMode(const ObjectPlan& object, bool isOfApi) {
    if (isOfApi)
        return object.cursor.isEmpty() ? SyncMode::Full : SyncMode::Incremental;
    if (!object.settings.isEmpty())
        return SyncMode::Incremental;
    if (object.key ? object.key->isEmpty() : !object.query.isEmpty())
        return SyncMode::Full;
    const bool observes = object.sync == SyncMode::Compare && !object.observe.isEmpty();
    return object.cursor.isEmpty() || observes ? SyncMode::Compare : SyncMode::Incremental;
}

class Exporter {
public:
    Exporter(const Plan& plan, const QString& sourceType)
        : m_plan(plan), m_objects(plan.objects.value_or(std::vector<ObjectPlan>())),
          m_readsApi(isApi(findConnector(plan.source.type.isEmpty() ? sourceType : plan.source.type)) ||
                     std::ranges::any_of(m_objects, definesRequest)) {
        m_taken << plan.source.connection;
        for (const DestinationPlan& destination : plan.destinations)
            m_taken << destination.endpoint.connection;
        for (const ObjectPlan& object : m_objects) {
            for (const Steps* steps : {&object.steps, &object.writeSteps}) {
                for (const StepPlan& step : *steps)
                    m_taken << step.endpoint.connection;
            }
        }
    }

    QString text() {
        if (jobKind(m_plan) != JobKind::Writer)
            system(m_plan.source, "source", {}); // to be declared first
        for (const DestinationPlan& destination : m_plan.destinations)
            m_pushes << push(destination);
        QStringList body;
        if (jobKind(m_plan) != JobKind::Writer) {
            if (!m_plan.objects)
                body << statementText({"SELECT * FROM",
                                       system(m_plan.source, "source", m_readsApi ? "HTTP" : "DB"),
                                       "ALL TABLES"}) +
                            statementText({"CAPTURE ALL"});
            for (const ObjectPlan& object : m_objects)
                body << read(object);
        }
        body << writes();
        QStringList parts = QStringList{statementText({"PIPELINE", quoted(m_plan.name)}) +
                                            scheduleStatement(m_plan.schedule) + settingsStatements(m_plan),
                                        m_declarations + variableStatements(m_plan)} +
                            body + QStringList{triggerStatements(m_plan)};
        parts.removeAll(QString());
        return parts.join('\n');
    }

private:
    QString declare(const Endpoint& endpoint, const QString& wish) {
        QString name = wish;
        for (int number = 2; m_taken.contains(name, Qt::CaseInsensitive); ++number)
            name = wish.left(90).trimmed() + '_' + QString::number(number);
        m_taken << name;
        m_declared.emplace_back(endpoint, name);
        SettingsText settings;
        settings.addConnector(endpoint.settings, m_plan.path);
        m_declarations += statementText(
            {"CONNECTION " + bracketed(name),
             endpoint.type.isEmpty() ? "FROM " + bracketed(endpoint.connection) : "TYPE " + endpoint.type,
             settings.inBrackets()});
        return name;
    }

    /// `kind` is for a saved connection, and empty if there is no telling.
    static QString systemText(const Endpoint& endpoint, const QString& name, const QString& kind) {
        const QString word = endpoint.type.isEmpty() ? kind : connectionKind(endpoint.type);
        return word.isEmpty() ? bracketed(name) : word + ' ' + bracketed(name);
    }

    QString system(const Endpoint& endpoint, const QString& wish, const QString& kind) {
        if (endpoint.type.isEmpty() && endpoint.settings.isEmpty())
            return systemText(endpoint, endpoint.connection, kind);
        const auto found = std::ranges::find(m_declared, endpoint, &std::pair<Endpoint, QString>::first);
        return systemText(endpoint, found != m_declared.end() ? found->second : declare(endpoint, wish),
                          kind);
    }

    QString steps(const Steps& all) {
        return stepsText(all, [this](const StepPlan& step) {
            return system(step.endpoint, step.endpoint.connection + step.endpoint.type,
                          step.kind == StepPlan::Kind::Sink   ? ""
                          : step.kind == StepPlan::Kind::Call ? "HTTP"
                                                              : "DB");
        });
    }

    QString push(const DestinationPlan& destination) {
        const Endpoint& endpoint = destination.endpoint;
        const QString name =
            endpoint.type.isEmpty() ? endpoint.connection : declare(endpoint, destination.name);
        SettingsText with;
        if (name != destination.name)
            with.add("name", destination.name);
        if (endpoint.type.isEmpty())
            with.addConnector(endpoint.settings, m_plan.path);
        with.add("schema", destination.schema);
        with.add("table_prefix", destination.tablePrefix);
        with.add("salt", withoutClearSecrets("salt", destination.salt));
        if (destination.adopt)
            with.addWord("adopt", "true");
        const bool hasTables = endpoint.type != "http" && connectionKind(endpoint.type) != "QUEUE";
        QStringList clauses{"PUSH INTO", systemText(endpoint, name, {}),
                            hasTables ? "AUTO_MERGE SCHEMA_DRIFT" : ""};
        if (destination.batchSize > 0)
            clauses << "BATCH SIZE " + QString::number(destination.batchSize);
        if (const std::optional<Retry>& retry = destination.retry) {
            clauses << QString("RETRY %1 (%2, %3)")
                           .arg(keywordOf(retry->backoff).toUpper(), QString::number(retry->times),
                                QString::number(retry->wait.count()));
        }
        return statementText(clauses << with.with());
    }

    QString select(const ObjectPlan& object) {
        const bool isWebhook = jobKind(m_plan) == JobKind::Webhook;
        const bool isQueue = consumes(jobKind(m_plan));
        Settings settings = object.settings;
        const QString pattern = settings.take(m_readsApi ? "path" : isQueue ? "topic" : "match");
        QStringList clauses{"SELECT * FROM", system(m_plan.source, "source",
                                                    m_readsApi          ? "HTTP"
                                                    : isQueue           ? "QUEUE"
                                                    : pattern.isEmpty() ? "DB"
                                                                        : "DRIVE")};
        if (!pattern.isEmpty())
            clauses << '(' + quoted(pattern) + ')';
        else if (!object.query.isEmpty())
            clauses << sqlText(object.query);
        else if (!isWebhook)
            clauses << "TABLE " + quoted(object.from.isEmpty() ? object.name : object.from);

        SettingsText with;
        if (embedsExactly(object.where))
            clauses << "WHERE " + sqlText(object.where);
        else
            with.add("where", object.where);
        if (!object.cursor.isEmpty())
            clauses << "WATERMARK " + quoted(object.cursor);
        if (object.lookback.count() > 0)
            with.add("lookback", formatDuration(object.lookback));
        for (auto [key, value] : settings.asKeyValueRange())
            value = requestKeysWithSecrets.contains(key) ? withoutClearSecrets(key, value) : value;
        with.addNested(settings);
        SettingsText types;
        for (const auto [name, type] : object.types.asKeyValueRange())
            types.add(name, type);
        with.addMap("types", types);
        clauses << with.with();
        if (!object.deletesQuery.isEmpty())
            clauses << "DELETED " + sqlText(object.deletesQuery);
        if (!object.deletesCursor.isEmpty())
            clauses << "WATERMARK " + quoted(object.deletesCursor);
        return statementText(clauses);
    }

    QString read(const ObjectPlan& object) {
        const bool namesDeletes = object.deletes != DeleteMode::Ignore || !object.deletesQuery.isEmpty();
        QStringList clauses{"CAPTURE", quoted(object.name),
                            namesDeletes ? "INSERTS UPDATES DELETES" : "INSERTS UPDATES"};
        SettingsText with;
        const bool sweepSaysFull = m_readsApi && object.cursor.isEmpty() && insistsOnFull(object);
        if (!isFed(jobKind(m_plan)) && (object.sync != impliedMode(object, m_readsApi) || sweepSaysFull ||
                                        (object.sync == SyncMode::Full && !object.cursor.isEmpty())))
            with.addWord("sync", keywordOf(object.sync));
        if (object.key && !object.key->isEmpty())
            clauses << "ON KEYS " + listText(*object.key);
        else if (object.key && object.query.isEmpty())
            with.addWord("key", "()");
        if (object.sync == SyncMode::Compare && !object.observe.isEmpty())
            clauses << "OBSERVE " + listText(object.observe);
        with.add("deleted_flag", object.deletedFlag);
        if (object.sweep != ObjectPlan().sweep && !sweepSaysFull)
            with.add("sweep", sweepText(object));
        addLoadSettings(with, object, namesDeletes);
        const QString first = select(object);
        return first + steps(object.steps) + statementText(clauses << with.with());
    }

    /// Objects that follow each other and are loaded alike share a LOAD.
    QStringList writes() {
        const bool isWriter = jobKind(m_plan) == JobKind::Writer;
        const auto withOf = [&](const ObjectPlan& object) {
            SettingsText with;
            if (isWriter)
                addLoadSettings(with, object, true);
            return with.with();
        };
        const auto load = [&](const QString& names, const QString& with) {
            return statementText({"LOAD UPSERTS DELETES FROM", names,
                                  isWriter ? "OF JOB " + quoted(logOwner(m_plan)) : QString(), with});
        };
        if (m_pushes.isEmpty())
            return {};
        if (m_objects.empty())
            return {load("ALL", {}) + m_pushes.join("")};
        QStringList sections;
        for (auto first = m_objects.begin(), end = first; first != m_objects.end(); first = end) {
            QStringList names;
            for (; end != m_objects.end() && end->writeSteps == first->writeSteps &&
                   withOf(*end) == withOf(*first);
                 ++end)
                names << end->name;
            const bool isAll = !isWriter && names.size() > 1 && names.size() == std::ssize(m_objects);
            const QString start =
                load(isAll ? "ALL" : listText(names), withOf(*first)) + steps(first->writeSteps);
            // A script does these only for its next PUSH, and the wizard for each destination.
            const bool acts = std::ranges::any_of(first->writeSteps, actsOutside);
            sections << start + m_pushes.join(acts ? '\n' + start : QString());
        }
        return sections;
    }

    const Plan& m_plan;
    const std::vector<ObjectPlan> m_objects;
    const bool m_readsApi;
    QStringList m_taken; ///< names of connections
    std::vector<std::pair<Endpoint, QString>> m_declared;
    QString m_declarations;
    QStringList m_pushes;
};

} // namespace
} // namespace script

QString toScript(const Plan& plan, const QString& sourceType) {
    if (takesShipped(plan))
        throw Error(ErrorKind::Invalid, Text::tr("A script cannot follow a job in another network."),
                    Text::tr("Keep this Writer as YAML."));
    return plan.script.isEmpty() ? script::Exporter(plan, sourceType).text() : plan.script;
}

} // namespace penstock
