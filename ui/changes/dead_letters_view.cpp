#include "engine/run/dead_letters.h"
#include "ui/changes/changes_views.h"
#include "ui/changes/diff_view.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/format.h"
#include "ui/kit/pager.h"
#include "ui/kit/views.h"

#include <QComboBox>
#include <QPointer>
#include <QScrollBar>

#include <set>
#include <span>

namespace penstock::ui {
namespace {

/// The first column is the reason; the row's own come after it.
constexpr int firstField = 1;

/// One that could not be read. It is kept whole, and can only be read again.
bool isMessage(const DeadLetter& letter) {
    return letter.id != 0 && letter.destination.isEmpty();
}

/// The rows of one object that were set aside, to mend and send again.
class DeadLettersView : public PipelinePart {
public:
    explicit DeadLettersView(const PipelineContext& context) : PipelinePart(context) {
        m_reason->setObjectName("letterReason");
        m_grid->setDecorator(
            [this](size_t row, int column, Cell& cell) { decorate(m_letters.at(row), column, cell); });
        m_grid->setEditable([this](size_t row, int column) { return isEditable(m_letters.at(row), column); });
        m_tools = boxed(row({m_object, Stretch{}, m_null, m_drop, m_resend, m_resendAll}));
        m_footer = boxed(column({m_reason, m_pager}, 0));
        setLayout(column({m_tools, m_banner, Grow{m_grid}, m_footer}));

        connect(m_object, &QComboBox::activated, this, [this] { fetch(0); });
        connect(m_pager, &Pager::wanted, this, &DeadLettersView::fetch);
        connect(m_grid->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                &DeadLettersView::tick);
        connect(m_grid->selectionModel(), &QItemSelectionModel::currentChanged, this, &DeadLettersView::tick);
        connect(m_grid, &GridView::edited, this, [this](size_t row, int column) {
            const DeadLetter& letter = m_letters.at(row);
            const QString& field = m_grid->grid().columns[column];
            if (const auto& value = m_grid->grid().rows[row][column]; value == original(letter, field))
                m_edits[letter.id].remove(field);
            else
                m_edits[letter.id][field] = value;
        });
        connect(m_null, &QPushButton::clicked, this, [this] {
            for (const QModelIndex& index : m_grid->selectionModel()->selectedIndexes())
                m_grid->setValue(index, std::nullopt);
        });
        connect(m_resend, &QPushButton::clicked, this, [this] { resend(selectedIds()); });
        connect(m_resendAll, &QPushButton::clicked, this, [this] {
            m_grid->selectAll();
            resend(selectedIds());
        });
        connect(m_drop, &QPushButton::clicked, this, &DeadLettersView::drop);
    }

protected:
    void refresh() override {
        if (!state().plan || (m_listed && session().isRunning(state())))
            return;
        const std::pair now(state().isBrisk ? 0 : state().revision, state().deadLetters);
        if (std::exchange(m_listed, now) == now)
            return;
        offer(m_object, state().deadLetters.keys());
        m_tools->setVisible(m_object->count() > 0);
        m_footer->setVisible(m_object->count() > 0);
        fetch(m_pager->offset() < state().deadLetters.value(m_object->currentText()) ? m_pager->offset() : 0);
    }

    void tick() override {
        const bool idle = !session().isRunning(state());
        const bool chosen = !selectedIds().empty();
        const QModelIndex current = m_grid->currentIndex();
        m_null->setVisible(!areMessages());
        m_resend->setText(areMessages() ? Text::tr("Retry") : Text::tr("Send again"));
        m_resend->setToolTip(
            areMessages() ? Text::tr("Reads the selected messages again, with the settings as they are now.")
                          : QString());
        m_resendAll->setText(areMessages() ? Text::tr("Retry all shown") : Text::tr("Send all shown"));
        m_null->setEnabled(current.isValid() && isEditable(m_letters.at(current.row()), current.column()));
        m_drop->setEnabled(idle && chosen);
        m_resend->setEnabled(idle && chosen);
        m_resendAll->setEnabled(
            idle && std::ranges::any_of(m_letters, [](const DeadLetter& letter) { return letter.id != 0; }));
        m_reason->setText(current.isValid() ? explain(m_letters.at(current.row())) : QString());
    }

private:
    bool areMessages() const { return !m_letters.empty() && std::ranges::all_of(m_letters, isMessage); }

