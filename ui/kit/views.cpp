#include "ui/kit/views.h"

#include "ui/kit/widgets.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTimer>

namespace penstock::ui {
namespace {

Cell cellAt(const QModelIndex& index) {
    return static_cast<const CellModel*>(index.model())->cell(index);
}

class CellDelegate : public QStyledItemDelegate {
public:
    CellDelegate(int lines, int padding, QObject* owner)
        : QStyledItemDelegate(owner), m_lines(lines), m_padding(padding) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, option.fontMetrics.height() * m_lines + m_padding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& given,
               const QModelIndex& index) const override {
        constexpr int arrowWidth = 18;
        const Cell cell = cellAt(index);
        QStyleOptionViewItem option = given;
        initStyleOption(&option, index);
        option.features &= ~QStyleOptionViewItem::WrapText;
        QStyle* style = option.widget->style();
        const QRect text = style->subElementRect(QStyle::SE_ItemViewItemText, &option, option.widget)
                               .adjusted(space::s - 1, 0, -space::s, 0);
        if (!cell.detail.isEmpty() || !cell.bars.empty())
            option.text.clear();
        else if (!cell.choices.isEmpty())
            option.text = option.fontMetrics.elidedText(cell.text, Qt::ElideRight, text.width() - space::m);

        painter->save();
        style->drawControl(QStyle::CE_ItemViewItem, &option, painter, option.widget);
        if (m_lines > 1)
            painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0),
                              wash(Tone::Border, 0.6));
        if (!cell.bars.empty())
            paintBars(*painter, text.adjusted(0, space::m, 0, -space::m), cell.bars);
        else if (!cell.detail.isEmpty())
            paintTwoLines(*painter, text, option.font, cell.text, cell.detail);
        if (!cell.choices.isEmpty()) {
            const int left = text.left() + option.fontMetrics.horizontalAdvance(option.text);
            icon("chevron-down", Tone::Muted)
                .paint(painter, QRect(left, text.center().y() - 3, arrowWidth, 9));
        }
        if (cell.progress) {
            QRect bar(text.left(), option.rect.bottom() - 3, text.width(), 3);
            painter->fillRect(bar, wash(Tone::Accent, 0.2));
            bar.setWidth(qRound(bar.width() * *cell.progress));
            painter->fillRect(bar, color(Tone::Accent));
        }
        painter->restore();
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        const Cell cell = cellAt(index);
        QComboBox* box = comboBox("cellChoice", cell.text, cell.choices);
        box->setParent(parent);
        box->setCurrentText(cell.text);
        box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + space::xl);
        // The choice is made as it is picked, so there is nothing to commit when the editor closes.
        auto* view = static_cast<QAbstractItemView*>(this->parent());
        connect(box, &QComboBox::activated, view, [view, at = QPersistentModelIndex(index)](int choice) {
            view->closePersistentEditor(at);
            view->setFocus();
            view->model()->setData(at, choice, Qt::EditRole);
        });
        QTimer::singleShot(0, box, &QComboBox::showPopup);
        return box;
    }

    void setEditorData(QWidget* /*editor*/, const QModelIndex& /*index*/) const override {}
    void setModelData(QWidget* /*editor*/, QAbstractItemModel* /*model*/,
                      const QModelIndex& /*index*/) const override {}

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(option.rect);
    }

private:
    int m_lines;
    int m_padding;
};

void paintPlaceholder(QAbstractItemView& view, const QString& text) {
    if (view.model()->rowCount() > 0)
        return;
    QPainter painter(view.viewport());
    painter.setPen(color(Tone::Muted));
    painter.drawText(view.viewport()->rect().adjusted(space::xl, 0, -space::xl, 0),
                     Qt::AlignCenter | Qt::TextWordWrap, text);
}

int widthOf(int characters) {
    return textWidth(characters) + space::l;
}

} // namespace

