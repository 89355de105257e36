#pragma once

#include "engine/core/grid.h"

namespace penstock {

/// What it would take to bring a table to another state, for people to look at.
struct Diff {
    enum class Change { Insert, Update, Delete };

    struct Row {
        Change change = Change::Insert;
        Grid::Row before; ///< as the table has it; empty for an insert
        Grid::Row after;  ///< empty for a delete
    };

    QStringList columns;
    QStringList key;
    qint64 inserts = 0;
    qint64 updates = 0;
    qint64 deletes = 0;
    std::vector<Row> rows; ///< the first of each kind of change

    bool isEmpty() const { return inserts + updates + deletes == 0; }
};

} // namespace penstock
