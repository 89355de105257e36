#include "engine/connectors/files/read/byte_source.h"
#include "engine/connectors/files/read/json_records.h"
#include "engine/connectors/files/read/page_builder.h"

#include <algorithm>

namespace penstock::files {
namespace {

using json::Value;
using simdjson::simdjson_error;
constexpr size_t nowhere = std::string_view::npos;

QString reasonFor(simdjson::error_code code) {
    switch (code) {
    case simdjson::UNCLOSED_STRING: return Text::tr("This is not valid JSON: a string has no closing quote.");
    case simdjson::UNESCAPED_CHARS:
        return Text::tr(
            "This is not valid JSON: a string holds a line break, a tab or another control character.");
    case simdjson::STRING_ERROR: return Text::tr("This is not valid JSON: a string has a wrong escape.");
    case simdjson::NUMBER_ERROR:
        return Text::tr("This is not valid JSON: a number is misspelled, or is NaN or Infinity.");
    case simdjson::INCOMPLETE_ARRAY_OR_OBJECT:
        return Text::tr("This is not valid JSON: it does not end with the bracket that closes it.");
    case simdjson::TRAILING_CONTENT:
        return Text::tr(
            "This is not valid JSON: more follows the end of the value. Several values need exactly one line each.");
    default:
        return Text::tr(
            "This is not valid JSON: a comma, colon, double quote or bracket is missing or out of place, or there is a comment.");
    }
}

bool isNested(std::string_view text) {
    return text.starts_with('{') || text.starts_with('[');
}

class JsonReader : public CellReader {
public:
    explicit JsonReader(const FileInput& file)
        : m_file(file), m_source(m_file, ByteSource::Form::Text), m_rows(m_file), m_finder(m_file),
          m_flattens(flattens(m_file)) {
        m_isLines = m_file.records || looksLikeLines();
        if (m_file.records) {
            Page none;
            m_rows.start(none);
            for (const QString& name : m_file.records->columns)
                m_rows.column(name.toStdString(), name.toStdString());
        }
        while (!m_isLines && readMore()) {
        }
    }

    const QStringList& columns() const override { return m_rows.names(); }

    bool next(Page& page) override {
        m_rows.start(page);
        while (!m_rows.isFull()) {
            try {
                if (m_item)
                    readItem();
                else if (nextText())
                    readText();
                else
                    break;
            } catch (const simdjson_error& error) {
                refuseText(error.error());
            }
        }
        if (m_file.records)
            m_file.records->onColumns(m_rows.names());
        return m_rows.finish();
    }

private:
    bool readMore() {
        throwIfCanceled(m_file.stop);
        const auto before = std::ptrdiff_t(m_bytes.size());
        m_hasEnded = m_hasEnded || !m_source.readMore(m_bytes);
        if (!m_endsLinesWithCr)
            m_endsLinesWithCr = m_bytes.find('\n') == nowhere && m_bytes.find('\r') < m_bytes.size() - 1;
        if (*m_endsLinesWithCr)
            std::replace(m_bytes.begin() + before, m_bytes.end(), '\r', '\n');
        if (m_bytes.size() > maxDocumentBytes)
            throw documentTooLarge(m_file.name, Text::tr("Save it as JSON Lines, which may have any size."));
        if (m_bytes.capacity() < m_bytes.size() + simdjson::SIMDJSON_PADDING)
            m_bytes.reserve(m_bytes.size() + simdjson::SIMDJSON_PADDING);
        return !m_hasEnded;
    }

    /// Where the line that starts at `from` ends, reading on as far as that needs.
    size_t lineEnd(size_t from) {
        for (size_t searched = from;;) {
            if (const size_t end = m_bytes.find('\n', searched); end != nowhere)
                return end;
            searched = m_bytes.size();
            if (m_isLines && searched - from > maxRowBytes)
                throw rowTooLarge(m_file.at(m_line + 1));
            if (!readMore())
                return m_bytes.size();
        }
    }

    std::string_view between(size_t from, size_t to) const {
        return std::string_view(m_bytes).substr(from, to - from);
    }

    simdjson::error_code parse(std::string_view text) {
        return m_parser.iterate(text.data(), text.size(), text.size() + simdjson::SIMDJSON_PADDING)
            .get(m_document);
    }

    bool isWhole(std::string_view line) {
        try {
            if (parse(line) != simdjson::SUCCESS)
                return false;
            if (!isNested(json::trimmed(line))) {
                rootScalar(line);
                return true;
            }
            json::minify(m_document.get_value(), 0, nullptr);
            return m_document.at_end();
        } catch (const simdjson_error&) {
            return false;
        }
    }

