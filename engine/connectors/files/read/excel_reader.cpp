#include "engine/connectors/files/read/header_row.h"
#include "engine/connectors/files/read/page_builder.h"
#include "engine/connectors/files/read/reading.h"
#include "engine/connectors/files/read/workbook.h"

#include <QRegularExpression>

#include <algorithm>
#include <deque>
#include <set>

namespace penstock::files {
namespace {

struct Range {
    QString sheet;
    int left = 1;
    int right = INT_MAX;
    int top = 1;
    int bottom = INT_MAX;
};

Range rangeOf(const FileInput& file) {
    static const QRegularExpression form(
        R"(^(?:'(.+)'!|(.+)!)?([a-z]{0,3})(\d{0,9})(?::([a-z]{0,3})(\d{0,9}))?$)",
        QRegularExpression::CaseInsensitiveOption);
    const QString text = file.settings.value("range").trimmed();
    const qsizetype cellsStart = text.lastIndexOf('!') + 1;
    const auto match = form.match(text.left(cellsStart) + text.mid(cellsStart).remove('$').remove(' '));
    const auto orOpen = [](int bound) { return bound > 0 ? bound : INT_MAX; };
    Range range{match.captured(1).replace("''", "'") + match.captured(2), columnNumber(match.captured(3)),
                orOpen(columnNumber(match.captured(5))), match.captured(4).toInt(),
                orOpen(match.captured(6).toInt())};
    if (!match.hasMatch() || range.left > range.right || range.top > range.bottom)
        throw Error(ErrorKind::Invalid, Text::tr("\"range\" cannot be \"%1\".").arg(text),
                    Text::tr("Write it like B2:F100, B:F, or B2 for all from that cell on."), file.name);
    return range;
}

bool hasData(const Sheet& sheet) {
    SheetRow row;
    for (const auto next = sheet.open(); next(row);) {
        if (!row.cells.empty())
            return true;
    }
    return false;
}

Sheet chooseSheet(const std::vector<Sheet>& sheets, const QString& wanted, const FileInput& file) {
    if (sheets.empty())
        throw damagedWorkbook(file.name);
    QStringList names;
    if (!wanted.isEmpty()) {
        for (const Sheet& sheet : sheets) {
            if (sheet.name.trimmed().compare(wanted, Qt::CaseInsensitive) == 0)
                return sheet;
            names << sheet.name;
        }
        if (const size_t number = wanted.toUInt(); number >= 1 && number <= sheets.size())
            return sheets[number - 1];
        throw Error(ErrorKind::Failed, Text::tr("The workbook has no sheet \"%1\".").arg(wanted),
                    Text::tr("Set \"sheet\" to one of %1.").arg(listed(names)), file.name);
    }
    const Sheet* chosen = &sheets.front();
    for (const bool hidden : {false, true}) {
        for (const Sheet& sheet : sheets) {
            if (sheets.size() > 1 && sheet.isHidden == hidden && hasData(sheet)) {
                chosen = &sheet;
                names << sheet.name;
            }
        }
        if (!names.isEmpty())
            break;
    }
    if (names.size() > 1)
        throw Error(ErrorKind::Failed, Text::tr("Several sheets have data: %1.").arg(listed(names)),
                    Text::tr("Set \"sheet\" to one of them."), file.name);
    return *chosen;
}

class ExcelReader : public CellReader {
public:
    explicit ExcelReader(const FileInput& file)
        : m_range(rangeOf(file)), m_archive(file), m_rows(m_archive.file()) {
        const auto sheets = m_archive.has("content.xml") ? odsSheets(m_archive) : xlsxSheets(m_archive);
        const QString wanted = m_range.sheet.isEmpty() ? file.settings.value("sheet") : m_range.sheet;
        m_next = chooseSheet(sheets, wanted.trimmed(), file).open();
        readHeader(file);
    }

    const QStringList& columns() const override { return m_rows.names(); }
    bool favoursPoint() const override { return false; } // its text has no sign of the locale

