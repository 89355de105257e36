#include "engine/connectors/sql/members.h"

#include "engine/connectors/sql/publishing.h"
#include "engine/connectors/sql/survey.h"
#include "engine/transform/conform.h"

#include <algorithm>

namespace penstock::sql {
namespace {

QString turnName(const Dialect& dialect, const TableFacts& facts, const QString& table) {
    return dialect.literal(helperName("_penstock_turn", facts.schema.toLower(), table.toLower()));
}

QJsonObject shapeOf(const TableFacts& facts) {
    const TableState& state = facts.state;
    return toJson(
        TableFacts{.columns = facts.columns,
                   .isOurs = facts.isOurs,
                   .state = {.columns = state.columns, .key = state.key, .keyIndex = state.keyIndex}});
}

/// A field that only other members have met is NULL in this one's messages, and has not been dropped.
void addOthersFields(const TableState& state, Load& load) {
    Fields& fields = load.changes.fields;
    const size_t own = fields.size();
    for (const Column& column : state.columns) {
        if (column.retired || indexOf(fields, column.field) >= 0 ||
            load.changes.skipped.contains(column.field))
            continue;
        fields.push_back({column.field, column.type});
        if (column.hashed)
            load.hashed << column.field;
    }
    if (fields.size() == own)
        return;
    Fields staged = fields;
    if (load.marksDeleted)
        staged.push_back(load.upserts.fields.back());
    load.upserts = conformed(load.upserts, staged);
}

/// Has each row give way to one from later in its partition. A delete that leaves no row cannot do that.
void keepNewer(Load& load) {
    Changes& changes = load.changes;
    const bool removes = load.deletion == Deletion::Remove && !changes.deletedFlag.isEmpty();
    if (removes || indexOf(changes.fields, offsetField) < 0 || load.hashed.contains(offsetField))
        throw cannotOrderRows();
    changes.cursor = offsetField;
    changes.keepsNewer = true;
    if (load.deletion == Deletion::Ignore)
        return;
    load.keys.next = [next = load.keys.next]() -> Batch {
        if (next())
            throw cannotOrderRows();
        return nullptr;
    };
}

} // namespace

bool isShared(const Tenant& tenant, const TableFacts& facts) {
    return !tenant.member.isEmpty() || !facts.state.sharing.members.isEmpty();
}

LogPosition ownPosition(const TableFacts& facts) {
    const TableState& state = facts.state;
    return state.sharing.members.isEmpty() ? LogPosition{facts.stateRow.value(), state.logId}
                                           : state.sharing.members.value(state.pipelineId).position;
}

void takeTurn(Session& session, const TableFacts& facts, const QString& table) {
    const Dialect& dialect = session.dialect();
    session.lock();
    if (dialect.phrases.beginTurn.isEmpty())
        return;
    const QString name = turnName(dialect, facts, table);
    session.execute(filled(dialect.phrases.beginTurn, {name}));
    if (session.query(filled(dialect.phrases.awaitTurn, {name})).rows.at(0).at(0) != "1")
        throw Error(ErrorKind::Transient, Text::tr("Another member of the group is loading the table."),
                    Text::tr("Sync again."));
}

void endTurn(Session& session, const TableFacts& facts, const QString& table) {
    const Dialect& dialect = session.dialect();
    if (!dialect.phrases.endTurn.isEmpty())
        session.execute(filled(dialect.phrases.endTurn, {turnName(dialect, facts, table)}));
}

Landing surveyAgain(Session& session, const Tenant& tenant, const Landing& landing) {
    return survey(session, tenant,
                  {{.name = landing.object, .table = landing.table.mid(tenant.tablePrefix.size())}})
        .value(landing.object);
}

Load asMember(const Tenant& tenant, const TableFacts& facts, Load load) {
    if (!facts.isOurs || !facts.state.sharing.hasOthers(tenant.pipelineId))
        return load;
    Changes& changes = load.changes;
    if (load.undoes || (changes.snapshot && !changes.partial))
        throw Error(ErrorKind::Failed,
                    Text::tr("This would take away rows that other members of the group have loaded."));
    if (changes.key != facts.state.key)
        throw Error(ErrorKind::Failed,
                    Text::tr("Other members of the group fill the table with the key (%1).")
                        .arg(facts.state.key.join(", ")),
                    Text::tr("Give all agents the same pipeline file."));
    const bool isLate = !load.fence || load.fence->isLate;
    if (!isLate) // a member's first log is no reason to empty a column
        changes.snapshot = changes.partial = false;
    else if (!changes.key.contains(offsetField))
        keepNewer(load);
    addOthersFields(facts.state, load);
    return load;
}

TableFacts factsInTurn(Session& session, const Tenant& tenant, Landing& landing, const TableFacts& planned,
                       const Load& load) {
    const Landing now = surveyAgain(session, tenant, landing);
    if (now.refusal)
        throw Error(*now.refusal);
    TableFacts facts = factsFromJson(now.detail);
    const Sharing& before = planned.state.sharing;
    const Sharing& after = facts.state.sharing;
    if (now.table != landing.table ||
        before.members.value(tenant.pipelineId).position != after.members.value(tenant.pipelineId).position)
        throw Error(ErrorKind::Transient, Text::tr("The table was dropped or restored during this load."),
                    Text::tr("Sync again. Agents must not run on copies of one workspace."));

    const QStringList partitions =
        load.fence && !load.fence->isLate ? load.fence->reaches.keys() : QStringList();
    const bool hasMoved = std::ranges::any_of(partitions, [&](const QString& partition) {
        return before.reaches.value(partition) != after.reaches.value(partition);
    });
    const bool hasOtherSalt = !load.saltFingerprint.isEmpty() && !now.saltFingerprints.isEmpty() &&
                              !now.saltFingerprints.contains(load.saltFingerprint);
    if (!hasMoved && !hasOtherSalt && shapeOf(facts) == shapeOf(planned) &&
        before.hasOthers(tenant.pipelineId) == after.hasOthers(tenant.pipelineId))
        return facts;
    landing.detail = now.detail;
    landing.select = now.select;
    landing.saltFingerprints = now.saltFingerprints;
    throw Overtaken();
}

} // namespace penstock::sql
