#include "engine/connectors/queue/write/settings.h"

namespace penstock::queue {

std::vector<Setting> destinationSettings(const Platform::Parts& parts) {
    std::vector<Setting> settings = {
        {.key = "topic",
         .label = Text::tr("Topic"),
         .help = Text::tr(
             "{object} is the object's name and, in a passthrough job, {topic} the message's own topic. If empty, rows go to {object} and messages to {topic}."),
         .example = "shop.{object}"}};
    if (parts.hasTombstones) {
        settings.push_back(
            {.key = "on_delete",
             .label = Text::tr("For a deleted row"),
             .input = Setting::Input::Choice,
             .help = Text::tr(
                 "\"mark\" sends its key, marked as deleted. A tombstone has no body, so that a compacted topic forgets the key."),
             .choices = {"mark", "tombstone"},
             .advanced = true});
    }
    if (!parts.hasBinaryHeaders) {
        settings.push_back(
            {.key = "unfit_parts",
             .label = Text::tr("Keys and headers that are not text"),
             .input = Setting::Input::Choice,
             .help = Text::tr("In a passthrough job: refuse such a message, or send it without them."),
             .choices = {"refuse", "leave_out"},
             .advanced = true});
    }
    for (Setting& setting : settings)
        setting.onlyFor = Role::Destination;
    return settings;
}

} // namespace penstock::queue
