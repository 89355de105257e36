#include "app/cli/route_lines.h"

#include "app/cli/console.h"
#include "app/cli/json.h"
#include "engine/run/queue_routes.h"

#include <QJsonArray>

namespace penstock::cli {

void showRoutes(Call& call, const Plan& plan) {
    QJsonArray json;
    for (const QueueRoute& route : checkRoutes(call.workspace().connections(), plan)) {
        QList<QStringList> rows{{Text::tr("Part"), route.from, route.to, Text::tr("What is lost")}};
        for (const queue::MappingLine& line : route.mapping) {
            const auto shown = [](const QString& name) { return name.isEmpty() ? "-" : name; };
            rows << QStringList{line.part, shown(line.source), shown(line.target), line.loss};
            json.append(QJsonObject{{"destination", route.destination},
                                    {"part", line.keyword},
                                    {"source", textOrNull(line.source)},
                                    {"target", textOrNull(line.target)},
                                    {"loss", textOrNull(line.loss)}});
        }
        QStringList lines{Text::tr("Messages into %1:").arg(route.destination)};
        for (const QString& line : tabulate(rows))
            lines << "  " + line;
        call.print(lines);
    }
    if (!json.isEmpty())
        call.document["mapping"] = json;
}

} // namespace penstock::cli
