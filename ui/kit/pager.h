#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace penstock::ui {

/// Says which rows are shown, and turns the pages.
class Pager : public QWidget {
    Q_OBJECT
public:
    static constexpr int pageRows = 200;
    /// How many rows to ask for: one more than a page tells whether there is another.
    static constexpr int limit = pageRows + 1;

    Pager();

    /// Takes how many rows came, and returns how many of them to show.
    size_t turnTo(qint64 offset, size_t fetched);
    qint64 offset() const { return m_offset; }
    void say(const QString& text);

Q_SIGNALS:
    void wanted(qint64 offset);

private:
    QLabel* m_range;
    QPushButton* m_previous;
    QPushButton* m_next;
    qint64 m_offset = 0;
};

} // namespace penstock::ui
