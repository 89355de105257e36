#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

class QPainter;

namespace penstock::ui {

/// The one scale for margins and gaps.
namespace space {
constexpr int xs = 4;
constexpr int s = 8;
constexpr int m = 12;
constexpr int l = 16;
constexpr int xl = 24;
} // namespace space

/// Colours by purpose. Danger means that the user must act; Warning that Penstock carries on by itself.
enum class Tone { Text, Muted, Accent, Success, Warning, Danger, OnAccent, Window, Surface, Border };

enum class Theme { System, Light, Dark };

enum class TextSize { Body, Strong, Heading, Title };

/// Sets the application's palette; everything else is painted from it.
void applyTheme(Theme theme);

QColor color(Tone tone);
/// A faint wash of the tone over the surface colour, for backgrounds.
QColor wash(Tone tone, double strength = 0.1);
QFont textFont(TextSize size);
/// Of fixed width.
QFont codeFont();

/// A Bootstrap icon that takes its colour from the theme each time it is painted.
QIcon icon(const QString& name, Tone tone = Tone::Text);

/// A rounded box with a crisp one-pixel border.
void paintBox(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& border,
              double radius = 6);

/// A line in `font` above a quieter one, both cut to fit, around the middle of `area`.
void paintTwoLines(QPainter& painter, const QRect& area, const QFont& font, const QString& text,
                   const QString& detail);

} // namespace penstock::ui
