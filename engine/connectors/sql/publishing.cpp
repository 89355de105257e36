#include "engine/connectors/sql/publishing.h"

#include "engine/connectors/sql/members.h"
#include "engine/connectors/sql/merge_sql.h"

#include <algorithm>

namespace penstock::sql {

void claim(TableState& state, const Tenant& tenant, const QString& object, const LogPosition& position) {
    state.pipelineId = tenant.pipelineId;
    state.source = tenant.source;
    state.prefix = tenant.tablePrefix;
    state.isNamed = tenant.tables.contains(object);
    state.logId = position.id;
}

void notePublished(const Dialect& dialect, const LogPosition& position, TableFacts& facts, Landing& landing) {
    for (const Column& column : facts.state.columns) {
        if (!column.retired)
            facts.columns[column.name] = dialect.typeName(column.type);
    }
    const std::vector<NewTable::Column> added = addedColumns(dialect, 0);
    for (size_t i = 0; i < added.size(); ++i)
        facts.columns[addedNames.at(i)] = added[i].type;
    facts.isOurs = facts.hasStateTable = true;
    if (facts.state.sharing.members.isEmpty())
        facts.stateRow = position.sequence;
    landing.position = position;
    landing.detail = toJson(facts);
}

bool hasAddedColumns(const TableFacts& facts) {
    return std::ranges::all_of(addedNames, [&](const char* name) { return facts.columns.contains(name); });
}

// New columns are noted first, as retired, lest they pass for the user's. A table that may lack values
// follows on from no log, so it is read whole.
InterimStates interimStates(const TableFacts& facts, const Reshape& reshape) {
    const bool losesValues = reshape.losesValues || !hasAddedColumns(facts);
    const LogPosition position = ownPosition(facts);
    const LogPosition nowhere{position.sequence, {}};
    TableState before = facts.state;
    if (losesValues && reshape.replaceRows)
        before.key.clear();
    std::erase_if(before.columns, [&](const Column& column) {
        return column.retired && !facts.columns.contains(column.name);
    });
    TableState after = before;
    for (const Column& column : reshape.state.columns) {
        if (!reshape.values.contains(column.name))
            continue;
        if (Column* old = after.find(column.field)) {
            *old = column;
        } else {
            after.columns.push_back(column);
            before.columns.emplace_back(column).retired = true;
        }
    }
    return {before, losesValues || !reshape.remade.empty() ? nowhere : position, after,
            losesValues ? nowhere : position};
}

Load withoutDeletes(Load load) {
    load.deletion = Deletion::Ignore;
    return load;
}

Error loadedElsewhere() {
    return {ErrorKind::Transient, Text::tr("Something else loaded the table during this run."),
            Text::tr("Run this pipeline from one workspace only.")};
}

QString supersededNote(qint64 rows) {
    return Text::tr("Rows left out because a later row has the same key: %1.").arg(rows);
}

} // namespace penstock::sql
