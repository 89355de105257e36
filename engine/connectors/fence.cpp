#include "engine/connectors/fence.h"

#include "engine/connectors/destination.h"

#include <QJsonArray>

#include <algorithm>

namespace penstock {
namespace {

constexpr qsizetype mostMembers = 100;
constexpr std::chrono::milliseconds longestAbsence = std::chrono::days(30);

} // namespace

bool Sharing::hasOthers(const QString& member) const {
    return forgotten > 0 || members.size() > (members.contains(member) ? 1 : 0);
}

void Sharing::note(const QString& member, const LogPosition& position, qint64 now) {
    members.remove(member);
    while (!members.isEmpty()) {
        const auto oldest = std::min_element(
            members.begin(), members.end(), [](const Member& a, const Member& b) { return a.seen < b.seen; });
        if (members.size() < mostMembers && now - oldest->seen < longestAbsence.count())
            break;
        forgotten = std::max(forgotten, oldest->seen);
        members.erase(oldest);
    }
    members[member] = {position, now};
}

void Sharing::advance(const Fence& fence) {
    for (const auto [partition, reach] : fence.reaches.asKeyValueRange()) {
        Reach& own = reaches[partition];
        own = {fence.isLate ? std::max(own.next, reach.next) : reach.next,
               std::max(own.latest, reach.latest)};
    }
}

Overtaken::Overtaken()
    : Error(ErrorKind::Transient, Text::tr("Another member of the group changed the table during this load."),
            Text::tr("Sync again.")) {}

QJsonObject toJson(const Sharing& sharing) {
    QJsonObject members;
    for (const auto [id, member] : sharing.members.asKeyValueRange())
        members[id] = QJsonObject{
            {"sequence", member.position.sequence}, {"log", member.position.id}, {"seen", member.seen}};
    QJsonObject offsets;
    for (const auto [partition, reach] : sharing.reaches.asKeyValueRange())
        offsets[partition] = QJsonArray{reach.next, reach.latest};
    return {{"members", members}, {"offsets", offsets}, {"forgotten", sharing.forgotten}};
}

Sharing sharingFromJson(const QJsonObject& json) {
    Sharing sharing{.forgotten = json["forgotten"].toInteger()};
    const QJsonObject members = json["members"].toObject();
    for (const QString& id : members.keys()) {
        const QJsonValue member = members[id];
        sharing.members[id] = {{member["sequence"].toInteger(), member["log"].toString()},
                               member["seen"].toInteger()};
    }
    const QJsonObject offsets = json["offsets"].toObject();
    for (const QString& partition : offsets.keys())
        sharing.reaches[partition] = {offsets[partition][0].toInteger(), offsets[partition][1].toInteger()};
    return sharing;
}

std::optional<Sharing> sharingOf(const Landing& landing) {
    if (!landing.detail["isShareable"].toBool())
        return std::nullopt;
    return sharingFromJson(landing.detail["state"]["group"].toObject());
}

Error cannotOrderRows() {
    return {
        ErrorKind::Failed,
        Text::tr(
            "Other members of the group may have loaded newer versions of these rows, and the table cannot tell."),
        Text::tr(
            "It can if it has \"_offset\", flags its deleted rows, and no write step drops rows. Otherwise read the topic again, with a new group and into a new table.")};
}

} // namespace penstock
