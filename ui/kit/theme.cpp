#include "ui/kit/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>
#include <QToolTip>

#include <array>

namespace penstock::ui {
namespace {

// In the order of Tone. Each text colour has a contrast of at least 4.5 on Window and Surface.
using Colors = std::array<QRgb, 10>;
constexpr Colors lightColors{0x1b2430, 0x5b6778, 0x0b66c3, 0x17784c, 0x946200,
                             0xc9252f, 0xffffff, 0xf4f6f9, 0xffffff, 0xd5dae2};
constexpr Colors darkColors{0xe4e8ee, 0x9ba6b5, 0x5aabff, 0x4cc38a, 0xe6b450,
                            0xff7b7f, 0x08131f, 0x15191f, 0x1e232b, 0x39414d};

bool dark = false;

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, Tone tone) : m_name(std::move(name)), m_tone(tone) {}

    QIconEngine* clone() const override { return new TintedIcon(m_name, m_tone); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square,
                            pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor tint = mode == QIcon::Disabled ? wash(Tone::Muted, 0.55) : color(m_tone);
        const int side = std::min(size.width(), size.height());
        const QString key = QString("icon/%1/%2/%3").arg(m_name, tint.name(), QString::number(side));
        QPixmap result;
        if (side <= 0 || QPixmapCache::find(key, &result))
            return result;
        result = QPixmap(side, side);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        QSvgRenderer(":/icons/" + m_name + ".svg").render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(result.rect(), tint);
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QString m_name;
    Tone m_tone;
};

/// Qt 6.4 does not tell the system's colour scheme, but an empty palette resolves to the system's own.
bool systemIsDark() {
    QApplication::setPalette(QPalette());
    return QApplication::palette().color(QPalette::Window).lightness() < 128;
}

} // namespace

void applyTheme(Theme theme) {
    dark = theme == Theme::System ? systemIsDark() : theme == Theme::Dark;

    QPalette palette(color(Tone::Surface), color(Tone::Window));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, color(Tone::Text));
        palette.setColor(QPalette::Disabled, role, wash(Tone::Muted, 0.7));
    }
    for (const auto role : {QPalette::Base, QPalette::Button, QPalette::ToolTipBase, QPalette::Light})
        palette.setColor(role, color(Tone::Surface));
    palette.setColor(QPalette::Window, color(Tone::Window));
    palette.setColor(QPalette::AlternateBase, wash(Tone::Muted, 0.05));
    palette.setColor(QPalette::Mid, color(Tone::Border));
    palette.setColor(QPalette::Highlight, wash(Tone::Accent, dark ? 0.24 : 0.15));
    palette.setColor(QPalette::Link, color(Tone::Accent));
    // Labels take these two as their foreground role, and so follow the theme with no code of their own.
    palette.setColor(QPalette::PlaceholderText, color(Tone::Muted));
    palette.setColor(QPalette::BrightText, color(Tone::Danger));
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

QColor color(Tone tone) {
    return {(dark ? darkColors : lightColors).at(size_t(tone))};
}

QColor wash(Tone tone, double strength) {
    const QColor top = color(tone);
    const QColor base = color(Tone::Surface);
    const auto mix = [&](int over, int under) { return qRound(over * strength + under * (1 - strength)); };
    return {mix(top.red(), base.red()), mix(top.green(), base.green()), mix(top.blue(), base.blue())};
}

QFont textFont(TextSize size) {
    constexpr std::array scales{1.0, 1.0, 1.2, 1.6};
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * scales.at(size_t(size)));
    font.setWeight(size == TextSize::Body ? QFont::Normal : QFont::DemiBold);
    return font;
}

QFont codeFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

QIcon icon(const QString& name, Tone tone) {
    return name.isEmpty() ? QIcon() : QIcon(new TintedIcon(name, tone));
}

void paintBox(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& border,
              double radius) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

void paintTwoLines(QPainter& painter, const QRect& area, const QFont& font, const QString& text,
                   const QString& detail) {
    const auto line = [&](const QString& words, const QFont& face, Tone tone, int top, Qt::Alignment side) {
        painter.setFont(face);
        painter.setPen(color(tone));
        painter.drawText(QRect(area.left(), top, area.width(), area.height() / 2 - 1),
                         int(side) | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(words, Qt::ElideRight, area.width()));
    };
    line(text, font, Tone::Text, area.top(), Qt::AlignBottom);
    line(detail, textFont(TextSize::Body), Tone::Muted, area.center().y() + 2, Qt::AlignTop);
}

} // namespace penstock::ui
