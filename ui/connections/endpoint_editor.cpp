#include "ui/connections/endpoint_editor.h"

#include "engine/plan/own_manifest.h"
#include "engine/plan/setting_keys.h"
#include "engine/plan/validation.h"
#include "engine/workspace/token_vault.h"
#include "ui/connections/gallery.h"
#include "ui/connections/passwords.h"
#include "ui/connections/settings_form.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/proof.h"
#include "ui/session/session.h"

#include <QApplication>
#include <QDesktopServices>
#include <QDir>
#include <QLineEdit>
#include <QScrollArea>
#include <QTextBrowser>

namespace penstock::ui {

EndpointEditor::EndpointEditor(Session& session, std::optional<Role> role, QString folder, QWidget* extra)
    : m_session(session), m_role(role), m_folder(std::move(folder)), m_gallery(new Gallery(session, role)),
      m_slot(column({}, space::l)), m_proofSlot(column({})), m_checks(new CheckList(session)),
      m_guide(new QTextBrowser) {
    m_guide->setAccessibleName(tr("Setup guide"));
    m_guide->setOpenExternalLinks(true);
    m_guide->setFrameShape(QFrame::NoFrame);
    m_guide->document()->setIndentWidth(space::xl);

    QBoxLayout* left = column({m_slot, m_checks}, space::l);
    left->setContentsMargins(0, 0, space::s, 0);
    if (extra != nullptr)
        left->addWidget(extra);
    left->addStretch(1);
    m_scroll = scrolling(left);
    QBoxLayout* both = row({}, space::l);
    both->addWidget(m_scroll, 3);
    QLabel* heading = plainLabel(m_guide->accessibleName(), TextSize::Strong);
    m_guide->document()->setDocumentMargin(0);
    both->addWidget(new Card(column({heading, Grow{m_guide}, m_proofSlot}, space::s, space::l)), 2);
    addWidget(m_gallery);
    addWidget(boxed(both));
    setFocusProxy(m_gallery);

    connect(m_gallery, &Gallery::chosen, this, [this](Endpoint chosen) {
        // A new file needs no more than a name, so propose one.
        if (const Connector* connector = findConnector(chosen.type); connector && m_role == Role::Destination)
            for (const Setting& setting : connector->settings)
                if (setting.required && setting.input == Setting::Input::File &&
                    !chosen.settings.contains(setting.key) && !setting.example.isEmpty())
                    chosen.settings[setting.key] = QDir::home().filePath(setting.example.section('/', -1));
        showForm(chosen);
        focusProxy()->setFocus();
    });
    connect(m_checks, &CheckList::accepted, this, [this](const Settings& offer) {
        m_form->setFocus(); // the button is about to go
        m_form->fill(offer);
        m_checks->test(endpoint(), m_checks->role(), m_folder);
    });
    connect(m_checks, &CheckList::stateChanged, this, [this] {
        QTimer::singleShot(50, this, [this] {
            if (m_checks->isVisible())
                m_scroll->ensureWidgetVisible(m_checks);
        });
        Q_EMIT changed();
    });
}

void EndpointEditor::setEndpoint(const Endpoint& endpoint) {
    showForm(endpoint);
    m_trusted = this->endpoint();
}

Endpoint EndpointEditor::endpoint() const {
    Endpoint result = m_endpoint;
    if (m_form != nullptr)
        result.settings = m_form->values();
    return m_folder.isEmpty() ? m_session.anchored(result, QDir::homePath()) : result;
}

void EndpointEditor::offerQueues(std::optional<bool> queues) {
    m_gallery->offerQueues(queues);
}

QString EndpointEditor::problem() const {
    if (m_form != nullptr) {
        // Where one of several settings will do, none of them is required.
        const bool blank = m_form->values().isEmpty() && m_endpoint.connection.isEmpty();
        return blank && m_form->problem().isEmpty() ? tr("Enter a location.") : m_form->problem();
    }
    return m_endpoint.connection.isEmpty()
               ? tr("Choose a connector.")
               : tr("The connection “%1” no longer exists. Choose another.").arg(m_endpoint.connection);
}

QString EndpointEditor::obstacle() const {
    return testState() == CheckList::State::Testing ? Text::tr("Testing the connection…") : problem();
}

void EndpointEditor::verify(const std::function<void()>& then) {
    if (testState() == CheckList::State::Untested && m_trusted != endpoint())
        m_checks->test(endpoint(), m_role.value_or(Role::Source), m_folder, then);
    else
        then();
}

void EndpointEditor::showForm(const Endpoint& endpoint) {
    m_endpoint = endpoint;
    m_form = nullptr;
    m_checks->reset();
    m_signingIn.cancel();
    clear(m_slot);
    clear(m_proofSlot);
    const Endpoint inherited = m_session.merged({endpoint.type, endpoint.connection});
    if (const Connector* connector = findConnector(inherited.type)) {
        const auto shown = std::make_shared<Connector>(withManifest(*connector));
        m_form = new SettingsForm(m_session, *shown, endpoint.settings, inherited.settings, m_role);
        connect(m_form, &QObject::destroyed, [shown] {}); // the form points into it
        m_slot->addWidget(makeHeader());
        m_proofSlot->addWidget(makeProof(*connector));
        m_slot->addWidget(m_form);
        m_slot->addLayout(makeButtons());
        m_slot->addWidget(m_news = new Banner("signInNews"));
        m_guide->setMarkdown(connector->guide);
        connect(m_form, &SettingsForm::changed, this, [this] {
            m_checks->reset();
            followManifest();
            Q_EMIT changed();
        });
        QWidget* previous = m_gallery->findChild<QAbstractScrollArea*>();
        orderTabs(m_scroll->widget()->layout(), previous);
    }
    setCurrentIndex(m_form != nullptr ? 1 : 0);
    setFocusProxy(m_form != nullptr ? static_cast<QWidget*>(m_form) : m_gallery);
    followManifest();
    Q_EMIT changed();
}

Connector EndpointEditor::withManifest(Connector connector) const {
    const Settings values = m_session.merged(m_endpoint).settings;
    if (!isConfigKey(&connector, "config.any") || values["manifest"].isEmpty())
        return connector;
    // The manifest says where the API is and how to sign in, so what it asks for comes first.
    for (Setting& setting : connector.settings)
        setting.advanced = setting.key != "manifest";
    std::stable_partition(connector.settings.begin(), connector.settings.end(),
                          std::not_fn(&Setting::advanced));
    std::ranges::copy(m_manifestSettings, std::back_inserter(connector.settings));
    return connector;
}

void EndpointEditor::followManifest() {
    const QString path =
        m_session.anchored(m_session.merged(endpoint()), m_folder.isEmpty() ? QDir::homePath() : m_folder)
            .settings["manifest"];
    if (std::exchange(m_manifest, path) == path)
        return;
    const auto show = [this](const std::vector<Setting>& settings) {
        if (std::exchange(m_manifestSettings, settings).empty() && settings.empty())
            return;
        const bool hadFocus = isAncestorOf(QApplication::focusWidget());
        showForm(endpoint());
        if (hadFocus)
            focusProxy()->setFocus();
    };
    m_readingManifest.start([path](const std::stop_token&) { return noteManifest(path); }, show,
                            [show](const Error&) { show({}); }); // the test says what is wrong with it
}

QWidget* EndpointEditor::makeProof(const Connector& connector) {
    const Cell proof = proofCell(connector);
    auto* mark = new IconLabel(16, icon(proof.icon, proof.tone));
    QBoxLayout* line =
        row({mark, Grow{paragraph(proof.detail.isEmpty() ? proof.text : proof.text + '\n' + proof.detail,
                                  Tone::Muted)}});
    line->setAlignment(mark, Qt::AlignTop);
    QWidget* whole = boxed(column({plainLabel(tr("About this connector"), TextSize::Strong), line}));
    whole->setObjectName("proof");
    if (connector.supply != Supply::Read || !m_session.merged(m_endpoint).settings["manifest"].isEmpty())
        whole->hide();
    return whole;
}

void EndpointEditor::signIn() {
    withPasswords(this, m_session, {.source = endpoint()}, [this] {
        m_news->say(Tone::Accent, tr("Sign in in your browser, then come back here."));
        m_signingIn.start(
            [engine = m_session.engine(), endpoint = endpoint(), role = m_role.value_or(Role::Source),
             folder = m_folder](const std::stop_token& stop) {
                const ResolvedEndpoint resolved =
                    engine->workspace().connections().resolve(endpoint, role, folder);
                const auto browse = [](const QString& url) {
                    QMetaObject::invokeMethod(qApp, [url] { QDesktopServices::openUrl(QUrl(url)); });
                };
                Settings granted = resolved.connector->signIn(resolved.settings, browse, stop);
                for (QString& value : granted) // which the user could not type again
                    value = TokenVault(engine->workspace().home()).keep(value);
                return granted;
            },
            [this](const Settings& granted) {
                m_form->fill(granted);
                m_news->say(Tone::Success, tr("You are signed in."));
            },
            m_news->failure());
    });
}

QWidget* EndpointEditor::makeHeader() {
    const Cell look = m_session.describe(m_endpoint);
    auto* title = new ElidedLabel(TextSize::Heading);
    title->setText(m_endpoint.connection.isEmpty() ? look.text : tr("%1 (saved connection)").arg(look.text));
    QPushButton* other = button("changeConnector", tr("Change"));
    connect(other, &QPushButton::clicked, this, [this] {
        showForm({});
        m_gallery->setFocus();
    });
    QWidget* header = boxed(row({new IconLabel(24, icon(look.icon, Tone::Accent)), Grow{title}, other}));
    other->setVisible(m_session.connectorOf(m_endpoint)->supply == Supply::Read);
    return header;
}

QBoxLayout* EndpointEditor::makeButtons() {
    QBoxLayout* buttons = row({});
    const auto add = [&](QPushButton* action, const std::function<void()>& act) {
        connect(action, &QPushButton::clicked, this, act);
        connect(this, &EndpointEditor::changed, action,
                [=, this] { action->setEnabled(problem().isEmpty()); });
        buttons->addWidget(action);
    };
    const auto addTest = [&](const char* name, const QString& text, Role role) {
        if (m_session.connectorOf(m_endpoint)->supports(role))
            add(button(name, text, "plug"), [this, role] { m_checks->test(endpoint(), role, m_folder); });
    };
    if (const Connector* connector = m_session.connectorOf(m_endpoint); connector->signIn) {
        QPushButton* browser = button("signIn", tr("Sign &in with the browser"), "box-arrow-up-right");
        add(browser, [this] { signIn(); });
        // Where the user says how to sign in, it takes an address to do so at.
        const bool asks = settingKeys(connector).contains("auth.authorize_url");
        connect(this, &EndpointEditor::changed, browser, [=, this] {
            const Settings values = m_session.merged(endpoint()).settings;
            const bool hasAddress =
                values.contains("auth.authorize_url") ||
                std::ranges::count(m_manifestSettings, "config.refresh_token", &Setting::key) > 0;
            browser->setVisible(asks ? hasAddress : isRelevant(*connector, "refresh_token", values));
        });
    }
    if (m_role) {
        addTest("testConnection", tr("&Test connection"), *m_role);
        if (m_endpoint.connection.isEmpty() && m_session.connectorOf(m_endpoint)->supply == Supply::Read)
            add(button("saveConnection", tr("Save for reuse…")), [this] { saveAsConnection(); });
    } else {
        addTest("testConnection", tr("Test as source"), Role::Source);
        addTest("testDestination", tr("Test as destination"), Role::Destination);
    }
    buttons->addStretch(1);
    return buttons;
}

void EndpointEditor::saveAsConnection() {
    QLineEdit* name = lineEdit("connectionName");
    name->setAccessibleName(tr("Name"));
    auto* dialog = new Dialog(this, "saveConnectionDialog", tr("Name this connection"),
                              tr("Other pipelines can then pick it from the gallery, and a change to it "
                                 "reaches all of them."),
                              tr("Save"), name);
    connect(dialog->confirmButton(), &QPushButton::clicked, dialog, [this, dialog, name] {
        const SavedConnection saved{name->text().trimmed(), m_endpoint.type,
                                    m_session.anchored(endpoint(), m_folder).settings};
        if (const QString found = connectionNameProblem(m_session, saved.name); !found.isEmpty()) {
            dialog->banner()->say(Tone::Danger, found);
            return;
        }
        m_session.change(
            dialog, [saved](Engine& engine) { engine.workspace().connections().save(saved); },
            [this, dialog, saved] {
                dialog->accept();
                showForm({.connection = saved.name});
            },
            dialog->banner()->failure());
    });
    name->setFocus();
    dialog->open();
}

QString connectionNameProblem(const Session& session, const QString& name) {
    for (const SavedConnection& saved : session.connections())
        if (saved.name.compare(name, Qt::CaseInsensitive) == 0)
            return EndpointEditor::tr("There is already a connection with this name.");
    return nameProblem(name);
}

} // namespace penstock::ui
