#pragma once

#include "engine/connectors/amqp/connection.h"
#include "engine/connectors/queue/message.h"

namespace penstock::amqp {

/// Headers of every type become text; tables and arrays become JSON.
void readProperties(const amqp_basic_properties_t& properties, queue::Message& message);

/// They borrow from `message` and `headers`. Throws Error (Refused) for what is too long.
amqp_basic_properties_t propertiesOf(const queue::Message& message, std::vector<amqp_table_entry_t>& headers);

/// Throws Error (Refused) for more than longestName bytes.
amqp_bytes_t shortBytes(std::string_view text, const char* field);

} // namespace penstock::amqp