void paintBars(QPainter& painter, const QRect& area, const std::vector<Bar>& bars) {
    constexpr int step = 7;
    constexpr int least = 3;
    double most = 1;
    for (const Bar& bar : bars)
        most = std::max(most, bar.value);
    int x = area.left() + std::min(area.width(), int(bars.size()) * step);
    for (auto bar = bars.rbegin(); bar != bars.rend() && x - step >= area.left(); ++bar) {
        x -= step;
        // A root scale, or the first load would flatten every sync after it.
        const int height = least + qRound(std::sqrt(bar->value / most) * (area.height() - least));
        paintBox(painter, QRect(x, area.bottom() - height + 1, step - 2, height), color(bar->tone),
                 color(bar->tone), 1);
    }
}

CellView::CellView(const char* name, const QString& description, CellModel* cells) : m_cells(cells) {
    setObjectName(name);
    setAccessibleName(description);
    setModel(cells);
    setItemDelegate(new CellDelegate(1, space::m, this));
    setUniformRowHeights(true);
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    setIconSize({14, 14});
    setEditTriggers(EditKeyPressed);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    connect(header(), &QHeaderView::sectionResized, this, [this](int /*section*/, int before, int after) {
        m_userSized = m_userSized || (!m_fitting && before > 0 && after > 0 && header()->underMouse());
    });
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (index.flags().testFlag(Qt::ItemIsEditable))
            QTreeView::edit(index);
    });
}

void CellView::setPlaceholder(const QString& text) {
    m_placeholder = text;
    viewport()->update();
}

void CellView::showColumnIf(int column, bool shown) {
    if (isColumnHidden(column) != shown)
        return;
    setColumnHidden(column, !shown);
    fitColumns();
}

void CellView::setRowPadding(int padding) {
    setItemDelegate(new CellDelegate(1, padding, this));
}

void CellView::setTwoLines() {
    setItemDelegate(new CellDelegate(2, space::xl + space::xs, this));
    setIconSize({18, 18});
}

void CellView::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    paintPlaceholder(*this, m_placeholder);
}

void CellView::resizeEvent(QResizeEvent* event) {
    QTreeView::resizeEvent(event);
    if (!m_userSized)
        fitColumns();
}

QModelIndex CellView::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    // Where cells are edited one by one, the arrows must reach them. A closed row opens first.
    const QModelIndex current = currentIndex();
    const bool closed = current.column() == 0 && model()->hasChildren(current) && !isExpanded(current);
    QModelIndex beside = current;
    do
        beside = beside.siblingAtColumn(beside.column() + (action == MoveRight ? 1 : -1));
    while (beside.isValid() && isColumnHidden(beside.column()));
    if (!allColumnsShowFocus() && beside.isValid() &&
        (action == MoveLeft || (action == MoveRight && !closed)))
        return beside;
    return QTreeView::moveCursor(action, modifiers);
}

bool CellView::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) {
    // Space opens a drop-down as it ticks a box.
    const bool key = trigger == AnyKeyPressed && index.flags().testFlag(Qt::ItemIsEditable);
    return QTreeView::edit(index, key ? EditKeyPressed : trigger, event);
}

void CellView::fitColumns() {
    const std::vector<Column>& columns = m_cells->columns();
    int fixed = 0;
    for (int i = 0; i < int(columns.size()); ++i)
        fixed += isColumnHidden(i) || columns[i].width == 0 ? 0 : widthOf(columns[i].width);
    // Where room is short, the others give way to the column that names the row.
    const int least = fixed == 0 ? 0 : widthOf(rootIsDecorated() && columns[0].width == 0 ? 22 : 16);
    const double scale = std::clamp(double(viewport()->width() - least) / std::max(1, fixed), 0.7, 1.0);

    m_fitting = true;
    int spare = viewport()->width();
    for (int i = 0; i < int(columns.size()); ++i) {
        if (!isColumnHidden(i) && columns[i].width > 0) {
            setColumnWidth(i, int(widthOf(columns[i].width) * scale));
            spare -= columnWidth(i);
        }
    }
    setColumnWidth(int(std::ranges::find(columns, 0, &Column::width) - columns.begin()),
                   std::max(least, spare));
    m_fitting = false;
}

