#include "engine/connectors/connector.h"

namespace penstock {

Connector changeLogConnector() {
    return {
        .type = "changelog",
        .label = Text::tr("Another job's change logs"),
        .summary = Text::tr("What a Reader has read, without reading the source again"),
        .icon = "journal-text",
        .guide = Text::tr(
            "A **Writer** takes the change logs of a job in this workspace to its own destinations, at its own pace.\n\nIt catches up from the logs that are kept. Where they are gone, it asks that job for a snapshot, which the job takes at its next sync."),
        .settings = {{.key = "job",
                      .label = Text::tr("Source job"),
                      .required = true,
                      .help = Text::tr("The name of the job that reads the source"),
                      .example = "shop"}},
        .supply = Supply::Logs,
        .recognise = [](const QString&) { return Settings(); },
        .location = [](const Settings& settings) { return "job " + settings["job"]; }};
}

} // namespace penstock
