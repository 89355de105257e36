#pragma once

#include "engine/core/grid.h"
#include "ui/kit/cell_model.h"

#include <QTableView>
#include <QTreeView>

namespace penstock::ui {

/// A sparkline; the oldest bars give way if there is no room.
void paintBars(QPainter& painter, const QRect& area, const std::vector<Bar>& bars);

/// The list or tree for a CellModel. Rows have one height, so that its size does not slow it.
class CellView : public QTreeView {
    Q_OBJECT
public:
    CellView(const char* name, const QString& description, CellModel* cells);

    /// Shown in the middle while there are no rows.
    void setPlaceholder(const QString& text);
    void showColumnIf(int column, bool shown);
    void setRowPadding(int padding);
    /// Makes room for each cell's second line.
    void setTwoLines();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;

private:
    void fitColumns();

    CellModel* m_cells;
    QString m_placeholder;
    bool m_fitting = false;
    bool m_userSized = false;
};

/// Rows of a preview or a query.
class GridView : public QTableView {
    Q_OBJECT
public:
    GridView(const char* name, const QString& description);

    void setGrid(Grid grid, const QString& placeholder = {});
    const Grid& grid() const { return m_grid; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Grid m_grid;
    TableModel* m_model;
    QString m_placeholder;
};

} // namespace penstock::ui
