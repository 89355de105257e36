#include "engine/connectors/kafka/client.h"
#include "engine/connectors/kafka/platform.h"
#include "engine/connectors/queue/link/carried.h"
#include "engine/connectors/queue/link/tls.h"

namespace penstock {
namespace {

std::vector<Check> check(const Settings& settings, Role, const std::stop_token& stop) {
    CheckList checks;
    QStringList topics;
    queue::checkConnecting(
        checks, [&] { return kafka::addressOf(settings).isTls; },
        [&] { topics = kafka::topics(settings, stop); });
    checks.run(Text::tr("List topics"), [&] {
        if (topics.isEmpty())
            throw Error(ErrorKind::Failed, Text::tr("The cluster has no topic that this user may see."),
                        Text::tr("Create the topic, and allow the user Describe on it."));
    });
    return checks.result();
}

queue::Platform::Parts parts(const Settings&) {
    return {.key = Text::tr("key"),
            .headers = Text::tr("headers"),
            .id = Text::tr("header %1").arg(queue::idHeader),
            .contentType = Text::tr("header %1").arg(queue::contentTypeHeader),
            .correlationId = Text::tr("header %1").arg(queue::correlationHeader),
            .time = Text::tr("timestamp"),
            .hasTombstones = true,
            .timeMicros = 1000};
}

std::vector<Setting> ownSettings() {
    using Input = Setting::Input;
    return {{.key = "sasl",
             .label = Text::tr("Sign-in"),
             .input = Input::Choice,
             .help = Text::tr(
                 "Used if there is a user. For oauth, the user and password are the client's id and secret."),
             .choices = {"plain", "scram-sha-256", "scram-sha-512", "oauth"}},
            {.key = "token_url",
             .label = Text::tr("Token URL"),
             .example = "https://login.example.com/oauth2/token"},
            {.key = "scope", .label = Text::tr("Scope")},
            {.key = "group",
             .label = Text::tr("Consumer group"),
             .help = Text::tr(
                 "Its members share the partitions. Without one, each object has a group to itself."),
             .advanced = true,
             .onlyFor = Role::Source},
            {.key = "session_timeout",
             .label = Text::tr("Session timeout"),
             .help = Text::tr("How long the group waits for a member that has gone silent."),
             .example = "6s",
             .advanced = true,
             .onlyFor = Role::Source},
            {.key = "tls",
             .label = Text::tr("TLS"),
             .input = Input::Choice,
             .help = Text::tr("auto verifies all brokers that are not on this machine."),
             .choices = {"auto", "verify", "off"},
             .advanced = true}};
}

queue::TopicRules topicRules() {
    return {QRegularExpression("[^A-Za-z0-9._-]"), QRegularExpression(R"(^\.\.?$)"), 249};
}

} // namespace

Connector kafkaConnector() {
    return queue::completed(
        {.type = "kafka",
         .label = "Kafka",
         .summary = Text::tr("Topics in an Apache Kafka cluster"),
         .icon = "list-ol",
         .guide = Text::tr(
             "Name one or more brokers; Penstock learns of the others from them. Brokers on other machines must show a valid TLS certificate, unless TLS is set to off. An API key and its secret are the user and the password.\n\n"
             "**As a source**, the user needs `Describe` and `Read` on the topics, and `Read` on the consumer group. Unless you name one, the groups start with `penstock.`.\n\n"
             "**As a destination**, it needs `Describe` and `Write` on the topics, which must exist."),
         .settings = queue::brokerSettings(
             kafka::urlForm(), Text::tr("The bootstrap servers, with commas between them."), ownSettings()),
         .objectSettings = {queue::topicSetting(Text::tr("Topic"), {}, "orders"),
                            {.key = "start",
                             .label = Text::tr("Start at"),
                             .input = Setting::Input::Choice,
                             .help = Text::tr("Where a group that is new to the topic begins."),
                             .choices = {"earliest", "latest"},
                             .advanced = true}},
         .conditions = {queue::certificateCondition(),
                        {{"token_url", "scope"}, "sasl", "oauth"},
                        {{"session_timeout"}, "group", "."}},
         .proof = Proof::Mock,
         .proofNote = Text::tr(
             "Tested against librdkafka's mock cluster, and never against a real broker. TLS and SASL met a stand-in in front of the mock."),
         .recognise = [](const QString& pasted) { return queue::recognise(kafka::urlForm(), pasted); },
         .location = [](const Settings& settings) { return queue::locationOf(kafka::urlForm(), settings); },
         .validate = [](const Settings& settings, Role) { kafka::addressOf(settings); },
         .check = check,
         .queue = std::make_shared<queue::Platform>(queue::Platform{.parts = parts,
                                                                    .topicRules = topicRules(),
                                                                    .hasOffsets = true,
                                                                    .topics = kafka::topics,
                                                                    .peek = kafka::peek,
                                                                    .subscribe = kafka::subscribe,
                                                                    .publish = kafka::publish})});
}

} // namespace penstock
