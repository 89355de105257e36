#include "ui/kit/set_time.h"

#include "engine/core/error.h"

#include <QLocale>

namespace penstock::ui {
namespace {

/// Cron's last field for each of dayTexts().
QStringList dayFields() {
    return {"*", "1-5", "1", "2", "3", "4", "5", "6", "0"};
}

} // namespace

QStringList dayTexts() {
    QStringList texts{Text::tr("Every day"), Text::tr("Every weekday")};
    for (int day = Qt::Monday; day <= Qt::Sunday; ++day)
        texts << Text::tr("Every %1", "a day of the week").arg(QLocale().dayName(day));
    return texts;
}

QString cronOf(const SetTime& when) {
    return when.time.toString("m H") + " * * " + dayFields().value(when.days);
}

std::optional<SetTime> setTimeOf(const QString& cron) {
    const SetTime when{int(dayFields().indexOf(cron.section(' ', -1))),
                       QTime::fromString(cron.section(' ', 0, 1), "m H")};
    return when.days >= 0 && when.time.isValid() && cronOf(when) == cron ? std::optional(when) : std::nullopt;
}

} // namespace penstock::ui
