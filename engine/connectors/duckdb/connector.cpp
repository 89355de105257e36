#include "engine/connectors/checks.h"
#include "engine/connectors/duckdb/connection.h"
#include "engine/connectors/duckdb/destination.h"
#include "engine/connectors/duckdb/source.h"
#include "engine/connectors/duckdb/types.h"

#include <QDir>

namespace penstock {
namespace {

std::vector<Check> check(const Settings& settings, Role role, const std::stop_token& stop) {
    if (role == Role::Source)
        return checkFileSource(settings, duckdb::openSource, stop);
    const QFileInfo file(fileLocation(settings));
    const QString folder = file.absolutePath();
    CheckList checks;
    checks.run(Text::tr("Find the folder"), [&] {
        if (!QDir(folder).exists())
            throw Error(ErrorKind::Failed, Text::tr("There is no folder %1.").arg(folder),
                        Text::tr("Create it, or choose another."));
    });
    checks.run(Text::tr("Write tables"), [&] {
        if (!QFileInfo(folder).isWritable())
            throw Error(ErrorKind::Failed, Text::tr("You may not write to %1.").arg(folder),
                        Text::tr("Choose another folder."));
        if (file.exists())
            duckdb::Connection(file.filePath(), duckdb::Access::Write, stop).execute("SELECT 1");
    });
    return checks.result();
}

} // namespace

Connector duckDbConnector() {
    return {
        .type = duckdb::systemName,
        .label = "DuckDB",
        .summary = Text::tr("A fast warehouse in one file, with no server"),
        .icon = "box-seam",
        .guide = Text::tr(
            "Choose a DuckDB file. As a destination it is created if it does not exist.\n\n"
            "Only one program can have the file open while it is written. Penstock holds it just for the length of a sync, so close it in other programs before then."),
        .settings = {{.key = "path",
                      .label = Text::tr("File"),
                      .input = Setting::Input::File,
                      .required = true,
                      .example = "warehouse.duckdb",
                      .fileFilter = Text::tr("DuckDB databases (*.duckdb *.ddb *.db);;All files (*)")}},
        .recognise =
            [](const QString& pasted) {
                return recogniseFile(pasted, {"duckdb", "ddb"});
            },
        .location = fileLocation,
        .check = check,
        .openSource = duckdb::openSource,
        .openDestination = duckdb::openDestination};
}

} // namespace penstock
