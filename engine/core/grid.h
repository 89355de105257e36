#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace penstock {

/// A few rows as text: for people to look at, and for catalog queries. An empty cell is NULL.
struct Grid {
    using Row = std::vector<std::optional<QString>>;

    QStringList columns;
    std::vector<Row> rows;
};

} // namespace penstock
