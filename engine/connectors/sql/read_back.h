#pragma once

#include "engine/connectors/live_rows.h"
#include "engine/connectors/sql/session.h"
#include "engine/connectors/sql/table_state.h"

namespace penstock::sql {

/// The columns that hold `fields`, hashed or not as they are now meant to be.
std::vector<Column> columnsHolding(const TableState& state, const QStringList& fields,
                                   const QStringList& hashed);

/// Destination::liveRows() over a session.
LiveRows liveRows(Session& session, const Landing& landing, const QStringList& fields,
                  const QStringList& hashed);

} // namespace penstock::sql
