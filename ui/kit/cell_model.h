#pragma once

#include "ui/kit/theme.h"

#include <QAbstractItemModel>

#include <functional>
#include <optional>
#include <vector>

namespace penstock::ui {

/// One bar of a sparkline.
struct Bar {
    double value = 0;
    Tone tone = Tone::Accent;
};

/// Everything that a cell of a list shows. All of its text is plain.
struct Cell {
    QString text;
    QString icon;
    Tone tone = Tone::Muted; ///< of the icon
    QString detail;          ///< a second, quieter line
    QString tip;             ///< the text itself if empty
    bool muted = false;
    bool strong = false;
    std::optional<bool> checked;
    QStringList choices;            ///< makes it a drop-down, edited by position
    std::optional<double> progress; ///< 0 to 1
    std::vector<Bar> bars;          ///< drawn instead of the text
    bool washed = false;            ///< its background takes the icon's tone
};

struct Column {
    QString title;
    int width = 0; ///< in characters; 0, for one column, takes the spare room
    bool numeric = false;
};

/// A model that describes each cell once, for every role, and only when it is shown.
class CellModel : public QAbstractItemModel {
public:
    CellModel(std::vector<Column> columns, QObject* owner)
        : QAbstractItemModel(owner), m_columns(std::move(columns)) {}

    virtual Cell cell(const QModelIndex& index) const = 0;
    const std::vector<Column>& columns() const { return m_columns; }

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    void multiData(const QModelIndex& index, QModelRoleDataSpan roles) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    void setColumns(std::vector<Column> columns) { m_columns = std::move(columns); }
    /// Tells views that every cell below `parent` may look different.
    void touch(const QModelIndex& parent = {});

private:
    QVariant value(const Cell& cell, int column, int role) const;

    std::vector<Column> m_columns;
};

/// A flat list whose cells come from a function.
class TableModel : public CellModel {
public:
    using Cells = std::function<Cell(size_t row, int column)>;

    TableModel(std::vector<Column> columns, Cells cells, QObject* owner)
        : CellModel(std::move(columns), owner), m_cells(std::move(cells)) {}

    /// Call it after the rows behind the function changed. Selection and scroll position stay.
    void setRowCount(size_t rows);
    void reshape(std::vector<Column> columns, size_t rows);

    Cell cell(const QModelIndex& index) const override;
    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& /*child*/) const override { return {}; }
    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }

private:
    Cells m_cells;
    int m_rows = 0;
    int m_readable = 0; ///< differs from m_rows only while views are told of a removal
};

} // namespace penstock::ui
