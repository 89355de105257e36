#pragma once

#include "ui/kit/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <functional>
#include <variant>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QScrollArea;
class QSpinBox;

// Small makers that give every control an object name for tests and an accessible name, and that never
// let a user's text be read as markup.
namespace penstock::ui {

struct Stretch {};
/// A widget or layout that takes the spare room.
struct Grow {
    std::variant<QWidget*, QLayout*> item;
};
using LayoutItem = std::variant<QWidget*, QLayout*, Stretch, Grow>;

/// Room for about so many characters, so that sizes follow the font.
int textWidth(int characters);

QBoxLayout* row(std::initializer_list<LayoutItem> items, int spacing = space::s, int margin = 0);
QBoxLayout* column(std::initializer_list<LayoutItem> items, int spacing = space::s, int margin = 0);
QWidget* boxed(QLayout* layout);
QScrollArea* scrolling(QLayout* layout);
/// A card of readable width at the top left, which scrolls if it must.
QLayout* sheet(QLayout* content);
/// Removes and deletes everything in the layout.
void clear(QLayout* layout);
/// Makes Tab go from `previous` through the layout, where parts of it were made after the widgets below.
void orderTabs(QLayout* layout, QWidget*& previous);

QLabel* plainLabel(const QString& text = {}, TextSize size = TextSize::Body);
/// Wraps, and can be selected. Tone is Text, Muted or Danger.
QLabel* paragraph(const QString& text = {}, Tone tone = Tone::Text);
QLabel* mutedLabel(const QString& text = {});
/// Shows the label only while it has something to say.
void showText(QLabel* label, const QString& text);
QString plainToolTip(const QString& text);

QPushButton* button(const char* name, const QString& text, const QString& iconName = {});
QPushButton* primaryButton(const char* name, const QString& text, const QString& iconName = {});
QPushButton* iconButton(const char* name, const QString& description, const QString& iconName);
QLineEdit* lineEdit(const QString& name, const QString& placeholder = {});
/// Ctrl+F goes to it while it is visible.
QLineEdit* searchBox(const char* name, const QString& placeholder);
QComboBox* comboBox(const QString& name, const QString& description, const QStringList& items = {});

QSpinBox* spinBox(const QString& name, int least, int most, int value);
/// Shows and sets `value`, which must outlive it.
QCheckBox* boundCheckBox(const char* name, const QString& text, bool& value);

QFormLayout* form();

/// Adds a labelled row, with `help` below the field.
void addField(QFormLayout* form, const QString& label, QWidget* field, const QString& help = {});
/// Shows or hides a row made by addField().
void showField(QFormLayout* form, QWidget* field, bool visible);
/// The field with its label above and `help` below; it becomes the field's parent.
QWidget* stackedField(const QString& label, QWidget* field, const QString& help = {});
/// Adds a read-only "label: value" row.
void addFact(QFormLayout* form, const QString& label, const QString& value);

class IconLabel : public QWidget {
public:
    explicit IconLabel(int side, const QIcon& shown = {});
    void setIcon(const QIcon& shown);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon m_icon;
};

/// One line that is cut with an ellipsis instead of widening its window.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(TextSize size);
    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A surface with a rounded border.
class Card : public QWidget {
public:
    explicit Card(QLayout* content) { setLayout(content); }

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace penstock::ui
