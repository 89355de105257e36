#include "engine/core/whole_object.h"
#include "ui/changes/changes_views.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/format.h"
#include "ui/kit/pager.h"
#include "ui/kit/views.h"

#include <QComboBox>
#include <QMenu>
#include <QSplitter>

namespace penstock::ui {
namespace {

enum Section { Object, Sequence, Time, Content, Upserts, Deletes, Size, Protection };

Cell protectionCell(const LogHeader& header) {
    if (header.encrypted)
        return {header.isSigned ? Text::tr("Encrypted, signed") : Text::tr("Encrypted"), "lock-fill"};
    return header.isSigned ? Cell{Text::tr("Signed"), "patch-check-fill"}
                           : Cell{.text = Text::tr("None"), .muted = true};
}

Cell logCell(const KeptLog& log, int column) {
    const LogHeader& header = log.header;
    if (column == Object)
        return {.text = header.object, .icon = "journal-text", .tip = log.path};
    if (column == Sequence)
        return {number(header.position.sequence)};
    if (column == Size)
        return {sizeText(log.bytes)};
    if (log.error)
        return column == Time ? Cell{.text = Text::tr("Unreadable"),
                                     .icon = "x-circle-fill",
                                     .tone = Tone::Danger,
                                     .tip = log.error->text()}
                              : Cell();
    switch (column) {
    case Time: return {timeText(header.time)};
    case Content: return {header.changes.snapshot ? Text::tr("Snapshot") : Text::tr("Changes")};
    case Upserts: return {.text = number(header.upserts), .muted = header.upserts == 0};
    case Deletes:
        if (header.changes.keyStream == KeyStream::Survivors || holdsWholeObject(header.changes))
            return {.text = "–",
                    .tip = Text::tr("Every row that this log does not list counts as deleted."),
                    .muted = true};
        return {.text = number(header.keys), .muted = header.keys == 0};
    default: return protectionCell(header);
    }
}

/// The kept logs, newest first, above the rows of the selected one.
class LogsView : public LogsPart {
public:
    explicit LogsView(const PipelineContext& context) : LogsPart(context) {
        m_list->setPlaceholder(Text::tr("Reading…"));
        m_stream->setMinimumContentsLength(16);
        m_replay->setMenu(makeReplayMenu());
        m_check->setToolTip(Text::tr("Reads the whole log, and tests its checksums and signature."));
        QPushButton* settings = iconButton("logSettings", Text::tr("Settings of the change logs"), "sliders");
        auto* split = new QSplitter(Qt::Vertical);
        split->setObjectName("logsSplitter");
        split->addWidget(m_list);
        split->addWidget(m_browser = boxed(column({row({m_stream, Grow{m_pager}}, space::m), Grow{m_grid}})));
        split->setSizes({4000, 5000});
        session().preferences().remember(split);
        m_browser->hide();
        setLayout(column(
            {row({m_object, m_total, Stretch{}, settings, m_check, m_replay}), m_banner, Grow{split}}));

        connect(m_object, &QComboBox::activated, this, &LogsView::filter);
        connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &LogsView::browse);
        connect(m_stream, &QComboBox::activated, this, [this] { fetch(0); });
        connect(m_pager, &Pager::wanted, this, &LogsView::fetch);
        connect(m_check, &QPushButton::clicked, this, &LogsView::check);
        settings->setEnabled(!state().plan || !takesShipped(*state().plan)); // they are the Reader's
        connect(settings, &QPushButton::clicked, this,
                [this] { actions().edit(logOwner(*state().plan), WizardStep::Schedule, section::logs); });
    }

protected:
    void showLogs(std::vector<KeptLog> logs) override {
        QStringList objects;
        for (const KeptLog& log : logs)
            objects << log.header.object;
        objects.removeDuplicates();
        offer(m_object, QStringList(Text::tr("All objects")) + objects);
        std::ranges::reverse(logs);
        std::ranges::stable_sort(logs, std::greater(), [](const KeptLog& log) {
            return std::pair(log.error.has_value(), log.header.time);
        });
        m_logs = std::move(logs);
        m_list->setPlaceholder(
            Text::tr("No change log is kept. Each sync that finds changes leaves one for each object."));
        filter();
    }

    void showFailure(const Error& error) override {
        m_list->setPlaceholder({});
        m_banner->fail(error);
    }

    void tick() override {
        m_check->setEnabled(selected() != nullptr);
        m_replay->setVisible(state().hasDestinations());
        m_replay->setEnabled(selected() != nullptr && !session().isRunning(state()) && !state().isDisabled());
    }

private:
    const KeptLog* selected() const {
        const auto row = size_t(m_list->currentIndex().row());
        return row < m_shown.size() ? m_shown[row] : nullptr;
    }

    void filter() {
        const QString browsed = m_browsed;
        qint64 bytes = 0;
        m_shown.clear();
        for (const KeptLog& log : m_logs) {
            if (m_object->currentIndex() <= 0 || log.header.object == m_object->currentText()) {
                m_shown.push_back(&log);
                bytes += log.bytes;
            }
        }
        m_model->setRowCount(m_shown.size());
        m_total->setText(m_shown.empty()
                             ? QString()
                             : Text::tr("%1 kept, %2").arg(number(qint64(m_shown.size())), sizeText(bytes)));
        const auto kept = std::ranges::find(m_shown, browsed, &KeptLog::path);
        m_list->setCurrentIndex(m_model->index(kept == m_shown.end() ? 0 : int(kept - m_shown.begin()), 0));
        browse();
    }

