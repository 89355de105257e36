#pragma once

#include "engine/connectors/files/read/cells.h"
#include "engine/connectors/files/read/reading.h"
#include "engine/connectors/output_text.h"

#include <simdjson.h>

// simdjson's On-Demand parser checks only what is asked of it, so these ask for everything.
// They throw simdjson_error.
namespace penstock::files::json {

using simdjson::ondemand::json_type;
using Value = simdjson::ondemand::value;

inline std::string_view trimmed(std::string_view text) {
    const auto isSpace = [](char letter) {
        return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
    };
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    return text;
}

/// simdjson checks a number only by converting it, which fails for long ones.
inline bool isNumber(std::string_view text) {
    size_t at = 0;
    const auto skip = [&](char letter) { return at < text.size() && text[at] == letter && ++at > 0; };
    const auto skipDigits = [&] {
        const size_t from = at;
        while (at < text.size() && text[at] >= '0' && text[at] <= '9')
            ++at;
        return at > from;
    };
    skip('-');
    if ((!skip('0') && !skipDigits()) || (skip('.') && !skipDigits()))
        return false;
    if (skip('e') || skip('E')) {
        if (!skip('+'))
            skip('-');
        return skipDigits() && at == text.size();
    }
    return at == text.size();
}

/// The cell of a value, or document, that is no object or array. Its text is a part of `token`, or else,
/// for a string with escapes, lies in the parser until that moves on to another document.
template <class Scalar>
Cell scalar(Scalar& value, std::string_view token, bool mayHaveEscapes = true) {
    if (token.starts_with('"')) {
        if (mayHaveEscapes && token.find('\\') != std::string_view::npos)
            return {value.get_string().value(), Cell::Form::String};
        value.get_raw_json_string().value();
        return {token.substr(1, token.size() - 2), Cell::Form::String};
    }
    if (isNumber(token))
        return {token, Cell::Form::Number};
    if (token == "true" || token == "false")
        return {token, Cell::Form::Boolean};
    if (token == "null")
        return {};
    const bool numeric =
        token == "NaN" || token.ends_with("Infinity") || token.find_first_of("+-.0123456789") == 0;
    throw simdjson::simdjson_error(numeric ? simdjson::NUMBER_ERROR : simdjson::TAPE_ERROR);
}

inline void checkDepth(int depth) {
    if (depth >= maxNesting)
        throw simdjson::simdjson_error(simdjson::DEPTH_ERROR);
}

/// Checks a value that lies inside `depth` others, and appends it to `out`, if any, without spaces and
/// needless escapes.
inline void minify(Value value, int depth, std::string* out) {
    const std::string_view token = trimmed(value.raw_json_token());
    const bool isObject = token == "{";
    if (!isObject && token != "[") {
        const Cell cell = scalar(value, token);
        if (out != nullptr && cell.form == Cell::Form::String)
            appendJsonString(*out, cell.text);
        else if (out != nullptr)
            out->append(token);
        return;
    }
    checkDepth(depth);
    const auto append = [out](char letter) {
        if (out != nullptr)
            *out += letter;
    };
    append(token.front());
    if (isObject) {
        for (simdjson::ondemand::field field : value.get_object()) {
            const std::string_view key = field.unescaped_key(false);
            if (out != nullptr)
                appendJsonString(*out, key);
            append(':');
            minify(field.value(), depth + 1, out);
            append(',');
        }
    } else {
        for (const Value item : value.get_array()) {
            minify(item, depth + 1, out);
            append(',');
        }
    }
    if (out != nullptr)
        closeJson(*out, isObject ? '}' : ']');
}

} // namespace penstock::files::json
