#include "ui/shipping/pairing_dialog.h"

#include "engine/run/ship/shipping.h"
#include "ui/connections/passwords.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/format.h"
#include "ui/session/session.h"

#include <QComboBox>

#include <algorithm>

namespace penstock::ui {
namespace {

using ship::Link;

constexpr std::chrono::milliseconds lookInterval{1000};

QString instructions(const Plan& plan) {
    return takesShipped(plan)
               ? Text::tr(
                     "Waiting for the Reader “%1”. On its machine, run “penstock pair” with its file, or choose Pairing on its page.")
                     .arg(plan.source.settings["job"])
               : Text::tr(
                     "Waiting for a Writer to ask. In the other workspace, make one of the job “%1” with the same store. Its wizard asks to pair, and so does “penstock pair”.")
                     .arg(plan.name);
}

/// The dialog's content, which looks into the store for as long as it is open.
class PairingSteps : public QWidget {
public:
    PairingSteps(Session& session, Plan plan) : m_session(session), m_plan(std::move(plan)) {
        m_fingerprint->setObjectName("fingerprint");
        QFont large = codeFont();
        large.setPointSizeF(textFont(TextSize::Title).pointSizeF());
        m_fingerprint->setFont(large);
        m_fingerprint->setAlignment(Qt::AlignCenter);
        m_fingerprint->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_comparing = new Card(column(
            {m_asker, m_choice, m_fingerprint,
             paragraph(
                 Text::tr("Confirm only if the other side shows the same. If it does not, someone else has "
                          "written to the store."),
                 Tone::Muted)},
            space::m, space::l));
        m_comparing->hide();
        m_waiting->setObjectName("pairingWait");
        setLayout(column({m_paired, m_waiting, m_comparing, Stretch{}}, space::m));
        connect(m_choice, &QComboBox::activated, this, [this] { m_fingerprint->setText(chosen()); });
        m_timer.setSingleShot(true);
        connect(&m_timer, &QTimer::timeout, this, &PairingSteps::look);
    }

    void start(Dialog* dialog, const std::function<void()>& then) {
        m_dialog = dialog;
        dialog->confirmButton()->setEnabled(false);
        dialog->confirmButton()->setDefault(false); // Enter alone must not vouch for a key
        dialog->confirmButton()->setAutoDefault(false);
        dialog->cancelButton()->setText(Text::tr("Close"));
        connect(dialog->confirmButton(), &QPushButton::clicked, this, [this, then] {
            finishWith([plan = m_plan, fingerprint = chosen()](
                           Engine& engine) { ship::confirm(engine.workspace(), plan, fingerprint, {}); },
                       then);
        });
        if (then) {
            connect(dialog->addButton("pairLater", Text::tr("Pair later")), &QPushButton::clicked, this,
                    [dialog, then] {
                        dialog->reject();
                        then();
                    });
        }
        look();
    }

private:
    QString chosen() const { return m_choice->currentData().toString(); }

    void look() {
        m_job.start([engine = m_session.engine(), plan = m_plan](
                        const std::stop_token& stop) { return ship::pair(engine->workspace(), plan, stop); },
                    [this](const std::vector<Link>& links) {
                        if (std::exchange(m_hasFault, false))
                            m_dialog->banner()->hide();
                        present(links);
                        m_timer.start(lookInterval);
                    },
                    [this](const Error& error) {
                        m_hasFault = true;
                        m_dialog->banner()->fail(error);
                        if (!m_links) // so that a pairing can be ended while its store is away
                            present(savedLinks());
                        m_timer.start(5 * lookInterval);
                    });
    }

    std::vector<Link> savedLinks() const {
        const PipelinePtr state = m_session.pipeline(m_plan.name);
        return state ? state->links : std::vector<Link>();
    }

