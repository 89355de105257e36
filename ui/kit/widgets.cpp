#include "ui/kit/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPainter>
#include <QScrollArea>
#include <QShortcut>
#include <QSpinBox>
#include <QTextDocument>

namespace penstock::ui {
namespace {

QBoxLayout* fill(QBoxLayout* box, std::initializer_list<LayoutItem> items, int spacing, int margin) {
    box->setSpacing(spacing);
    box->setContentsMargins(margin, margin, margin, margin);
    const auto add = [box](const auto& item, int stretch) {
        if (const auto* widget = std::get_if<QWidget*>(&item))
            box->addWidget(*widget, stretch);
        else
            box->addLayout(std::get<QLayout*>(item), stretch);
    };
    for (const auto& item : items) {
        if (std::holds_alternative<Stretch>(item))
            box->addStretch(1);
        else if (const auto* grow = std::get_if<Grow>(&item))
            add(grow->item, 1);
        else
            add(item, 0);
    }
    return box;
}

/// The control itself, where the field is a box around it.
QWidget* inputOf(QWidget* field) {
    while (field->focusProxy() != nullptr && field->layout() != nullptr)
        field = field->focusProxy();
    return field;
}

QBoxLayout* withHelp(const QString& label, QWidget* field, const QString& help) {
    if (!label.isEmpty())
        inputOf(field)->setAccessibleName(label);
    inputOf(field)->setAccessibleDescription(help);
    QBoxLayout* lines = column({field}, space::xs);
    lines->setContentsMargins(0, 0, 0, space::xs);
    if (!help.isEmpty())
        lines->addWidget(paragraph(help, Tone::Muted));
    return lines;
}

/// QFormLayout may lay rows out with heights that it worked out for another width, which squeezes the fields.
class Form : public QFormLayout {
public:
    void setGeometry(const QRect& area) override {
        heightForWidth(area.width() + 1); // makes it forget them
        QFormLayout::setGeometry(area);
    }
};

} // namespace

int textWidth(int characters) {
    return QFontMetrics(textFont(TextSize::Body)).horizontalAdvance(QString(characters, 'n'));
}

QBoxLayout* row(std::initializer_list<LayoutItem> items, int spacing, int margin) {
    return fill(new QHBoxLayout, items, spacing, margin);
}

QBoxLayout* column(std::initializer_list<LayoutItem> items, int spacing, int margin) {
    return fill(new QVBoxLayout, items, spacing, margin);
}

QWidget* boxed(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QScrollArea* scrolling(QLayout* layout) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(boxed(layout));
    area->widget()->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

QLayout* sheet(QLayout* content) {
    auto* card = new Card(content);
    card->setMaximumWidth(textWidth(110));
    QBoxLayout* line = row({Grow{card}});
    line->addStretch(0);
    return column({scrolling(column({line, Stretch{}}))});
}

void clear(QLayout* layout) {
    while (layout->count() > 0) {
        QLayoutItem* item = layout->takeAt(0);
        if (QWidget* widget = item->widget()) {
            // Later, because this may be running inside one of the widget's own signals.
            widget->hide();
            widget->deleteLater();
        } else if (item->layout() != nullptr) {
            clear(item->layout());
        }
        delete item;
    }
    if (auto* rows = qobject_cast<QFormLayout*>(layout))
        while (rows->rowCount() > 0)
            rows->removeRow(0);
}

void orderTabs(QLayout* layout, QWidget*& previous) {
    for (int i = 0; i < layout->count(); ++i) {
        QWidget* widget = layout->itemAt(i)->widget();
        QLayout* inner = widget != nullptr ? widget->layout() : layout->itemAt(i)->layout();
        if (widget != nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            if (previous != nullptr)
                QWidget::setTabOrder(previous, widget);
            previous = widget;
        } else if (inner != nullptr) {
            orderTabs(inner, previous);
        }
    }
}

QLabel* plainLabel(const QString& text, TextSize size) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setFont(textFont(size));
    return label;
}

QLabel* paragraph(const QString& text, Tone tone) {
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // one long word, such as a path, must not widen the window
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    if (tone != Tone::Text)
        label->setForegroundRole(tone == Tone::Danger ? QPalette::BrightText : QPalette::PlaceholderText);
    return label;
}

QLabel* mutedLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

void showText(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text.left(2000), Qt::WhiteSpaceNormal);
}

