#include "ui/script/find_bar.h"

#include "ui/kit/format.h"
#include "ui/kit/widgets.h"
#include "ui/script/code_edit.h"

#include <QLineEdit>
#include <QShortcut>

namespace penstock::ui {

QWidget* makeFindBar(QWidget* page, CodeEdit* edit) {
    QLineEdit* wanted = lineEdit("findText", Text::tr("Find"));
    QLabel* count = mutedLabel();
    QPushButton* previous = iconButton("findPrevious", Text::tr("Previous match"), "chevron-up");
    QPushButton* next = iconButton("findNext", Text::tr("Next match"), "chevron-down");
    QPushButton* close = iconButton("closeFind", Text::tr("Close the search"), "x-lg");
    QWidget* bar = boxed(row({wanted, previous, next, count, Stretch{}, close}));
    wanted->setAccessibleName(Text::tr("Find"));
    wanted->setFixedWidth(textWidth(32));
    count->setObjectName("findCount");
    bar->hide();

    const auto find = [=](bool backwards) {
        const QString text = wanted->text();
        count->setText(
            text.isEmpty() ? QString()
            : edit->findNext(text, backwards)
                ? Text::tr("Matches: %1").arg(number(edit->text().count(text, Qt::CaseInsensitive)))
                : Text::tr("No match"));
    };
    QObject::connect(wanted, &QLineEdit::textEdited, bar, [=] {
        edit->select({edit->textCursor().selectionStart(), 0}); // a longer text may match in the same place
        find(false);
    });
    QObject::connect(wanted, &QLineEdit::returnPressed, next, &QPushButton::click);
    QObject::connect(next, &QPushButton::clicked, bar, [=] { find(false); });
    QObject::connect(previous, &QPushButton::clicked, bar, [=] { find(true); });
    QObject::connect(close, &QPushButton::clicked, bar, [=] {
        edit->setFocus();
        bar->hide();
    });
    new QShortcut(QKeySequence::Find, page, bar, [=] {
        if (const QString selected = edit->textCursor().selectedText();
            !selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
            wanted->setText(selected);
        bar->show();
        wanted->setFocus();
        wanted->selectAll();
    });
    new QShortcut(Qt::Key_F3, page, next, &QPushButton::click);
    new QShortcut(Qt::SHIFT | Qt::Key_F3, page, previous, &QPushButton::click);
    new QShortcut(QKeySequence::Cancel, bar, close, &QPushButton::click, Qt::WidgetWithChildrenShortcut);
    return bar;
}

} // namespace penstock::ui
