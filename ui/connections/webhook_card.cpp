#include "ui/connections/webhook_card.h"

#include "engine/connectors/webhook/settings.h"
#include "ui/connections/passwords.h"
#include "ui/kit/widgets.h"
#include "ui/session/session.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMessageAuthenticationCode>
#include <QUrl>

namespace penstock::ui {
namespace {

QString shellWord(QString text) {
    return '\'' + text.replace('\'', R"('\'')") + '\'';
}

ObjectPlan firstObject(const Plan& plan) {
    return plan.objects && !plan.objects->empty() ? plan.objects->front() : ObjectPlan();
}

/// The settings with stand-ins for their secrets. Empty while a variable hides one that matters.
std::optional<webhook::Options> optionsOf(Settings settings) {
    for (const char* secret : {"token", "hmac_secret"})
        if (!settings.value(secret).isEmpty())
            settings[secret] = QString(32, 'x');
    try {
        return webhook::Options(settings);
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// One row with the fields that the object names, where it looks for its records.
QByteArray examplePayload(const ObjectPlan& object) {
    QJsonObject payload;
    for (const QString& field : object.fields.keys())
        payload[field] = "example";
    for (const QString& field : object.key.value_or(QStringList()))
        payload[field] = 1;
    if (!object.deletedFlag.isEmpty())
        payload[object.deletedFlag] = false;
    if (payload.isEmpty())
        payload["id"] = 1;
    for (QStringList path = object.settings["records"].split('.', Qt::SkipEmptyParts); !path.isEmpty();)
        payload = {{path.takeLast(), payload}};
    return QJsonDocument(payload).toJson(QJsonDocument::Compact);
}

/// With the secrets of `revealed`, or else with dots in their places.
QString command(const Plan& plan, const QString& url, const Settings& revealed = {}) {
    const QString dots = "••••••••";
    const QByteArray payload = examplePayload(firstObject(plan));
    QStringList parts{"curl " + shellWord(url)};
    if (!plan.source.settings["token"].isEmpty())
        parts << "-H " + shellWord("Authorization: Bearer " + revealed.value("token", dots));
    if (const auto options = optionsOf(revealed.isEmpty() ? plan.source.settings : revealed);
        options && !options->hmacSecret.isEmpty()) {
        const QByteArray signature = QMessageAuthenticationCode::hash(
            payload, revealed["hmac_secret"].toUtf8(), QCryptographicHash::Sha256);
        parts << "-H " + shellWord(options->signatureHeader +
                                   ": sha256=" + (revealed.isEmpty() ? dots : signature.toHex()));
    }
    parts << "-d " + shellWord(payload);
    return parts.join(" \\\n  ");
}

} // namespace

WebhookCard::WebhookCard(Session& session)
    : m_session(session), m_address(paragraph()), m_example(paragraph()),
      m_outcome(paragraph({}, Tone::Muted)), m_copyToken(button("copyToken", Text::tr("Copy token"))) {
    setObjectName("webhook");
    QFont code = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    code.setPointSizeF(font().pointSizeF());
    m_example->setFont(code);
    m_address->setFont(textFont(TextSize::Strong));
    QPushButton* address = button("copyAddress", Text::tr("Copy address"), "clipboard");
    QPushButton* example = button("copyExample", Text::tr("Copy example"));
    setLayout(column({m_address, new Card(column({m_example}, 0, space::m)),
                      row({address, m_copyToken, example, Grow{m_outcome}})}));
    connect(address, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_url);
        m_outcome->setText(Text::tr("Copied."));
    });
    connect(m_copyToken, &QPushButton::clicked, this,
            [this] { copyWithSecrets([](const Settings& settings) { return settings["token"]; }); });
    connect(example, &QPushButton::clicked, this, [this] {
        copyWithSecrets([this](const Settings& settings) { return command(m_plan, m_url, settings); });
    });
    connect(&session.scheduler(), &Scheduler::webhookChanged, this, &WebhookCard::refresh);
    hide();
}

void WebhookCard::setPlan(const Plan& plan) {
    m_plan = plan;
    setVisible(jobKind(plan) == JobKind::Webhook);
    m_outcome->clear();
    refresh();
}

void WebhookCard::refresh() {
    if (jobKind(m_plan) != JobKind::Webhook)
        return;
    const QString live = m_session.scheduler().webhookAddress(m_plan.name);
    const auto options = optionsOf(m_plan.source.settings);
    const QString planned =
        options && options->port > 0 ? options->address(options->port) : "http://HOST:PORT";
    m_url = (live.isEmpty() ? planned : live) + '/' + QUrl::toPercentEncoding(firstObject(m_plan).name);
    m_address->setText(
        (live.isEmpty() ? Text::tr("Not listening yet at %1") : Text::tr("Listening at %1")).arg(m_url));
    m_example->setText(command(m_plan, m_url));
    m_copyToken->setVisible(!m_plan.source.settings.value("token").isEmpty());
}

void WebhookCard::copyWithSecrets(const std::function<QString(const Settings&)>& text) {
    withPasswords(this, m_session, {.source = m_plan.source}, [this, text] {
        Job::once(this).start(
            [engine = m_session.engine(), written = m_plan.source.settings](const std::stop_token&) {
                Settings settings;
                for (const auto& [key, value] : written.asKeyValueRange())
                    settings[key] = engine->workspace().secrets().expandSetting(key, value);
                return settings;
            },
            [this, text](const Settings& settings) {
                QGuiApplication::clipboard()->setText(text(settings));
                m_outcome->setText(Text::tr("Copied. Keep it like a password."));
            },
            [this](const Error& error) { m_outcome->setText(error.text()); });
    });
}

} // namespace penstock::ui
