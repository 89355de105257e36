#include "engine/schedule/next_time.h"

#include "engine/plan/cron.h"

#include <QTimeZone>

#include <algorithm>

namespace penstock {
namespace {

constexpr qint64 secondsPerDay = 86400;

/// The instants at which the zone's clocks show `wall`, which is given as if it were UTC: usually one, but
/// none or two where the offset changes from `before` to `after`.
QList<QDateTime> instantsOf(const QDateTime& wall, const QTimeZone& zone, int before, int after) {
    if (before == after)
        return {wall.addSecs(-before)};
    QList<QDateTime> instants;
    for (const int offset : {before, after}) {
        if (zone.offsetFromUtc(wall.addSecs(-offset)) == offset)
            instants << wall.addSecs(-offset);
    }
    return instants;
}

QList<QDateTime> instantsOn(QDate date, const Cron& cron, const QTimeZone& zone) {
    const QDateTime midnight(date, QTime(0, 0), Qt::UTC);
    const int before = zone.offsetFromUtc(midnight.addSecs(-secondsPerDay));
    const int after = zone.offsetFromUtc(midnight.addSecs(2 * secondsPerDay));
    QList<QDateTime> result;
    for (const QTime time : cron.times()) {
        const QDateTime wall(date, time, Qt::UTC);
        const QList<QDateTime> instants = instantsOf(wall, zone, before, after);
        if (cron.namesEveryHour())
            result << instants;
        else if (instants.isEmpty())
            result << zone.nextTransition(midnight.addSecs(-secondsPerDay)).atUtc;
        else
            result << instants.front();
    }
    return result;
}

} // namespace

QDateTime nextTime(const Schedule& schedule, const QDateTime& after) {
    if (schedule.manual)
        return {};
    if (schedule.cron.isEmpty())
        return after.toUTC().addSecs(schedule.interval.count());

    const Cron cron(schedule.cron);
    QTimeZone zone =
        schedule.timeZone.isEmpty() ? QTimeZone::systemTimeZone() : QTimeZone(schedule.timeZone.toUtf8());
    if (!zone.isValid())
        zone = QTimeZone::utc(); // as the C library does on a machine that has none
    // A date comes on the same weekday again within 40 years.
    const QDate today = after.toTimeZone(zone).date();
    const QDate last = today.addYears(41);
    for (QDate date = today; date < last; date = date.addDays(1)) {
        if (!cron.matches(date))
            continue;
        QList<QDateTime> instants = instantsOn(date, cron, zone);
        instants.removeIf([&](const QDateTime& instant) { return instant <= after; });
        if (!instants.isEmpty())
            return std::ranges::min(instants).toUTC();
    }
    return {};
}

} // namespace penstock
