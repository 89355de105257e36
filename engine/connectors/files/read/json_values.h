#pragma once

#include "engine/connectors/files/read/cells.h"
#include "engine/connectors/files/read/reading.h"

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

/// Finds the records of a document, by the setting "records" or else by its shape.
class RecordFinder {
public:
    explicit RecordFinder(const FileInput& file)
        : m_isGiven(!file.settings.value("records").trimmed().isEmpty()) {
        // "$.a.b[*]", ".a.b[]" and "/a/b" are how other tools spell "a.b".
        QString path = file.settings.value("records").trimmed();
        for (const char* ending : {"[*]", "[]"})
            path.chop(path.endsWith(ending) ? qsizetype(std::strlen(ending)) : 0);
        if (path == "$" || path.startsWith("$."))
            path.remove(0, 1);
        if (path.startsWith('/'))
            path.replace('/', '.');
        m_wanted = (path == "."                              ? ""
                    : path.isEmpty() || path.startsWith('.') ? path
                                                             : '.' + path)
                       .toStdString();
    }

    bool isGiven() const { return m_isGiven; }

    /// Checks all of `root`, which is an object or an array.
    void survey(Value root) {
        m_matches.clear();
        m_arrays.clear();
        m_route.clear();
        visit(root, "");
    }

    /// After survey(): the place of each key on the way to the records; absent if there are none.
    std::optional<std::vector<size_t>> route(const QString& place) const {
        QStringList names;
        for (const Found& found : m_arrays)
            names << QString::fromStdString(found.path.empty() ? "." : found.path.substr(1));
        const QString wanted = QString::fromStdString(m_wanted).mid(1);
        if (m_isGiven && m_matches.size() > 1)
            throw Error(ErrorKind::Failed, Text::tr("The document has \"%1\" twice.").arg(wanted), {}, place);
        if (m_isGiven && m_matches.empty())
            throw Error(ErrorKind::Failed,
                        Text::tr("The document has no array or object at \"%1\".").arg(wanted),
                        names.isEmpty() ? Text::tr("Correct the setting \"records\", or remove it.")
                                        : Text::tr("Set \"records\" to one of %1.").arg(listed(names)),
                        place);
        if (m_isGiven)
            return m_matches.front().isNull ? std::nullopt : std::optional(m_matches.front().route);
        if (m_arrays.size() > 1)
            throw Error(
                ErrorKind::Failed,
                Text::tr("The document has several arrays of records: %1.").arg(listed(names)),
                Text::tr("Set \"records\" to one of them, or to \".\" if the document is one record."),
                place);
        return m_arrays.empty() ? std::vector<size_t>() : m_arrays.front().route;
    }

private:
    struct Found {
        std::string path;
        std::vector<size_t> route;
        bool isNull = false;
    };

    void visit(Value value, const std::string& path) {
        constexpr size_t mostNoted = 20;
        const std::string_view token = trimmed(value.raw_json_token());
        const auto depth = int(m_route.size());
        if (path == m_wanted && (token == "{" || token == "[" || token == "null"))
            m_matches.push_back({path, m_route, token == "null"});
        if (token == "{") {
            checkDepth(depth);
            m_route.push_back(0);
            for (simdjson::ondemand::field field : value.get_object()) {
                const std::string inner = (path + '.').append(field.unescaped_key(false).value());
                visit(field.value(), inner);
                ++m_route.back();
            }
            m_route.pop_back();
        } else if (token == "[") {
            checkDepth(depth);
            bool isEmpty = true;
            bool hasObjects = false;
            for (Value item : value.get_array()) {
                isEmpty = false;
                hasObjects = hasObjects || item.raw_json_token().starts_with('{');
                minify(item, depth + 1, nullptr);
            }
            // {"data": []} is an export of nothing, while {"tags": []} may well be a record.
            for (const char* usual : {".data", ".items", ".records", ".results", ".rows", ".value"})
                hasObjects = hasObjects || (isEmpty && path == usual);
            if (hasObjects && m_arrays.size() < mostNoted)
                m_arrays.push_back({path, m_route});
        } else {
            scalar(value, token);
        }
    }

    bool m_isGiven;
    std::string m_wanted; ///< with a point before each key
    std::vector<size_t> m_route;
    std::vector<Found> m_matches;
    std::vector<Found> m_arrays; ///< those that hold objects
};

} // namespace penstock::files::json