class GridView::Model : public TableModel {
public:
    explicit Model(GridView& view)
        : TableModel(
              {}, [this](size_t row, int column) { return describe(row, column); }, &view),
          m_view(view) {}

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        constexpr qsizetype longestTyped = 32767; // a line edit cuts off the rest
        return TableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                index.isValid() && m_view.m_isEditable &&
                                                    m_view.m_isEditable(index.row(), index.column()) &&
                                                    textAt(index).size() < longestTyped);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        return role == Qt::EditRole && index.isValid() ? textAt(index) : TableModel::data(index, role);
    }

    bool setData(const QModelIndex& index, const QVariant& value, int /*role*/) override {
        if (value.toString() != textAt(index)) // or a mere look at NULL would make it empty text
            m_view.setValue(index, value.toString());
        return true;
    }

private:
    QString textAt(const QModelIndex& index) const {
        return m_view.m_grid.rows.at(index.row()).at(index.column()).value_or(QString());
    }

    Cell describe(size_t row, int column) const {
        const auto& value = m_view.m_grid.rows[row].at(column);
        Cell cell = value ? Cell{.text = value->left(200).replace('\n', ' '), .tip = *value}
                          : Cell{.text = "NULL", .muted = true};
        if (m_view.m_decorate)
            m_view.m_decorate(row, column, cell);
        return cell;
    }

    GridView& m_view;
};

GridView::GridView(const char* name, const QString& description) : m_model(new Model(*this)) {
    setIconSize({12, 12});
    setObjectName(name);
    setAccessibleName(description);
    setModel(m_model);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + space::s + 2);
}

void GridView::setGrid(Grid grid, const QString& placeholder) {
    m_model->reshape({}, 0);
    m_grid = std::move(grid);
    m_placeholder = placeholder;
    std::vector<Column> columns;
    for (const QString& title : m_grid.columns)
        columns.push_back({title});
    m_model->reshape(columns, m_grid.rows.size());
    // Widths come from counting characters, as measuring a thousand columns would stall the window.
    const int sampled = std::min(m_model->rowCount(), m_decorate ? 300 : 30);
    for (int i = 0; i < m_grid.columns.size(); ++i) {
        qsizetype longest = 4;
        for (const QString& line : m_grid.columns[i].split('\n'))
            longest = std::max(longest, line.size());
        for (int row = 0; row < sampled; ++row) {
            const Cell cell = m_model->cell(m_model->index(row, i));
            longest = std::max(longest, cell.icon.isEmpty() ? std::min<qsizetype>(cell.text.size(), 35)
                                                            : std::min<qsizetype>(cell.text.size() + 3, 60));
        }
        setColumnWidth(i, widthOf(int(std::min<qsizetype>(longest + 1, 60))));
    }
    viewport()->update();
}

void GridView::setDecorator(std::function<void(size_t, int, Cell&)> decorate) {
    m_decorate = std::move(decorate);
}

void GridView::setEditable(std::function<bool(size_t, int)> isEditable) {
    m_isEditable = std::move(isEditable);
}

void GridView::setValue(const QModelIndex& index, const std::optional<QString>& value) {
    if (!index.isValid() || !m_isEditable || !m_isEditable(index.row(), index.column()))
        return;
    m_grid.rows.at(index.row()).at(index.column()) = value;
    Q_EMIT edited(index.row(), index.column());
    m_model->setRowCount(m_grid.rows.size());
}

void GridView::keyPressEvent(QKeyEvent* event) {
    // A cell shows only the start of a long value.
    if (const QModelIndex index = currentIndex(); event->matches(QKeySequence::Copy) && index.isValid())
        QGuiApplication::clipboard()->setText(m_grid.rows[index.row()][index.column()].value_or(QString()));
    else
        QTableView::keyPressEvent(event);
}

void GridView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    paintPlaceholder(*this, m_placeholder);
}

} // namespace penstock::ui
