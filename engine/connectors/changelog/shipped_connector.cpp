#include "engine/connectors/files/place/place.h"

namespace penstock {

Connector filesConnector();

namespace {

std::vector<Setting> sourceSettings() {
    // Signing in through the browser takes a saved connection.
    static const QStringList ofOneDrive = {"client_id",     "access",        "refresh_token", "tenant",
                                           "client_secret", "redirect_port", "login_url"};
    std::vector<Setting> settings = {{.key = "job",
                                      .label = Text::tr("Source job"),
                                      .required = true,
                                      .help = Text::tr("The Reader's name in its own workspace."),
                                      .example = "shop"}};
    for (Setting& setting : files::placeSettings()) {
        if (setting.key == "path")
            setting.help = Text::tr("A folder that both machines reach. Give this or a URL.");
        if (setting.key == "url") {
            setting.help = Text::tr("It starts with s3:// or sftp://.");
            setting.example = "s3://bucket/penstock";
        }
        if (!ofOneDrive.contains(setting.key))
            settings.push_back(setting);
    }
    settings.push_back({.key = "store",
                        .label = Text::tr("Saved connection"),
                        .help = Text::tr("The name of one of the type Files, in place of a folder or URL."),
                        .advanced = true});
    return settings;
}

} // namespace

Connector shippedConnector() {
    return {
        .type = "shipped",
        .label = Text::tr("A job in another network"),
        .summary = Text::tr("The change logs that a Reader elsewhere ships through a folder, S3 or SFTP"),
        .icon = "hdd-network",
        .guide = Text::tr(
            "A **Reader** beside the source ships its change logs, signed and encrypted, to a store that both sides reach. Neither side accepts a connection, and this one needs no credentials for the source.\n\n"
            "1. On the Reader's machine, give its job the same store, under *Settings, Shipping*, or as `logs.ship` in its file.\n"
            "2. Enter that job's name and the store here.\n"
            "3. *Next* pairs the two: both show a fingerprint for you to compare."),
        .settings = sourceSettings(),
        .conditions = filesConnector().conditions,
        .supply = Supply::Logs,
        .recognise = files::recognisePlace,
        .location = [](const Settings& settings) {
            return "job " + settings["job"] + " via " +
                   (settings["store"].isEmpty() ? files::placeLocation(settings) : settings["store"]);
        }};
}

} // namespace penstock
