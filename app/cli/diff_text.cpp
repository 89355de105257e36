#include "app/cli/diff_text.h"

#include "app/cli/console.h"
#include "app/cli/grid_text.h"
#include "engine/core/error.h"

#include <QJsonArray>

#include <algorithm>

namespace penstock::cli {
namespace {

using Cell = std::optional<QString>;

constexpr qsizetype longestValue = 40;

Cell cellOf(const Grid::Row& row, qsizetype column) {
    return size_t(column) < row.size() ? row[size_t(column)] : Cell();
}

/// Quoted where it could be taken for NULL or for another value.
QString shown(const Cell& cell, qsizetype from = 0) {
    if (!cell)
        return "NULL";
    QString text = cell->mid(from, longestValue);
    if (from > 0)
        text.prepend("…");
    if (cell->size() > from + longestValue)
        text += "…";
    return text.isEmpty() || text == "NULL" || text != text.trimmed() ? '"' + text + '"' : text;
}

QString changeText(const Cell& before, const Cell& after) {
    if (before == after)
        return shown(after);
    qsizetype from = 0;
    if (before && after) { // long values are cut so that their first difference shows
        const qsizetype same = std::ranges::mismatch(*before, *after).in1 - before->begin();
        from = same < longestValue ? 0 : same - longestValue / 4;
    }
    return shown(before, from) + " → " + shown(after, from);
}

QJsonValue valuesOf(const Grid::Row& row, const QStringList& columns) {
    return row.empty() ? QJsonValue() : jsonOf(row, columns);
}

} // namespace

QString diffCounts(const Diff& diff) {
    return Text::tr("%1 to insert, %2 to update, %3 to delete")
        .arg(numberText(diff.inserts), numberText(diff.updates), numberText(diff.deletes));
}

QStringList diffLines(const Diff& diff) {
    if (diff.rows.empty())
        return {};
    QList<QStringList> table{QStringList{""} + diff.columns};
    for (const Diff::Row& row : diff.rows) {
        QStringList cells{QString("+~-").at(qsizetype(row.change))};
        for (qsizetype column = 0; column < diff.columns.size(); ++column) {
            const Cell before = cellOf(row.before, column);
            const Cell after = cellOf(row.after, column);
            cells << (row.change == Diff::Change::Update
                          ? changeText(before, after)
                          : shown(row.change == Diff::Change::Insert ? after : before));
        }
        table << cells;
    }
    QStringList lines = tabulate(table);
    if (const qint64 more = diff.inserts + diff.updates + diff.deletes - qint64(diff.rows.size()); more > 0)
        lines << Text::tr("… and %1 more").arg(numberText(more));
    return lines;
}

QJsonObject toJson(const Diff& diff) {
    QJsonArray rows;
    for (const Diff::Row& row : diff.rows) {
        rows.append(
            QJsonObject{{"change", QStringList{"insert", "update", "delete"}.at(qsizetype(row.change))},
                        {"before", valuesOf(row.before, diff.columns)},
                        {"after", valuesOf(row.after, diff.columns)}});
    }
    return {{"columns", QJsonArray::fromStringList(diff.columns)},
            {"key", QJsonArray::fromStringList(diff.key)},
            {"inserts", diff.inserts},
            {"updates", diff.updates},
            {"deletes", diff.deletes},
            {"rows", rows}};
}

} // namespace penstock::cli
