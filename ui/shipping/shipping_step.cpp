#include "ui/shipping/shipping_step.h"

#include "engine/plan/shipping.h"
#include "ui/connections/check_list.h"
#include "ui/connections/settings_form.h"
#include "ui/kit/widgets.h"
#include "ui/session/session.h"
#include "ui/wizard/draft.h"

#include <QCheckBox>
#include <QDir>

namespace penstock::ui {
namespace {

const Connector& storeConnector() {
    static const Connector connector = [] {
        Connector shipped = *findConnector(shippedType);
        shipped.settings = shipSettings();
        return shipped;
    }();
    return connector;
}

class ShippingStep : public StepPage {
public:
    ShippingStep(Session& session, Draft& draft) : StepPage(session, draft), m_ships(shipsLogs(draft.plan)) {
        QCheckBox* ships =
            boundCheckBox("shipLogs", Text::tr("Ship change logs to Writers in another network"), m_ships);
        setLayout(sheet(column(
            {column({ships,
                     paragraph(Text::tr("They travel signed and encrypted through a folder, S3 or SFTP, with "
                                        "outbound connections only. Once the job is saved, its page guides "
                                        "you through pairing."),
                               Tone::Muted)},
                    space::xs),
             m_store},
            space::l, space::xl)));
        setFocusProxy(ships);
        showStore();
        connect(ships, &QCheckBox::toggled, this, [this] {
            showStore();
            read();
        });
    }

    QString problem() const override { return m_ships ? storeProblem(m_draft.plan) : QString(); }

private:
    /// The form is made only once it is wanted.
    void showStore() {
        m_store->setVisible(m_ships);
        if (!m_ships || m_form != nullptr)
            return;
        m_form = new SettingsForm(m_session, storeConnector(), m_draft.plan.logs.ship, {}, Role::Destination);
        auto* checks = new CheckList(m_session);
        QPushButton* test = button("testStore", Text::tr("&Test connection"), "plug");
        m_store->setLayout(column({m_form, row({test, Stretch{}}), checks}, space::l));
        const auto check = [this, checks] {
            checks->test(storeOf(m_draft.plan), Role::Destination, folderOf(m_draft.plan));
        };
        connect(test, &QPushButton::clicked, this, check);
        connect(checks, &CheckList::accepted, this, [this, check](const Settings& offer) {
            m_form->setFocus(); // the button is about to go
            m_form->fill(offer);
            check();
        });
        connect(m_form, &SettingsForm::changed, this, [this, checks] {
            checks->reset();
            read();
        });
    }

    void read() {
        const Endpoint store{"files", {}, m_ships ? m_form->values() : Settings()};
        m_draft.plan.logs.ship =
            (m_draft.plan.path.isEmpty() ? m_session.anchored(store, QDir::homePath()) : store).settings;
        Q_EMIT changed();
    }

    bool m_ships;
    QWidget* m_store = new QWidget;
    SettingsForm* m_form = nullptr;
};

} // namespace

StepPage* makeShippingStep(Session& session, Draft& draft) {
    return new ShippingStep(session, draft);
}

} // namespace penstock::ui
