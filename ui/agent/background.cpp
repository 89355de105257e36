#include "ui/agent/background.h"

#include "engine/agent/hand_over.h"
#include "engine/agent/service.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/format.h"
#include "ui/session/session.h"

#include <QCheckBox>

namespace penstock::ui {
namespace {

struct Findings {
    ServiceState service;
    std::optional<AgentInfo> agent;
    QStringList warnings;          ///< without lingering
    QStringList lingeringWarnings; ///< with it
    QString logCommand;
};

class BackgroundDialog : public Dialog {
public:
    BackgroundDialog(QWidget* parent, Session& session, QWidget* content)
        : Dialog(
              parent, "backgroundDialog", Text::tr("Keep running in the background"),
              Text::tr(
                  "Penstock's agent runs your schedules, triggers, consumers and webhooks without this "
                  "window. It starts when you log in. The window shows its runs, and can start and cancel them."),
              Text::tr("Turn &on"), content),
          m_session(session), m_service(session.home()),
          m_turnOff(addButton("turnOff", Text::tr("Turn o&ff"))) {
        content->setLayout(
            column({row({m_state, Grow{m_since}}), m_linger, m_details, m_warnings, Stretch{}}, space::m));
        cancelButton()->setText(Text::tr("Close"));
        connect(confirmButton(), &QPushButton::clicked, this, [this] {
            act([service = m_service, isOn = m_found.service.isEnabled,
                 linger = m_lingers](const std::stop_token& stop) {
                if (!isOn)
                    return service.install({.linger = linger}, stop);
                service.restart(stop); // with the options that it was set up with
                if (linger)
                    service.linger();
            });
        });
        connect(m_turnOff, &QPushButton::clicked, this,
                [this] { act([service = m_service](const std::stop_token&) { service.uninstall(); }); });
        connect(m_linger, &QCheckBox::toggled, this, [this] { present(); });
        connect(&session.scheduler(), &Scheduler::agentChanged, this, [this] { look(); });
        present();
        look();
    }

private:
    void act(const std::function<void(const std::stop_token&)>& work) {
        banner()->hide();
        m_isActing = true;
        present();
        const auto end = [this] {
            m_isActing = false;
            m_isKnown = false;
            m_session.scheduler().refresh();
            look();
        };
        // Closing the dialog does not cut it short.
        Job::once(this).start([work](const std::stop_token&) { work({}); }, end,
                              [this, end](const Error& error) {
                                  banner()->fail(error);
                                  end();
                              });
    }

    void look() {
        m_looking.start(
            [engine = m_session.engine(), service = m_service](const std::stop_token&) {
                Workspace& workspace = engine->workspace();
                const std::optional<AgentInfo> agent = findAgent(workspace.home());
                return Findings{
                    service.state(), agent, agentWarnings(workspace, agent ? &*agent : nullptr, false),
                    agentWarnings(workspace, agent ? &*agent : nullptr, true), service.logCommand()};
            },
            [this](const Findings& found) {
                m_found = found;
                m_isKnown = true;
                if (found.service.lingers)
                    m_linger->setChecked(true);
                if (const std::optional<Error>& why = found.service.unavailable)
                    banner()->say(Tone::Warning, why->message(), why->remedy());
                present();
            },
            banner()->failure());
    }

    void present() {
        const ServiceState& service = m_found.service;
        const bool isReady = m_isKnown && !m_isActing;
        if (!isReady)
            m_state->set(Text::tr("One moment…"), "hourglass-split", Tone::Muted);
        else if (m_found.agent)
            m_state->set(Text::tr("Running"), "check-circle-fill", Tone::Success);
        else if (service.isEnabled)
            m_state->set(Text::tr("Not running"), "x-circle-fill", Tone::Danger);
        else
            m_state->set(Text::tr("Off"), "circle", Tone::Muted);
        m_since->setText(
            !isReady || !m_found.agent ? QString()
            : service.isEnabled
                ? Text::tr("Started %1").arg(relativeText(m_found.agent->started))
                : Text::tr("Started outside this window, as process %1").arg(m_found.agent->pid));
        showText(m_details,
                 service.isEnabled ? Text::tr("For its log: %1").arg(m_found.logCommand) : QString());
        const QStringList& warnings = m_lingers ? m_found.lingeringWarnings : m_found.warnings;
        if (warnings.isEmpty())
            m_warnings->hide();
        else
            m_warnings->say(Tone::Warning, warnings.join('\n'));

        m_linger->setVisible(!service.unavailable);
        m_linger->setEnabled(isReady && !service.lingers);
        m_linger->setToolTip(
            service.lingers
                ? Text::tr("This holds for all your services. \"loginctl disable-linger\" ends it.")
                : QString());
        m_turnOff->setVisible(service.isEnabled);
        m_turnOff->setEnabled(isReady);
        confirmButton()->setText(!service.isEnabled              ? Text::tr("Turn &on")
                                 : m_lingers && !service.lingers ? Text::tr("&Apply and restart")
                                                                 : Text::tr("&Restart"));
        confirmButton()->setEnabled(isReady && !service.unavailable);
        layout()->activate();
        if (isVisible())
            resize(width(), layout()->totalHeightForWidth(width()));
    }

    Session& m_session;
    const AgentService m_service;
    Findings m_found;
    bool m_isKnown = false;
    bool m_isActing = false;
    bool m_lingers = false;
    Job m_looking;
    QPushButton* m_turnOff;
    Badge* m_state = new Badge("agentState");
    QLabel* m_since = mutedLabel();
    QCheckBox* m_linger =
        boundCheckBox("linger", Text::tr("Also while I am &logged out, from the machine's start"), m_lingers);
    QLabel* m_details = paragraph({}, Tone::Muted);
    Banner* m_warnings = new Banner("agentWarnings", false);
};

} // namespace

void showBackgroundDialog(QWidget* parent, Session& session) {
    (new BackgroundDialog(parent, session, new QWidget))->open();
}

QWidget* makeAgentLine(Session& session) {
    auto* mark = new IconLabel(14);
    auto* words = new ElidedLabel(TextSize::Body);
    words->setObjectName("agentLine");
    QPushButton* open = button("background", {});
    QWidget* line = boxed(row({mark, Grow{words}, open}));
    const auto refresh = [=, &session] {
        const bool runs = session.scheduler().agent().has_value();
        mark->setIcon(runs ? icon("check-circle-fill", Tone::Success) : icon("info-circle", Tone::Muted));
        words->setText(runs ? Text::tr("The agent is running. Pipelines keep syncing when you quit.")
                            : Text::tr("Pipelines sync only while Penstock is open."));
        open->setText(runs ? Text::tr("&Agent…") : Text::tr("Keep running in the &background…"));
    };
    QObject::connect(&session.scheduler(), &Scheduler::agentChanged, line, refresh);
    QObject::connect(open, &QPushButton::clicked, line,
                     [line, &session] { showBackgroundDialog(line->window(), session); });
    refresh();
    return line;
}

} // namespace penstock::ui
