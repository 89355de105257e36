#include "ui/connections/check_list.h"

#include "ui/connections/passwords.h"
#include "ui/kit/widgets.h"
#include "ui/session/session.h"

namespace penstock::ui {
namespace {

QWidget* checkLine(const Check& check) {
    auto* mark = new IconLabel(16, check.error ? icon("x-circle-fill", Tone::Danger)
                                               : icon("check-circle-fill", Tone::Success));
    QLabel* name = plainLabel(check.name);
    name->setAccessibleName(
        (check.error ? CheckList::tr("%1: failed") : CheckList::tr("%1: passed")).arg(check.name));
    QBoxLayout* words = column({name}, 2);
    if (check.error) {
        words->addWidget(paragraph(check.error->message(), Tone::Danger));
        words->addWidget(paragraph(check.error->remedy(), Tone::Muted));
    }
    QBoxLayout* line = row({mark, Grow{words}});
    line->setAlignment(mark, Qt::AlignTop);
    return boxed(line);
}

} // namespace

CheckList::CheckList(Session& session) : m_session(session) {
    setObjectName("checks");
    setLayout(column({}));
    hide();
}

void CheckList::test(const Endpoint& endpoint, Role role, const QString& folder,
                     const std::function<void()>& passed) {
    withPasswords(this, m_session, {.source = endpoint}, [=, this] {
        clear(layout());
        QPushButton* stop = button("stopTest", tr("Stop"));
        connect(stop, &QPushButton::clicked, this, &CheckList::reset);
        layout()->addWidget(boxed(row({new IconLabel(16, icon("hourglass-split", Tone::Accent)),
                                       mutedLabel(tr("Testing…")), stop, Stretch{}})));
        setState(State::Testing);
        m_job.start(
            [engine = m_session.engine(), endpoint, role, folder](const std::stop_token& token) {
                return engine->check(endpoint, role, folder, token);
            },
            [this, passed](const std::vector<Check>& checks) {
                showChecks(checks);
                if (m_state == State::Passed && passed)
                    passed();
            },
            [this](const Error& error) {
                showChecks({{tr("Settings"), error}});
            });
    });
}

void CheckList::reset() {
    m_job.cancel();
    clear(layout());
    setState(State::Untested);
}

void CheckList::setState(State state) {
    setVisible(state != State::Untested);
    if (std::exchange(m_state, state) != state)
        Q_EMIT stateChanged();
}

void CheckList::showChecks(const std::vector<Check>& checks) {
    clear(layout());
    bool failed = false;
    for (const Check& check : checks) {
        layout()->addWidget(checkLine(check));
        failed = failed || check.error.has_value();
    }
    setState(failed ? State::Failed : State::Passed);
}

} // namespace penstock::ui