    bool next(Page& page) override {
        m_rows.start(page);
        for (SheetRow row; !m_rows.isFull() && (!m_ahead.empty() || readRow(row));) {
            if (!m_ahead.empty()) {
                row = std::move(m_ahead.front());
                m_ahead.pop_front();
            }
            add(row);
        }
        return m_rows.finish();
    }

private:
    /// The next row that has something in the range. The sheet is read to its end, where damage shows.
    bool readRow(SheetRow& row) {
        while (m_next && m_next(row)) {
            std::erase_if(row.cells, [&](const SheetCell& cell) {
                return cell.column < m_range.left || cell.column > m_range.right;
            });
            const bool isBlank = std::ranges::all_of(row.cells, [](const SheetCell& cell) {
                return !cell.lacksResult && cell.text.find_first_not_of(' ') == std::string::npos;
            });
            if (!isBlank && row.number >= m_range.top && row.number <= m_range.bottom)
                return true;
        }
        m_next = nullptr;
        return false;
    }

    /// The columns in which the rows read ahead have something.
    std::set<int> usedColumns() const {
        std::set<int> used;
        for (const SheetRow& row : m_ahead) {
            for (const SheetCell& cell : row.cells)
                used.insert(cell.column);
            if (used.size() > maxColumns)
                throw tooManyColumns(m_archive.file().at(row.number));
        }
        return used;
    }

    static std::string_view textIn(const SheetRow& row, int column) {
        const auto cell = std::ranges::lower_bound(row.cells, column, {}, &SheetCell::column);
        return cell != row.cells.end() && cell->column == column ? cell->text : std::string_view("");
    }

    void readHeader(const FileInput& file) {
        constexpr size_t enough = 50;
        const qint64 stated = file.settings.value("header_line").toLongLong();
        size_t bytes = 0;
        for (SheetRow row; m_ahead.size() < enough && bytes < maxRowBytes && readRow(row);) {
            if (row.number < stated)
                continue;
            for (const SheetCell& cell : row.cells)
                bytes += cell.text.size();
            m_ahead.push_back(row);
        }
        if (m_ahead.empty() && stated <= 1)
            return;
        std::vector<LeadingRow> leading;
        const std::set<int> used = usedColumns();
        for (const SheetRow& row : m_ahead) {
            if (!leading.empty() && leading.back().line + 1 < row.number) // a gap sets a title apart
                leading.push_back({row.number - 1, QStringList(qsizetype(used.size()))});
            leading.push_back({row.number, {}});
            for (const int column : used)
                leading.back().cells << QString::fromUtf8(textIn(row, column));
        }
        const std::optional<size_t> header = findHeader(file, leading);
        std::erase_if(m_ahead,
                      [&](const SheetRow& row) { return header && row.number < leading[*header].line; });

        std::set<int> columns = usedColumns();
        if (!header && !columns.empty()) { // they go by their places, so an empty one keeps its own
            for (int column = m_range.left > 0 ? m_range.left : 1;
                 column < *columns.rbegin() && columns.size() <= maxColumns; ++column)
                columns.insert(column);
        }
        Page none;
        m_rows.start(none);
        m_rows.beginRow(m_ahead.empty() ? 1 : m_ahead.front().number);
        for (const int column : columns)
            m_rows.column(std::to_string(column), header ? textIn(m_ahead.front(), column) : "");
        if (header)
            m_ahead.pop_front();
    }

    void add(const SheetRow& row) {
        m_rows.beginRow(row.number);
        for (const SheetCell& cell : row.cells) {
            m_rows.set(m_rows.column(std::to_string(cell.column), ""), {m_rows.keep(cell.text), cell.form});
            if (cell.lacksResult)
                m_rows.refuse(Text::tr(
                    "A formula was saved without its result. Open the workbook in a spreadsheet program and save it again."));
        }
        std::string text;
        for (size_t i = 0; m_rows.isRefused() && i < row.cells.size(); ++i)
            text.append(i > 0 ? "\t" : "").append(row.cells[i].text);
        m_rows.endRow(row.number, text);
    }

    Range m_range;
    Archive m_archive;
    PageBuilder m_rows;
    std::function<bool(SheetRow&)> m_next;
    std::deque<SheetRow> m_ahead;
};

} // namespace

std::unique_ptr<CellReader> openExcel(const FileInput& file) {
    return std::make_unique<ExcelReader>(file);
}

} // namespace penstock::files
