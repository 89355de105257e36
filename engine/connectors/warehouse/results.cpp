#include "engine/connectors/warehouse/results.h"

#include "engine/core/decimals.h"
#include "engine/core/error.h"
#include "engine/core/moments.h"
#include "engine/core/number_in.h"
#include "engine/core/value_parse.h"

#include <QJsonDocument>

#include <simdjson.h>

namespace penstock::warehouse {
namespace {

using simdjson::dom::element;

constexpr int64_t rowsPerBatch = 16'384;

Error malformed() {
    return {ErrorKind::Transient, Text::tr("The warehouse sent rows in a form that it should not."),
            Text::tr("Sync again.")};
}

/// BigQuery wraps each row and each cell in an object.
element unwrapped(element value, const char* key) {
    if (value.is_object() && value[key].get(value) != simdjson::SUCCESS)
        throw malformed();
    return value;
}

/// The rows of all pages.
class Rows {
public:
    explicit Rows(Result result) : m_result(std::move(result)) {}

    std::optional<Json::Cells> next() {
        while (!m_hasEnded) {
            if (const std::optional<Json::Cells> cells = m_page ? m_page() : std::nullopt) {
                if (std::ssize(*cells) != m_result.names.size())
                    throw malformed();
                ++m_seen;
                return cells;
            }
            m_page = nullptr; // so that only one page is in memory
            if (const std::optional<Result::Page> page = m_result.nextPage())
                m_page = page->json.rows(page->rows);
            m_hasEnded = !m_page;
        }
        if (m_seen != m_result.rows)
            throw Error(ErrorKind::Transient,
                        Text::tr("The query has %1 rows, but %2 came.").arg(m_result.rows).arg(m_seen),
                        Text::tr("Sync again."));
        return std::nullopt;
    }

private:
    Result m_result;
    std::function<std::optional<Json::Cells>()> m_page;
    qint64 m_seen = 0;
    bool m_hasEnded = false;
};

/// std::from_chars() takes no plus sign.
template <class T>
std::optional<T> signedIn(std::string_view cell) {
    return numberIn<T>(cell.substr(cell.starts_with('+') ? 1 : 0));
}

template <class T>
bool append(ColumnBuilder& column, const std::optional<T>& value) {
    if (value)
        column.appendFixed(*value);
    return value.has_value();
}

/// Without a regular expression, which appendParsed() takes for each value.
bool decodeQuickly(ColumnBuilder& column, const Type& type, std::string_view cell) {
    switch (type.kind) {
    case Kind::Text:
    case Kind::Json: column.appendBytes(cell); return true;
    case Kind::Int16: return append(column, signedIn<int16_t>(cell));
    case Kind::Int32: return append(column, signedIn<int32_t>(cell));
    case Kind::Int64: return append(column, signedIn<int64_t>(cell));
    case Kind::Float32: return append(column, signedIn<float>(cell));
    case Kind::Float64: return append(column, signedIn<double>(cell));
    case Kind::Decimal: return append(column, parseDecimal(cell, type.precision, type.scale));
    case Kind::Date:
    case Kind::Timestamp: {
        const std::optional<Moment> moment = parseMoment(cell);
        if (!moment ||
            moment->form != (type.kind == Kind::Date ? Moment::Form::Date : Moment::Form::Zoneless))
            return false;
        type.kind == Kind::Date ? column.appendFixed(int32_t(moment->micros / microsPerDay))
                                : column.appendFixed(moment->micros);
        return true;
    }
    default: return false;
    }
}

} // namespace

struct Json::Parsed {
    simdjson::dom::document document;
    bool isValid = false;

