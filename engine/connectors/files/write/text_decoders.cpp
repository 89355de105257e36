#include "engine/connectors/files/place/local_file.h"
#include "engine/connectors/files/write/decoders.h"
#include "engine/connectors/output_text.h"

#include <QXmlStreamReader>

#include <simdjson.h>

#include <map>

namespace penstock::files {
namespace {

Error notAsWritten() {
    return {ErrorKind::Failed, Text::tr("The file is not as Penstock writes one."),
            Text::tr("Re-sync the object to write its files anew.")};
}

std::string_view trimmed(std::string_view json) {
    const QByteArrayView inner = QByteArrayView(json.data(), qsizetype(json.size())).trimmed();
    return {inner.data(), size_t(inner.size())};
}

/// Puts rows together from their cells.
class TextDecoder {
public:
    explicit TextDecoder(const Decoding& file)
        : m_columns(file.columns), m_file(file.path), m_rows(decodedAsText(file.columns)) {
        if (!m_file.open(QFile::ReadOnly))
            throw diskError(file.path, m_file.errorString());
        for (const Field& column : m_columns)
            m_positions.emplace(column.name.toStdString(), int(m_positions.size()));
    }
    virtual ~TextDecoder() = default;

    Batch next() {
        m_bytes = 0;
        for (m_row = 0; m_row < liveBatchRows && m_bytes < batchBytes && readRow(); ++m_row) {
            for (size_t i = 0; i < m_columns.size(); ++i) {
                if (m_rows[i].length() == m_row)
                    m_rows[i].appendNull();
            }
        }
        return m_rows.finish();
    }

protected:
    /// Calls set() for each cell that is not NULL. Returns false after the last row.
    virtual bool readRow() = 0;

    /// -1 for a column that is not wanted.
    int positionOf(std::string_view name) const {
        const auto found = m_positions.find(name);
        return found == m_positions.end() ? -1 : found->second;
    }

    void set(int position, std::string_view text) {
        if (position < 0)
            return;
        ColumnBuilder& column = m_rows[position];
        if (column.length() != m_row)
            throw notAsWritten();
        m_bytes += std::ssize(text);
        if (column.layout() == Layout::Bytes)
            column.appendBytes(text);
        else if (column.layout() == Layout::Bits)
            column.appendBoolean(text == "true");
        else
            column.appendFixed(QByteArrayView(text.data(), std::ssize(text)).toLongLong());
    }

    const Fields m_columns;
    QFile m_file;

private:
    std::map<std::string, int, std::less<>> m_positions;
    BatchBuilder m_rows;
    int64_t m_row = 0;
    qint64 m_bytes = 0;
};

class CsvDecoder : public TextDecoder {
public:
    explicit CsvDecoder(const Decoding& file)
        : TextDecoder(file), m_guards(file.spreadsheet != Spreadsheet::Off) {
        if (file.spreadsheet == Spreadsheet::Excel)
            m_file.skip(3); // the byte order mark
        forEachCell([&](size_t, std::optional<std::string_view> name) {
            m_header.push_back(positionOf(name.value_or("")));
        });
    }

private:
    bool readRow() override {
        return forEachCell([&](size_t number, std::optional<std::string_view> text) {
            if (number >= m_header.size())
                throw notAsWritten();
            if (text)
                set(m_header[number], *text);
        });
    }

    template <class Take>
    bool forEachCell(Take take) {
        QByteArray line = m_file.readLine();
        for (qsizetype quotes = line.count('"'); quotes % 2 != 0;) { // a value has a line break in it
            const QByteArray more = m_file.readLine();
            if (more.isEmpty())
                throw notAsWritten();
            quotes += more.count('"');
            line += more;
        }
        if (line.isEmpty())
            return false;
        std::string_view rest(line.constData(), line.size() - (line.endsWith('\n') ? 1 : 0));
        for (size_t number = 0;; ++number) {
            if (rest.starts_with('"')) {
                take(number, takeQuoted(rest));
            } else {
                const std::string_view text = rest.substr(0, rest.find(','));
                take(number, text.empty() ? std::nullopt : std::optional(text));
                rest.remove_prefix(text.size());
            }
            if (rest.empty())
                return true;
            if (!rest.starts_with(','))
                throw notAsWritten();
            rest.remove_prefix(1);
        }
    }

