#include "engine/connectors/files/read/byte_source.h"
#include "engine/connectors/files/read/cells.h"
#include "engine/connectors/files/read/csv_layout.h"
#include "engine/connectors/files/read/reading.h"
#include "engine/connectors/files/read/spelled_values.h"
#include "engine/core/arrow_status.h"

#include <arrow/csv/parser.h>

#include <algorithm>

namespace penstock::files {
namespace {

bool isBlank(std::string_view text, char delimiter = ' ') {
    return std::ranges::all_of(text, [&](char letter) {
        return letter == ' ' || letter == '\t' || letter == delimiter || letter == '\x1A';
    });
}

/// The parser takes a quote after a space for part of the value.
std::string_view unpadded(std::string_view text) {
    text = trimmed(text);
    const bool isQuoted = text.starts_with('"') && text.find('"', 1) == text.size() - 1;
    return isQuoted ? text.substr(1, text.size() - 2) : text;
}

QString quotesRemedy() {
    return Text::tr(
        "Write a quote inside a quoted value twice. If quotes mean nothing in this file, set \"quotes: none\".");
}

class CsvReader : public CellReader {
public:
    explicit CsvReader(const FileInput& file) : m_file(file), m_source(file, ByteSource::Form::Text) {
        readMore();
        do
            readMore(); // to the end of a small file, and past a first row of any size
        while (!m_ended && lineBreaksIn(m_text) < 2 && m_text.size() < maxRowBytes);
        m_layout = findCsvLayout(file, m_text);
        m_used = m_layout.dataOffset;
        m_line = m_layout.dataLine;
        if (m_layout.columns.isEmpty() && m_text.find_first_not_of(",;\t \r\n") != std::string::npos)
            failUnended();
    }

    const QStringList& columns() const override { return m_layout.columns; }
    bool favoursPoint() const override { return m_layout.delimiter != ';'; }

    bool next(Page& page) override {
        if (m_layout.columns.isEmpty())
            return false;
        m_text.erase(0, std::exchange(m_used, 0));
        if (m_text.size() < pageBytes)
            readMore();
        while (!m_text.empty()) {
            parse();
            if (m_used > 0) {
                fill(page);
                return true;
            }
            if (m_ended || m_text.size() > maxRowBytes)
                failUnended();
            for (const size_t size = m_text.size(); !m_ended && m_text.size() < 2 * size;)
                readMore();
        }
        return false;
    }

private:
    /// A row of another width than the header's.
    struct Misfit {
        int64_t number; ///< among all rows of the page, from 0
        int columns;
        std::string text;
    };

    static constexpr size_t pageBytes = size_t(256) << 10;

    void readMore() {
        if (m_ended || m_source.readMore(m_text))
            return;
        m_ended = true;
        if (!m_text.empty() && !m_text.ends_with('\n'))
            m_text += '\n';
    }

    [[noreturn]] void failUnended() const {
        throw Error(ErrorKind::Failed,
                    m_ended ? Text::tr("A quote opens in this row and never closes.")
                            : Text::tr("The row is longer than %1 MB, or a quote in it never closes.")
                                  .arg(maxRowMegabytes),
                    quotesRemedy(), m_file.at(m_line));
    }

