#include "ui/kit/flat_style.h"

#include "ui/kit/theme.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QPushButton>
#include <QStyleOption>

namespace penstock::ui {
namespace {

bool has(const QStyleOption* option, QStyle::State flags) {
    return (option->state & flags) == flags;
}

bool isPrimary(const QStyleOption* option, const QWidget* widget) {
    return widget != nullptr && widget->property("primary").toBool() && has(option, QStyle::State_Enabled);
}

void paintButton(const QStyleOption* option, QPainter& painter, const QWidget* widget) {
    const bool down = has(option, QStyle::State_Sunken) || has(option, QStyle::State_On);
    const bool hover = has(option, QStyle::State_MouseOver | QStyle::State_Enabled);
    if (isPrimary(option, widget)) {
        const QColor fill = wash(Tone::Accent, down ? 0.75 : hover ? 0.88 : 1);
        paintBox(painter, option->rect, fill, fill);
    } else if (down) {
        paintBox(painter, option->rect, wash(Tone::Accent, 0.15), wash(Tone::Accent, 0.5));
    } else {
        paintBox(painter, option->rect, wash(Tone::Muted, hover ? 0.1 : 0), color(Tone::Border));
    }
}

void paintField(const QStyleOption* option, QPainter& painter) {
    paintBox(painter, option->rect, color(has(option, QStyle::State_Enabled) ? Tone::Surface : Tone::Window),
             has(option, QStyle::State_HasFocus) ? color(Tone::Accent) : wash(Tone::Muted, 0.4), 5);
}

void paintGlyph(QPainter& painter, const QString& name, const QRect& area, int side, Tone tone) {
    QRect rect(0, 0, side, side);
    rect.moveCenter(area.center());
    icon(name, tone).paint(&painter, rect);
}

void paintCheckBox(const QStyleOption* option, QPainter& painter) {
    const bool enabled = has(option, QStyle::State_Enabled);
    if (!has(option, QStyle::State_On) && !has(option, QStyle::State_NoChange)) {
        paintBox(painter, option->rect, color(Tone::Surface), wash(Tone::Muted, enabled ? 0.75 : 0.3), 3);
        return;
    }
    const QColor fill = enabled ? color(Tone::Accent) : wash(Tone::Muted, 0.5);
    paintBox(painter, option->rect, fill, fill, 3);
    paintGlyph(painter, has(option, QStyle::State_On) ? "check-lg" : "dash", option->rect,
               option->rect.height() - 2, Tone::OnAccent);
}

void paintRadioButton(const QStyleOption* option, QPainter& painter) {
    const bool enabled = has(option, QStyle::State_Enabled);
    const double radius = option->rect.height() / 2.0;
    if (!has(option, QStyle::State_On)) {
        paintBox(painter, option->rect, color(Tone::Surface), wash(Tone::Muted, enabled ? 0.75 : 0.3),
                 radius);
        return;
    }
    const QColor fill = enabled ? color(Tone::Accent) : wash(Tone::Muted, 0.5);
    paintBox(painter, option->rect, fill, fill, radius);
    paintBox(painter, option->rect.adjusted(4, 4, -4, -4), color(Tone::OnAccent), color(Tone::OnAccent),
             radius - 4);
}

void paintUnderline(QPainter& painter, QRect rect, int thickness, const QColor& line) {
    rect.setTop(rect.bottom() - thickness + 1);
    painter.fillRect(rect, line);
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    switch (element) {
    case PE_PanelButtonCommand: paintButton(option, *painter, widget); break;
    case PE_IndicatorCheckBox: paintCheckBox(option, *painter); break;
    case PE_IndicatorRadioButton: paintRadioButton(option, *painter); break;
    case PE_PanelLineEdit:
        // Without a frame it is the inside of a combo box or spin box, which is painted already.
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame != nullptr && frame->lineWidth > 0)
            paintField(option, *painter);
        break;
    case PE_Frame: {
        const bool focused = has(option, State_HasFocus | State_KeyboardFocusChange);
        paintBox(*painter, option->rect, Qt::transparent, color(focused ? Tone::Accent : Tone::Border), 0);
        break;
    }
    case PE_FrameFocusRect:
        if (has(option, State_KeyboardFocusChange))
            paintBox(*painter, option->rect, Qt::transparent,
                     color(isPrimary(option, widget) ? Tone::OnAccent : Tone::Accent), 4);
        break;
    case PE_FrameTabWidget:
        painter->fillRect(option->rect.x(), option->rect.y() + 1, option->rect.width(), 1,
                          color(Tone::Border));
        break;
    case PE_PanelMenu: paintBox(*painter, option->rect, color(Tone::Surface), color(Tone::Border), 0); break;
    case PE_PanelScrollAreaCorner: painter->fillRect(option->rect, color(Tone::Surface)); break;
    case PE_IndicatorBranch:
        if (has(option, State_Children))
            paintGlyph(*painter, has(option, State_Open) ? "chevron-down" : "chevron-right", option->rect, 11,
                       Tone::Muted);
        break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    switch (element) {
    case CE_PushButtonLabel: {
        auto label = *qstyleoption_cast<const QStyleOptionButton*>(option);
        if (isPrimary(option, widget))
            label.palette.setColor(QPalette::ButtonText, color(Tone::OnAccent));
        if (!label.icon.isNull() && !label.text.isEmpty())
            label.text.prepend(' ');
        QProxyStyle::drawControl(element, &label, painter, widget);
        break;
    }
    case CE_TabBarTabShape:
        if (has(option, State_Selected) || has(option, State_MouseOver))
            paintUnderline(*painter, option->rect, 2,
                           color(has(option, State_Selected) ? Tone::Accent : Tone::Border));
        break;
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(option->rect, wash(Tone::Muted, 0.06));
        paintUnderline(*painter, option->rect, 1, color(Tone::Border));
        break;
    case CE_HeaderLabel: {
        auto label = *qstyleoption_cast<const QStyleOptionHeader*>(option);
        label.rect.adjust(0, -space::s, 0, space::s); // the wide margin is meant for the sides only
        label.palette.setColor(QPalette::ButtonText, color(Tone::Muted));
        QStringList lines = label.text.split('\n');
        for (QString& line : lines)
            line = label.fontMetrics.elidedText(line, Qt::ElideRight, label.rect.width());
        label.text = lines.join('\n');
        QProxyStyle::drawControl(element, &label, painter, widget);
        break;
    }
    case CE_ProgressBarGroove:
        paintBox(*painter, option->rect, wash(Tone::Accent, 0.2), Qt::transparent, 3);
        break;
    case CE_ProgressBarContents: {
        const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
        QRect done = option->rect;
        done.setWidth(done.width() * std::max(0, bar->progress) / std::max(1, bar->maximum));
        paintBox(*painter, done, color(Tone::Accent), Qt::transparent, 3);
        break;
    }
    case CE_ComboBoxLabel: {
        auto label = *qstyleoption_cast<const QStyleOptionComboBox*>(option);
        label.rect.adjust(3, 0, 0, 0);
        QProxyStyle::drawControl(element, &label, painter, widget);
        break;
    }
    case CE_Splitter: break;
    default: QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    switch (control) {
    case CC_ComboBox:
        paintField(option, *painter);
        paintGlyph(*painter, "chevron-down", part(SC_ComboBoxArrow).translated(-3, 0), 11, Tone::Muted);
        break;
    case CC_SpinBox:
        paintField(option, *painter);
        paintGlyph(*painter, "chevron-up", part(SC_SpinBoxUp).translated(-2, 2), 9, Tone::Muted);
        paintGlyph(*painter, "chevron-down", part(SC_SpinBoxDown).translated(-2, -2), 9, Tone::Muted);
        break;
    case CC_ScrollBar: {
        const bool inView =
            widget != nullptr && widget->parentWidget() != nullptr &&
            qobject_cast<QAbstractItemView*>(widget->parentWidget()->parentWidget()) != nullptr;
        painter->fillRect(option->rect, color(inView ? Tone::Surface : Tone::Window));
        const QColor handle = wash(Tone::Muted, has(option, State_MouseOver) ? 0.7 : 0.45);
        paintBox(*painter, part(SC_ScrollBarSlider).adjusted(3, 3, -3, -3), handle, handle, 3);
        break;
    }
    default: QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int line = option != nullptr ? option->fontMetrics.height() : 0;
    const int control = line + space::l;
    switch (type) {
    case CT_PushButton: {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        const bool iconOnly = button != nullptr && button->text.isEmpty();
        return {iconOnly ? control : std::max(size.width(), contents.width() + space::xl + space::xs),
                control};
    }
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox: return {size.width() + space::m, control};
    case CT_TabBarTab: return {size.width() + space::s, control + space::xs};
    case CT_HeaderSection: return {size.width(), line + space::m};
    case CT_ItemViewItem:
    case CT_MenuItem:
        return {size.width(),
                size.height() < line ? size.height() : std::max(size.height(), line + space::m)};
    default: return size;
    }
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    return element == SE_LineEditContents ? rect.adjusted(space::xs, 0, -space::xs, 0) : rect;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_SplitterWidth: return space::s;
    case PM_ScrollBarExtent: return space::m;
    case PM_HeaderMargin: return space::s;
    case PM_FocusFrameHMargin: return qobject_cast<const QAbstractItemView*>(widget) != nullptr ? 6 : 2;
    case PM_MenuButtonIndicator:
        return qobject_cast<const QPushButton*>(widget) != nullptr &&
                       qobject_cast<const QPushButton*>(widget)->text().isEmpty()
                   ? 0
                   : space::m;
    case PM_MenuHMargin:
    case PM_MenuVMargin: return space::xs;
    case PM_SmallIconSize:
    case PM_ButtonIconSize: return 14;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ItemView_ActivateItemOnSingleClick:
    case SH_UnderlineShortcut: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

} // namespace penstock::ui
