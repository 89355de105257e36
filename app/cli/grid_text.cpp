#include "app/cli/grid_text.h"

namespace penstock::cli {

QJsonArray jsonOf(const Grid::Row& cells) {
    QJsonArray json;
    for (const std::optional<QString>& cell : cells)
        json.append(cell ? QJsonValue(*cell) : QJsonValue());
    return json;
}

QStringList textsOf(const Grid::Row& cells) {
    constexpr int widest = 60;
    QStringList texts;
    for (const std::optional<QString>& cell : cells)
        texts << (!cell ? "NULL" : cell->size() > widest ? cell->left(widest - 1) + u'…' : *cell);
    return texts;
}

} // namespace penstock::cli
