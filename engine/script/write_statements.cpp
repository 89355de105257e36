// LOAD and PUSH, which make a plan's destinations and say how its objects go into them.

#include "engine/core/spelling.h"
#include "engine/plan/keywords.h"
#include "engine/plan/plan_parts.h"
#include "engine/plan/setting_keys.h"
#include "engine/plan/step_effects.h"
#include "engine/plan/validation.h"
#include "engine/script/compiler.h"

#include <algorithm>

namespace penstock::script {
namespace {

bool isAction(const StepPlan& step) {
    return step.kind == StepPlan::Kind::Exec || step.kind == StepPlan::Kind::Print;
}

/// A declared connection's settings give way to those of the statement, as a saved one's do.
Given merged(Given connection, const Given& own) {
    std::erase_if(connection.parts, [&](const Given& given) { return own.find(given.key) != nullptr; });
    connection.addAll(own);
    return connection;
}

/// What a destination would call the object's table.
QString usualTable(const ObjectPlan& object) {
    const bool isTable = object.query.isEmpty() && object.settings.isEmpty();
    const bool hasOwnName = object.keepsLogs && !object.from.isEmpty();
    if (!isTable || hasOwnName)
        return object.name;
    return (object.from.isEmpty() ? object.name : object.from).section('.', -1);
}

} // namespace

void Compiler::load() {
    closeSection();
    m_section = Section::Writing;
    QStringList seen;
    while (m_in.acceptOnce("UPSERTS", seen) || m_in.acceptOnce("DELETES", seen)) {
        if (m_in.sees(u","))
            m_in.expect(",");
    }
    m_in.expect("FROM");
    const std::vector<Named> names = m_in.accept("ALL") ? std::vector<Named>() : m_in.names({m_captures});
    m_write = {.span = m_keyword,
               .upserts = seen.isEmpty() || seen.contains("UPSERTS"),
               .deletes = seen.isEmpty() || seen.contains("DELETES")};
    try {
        if (m_in.accept("OF JOB"))
            loadOfJob(names);
        else
            loadOwn(names);
    } catch (const ScriptMistake&) {
        m_write.reset();
        throw;
    }
    std::ranges::sort(m_write->objects);
    if (std::ranges::adjacent_find(m_write->objects) != m_write->objects.end())
        throw ScriptMistake{names.back().span, Text::tr("This LOAD names a capture twice."),
                            Text::tr("Remove one of them.")};
    markPlace();
}

void Compiler::loadOwn(const std::vector<Named>& names) {
    endStatement();
    const QString elsewhere =
        Text::tr("CAPTURE it before this, or add OF JOB 'name' to load what another job captures.");
    if (jobKind(m_plan) == JobKind::Writer)
        failOrder(m_keyword, Text::tr("This script captures nothing itself."),
                  Text::tr("Add OF JOB 'name'."));
    if (names.empty() && m_captures.isEmpty() && !m_takesAll)
        failOrder(m_keyword, Text::tr("Nothing has been captured."), elsewhere);
    if (!names.empty() && m_takesAll)
        failOrder(names.front().span, Text::tr("ALL TABLES are loaded together."),
                  Text::tr("Write LOAD FROM ALL;"));
    for (size_t i = 0; names.empty() && i < m_objects.size(); ++i) {
        if (m_objects[i].keepsLogs)
            m_write->objects.push_back(i);
    }
    for (const Named& name : names) {
        const auto found = m_objectPositions.constFind(name.text);
        if (found != m_objectPositions.constEnd() && m_objects[*found].keepsLogs) {
            m_write->objects.push_back(*found);
            continue;
        }
        const QString message = Text::tr("Nothing is captured as \"%1\".").arg(name.text);
        if (m_captures.contains(name.text) || m_captures.isEmpty())
            failOrder(name.span, message, elsewhere);
        throw ScriptMistake{name.span, message, suggestion(name.text.left(200), m_captures, elsewhere)};
    }
}

void Compiler::loadOfJob(const std::vector<Named>& names) {
    const Named job = m_in.name();
    const QStringList keys = {"fields", "deletes", "may_empty"};
    const Given with = !names.empty() && m_in.accept("WITH") ? m_in.settingsInBrackets(keys) : Given();
    with.read([&](const YamlValue& map) { map.allowKeys(keys); });
    endStatement();
    const Endpoint source{"changelog", {}, {{"job", job.text}}};
    if (m_plan.source != Endpoint() && m_plan.source != source) {
        failOrder(job.span,
                  jobKind(m_plan) == JobKind::Writer
                      ? Text::tr("A script loads the change logs of only one job.")
                      : Text::tr("A script that reads cannot load another job's change logs as well."),
                  Text::tr("Move this into a script of its own."));
    }
    if (names.empty() ? !m_objects.empty() : m_takesAll)
        failOrder(m_keyword, Text::tr("FROM ALL OF JOB cannot have a LOAD of single captures beside it."),
                  Text::tr("Load each by its name."));
    m_plan.source = source;
    m_takesAll = names.empty();
    if (m_settings.find("source") == nullptr) {
        m_settings.add("source", {}, job.span);
        m_result.jobs.push_back({job.text, job.span});
    }
    for (const Named& name : names) {
        Given settings = with;
        settings.add("name", name.text, name.span);
        ObjectPlan object;
        settings.read([&](const YamlValue& map) { object = readObject(map, {.source = source}); });
        check(name.span, objectProblem(object));
        if (!m_objectPositions.contains(name.text)) {
            m_objectPositions[name.text] = m_objects.size();
            m_objects.push_back(object);
            m_objects.back().writes.emplace();
        }
        const ObjectPlan& known = m_objects[m_objectPositions[name.text]];
        object.writes = known.writes;
        if (!with.parts.empty() && object != known)
            throw ScriptMistake{with.span,
                                Text::tr("These settings hold for every LOAD of \"%1\".").arg(name.text),
                                Text::tr("Give them in its first LOAD.")};
        m_write->objects.push_back(m_objectPositions[name.text]);
    }
}

bool Compiler::pushClause(WritePlan& write, Given& settings, QStringList& seen, const System& into) {
    const Hint tables{.tablesOf = into.use.name};
    const TextSpan first = m_in.next().span;
    const auto clause = [&] { return between(first, m_in.last()); };
    const auto require = [&](const QString& kind, const QString& advice) {
        if (!into.kind().isEmpty() && into.kind() != kind)
            throw ScriptMistake{clause(), Text::tr("%1 works only with %2.").arg(seen.back(), kind), advice};
    };
    if (m_in.acceptOnce("TABLE", seen)) {
        const bool mayHaveSchema =
            m_in.next().kind != Token::Kind::Exact && into.kind() != "DRIVE" && into.kind() != "QUEUE";
        const Named table = m_in.name(tables);
        const qsizetype dot = mayHaveSchema ? table.text.indexOf('.') : -1;
        write.table = table.text.mid(dot + 1);
        check(table.span, write.table.isEmpty() ? nameProblem({}) : identifierProblem(write.table));
        if (dot > 0)
            settings.add("schema", table.text.left(dot), table.span);
    } else if (into.kind() == "HTTP" &&
               (m_in.acceptOnce("UPSERT", seen) || m_in.acceptOnce("DELETE", seen))) {
        Given request = m_in.settingsInBrackets({"method", "path", "body", "headers"});
        request.key = seen.back().toLower();
        request.span = clause();
        settings.parts.push_back(request);
    } else if (m_in.acceptOnce("UPSERT", seen) || m_in.acceptOnce("DELETE", seen)) {
        require("DB", Text::tr("Write AUTO_MERGE."));
        (seen.back() == "UPSERT" ? write.upsertSql : write.deleteSql) =
            sql(tables, {"upserts", "deletes"}).text;
    } else if (m_in.acceptOnce("ON KEYS", seen)) {
        write.key = textsOf(m_in.names({.columns = true}));
        check(clause(), objectProblem({.name = into.use.name, .key = write.key}));
    } else if (m_in.acceptOnce("BATCH SIZE", seen)) {
        const Named size = m_in.value();
        settings.add("batch_size", size.text, size.span);
    } else if (m_in.acceptOnce("PARTITION BY", seen)) {
        require("DRIVE", Text::tr("Remove it."));
        const QStringList parts = textsOf(m_in.names({.columns = true}));
        settings.add("partition_by", parts.join(", "), clause());
    } else if (m_in.acceptOnce("RETRY", seen)) {
        Given retry{.key = "retry"};
        retry.add("backoff", keywords<Backoff>()[m_in.choice({"LINEAR", "EXPONENTIAL"})], first);
        m_in.expect("(");
        const Named times = m_in.value();
        m_in.expect(",");
        const Named wait = m_in.value();
        m_in.expect(")");
        retry.add("times", times.text, times.span);
        const bool isSeconds = std::ranges::all_of(wait.text, [](QChar each) { return each.isDigit(); });
        retry.add("wait", isSeconds ? wait.text + 's' : wait.text, wait.span);
        retry.span = clause();
        settings.parts.push_back(retry);
    } else if (m_in.acceptOnce("WITH", seen)) {
        const QStringList keys =
            destinationKeys() + outerKeys(settingKeys(findConnector(into.endpoint.type)));
        const Given with = m_in.settingsInBrackets(keys);
        with.read([&](const YamlValue& map) { map.allowKeys(keys); });
        settings.addAll(with);
        noteSettings(with);
    } else {
        return m_in.acceptOnce("AUTO_MERGE", seen) || m_in.acceptOnce("SCHEMA_DRIFT", seen) ||
               m_in.acceptOnce("DLQ_ON_ERROR", seen);
    }
    return true;
}

void Compiler::push() {
    m_in.expect("INTO");
    const System into = system(Role::Destination, {"DB", "DRIVE", "HTTP", "QUEUE"});
    WritePlan write;
    Given settings;
    QStringList seen;
    while (pushClause(write, settings, seen, into)) {
    }
    const TextSpan span = between(m_keyword, m_in.last());
    endStatement();
    DestinationPlan destination;
    merged(into.settings, settings).read([&](const YamlValue& map) {
        destination = readDestination(map, m_plan.retry);
    });
    destination.deadLetters = seen.contains("DLQ_ON_ERROR");
    if (settings.find("name") == nullptr)
        destination.name = into.use.name;
    if (into.kind() == "HTTP" || into.kind() == "QUEUE") // which have no table to make or to widen
        seen = {"AUTO_MERGE", "SCHEMA_DRIFT"};
    if (seen.contains("AUTO_MERGE") == (seen.contains("UPSERT") || seen.contains("DELETE")))
        throw ScriptMistake{
            span, Text::tr("A PUSH needs one way to write its rows."),
            Text::tr("Write either AUTO_MERGE, or your own statements as UPSERT (…) DELETE (…).")};

    if (m_read) {
        m_section = Section::Writing;
        const auto key = std::exchange(write.key, std::nullopt);
        addUncaptured(write.table, key ? std::optional(Given::ofList("key", *key, span)) : std::nullopt);
        if (key != m_objects.back().key)
            write.key = key;
        m_write = {.span = span, .objects = {m_objects.size() - 1}};
    }
    if (!m_write) {
        failOrder(m_keyword, Text::tr("There are no rows to push here."),
                  m_section == Section::Captured ? Text::tr("Write LOAD FROM 'capture'; before this.")
                                                 : Text::tr("Write a SELECT or a LOAD before this."));
    }
    if (m_write->upserts && seen.contains("DELETE") && !seen.contains("UPSERT"))
        throw ScriptMistake{span, Text::tr("The upserts would go nowhere."),
                            Text::tr("Add UPSERT (…), or write LOAD DELETES.")};
    if (m_write->objects.size() > 1 && !write.table.isEmpty())
        throw ScriptMistake{span, Text::tr("Several captures cannot go into one table."),
                            Text::tr("Leave out TABLE, or give each a LOAD of its own.")};
    write.steps = m_write->steps;
    write.upserts = m_write->upserts;
    write.deletes = m_write->deletes ? std::nullopt : std::optional(DeleteMode::Ignore);
    write.drifts = seen.contains("SCHEMA_DRIFT");
    if (m_takesAll && write != WritePlan()) {
        throw ScriptMistake{
            span, Text::tr("ALL is loaded as it is, with its upserts, its deletes and its new columns."),
            Text::tr(
                "Write AUTO_MERGE SCHEMA_DRIFT without TABLE or ON KEYS, or load each table by its name.")};
    }

    grow(m_write->objects.size() * (1 + write.steps.size()));
    write.destination = destinationFor(destination, settings.find("name"));
    if (m_takesAll)
        claimTable(into, destination, {}, {});
    for (const size_t position : m_write->objects) {
        ObjectPlan& object = m_objects[position];
        WritePlan own = write;
        const bool isRenamed = !object.keepsLogs && !object.from.isEmpty();
        if (own.table.isEmpty() && (write.destination != destination.name || isRenamed))
            own.table = usualTable(object);
        claimTable(into, destination, object.name, own.table);
        object.writes->push_back(own);
    }
    markPlace();
    placeWriteSteps(write.destination);
    std::erase_if(m_write->steps, actsOutside);
    m_write->unpushed.clear();
    m_write->hasPush = true;
}

QString Compiler::destinationFor(DestinationPlan destination, const Given* name) {
    const QString stem = destination.name;
    for (size_t i = 0; i < m_plan.destinations.size(); ++i) {
        destination.name = m_plan.destinations[i].name;
        const auto isTaken = [&](size_t object) {
            return writeOf(m_objects[object], destination.name).has_value();
        };
        if (m_destinationStems[qsizetype(i)] == stem && m_plan.destinations[i] == destination &&
            std::ranges::none_of(m_write->objects, isTaken))
            return destination.name;
    }
    const auto isUsed = [&](const DestinationPlan& other) {
        return other.name.toCaseFolded() == destination.name.toCaseFolded();
    };
    destination.name = stem;
    for (int number = 2; std::ranges::any_of(m_plan.destinations, isUsed); ++number) {
        if (name != nullptr)
            throw ScriptMistake{name->span, Text::tr("Two destinations are named \"%1\".").arg(stem),
                                Text::tr("Give each a \"name\" of its own.")};
        destination.name = stem + '_' + QString::number(number);
    }
    if (m_plan.destinations.size() >= maxScriptDestinations)
        throw ScriptMistake{m_keyword,
                            Text::tr("A script has at most %1 destinations.").arg(maxScriptDestinations),
                            Text::tr("Give pushes into one connection the same settings.")};
    m_destinationStems << stem;
    m_plan.destinations.push_back(destination);
    return destination.name;
}

void Compiler::claimTable(const System& into, const DestinationPlan& destination, const QString& object,
                          const QString& table) {
    QStringList place{destination.endpoint.type, destination.endpoint.connection, destination.schema};
    for (const auto [key, value] : destination.endpoint.settings.asKeyValueRange())
        place << (key == "partition_by" ? QStringList() : QStringList{key, value});
    place << (destination.tablePrefix + (table.isEmpty() ? object : table)).toCaseFolded();
    const QString key = place.join(QChar::Null);
    // Tables that a destination names itself, it also keeps apart.
    if (const auto found = m_tables.constFind(key);
        found != m_tables.constEnd() && (found->first == object || found->second || !table.isEmpty())) {
        throw ScriptMistake{between(m_keyword, into.use.span),
                            Text::tr("An earlier PUSH fills the same table."),
                            Text::tr("Give each a TABLE of its own.")};
    }
    m_tables[key] = {object, !table.isEmpty()};
}

void Compiler::placeWriteSteps(const QString& destination) {
    for (const size_t statement : std::exchange(m_unplaced, {})) {
        StepPlace& place = *m_result.statements[statement].place;
        place.object = m_objects[m_write->objects.front()].name;
        place.destination = destination;
    }
}

void Compiler::closeWrite() {
    const Write& write = *m_write;
    const bool mayHaveLostIt = m_result.mistakes.size() > m_mistakesBeforeSection;
    if (!write.hasPush) {
        // So that the columns can be completed while the PUSH is still to be written.
        if (!write.objects.empty()) {
            m_objects[write.objects.front()].writeSteps = write.steps;
            placeWriteSteps({});
        }
        throw ScriptMistake{write.span, mayHaveLostIt ? QString() : Text::tr("What this loads goes nowhere."),
                            Text::tr("Follow it with PUSH INTO DB [connection] AUTO_MERGE;")};
    }
    for (size_t i = 0; i < write.unpushed.size(); ++i) {
        StepPlan step = write.steps[write.steps.size() - write.unpushed.size() + i];
        if (!isAction(step)) {
            throw ScriptMistake{
                write.unpushed[i], mayHaveLostIt ? QString() : Text::tr("No PUSH follows this step."),
                Text::tr("Move it before the PUSH. Only EXEC and PRINT can come after the last one.")};
        }
        step.isAfter = false;
        grow(write.objects.size());
        for (const size_t object : write.objects)
            m_objects[object].writes->back().afterwards.push_back(step);
    }
}

} // namespace penstock::script
