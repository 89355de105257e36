#pragma once

#include "ui/kit/editing_page.h"
#include "ui/kit/job.h"
#include "ui/script/script_file.h"

#include <QTimer>

class QLabel;
class QLineEdit;
class QPushButton;

namespace penstock::ui {

class Badge;
class Banner;
class CellView;
class CodeEdit;
class ElidedLabel;
class RowsPane;
class Session;
class TableModel;
struct Cell;

/// The editor of a script: its text, its mistakes, and the rows at a statement.
class ScriptPage : public EditingPage {
    Q_OBJECT
public:
    /// `name` is proposed for a script that has no file yet.
    ScriptPage(Session& session, ScriptFile file, const QString& name);

    bool hasChanges() const override;
    void confirmLeaving(const std::function<void()>& then) override;

Q_SIGNALS:
    /// `pipeline` is empty if the workspace does not have it.
    void closed(const QString& pipeline);

private:
    QLayout* makeHeader();
    QString path() const;
    void refresh();

    void check();
    void showMistakes(std::vector<ScriptMistake> mistakes);
    Cell mistakeCell(size_t row, int column) const;

    void runToCursor();
    void preview(const Compiled& compiled, qsizetype position);
    void endRun();

    void save(const std::function<void()>& then, bool overwrite = false);
    void saveAndSync();
    void askAboutDisk(const std::function<void()>& then);

    Session& m_session;
    ScriptFile m_file;
    bool m_pausedHere = false; ///< by its first saving, and not by the user
    bool m_saving = false;
    std::vector<ScriptMistake> m_mistakes;

    ElidedLabel* m_title;
    QLineEdit* m_name;
    Badge* m_state;
    QPushButton* m_run;
    QPushButton* m_stop;
    QPushButton* m_save;
    QPushButton* m_start;
    Banner* m_banner;
    CodeEdit* m_edit;
    TableModel* m_mistakeModel;
    CellView* m_mistakeList;
    RowsPane* m_rows;
    QTimer m_pause;
    Job m_checking;
    Job m_running;
};

} // namespace penstock::ui
