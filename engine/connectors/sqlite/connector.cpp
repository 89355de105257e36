#include "engine/connectors/checks.h"
#include "engine/connectors/sqlite/source.h"

namespace penstock {

Connector sqliteConnector() {
    return {
        .type = "sqlite",
        .label = "SQLite",
        .summary = Text::tr("Tables and views in a SQLite file"),
        .icon = "file-earmark-binary",
        .guide = Text::tr(
            "Choose the database file. Penstock only reads it, and other programs may keep it open.\n\n"
            "SQLite lets a column hold values of any type. Penstock looks at all of them and picks the type that loses nothing: a column of numbers with one word in it arrives as text."),
        .settings = {{.key = "path",
                      .label = Text::tr("File"),
                      .input = Setting::Input::File,
                      .required = true,
                      .example = "shop.sqlite",
                      .fileFilter = Text::tr("SQLite databases (*.sqlite *.sqlite3 *.db);;All files (*)")}},
        .recognise =
            [](const QString& pasted) {
                return recogniseFile(pasted, {"sqlite", "sqlite3", "db"});
            },
        .location = fileLocation,
        .check =
            [](const Settings& settings, Role, const std::stop_token& stop) {
                return checkFileSource(settings, sqlite::openSource, stop);
            },
        .openSource = sqlite::openSource};
}

} // namespace penstock
