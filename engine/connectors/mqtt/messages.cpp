#include "engine/connectors/mqtt/messages.h"

#include "engine/connectors/queue/link/carried.h"

namespace penstock::mqtt {
namespace {

constexpr size_t longestProperty = 65535;

/// The library gives copies.
std::string adopted(char* text) {
    const std::unique_ptr<char, decltype(&std::free)> owner(text, std::free);
    return text == nullptr ? "" : text;
}

void requireShort(const std::string& text) {
    if (text.size() > longestProperty)
        throw Error(ErrorKind::Refused,
                    Text::tr("A message has a key, header or property of %1 bytes, and MQTT carries %2.")
                        .arg(text.size())
                        .arg(longestProperty));
}

/// UTF-8 without control characters.
bool isAllowed(const std::string& text) {
    requireShort(text);
    return mosquitto_validate_utf8(text.c_str(), int(text.size())) == MOSQ_ERR_SUCCESS;
}

} // namespace

queue::Message messageOf(const mosquitto_message& message, const mosquitto_property* properties) {
    queue::Message result{.topic = message.topic, .body = std::string()};
    if (message.payloadlen > 0)
        result.body.emplace(static_cast<const char*>(message.payload), size_t(message.payloadlen));
    if (properties == nullptr)
        return result;

    char* name = nullptr;
    char* value = nullptr;
    for (const auto* at =
             mosquitto_property_read_string_pair(properties, MQTT_PROP_USER_PROPERTY, &name, &value, false);
         at != nullptr;
         at = mosquitto_property_read_string_pair(at, MQTT_PROP_USER_PROPERTY, &name, &value, true))
        result.headers.push_back({adopted(name), adopted(value)});
    result.key = takeHeader(result, queue::keyHeader);
    result.id = takeHeader(result, queue::idHeader).value_or("");
    if (mosquitto_property_read_string(properties, MQTT_PROP_CONTENT_TYPE, &value, false) != nullptr)
        result.contentType = adopted(value);
    void* data = nullptr;
    uint16_t size = 0;
    if (mosquitto_property_read_binary(properties, MQTT_PROP_CORRELATION_DATA, &data, &size, false) !=
        nullptr) {
        const std::unique_ptr<void, decltype(&std::free)> owner(data, std::free);
        result.correlationId.assign(static_cast<const char*>(data), size);
    }
    return result;
}

void describe(const queue::Message& message, Properties& properties) {
    const auto add = [&](const std::string& name, const std::string& value) {
        if (isAllowed(name) && isAllowed(value))
            mosquitto_property_add_string_pair(&properties.list, MQTT_PROP_USER_PROPERTY, name.c_str(),
                                               value.c_str());
    };
    for (const queue::Message::Header& header : message.headers)
        add(header.name, header.value.value_or(""));
    if (message.key)
        add(queue::keyHeader, *message.key);
    if (!message.id.empty())
        add(queue::idHeader, message.id);
    if (!message.contentType.empty() && isAllowed(message.contentType))
        mosquitto_property_add_string(&properties.list, MQTT_PROP_CONTENT_TYPE, message.contentType.c_str());
    requireShort(message.correlationId);
    if (!message.correlationId.empty())
        mosquitto_property_add_binary(&properties.list, MQTT_PROP_CORRELATION_DATA,
                                      message.correlationId.data(), uint16_t(message.correlationId.size()));
}

Error tooLarge() {
    return {ErrorKind::Refused, Text::tr("A message is larger than the broker takes."),
            Text::tr("Raise the broker's limit, such as Mosquitto's max_packet_size.")};
}

} // namespace penstock::mqtt