    std::optional<element> find(const QString& part) const {
        element found;
        return isValid && document.root().at_pointer(part.toStdString()).get(found) == simdjson::SUCCESS
                   ? std::optional(found)
                   : std::nullopt;
    }
};

Json::Json(const QByteArray& text) : m_parsed(std::make_shared<Parsed>()) {
    simdjson::dom::parser parser;
    m_parsed->isValid =
        parser.parse_into_document(m_parsed->document, text.constData(), size_t(text.size())).error() ==
        simdjson::SUCCESS;
}

bool Json::has(const QString& part) const {
    const std::optional<element> found = m_parsed->find(part);
    return found && !found->is_null();
}

QString Json::text(const QString& part) const {
    const std::optional<element> found = m_parsed->find(part);
    if (found && found->is_string())
        return QString::fromUtf8(found->get_string().value_unsafe());
    return found && (found->is_number() || found->is_bool()) ? QString::fromUtf8(simdjson::minify(*found))
                                                             : QString();
}

int Json::size(const QString& part) const {
    const std::optional<element> found = m_parsed->find(part);
    return found && found->is_array() ? int(found->get_array().value_unsafe().size()) : 0;
}

QJsonObject Json::object(const QString& part) const {
    const std::optional<element> found = m_parsed->find(part);
    return found ? QJsonDocument::fromJson(QByteArray::fromStdString(simdjson::minify(*found))).object()
                 : QJsonObject();
}

std::function<std::optional<Json::Cells>()> Json::rows(const QString& part) const {
    if (size(part) == 0)
        return [] { return std::optional<Cells>(); };
    const simdjson::dom::array rows = m_parsed->find(part).value().get_array().value_unsafe();
    return [parsed = m_parsed, row = rows.begin(), end = rows.end(),
            cells = std::vector<std::optional<std::string_view>>()]() mutable -> std::optional<Cells> {
        if (row == end)
            return std::nullopt;
        simdjson::dom::array values;
        if (unwrapped(*row, "f").get(values) != simdjson::SUCCESS)
            throw malformed();
        ++row;
        cells.clear();
        for (const element wrapped : values) {
            const element value = unwrapped(wrapped, "v");
            if (!value.is_null() && !value.is_string())
                throw malformed();
            cells.push_back(value.is_null() ? std::nullopt
                                            : std::optional(value.get_string().value_unsafe()));
        }
        return cells;
    };
}

bool decodeText(ColumnBuilder& column, const Type& type, std::string_view cell) {
    // A blank would be taken for NULL.
    return decodeQuickly(column, type, cell) ||
           ((!cell.empty() || type.kind == Kind::Binary) && appendParsed(column, type, cell));
}

bool decodeCount(ColumnBuilder& column, std::string_view cell, int unitDigits) {
    const std::optional<Int128> micros = parseDecimal(withoutTrailingZeros(cell), 18, unitDigits);
    if (micros)
        column.appendFixed(int64_t(*micros));
    return micros.has_value();
}

Grid wholeGrid(Result result) {
    Grid grid{result.names};
    Rows rows(std::move(result));
    while (const std::optional<Json::Cells> cells = rows.next()) {
        Grid::Row& row = grid.rows.emplace_back();
        for (const std::optional<std::string_view>& cell : *cells)
            row.push_back(cell ? std::optional(QString::fromUtf8(*cell)) : std::nullopt);
    }
    return grid;
}

std::function<Batch()> batchesOf(Result result, Fields fields, Decode decode) {
    return [rows = std::make_shared<Rows>(std::move(result)), batch = std::make_shared<BatchBuilder>(fields),
            fields, decode] {
        for (qint64 bytes = 0; batch->rows() < rowsPerBatch && bytes < batchBytes;) {
            const std::optional<Json::Cells> cells = rows->next();
            if (!cells)
                break;
            for (size_t i = 0; i < fields.size(); ++i) {
                const std::optional<std::string_view>& cell = (*cells)[i];
                bytes += cell ? std::ssize(*cell) : 0;
                if (!cell)
                    (*batch)[i].appendNull();
                else if (!decode((*batch)[i], fields[i].type,
                                 *cell)) // the value may be one to hash, so not shown
                    throw Error(
                        ErrorKind::Failed,
                        Text::tr(
                            "A value of type %1 cannot be carried exactly, as with a time finer than a microsecond.")
                            .arg(typeLabel(fields[i].type)),
                        Text::tr(
                            "Read the table through a query that casts the column to text, or skip the field."),
                        Text::tr("column %1").arg(fields[i].name));
            }
        }
        return batch->finish();
    };
}

} // namespace penstock::warehouse
