#include "engine/connectors/mqtt/client.h"
#include "engine/connectors/mqtt/platform.h"
#include "engine/connectors/queue/link/carried.h"
#include "engine/connectors/queue/link/tls.h"

namespace penstock {
namespace {

std::vector<Check> check(const Settings& settings, Role, const std::stop_token& stop) {
    CheckList checks;
    std::optional<mqtt::Client> client;
    queue::checkConnecting(
        checks, [&] { return mqtt::addressOf(settings).isTls; },
        [&] { client.emplace(settings, mqtt::Client::Session(), stop); });
    if (mqtt::isVersion5(settings)) { // older brokers do not tell
        checks.run(Text::tr("Have messages confirmed"), [&] {
            if (!client.value().welcome().hasQos1)
                throw mqtt::noQos1();
        });
    }
    return checks.result();
}

queue::Platform::Parts parts(const Settings& settings) {
    if (!mqtt::isVersion5(settings))
        return {.hasBinaryHeaders = false};
    return {.key = Text::tr("user property %1").arg(queue::keyHeader),
            .headers = Text::tr("user properties"),
            .id = Text::tr("user property %1").arg(queue::idHeader),
            .contentType = Text::tr("content type"),
            .correlationId = Text::tr("correlation data"),
            .hasBinaryHeaders = false};
}

queue::TopicRules topicRules() {
    return {QRegularExpression(QString("[+#%1]").arg(queue::TopicRules::odd)), QRegularExpression(R"(^\$)"),
            65'535, '/'};
}

} // namespace

Connector mqttConnector() {
    return queue::completed(
        {.type = "mqtt",
         .label = "MQTT",
         .summary = Text::tr("Messages on an MQTT broker, such as Mosquitto"),
         .icon = "broadcast-pin",
         .guide = Text::tr(
             "Paste the broker's URL: `mqtts://` with TLS, `mqtt://` without. Sign in with a user and password, a client certificate, or neither.\n\n"
             "**As a source**, Penstock subscribes at its first run, and from then on the broker keeps messages for it. Senders must use QoS 1 or 2 for that.\n\n"
             "A broker drops messages past its limit, and tells no one. Mosquitto keeps 1,000: set `max_queued_messages 0` and `persistence true`.\n\n"
             "**As a destination**, messages are published with QoS 1, and reach those who have subscribed."),
         .settings = queue::brokerSettings(
             mqtt::urlForm(), Text::tr("mqtts:// uses TLS, and mqtt:// does not."),
             {{.key = "version",
               .label = Text::tr("MQTT version"),
               .input = Setting::Input::Choice,
               .help = Text::tr(
                   "3.1.1 carries only topics and bodies, and does not tell when it refuses a message."),
               .choices = {"5", "3.1.1"},
               .advanced = true}}),
         .objectSettings = {queue::topicSetting(
             Text::tr("Topic"), Text::tr("+ stands for one level, and # for all the last ones."),
             "plant/+/readings")},
         .conditions = {queue::certificateCondition()},
         .recognise = [](const QString& pasted) { return queue::recognise(mqtt::urlForm(), pasted); },
         .location = [](const Settings& settings) { return queue::locationOf(mqtt::urlForm(), settings); },
         .validate = [](const Settings& settings, Role) { mqtt::addressOf(settings); },
         .check = check,
         .queue = std::make_shared<queue::Platform>(queue::Platform{.parts = parts,
                                                                    .topicRules = topicRules(),
                                                                    .peek = mqtt::peek,
                                                                    .subscribe = mqtt::subscribe,
                                                                    .publish = mqtt::publish,
                                                                    .leave = mqtt::leave})});
}

} // namespace penstock
