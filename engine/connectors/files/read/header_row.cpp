#include "engine/connectors/files/read/header_row.h"

#include "engine/connectors/files/read/spelled_values.h"

#include <algorithm>
#include <span>

namespace penstock::files {
namespace {

enum class Look { Empty, NoValue, Year, Value, Name };

Look lookOf(const QString& cell) {
    const QByteArray bytes = cell.trimmed().left(60).toUtf8();
    const std::string_view text = withoutCurrency({bytes.constData(), size_t(bytes.size())});
    if (bytes.isEmpty())
        return Look::Empty;
    if (saysNoValue(text))
        return Look::NoValue;
    if (text.find_first_of("0123456789") == std::string_view::npos)
        return readTruth(text) ? Look::Value : Look::Name;
    const bool isDigits = text.find_first_not_of("0123456789") == std::string_view::npos;
    if (isDigits && text.size() == 4 && (text.starts_with("19") || text.starts_with("20")))
        return Look::Year;
    const bool isNumeric = text.find_first_not_of("0123456789 .,:/+-()%'eETZ") == std::string_view::npos &&
                           text[0] != 'e' && text[0] < 'A';
    return isNumeric || readMoment(text, DateOrder::DayFirst) || readMoment(text, DateOrder::MonthFirst)
               ? Look::Value
               : Look::Name;
}

/// Judges a table's first rows by what their cells look like.
class Outline {
public:
    Outline(const FileInput& file, const std::vector<LeadingRow>& rows) : m_file(file) {
        bool afterGap = false;
        for (size_t i = 0; i < rows.size(); ++i) {
            Row row{i, rows[i].line, afterGap};
            std::ranges::transform(rows[i].cells, std::back_inserter(row.looks), lookOf);
            row.filled = std::ssize(row.looks) - std::ranges::count(row.looks, Look::Empty);
            const QString first = rows[i].cells.value(0);
            const bool isRemark = m_rows.empty() && (first.startsWith("sep=") ||
                                                     (first.startsWith("# ") && !first.startsWith("# of ")));
            afterGap = row.filled == 0 && !m_rows.empty();
            if (row.filled > 0 && !isRemark)
                m_rows.push_back(row);
        }
        // The later half is data, whatever stands above it.
        std::span<const Row> body = std::span(m_rows).subspan(m_rows.size() / 2);
        for (const Row& row : body)
            m_width = std::max(m_width, row.filled);
        const auto firstFull = std::ranges::find_if(m_rows, [&](const Row& row) { return isFull(row); });
        if (body.size() > 1 && &*firstFull == body.data()) // unless the table is that short
            body = body.subspan(1);
        for (size_t column = 0; !body.empty() && column < body.back().looks.size(); ++column) {
            const auto count = [&](Look look) {
                return std::ranges::count_if(body, [&](const Row& row) { return row.at(column) == look; });
            };
            if (count(Look::Value) + count(Look::Year) > 2 * count(Look::Name))
                m_typed.push_back(column);
        }
    }

    std::optional<size_t> header() const {
        if (m_rows.empty())
            return std::nullopt;
        return (m_typed.empty() ? headerAmongText() : headerAboveValues()).position;
    }

private:
    struct Row {
        size_t position;
        qint64 line;
        bool afterGap;
        std::vector<Look> looks;
        qsizetype filled = 0;

        Look at(size_t column) const { return column < looks.size() ? looks[column] : Look::Empty; }
    };

    qsizetype typedCells(const Row& row, Look look) const {
        return std::ranges::count_if(m_typed, [&](size_t column) { return row.at(column) == look; });
    }

    bool isFull(const Row& row) const { return 2 * row.filled > m_width; }

    /// Names, or years, stand where the rows below have numbers and dates.
    bool hasNames(const Row& row) const {
        const bool hasYearColumns = typedCells(row, Look::Year) > 1 && row.at(0) != Look::Year;
        return isFull(row) && typedCells(row, Look::Value) == 0 &&
               (typedCells(row, Look::Name) > 0 || hasYearColumns);
    }

    const Row& headerAboveValues() const {
        const auto names = [&](const Row& row) { return hasNames(row); };
        auto header = std::ranges::find_if(m_rows, names);
        if (header == m_rows.end())
            failAsData(*std::ranges::find_if(m_rows, [&](const Row& row) { return isFull(row); }));
        // A title may have as many cells as the header, but then a gap or a fuller row tells them apart.
        for (auto next = header + 1; next != m_rows.end() && (hasNames(*next) || !isFull(*next)); ++next) {
            if (hasNames(*next) && (next->afterGap || next->filled > header->filled))
                header = next;
            else if (hasNames(*next))
                failAsUnclear(*header, *next);
        }
        // What stands above it must not be data, as in a file without a header that has one odd row.
        const bool standsApart = header->afterGap && header - m_rows.begin() <= mostTitleRows;
        for (auto row = m_rows.begin(); row != header && !standsApart; ++row) {
            if (row->looks.size() == header->looks.size() && row->filled >= header->filled && !hasNames(*row))
                failAsData(*row);
        }
        return *header;
    }

    // Nothing but their shapes tells a title from a header here.
    const Row& headerAmongText() const {
        const Row& first = m_rows.front();
        const auto gap = std::ranges::find_if(m_rows, &Row::afterGap);
        const bool hasTitle = gap != m_rows.end() && gap - m_rows.begin() <= mostTitleRows &&
                              gap + 1 != m_rows.end() && !(gap + 1)->afterGap;
        if (hasTitle &&
            std::all_of(m_rows.begin(), gap, [&](const Row& row) { return row.filled < gap->filled; }))
            return *gap;
        if (hasTitle && m_width == 1 && gap - m_rows.begin() == 1)
            failAsUnclear(first, *gap);
        if (m_rows.size() > 1 && !isFull(first) && first.filled < m_rows[1].filled)
            failAsUnclear(first, m_rows[1]);
        return first;
    }

    [[noreturn]] void failAsData(const Row& row) const {
        throw Error(ErrorKind::Failed, Text::tr("The row looks like data, and no header stands above it."),
                    headerRemedy(), m_file.at(row.line));
    }

    [[noreturn]] void failAsUnclear(const Row& upper, const Row& lower) const {
        throw Error(ErrorKind::Failed,
                    Text::tr("The header may be line %1 or line %2.").arg(upper.line).arg(lower.line),
                    headerRemedy(), m_file.name);
    }

    static constexpr int mostTitleRows = 10;

    const FileInput& m_file;
    std::vector<Row> m_rows; ///< those that are not empty
    qsizetype m_width = 0;
    std::vector<size_t> m_typed; ///< the columns of numbers or dates
};

} // namespace

QString headerRemedy() {
    return Text::tr(
        "Set the object's \"header_line\" to the header's line, or to 0 if there is none. Check its \"delimiter\" too.");
}

std::optional<size_t> findHeader(const FileInput& file, const std::vector<LeadingRow>& rows) {
    const QString setting = file.settings["header_line"];
    if (setting.isEmpty())
        return Outline(file, rows).header();
    bool isNumber = false;
    const qint64 line = setting.toLongLong(&isNumber);
    const auto found = std::ranges::find(rows, line, &LeadingRow::line);
    if (isNumber && (line == 0 || rows.empty()))
        return std::nullopt;
    if (found == rows.end())
        throw Error(ErrorKind::Failed,
                    Text::tr("There is no row at \"header_line: %1\" among the first.").arg(setting),
                    Text::tr("Give the number of the header's line, or 0 if there is no header."), file.name);
    return found - rows.begin();
}

} // namespace penstock::files
