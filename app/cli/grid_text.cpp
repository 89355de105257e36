#include "app/cli/grid_text.h"

namespace penstock::cli {

QJsonArray jsonOf(const Grid::Row& cells) {
    QJsonArray json;
    for (const std::optional<QString>& cell : cells)
        json.append(cell ? QJsonValue(*cell) : QJsonValue());
    return json;
}

QJsonObject jsonOf(const Grid::Row& cells, const QStringList& columns) {
    const QJsonArray values = jsonOf(cells);
    QJsonObject json;
    for (qsizetype column = 0; column < columns.size(); ++column)
        json[columns[column]] = column < values.size() ? values[column] : QJsonValue();
    return json;
}

QJsonArray rowsJson(const Grid& grid) {
    QJsonArray json;
    for (const Grid::Row& row : grid.rows)
        json.append(jsonOf(row));
    return json;
}

QStringList textsOf(const Grid::Row& cells) {
    constexpr int widest = 60;
    QStringList texts;
    for (const std::optional<QString>& cell : cells)
        texts << (!cell ? "NULL" : cell->size() > widest ? cell->left(widest - 1) + u'…' : *cell);
    return texts;
}

QList<QStringList> rowTexts(const Grid& grid) {
    QList<QStringList> rows;
    for (const Grid::Row& row : grid.rows)
        rows << textsOf(row);
    return rows;
}

} // namespace penstock::cli
