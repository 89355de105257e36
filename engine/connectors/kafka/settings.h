#pragma once

#include "engine/connectors/queue/link/address.h"

#include <chrono>

namespace penstock::kafka {

const queue::UrlForm& urlForm();
/// Throws Error (Invalid) for settings that cannot work.
queue::Address addressOf(const Settings& settings);
/// What librdkafka needs to connect and sign in.
Settings propertiesOf(const Settings& settings, const queue::Address& address);
/// What it needs to read without skipping or committing anything by itself.
Settings readingProperties();

/// How long a group waits for a member that has gone silent. Throws Error (Invalid).
std::chrono::milliseconds sessionTimeout(const Settings& settings);

/// Throws Error of that kind unless Kafka allows the name.
void requireTopicName(const std::string& name, ErrorKind kind);
/// The object's. Throws Error (Invalid).
std::string topicOf(const Settings& object);

} // namespace penstock::kafka