    void present(std::vector<Link> links) {
        for (Link& link : links) // the rest changes with every heartbeat
            link = {link.id, link.stage, link.fingerprint, link.host};
        if (std::exchange(m_links, links) == links)
            return;
        const QString before = chosen();
        clear(m_paired);
        m_choice->clear();
        for (const Link& link : links) {
            if (link.isConfirmed())
                m_paired->addWidget(makeRow(link));
            else if (link.stage == Link::Stage::Comparing)
                m_choice->addItem(link.host + " · " + link.fingerprint, link.fingerprint);
        }
        m_choice->setCurrentIndex(std::max(0, m_choice->findData(before)));
        m_choice->setVisible(m_choice->count() > 1);
        const auto asking = std::ranges::find(links, Link::Stage::Comparing, &Link::stage);
        const bool compares = asking != links.end();
        const bool isDone = takesShipped(m_plan) && m_paired->count() > 0;
        m_asker->setText(
            !compares              ? QString()
            : takesShipped(m_plan) ? Text::tr("The Reader has answered. Compare this fingerprint:")
            : m_choice->count() > 1
                ? Text::tr("Several Writers ask to pair. Choose yours:")
                : Text::tr("A Writer on %1 asks to pair. Compare this fingerprint:").arg(asking->host));
        m_fingerprint->setText(chosen());
        m_comparing->setVisible(compares);
        m_waiting->setText(instructions(m_plan));
        m_waiting->setVisible(!compares && !isDone);
        m_dialog->confirmButton()->setEnabled(compares);
        m_dialog->confirmButton()->setVisible(!isDone);
        QTimer::singleShot(0, m_dialog, &QWidget::adjustSize);
    }

    QWidget* makeRow(const Link& link) {
        const bool isMutual = link.stage == Link::Stage::Paired;
        QPushButton* end = button("unpair", Text::tr("Unpair…"));
        end->setAutoDefault(false);
        connect(end, &QPushButton::clicked, this, [this, id = link.id] {
            confirm(
                this, Text::tr("End this pairing?"),
                Text::tr("No more change logs are shipped until the two are paired again. Tables and kept "
                         "logs stay."),
                Text::tr("Unpair"), [this, id] {
                    finishWith(
                        [plan = m_plan, id](Engine& engine) {
                            if (const std::optional<Error> left =
                                    ship::unpair(engine.workspace(), plan, id, {}))
                                throw Error(*left);
                        },
                        {});
                });
        });
        return boxed(
            row({new IconLabel(16, isMutual ? icon("check-circle-fill", Tone::Success)
                                            : icon("hourglass-split", Tone::Accent)),
                 Grow{column(
                     {paragraph(isMutual ? Text::tr("Paired with %1").arg(link.host)
                                         : Text::tr("Confirmed here. The other side has yet to confirm.")),
                      paragraph(link.fingerprint, Tone::Muted)},
                     2)},
                 end}));
    }

    void finishWith(const std::function<void(Engine&)>& work, const std::function<void()>& then) {
        m_timer.stop();
        m_job.cancel();
        m_dialog->confirmButton()->setEnabled(false);
        m_session.change(
            this, work,
            [this, then] {
                m_dialog->accept();
                if (then)
                    then();
            },
            m_dialog->banner()->failure());
    }

    Session& m_session;
    const Plan m_plan;
    Dialog* m_dialog = nullptr;
    std::optional<std::vector<Link>> m_links;
    bool m_hasFault = false;
    QBoxLayout* m_paired = column({}, space::m);
    QLabel* m_waiting = paragraph(Text::tr("Looking into the store…"));
    QLabel* m_asker = paragraph();
    QComboBox* m_choice = comboBox("invitation", Text::tr("Writer"));
    QLabel* m_fingerprint = plainLabel();
    QWidget* m_comparing = nullptr;
    QTimer m_timer;
    Job m_job;
};

} // namespace

void showPairing(QWidget* parent, Session& session, const Plan& plan, const std::function<void()>& then) {
    withPasswords(parent, session, {.source = storeOf(plan)}, [parent, &session, plan, then] {
        auto* steps = new PairingSteps(session, plan);
        auto* dialog =
            new Dialog(parent, "pairingDialog",
                       takesShipped(plan) ? Text::tr("Pair with the Reader") : Text::tr("Pair with a Writer"),
                       Text::tr("The two sides meet in the store, and exchange only public keys."),
                       Text::tr("They are the same"), steps);
        steps->start(dialog, then);
        dialog->open();
    });
}

void withPairing(QWidget* parent, Session& session, const Plan& plan, const std::function<void()>& then) {
    if (!takesShipped(plan))
        return then();
    const auto pair = [parent, &session, plan, then] { showPairing(parent, session, plan, then); };
    Job::once(parent).start([engine = session.engine(), plan](
                                const std::stop_token&) { return ship::linksOf(engine->workspace(), plan); },
                            [pair, then](const std::vector<Link>& links) {
                                std::ranges::any_of(links, &Link::isConfirmed) ? then() : pair();
                            },
                            [pair](const Error&) { pair(); });
}

} // namespace penstock::ui