    void browse() {
        const KeptLog* log = selected();
        tick();
        m_browser->setVisible(log != nullptr);
        if (log == nullptr || std::exchange(m_browsed, log->path) == log->path)
            return;
        m_checking.cancel();
        m_banner->hide();
        const bool survivors = log->header.changes.keyStream == KeyStream::Survivors;
        m_stream->setItemText(int(LogStream::Upserts),
                              Text::tr("Upserts (%1)").arg(number(log->header.upserts)));
        m_stream->setItemText(int(LogStream::Keys),
                              (survivors ? Text::tr("Keys that remain (%1)") : Text::tr("Deleted keys (%1)"))
                                  .arg(number(log->header.keys)));
        fetch(0);
    }

    void fetch(qint64 offset) {
        m_grid->setGrid({}, Text::tr("Reading…"));
        m_fetching.start(
            [engine = session().engine(), path = m_browsed, stream = LogStream(m_stream->currentIndex()),
             viewer = state().plan, offset](const std::stop_token& stop) {
                return browseLog(engine->workspace(), path, stream, offset, Pager::limit, stop, viewer);
            },
            [this, offset](Grid grid) {
                grid.rows.resize(m_pager->turnTo(offset, grid.rows.size()));
                m_grid->setGrid(std::move(grid), Text::tr("No rows."));
            },
            [this](const Error& error) {
                m_pager->turnTo(0, 0);
                m_grid->setGrid({}, error.text());
            });
    }

    void check() {
        m_banner->say(Tone::Accent, Text::tr("Checking the log…"));
        m_checking.start(
            [engine = session().engine(), path = m_browsed](const std::stop_token& stop) {
                return verifyLog(engine->workspace(), path, stop);
            },
            [this](const LogHeader& header) {
                m_banner->say(Tone::Success,
                              (header.isSigned
                                   ? Text::tr("Log %1 of %2 is intact, and its signature is right.")
                                   : Text::tr("Log %1 of %2 is intact."))
                                  .arg(number(header.position.sequence), header.object));
            },
            m_banner->failure());
    }

    QMenu* makeReplayMenu() {
        auto* menu = new QMenu(this);
        const auto add = [&](const char* id, const QString& text,
                             const std::function<void(const LogHeader&)>& act) {
            menu->addAction(text, this,
                            [this, act] {
                                if (const KeptLog* log = selected())
                                    act(log->header);
                            })
                ->setObjectName(id);
        };
        add("replayOne", Text::tr("This log alone…"), [this](const LogHeader& log) {
            confirm(
                this, Text::tr("Replay log %1 of %2 alone?").arg(number(log.position.sequence), log.object),
                Text::tr(
                    "This puts back old values: its rows become as they were at %1, also where they have changed since. To end at today's values, replay from this log on.")
                    .arg(timeText(log.time)),
                Text::tr("Replay"), [this, replay = Replay{log.object, log.position.sequence, true}] {
                    actions().replay(name(), replay);
                });
        });
        add("replayFrom", Text::tr("From this log on"), [this](const LogHeader& log) {
            actions().replay(name(), {log.object, log.position.sequence});
        });
        add("replayAll", Text::tr("All logs in the list"), [this](const LogHeader& log) {
            actions().replay(name(), {m_object->currentIndex() > 0 ? log.object : QString()});
        });
        return menu;
    }

    std::vector<KeptLog> m_logs;
    std::vector<const KeptLog*> m_shown;
    QString m_browsed; ///< the path of the log whose rows are shown
    TableModel* m_model = new TableModel(
        {{Text::tr("Object")},
         {Text::tr("No."), 4, true},
         {Text::tr("Time"), 16},
         {Text::tr("Content"), 10},
         {Text::tr("Upserts"), 8, true},
         {Text::tr("Deletes"), 7, true},
         {Text::tr("Size"), 8, true},
         {Text::tr("Protection"), 20}},
        [this](size_t row, int column) { return logCell(*m_shown[row], column); }, this);
    QComboBox* m_object = comboBox("logObject", Text::tr("Object"), {Text::tr("All objects")});
    QLabel* m_total = mutedLabel();
    QPushButton* m_check = button("checkLog", Text::tr("Check"), "patch-check");
    QPushButton* m_replay = button("replay", Text::tr("Replay"), "arrow-repeat");
    Banner* m_banner = new Banner("logBanner");
    CellView* m_list = new CellView("logs", Text::tr("Change logs"), m_model);
    QComboBox* m_stream = comboBox("logStream", Text::tr("Stream of the log"), {QString(), QString()});
    Pager* m_pager = new Pager;
    GridView* m_grid = new GridView("logRows", Text::tr("Rows of the log"));
    QWidget* m_browser = nullptr;
    Job m_fetching;
    Job m_checking;
};

} // namespace

QWidget* makeLogsView(const PipelineContext& context) {
    return new LogsView(context);
}

} // namespace penstock::ui
