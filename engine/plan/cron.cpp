#include "engine/plan/cron.h"

#include "engine/core/error.h"

#include <QMap>
#include <QRegularExpression>

namespace penstock {
namespace {

struct CronField {
    QString label;
    int first = 0;
    int last = 0;
    QStringList names; ///< of the values from `first` on
};

[[noreturn]] void refuse(const QString& message) {
    throw Error(ErrorKind::Invalid, message,
                Text::tr("Write minute, hour, day, month and weekday, as in \"0 6 * * 1-5\"."));
}

int valueOf(const QString& text, const CronField& field) {
    bool isNumber = false;
    int value = text.toInt(&isNumber);
    if (!isNumber)
        value = field.first + int(field.names.indexOf(text));
    if (value < field.first || value > field.last) {
        refuse(Text::tr("The %1 of a cron expression goes from %2 to %3, and cannot be \"%4\".")
                   .arg(field.label, QString::number(field.first), QString::number(field.last), text));
    }
    return value;
}

std::bitset<60> valuesOf(const QString& text, const CronField& field) {
    static const QRegularExpression item(R"(^(?:\*|(\w+)(?:-(\w+))?)(?:/([0-9]{1,4}))?$)");
    std::bitset<60> values;
    for (const QString& part : text.split(',')) {
        const QRegularExpressionMatch match = item.match(part);
        if (!match.hasMatch())
            refuse(Text::tr("\"%1\" is not a cron expression's %2.").arg(text, field.label));
        const bool stepped = match.hasCaptured(3);
        const int from = match.hasCaptured(1) ? valueOf(match.captured(1), field) : field.first;
        int to = match.hasCaptured(1) && !stepped ? from : field.last;
        if (match.hasCaptured(2))
            to = match.captured(2) == "sun" && from > 0 ? field.last : valueOf(match.captured(2), field);
        if (to < from)
            refuse(Text::tr("The range \"%1\" runs backwards.").arg(part));
        const int step = stepped ? match.captured(3).toInt() : 1;
        if (step < 1 || step > field.last - field.first + 1)
            refuse(Text::tr("The step of \"%1\" does not fit into the %2.").arg(part, field.label));
        for (int value = from; value <= to; value += step)
            values.set(size_t(value));
    }
    return values;
}

} // namespace

Cron::Cron(const QString& expression) {
    static const QMap<QString, QString> shorthands = {{"@hourly", "0 * * * *"},
                                                      {"@daily", "0 0 * * *"},
                                                      {"@weekly", "0 0 * * 0"},
                                                      {"@monthly", "0 0 1 * *"},
                                                      {"@yearly", "0 0 1 1 *"}};
    const QString plain = expression.simplified().toLower();
    const QStringList parts = shorthands.value(plain, plain).split(' ', Qt::SkipEmptyParts);
    if (parts.size() != 5)
        refuse(Text::tr("A cron expression has five fields, not %1.").arg(parts.size()));

    const QStringList months = QString("jan feb mar apr may jun jul aug sep oct nov dec").split(' ');
    const QStringList weekdays = QString("sun mon tue wed thu fri sat").split(' ');
    m_minutes = valuesOf(parts[0], {Text::tr("minute"), 0, 59});
    m_hours = valuesOf(parts[1], {Text::tr("hour"), 0, 23});
    m_days = valuesOf(parts[2], {Text::tr("day"), 1, 31});
    m_months = valuesOf(parts[3], {Text::tr("month"), 1, 12, months});
    m_weekdays = valuesOf(parts[4], {Text::tr("weekday"), 0, 7, weekdays});
    m_weekdays[7] = m_weekdays[7] || m_weekdays[0]; // both are Sunday
    m_eitherDay = !parts[2].startsWith('*') && !parts[4].startsWith('*');

    // In 28 years, every date falls on every weekday.
    for (QDate date(2000, 1, 1); !matches(date); date = date.addDays(1)) {
        if (date.year() == 2028)
            refuse(Text::tr("The cron expression names a day that does not exist."));
    }
}

bool Cron::matches(QDate date) const {
    const bool day = m_days[size_t(date.day())];
    const bool weekday = m_weekdays[size_t(date.dayOfWeek())];
    return m_months[size_t(date.month())] && (m_eitherDay ? day || weekday : day && weekday);
}

QList<QTime> Cron::times() const {
    QList<QTime> result;
    for (int hour = 0; hour < 24; ++hour) {
        for (int minute = 0; minute < 60; ++minute) {
            if (m_hours[size_t(hour)] && m_minutes[size_t(minute)])
                result << QTime(hour, minute);
        }
    }
    return result;
}

} // namespace penstock
