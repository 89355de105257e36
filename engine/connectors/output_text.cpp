#include "engine/connectors/output_text.h"

#include "engine/core/value_text.h"

#include <array>

namespace penstock {

std::string outputText(const Type& type, const ColumnView& column, int64_t row) {
    if (type.kind == Kind::Numeric && !type.array)
        return std::string(column.bytes(row));
    std::string text = valueText(type, column, row);
    return type.kind == Kind::Decimal && !type.array ? withScale(std::move(text), type.scale) : text;
}

std::string withScale(std::string digits, int scale) {
    if (scale == 0 || digits.empty() || digits.back() > '9')
        return digits;
    if (digits.find('.') == std::string::npos)
        digits += '.';
    digits.resize(std::max(digits.size(), digits.find('.') + 1 + scale), '0');
    return digits;
}

void appendJson(std::string& out, const Type& type, const ColumnView& column, int64_t row) {
    if (column.isNull(row)) {
        out += "null";
    } else if (type.array) {
        const Type item = itemType(type);
        out += '[';
        for (int64_t i = column.list().start(row); i < column.list().start(row + 1); ++i) {
            out += i > column.list().start(row) ? "," : "";
            appendJson(out, item, column.items(), i);
        }
        out += ']';
    } else if (type.kind == Kind::Json) { // a line break in it can only lie between its tokens
        appendEscaped(out, column.bytes(row), [](char c) { return c == '\n' || c == '\r' ? " " : nullptr; });
    } else if (type.kind == Kind::Text) {
        appendJsonString(out, column.bytes(row));
    } else {
        const std::string text = outputText(type, column, row);
        const bool isNumber = isOrdered(type) && !isMoment(type.kind) && text.back() <= '9';
        if (isNumber || type.kind == Kind::Boolean)
            out += text;
        else
            appendJsonString(out, text);
    }
}

void appendJsonString(std::string& out, std::string_view text) {
    static const auto escapes = [] {
        std::array<QByteArray, 256> table;
        for (char c = 0; c < ' '; ++c)
            table.at(c) = "\\u00" + QByteArray(1, c).toHex();
        table['\n'] = "\\n";
        table['\r'] = "\\r";
        table['\t'] = "\\t";
        table['"'] = "\\\"";
        table['\\'] = "\\\\";
        return table;
    }();
    out += '"';
    appendEscaped(out, text, [](char c) {
        const QByteArray& escape = escapes[uchar(c)];
        return escape.isEmpty() ? nullptr : escape.constData();
    });
    out += '"';
}

} // namespace penstock