    void parse() {
        m_misfits.clear();
        arrow::csv::ParseOptions options = csvOptions(m_file, m_layout.delimiter);
        options.invalid_row_handler = [this](const arrow::csv::InvalidRow& row) {
            m_misfits.push_back({row.number - 1, row.actual_columns, std::string(row.text)});
            return arrow::csv::InvalidRowResult::Skip;
        };
        const auto width = int(m_layout.columns.size());
        m_parser.emplace(options, width, 1, std::max(64, 200'000 / width));
        std::string_view text = m_text;
        if (text.ends_with('\r')) // its LF may be still to come
            text.remove_suffix(1);
        uint32_t size = 0;
        must(m_parser->Parse(text, &size));
        m_used = size;
        if (options.quoting)
            requireClosedValues(text.substr(0, size));
    }

    /// The parser lets text follow a closing quote. That is the mark of a quote that was not meant as one,
    /// and which may have swallowed rows.
    void requireClosedValues(std::string_view rows) const {
        const auto isBorder = [&](char letter) {
            return letter == m_layout.delimiter || letter == '\n' || letter == '\r';
        };
        for (size_t open = 0; (open = rows.find('"', open)) != std::string_view::npos; ++open) {
            if (open > 0 && !isBorder(rows[open - 1]))
                continue;
            size_t close = rows.find('"', open + 1);
            while (close + 1 < rows.size() && close != std::string_view::npos && rows[close + 1] == '"')
                close = rows.find('"', close + 2);
            const size_t next =
                close == std::string_view::npos ? close : rows.find_first_not_of(' ', close + 1);
            if (next == std::string_view::npos)
                return;
            if (!isBorder(rows[next]))
                throw Error(
                    ErrorKind::Failed,
                    Text::tr("A value starts with a quote, and goes on after the quote that closes it."),
                    quotesRemedy(), m_file.at(m_line + lineBreaksIn(rows.substr(0, open))));
            open = close;
        }
    }

    void fill(Page& page) {
        page.columns.resize(m_layout.columns.size());
        for (size_t i = 0; i < page.columns.size(); ++i) {
            page.columns[i].resize(m_parser->num_rows());
            Cell* cell = page.columns[i].data();
            must(m_parser->VisitColumn(int(i), [&](const uint8_t* data, uint32_t size, bool quoted) {
                std::string_view text(reinterpret_cast<const char*>(data), size);
                if (m_layout.padsCells && !quoted)
                    text = unpadded(text);
                const bool isEmptyString = quoted && !m_layout.quotesEverything;
                *cell++ = {text, !text.empty()   ? Cell::Form::Plain
                                 : isEmptyString ? Cell::Form::String
                                                 : Cell::Form::Null};
                return arrow::Status::OK();
            }));
        }
        numberRows(page);
    }

    /// Gives each row its line, and takes out those that hold no data.
    void numberRows(Page& page) {
        page.lines.clear();
        page.badRows.clear();
        const bool spansLines =
            lineBreaksIn(std::string_view(m_text).substr(0, m_used)) != m_parser->total_num_rows();
        auto misfit = m_misfits.begin();
        size_t row = 0;
        for (int64_t number = 0; number < m_parser->total_num_rows(); ++number) {
            const qint64 line = m_line++;
            if (misfit != m_misfits.end() && misfit->number == number) {
                m_line += lineBreaksIn(misfit->text);
                if (!isBlank(misfit->text, m_layout.delimiter))
                    page.badRows.push_back({line,
                                            Text::tr("Values in the row: %1. Columns in the header: %2.")
                                                .arg(misfit->columns)
                                                .arg(m_layout.columns.size()),
                                            misfit->text});
                ++misfit;
                continue;
            }
            const size_t kept = page.lines.size();
            if (holdsData(page, row))
                page.lines.push_back(line);
            for (size_t i = 0; (spansLines || kept != row) && i < page.columns.size(); ++i) {
                m_line += spansLines ? lineBreaksIn(page.columns[i][row].text) : 0;
                page.columns[i][kept] = page.columns[i][row];
            }
            ++row;
        }
        for (std::vector<Cell>& column : page.columns)
            column.resize(page.lines.size());
    }

    /// Not an empty row, nor the header again, as in files that were joined.
    bool holdsData(const Page& page, size_t row) {
        if (m_header.empty()) {
            for (const QString& name : m_layout.columns)
                m_header.push_back(name.toStdString());
        }
        bool isEmpty = true;
        bool isHeader = m_header.size() > 1;
        for (size_t i = 0; (isEmpty || isHeader) && i < page.columns.size(); ++i) {
            isEmpty = isEmpty && isBlank(page.columns[i][row].text);
            const std::string_view text = page.columns[i][row].text;
            isHeader = isHeader && text.substr(text.starts_with("\uFEFF") ? 3 : 0) == m_header[i];
        }
        return !isEmpty && !isHeader;
    }

    FileInput m_file;
    ByteSource m_source;
    CsvLayout m_layout;
    std::vector<std::string> m_header;
    std::string m_text;
    size_t m_used = 0;
    bool m_ended = false;
    qint64 m_line = 1;
    std::optional<arrow::csv::BlockParser> m_parser;
    std::vector<Misfit> m_misfits;
};

} // namespace

std::unique_ptr<CellReader> openCsv(const FileInput& file) {
    return std::make_unique<CsvReader>(file);
}

} // namespace penstock::files