QPushButton* button(const char* name, const QString& text, const QString& iconName) {
    auto* made = new QPushButton(icon(iconName), text);
    made->setObjectName(name);
    return made;
}

QPushButton* primaryButton(const char* name, const QString& text, const QString& iconName) {
    QPushButton* made = button(name, text);
    made->setIcon(icon(iconName, Tone::OnAccent));
    made->setProperty("primary", true);
    return made;
}

QPushButton* iconButton(const char* name, const QString& description, const QString& iconName) {
    QPushButton* made = button(name, {}, iconName);
    made->setAccessibleName(description);
    made->setToolTip(description);
    made->setFlat(true);
    return made;
}

QLineEdit* lineEdit(const QString& name, const QString& placeholder) {
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    edit->setPlaceholderText(placeholder);
    return edit;
}

QLineEdit* searchBox(const char* name, const QString& placeholder) {
    QLineEdit* edit = lineEdit(name, placeholder);
    edit->setAccessibleName(placeholder);
    edit->addAction(icon("search", Tone::Muted), QLineEdit::LeadingPosition);
    QObject::connect(new QShortcut(QKeySequence::Find, edit), &QShortcut::activated, edit, [edit] {
        edit->setFocus();
        edit->selectAll();
    });
    return edit;
}

QComboBox* comboBox(const QString& name, const QString& description, const QStringList& items) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(description);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    box->setFocusPolicy(Qt::StrongFocus);
    box->addItems(items);
    return box;
}

QSpinBox* spinBox(const QString& name, int least, int most, int value) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setValue(value);
    box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    box->setMinimumWidth(box->fontMetrics().height() * 5);
    return box;
}

QCheckBox* boundCheckBox(const char* name, const QString& text, bool& value) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setChecked(value);
    QObject::connect(box, &QCheckBox::toggled, box, [&value](bool on) { value = on; });
    return box;
}

QFormLayout* form() {
    auto* layout = new Form;
    layout->setContentsMargins({});
    layout->setHorizontalSpacing(space::l);
    layout->setVerticalSpacing(space::s);
    layout->setLabelAlignment(Qt::AlignLeft);
    layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return layout;
}

void addField(QFormLayout* form, const QString& label, QWidget* field, const QString& help) {
    QLabel* caption = plainLabel(label);
    caption->setFixedHeight(inputOf(field)->sizeHint().height());
    form->addRow(caption, boxed(withHelp(label, field, help)));
}

void showField(QFormLayout* form, QWidget* field, bool visible) {
    form->setRowVisible(field->parentWidget(), visible);
}

QWidget* stackedField(const QString& label, QWidget* field, const QString& help) {
    QBoxLayout* lines = withHelp(label, field, help);
    if (!label.isEmpty())
        lines->insertWidget(0, plainLabel(label));
    return boxed(lines);
}

void addFact(QFormLayout* form, const QString& label, const QString& value) {
    QLabel* caption = mutedLabel(label);
    caption->setAlignment(Qt::AlignTop);
    QLabel* text = paragraph(value);
    text->setAlignment(Qt::AlignTop);
    form->addRow(caption, text);
}

IconLabel::IconLabel(int side, const QIcon& shown) : m_icon(shown) {
    setFixedSize(side, side);
}

void IconLabel::setIcon(const QIcon& shown) {
    m_icon = shown;
    update();
}

void IconLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    m_icon.paint(&painter, rect());
}

ElidedLabel::ElidedLabel(TextSize size) {
    setTextFormat(Qt::PlainText);
    setFont(textFont(size));
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.drawText(rect(), Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), Qt::ElideMiddle, width() + 1));
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBox(painter, rect(), color(Tone::Surface), color(Tone::Border), space::s);
}

} // namespace penstock::ui
