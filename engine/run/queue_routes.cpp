#include "engine/run/queue_routes.h"

#include "engine/connectors/queue/topics.h"

namespace penstock {
namespace {

/// Its connector is null if there is no such connection.
ResolvedEndpoint asWritten(const Connections& connections, const Endpoint& endpoint) {
    if (endpoint.connection.isEmpty())
        return {findConnector(endpoint.type), endpoint.settings};
    SavedConnection saved = connections.find(endpoint.connection).value_or(SavedConnection());
    saved.settings.insert(endpoint.settings);
    return {findConnector(saved.type), saved.settings, saved.settings["schema"]};
}

bool isOneBroker(const ResolvedEndpoint& source, const ResolvedEndpoint& destination) {
    if (source.connector != destination.connector)
        return false;
    if (source.settings["url"].contains("${") || destination.settings["url"].contains("${"))
        return source.settings["url"] == destination.settings["url"];
    const auto brokerOf = [](const ResolvedEndpoint& endpoint) {
        return endpoint.connector->location({{"url", endpoint.settings["url"]}});
    };
    return brokerOf(source) == brokerOf(destination);
}

void requireNoLoop(const Plan& plan, const ResolvedEndpoint& source, const DestinationPlan& planned,
                   const ResolvedEndpoint& destination, const queue::TopicPattern& pattern) {
    const std::vector<ObjectPlan> objects = plan.objects.value_or(std::vector<ObjectPlan>());
    const QString schema = planned.schema.isEmpty() ? destination.schema : planned.schema;
    for (const ObjectPlan& object : objects) {
        const std::optional<WritePlan> write = writeOf(object, planned.name);
        if (!write)
            continue;
        const QString name = queue::objectName(
            schema, write->table.isEmpty() ? planned.tablePrefix + object.name : write->table);
        const QString sample = queue::sampleTopic(*source.connector, object.settings);
        const QString topic = QString::fromStdString(pattern.fill(name, sample.toStdString()));
        for (const ObjectPlan& reader : objects) {
            if (queue::receives(*source.connector, reader.settings, destination.settings, topic)) {
                throw Error(
                    ErrorKind::Invalid,
                    Text::tr("The pipeline would feed itself: it sends to \"%1\", which \"%2\" reads.")
                        .arg(topic, reader.name),
                    Text::tr("Give the destination a \"topic\" that the pipeline does not read."));
            }
        }
    }
}

} // namespace

void requireRoute(const Plan& plan, const ResolvedEndpoint& source, const DestinationPlan& planned,
                  const ResolvedEndpoint& destination) try {
    const JobKind kind = jobKind(plan);
    if (kind == JobKind::Passthrough && !destination.connector->queue) {
        throw Error(ErrorKind::Invalid,
                    Text::tr("A passthrough job sends only to queues, and %1 is not one.")
                        .arg(destination.connector->label),
                    Text::tr("Remove \"passthrough\" to load the messages as rows."));
    }
    if (!destination.connector->queue || destination.settings["topic"].contains("${"))
        return;
    // A Writer may follow a passthrough job.
    const queue::TopicPattern pattern(*destination.connector, destination.settings["topic"],
                                      kind == JobKind::Passthrough || kind == JobKind::Writer);
    if (consumes(kind) && isOneBroker(source, destination))
        requireNoLoop(plan, source, planned, destination, pattern);
} catch (const Error& error) {
    throw error.within(Text::tr("destination %1").arg(planned.name));
}

std::vector<QueueRoute> checkRoutes(const Connections& connections, const Plan& plan) {
    std::vector<QueueRoute> routes;
    const ResolvedEndpoint source = asWritten(connections, plan.source);
    for (const DestinationPlan& planned : plan.destinations) {
        const ResolvedEndpoint destination = asWritten(connections, planned.endpoint);
        if (destination.connector == nullptr)
            continue;
        requireRoute(plan, source, planned, destination);
        if (jobKind(plan) == JobKind::Passthrough && source.connector != nullptr && source.connector->queue) {
            routes.push_back({planned.name, source.connector->label, destination.connector->label,
                              queue::mappingOf(*source.connector, source.settings, *destination.connector,
                                               destination.settings)});
        }
    }
    return routes;
}

} // namespace penstock
