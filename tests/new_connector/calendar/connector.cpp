// The example of docs/adding-a-connector.md: a source with one table, of the days of a year.

#include "engine/connectors/connector.h"
#include "engine/connectors/source.h"
#include "engine/core/column_builder.h"
#include "engine/core/stream_of.h"

#include <QDate>

namespace penstock {
namespace {

int yearOf(const Settings& settings) {
    const int year = settings["year"].toInt();
    if (year < 1 || year > 9999)
        throw Error(ErrorKind::Invalid, Text::tr("\"year\" must be a number from 1 to 9999."));
    return year;
}

class CalendarSource : public Source {
public:
    explicit CalendarSource(const Settings& settings) : m_year(yearOf(settings)) {}

    std::vector<ObjectInfo> catalog() override {
        const Fields fields = {{"day", {Kind::Date}, false}, {"week", {Kind::Int32}, false}};
        return {{.name = "days", .table = "days", .fields = fields, .primaryKey = {"day"}}};
    }

    BatchStream read(const ReadRequest& request) override {
        if (!request.where.isEmpty())
            throw Error(ErrorKind::Failed, Text::tr("A calendar takes no filter."), Text::tr("Use a step."));
        BatchBuilder rows(request.fields);
        for (QDate day(m_year, 1, 1); day.year() == m_year && request.limit != rows.rows();
             day = day.addDays(1)) {
            for (size_t i = 0; i < request.fields.size(); ++i) {
                const bool isDay = request.fields[i].name == "day";
                rows[i].appendFixed(int32_t(isDay ? QDate(1970, 1, 1).daysTo(day) : day.weekNumber()));
            }
        }
        return inBatchesOf(streamOf(request.fields, {rows.finish()}), request.batchRows);
    }

private:
    int m_year;
};

std::unique_ptr<Source> openCalendar(const Settings& settings, const std::stop_token& /*stop*/) {
    return std::make_unique<CalendarSource>(settings);
}

} // namespace

Connector calendarConnector() {
    return {
        .type = "calendar",
        .label = Text::tr("Calendar"),
        .summary = Text::tr("The days of a year"),
        .icon = "calendar",
        .guide = Text::tr("Give the year. Weeks are numbered as in ISO 8601."),
        .settings = {{.key = "year", .label = Text::tr("Year"), .required = true, .example = "2024"}},
        .proof = Proof::Documentation,
        .location = [](const Settings& settings) { return QString("calendar:%1").arg(yearOf(settings)); },
        .validate = [](const Settings& settings, Role) { yearOf(settings); },
        .check = [](auto&&...) { return std::vector<Check>{{Text::tr("Find the year")}}; },
        .openSource = openCalendar,
    };
}

} // namespace penstock