    std::string_view takeQuoted(std::string_view& rest) {
        m_text.clear();
        while (rest.starts_with('"')) {
            const size_t end = rest.find('"', 1);
            if (end == std::string_view::npos)
                throw notAsWritten();
            m_text += rest.substr(1, end - 1);
            rest.remove_prefix(end + 1);
            m_text += rest.starts_with('"') ? "\"" : "";
        }
        const bool isGuarded = m_guards && m_text.starts_with('\'') && looksLikeFormula(m_text);
        return std::string_view(m_text).substr(isGuarded ? 1 : 0);
    }

    bool m_guards;
    std::vector<int> m_header;
    std::string m_text;
};

class JsonLinesDecoder : public TextDecoder {
public:
    using TextDecoder::TextDecoder;

private:
    bool readRow() override {
        QByteArray line = m_file.readLine();
        if (line.isEmpty())
            return false;
        line.reserve(line.size() + qsizetype(simdjson::SIMDJSON_PADDING));
        try {
            simdjson::ondemand::document row =
                m_parser.iterate(line.constData(), line.size(), line.capacity());
            for (simdjson::ondemand::field cell : row.get_object()) {
                const int position = positionOf(cell.unescaped_key().value());
                const std::string_view json = trimmed(cell.value().raw_json().value());
                if (position >= 0 && (json != "null" || holdsJson(m_columns[position].type)))
                    set(position, json);
            }
        } catch (const simdjson::simdjson_error&) {
            throw notAsWritten();
        }
        return true;
    }

    static bool holdsJson(const Type& type) { return type.kind == Kind::Json && !type.array; }

    simdjson::ondemand::parser m_parser;
};

class XmlDecoder : public TextDecoder {
public:
    explicit XmlDecoder(const Decoding& file) : TextDecoder(file), m_xml(&m_file) {
        m_xml.readNextStartElement();
    }

private:
    bool readRow() override {
        m_hasRows = m_hasRows && m_xml.readNextStartElement();
        while (m_hasRows && m_xml.readNextStartElement()) {
            const int position = positionOf(m_xml.name().toUtf8().toStdString());
            set(position, m_xml.readElementText().toStdString());
        }
        if (m_xml.hasError())
            throw notAsWritten();
        return m_hasRows;
    }

    QXmlStreamReader m_xml;
    bool m_hasRows = true;
};

template <class Decoder>
std::function<Batch()> decode(const Decoding& file) {
    return [decoder = std::make_shared<Decoder>(file)] { return decoder->next(); };
}

} // namespace

std::function<Batch()> decodeCsv(const Decoding& file) {
    return decode<CsvDecoder>(file);
}

std::function<Batch()> decodeJsonLines(const Decoding& file) {
    return decode<JsonLinesDecoder>(file);
}

std::function<Batch()> decodeXml(const Decoding& file) {
    return decode<XmlDecoder>(file);
}

void spellPlainly(ColumnBuilder& texts, const Type& type, const ColumnView& column, int64_t row) {
    column.isNull(row) ? texts.appendNull() : texts.appendBytes(outputText(type, column, row));
}

void spellAsJson(ColumnBuilder& texts, const Type& type, const ColumnView& column, int64_t row) {
    if (column.isNull(row))
        return texts.appendNull();
    std::string json;
    appendJson(json, type, column, row);
    texts.appendBytes(trimmed(json));
}

Fields decodedAsText(const Fields& columns) {
    Fields fields = asText(columns);
    std::copy(columns.end() - 2, columns.end(), fields.end() - 2);
    return fields;
}

} // namespace penstock::files
