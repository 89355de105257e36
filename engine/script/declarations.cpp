// The statements that are about the pipeline as a whole, and the use of what they declare.

#include "engine/connectors/http/read/manifest.h"
#include "engine/connectors/registry.h"
#include "engine/core/spelling.h"
#include "engine/plan/api_objects.h"
#include "engine/plan/keywords.h"
#include "engine/plan/plan_parts.h"
#include "engine/plan/references.h"
#include "engine/plan/setting_keys.h"
#include "engine/plan/validation.h"
#include "engine/script/compiler.h"

#include <algorithm>

namespace penstock {
namespace script {
namespace {

/// Where a variable that only some places have belongs. Empty for any other.
QString homeOf(const QString& variable) {
    if (variable == "highwatermark")
        return Text::tr(
            "It works only in a query that has a WATERMARK, and in the steps before its CAPTURE.");
    if (variable == "rowcount")
        return Text::tr("It works only in PRINT.");
    if (variable == "upserts" || variable == "deletes")
        return Text::tr("It works only in the UPSERT and DELETE statements of a PUSH.");
    return {};
}

void requireRoom(qsizetype declared, TextSpan span) {
    if (declared >= maxDeclarations)
        throw ScriptMistake{span, Text::tr("A script declares at most %L1 of these.").arg(maxDeclarations),
                            Text::tr("Split it into several.")};
}

QString kindOf(const Connector& connector) {
    if (isApi(&connector))
        return "HTTP";
    if (connector.queue)
        return "QUEUE";
    return connector.supply == Supply::Posted ? "WEBHOOK" : connector.objectSettings.empty() ? "DB" : "DRIVE";
}

} // namespace

void Compiler::requireStart() const {
    if (m_section != Section::Start) {
        throw ScriptMistake{m_keyword, Text::tr("This statement comes too late."),
                            Text::tr("Move it before the first SELECT or LOAD.")};
    }
}

void Compiler::applySettings(const Given& settings) {
    for (const Given& given : settings.parts) {
        if (m_settings.find(given.key) != nullptr)
            throw ScriptMistake{given.span, Text::tr("This is set twice."), Text::tr("Remove one of them.")};
        m_settings.parts.push_back(given);
    }
    settings.read([&](const YamlValue& map) { readPipelineSettings(map, m_plan); });
}

void Compiler::pipeline() {
    requireStart();
    const Named name = m_in.name();
    check(name.span, nameProblem(name.text));
    applySettings({.parts = {Given::ofText("name", name.text, name.span)}});
    m_plan.name = name.text;
    for (const Trigger& trigger : m_plan.triggers)
        check(name.span, triggerProblem(trigger, m_plan.name));
}

void Compiler::schedule() {
    Given given{.key = "schedule", .span = m_keyword};
    const qsizetype kind = m_in.choice({"EVERY", "CRON", "MANUAL"});
    const Named value = kind == 2 ? Named{"manual", m_in.last()} : m_in.value();
    if (kind == 0)
        check(value.span, durationProblem(value.text));
    if (kind == 1) {
        given.add("cron", value.text, value.span);
        if (m_in.accept("TIME ZONE")) {
            const Named zone = m_in.value();
            given.add("time_zone", zone.text, zone.span);
        }
    } else {
        given = Given::ofText("schedule", value.text, value.span);
    }
    applySettings({.parts = {given}});
}

void Compiler::set() {
    requireStart();
    const Given settings = m_in.settings(pipelineSettingKeys());
    settings.read([](const YamlValue& map) { map.allowKeys(pipelineSettingKeys()); });
    applySettings(settings);
}

void Compiler::connection() {
    const Named name = m_in.connection({});
    check(name.span, nameProblem(name.text));
    if (m_connections.contains(name.text))
        throw ScriptMistake{name.span, Text::tr("This connection is declared twice."),
                            Text::tr("Give each a name of its own.")};
    requireRoom(m_connections.size(), name.span);
    m_connections[name.text] = std::nullopt;
    if (std::ranges::any_of(m_result.connections,
                            [&](const ConnectionUse& use) { return use.name == name.text; }))
        throw ScriptMistake{name.span, Text::tr("This connection is declared after its use."),
                            Text::tr("Move this statement up.")};

    Given settings{.key = "CONNECTION", .span = name.span};
    const Connector* connector = nullptr;
    if (m_in.choice({"TYPE", "FROM"}) == 0) {
        Hint types{.names = http::builtInTypes()};
        for (const Connector& each : codedConnectors())
            types.names << (each.supply == Supply::Logs ? QStringList() : QStringList(each.type));
        const Named type = m_in.sees(u"WEBHOOK") || m_in.sees(u"HTTP") ? m_in.value() : m_in.name(types);
        check(type.span, typeProblem(type.text.toLower(), std::nullopt));
        connector = findConnector(type.text.toLower());
        if (connector->supply == Supply::Logs)
            throw ScriptMistake{type.span, Text::tr("Change logs need no connection."),
                                Text::tr("Write LOAD FROM 'name' OF JOB 'job';")};
        settings.add("type", type.text, type.span);
    } else {
        const Named saved = m_in.connection({});
        settings.add("connection", saved.text, saved.span);
    }
    if (m_in.sees(u"(") || connector != nullptr)
        settings.addAll(m_in.settingsInBrackets(outerKeys(settingKeys(connector))));
    const Role role =
        connector == nullptr || connector->supports(Role::Source) ? Role::Source : Role::Destination;
    settings.read(
        [&](const YamlValue& map) { m_result.declared.insert(name.text, readEndpoint(map, role, {})); });
    m_connections[name.text] = settings;
    noteSettings(settings);
}

void Compiler::noteSettings(const Given& settings) {
    for (const Given& given : settings.parts) {
        m_result.settings.push_back({given.span, given.key, given.text});
        Given group = given;
        for (Given& part : group.parts)
            part.key = given.key + '.' + part.key;
        noteSettings(group);
    }
}

Compiler::System Compiler::system(Role role, const QStringList& kinds) {
    System system;
    // A saved connection may go without, for a script that is to work whatever kind that is.
    if (m_in.next().kind != Token::Kind::Connection)
        system.use.kind = kinds[m_in.choice(kinds)];
    const Named name = m_in.connection(m_connections.keys());
    system.use = {name.text, name.span, system.use.kind, role};
    const auto declared = m_connections.constFind(name.text);
    if (declared == m_connections.constEnd()) {
        for (const QString& other : m_connections.keys()) {
            if (other.compare(name.text, Qt::CaseInsensitive) == 0)
                throw ScriptMistake{name.span, Text::tr("This connection is declared in other letter case."),
                                    suggestion(name.text, {other}, {})};
        }
        system.settings.add("connection", name.text, name.span);
    } else {
        system.settings = declared->value_or(Given());
        if (system.settings.parts.empty())
            throw ScriptMistake{name.span};
    }
    system.settings.span = name.span;
    if (const Given* type = system.settings.find("type"))
        check(name.span, connectionProblem(system.use, type->text.toLower()));
    system.settings.read([&](const YamlValue& map) { system.endpoint = readEndpoint(map, role, {}); });
    if (const Given* saved = system.settings.find("connection")) {
        if (system.use.kind == "WEBHOOK")
            throw ScriptMistake{name.span, Text::tr("A webhook cannot be a saved connection."),
                                Text::tr("Declare it with CONNECTION [name] TYPE webhook (…);")};
        m_result.connections.push_back({saved->text, saved->span, system.use.kind, role});
    }
    return system;
}

void Compiler::declare() {
    const Named name = m_in.variable();
    check(name.span, variableProblem(name.text, {}));
    if (m_plan.variables.contains(name.text))
        throw ScriptMistake{name.span, Text::tr("@%1 is declared twice.").arg(name.text),
                            Text::tr("Remove one of them.")};
    requireRoom(m_plan.variables.size(), name.span);
    Variable& variable = m_plan.variables[name.text];
    variable.isNumber = m_in.accept("NUMBER");
    if (m_in.accept("=")) {
        if (m_in.next().kind == Token::Kind::Word)
            throw ScriptMistake{m_in.next().span, Text::tr("A variable holds a text or a number."),
                                Text::tr("Put a text in single quotes.")};
        variable.isNumber = variable.isNumber || m_in.next().kind == Token::Kind::Number;
        const Named value = m_in.value();
        variable.value = value.text;
        check(value.span, variableProblem(name.text, variable));
        if (value.text.contains(referencePattern()))
            throw ScriptMistake{value.span, Text::tr("${NAME} is not filled in here."),
                                Text::tr("Write FROM ENV 'NAME' to take the value from the environment.")};
    }
    if (m_in.accept("FROM ENV")) {
        variable.environment = m_in.name().text;
        check(m_in.last(), variableProblem(name.text, variable));
    }
}

Named Compiler::sql(const Hint& hint, const QStringList& others) {
    QStringList known = variablesOf(m_plan) + others;
    if (m_read && m_read->settings.find("cursor") != nullptr)
        known << "highwatermark";
    Named read = m_in.sql(hint, known);
    for (Token token = tokenAt(m_text, read.span.start, true); token.span.start < endOf(read.span);
         token = tokenAt(m_text, endOf(token.span), true)) {
        const QString name = token.kind == Token::Kind::Variable ? valueOf(m_text, token) : QString();
        if (name.isEmpty() || known.contains(name))
            continue;
        if (!homeOf(name).isEmpty())
            throw ScriptMistake{token.span, Text::tr("There is no @%1 here.").arg(name), homeOf(name)};
        const QString near = name.size() > 100 ? QString() : nearest(name, known);
        throw ScriptMistake{token.span, Text::tr("The variable @%1 is unknown.").arg(name),
                            near.isEmpty() ? Text::tr("Write DECLARE @%1; before this.").arg(name)
                                           : suggestion('@' + name, {'@' + near}, {})};
    }
    return read;
}

void Compiler::trigger() {
    const Named job = m_in.name();
    Given given{.key = "TRIGGER", .span = job.span};
    given.add("job", job.text, job.span);
    m_in.expect("ON");
    const qsizetype event = m_in.choice(keywords<TriggerEvent>().join(' ').toUpper().split(' '));
    given.add("on", keywords<TriggerEvent>()[event], m_in.last());
    if (m_in.accept("DELAY")) {
        const Named delay = m_in.value();
        given.add("delay", delay.text, delay.span);
    }
    given.read([&](const YamlValue& map) { m_plan.triggers.push_back(readTrigger(map)); });
    check(job.span, triggerProblem(m_plan.triggers.back(), m_plan.name));
    m_result.jobs.push_back({job.text, job.span});
}

} // namespace script

QString connectionKind(const QString& type) {
    const Connector* connector = findConnector(type);
    return connector == nullptr ? QString() : script::kindOf(*connector);
}

QString connectionProblem(const ConnectionUse& use, const QString& type) {
    if (const QString kind = connectionKind(type); !use.kind.isEmpty() && !kind.isEmpty() && use.kind != kind)
        return Text::tr("The connection \"%1\" is of the type %2. Write %3 in place of %4, or name another.")
            .arg(use.name, type, kind, use.kind);
    return typeProblem(type, use.role);
}

} // namespace penstock
