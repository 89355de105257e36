#include "engine/connectors/files/place/local_file.h"
#include "engine/connectors/files/write/encoder.h"
#include "engine/connectors/output_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace penstock::files {
namespace {

bool isText(const Type& type) {
    return !type.array && (type.kind == Kind::Text || type.kind == Kind::Json);
}

/// A file of a head, one piece of text for each row, and a foot.
class TextEncoder : public Encoder {
public:
    TextEncoder(const Setup& setup, std::string_view foot)
        : m_fields(setup.fields), m_file(setup.path, QIODevice::WriteOnly), m_foot(foot),
          m_room(setup.maxBytes - qint64(foot.size())) {}

    int64_t write(const Batch& batch, int64_t first) override {
        const std::vector<ColumnView> columns = viewsOf(batch);
        int64_t row = first;
        for (const int64_t end = rowCount(batch); row < end; ++row) {
            const size_t size = m_out.size();
            const qint64 guarded = m_guarded;
            appendRow(columns, row);
            if (std::exchange(m_hasRows, true) && qint64(m_out.size()) > m_room) {
                m_out.resize(size);
                m_guarded = guarded;
                break;
            }
        }
        flush();
        return row - first;
    }

    qint64 finish() override {
        m_out += m_foot;
        flush();
        return m_guarded;
    }

protected:
    virtual void appendRow(const std::vector<ColumnView>& columns, int64_t row) = 0;

    /// Lasts until the next call.
    std::string_view textOf(const Type& type, const ColumnView& column, int64_t row) {
        if (isText(type))
            return column.bytes(row);
        m_value = outputText(type, column, row);
        return m_value;
    }

    const Fields m_fields;
    std::string m_out;
    qint64 m_guarded = 0;

private:
    void flush() {
        m_file.write(m_out);
        m_room -= qint64(m_out.size());
        m_out.clear();
    }

    LocalFile m_file;
    std::string_view m_foot;
    qint64 m_room;
    bool m_hasRows = false;
    std::string m_value;
};

class CsvEncoder : public TextEncoder {
public:
    explicit CsvEncoder(const Setup& setup)
        : TextEncoder(setup, ""), m_guards(setup.spreadsheet != Spreadsheet::Off) {
        if (setup.spreadsheet == Spreadsheet::Excel)
            m_out = "\xEF\xBB\xBF";
        for (const Field& field : m_fields)
            appendCell(field.name.toStdString(), true);
        m_out.back() = '\n';
    }

private:
    void appendRow(const std::vector<ColumnView>& columns, int64_t row) override {
        for (size_t i = 0; i < columns.size(); ++i) {
            if (columns[i].isNull(row))
                m_out += ',';
            else
                appendCell(textOf(m_fields[i].type, columns[i], row), isText(m_fields[i].type));
        }
        m_out.back() = '\n';
    }

    void appendCell(std::string_view text, bool isUsers) {
        const bool guarded = isUsers && m_guards && looksLikeFormula(text);
        const auto isSpecial = [](char c) { return c == ',' || c == '"' || c == ';' || uchar(c) < ' '; };
        if (!guarded && !text.empty() && text.front() != ' ' && text.back() != ' ' &&
            std::ranges::none_of(text, isSpecial)) {
            m_out.append(text) += ',';
            return;
        }
        m_guarded += guarded ? 1 : 0;
        m_out += guarded ? "\"'" : "\"";
        appendEscaped(m_out, text, [](char c) { return c == '"' ? "\"\"" : nullptr; });
        m_out += "\",";
    }

    bool m_guards;
};

class JsonLinesEncoder : public TextEncoder {
public:
    explicit JsonLinesEncoder(const Setup& setup) : TextEncoder(setup, "") {
        for (const Field& field : m_fields) {
            appendJsonString(m_out, field.name.toStdString());
            m_keys.push_back(std::exchange(m_out, {}) + ':');
        }
    }

private:
    void appendRow(const std::vector<ColumnView>& columns, int64_t row) override {
        m_out += '{';
        for (size_t i = 0; i < columns.size(); ++i) {
            const Type& type = m_fields[i].type;
            if (type.kind == Kind::Json && !type.array && columns[i].isNull(row))
                continue; // null is one of its values
            m_out += m_keys[i];
            appendJson(m_out, type, columns[i], row);
            m_out += ',';
        }
        m_out.back() = '}';
        m_out += '\n';
    }

