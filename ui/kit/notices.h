#pragma once

#include "engine/core/error.h"
#include "ui/kit/widgets.h"

namespace penstock::ui {

/// News or a failure, inside the page. Hidden until it has something to say.
class Banner : public QWidget {
    Q_OBJECT
public:
    explicit Banner(const char* name, bool closable = true);

    void say(Tone tone, const QString& message, const QString& detail = {});
    /// A canceled operation is no news, and hides the banner.
    void fail(const Error& error);
    /// fail(), as a job's error handler.
    std::function<void(const Error&)> failure();

    QPushButton* addButton(const char* name, const QString& text);
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Accent;
    IconLabel* m_icon = new IconLabel(16);
    QLabel* m_message = paragraph();
    QLabel* m_detail = paragraph({}, Tone::Muted);
    QBoxLayout* m_buttons = row({});
};

/// Says what belongs in an empty place, and offers the next step.
class EmptyState : public QWidget {
    Q_OBJECT
public:
    EmptyState(const QIcon& picture, const QString& title, const QString& text,
               std::initializer_list<QPushButton*> buttons = {});

    void setText(const QString& title, const QString& text);

private:
    QLabel* m_title;
    QLabel* m_text;
};

/// An icon and words in a coloured pill.
class Badge : public QWidget {
    Q_OBJECT
public:
    explicit Badge(const char* name);

    void set(const QString& text, const QString& iconName, Tone tone);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_icon;
    Tone m_tone = Tone::Muted;
};

} // namespace penstock::ui
