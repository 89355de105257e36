#include "engine/inspect/verify.h"
#include "ui/changes/changes_views.h"
#include "ui/changes/diff_view.h"
#include "ui/connections/passwords.h"
#include "ui/kit/format.h"
#include "ui/kit/notices.h"

#include <QComboBox>
#include <QProgressBar>

#include <mutex>
#include <numeric>

namespace penstock::ui {
namespace {

/// The rows compared so far. Workers write it, and the view reads it at each tick.
struct Progress {
    std::mutex mutex;
    QMap<QString, qint64> rows; ///< by object
};

bool wasRepaired(const Verdict& verdict, const std::optional<Sync>& repair) {
    return repair && std::ranges::any_of(repair->runs, [&](const Run& run) {
               return run.object == verdict.object && run.destination == verdict.destination &&
                      run.status == Status::Succeeded;
           });
}

Cell stateOf(const Verdict& verdict, const std::optional<Sync>& repair) {
    if (verdict.error)
        return {.text = Text::tr("Not compared"),
                .icon = "x-circle-fill",
                .tone = Tone::Danger,
                .tip = verdict.error->text()};
    if (verdict.diff.isEmpty())
        return {.text = Text::tr("Equal, %1").arg(rowsText(verdict.rows)),
                .icon = "check-circle-fill",
                .tone = Tone::Success,
                .tip = Text::tr("The table equals its source.")};
    return wasRepaired(verdict, repair) ? Cell{Text::tr("Repaired"), "wrench", Tone::Accent}
                                        : Cell{Text::tr("Differs"), "exclamation-octagon-fill", Tone::Danger};
}

/// Compares the destinations with the source, and repairs what differs.
class VerifyView : public PipelinePart {
public:
    explicit VerifyView(const PipelineContext& context) : PipelinePart(context) {
        m_status->setObjectName("verifyProgress");
        m_bar->setAccessibleName(Text::tr("Comparing"));
        m_bar->setTextVisible(false);
        m_bar->setRange(0, 100);
        m_bar->setFixedSize(textWidth(14), 6);
        m_repair->setToolTip(Text::tr("Compares again, and loads only the rows that differ."));
        setLayout(column({row({m_object, m_verify, m_stop, m_bar, m_status, m_moving, Stretch{}}), m_banner,
                          Grow{m_diff}}));
        connect(m_verify, &QPushButton::clicked, this, [this] { start(false); });
        connect(m_repair, &QPushButton::clicked, this, [this] { start(true); });
        connect(m_stop, &QPushButton::clicked, this, [this] {
            m_verifying.cancel();
            showIntroduction();
        });
        showIntroduction();
    }

protected:
    void refresh() override {
        QStringList objects;
        for (const Run& run : state().latest)
            objects << run.object;
        objects.removeDuplicates();
        if (std::exchange(m_objects, objects) != objects)
            offer(m_object, QStringList(Text::tr("All objects")) + objects);
    }

    void tick() override {
        const bool busy = m_verifying.running();
        if ((busy ? m_verify : m_stop)->hasFocus())
            m_object->setFocus();
        m_verify->setVisible(!busy);
        for (QPushButton* action : {m_verify, m_repair})
            action->setEnabled(state().plan && !session().isRunning(state()) && !state().isBrisk);
        m_moving->setVisible(state().isBrisk && !busy);
        m_stop->setVisible(busy);
        m_status->setVisible(busy);
        m_bar->setVisible(busy && m_expected > 0);
        if (!busy)
            return;
        const std::scoped_lock lock(m_progress->mutex);
        const qint64 rows = std::accumulate(m_progress->rows.cbegin(), m_progress->rows.cend(), qint64(0));
        m_status->setText(Text::tr("%1 compared").arg(rowsText(rows)));
        m_bar->setValue(int(100 * std::max<qsizetype>(0, m_progress->rows.size() - 1) /
                            std::max<qsizetype>(1, m_expected)));
    }

private:
    void showIntroduction() {
        m_diff->setTables(
            {},
            state().takesMessages()
                ? Text::tr(
                      "A queue cannot be read again, so Verify compares the destinations with the kept change logs, value by value. It changes nothing.")
                : Text::tr(
                      "Verify reads the source and the destinations whole, and compares them value by value. It changes nothing."));
        tick();
    }

