#include "engine/inspect/row_history.h"
#include "ui/changes/changes_views.h"
#include "ui/changes/diff_view.h"
#include "ui/kit/format.h"
#include "ui/kit/notices.h"
#include "ui/kit/views.h"

#include <QComboBox>
#include <QLineEdit>

namespace penstock::ui {
namespace {

enum Section { Version, Time, RunId, Log, FirstField };

/// Each kept version of one row, oldest first.
class RowHistoryView : public LogsPart {
public:
    explicit RowHistoryView(const PipelineContext& context) : LogsPart(context) {
        m_summary->setObjectName("historySummary");
        m_grid->setDecorator([this](size_t row, int column, Cell& cell) { decorate(row, column, cell); });
        setLayout(column({row({m_object, Grow{m_inputs}, m_find}), m_banner, Grow{m_grid}, m_summary}));
        connect(m_object, &QComboBox::activated, this, &RowHistoryView::askForKey);
        connect(m_find, &QPushButton::clicked, this, &RowHistoryView::search);
        m_find->setEnabled(false);
        clearRows(Text::tr("Reading…"));
    }

protected:
    void showLogs(std::vector<KeptLog> logs) override {
        QMap<QString, QStringList> keys;
        for (const KeptLog& log : logs)
            if (!log.error)
                keys[log.header.object] = log.header.changes.key;
        if (std::exchange(m_keys, keys) == keys && !keys.isEmpty())
            return;
        offer(m_object, m_keys.keys());
        askForKey();
    }

    void showFailure(const Error& error) override {
        clearRows({});
        m_banner->fail(error);
    }

private:
    void clearRows(const QString& placeholder) {
        m_searching.cancel();
        m_banner->hide();
        m_summary->hide();
        m_grid->setGrid({}, placeholder);
    }

    void askForKey() {
        clear(m_inputs);
        m_edits.clear();
        const QStringList key = m_keys.value(m_object->currentText());
        for (const QString& field : key) {
            QLineEdit* edit = lineEdit("key." + field);
            edit->setAccessibleName(field);
            connect(edit, &QLineEdit::returnPressed, m_find, &QPushButton::click);
            m_inputs->addWidget(mutedLabel(field.left(30)));
            m_inputs->addWidget(edit, 1);
            m_edits.push_back(edit);
        }
        if (key.isEmpty())
            m_inputs->addStretch(1);
        QWidget* previous = nullptr;
        orderTabs(layout(), previous);
        m_object->setEnabled(!m_keys.isEmpty());
        m_find->setEnabled(!key.isEmpty());
        clearRows(m_keys.isEmpty() ? Text::tr("A row's history comes from the change logs, and none is kept.")
                  : key.isEmpty()  ? Text::tr("This object has no key, so its rows cannot be told apart.")
                                   : Text::tr("Enter a row's key to see each of its kept versions."));
    }

    void search() {
        QStringList key;
        for (const QLineEdit* edit : m_edits)
            key << edit->text();
        clearRows(Text::tr("Searching the change logs…"));
        m_searching.start(
            [engine = session().engine(), held = context().state, object = m_object->currentText(),
             key](const std::stop_token& stop) {
                return rowHistory(engine->workspace(), *held->plan, object, key, stop);
            },
            [this](RowHistory history) { showHistory(std::move(history)); },
            [this](const Error& error) { showFailure(error); });
    }

    void showHistory(RowHistory history) {
        m_versions = std::move(history.versions);
        Grid grid{QStringList{Text::tr("Version"), Text::tr("Time"), Text::tr("Run"), Text::tr("Log")} +
                  history.columns};
        for (const RowVersion& version : m_versions) {
            Grid::Row cells{version.isDeleted ? Text::tr("Deleted") : number(qint64(grid.rows.size()) + 1),
                            timeText(version.time), version.runId > 0 ? QString::number(version.runId) : "–",
                            number(version.sequence)};
            cells.insert(cells.end(), version.cells.begin(), version.cells.end());
            cells.resize(grid.columns.size(), QString());
            grid.rows.push_back(std::move(cells));
        }
        m_grid->setGrid(std::move(grid), Text::tr("No kept log has a row with this key."));
        showText(m_summary, (QStringList(Text::tr("Logs searched: %1.").arg(number(history.logsSearched))) +
                             history.notes.mid(0, 3))
                                .join(' '));
    }

    void decorate(size_t row, int column, Cell& cell) const {
        const RowVersion& version = m_versions.at(row);
        if (column == Version && version.isDeleted)
            cell = {cell.text, "dash-circle-fill", Tone::Danger};
        if (column < FirstField || version.isDeleted)
            return;
        // A row that comes back is compared with how it was before its delete.
        while (row > 0 && m_versions[row - 1].isDeleted)
            --row;
        const auto field = size_t(column - FirstField);
        if (row > 0 && field < std::min(version.cells.size(), m_versions[row - 1].cells.size()) &&
            m_versions[row - 1].cells[field] != version.cells[field])
            markChanged(cell, m_versions[row - 1].cells[field], version.cells[field]);
    }

    QMap<QString, QStringList> m_keys; ///< by object, as its newest log has it
    std::vector<RowVersion> m_versions;
    QComboBox* m_object = comboBox("historyObject", Text::tr("Object"));
    QBoxLayout* m_inputs = row({Stretch{}});
    std::vector<QLineEdit*> m_edits;
    QPushButton* m_find = button("findRow", Text::tr("Show history"), "search");
    Banner* m_banner = new Banner("historyBanner");
    GridView* m_grid = new GridView("versions", Text::tr("Versions of the row"));
    QLabel* m_summary = paragraph({}, Tone::Muted);
    Job m_searching;
};

} // namespace

QWidget* makeRowHistoryView(const PipelineContext& context) {
    return new RowHistoryView(context);
}

} // namespace penstock::ui
