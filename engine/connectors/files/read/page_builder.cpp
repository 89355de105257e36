#include "engine/connectors/files/read/page_builder.h"

#include "engine/connectors/files/read/reading.h"

namespace penstock::files {

void PageBuilder::start(Page& page) {
    throwIfCanceled(m_file.stop);
    m_page = &page;
    page.lines.clear();
    page.badRows.clear();
    page.columns.resize(m_keys.size());
    for (std::vector<Cell>& cells : page.columns)
        cells.clear();
    m_texts.release();
    m_pageBytes = 0;
}

bool PageBuilder::isFull() const {
    // Absent values take no room in the file, but a cell each here.
    constexpr size_t mostRows = 4096;
    constexpr size_t mostCells = 1 << 17;
    constexpr size_t mostBytes = 1 << 20;
    const size_t rows = m_page->lines.size() + m_page->badRows.size();
    return rows >= mostRows || rows * m_keys.size() >= mostCells || m_pageBytes >= mostBytes;
}

bool PageBuilder::finish() {
    for (std::vector<Cell>& cells : m_page->columns)
        cells.resize(m_page->lines.size());
    return !isEmpty();
}

size_t PageBuilder::find(std::string_view key, std::string_view name) {
    const auto [entry, isNew] = m_positions.try_emplace(m_sought.assign(key), m_keys.size());
    if (isNew) {
        if (m_keys.size() == maxColumns)
            throw tooManyColumns(m_file.at(m_line));
        m_keys.emplace_back(key);
        m_names << QString::fromUtf8(name);
        m_followers.push_back(0);
        m_page->columns.emplace_back();
    }
    return m_followers[m_afterLast] = entry->second;
}

void PageBuilder::beginRow(qint64 line) {
    m_line = line;
    m_rowBytes = 0;
    m_afterLast = 0;
    m_columnsBefore = m_keys.size();
}

std::string_view PageBuilder::keep(std::string_view text) {
    if (text.empty())
        return "";
    auto* copy = static_cast<char*>(m_texts.allocate(text.size(), 1));
    return {copy, text.copy(copy, text.size())};
}

void PageBuilder::refuse(const QString& reason) {
    if (!isRefused())
        m_refusal = reason;
}

void PageBuilder::endRow(qint64 number, std::string_view text) {
    if (m_rowBytes > maxRowBytes)
        throw rowTooLarge(m_file.at(m_line));
    m_pageBytes += m_rowBytes;
    if (!isRefused()) {
        m_page->lines.push_back(number);
        return;
    }
    m_pageBytes += text.size();
    m_page->badRows.push_back({number, std::exchange(m_refusal, {}), std::string(text)});
    for (; m_keys.size() > m_columnsBefore; m_keys.pop_back()) {
        m_positions.erase(m_keys.back());
        m_names.removeLast();
        m_followers.pop_back();
        m_page->columns.pop_back();
    }
    for (std::vector<Cell>& cells : m_page->columns)
        cells.resize(std::min(cells.size(), m_page->lines.size()));
}

} // namespace penstock::files
