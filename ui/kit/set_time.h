#pragma once

#include <QStringList>
#include <QTime>

#include <optional>

namespace penstock::ui {

/// A daily or weekly schedule, which the user can choose without knowing cron.
struct SetTime {
    int days = 0; ///< a position in dayTexts()
    QTime time;
};

/// "Every day", "Every weekday", "Every Monday"…
QStringList dayTexts();
QString cronOf(const SetTime& when);
/// Absent for any expression that cronOf() would not give back as it is.
std::optional<SetTime> setTimeOf(const QString& cron);

} // namespace penstock::ui