    std::vector<std::string> m_keys;
};

class XmlEncoder : public TextEncoder {
public:
    explicit XmlEncoder(const Setup& setup) : TextEncoder(setup, "</rows>\n") {
        m_out = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<rows>\n";
        for (const Field& field : m_fields)
            m_tags.push_back(field.name.toStdString() + '>');
    }

private:
    static const char* entity(char c) {
        switch (c) {
        case '<': return "&lt;";
        case '>': return "&gt;";
        case '&': return "&amp;";
        case '\r': return "&#13;"; // a parser turns a bare one into a line feed
        default: return nullptr;
        }
    }

    void appendRow(const std::vector<ColumnView>& columns, int64_t row) override {
        m_out += "<row>";
        for (size_t i = 0; i < columns.size(); ++i) {
            if (columns[i].isNull(row))
                continue;
            m_out.append("<").append(m_tags[i]);
            appendEscaped(m_out, textOf(m_fields[i].type, columns[i], row), entity);
            m_out.append("</").append(m_tags[i]);
        }
        m_out += "</row>\n";
    }

    std::vector<std::string> m_tags;
};

/// Keeps to letters that every edition of XML 1.0 allows in a name, as parsers follow different ones.
QString xmlName(QString field) {
    static const QRegularExpression other(
        R"([^A-Za-z0-9_.\-\x{C0}-\x{D6}\x{D8}-\x{F6}\x{F8}-\x{131}\x{134}-\x{13E}\x{141}-\x{148}\x{14A}-\x{17E})"
        R"(\x{3A3}-\x{3CE}\x{391}-\x{3A1}\x{401}-\x{40C}\x{40E}-\x{44F}\x{451}-\x{45C}\x{3041}-\x{3094})"
        R"(\x{30A1}-\x{30FA}\x{4E00}-\x{9FA5}\x{AC00}-\x{D7A3}])");
    field.replace(other, "_");
    const bool startsWell = !field.isEmpty() && (field[0].isLetter() || field[0] == '_');
    return startsWell ? field : '_' + field;
}

std::optional<sql::Unfit> findUnfitForXml(const Type& type, const ColumnView& column, int64_t from,
                                          int64_t to) {
    const auto isControl = [](char c) { return uchar(c) < ' ' && c != '\t' && c != '\n' && c != '\r'; };
    for (int64_t row = from; isText(type) && row < to; ++row) {
        const std::string_view text = column.isNull(row) ? "" : column.bytes(row);
        if (std::ranges::any_of(text, isControl) || text.find("\xEF\xBF\xBE") != std::string::npos ||
            text.find("\xEF\xBF\xBF") != std::string::npos)
            return sql::Unfit{
                row, QT_TRANSLATE_NOOP("penstock::Text", "text with a control character, U+FFFE or U+FFFF")};
    }
    return std::nullopt;
}

template <class T>
OutputFormat textOutput(const QString& name, const QString& label, bool holdsArrayShapes) {
    return {.name = name,
            .dialect = {.label = label,
                        .maxNameBytes = maxColumnNameBytes,
                        .namesIgnoreCase = true,
                        .holdsArrayShapes = holdsArrayShapes},
            .open = [](const Encoder::Setup& setup) -> std::unique_ptr<Encoder> {
                return std::make_unique<T>(setup);
            }};
}

} // namespace

// Apostrophes are passed over too, so that removing one from all such values gives the originals back.
bool looksLikeFormula(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of("' \t\r\n"), text.size()));
    if (text.size() > 1 && text[0] == '-' && text.find_first_not_of("0123456789.", 1) == std::string::npos)
        return false;
    // Spreadsheets for East Asia take the full-width signs as well.
    constexpr auto signs = std::to_array<std::string_view>({"=", "+", "-", "@", "＝", "＋", "－", "＠"});
    return std::ranges::any_of(signs, [&](std::string_view sign) { return text.starts_with(sign); });
}

OutputFormat csvOutput() {
    OutputFormat format = textOutput<CsvEncoder>("csv", "CSV", true);
    format.reader =
        R"(read_csv(%1, header = true, delim = ',', quote = '"', escape = '"', all_varchar = true, allow_quoted_nulls = false, %2))";
    return format;
}

OutputFormat jsonLinesOutput() {
    OutputFormat format = textOutput<JsonLinesEncoder>("jsonl", "JSON Lines", false);
    format.reader = "read_ndjson(%1, sample_size = -1, %2)";
    return format;
}

OutputFormat xmlOutput() {
    OutputFormat format = textOutput<XmlEncoder>("xml", "XML", true);
    format.dialect.findUnfit = findUnfitForXml;
    format.validName = xmlName;
    return format;
}

} // namespace penstock::files
