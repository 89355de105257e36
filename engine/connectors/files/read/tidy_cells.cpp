#include "engine/connectors/files/read/tidy_cells.h"

#include "engine/connectors/files/read/spelled_values.h"

#include <QRegularExpression>

#include <algorithm>

namespace penstock::files {
namespace {

/// A label such as "Total", and beside it only numbers.
bool isTotals(const Page& page, size_t row) {
    static const QRegularExpression label("^((grand |sub-?)?totals?|sum|summe|gesamt|gesamtsumme):?$",
                                          QRegularExpression::CaseInsensitiveOption);
    int filled = 0;
    for (const std::vector<Cell>& column : page.columns) {
        const std::string_view text = trimmed(column[row].text);
        if (text.empty())
            continue;
        const bool mayBeLabel =
            text.size() < 14 && std::string_view("gstGST").find(text[0]) != std::string_view::npos;
        if (filled++ == 0
                ? !mayBeLabel || !QString::fromUtf8(QByteArrayView(text)).contains(label)
                : withoutCurrency(text).find_first_not_of("0123456789.,-' ") != std::string_view::npos)
            return false;
    }
    return filled > 1;
}

class TidyReader : public CellReader {
public:
    TidyReader(std::unique_ptr<CellReader> reader, const FileInput& file, bool mayHaveTotals)
        : m_reader(std::move(reader)), m_file(file),
          m_findsTotals(mayHaveTotals && file.settings["totals"] != "keep") {
        for (const QString& word : file.settings["null_values"].split(',', Qt::SkipEmptyParts))
            m_nullValues.push_back(word.trimmed() == "\"\"" ? std::string() : word.trimmed().toStdString());
    }

    const QStringList& columns() const override { return m_reader->columns(); }
    bool favoursPoint() const override { return m_reader->favoursPoint(); }

    bool next(Page& page) override {
        if (!m_reader->next(page))
            return false;
        for (const std::string& word : m_nullValues) {
            for (std::vector<Cell>& column : page.columns)
                std::ranges::replace_if(
                    column, [&](const Cell& cell) { return trimmed(cell.text) == word; }, Cell());
        }
        std::vector<bool> totals(m_findsTotals ? page.lines.size() : 0);
        for (size_t row = 0; row < totals.size(); ++row) {
            totals[row] = isTotals(page, row);
            if (totals[row] && m_file.settings["totals"] != "skip")
                throw Error(ErrorKind::Failed, Text::tr("The row looks like a row of totals, not like data."),
                            Text::tr("Set the object's \"totals\" to skip or to keep."),
                            m_file.at(page.lines[row]));
        }
        dropRows(page, totals);
        return true;
    }

private:
    std::unique_ptr<CellReader> m_reader;
    FileInput m_file;
    bool m_findsTotals;
    std::vector<std::string> m_nullValues;
};

} // namespace

void dropRows(Page& page, const std::vector<bool>& dropped) {
    if (std::find(dropped.begin(), dropped.end(), true) == dropped.end())
        return;
    const auto drop = [&](auto& values) {
        std::erase_if(values, [&](const auto& value) { return dropped[&value - values.data()]; });
    };
    std::ranges::for_each(page.columns, drop);
    drop(page.lines);
}

std::unique_ptr<CellReader> tidied(std::unique_ptr<CellReader> reader, const FileInput& file,
                                   bool mayHaveTotals) {
    return std::make_unique<TidyReader>(std::move(reader), file, mayHaveTotals);
}

} // namespace penstock::files
