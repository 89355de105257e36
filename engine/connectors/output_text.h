#pragma once

#include "engine/core/column_view.h"

#include <string>

namespace penstock {

/// As valueText(), but a decimal keeps its trailing zeros.
std::string outputText(const Type& type, const ColumnView& column, int64_t row);
/// Plain digits, with zeros added up to `scale` places after the point. NaN stays as it is.
std::string withScale(std::string digits, int scale);

/// A value as JSON on one line. Numbers keep every digit; NaN and the infinities are strings. An array's
/// shape is left out.
void appendJson(std::string& out, const Type& type, const ColumnView& column, int64_t row);
void appendJsonString(std::string& out, std::string_view text);

/// `escape` gives what stands for a byte, or null where the byte stands for itself.
template <class Escape>
void appendEscaped(std::string& out, std::string_view text, Escape escape) {
    size_t done = 0;
    for (size_t i = 0; i < text.size(); ++i) {
        if (const char* replacement = escape(text[i])) [[unlikely]] {
            out.append(text.substr(done, i - done)).append(replacement);
            done = i + 1;
        }
    }
    out.append(text.substr(done));
}

} // namespace penstock
