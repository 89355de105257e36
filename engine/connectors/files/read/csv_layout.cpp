#include "engine/connectors/files/read/csv_layout.h"

#include "engine/connectors/files/read/limits.h"
#include "engine/core/arrow_status.h"

#include <arrow/csv/parser.h>

#include <algorithm>
#include <map>
#include <span>

namespace penstock::files {
namespace {

constexpr size_t leadingRows = 100;

struct Sample {
    char delimiter = ',';
    std::vector<LeadingRow> rows;
    std::vector<size_t> ends; ///< where each row ends
    std::vector<bool> allQuoted;
    qsizetype usualWidth = 1;
    double score = 0;
};

/// The first rows, one by one, since they may differ in width.
Sample sampleOf(const FileInput& file, std::string_view text, char delimiter, size_t rows) {
    Sample sample{delimiter};
    std::map<qsizetype, int> widths;
    int filledRows = 0;
    int strayQuotes = 0;
    qint64 line = 1;
    for (size_t offset = 0; sample.rows.size() < rows;) {
        // The parser sets aside room for all that it is given, so it gets little more than a row.
        uint32_t size = 0;
        std::optional<arrow::csv::BlockParser> parser;
        for (size_t window = 1024; size == 0; window *= 16) {
            parser.emplace(csvOptions(file, delimiter), -1, -1, 1);
            // It fails if there is no whole row, and one that fills the window may end between CR and LF.
            if (!parser->Parse(text.substr(offset, window), &size).ok() || size == window)
                size = 0;
            if (offset + window > text.size())
                break;
        }
        if (size == 0)
            break;
        LeadingRow& row = sample.rows.emplace_back(LeadingRow{line});
        bool allQuoted = true;
        must(parser->VisitLastRow([&](const uint8_t* data, uint32_t length, bool quoted) {
            row.cells << QString::fromUtf8(reinterpret_cast<const char*>(data), length);
            allQuoted = allQuoted && quoted;
            strayQuotes += !quoted && row.cells.back().contains('"') ? 1 : 0;
            return arrow::Status::OK();
        }));
        line += lineBreaksIn(text.substr(offset, size));
        offset += size;
        sample.ends.push_back(offset);
        sample.allQuoted.push_back(allQuoted);
        if (!row.cells.join("").trimmed().isEmpty()) {
            ++widths[row.cells.size()];
            ++filledRows;
        }
    }
    // The delimiter that gives most rows one width of two or more, the wider the better.
    for (const auto& [width, count] : widths) {
        const double score = double(count) / filledRows + 0.0001 * double(std::min<qsizetype>(width, 50)) -
                             (strayQuotes > 0 ? 0.01 : 0);
        if (width > 1 && score > sample.score) {
            sample.score = score;
            sample.usualWidth = width;
        }
    }
    return sample;
}

std::optional<char> chosenDelimiter(const FileInput& file) {
    const QString setting = file.settings["delimiter"];
    if (setting.isEmpty())
        return std::nullopt;
    if (setting.compare("tab", Qt::CaseInsensitive) == 0 || setting == "\\t")
        return '\t';
    if (setting.size() != 1 || setting[0].unicode() > 127 || QString("\"\r\n").contains(setting))
        throw Error(ErrorKind::Failed, Text::tr("\"%1\" cannot be the delimiter.").arg(setting),
                    Text::tr("Give one ASCII character, or tab."));
    return setting[0].toLatin1();
}

Sample bestSample(const FileInput& file, std::string_view text) {
    const size_t rows = leadingRows + size_t(std::clamp(file.settings["header_line"].toInt(), 0, 1000));
    if (const std::optional<char> delimiter = chosenDelimiter(file))
        return sampleOf(file, text, *delimiter, rows);
    std::optional<Sample> best;
    for (const char delimiter : {'\t', ';', ',', '|'}) {
        if (delimiter != ',' && text.substr(0, 65'536).find(delimiter) == std::string_view::npos)
            continue;
        Sample sample = sampleOf(file, text, delimiter, rows);
        if (!best || sample.score > best->score || (best->score == 0 && delimiter == ','))
            best = std::move(sample);
    }
    return *best;
}

} // namespace

arrow::csv::ParseOptions csvOptions(const FileInput& file, char delimiter) {
    auto options = arrow::csv::ParseOptions::Defaults();
    options.delimiter = delimiter;
    options.quoting = file.settings["quotes"] != "none";
    options.newlines_in_values = true;
    options.ignore_empty_lines = false; // they count as lines
    return options;
}

qint64 lineBreaksIn(std::string_view text) {
    qint64 count = 0;
    for (size_t i = 0; (i = text.find('\n', i)) != std::string_view::npos; ++i)
        ++count;
    for (size_t i = 0; (i = text.find('\r', i)) != std::string_view::npos; ++i)
        count += text.substr(i + 1).starts_with('\n') ? 0 : 1;
    return count;
}

CsvLayout findCsvLayout(const FileInput& file, std::string_view start) {
    const Sample sample = bestSample(file, start);
    CsvLayout layout{sample.delimiter};
    size_t firstData = 0;
    if (const std::optional<size_t> header = findHeader(file, sample.rows)) {
        layout.columns = sample.rows[*header].cells;
        layout.dataOffset = sample.ends[*header];
        layout.dataLine = 1 + lineBreaksIn(start.substr(0, layout.dataOffset));
        firstData = *header + 1;
        const auto isPadded = [](const QString& name) { return name.startsWith(' '); };
        layout.padsCells = layout.columns.size() > 1 && std::ranges::all_of(layout.columns.mid(1), isPadded);
    } else if (file.settings["header_line"] == "0") {
        layout.columns.resize(sample.usualWidth);
    }

    // Some programs end each row of data with a delimiter, but not the header.
    bool endsInDelimiter = firstData < sample.rows.size();
    layout.quotesEverything =
        std::all_of(sample.allQuoted.begin() + qsizetype(firstData > 0 ? firstData - 1 : 0),
                    sample.allQuoted.end(), std::identity());
    for (size_t i = firstData; i < sample.rows.size(); ++i) {
        const QStringList& cells = sample.rows[i].cells;
        endsInDelimiter =
            endsInDelimiter && (cells == QStringList{""} ||
                                (cells.size() == layout.columns.size() + 1 && cells.back().isEmpty()));
    }
    if (endsInDelimiter && sample.usualWidth == layout.columns.size() + 1)
        layout.columns << QString();
    const std::span<const LeadingRow> data = std::span(sample.rows).subspan(firstData);
    const auto fitting = std::ranges::count_if(data, [&](const LeadingRow& row) {
        return row.cells.size() == layout.columns.size() || row.cells.join("").trimmed().isEmpty();
    });
    if (data.size() > 2 && 3 * size_t(fitting) < data.size() && !layout.columns.isEmpty())
        throw Error(ErrorKind::Failed,
                    Text::tr("Most rows do not have the header's %1 values.").arg(layout.columns.size()),
                    headerRemedy(), file.name);
    if (layout.columns.size() > maxColumns)
        throw Error(ErrorKind::Failed,
                    Text::tr("The file has %1 columns, and Penstock takes at most %2.")
                        .arg(layout.columns.size())
                        .arg(maxColumns),
                    Text::tr("Check the delimiter, or split the file."), file.name);
    return layout;
}

} // namespace penstock::files