    static std::optional<QString> original(const DeadLetter& letter, const QString& field) {
        const auto at = size_t(letter.columns.indexOf(field));
        return at < letter.cells.size() ? letter.cells[at] : QString();
    }

    static QString explain(const DeadLetter& letter) {
        QStringList whence{timeText(letter.time), letter.destination, letter.place};
        whence.removeAll(QString());
        const QString text = whence.join(", ") + ": " + letter.reason.left(400);
        if (isMessage(letter) && letter.columns.isEmpty())
            return text + ' ' + Text::tr("The message is not shown, as it may hold protected fields.");
        return letter.id != 0 ? text : text + ' ' + Text::tr("This row can only be mended in its file.");
    }

    bool isEditable(const DeadLetter& letter, int column) const {
        const QString& field = m_grid->grid().columns.at(column);
        return column >= firstField && letter.id != 0 && letter.columns.contains(field) &&
               !letter.locked.contains(field);
    }

    void decorate(const DeadLetter& letter, int column, Cell& cell) const {
        const QString& field = m_grid->grid().columns.at(column);
        if (column < firstField) {
            cell.tip = explain(letter);
        } else if (const auto edits = m_edits.value(letter.id); edits.contains(field)) {
            markChanged(cell, original(letter, field), edits[field]);
        } else if (letter.locked.contains(field) && !isMessage(letter)) {
            cell.text = cell.text.size() > 16 ? cell.text.left(15) + "…" : cell.text;
            cell.tip += '\n' + Text::tr("Keys and hashed fields cannot be edited.");
            cell.icon = "lock-fill";
            cell.muted = true;
        }
    }

    std::vector<qint64> selectedIds() const {
        std::set<qint64> ids;
        for (const QItemSelectionRange& range : m_grid->selectionModel()->selection())
            for (int row = range.top(); row <= range.bottom(); ++row)
                ids.insert(m_letters.at(row).id);
        ids.erase(0);
        return {ids.begin(), ids.end()};
    }

    void fetch(qint64 offset) {
        m_fetching.start(
            [engine = session().engine(), held = context().state, object = m_object->currentText(),
             offset](const std::stop_token&) {
                return deadLetters(engine->workspace(), *held->plan, object, offset, Pager::limit);
            },
            [this, offset](std::vector<DeadLetter> letters) {
                letters.resize(m_pager->turnTo(offset, letters.size()));
                showLetters(std::move(letters));
            },
            m_banner->failure());
    }

    void showLetters(std::vector<DeadLetter> letters) {
        // A sync that changed nothing here must not take away the selection, or what is being typed.
        if (!letters.empty() &&
            std::ranges::equal(letters, m_letters, [](const DeadLetter& a, const DeadLetter& b) {
                return a.id == b.id && a.reason == b.reason && a.cells == b.cells;
            }))
            return;
        // Nor must more of them, while the user looks at the first ones.
        const bool hasGrown = !m_letters.empty() && letters.size() > m_letters.size() &&
                              std::ranges::equal(m_letters, std::span(letters).first(m_letters.size()), {},
                                                 &DeadLetter::id, &DeadLetter::id);
        const int row = hasGrown ? std::max(0, m_grid->currentIndex().row()) : 0;
        const int scrolled = hasGrown ? m_grid->verticalScrollBar()->value() : 0;
        m_grid->setGrid({});
        m_letters = std::move(letters);
        QStringList fields;
        for (const DeadLetter& letter : m_letters)
            fields << letter.columns;
        fields.removeDuplicates();
        Grid grid{m_letters.empty() ? QStringList() : QStringList(Text::tr("Reason")) + fields};
        for (const DeadLetter& letter : m_letters) {
            Grid::Row& cells = grid.rows.emplace_back(1, letter.reason);
            const auto edits = m_edits.value(letter.id);
            for (const QString& field : fields)
                cells.push_back(edits.value(field, original(letter, field)));
        }
        m_grid->setGrid(
            std::move(grid),
            state().takesMessages()
                ? Text::tr("No dead letters. A message that cannot be read is kept here, with the reason.")
            : state().plan && state().plan->onError == OnError::DeadLetter
                ? Text::tr("No dead letters. A row that cannot be loaded is kept here, with the reason.")
                : Text::tr(
                      "A row that cannot be loaded fails its object. To keep such rows here instead, change “Bad rows” under Settings."));
        m_grid->setCurrentIndex(m_grid->model()->index(row, 0));
        m_grid->verticalScrollBar()->setValue(scrolled);
        tick();
    }

