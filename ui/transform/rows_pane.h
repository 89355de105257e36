#pragma once

#include "engine/run/step_preview.h"
#include "ui/kit/notices.h"

class QProgressBar;

namespace penstock::ui {

class GridView;

/// The rows at one place on an object's way, with their types and notes.
class RowsPane : public QWidget {
public:
    /// The grid is named `name`, and its error and notes after that.
    RowsPane(const QString& name, const QString& description);

    void setTitle(const QString& title);
    bool hasRows() const;
    /// At the right of the title.
    void addButton(QPushButton* added);

    void showNothing(const QString& why);
    /// The old rows go, as they could show a column in clear that is hashed by now.
    void showProgress();
    /// `marks` has a word for each column that is to stand out.
    void showRows(StepPreview preview, const QMap<QString, QString>& marks = {}, Tone tone = Tone::Accent);
    /// Brings the same columns into view.
    void scrollLike(const RowsPane& other);
    void showError(const Error& error);

private:
    ElidedLabel* m_title = new ElidedLabel(TextSize::Strong);
    QBoxLayout* m_header = row({Grow{m_title}});
    QProgressBar* m_progress;
    Banner* m_error = new Banner("", false);
    QLabel* m_notes = paragraph({}, Tone::Muted);
    GridView* m_grid;
};

} // namespace penstock::ui
