#pragma once

#include "engine/connectors/queue/platform.h"

namespace penstock::amqp {

std::vector<queue::Message> peek(const Settings& settings, const Settings& object, size_t most,
                                 std::stop_token stop);
std::unique_ptr<queue::Subscription> subscribe(const Settings& settings,
                                               const queue::SubscribeRequest& request, std::stop_token stop);
std::unique_ptr<queue::Publisher> publish(const Settings& settings, std::stop_token stop);
void leave(const Settings& settings, const QString& identity, std::stop_token stop);

} // namespace penstock::amqp
