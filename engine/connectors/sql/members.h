#pragma once

#include "engine/connectors/fence.h"
#include "engine/connectors/sql/session.h"
#include "engine/connectors/sql/table_state.h"

/// One table that several members of a consumer group fill. They stage side by side, and merge in turns.
namespace penstock::sql {

bool isShared(const Tenant& tenant, const TableFacts& facts);

/// Where the table is in the logs of the pipeline that surveyed it. It must have a state row.
LogPosition ownPosition(const TableFacts& facts);

/// Waits until no other member writes to the table. Call it in a transaction, unless
/// Dialect::changesCommit: the turn then lasts until endTurn(), and otherwise until the transaction ends.
void takeTurn(Session& session, const TableFacts& facts, const QString& table);
void endTurn(Session& session, const TableFacts& facts, const QString& table);

/// The landing as it is now.
Landing surveyAgain(Session& session, const Tenant& tenant, const Landing& landing);

/// `load` as a table with other members can take it. Throws Error if it would spoil their rows.
Load asMember(const Tenant& tenant, const TableFacts& facts, Load load);

/// In a turn: the facts as they are now, which differ from `planned` only where the load does not depend on
/// them. Otherwise it brings `landing` up to date and throws Overtaken.
TableFacts factsInTurn(Session& session, const Tenant& tenant, Landing& landing, const TableFacts& planned,
                       const Load& load);

} // namespace penstock::sql
