#pragma once

#include "engine/core/diff.h"
#include "ui/kit/cell_model.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace penstock::ui {

class CellView;
class GridView;

/// Shows a cell as one whose value was another before: by an icon and weight as well as by colour.
void markChanged(Cell& cell, const std::optional<QString>& before, const std::optional<QString>& after);

/// Tables that would change, and the inserts, updates and deletes of the selected one.
class DiffView : public QWidget {
public:
    struct Table {
        QString object;
        QString destination;
        Diff diff;
        Cell state;
        QString note; ///< shown above its rows
    };

    DiffView();

    /// Selects the first that differs. `placeholder` stands in for the rows while there are no tables.
    void setTables(std::vector<Table> tables, const QString& placeholder = {});

private:
    Cell tableCell(const Table& table, int column) const;
    void showRows();
    void decorate(const Diff::Row& row, int column, Cell& cell) const;

    std::vector<Table> m_tables;
    QString m_placeholder;
    std::vector<const Diff::Row*> m_rows; ///< into m_tables
    std::vector<size_t> m_order;          ///< the diff's columns, as they are shown
    TableModel* m_model;
    CellView* m_list;
    QComboBox* m_kind;
    QLabel* m_note;
    GridView* m_grid;
};

} // namespace penstock::ui
