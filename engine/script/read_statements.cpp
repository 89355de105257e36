// SELECT and CAPTURE, which make a plan's objects.

#include "engine/core/sql_text.h"
#include "engine/plan/api_objects.h"
#include "engine/plan/keywords.h"
#include "engine/plan/plan_parts.h"
#include "engine/plan/validation.h"
#include "engine/script/compiler.h"

#include <array>

namespace penstock::script {
namespace {

/// Null for a saved database, whose type is not known yet.
const Connector* connectorOf(const Endpoint& endpoint, const QString& kind) {
    if (!endpoint.type.isEmpty())
        return findConnector(endpoint.type);
    return findConnector(kind == "DRIVE" ? "files" : kind == "HTTP" ? "http" : "");
}

Plan planReading(const Connector* source) {
    return {.source = {source == nullptr ? QString() : source->type}};
}

/// Those that WITH may have: the others have words of their own.
QStringList withKeys(const Connector* source) {
    QStringList keys = objectKeys(planReading(source));
    for (const char* own :
         {"name", "from", "query", "deletes_query", "deletes_cursor", "steps", "write_steps"})
        keys.removeAll(own);
    return keys;
}

Given readWith(Phrases& in, const Connector* source) {
    Given with = in.settingsInBrackets(withKeys(source));
    QStringList keys = withKeys(source);
    for (const Given& given : with.parts) {
        if (keys.contains(given.key.section('.', 0, 0))) // readObject() looks at the rest of it
            keys << given.key;
    }
    keys.removeDuplicates();
    with.read([&](const YamlValue& map) { map.allowKeys(keys); });
    return with;
}

bool hasKey(const Given& settings) {
    const Given* key = settings.find("key");
    return key == nullptr || key->shape == Given::Shape::Text || !key->parts.empty();
}

} // namespace

void Compiler::select() {
    closeSection();
    m_section = Section::Reading;
    if (!m_in.sees(u"*") && !m_in.atEnd()) {
        throw ScriptMistake{
            m_in.next().span, Text::tr("A read starts with SELECT * FROM."),
            Text::tr("Choose columns in its query: SELECT * FROM DB [shop] (SELECT id FROM orders);")};
    }
    m_in.expect("* FROM");
    Read read{.span = m_keyword, .system = system(Role::Source, {"DB", "DRIVE", "WEBHOOK", "HTTP", "QUEUE"})};
    QString& kind = read.system.use.kind;
    if (kind.isEmpty())
        kind = read.system.endpoint.type.isEmpty() ? "DB" : connectionKind(read.system.endpoint.type);
    const Hint tables{.tablesOf = read.system.use.name};
    std::vector<Named> queries(2); // the rows, and the deleted ones
    const bool hasTables = kind == "DB" || kind == "HTTP";
    if (hasTables && m_in.accept("TABLE")) {
        read.table = m_in.name(tables).text;
    } else if (hasTables && m_in.accept("ALL TABLES")) {
        read.isAll = true;
    } else if (kind == "DRIVE" || kind == "HTTP" || kind == "QUEUE") {
        m_in.expect("(");
        const Named pattern = m_in.value(kind == "QUEUE" ? tables : Hint());
        m_in.expect(")");
        read.settings.add(kind == "HTTP"    ? "path"
                          : kind == "QUEUE" ? "topic"
                                            : "match",
                          pattern.text, pattern.span);
    } else if (kind == "DB") {
        queries[0] = sql(tables, {"highwatermark"});
    }
    if (!read.isAll)
        selectClauses(read, queries);
    read.span = between(m_keyword, m_in.last());
    endStatement();

    read.extras.query = queries[0].text;
    read.extras.deletesQuery = queries[1].text;
    const std::array hasWatermark{read.settings.find("cursor") != nullptr,
                                  !read.extras.deletesCursor.isEmpty()};
    for (size_t i = 0; i < queries.size(); ++i) {
        if (!hasWatermark.at(i) && variablesIn(queries[i].text).contains("highwatermark")) {
            const qsizetype at = m_text.indexOf("@highwatermark", queries[i].span.start, Qt::CaseInsensitive);
            throw ScriptMistake{{at, QStringView(u"@highwatermark").size()},
                                Text::tr("There is no @%1 here.").arg("highwatermark"),
                                Text::tr("Write WATERMARK 'column' after the query.")};
        }
    }
    if (jobKind(m_plan) == JobKind::Writer)
        failOrder(m_keyword, Text::tr("A script that loads another job's change logs cannot read as well."),
                  Text::tr("Move this into a script of its own."));
    if (m_takesAll || (read.isAll && !m_objects.empty()))
        failOrder(m_keyword, Text::tr("ALL TABLES cannot have another SELECT beside it."),
                  Text::tr("Read each table by its name."));
    if (m_plan.source == Endpoint())
        m_plan.source = read.system.endpoint;
    else if (m_plan.source != read.system.endpoint && (kind == "WEBHOOK" || kind == "QUEUE" || m_isFed))
        failOrder(read.system.use.span, Text::tr("A webhook or queue cannot have another source beside it."),
                  Text::tr("Move this into a script of its own."));
    m_isFed = kind == "WEBHOOK" || kind == "QUEUE";
    m_takesAll = read.isAll;
    m_read = std::move(read);
    markPlace();
}

void Compiler::selectClauses(Read& read, std::vector<Named>& queries) {
    const bool isDatabase = read.system.use.kind == "DB";
    const bool filters = isDatabase || read.system.use.kind == "HTTP";
    const Hint tables{.tablesOf = read.system.use.name};
    for (QStringList seen;;) {
        if (m_in.acceptOnce("WITH", seen)) {
            read.settings.addAll(readWith(m_in, connectorOf(read.system.endpoint, read.system.use.kind)));
        } else if (filters && m_in.acceptOnce("WHERE", seen)) {
            const Named condition = sql({});
            read.settings.add("where", condition.text, condition.span);
        } else if (filters && m_in.acceptOnce("WATERMARK", seen)) {
            const Named column = m_in.name();
            read.settings.add("cursor", column.text, column.span);
        } else if (isDatabase && m_in.acceptOnce("DELETED", seen)) {
            read.deleted = m_in.last();
            queries[1] = sql(tables, {"highwatermark"});
            if (m_in.accept("WATERMARK"))
                read.extras.deletesCursor = m_in.name().text;
        } else {
            return;
        }
    }
}

void Compiler::capture() {
    const Section before = std::exchange(m_section, Section::Captured);
    const bool isAll = m_in.accept("ALL");
    const Named name = isAll ? Named{{}, m_in.last()} : m_in.name();
    if (!isAll)
        m_captures << name.text;
    const Connector* source =
        m_read ? connectorOf(m_read->system.endpoint, m_read->system.use.kind) : nullptr;
    Given settings = m_read ? m_read->settings : Given();
    QStringList seen;
    while (true) {
        if (m_in.acceptOnce("INSERTS", seen) || m_in.acceptOnce("UPDATES", seen) ||
            m_in.acceptOnce("DELETES", seen)) {
            if (m_in.sees(u","))
                m_in.expect(",");
        } else if (!isAll && (m_in.acceptOnce("ON KEYS", seen) || m_in.acceptOnce("OBSERVE", seen))) {
            const TextSpan clause = m_in.last();
            const QStringList columns = textsOf(m_in.names({.columns = true}));
            settings.parts.push_back(Given::ofList(seen.back() == "OBSERVE" ? "observe" : "key", columns,
                                                   between(clause, m_in.last())));
        } else if (!isAll && m_in.acceptOnce("WITH", seen)) {
            settings.addAll(readWith(m_in, source));
        } else {
            break;
        }
    }
    const TextSpan span = between(m_keyword, m_in.last());
    endStatement();
    if (before != Section::Reading || !m_read) {
        m_section = before == Section::Reading ? m_section : before;
        failOrder(m_keyword, Text::tr("There are no rows to capture here."),
                  Text::tr("Give each CAPTURE a SELECT of its own, with only steps between them."));
    }
    markPlace();
    Read read = *std::exchange(m_read, std::nullopt);
    const bool takesEach =
        !seen.contains("INSERTS") && !seen.contains("UPDATES") && !seen.contains("DELETES");
    read.extras.capturesInserts = takesEach || seen.contains("INSERTS");
    read.extras.capturesUpdates = takesEach || seen.contains("UPDATES");
    const bool takesBoth = read.extras.capturesInserts && read.extras.capturesUpdates;
    const bool takesDeletes = takesEach || seen.contains("DELETES");
    if (isAll != read.isAll || (isAll && !(takesBoth && takesDeletes)))
        throw ScriptMistake{
            span, Text::tr("ALL TABLES and CAPTURE ALL go only with each other, and take every change."),
            Text::tr("Write both, or read each table by its name.")};
    if (isAll)
        return;

    if (!takesDeletes) {
        const Given* deletes = settings.find("deletes");
        if (deletes != nullptr || read.deleted)
            throw ScriptMistake{deletes != nullptr ? deletes->span : *read.deleted,
                                Text::tr("This has no effect, since deletes are not captured."),
                                Text::tr("Add DELETES to the CAPTURE.")};
        settings.add("deletes", keywordOf(DeleteMode::Ignore), span);
    }
    if (!read.extras.query.isEmpty() && settings.find("key") == nullptr)
        settings.parts.push_back(Given::ofList("key", {}, span));
    if (read.system.use.kind == "DB" && settings.find("sync") == nullptr) {
        const bool compares = !takesBoth || settings.find("observe") != nullptr;
        const bool hasCursor = settings.find("cursor") != nullptr;
        if (!hasKey(settings) && (compares || hasCursor))
            throw ScriptMistake{span, Text::tr("Without keys, there is no telling which row has changed."),
                                Text::tr("Add ON KEYS 'column'.")};
        settings.add("sync",
                     keywordOf(!hasKey(settings)        ? SyncMode::Full
                               : hasCursor && !compares ? SyncMode::Incremental
                                                        : SyncMode::Compare),
                     span);
    }
    if (read.system.use.kind == "HTTP" && settings.find("sync") == nullptr &&
        (!takesBoth || settings.find("observe") != nullptr))
        settings.add("sync", keywordOf(SyncMode::Compare), span);
    settings.span = span;
    addObject(read, name, settings, true);
    if (!takesBoth && m_objects.back().sync != SyncMode::Compare)
        throw ScriptMistake{span, Text::tr("Only a compare sync tells inserts from updates."),
                            Text::tr("Capture both INSERTS and UPDATES.")};
}

void Compiler::addUncaptured(const QString& table, const std::optional<Given>& key) {
    const Read read = *std::exchange(m_read, std::nullopt);
    const bool mayHaveLostIt = m_result.mistakes.size() > m_mistakesBeforeSection;
    if (read.isAll || read.system.use.kind == "WEBHOOK") {
        failOrder(read.span, Text::tr("This read needs a CAPTURE."),
                  read.isAll ? Text::tr("Follow it with CAPTURE ALL; and LOAD FROM ALL;")
                             : Text::tr("Follow it with CAPTURE 'name'; which is the name to post to."));
    }
    Given settings = read.settings;
    settings.span = read.span;
    if (key && settings.find("key") == nullptr)
        settings.parts.push_back(*key);
    if (!read.extras.query.isEmpty() && settings.find("key") == nullptr)
        settings.parts.push_back(Given::ofList("key", {}, read.span));
    const Given* cursor = settings.find("cursor");
    const bool isIncremental = cursor != nullptr && hasKey(settings);
    if (cursor != nullptr && !isIncremental && !mayHaveLostIt)
        throw ScriptMistake{
            cursor->span, Text::tr("A watermark needs keys, to tell which row has changed."),
            Text::tr("Add ON KEYS 'column' to the CAPTURE or PUSH, or WITH (key = 'column') here.")};
    if (settings.find("sync") == nullptr)
        settings.add("sync", keywordOf(isIncremental ? SyncMode::Incremental : SyncMode::Full), read.span);

    const QString stem = !read.table.isEmpty()    ? read.table
                         : !table.isEmpty()       ? table
                         : !m_plan.name.isEmpty() ? m_plan.name
                                                  : "rows";
    QString name = stem;
    while (m_objectPositions.contains(name))
        name = stem + '_' + QString::number(++m_repeats[stem] + 1);
    addObject(read, {name, read.span}, settings, false);
}

void Compiler::addObject(const Read& read, const Named& name, const Given& settings, bool keepsLogs) {
    if (m_objectPositions.contains(name.text))
        throw ScriptMistake{name.span, Text::tr("An earlier read is named \"%1\" too.").arg(name.text),
                            Text::tr("Give each CAPTURE a name of its own.")};
    const Connector* source = connectorOf(read.system.endpoint, read.system.use.kind);
    if (const Given* path = settings.find("path");
        path != nullptr && source != nullptr && source->objectSettings.empty())
        throw ScriptMistake{path->span, Text::tr("Objects of %1 are chosen by name.").arg(source->label),
                            Text::tr("Write TABLE 'name' in place of the path.")};
    grow(1);
    Given named = settings;
    named.add("name", name.text, name.span);
    ObjectPlan object;
    named.read([&](const YamlValue& map) { object = readObject(map, planReading(source)); });
    if (read.system.endpoint != m_plan.source)
        object.source = read.system.endpoint;
    object.from = read.table == name.text ? QString() : read.table;
    object.query = read.extras.query;
    object.deletesQuery = read.extras.deletesQuery;
    object.deletesCursor = read.extras.deletesCursor;
    object.steps = read.extras.steps;
    object.capturesInserts = read.extras.capturesInserts;
    object.capturesUpdates = read.extras.capturesUpdates;
    object.keepsLogs = keepsLogs;

    m_objectPositions[name.text] = m_objects.size();
    m_objects.push_back(object);
    m_objects.back().writes.emplace();
    for (const size_t statement : std::exchange(m_unplaced, {}))
        m_result.statements[statement].place->object = name.text;

    if (read.deleted && !hasKey(settings))
        throw ScriptMistake{*read.deleted, Text::tr("DELETED needs keys, to tell which row was deleted."),
                            Text::tr("Add ON KEYS 'column'.")};
    if (source == nullptr && read.system.use.kind != "QUEUE" &&
        !(object.settings.isEmpty() && object.types.isEmpty()))
        throw ScriptMistake{read.span, Text::tr("A database takes none of the settings of files."),
                            Text::tr("Remove them, or read from a DRIVE.")};
    if (source != nullptr)
        check(settings.span, definitionProblem(object, *source));
    check(settings.span, objectProblem(object, isApi(source)));
}

} // namespace penstock::script