    void start(bool repair) {
        if (!repair)
            m_verified = m_object->currentIndex() > 0 ? m_object->currentText() : QString();
        // A Writer is compared with the source of its source job.
        Plan ends = *state().plan;
        if (const PipelinePtr owner = session().pipeline(logOwner(ends)); owner && owner->plan)
            ends.source = owner->plan->source;
        withPasswords(this, session(), ends, [this, repair] {
            m_progress = std::make_shared<Progress>();
            m_expected = m_verified.isEmpty() && m_objects.size() > 1 ? m_objects.size() : 0;
            m_banner->hide();
            m_diff->setTables({}, repair ? Text::tr("Repairing…") : Text::tr("Comparing…"));
            m_verifying.start(
                [engine = session().engine(), held = context().state, object = m_verified, repair,
                 progress = m_progress](const std::stop_token& stop) {
                    const auto note = [progress](const QString& compared, qint64 rows) {
                        const std::scoped_lock lock(progress->mutex);
                        progress->rows[compared] = rows;
                    };
                    return verify(engine->workspace(), *held->plan,
                                  {.object = object, .repair = repair, .stop = stop, .onProgress = note});
                },
                [this](Verification found) { showResult(std::move(found)); },
                [this](const Error& error) { showFailure(error); });
            tick();
        });
    }

    void showFailure(const Error& error) {
        showIntroduction();
        m_repair->hide();
        m_banner->fail(error);
    }

    void showResult(Verification found) {
        // A source that cannot be opened gives one verdict, of no object.
        if (found.verdicts.size() == 1 && found.verdicts[0].object.isEmpty() && found.verdicts[0].error) {
            showFailure(*found.verdicts[0].error);
            return;
        }
        std::vector<DiffView::Table> tables;
        qint64 differing = 0;
        QStringList failed;
        for (Verdict& verdict : found.verdicts) {
            differing += verdict.diff.inserts + verdict.diff.updates + verdict.diff.deletes;
            if (verdict.error)
                failed << verdict.object;
            const Cell state = stateOf(verdict, found.repair);
            tables.push_back({verdict.object, verdict.destination, std::move(verdict.diff), state,
                              verdict.notes.join(' ')});
        }
        failed.removeDuplicates();
        const QString gaps =
            failed.isEmpty() ? QString() : Text::tr("Not compared: %1.").arg(someOf(failed, 5));
        m_repair->setVisible(differing > 0 && !found.repair);
        if (const auto error = found.repair ? firstError(*found.repair) : std::nullopt)
            m_banner->say(Tone::Danger, Text::tr("The repair did not finish."), error->text());
        else if (found.repair)
            m_banner->say(Tone::Success, Text::tr("Repaired %1.").arg(rowsText(differing)), gaps);
        else if (differing > 0)
            m_banner->say(Tone::Danger,
                          Text::tr("Found differences in %1. Below is what a repair would change.")
                              .arg(rowsText(differing)),
                          gaps);
        else if (!failed.isEmpty())
            m_banner->say(Tone::Danger, gaps);
        else if (!tables.empty())
            m_banner->say(Tone::Success, Text::tr("No differences."));
        m_diff->setTables(std::move(tables), Text::tr("There is no table to compare yet."));
        session().refresh();
        tick();
    }

    QStringList m_objects;
    QString m_verified;       ///< the object that the result is of; empty for all
    qsizetype m_expected = 0; ///< how many objects are being compared, if they are several
    std::shared_ptr<Progress> m_progress;
    QComboBox* m_object = comboBox("verifyObject", Text::tr("Object"), {Text::tr("All objects")});
    QPushButton* m_verify = button("verify", Text::tr("Verify"), "check2-all");
    QPushButton* m_stop = button("stopVerify", Text::tr("Stop"), "stop-fill");
    QProgressBar* m_bar = new QProgressBar;
    QLabel* m_status = mutedLabel();
    /// Verifying needs the pipeline's lock, which a busy consumer's syncs keep taking.
    QLabel* m_moving = mutedLabel(Text::tr("Messages are still coming. Pause the consumer, then sync once."));
    Banner* m_banner = new Banner("verifyBanner", false);
    QPushButton* m_repair = m_banner->addButton("repair", Text::tr("Repair"));
    DiffView* m_diff = new DiffView;
    Job m_verifying;
};

} // namespace

QWidget* makeVerifyView(const PipelineContext& context) {
    return new VerifyView(context);
}

} // namespace penstock::ui
