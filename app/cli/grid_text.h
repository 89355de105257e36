#pragma once

#include "engine/core/grid.h"

#include <QJsonArray>
#include <QJsonObject>

/// What the commands that show rows share.
namespace penstock::cli {

QJsonArray jsonOf(const Grid::Row& cells);
/// By the names of its columns. A cell that the row lacks is null.
QJsonObject jsonOf(const Grid::Row& cells, const QStringList& columns);
QJsonArray rowsJson(const Grid& grid);

/// Long values are cut.
QStringList textsOf(const Grid::Row& cells);
QList<QStringList> rowTexts(const Grid& grid);

} // namespace penstock::cli
