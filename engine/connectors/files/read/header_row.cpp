#include "engine/connectors/files/read/header_row.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace penstock::files {
namespace {

bool isFilled(const QString& cell) {
    return !cell.trimmed().isEmpty();
}

bool looksLikeValue(const QString& cell) {
    static const QRegularExpression value(R"(^\s*[-+]?\d[\d\s.,:/+TZ-]*$)");
    return cell.contains(value);
}

qsizetype filled(const LeadingRow& row) {
    return std::ranges::count_if(row.cells, isFilled);
}

/// Whether `row` is a title or a remark above the table of `rows`, which are those below it.
bool isTitle(const LeadingRow& row, std::span<const LeadingRow> rows) {
    // Where the table might begin: the first row that is fuller, and at least half as full as any.
    const LeadingRow* header = nullptr;
    qsizetype most = 0;
    for (const LeadingRow& below : rows)
        most = std::max(most, filled(below));
    for (const LeadingRow& below : rows) {
        if (2 * filled(below) > most && filled(below) > filled(row)) {
            header = &below;
            break;
        }
    }
    if (header == nullptr || std::ranges::all_of(header->cells, [](const QString& cell) {
            return !isFilled(cell) || looksLikeValue(cell);
        }))
        return false;
    const bool hasOnlyNames = std::ranges::none_of(header->cells, looksLikeValue);
    const bool standsApart = header != rows.data() && filled(*(header - 1)) == 0;
    // A header that lacks a name or two is no title, or the first row of data would be taken for it.
    const bool isShort = filled(row) == 1 ? row.cells.size() == 1 || !isFilled(row.cells.back())
                                          : 2 * filled(row) <= filled(*header);
    return standsApart ? hasOnlyNames || filled(row) == 1 : isShort && (hasOnlyNames || filled(*header) > 2);
}

} // namespace

std::optional<size_t> findHeader(const FileInput& file, const std::vector<LeadingRow>& rows) {
    if (const QString setting = file.settings["header_line"]; !setting.isEmpty()) {
        bool isNumber = false;
        const qint64 line = setting.toLongLong(&isNumber);
        const auto found = std::ranges::find(rows, line, &LeadingRow::line);
        if (isNumber && (line == 0 || rows.empty()))
            return std::nullopt;
        if (found == rows.end())
            throw Error(ErrorKind::Failed,
                        Text::tr("There is no row at \"header_line: %1\" among the first.").arg(setting),
                        Text::tr("Give the number of the header's line, or 0 if there is no header."),
                        file.name);
        return found - rows.begin();
    }
    for (size_t i = 0; i < rows.size(); ++i) {
        const QStringList& cells = rows[i].cells;
        if (filled(rows[i]) == 0 || isTitle(rows[i], std::span(rows).subspan(i + 1)))
            continue;
        // Years make good names, but hardly in the first column.
        if (looksLikeValue(*std::ranges::find_if(cells, isFilled)) &&
            (isFilled(cells.front()) || cells.size() == 1))
            throw Error(
                ErrorKind::Failed, Text::tr("The first row looks like data, not like a header."),
                Text::tr(
                    "Set the object's \"header_line\": 0 if the file has no header, or %1 if this is it.")
                    .arg(rows[i].line),
                file.at(rows[i].line));
        return i;
    }
    return std::nullopt;
}

} // namespace penstock::files
