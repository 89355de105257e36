#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace penstock {

/// Absent unless all of the text is one number that a T holds.
template <class T>
std::optional<T> numberIn(std::string_view text) {
    T value{};
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc() && end == text.end() ? std::optional(value) : std::nullopt;
}

} // namespace penstock
