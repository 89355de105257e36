#include "engine/connectors/files/read/dotted_codes.h"

#include "engine/core/decimals.h"

#include <algorithm>

namespace penstock::files {

void DottedCodes::add(std::string_view text, bool isWritten, qint64 line) {
    constexpr size_t mostRemembered = 10'000;
    constexpr size_t longestPart = 3;
    if (!m_mayBeCodes)
        return;
    const size_t point = text.find('.');
    const std::string_view part = point == std::string_view::npos ? "" : text.substr(point + 1);
    const auto belongs = [](char letter) { return letter == '.' || (letter >= '0' && letter <= '9'); };
    if (!std::ranges::all_of(text, belongs) || part.size() > longestPart ||
        (part.size() > 1 && part[0] == '0')) {
        *this = {};
        m_mayBeCodes = false;
        return;
    }
    if (part.empty() || part == "0")
        return;
    if (m_first.line == 0 && isWritten)
        m_first = {line, std::string(text)};
    if (m_clash.line == 0 && m_lengths.size() < mostRemembered &&
        m_lengths.try_emplace(std::string(withoutTrailingZeros(text)), text.size()).first->second !=
            text.size())
        m_clash = {line, std::string(text)};
}

} // namespace penstock::files
