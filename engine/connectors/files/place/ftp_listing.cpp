#include "engine/connectors/files/place/ftp_listing.h"

#include <QRegularExpression>

namespace penstock::files {
namespace {

using Kind = ListedItem::Kind;

qint64 secondsOf(QDate date, int hour, int minute) {
    return (QDate(1970, 1, 1).daysTo(date) * 24 + hour) * 3600 + minute * qint64{60};
}

QDate nearest(int month, int day, QDate today) {
    QDate best;
    for (int year = today.year() - 1; year <= today.year() + 1; ++year) {
        const QDate date(year, month, day);
        if (date.isValid() &&
            (!best.isValid() || std::abs(date.daysTo(today)) < std::abs(best.daysTo(today))))
            best = date;
    }
    return best;
}

// -rw-r--r--    1 owner    group        1234 Mar 04 09:30 orders.csv
std::optional<ListedItem> parseUnix(const QString& line, QDate today) {
    static const QString months = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec";
    static const QRegularExpression form(R"(^([-a-z])[-a-zA-Z]{9}\S* .*? (\d+) +()" + months +
                                             R"() +(\d\d?) +(?:(\d\d?):(\d\d)|(\d{4})) (.+)\z)",
                                         QRegularExpression::DotMatchesEverythingOption);
    const auto parts = form.match(line);
    if (!parts.hasMatch())
        return {};
    const int month = int(months.indexOf(parts.captured(3)) / 4) + 1;
    const int day = parts.captured(4).toInt();
    const QDate date = parts.captured(7).isEmpty() ? nearest(month, day, today)
                                                   : QDate(parts.captured(7).toInt(), month, day);
    const QString type = parts.captured(1);
    const Kind kind = type == "-"   ? Kind::File
                      : type == "d" ? Kind::Folder
                      : type == "l" ? Kind::Link
                                    : Kind::Other;
    return ListedItem{kind == Kind::Link ? parts.captured(8).section(" -> ", 0, 0) : parts.captured(8), kind,
                      parts.captured(2).toLongLong(),
                      secondsOf(date, parts.captured(5).toInt(), parts.captured(6).toInt())};
}

// 03-04-25  09:30AM                 1234 orders.csv
std::optional<ListedItem> parseWindows(const QString& line) {
    static const QRegularExpression form(
        R"(^(\d\d)-(\d\d)-(\d\d|\d{4}) +(\d\d):(\d\d)([AP]M)? +(?:<DIR> +|(\d+) )(.+)$)");
    const auto parts = form.match(line);
    if (!parts.hasMatch())
        return {};
    int year = parts.captured(3).toInt();
    year += year >= 100 ? 0 : year < 70 ? 2000 : 1900;
    int hour = parts.captured(4).toInt();
    if (!parts.captured(6).isEmpty())
        hour = hour % 12 + (parts.captured(6) == "PM" ? 12 : 0);
    const QDate date(year, parts.captured(1).toInt(), parts.captured(2).toInt());
    return ListedItem{parts.captured(8), parts.captured(7).isEmpty() ? Kind::Folder : Kind::File,
                      parts.captured(7).toLongLong(), secondsOf(date, hour, parts.captured(5).toInt())};
}

} // namespace

std::optional<ListedItem> parseListLine(const QString& line, QDate today) {
    std::optional<ListedItem> item = parseUnix(line, today);
    return item ? item : parseWindows(line);
}

} // namespace penstock::files
