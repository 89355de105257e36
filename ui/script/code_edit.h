#pragma once

#include "engine/script/script.h"

#include <QPlainTextEdit>

namespace penstock::ui {

/// A script's text, with line numbers, highlighting and underlined mistakes.
class CodeEdit : public QPlainTextEdit {
    Q_OBJECT
public:
    CodeEdit(const char* name, const QString& description);

    /// Unlike toPlainText(), it keeps no-break spaces, which may be part of a string.
    const QString& text() const { return m_text; }
    void setMistakes(const std::vector<ScriptMistake>& mistakes);
    /// Tints the statement whose rows are shown; an empty span tints none.
    void setMarked(TextSpan span);
    void select(TextSpan span);
    /// Selects the next match, going round at the end. Returns whether there is one.
    bool findNext(const QString& wanted, bool backwards);
    /// Both count from 1.
    std::pair<int, int> lineAndColumn(qsizetype position) const;

Q_SIGNALS:
    /// The characters changed, and not just their colours.
    void edited();
    /// After the editor has taken the key.
    void typed(const QString& characters);

protected:
    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Gutter;
    struct Underline {
        QTextCursor range; ///< moves with the text
        QString message;
    };

    QTextCursor cursorOver(TextSpan span) const;
    void highlight();
    void decorate();
    void placeGutter();
    void paintGutter();

    QWidget* m_gutter;
    QString m_text;
    std::vector<Underline> m_underlines;
    QTextCursor m_marked;
};

} // namespace penstock::ui
