#include "ui/queues/queue_rules.h"

#include "engine/connectors/queue/platform.h"
#include "engine/connectors/queue/read/settings.h"

#include <QRegularExpression>

#include <algorithm>

namespace penstock::ui {

bool isBatchSetting(const QString& key) {
    return key.startsWith("batch.");
}

bool isFormatSetting(const QString& key) {
    static const std::vector<Setting> shared = queue::objectSettings();
    return !isBatchSetting(key) && std::ranges::count(shared, key, &Setting::key) > 0;
}

ObjectPlan passedThrough(const ObjectPlan& object) {
    ObjectPlan plain{.name = object.name, .sync = object.sync, .settings = object.settings};
    plain.settings.removeIf([](Settings::iterator setting) { return isFormatSetting(setting.key()); });
    return plain;
}

QString nameAfterTopic(const QString& topic) {
    static const QRegularExpression gaps(R"([^\p{L}\p{N}_]+)");
    const QString name = topic.split(gaps, Qt::SkipEmptyParts).join('_');
    return name.isEmpty() ? "messages" : name;
}

QString guaranteeText(const Connector& source, const Settings& settings, bool sendsToQueue) {
    QString text;
    if (sendsToQueue)
        text = Text::tr("At least once, in order: after a crash, a message may be sent again.");
    else if (source.queue->hasOffsets)
        text = Text::tr("Exactly once: offsets are stored with the rows, so none is lost or doubled.");
    else if (source.queue->parts(settings).id.isEmpty())
        text = Text::tr("At least once: after a crash a message may come again, and without a key it is "
                        "then added twice.");
    else
        text =
            Text::tr("At least once: after a crash a message may come again, and is recognised as a repeat "
                     "if it has an id.");
    if (source.type == "mqtt")
        text += '\n' + Text::tr("That holds for messages sent with QoS 1 or 2, from the first start on.");
    return text;
}

} // namespace penstock::ui
