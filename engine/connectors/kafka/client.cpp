#include "engine/connectors/kafka/client.h"

#include "engine/connectors/network.h"
#include "engine/connectors/queue/link/carried.h"
#include "engine/connectors/queue/link/tls.h"

#include <array>

namespace penstock::kafka {
namespace {

/// The library also reports all brokers down when it has only yet to try a host's next address.
constexpr int secondChanceMillis = 1500;

Client& clientOf(void* self) {
    return *static_cast<Client*>(self);
}

std::optional<std::string> bytesAt(const void* data, size_t size) {
    return data == nullptr ? std::nullopt
                           : std::make_optional<std::string>(static_cast<const char*>(data), size);
}

} // namespace

Owned<rd_kafka_topic_partition_list_t> listOf(const std::string& topic, const Offsets& offsets) {
    Owned<rd_kafka_topic_partition_list_t> list(rd_kafka_topic_partition_list_new(int(offsets.size())),
                                                rd_kafka_topic_partition_list_destroy);
    for (const auto& [partition, offset] : offsets)
        rd_kafka_topic_partition_list_add(list.get(), topic.c_str(), partition)->offset = offset;
    return list;
}

queue::Message messageOf(const rd_kafka_message_t& message, const std::string& topic) {
    queue::Message result{.topic = topic,
                          .body = bytesAt(message.payload, message.len),
                          .key = bytesAt(message.key, message.key_len),
                          .partition = message.partition,
                          .offset = message.offset};
    constexpr qint64 lastMillis = 253'402'300'799'999; // of the year 9999; a sender may write any number
    if (const qint64 millis = rd_kafka_message_timestamp(&message, nullptr);
        millis >= 0 && millis <= lastMillis)
        result.time = millis * 1000;
    rd_kafka_headers_t* headers = nullptr;
    if (rd_kafka_message_headers(&message, &headers) != RD_KAFKA_RESP_ERR_NO_ERROR)
        return result;
    const char* name = nullptr;
    const void* value = nullptr;
    size_t size = 0;
    for (size_t at = 0;
         rd_kafka_header_get_all(headers, at, &name, &value, &size) == RD_KAFKA_RESP_ERR_NO_ERROR; ++at)
        result.headers.push_back({name, bytesAt(value, size)});
    result.id = takeHeader(result, queue::idHeader).value_or("");
    result.contentType = takeHeader(result, queue::contentTypeHeader).value_or("");
    result.correlationId = takeHeader(result, queue::correlationHeader).value_or("");
    return result;
}

Client::Client(const Settings& settings, Setup setup, std::stop_token stop)
    : m_address(addressOf(settings)), m_setup(std::move(setup)), m_stop(std::move(stop)),
      m_handle(nullptr, [](rd_kafka_t* client) {
          rd_kafka_destroy_flags(client, RD_KAFKA_DESTROY_F_NO_CONSUMER_CLOSE);
      }) {
    Owned<rd_kafka_conf_t> conf(rd_kafka_conf_new(), rd_kafka_conf_destroy);
    rd_kafka_conf_set_opaque(conf.get(), this);
    rd_kafka_conf_set_log_cb(conf.get(), [](const rd_kafka_t*, int, const char*, const char*) {});
    rd_kafka_conf_set_error_cb(conf.get(), [](rd_kafka_t*, int code, const char* reason, void* self) {
        clientOf(self).note(rd_kafka_resp_err_t(code), reason);
    });
    if (m_setup.onRebalance)
        rd_kafka_conf_set_rebalance_cb(
            conf.get(), [](rd_kafka_t*, rd_kafka_resp_err_t event, rd_kafka_topic_partition_list_t* list,
                           void* self) { clientOf(self).m_setup.onRebalance(event, *list); });
    if (m_setup.onDelivery)
        rd_kafka_conf_set_dr_msg_cb(conf.get(),
                                    [](rd_kafka_t*, const rd_kafka_message_t* message, void* self) {
                                        clientOf(self).m_setup.onDelivery(*message);
                                    });

    Settings properties = propertiesOf(settings, m_address);
    properties.insert(m_setup.properties);
    std::array<char, 512> problem{};
    for (const auto& [name, value] : properties.asKeyValueRange()) {
        if (!value.isEmpty() && rd_kafka_conf_set(conf.get(), name.toUtf8(), value.toUtf8(), problem.data(),
                                                  problem.size()) != RD_KAFKA_CONF_OK)
            throw Error(ErrorKind::Invalid, problem.data());
    }
    m_handle.reset(rd_kafka_new(m_setup.type, conf.get(), problem.data(), problem.size()));
    if (!m_handle && QByteArray(problem.data()).startsWith("ssl."))
        throw queue::CertificateError(
            ErrorKind::Failed, Text::tr("A certificate or key cannot be used: %1").arg(problem.data()),
            Text::tr("They must be in the PEM format. Check \"passphrase\" if the key has one."));
    if (!m_handle)
        throw Error(ErrorKind::Failed, problem.data());
    std::ignore = conf.release(); // the client has it now
}

void Client::throwIfRefused() const {
    throwIfCanceled(m_stop);
    if (m_refusal)
        std::rethrow_exception(m_refusal);
}

void Client::serve(int milliseconds) {
    rd_kafka_poll(handle(), milliseconds);
    throwIfRefused();
    if (!m_seemsDown)
        return;
    const rd_kafka_metadata_t* metadata = nullptr;
    const rd_kafka_resp_err_t code = rd_kafka_metadata(handle(), 1, nullptr, &metadata, secondChanceMillis);
    const Owned<const rd_kafka_metadata_t> owner(metadata, rd_kafka_metadata_destroy);
    rd_kafka_poll(handle(), 0);
    m_seemsDown = false;
    throwIfRefused();
    if (code != RD_KAFKA_RESP_ERR__TRANSPORT)
        return;
    const Error error = unreachable(
        m_lastTrouble.isEmpty() ? Text::tr("The brokers hung up.") : m_lastTrouble, m_address.place());
    throw Error(error.kind(), error.message(),
                error.remedy() + ' ' +
                    (m_address.isTls ? Text::tr("For brokers without TLS, set \"tls\" to off.")
                                     : Text::tr("The brokers may want TLS, or a sign-in.")),
                error.place());
}

} // namespace penstock::kafka