    void resend(const std::vector<qint64>& ids) {
        std::vector<Resend> letters;
        letters.reserve(ids.size());
        for (const qint64 id : ids)
            letters.push_back({id, m_edits.value(id)});
        m_banner->hide();
        actions().perform(
            name(),
            [letters](Engine& engine, const Plan& plan, const SyncOptions& options) {
                return resendDeadLetters(engine.workspace(), plan, letters, options);
            },
            [self = QPointer(this)](const Sync& sync) {
                if (self)
                    self->report(sync);
            });
    }

    void report(const Sync& sync) {
        qint64 loaded = 0;
        qint64 refused = 0;
        for (const Run& run : sync.runs) {
            loaded += run.counts.loaded;
            refused += run.counts.rejected;
        }
        if (state().isBrisk)
            fetch(0);
        if (const auto error = firstError(sync))
            m_banner->fail(*error);
        else if (refused > 0)
            m_banner->say(Tone::Danger,
                          Text::tr("%1 loaded, %2 refused again.").arg(rowsText(loaded), number(refused)));
        else
            m_banner->say(Tone::Success, Text::tr("%1 loaded.").arg(rowsText(loaded)));
    }

    void drop() {
        const std::vector<qint64> ids = selectedIds();
        confirm(
            this, Text::tr("Drop %1?").arg((areMessages() ? messagesText : rowsText)(qint64(ids.size()))),
            state().takesMessages()
                ? Text::tr("The broker has been told that they arrived, and will not send them again.")
                : Text::tr(
                      "A dropped row reaches the destination only when it is read from the source again."),
            Text::tr("Drop"), [this, ids] {
                m_banner->hide();
                session().change(
                    this,
                    [held = context().state, ids](Engine& engine) {
                        dropDeadLetters(engine.workspace(), *held->plan, ids);
                    },
                    {}, m_banner->failure());
            });
    }

    std::vector<DeadLetter> m_letters;
    QMap<qint64, QMap<QString, std::optional<QString>>> m_edits;      ///< by letter and column
    std::optional<std::pair<qint64, QMap<QString, qint64>>> m_listed; ///< the revision and the counts
    QComboBox* m_object = comboBox("letterObject", Text::tr("Object"));
    QPushButton* m_null = button("setNull", Text::tr("Set to NULL"));
    QPushButton* m_drop = button("dropLetters", Text::tr("Drop…"), "trash");
    QPushButton* m_resend = button("resend", Text::tr("Send again"), "send");
    QPushButton* m_resendAll = button("resendAll", Text::tr("Send all shown"));
    Banner* m_banner = new Banner("resendBanner");
    GridView* m_grid = new GridView("letters", Text::tr("Dead letters"));
    QLabel* m_reason = paragraph();
    Pager* m_pager = new Pager;
    QWidget* m_tools = nullptr;
    QWidget* m_footer = nullptr;
    Job m_fetching;
};

} // namespace

QWidget* makeDeadLettersView(const PipelineContext& context) {
    return new DeadLettersView(context);
}

} // namespace penstock::ui
