#pragma once

#include "engine/connectors/files/read/cells.h"

#include <memory_resource>
#include <unordered_map>

namespace penstock::files {

/// Fills pages from records, which name their values in any order and may leave some out.
class PageBuilder {
public:
    explicit PageBuilder(const FileInput& file) : m_file(file) {}

    const QStringList& names() const { return m_names; }

    void start(Page& page);
    bool isEmpty() const { return m_page->lines.empty() && m_page->badRows.empty(); }
    bool isFull() const;
    /// Returns whether the page has anything.
    bool finish();

    /// The column that `key` stands for; a new one is named `name`.
    size_t column(std::string_view key, std::string_view name) {
        // Records mostly list their keys in one order, so the last key foretells the next.
        const size_t foretold = m_followers[m_afterLast];
        const size_t found = foretold < m_keys.size() && m_keys[foretold] == key ? foretold : find(key, name);
        m_afterLast = found + 1;
        return found;
    }

    /// Starts a row. `line` is where a message about it points.
    void beginRow(qint64 line);

    /// Sets a cell of the row. Its text must last as long as the page.
    void set(size_t column, Cell cell) {
        std::vector<Cell>& cells = m_page->columns[column];
        const size_t row = m_page->lines.size();
        if (cells.size() > row) [[unlikely]] {
            refuse(Text::tr("The record has two values for \"%1\".").arg(m_names[qsizetype(column)]));
            return;
        }
        if (cells.size() < row)
            cells.resize(row);
        cells.push_back(cell);
        m_rowBytes += cell.text.size();
    }

    /// A copy of `text` that lasts as long as the page.
    std::string_view keep(std::string_view text);

    /// Marks the row as bad, unless it is already.
    void refuse(const QString& reason);
    bool isRefused() const { return !m_refusal.isEmpty(); }

    /// Ends the row as Page::lines' `number`. A refused one becomes a BadRow of `text`, and adds no column.
    void endRow(qint64 number, std::string_view text);

private:
    size_t find(std::string_view key, std::string_view name);

    const FileInput& m_file;
    Page* m_page = nullptr;
    std::pmr::monotonic_buffer_resource m_texts;
    size_t m_pageBytes = 0;

    QStringList m_names;
    std::vector<std::string> m_keys;
    std::unordered_map<std::string, size_t> m_positions;
    std::string m_sought;
    std::vector<size_t> m_followers{0}; ///< the column that last began a row, then the one after each column
    size_t m_afterLast = 0;

    qint64 m_line = 0;
    size_t m_rowBytes = 0;
    size_t m_columnsBefore = 0;
    QString m_refusal;
};

} // namespace penstock::files
