#include "ui/transform/rows_pane.h"

#include "ui/kit/format.h"
#include "ui/kit/views.h"

#include <QHeaderView>
#include <QProgressBar>
#include <QScrollBar>

namespace penstock::ui {

RowsPane::RowsPane(const QString& name, const QString& description)
    : m_progress(new QProgressBar), m_grid(new GridView("", description)) {
    m_grid->setObjectName(name);
    m_grid->horizontalHeader()->setFixedHeight(2 * fontMetrics().height() + space::m);
    m_title->setObjectName(name + "Title");
    m_error->setObjectName(name + "Error");
    m_notes->setObjectName(name + "Notes");
    m_progress->setAccessibleName(Text::tr("Reading…"));
    m_progress->setRange(0, 0);
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(textWidth(10), 6);
    m_header->addWidget(m_progress);
    setLayout(column({m_header, m_error, Grow{m_grid}, m_notes}, space::xs));
    setTitle(description);
    showNothing({});
}

void RowsPane::setTitle(const QString& title) {
    m_title->setText(title);
}

bool RowsPane::hasRows() const {
    return !m_grid->grid().columns.isEmpty();
}

void RowsPane::addButton(QPushButton* added) {
    m_header->addWidget(added);
}

void RowsPane::showNothing(const QString& why) {
    m_progress->hide();
    m_error->hide();
    m_notes->hide();
    m_grid->setDecorator({});
    m_grid->setGrid({}, why);
}

void RowsPane::showProgress() {
    showNothing(Text::tr("Reading…"));
    m_progress->show();
}

void RowsPane::showRows(StepPreview preview, const QMap<QString, QString>& marks, Tone tone) {
    constexpr int mostNotes = 4;
    showNothing({});
    QList<bool> marked;
    for (qsizetype i = 0; i < preview.grid.columns.size(); ++i) {
        QString& title = preview.grid.columns[i];
        const QString mark = marks.value(title);
        marked << !mark.isEmpty();
        title += '\n' + preview.types.value(i) + (mark.isEmpty() ? QString() : " · " + mark);
    }
    m_grid->setDecorator([marked, tone](size_t, int column, Cell& cell) {
        cell.washed = marked.value(column);
        cell.tone = tone;
    });
    m_grid->setGrid(std::move(preview.grid), Text::tr("No rows."));
    m_grid->doItemsLayout();
    if (marked.contains(true)) // what the step did may be far to the right
        for (const qsizetype column : {marked.lastIndexOf(true), marked.indexOf(true)})
            m_grid->scrollTo(m_grid->model()->index(0, int(column)));
    QStringList notes = preview.notes.mid(0, mostNotes);
    for (QString& note : notes)
        note.truncate(300);
    if (preview.notes.size() > mostNotes)
        notes << Text::tr("More notes: %1").arg(number(preview.notes.size() - mostNotes));
    showText(m_notes, notes.join('\n'));
}

void RowsPane::scrollLike(const RowsPane& other) {
    m_grid->doItemsLayout(); // so that the scroll bar has its range
    m_grid->horizontalScrollBar()->setValue(other.m_grid->horizontalScrollBar()->value());
}

void RowsPane::showError(const Error& error) {
    showNothing({});
    m_error->fail(error);
}

} // namespace penstock::ui