    /// In a document of several lines the first is no whole value, and no two in a row are whole objects.
    bool looksLikeLines() {
        constexpr size_t enough = 8;
        std::vector<std::pair<size_t, size_t>> lines;
        for (size_t from = 0; lines.size() < enough && from <= m_bytes.size();) {
            const size_t end = lineEnd(from);
            if (!json::trimmed(between(from, end)).empty())
                lines.emplace_back(from, end);
            from = end + 1;
        }
        const auto line = [&](size_t i) { return between(lines[i].first, lines[i].second); };
        if (lines.empty())
            return true;
        // A single line is both. Only the name tells whether {"id": 1, "parts": [{…}]} is a record or wraps
        // some.
        const bool named = m_file.name.contains(".jsonl", Qt::CaseInsensitive) ||
                           m_file.name.contains(".ndjson", Qt::CaseInsensitive);
        const bool isArray = json::trimmed(line(0)).starts_with('[');
        if (lines.size() == 1)
            return named && !isArray;
        if (isWhole(line(0)))
            return true;
        bool followsObject = named && lines.size() == 2;
        for (size_t i = 1; i < lines.size() && !isArray; ++i) {
            const bool isObject = json::trimmed(line(i)).starts_with('{') && isWhole(line(i));
            if (isObject && followsObject)
                return true;
            followsObject = isObject;
        }
        return false;
    }

    /// Moves to the next line that is not blank, or to the one document. Returns false at the page's end.
    bool nextText() {
        while (m_position <= m_bytes.size()) {
            size_t end = m_isLines ? m_bytes.find('\n', m_position) : m_bytes.size();
            if (end == nowhere) {
                if (!m_rows.isEmpty())
                    return false; // its cells point into the bytes
                m_bytes.erase(0, std::exchange(m_position, 0));
                end = lineEnd(0);
            }
            m_text = between(std::exchange(m_position, end + 1), end);
            ++m_line;
            if (m_isLines && m_text.size() > maxRowBytes)
                throw rowTooLarge(m_file.at(m_line));
            if (!json::trimmed(m_text).empty())
                return true;
        }
        return false;
    }

    Cell rootScalar(std::string_view text) {
        const std::string_view token = json::trimmed(m_document.raw_json_token());
        const Cell cell = json::scalar(m_document, token);
        if (token.size() != json::trimmed(text).size())
            throw simdjson_error(simdjson::TRAILING_CONTENT);
        return cell;
    }

    bool isOnePerLine() const { return m_isLines && !m_finder.isGiven(); }
    qint64 nextNumber() { return isOnePerLine() ? m_line : ++m_records; }

    void readText() {
        m_rows.beginRow(m_line);
        m_hasEscapes = m_text.find('\\') != nowhere;
        m_counted = m_text.data();
        const simdjson::error_code code = parse(m_text);
        m_isParsed = code == simdjson::SUCCESS;
        if (!m_isParsed)
            throw simdjson_error(code);
        if (!isNested(json::trimmed(m_text))) {
            const Cell cell = rootScalar(m_text);
            m_rows.set(m_rows.column("value", "value"), {m_rows.keep(cell.text), cell.form});
            m_rows.endRow(nextNumber(), m_text);
            return;
        }
        if (isOnePerLine())
            readRecord(m_document.get_value());
        else
            m_finder.survey(m_document.get_value());
        if (!m_document.at_end())
            throw simdjson_error(simdjson::TRAILING_CONTENT);
        if (isOnePerLine())
            m_rows.endRow(m_line, json::trimmed(m_text));
        else if (const auto route = m_finder.route(m_isLines ? m_file.at(m_line) : m_file.name))
            enter(*route);
    }

    void enter(const std::vector<size_t>& route) {
        m_document.rewind();
        Value value = m_document.get_value();
        for (const size_t place : route) {
            size_t passed = 0;
            for (simdjson::ondemand::field field : value.get_object()) {
                if (passed++ == place) {
                    value = field.value();
                    break;
                }
            }
        }
        if (value.type() == json::json_type::object) {
            readRecord(value);
            m_rows.endRow(nextNumber(), m_text);
        } else {
            m_item = value.get_array().begin().value();
        }
    }

    /// Where the parser stands, or else the end of the text.
    const char* location() {
        const char* place = nullptr;
        const char* end = m_text.data() + m_text.size();
        return m_document.current_location().get(place) == simdjson::SUCCESS ? std::min(place, end) : end;
    }

