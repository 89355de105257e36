#include "engine/connectors/amqp/connection.h"
#include "engine/connectors/amqp/platform.h"
#include "engine/connectors/queue/link/carried.h"
#include "engine/connectors/queue/link/tls.h"

namespace penstock {
namespace {

std::vector<Check> check(const Settings& settings, Role role, const std::stop_token& stop) {
    CheckList checks;
    std::optional<amqp::Connection> connection;
    queue::checkConnecting(
        checks, [&] { return amqp::addressOf(settings).isTls; }, [&] { connection.emplace(settings, stop); });
    if (role == Role::Destination && !settings["exchange"].isEmpty())
        checks.run(Text::tr("Find the exchange"),
                   [&] { connection.value().requireExchange(settings["exchange"].toStdString()); });
    return checks.result();
}

queue::Platform::Parts parts(const Settings&) {
    return {.key = Text::tr("header %1").arg(queue::keyHeader),
            .headers = Text::tr("headers"),
            .id = "message_id",
            .contentType = "content_type",
            .correlationId = "correlation_id",
            .time = "timestamp",
            .timeMicros = 1'000'000};
}

QString location(const Settings& settings) {
    const QString exchange = settings["exchange"];
    return queue::locationOf(amqp::urlForm(), settings) + (exchange.isEmpty() ? "" : "?exchange=" + exchange);
}

queue::TopicRules topicRules() {
    return {.reserved = QRegularExpression(R"(^amq\.)")};
}

} // namespace

Connector amqpConnector() {
    return queue::completed(
        {.type = "amqp",
         .label = "RabbitMQ",
         .summary = Text::tr("Queues and exchanges on a RabbitMQ broker"),
         .icon = "inboxes",
         .guide = Text::tr(
             "Paste the broker's URL: `amqps://` with TLS, `amqp://` without. Its path is the virtual host. With a client certificate and no password, the certificate signs in.\n\n"
             "**As a source**, Penstock takes the messages out of a queue, and needs `read` permission on it. To leave a queue to its own consumers, name the exchange instead: Penstock then binds a queue of its own, named `penstock.…`, which the user must be allowed to configure, write and read.\n\n"
             "**As a destination**, each topic is a durable queue, made if it is missing. With an exchange, the topic is the routing key, and some queue must be bound for it."),
         .settings = queue::brokerSettings(
             amqp::urlForm(),
             Text::tr("amqps:// uses TLS, and amqp:// does not. The path is the virtual host."),
             {{.key = "exchange",
               .label = Text::tr("Exchange"),
               .help = Text::tr("Without one, each topic is a queue."),
               .onlyFor = Role::Destination}}),
         .objectSettings = {queue::topicSetting(Text::tr("Queue"),
                                                Text::tr("With an exchange, the binding key instead."),
                                                "orders"),
                            {.key = "exchange",
                             .label = Text::tr("Exchange"),
                             .help = Text::tr("Penstock binds a queue of its own to it."),
                             .example = "amq.topic",
                             .advanced = true}},
         .conditions = {queue::certificateCondition()},
         .recognise = [](const QString& pasted) { return queue::recognise(amqp::urlForm(), pasted); },
         .location = location,
         .validate = [](const Settings& settings, Role) { amqp::addressOf(settings); },
         .check = check,
         .queue = std::make_shared<queue::Platform>(queue::Platform{.parts = parts,
                                                                    .topicRules = topicRules(),
                                                                    .countsDeliveries = true,
                                                                    .peek = amqp::peek,
                                                                    .subscribe = amqp::subscribe,
                                                                    .publish = amqp::publish,
                                                                    .leave = amqp::leave})});
}

} // namespace penstock
