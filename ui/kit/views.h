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

/// Rows of values, such as a preview or a query's result.
class GridView : public QTableView {
    Q_OBJECT
public:
    GridView(const char* name, const QString& description);

    void setGrid(Grid grid, const QString& placeholder = {});
    const Grid& grid() const { return m_grid; }

    /// `decorate` may change how each cell looks.
    void setDecorator(std::function<void(size_t row, int column, Cell&)> decorate);
    /// Lets the user type into the cells that `isEditable` allows.
    void setEditable(std::function<bool(size_t row, int column)> isEditable);
    /// Changes the cell as the user's typing does, if it is editable.
    void setValue(const QModelIndex& index, const std::optional<QString>& value);

Q_SIGNALS:
    void edited(size_t row, int column);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;

    Grid m_grid;
    std::function<void(size_t, int, Cell&)> m_decorate;
    std::function<bool(size_t, int)> m_isEditable;
    TableModel* m_model;
    QString m_placeholder;
};

} // namespace penstock::ui