    qint64 lineAt(const char* place) {
        m_line += std::count(std::exchange(m_counted, place), place, '\n');
        return m_line;
    }

    void readItem() {
        if (!(*m_item != simdjson::ondemand::array_iterator())) {
            m_item.reset();
            return;
        }
        Value item = **m_item;
        const char* start = item.raw_json_token().data();
        m_rows.beginRow(lineAt(start));
        readRecord(item);
        m_rows.endRow(nextNumber(), json::trimmed({start, location()}));
        ++*m_item;
    }

    void readRecord(Value record) {
        m_name.clear();
        if (record.raw_json_token().starts_with('{'))
            readFields(record, 0);
        else
            readCell("value", record, json::trimmed(record.raw_json_token()), 0);
    }

    void readFields(Value object, int depth) {
        json::checkDepth(depth);
        const size_t prefix = m_name.size();
        for (simdjson::ondemand::field field : object.get_object()) {
            std::string_view name = field.escaped_key();
            if (m_hasEscapes && name.find('\\') != nowhere)
                name = field.unescaped_key(false);
            const std::string_view token = json::trimmed(field.value().raw_json_token());
            const bool spreads = m_flattens && token == "{";
            if (spreads || prefix > 0) {
                m_name.resize(prefix);
                name = m_name.append(name);
            }
            if (spreads) {
                m_name += '_';
                readFields(field.value(), depth + 1);
            } else {
                readCell(name, field.value(), token, depth + 1);
            }
        }
    }

    void readCell(std::string_view name, Value value, std::string_view token, int depth) {
        const size_t column = m_rows.column(name, name);
        if (isNested(token)) {
            m_nested.clear();
            json::minify(value, depth, &m_nested);
            m_rows.set(column, {m_rows.keep(m_nested), Cell::Form::Json});
            return;
        }
        Cell cell = json::scalar(value, token, m_hasEscapes);
        if (m_hasEscapes && cell.form == Cell::Form::String && cell.text.data() != token.data() + 1)
            cell.text = m_rows.keep(cell.text);
        if (cell.form == Cell::Form::String && m_file.records && m_file.records->areText)
            cell.form = Cell::Form::Plain;
        m_rows.set(column, cell);
    }

    /// The line of a document's fault. simdjson does not place those in strings, but no string spans lines.
    qint64 faultyLine(simdjson::error_code code) {
        if (m_isParsed) {
            const bool atEnd = code == simdjson::INCOMPLETE_ARRAY_OR_OBJECT;
            return lineAt(atEnd ? &json::trimmed(m_text).back() : location());
        }
        for (size_t from = 0; from < m_bytes.size(); ++m_line) {
            const size_t end = lineEnd(from);
            const simdjson::error_code own = parse(between(std::exchange(from, end + 1), end));
            if (own != simdjson::SUCCESS && own != simdjson::EMPTY)
                break;
        }
        return m_line;
    }

    void refuseText(simdjson::error_code code) {
        if (code == simdjson::MEMALLOC)
            throw std::bad_alloc();
        const QString place = m_file.at(m_isLines ? m_line : faultyLine(code));
        if (code == simdjson::DEPTH_ERROR)
            throw nestedTooDeeply(place);
        if (!m_isLines)
            throw Error(ErrorKind::Failed, reasonFor(code), Text::tr("Correct the file, or export it again."),
                        place);
        m_rows.refuse(reasonFor(code));
        m_rows.endRow(nextNumber(), json::trimmed(m_text));
    }

    FileInput m_file;
    ByteSource m_source;
    PageBuilder m_rows;
    json::RecordFinder m_finder;
    bool m_flattens;
    bool m_isLines = false;

    std::string m_bytes;
    size_t m_position = 0;
    bool m_hasEnded = false;
    std::optional<bool> m_endsLinesWithCr;
    qint64 m_line = 0;
    qint64 m_records = 0;

    std::string_view m_text;         ///< the line or document being read
    const char* m_counted = nullptr; ///< the place in it that m_line is for
    bool m_hasEscapes = false;
    bool m_isParsed = false;
    simdjson::ondemand::parser m_parser;
    simdjson::ondemand::document m_document;
    std::optional<simdjson::ondemand::array_iterator> m_item; ///< within an array of records
    std::string m_name;
    std::string m_nested;
};

} // namespace

std::unique_ptr<CellReader> openJson(const FileInput& file) {
    return std::make_unique<JsonReader>(file);
}

} // namespace penstock::files
