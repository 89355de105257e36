#pragma once

#include "engine/connectors/mqtt/client.h"

namespace penstock::mqtt {

queue::Message messageOf(const mosquitto_message& message, const mosquitto_property* properties);
/// For version 5. Leaves out text that MQTT does not allow. Throws Error (Refused) for what is too long.
void describe(const queue::Message& message, Properties& properties);

Error tooLarge();

} // namespace penstock::mqtt
