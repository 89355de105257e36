#include "ui/kit/cell_model.h"

#include "ui/kit/widgets.h"

#include <QBrush>

namespace penstock::ui {
namespace {

QVariant alignment(const Column& column) {
    return int((column.numeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

} // namespace

int CellModel::columnCount(const QModelIndex& /*parent*/) const {
    return int(m_columns.size());
}

QVariant CellModel::value(const Cell& cell, int column, int role) const {
    switch (role) {
    case Qt::DisplayRole: return cell.text;
    case Qt::AccessibleDescriptionRole: return cell.tip.isEmpty() ? cell.detail : cell.tip;
    case Qt::ToolTipRole: return plainToolTip(cell.tip.isEmpty() ? cell.text : cell.tip);
    case Qt::DecorationRole: return cell.icon.isEmpty() ? QVariant() : icon(cell.icon, cell.tone);
    case Qt::ForegroundRole: return cell.muted ? color(Tone::Muted) : QVariant();
    case Qt::BackgroundRole: return cell.washed ? QBrush(wash(cell.tone, 0.16)) : QVariant();
    case Qt::FontRole: return cell.strong ? textFont(TextSize::Strong) : QVariant();
    case Qt::CheckStateRole:
        return cell.checked ? int(*cell.checked ? Qt::Checked : Qt::Unchecked) : QVariant();
    case Qt::TextAlignmentRole: return alignment(m_columns.at(column));
    default: return {};
    }
}

QVariant CellModel::data(const QModelIndex& index, int role) const {
    return index.isValid() ? value(cell(index), index.column(), role) : QVariant();
}

void CellModel::multiData(const QModelIndex& index, QModelRoleDataSpan roles) const {
    const Cell shown = cell(index);
    for (QModelRoleData& role : roles)
        role.setData(value(shown, index.column(), role.role()));
}

QVariant CellModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignment(m_columns.at(section));
    return role == Qt::DisplayRole ? m_columns.at(section).title : QVariant();
}

void CellModel::touch(const QModelIndex& parent) {
    if (const int rows = rowCount(parent); rows > 0 && columnCount() > 0)
        Q_EMIT dataChanged(index(0, 0, parent), index(rows - 1, columnCount() - 1, parent));
}

void TableModel::setRowCount(size_t rows) {
    m_readable = int(rows);
    if (m_readable > m_rows) {
        beginInsertRows({}, m_rows, m_readable - 1);
        m_rows = m_readable;
        endInsertRows();
    } else if (m_readable < m_rows) {
        beginRemoveRows({}, m_readable, m_rows - 1);
        m_rows = m_readable;
        endRemoveRows();
    }
    touch();
}

void TableModel::reshape(std::vector<Column> columns, size_t rows) {
    m_readable = 0;
    beginResetModel();
    setColumns(std::move(columns));
    m_rows = m_readable = int(rows);
    endResetModel();
}

Cell TableModel::cell(const QModelIndex& index) const {
    return index.isValid() && index.row() < m_readable ? m_cells(size_t(index.row()), index.column())
                                                       : Cell();
}

QModelIndex TableModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column) : QModelIndex();
}

} // namespace penstock::ui
