#include "engine/connectors/checks.h"
#include "engine/connectors/files/read/read_settings.h"
#include "engine/connectors/webhook/tls.h"

namespace penstock {
namespace {

// The port is not tried, since this very webhook may be listening on it.
std::vector<Check> check(const Settings& settings, Role, const std::stop_token&) {
    CheckList checks;
    checks.run(Text::tr("Settings"), [&] { [[maybe_unused]] const webhook::Options options(settings); });
    if (!settings["certificate"].isEmpty())
        checks.run(Text::tr("Certificate and key"),
                   [&] { webhook::tlsConfiguration(webhook::Options(settings)); });
    return checks.result();
}

} // namespace

Connector webhookConnector() {
    const files::ReadSettings shared;
    return {
        .type = "webhook",
        .label = Text::tr("Webhook"),
        .summary = Text::tr("JSON that other programs post over HTTP"),
        .icon = "broadcast",
        .guide = Text::tr(
            "A **webhook** listens while the window or the agent runs. Each object takes JSON that is posted to `/NAME`: one record, an array, or JSON Lines.\n\nGive it a token or a signing secret. It answers with success only once the rows are safe in a change log."),
        .settings = webhook::settings(),
        .objectSettings = {{.key = "records",
                            .label = Text::tr("Records"),
                            .help = Text::tr(
                                "The path to the records. Without one, they are the payload itself."),
                            .example = "data.items"},
                           shared.nested,
                           shared.nullValues},
        .supply = Supply::Posted,
        .recognise = [](const QString&) { return Settings(); },
        .location = [](const Settings&) { return QString("webhook"); }, // its rows stay its own on any port
        .validate = [](const Settings& settings,
                       Role) { [[maybe_unused]] const webhook::Options options(settings); },
        .check = check};
}

} // namespace penstock
