#pragma once

#include <QDate>
#include <QList>
#include <QTime>

#include <bitset>

namespace penstock {

/// A five-field cron expression: minute, hour, day of month, month, day of week. It knows no time zones.
class Cron {
public:
    /// Throws Error (Invalid), also for an expression that names no day that exists.
    explicit Cron(const QString& expression);

    /// If both day fields are restricted, either may match, as in crontab.
    bool matches(QDate date) const;
    /// The times on a day that matches, in order.
    QList<QTime> times() const;
    bool namesEveryHour() const { return m_hours.count() == 24; }

private:
    using Values = std::bitset<60>;

    Values m_minutes;
    Values m_hours;
    Values m_days;
    Values m_months;
    Values m_weekdays;
    bool m_eitherDay = false;
};

} // namespace penstock
