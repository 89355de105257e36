#include "engine/plan/validation.h"

#include "engine/connectors/queue/read/settings.h"
#include "engine/core/duration.h"
#include "engine/core/spelling.h"
#include "engine/plan/api_objects.h"
#include "engine/plan/cron.h"
#include "engine/plan/references.h"
#include "engine/plan/setting_keys.h"

#include <QRegularExpression>
#include <QTimeZone>

#include <algorithm>

namespace penstock {
namespace {

constexpr int maxNameLength = 100;

QString textProblem(const QString& text) {
    static const QRegularExpression control(R"([\p{Cc}\p{Zl}\p{Zp}])");
    if (text.size() > maxNameLength)
        return Text::tr("A name has at most %1 characters.").arg(maxNameLength);
    if (text.contains(control))
        return Text::tr("A name cannot contain line breaks or other control characters.");
    if (text != text.trimmed())
        return Text::tr("A name cannot begin or end with a space.");
    return {};
}

QString protectionProblem(const ObjectPlan& object) {
    const auto mode = [&](const QString& field) { return object.fields.value(field, FieldMode::Replicate); };
    for (const QString& field : object.key.value_or(QStringList())) {
        if (mode(field) == FieldMode::Skip)
            return Text::tr("\"%1\" is part of the key, so it cannot be skipped.").arg(field);
    }
    if (mode(object.cursor) != FieldMode::Replicate)
        return Text::tr("\"%1\" is the cursor, so it cannot be hashed or skipped.").arg(object.cursor);
    if (mode(object.deletedFlag) != FieldMode::Replicate)
        return Text::tr("\"%1\" marks deleted rows, so it cannot be hashed or skipped.")
            .arg(object.deletedFlag);
    for (const QString& field : object.observe) {
        if (object.sync == SyncMode::Compare && mode(field) == FieldMode::Skip)
            return Text::tr("\"%1\" is observed, so it cannot be skipped.").arg(field);
    }
    return {};
}

QString logProblem(const ObjectPlan& object) {
    if (object.key && object.key->isEmpty())
        return Text::tr(
            "A log sync needs a key, to tell which row has changed. Choose a key, or use full sync.");
    if (!object.cursor.isEmpty() || !object.deletesQuery.isEmpty())
        return Text::tr(
            "A log sync finds changes and deletes by itself. Remove the cursor and any query for deleted rows.");
    if (!object.query.isEmpty())
        return Text::tr(
            "A log sync reads a table, not a query. Name the table, and choose its rows with \"where\".");
    if (object.source)
        return Text::tr(
            "A log sync reads only the pipeline's own source. Give this object a pipeline of its own.");
    return {};
}

/// For a source that is not read, and so has no use for what says how to read.
QString suppliedObjectProblem(const ObjectPlan& object, Supply supply) {
    ObjectPlan allowed{.name = object.name,
                       .sync = object.sync,
                       .deletes = object.deletes,
                       .mayEmpty = object.mayEmpty,
                       .fields = object.fields,
                       .writeSteps = object.writeSteps,
                       .writes = object.writes};
    if (supply == Supply::Logs) {
        return object == allowed && object.sync == SyncMode::Full
                   ? QString()
                   : Text::tr(
                         "A Writer's object has only \"name\", \"fields\", \"deletes\", \"may_empty\" and \"steps\". Its source job says how it is read.");
    }
    allowed.key = object.key;
    allowed.deletedFlag = object.deletedFlag;
    allowed.settings = object.settings;
    allowed.types = object.types;
    allowed.steps = object.steps;
    if (object != allowed || object.sync == SyncMode::Compare)
        return supply == Supply::Posted
                   ? Text::tr(
                         "A webhook's object has no \"cursor\", \"where\", \"lookback\", \"sweep\" or compare sync: it takes what is posted.")
                   : Text::tr(
                         "A queue's object has no \"cursor\", \"where\", \"lookback\", \"sweep\" or compare sync: it takes every message.");
    if (!object.deletedFlag.isEmpty() && object.key.value_or(QStringList()).isEmpty())
        return Text::tr("A deleted flag needs a key, to tell which row was deleted.");
    return {};
}

QString queueObjectProblem(const ObjectPlan& object, const Connector& source) {
    for (const QString& key : object.settings.keys()) {
        if (std::ranges::count(source.objectSettings, key, &Setting::key) == 0)
            return Text::tr("%1 has no setting \"%2\".").arg(source.label, key);
    }
    if (object.sync == SyncMode::Full)
        return Text::tr("A queue cannot be read again, so it has no full sync. Remove \"sync\".");
    try {
        queue::batchingOf(object.settings);
        queue::requireReadable(object.settings);
    } catch (const Error& error) {
        return error.text();
    }
    return suppliedObjectProblem(object, source.supply);
}

} // namespace

QString nameProblem(const QString& name) {
    return name.trimmed().isEmpty() ? Text::tr("A name is needed.") : textProblem(name);
}

QString identifierProblem(const QString& text) {
    if (text.contains("${"))
        return Text::tr("Variables are not filled in here. Write the name itself.");
    if (text.startsWith("_penstock_", Qt::CaseInsensitive))
        return Text::tr("Names that begin with \"_penstock_\" are kept for Penstock's own tables.");
    return textProblem(text);
}

QStringList settingKeys(const Connector* connector) {
    QStringList keys;
    for (const Setting& setting : settingsOf(connector))
        keys << setting.key;
    keys.removeDuplicates();
    return keys;
}

QString typeProblem(const QString& type, std::optional<Role> role) {
    const Connector* connector = findConnector(type);
    if (connector != nullptr && (!role || connector->supports(*role)))
        return {};
    QStringList types;
    for (const Connector& each : connectors()) {
        if (!role || each.supports(*role))
            types << each.type;
    }
    const QString choices = Text::tr("Use one of: %1.").arg(types.join(", "));
    if (type.isEmpty())
        return Text::tr("A \"type\" or a \"connection\" is needed.") + ' ' + choices;
    const QString meant = type.compare("mariadb", Qt::CaseInsensitive) == 0 ? "mysql" : type;
    if (connector == nullptr)
        return Text::tr("The type \"%1\" is unknown.").arg(type) + ' ' + suggestion(meant, types, choices);
    const QString message =
        role == Role::Source ? Text::tr("%1 cannot be a source.") : Text::tr("%1 cannot be a destination.");
    return message.arg(connector->label) + ' ' + choices;
}

QString settingProblem(const Setting& setting, const QString& value) {
    if (value.trimmed().isEmpty())
        return setting.required ? Text::tr("\"%1\" is needed.").arg(setting.key) : QString();
    if (value.contains(QChar::Null))
        return Text::tr("\"%1\" cannot contain a NUL character.").arg(setting.key);
    if (setting.input == Setting::Input::Pairs && !parsePairs(value))
        return Text::tr("\"%1\" must consist of keys and values.").arg(setting.key);
    const QString literal = QString(value).remove(referencePattern());
    // A password may contain anything, but one that is all in braces was meant as a variable.
    const bool braced = literal.startsWith("${") && literal.endsWith('}');
    const bool isFree = setting.input == Setting::Input::Secret || isConfigKey(nullptr, setting.key);
    if (isFree ? braced : literal.contains("${"))
        return Text::tr("\"%1\" has a malformed variable. Write ${NAME} or ${keychain:NAME}.")
            .arg(setting.key);
    if (setting.input == Setting::Input::Choice && literal == value && !setting.choices.contains(value))
        return Text::tr("\"%1\" must be one of: %2.").arg(setting.key, setting.choices.join(", "));
    return {};
}

QString endpointProblem(const Endpoint& endpoint, std::optional<Role> role) {
    if (!endpoint.connection.isEmpty()) {
        return endpoint.type.isEmpty() ? nameProblem(endpoint.connection)
                                       : Text::tr("Give either a \"type\" or a \"connection\", not both.");
    }
    if (QString problem = typeProblem(endpoint.type, role); !problem.isEmpty())
        return problem;
    const Connector* connector = findConnector(endpoint.type);
    const QStringList keys = settingKeys(connector);
    for (const QString& key : endpoint.settings.keys()) {
        if (!keys.contains(key) && !isConfigKey(connector, key)) {
            return Text::tr("%1 has no setting \"%2\".").arg(connector->label, key) + ' ' +
                   suggestion(key, keys, Text::tr("Use one of: %1.").arg(keys.join(", ")));
        }
    }
    for (const Setting& setting : connector->settings) {
        if (QString problem = settingProblem(setting, endpoint.settings.value(setting.key));
            !problem.isEmpty() && isRelevant(*connector, setting.key, endpoint.settings))
            return problem;
    }
    return {};
}

QString durationProblem(const QString& text) {
    if (parseDuration(text))
        return {};
    return Text::
        tr("\"%1\" is not a length of time. Write a whole number and a unit, such as 90s, 15m, 24h or 3d.")
            .arg(text);
}

QString cronProblem(const QString& expression) {
    try {
        [[maybe_unused]] const Cron cron(expression);
        return {};
    } catch (const Error& error) {
        return error.text();
    }
}

QString timeZoneProblem(const QString& zone) {
    if (zone.isEmpty() || QTimeZone::isTimeZoneIdAvailable(zone.toUtf8()))
        return {};
    QStringList zones;
    for (const QByteArray& id : QTimeZone::availableTimeZoneIds())
        zones << QString::fromUtf8(id);
    return Text::tr("The time zone \"%1\" is unknown.").arg(zone) + ' ' +
           suggestion(zone, zones, Text::tr("Use a name such as Europe/Berlin or UTC."));
}

QString scheduleProblem(const Schedule& schedule) {
    if (schedule.manual)
        return {};
    if (schedule.cron.isEmpty()) {
        return schedule.interval < std::chrono::minutes(1)
                   ? Text::tr("Syncs must be at least a minute apart.")
                   : QString();
    }
    const QString problem = cronProblem(schedule.cron);
    return problem.isEmpty() ? timeZoneProblem(schedule.timeZone) : problem;
}

QString objectSettingProblem(const Setting& setting, const QString& value) {
    // Unlike a connection's settings these take no variables, and may be a space or a tab.
    return setting.input == Setting::Input::Text && !value.isEmpty() ? QString()
                                                                     : settingProblem(setting, value);
}

QString definitionProblem(const ObjectPlan& object, const Connector& usualSource) {
    const Connector* own = object.source ? findConnector(object.source->type) : &usualSource;
    if (own == nullptr) // a saved connection
        return {};
    const Connector& source = *own;
    if (object.sync == SyncMode::Log && !source.openFeed)
        return Text::tr("%1 has no log sync. Use another sync mode.").arg(source.label);
    if (source.supply != Supply::Read)
        return suppliedObjectProblem(object, source.supply);
    if (isApi(&source))
        return apiObjectProblem(object, source);
    if (source.objectSettings.empty())
        return object.settings.isEmpty() && object.types.isEmpty()
                   ? objectProblem(object) // which a saved connection was spared, as it might be an API
                   : Text::tr("Objects of %1 are tables and views, which take no such settings.")
                         .arg(source.label);
    for (const Setting& setting : source.objectSettings) {
        if (QString problem = objectSettingProblem(setting, object.settings[setting.key]); !problem.isEmpty())
            return problem;
    }
    if (source.queue)
        return queueObjectProblem(object, source);
    if (object.settings.contains("topic"))
        return Text::tr("%1 has no setting \"%2\".").arg(source.label, "topic");
    if (!object.cursor.isEmpty() || !object.where.isEmpty() || object.sync == SyncMode::Compare)
        return Text::
            tr("%1 has no \"cursor\", \"where\" or compare sync: what is new or changed is read, or with \"sync: full\" everything.")
                .arg(source.label);
    if (!object.query.isEmpty() || !object.deletesQuery.isEmpty() || !object.from.isEmpty())
        return Text::
            tr("%1 has no tables or SQL, so its objects take no \"from\", \"query\" or \"deletes_query\".")
                .arg(source.label);
    if (object.settings["merge"] == "append" && !object.key.value_or(QStringList()).isEmpty())
        return Text::tr("Appended rows have no key. Remove \"key\", or use \"merge: upsert\".");
    return {};
}

QString objectsProblem(const Plan& plan, const Connector& source) {
    if (jobKind(plan) == JobKind::Headless)
        return {};
    if (!plan.objects && source.supply == Supply::Posted)
        return Text::tr("A webhook needs a list of \"objects\": the names that may be posted to.");
    if (!plan.objects)
        return source.objectSettings.empty() || isApi(&source) // whose manifest may list them
                   ? QString()
                   : Text::tr("%1 needs a list of \"objects\", each with a \"name\" and a \"%2\".")
                         .arg(source.label, source.objectSettings.front().key);
    for (const ObjectPlan& object : *plan.objects) {
        if (const QString problem = definitionProblem(object, source); !problem.isEmpty())
            return object.name + ": " + problem;
    }
    return {};
}

QString objectProblem(const ObjectPlan& object) {
    return objectProblem(object, false);
}

QString objectProblem(const ObjectPlan& object, bool mayBeOfApi) {
    const bool isOfApi = mayBeOfApi || definesRequest(object); // which may have a cursor of its own
    // Such rows always have a key, and need no cursor.
    const bool isDefined = !object.settings.isEmpty() && !definesRequest(object);
    const bool keyless = object.key && object.key->isEmpty() && !isDefined;
    if (object.name.isEmpty())
        return Text::tr("A name is needed.");
    if (object.sync == SyncMode::Incremental && keyless)
        return Text::tr(
            "An incremental sync needs a key, to tell which row has changed. Choose a key, or use full sync.");
    if (object.sync == SyncMode::Incremental && object.cursor.isEmpty() && !isDefined && !isOfApi)
        return Text::tr(
            "An incremental sync needs a cursor, such as the time of a row's last change. Choose a cursor, or use compare or full sync.");
    if (object.sync == SyncMode::Compare && keyless)
        return Text::tr(
            "A compare sync needs a key, to tell which row has changed. Choose a key, or use full sync.");
    if (QString problem = object.sync == SyncMode::Log ? logProblem(object) : QString(); !problem.isEmpty())
        return problem;
    if (!object.deletedFlag.isEmpty() && keyless)
        return Text::tr("A deleted flag needs a key, to tell which row was deleted.");
    if (object.lookback.count() > 0 && object.cursor.isEmpty() && (!isOfApi || isDefined))
        return Text::tr("A lookback needs a cursor.");
    if (QStringList key = object.key.value_or(QStringList()); key.removeDuplicates() > 0)
        return Text::tr("The key names a field twice.");
    if (QString problem = queriesAndStepsProblem(object); !problem.isEmpty())
        return problem;
    return protectionProblem(object);
}

} // namespace penstock
