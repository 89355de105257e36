#pragma once

#include "engine/plan/plan.h"

// What the window knows of jobs that consume, without widgets.
namespace penstock::ui {

inline bool isQueue(const Connector* connector) {
    return connector != nullptr && connector->queue;
}

/// Whether the setting says how messages are batched, which the wizard asks once for all objects.
bool isBatchSetting(const QString& key);
/// Whether it says how a message becomes rows.
bool isFormatSetting(const QString& key);
/// Without all that would read or change its messages.
ObjectPlan passedThrough(const ObjectPlan& object);
/// An object's name after its topic.
QString nameAfterTopic(const QString& topic);

/// What the platform promises a consumer, in a line. The settings are the connection's.
QString guaranteeText(const Connector& source, const Settings& settings, bool sendsToQueue);

} // namespace penstock::ui
