#include "ui/kit/format.h"
#include "ui/kit/notices.h"
#include "ui/kit/pager.h"
#include "ui/kit/views.h"
#include "ui/pipeline/pipeline_part.h"
#include "ui/queues/queue_rules.h"
#include "ui/session/turns.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QShortcut>
#include <QSplitter>

namespace penstock::ui {
namespace {

/// A destination's tables, and read-only SQL, a page at a time.
class DataTab : public PipelinePart {
public:
    explicit DataTab(const PipelineContext& context) : PipelinePart(context) {
        m_sql->setObjectName("sql");
        m_sql->setAccessibleName(Text::tr("SQL query"));
        m_sql->setPlaceholderText(Text::tr("Read-only SQL. Ctrl+Enter runs it."));
        m_sql->setFont(codeFont());
        m_sql->setTabChangesFocus(true);
        m_sql->setFixedHeight(fontMetrics().height() * 3 + space::l);
        m_list->setHeaderHidden(true);
        m_stop->hide();

        auto* split = new QSplitter;
        split->setObjectName("dataSplitter");
        split->addWidget(boxed(column({m_destination, m_list})));
        split->addWidget(boxed(column(
            {row({Grow{m_sql}, column({m_run, m_stop, Stretch{}})}), m_banner, Grow{m_grid}, m_pager})));
        split->setSizes({2000, 8000});
        session().preferences().remember(split);
        setLayout(column({split}));

        connect(m_destination, &QComboBox::activated, this, [this] {
            m_sql->clear();
            showPage({}, 0);
            listTables();
        });
        connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
                [this](const QModelIndex& index) {
                    if (size_t(index.row()) < m_tables.size()) {
                        m_sql->setPlainText(m_tables[index.row()].select);
                        m_run->click();
                    }
                });
        connect(m_run, &QPushButton::clicked, this, [this] {
            m_query = m_sql->toPlainText().trimmed();
            fetch(0);
        });
        connect(m_stop, &QPushButton::clicked, this, [this] { showPage({}, 0); });
        connect(m_pager, &Pager::wanted, this, &DataTab::fetch);
        new QShortcut(Qt::CTRL | Qt::Key_Return, this, m_run, &QPushButton::click);
        showPage({}, 0);
    }

protected:
    void refresh() override {
        setEnabled(state().plan && session().fillsTables(*state().plan));
        // A sync changes the revision all the time, and may need the destination for itself.
        if (!isEnabled() || (m_revision >= 0 && session().isRunning(state())))
            return;
        QStringList names;
        for (const DestinationPlan& destination : state().plan->destinations)
            if (!isQueue(session().connectorOf(destination.endpoint)))
                names << destination.name;
        if (std::exchange(m_destinations, names) != names) {
            m_destination->clear();
            m_destination->addItems(names);
        }
        m_destination->setVisible(names.size() > 1);
        // A consumer's tables are the same after each sync, once all are there.
        if (state().isConsuming() && m_tables.size() >= state().plan->objects.value().size())
            return;
        if ((m_revision != state().revision || m_tables.empty()) &&
            !(state().isBrisk && m_listing.running()) && !isTooSoon(std::chrono::seconds(2))) {
            m_revision = state().revision;
            listTables();
        }
    }

private:
    void listTables() {
        m_listing.start(
            [engine = session().engine(), held = context().state,
             destination = m_destination->currentText()](const std::stop_token& stop) {
                return betweenSyncs(
                    held->isBrisk, stop, [&] { return engine->tables(*held->plan, destination, stop); },
                    ErrorKind::Transient);
            },
            [this](std::vector<LandedTable> tables) {
                m_tables = std::move(tables);
                m_model->setRowCount(m_tables.size());
                m_list->setPlaceholder(Text::tr("No tables yet"));
                if (m_sql->toPlainText().isEmpty() && !m_tables.empty()) {
                    m_list->setCurrentIndex({});
                    m_list->setCurrentIndex(m_model->index(0, 0));
                }
            },
            m_banner->failure());
    }

    void fetch(qint64 offset) {
        if (m_query.isEmpty())
            return;
        m_pager->say(Text::tr("Running…"));
        m_run->hide();
        m_stop->show();
        m_fetching.start(
            [engine = session().engine(), held = context().state, destination = m_destination->currentText(),
             sql = m_query, offset](const std::stop_token& stop) {
                return betweenSyncs(
                    held->isBrisk, stop,
                    [&] { return engine->query(*held->plan, destination, sql, offset, Pager::limit, stop); },
                    ErrorKind::Transient);
            },
            [this, offset](Grid grid) { showPage(std::move(grid), offset); },
            [this](const Error& error) {
                showPage({}, 0);
                m_banner->fail(error);
            });
    }

    void showPage(Grid grid, qint64 offset) {
        m_fetching.cancel();
        m_banner->hide();
        m_stop->hide();
        m_run->show();
        grid.rows.resize(m_pager->turnTo(offset, grid.rows.size()));
        const QString placeholder =
            grid.columns.isEmpty() ? Text::tr("Pick a table, or write a query.") : Text::tr("No rows.");
        m_grid->setGrid(std::move(grid), placeholder);
    }

    std::vector<LandedTable> m_tables;
    QStringList m_destinations;
    QString m_query; ///< what the pages are of; the editor may have moved on
    qint64 m_revision = -1;
    TableModel* m_model = new TableModel(
        {{}},
        [this](size_t row, int) {
            return Cell{m_tables[row].name, "table"};
        },
        this);
    QComboBox* m_destination = comboBox("dataDestination", Text::tr("Destination"));
    CellView* m_list = new CellView("tables", Text::tr("Tables"), m_model);
    QPlainTextEdit* m_sql = new QPlainTextEdit;
    QPushButton* m_run = button("runQuery", Text::tr("&Run"), "play-fill");
    QPushButton* m_stop = button("stopQuery", Text::tr("Stop"), "stop-fill");
    Banner* m_banner = new Banner("dataBanner");
    GridView* m_grid = new GridView("dataGrid", Text::tr("Rows"));
    Pager* m_pager = new Pager;
    Job m_listing;
    Job m_fetching;
};

} // namespace

QWidget* makeDataTab(const PipelineContext& context) {
    return new DataTab(context);
}

} // namespace penstock::ui
