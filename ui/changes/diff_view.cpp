#include "ui/changes/diff_view.h"

#include "ui/kit/format.h"
#include "ui/kit/views.h"
#include "ui/kit/widgets.h"

#include <QComboBox>

#include <numeric>

namespace penstock::ui {
namespace {

enum Section { Object, Destination, State, Inserts, Updates, Deletes };

Cell changeCell(Diff::Change change) {
    switch (change) {
    case Diff::Change::Insert: return {Text::tr("Insert"), "plus-circle-fill", Tone::Success};
    case Diff::Change::Update: return {Text::tr("Update"), "pencil-fill", Tone::Accent};
    case Diff::Change::Delete: break;
    }
    return {Text::tr("Delete"), "dash-circle-fill", Tone::Danger};
}

std::optional<QString> valueAt(const Grid::Row& row, size_t column) {
    return column < row.size() ? row[column] : std::nullopt;
}

bool isChanged(const Diff::Row& row, size_t column) {
    return row.change == Diff::Change::Update && valueAt(row.before, column) != valueAt(row.after, column);
}

QString spelled(const std::optional<QString>& value) {
    return !value                                                               ? "NULL"
           : value->isEmpty() || value->trimmed() != *value || *value == "NULL" ? '"' + *value + '"'
                                                                                : *value;
}

/// "old → new", with long values cut to where they begin to differ.
QString sideBySide(const QString& before, const QString& after) {
    constexpr qsizetype most = 26;
    constexpr qsizetype context = 8;
    const qsizetype same = std::ranges::mismatch(before, after).in1 - before.begin();
    const qsizetype from =
        std::max(before.size(), after.size()) > most && same > most - context ? same - context : 0;
    const auto cut = [from](const QString& text) -> QString {
        return (from > 0 ? "…" : "") + text.mid(from, most).replace('\n', ' ') +
               (text.size() > from + most ? "…" : "");
    };
    return cut(before) + " → " + cut(after);
}

/// The key, then the columns with changes, then the rest, so that no change hides far to the right.
std::vector<size_t> columnOrder(const Diff& diff) {
    std::vector<int> ranks;
    for (const QString& name : diff.columns) {
        const bool changes = std::ranges::any_of(
            diff.rows, [&](const Diff::Row& row) { return isChanged(row, ranks.size()); });
        ranks.push_back(diff.key.contains(name) ? 0 : changes ? 1 : 2);
    }
    std::vector<size_t> order(ranks.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](size_t column) { return ranks[column]; });
    return order;
}

} // namespace

void markChanged(Cell& cell, const std::optional<QString>& before, const std::optional<QString>& after) {
    cell.icon = "pencil-fill";
    cell.tone = Tone::Accent;
    cell.tip = Text::tr("Changed from %1\nto %2").arg(spelled(before).left(900), spelled(after).left(900));
    cell.muted = false;
    cell.strong = true;
    cell.washed = true;
}

DiffView::DiffView()
    : m_model(new TableModel(
          {{Text::tr("Object")},
           {Text::tr("Destination"), 12},
           {Text::tr("State"), 22},
           {Text::tr("Inserts"), 8, true},
           {Text::tr("Updates"), 8, true},
           {Text::tr("Deletes"), 8, true}},
          [this](size_t row, int column) { return tableCell(m_tables[row], column); }, this)),
      m_list(new CellView("diffTables", Text::tr("Tables"), m_model)),
      m_kind(
          comboBox("diffKind", Text::tr("Kind of change"),
                   {Text::tr("All changes"), Text::tr("Inserts"), Text::tr("Updates"), Text::tr("Deletes")})),
      m_note(paragraph({}, Tone::Muted)), m_grid(new GridView("diffRows", Text::tr("Rows that change"))) {
    m_note->setObjectName("diffNote");
    m_kind->setMinimumContentsLength(12);
    setLayout(column({m_list, row({m_kind, Grow{m_note}}, space::m), Grow{m_grid}}));
    m_grid->setDecorator(
        [this](size_t row, int column, Cell& cell) { decorate(*m_rows.at(row), column, cell); });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &DiffView::showRows);
    connect(m_kind, &QComboBox::activated, this, &DiffView::showRows);
    setTables({});
}

void DiffView::setTables(std::vector<Table> tables, const QString& placeholder) {
    constexpr int mostListed = 4;
    m_grid->setGrid({});
    m_model->setRowCount(0);
    m_tables = std::move(tables);
    m_placeholder = placeholder;
    std::ranges::stable_sort(m_tables, {},
                             [](const Table& table) { return table.state.tone == Tone::Success; });
    m_model->setRowCount(m_tables.size());
    m_list->setVisible(!m_tables.empty());
    m_list->setFixedHeight(
        (std::min(m_model->rowCount(), mostListed) + 1) * (fontMetrics().height() + space::m) + space::xs);
    m_kind->setCurrentIndex(0);
    m_list->setCurrentIndex(m_model->index(0, 0));
    showRows();
}

Cell DiffView::tableCell(const Table& table, int column) const {
    const auto count = [](qint64 rows) { return Cell{.text = number(rows), .muted = rows == 0}; };
    switch (column) {
    case Object: return {table.object, "table"};
    case Destination: return {table.destination};
    case State: return table.state;
    case Inserts: return count(table.diff.inserts);
    case Updates: return count(table.diff.updates);
    default: return count(table.diff.deletes);
    }
}

void DiffView::showRows() {
    m_grid->setGrid({}, m_placeholder);
    m_rows.clear();
    const auto current = size_t(m_list->currentIndex().row());
    m_kind->setVisible(current < m_tables.size() && !m_tables[current].diff.isEmpty());
    m_note->hide();
    if (current >= m_tables.size())
        return;

    const Table& table = m_tables[current];
    const Diff& diff = table.diff;
    if (diff.isEmpty()) {
        m_grid->setGrid({}, (table.state.tip + '\n' + table.note).trimmed());
        return;
    }
    m_order = columnOrder(diff);
    Grid grid{{Text::tr("Change")}};
    for (const size_t column : m_order)
        grid.columns << diff.columns[qsizetype(column)];
    for (const Diff::Row& row : diff.rows) {
        if (m_kind->currentIndex() > 0 && row.change != Diff::Change(m_kind->currentIndex() - 1))
            continue;
        m_rows.push_back(&row);
        Grid::Row& cells = grid.rows.emplace_back(1, changeCell(row.change).text);
        for (const size_t column : m_order)
            cells.push_back(valueAt(row.change == Diff::Change::Delete ? row.before : row.after, column));
    }
    const std::array totals{diff.inserts + diff.updates + diff.deletes, diff.inserts, diff.updates,
                            diff.deletes};
    const qint64 total = totals.at(m_kind->currentIndex());
    QString note = table.note;
    if (qint64(m_rows.size()) < total)
        note.prepend(Text::tr("Showing %1 of %2.").arg(number(qint64(m_rows.size())), rowsText(total)) + ' ');
    m_note->setText(note.trimmed());
    m_note->show();
    m_grid->setGrid(std::move(grid), Text::tr("No rows."));
}

void DiffView::decorate(const Diff::Row& row, int column, Cell& cell) const {
    if (column == 0) {
        cell = changeCell(row.change);
    } else if (const size_t at = m_order.at(column - 1); isChanged(row, at)) {
        markChanged(cell, valueAt(row.before, at), valueAt(row.after, at));
        cell.text = sideBySide(spelled(valueAt(row.before, at)), spelled(valueAt(row.after, at)));
    }
}

} // namespace penstock::ui
