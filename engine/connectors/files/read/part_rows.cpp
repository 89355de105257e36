#include "engine/connectors/files/read/part_rows.h"

#include "engine/connectors/files/read/file_format.h"
#include "engine/connectors/files/read/parquet_reader.h"
#include "engine/connectors/files/read/tidy_cells.h"

#include <QJsonDocument>

#include <arrow/array/data.h>
#include <arrow/record_batch.h>

#include <algorithm>

namespace penstock::files {

PartRows::PartRows(std::vector<FilePart>& parts, const FileTable& table, Fields fields, int batchRows,
                   Scan::SetAside setAside, std::function<void(const FilePart&)> onPartRead)
    : m_parts(parts), m_table(table), m_fields(std::move(fields)), m_batchRows(batchRows),
      m_setAside(std::move(setAside)), m_onPartRead(std::move(onPartRead)), m_builder(m_fields) {}

// A batch takes rows from as many files as it needs, so that small files cost little.
Batch PartRows::next() {
    for (m_bytes = 0; m_builder.rows() < m_batchRows && m_bytes < batchBytes;) {
        if (m_part == nullptr) {
            if (m_number == m_parts.size())
                break;
            openPart();
        } else if (m_parquet) {
            if (m_builder.rows() > 0)
                break;
            if (Batch batch = nextParquet())
                return batch;
            closePart();
        } else if (m_taken < m_page.lines.size()) {
            const size_t to = std::min(m_page.lines.size(), m_taken + size_t(m_batchRows - m_builder.rows()));
            appendRows(std::exchange(m_taken, to), to);
        } else if (!nextPage()) {
            closePart();
        }
    }
    return m_builder.finish();
}

void PartRows::openPart() {
    m_part = &m_parts[m_number++];
    m_part->lastLine = 0;
    m_fileName = m_part->rowName.toStdString();
    m_origins.assign(m_fields.size(), {});
    m_unseenColumns.clear();
    m_keyColumns.clear();
    std::vector<int> positions;
    std::vector<Type> types;
    for (size_t column = 0; column < m_part->columns.size(); ++column) {
        const auto& [name, spelling] = m_part->columns[column];
        const int field = indexOf(m_fields, name);
        if (name.isEmpty() || (field >= 0 && m_table.isUnseen(name)))
            m_unseenColumns.push_back(int(column));
        if (field < 0)
            continue;
        if (m_table.isKey(name))
            m_keyColumns.push_back({column, spelling.isSheet && m_fields[field].type.kind != Kind::Text});
        m_origins[field] = {int(column),
                            CellConverter(m_fields[field].type, spelling, m_table.isChosen(name))};
        positions.push_back(int(column));
        types.push_back(m_fields[field].type);
    }
    if (m_table.isKey(lineField))
        m_keyColumns.clear();
    if (formatOf(m_part->input) != "parquet") {
        m_reader = openCells(m_part->input);
        return;
    }
    const Fields declared = parquetFields(m_part->input);
    for (size_t i = 0; i < positions.size(); ++i) {
        const Field& own = declared.at(positions[i]);
        const std::optional<Type> wide = widen(own.type, types[i]);
        if (typeLabel(types[i]) != "text" && (!wide || typeLabel(*wide) != typeLabel(types[i])))
            throw Error(
                ErrorKind::Failed,
                Text::tr("Its type, %1, cannot be read as %2.").arg(typeLabel(own.type), typeLabel(types[i])),
                Text::tr(
                    "Remove it from the object's \"types\", or keep files of other formats in another object."),
                m_part->input.name + ", " + Text::tr("column %1").arg(own.name));
    }
    for (Origin& origin : m_origins) {
        if (origin.column >= 0)
            origin.column = int(std::ranges::find(positions, origin.column) - positions.begin());
    }
    m_parquet = readParquet(m_part->input, positions, types, m_batchRows);
}

void PartRows::closePart() {
    m_reader.reset();
    m_parquet.reset();
    m_page.lines.clear();
    m_onPartRead(*std::exchange(m_part, nullptr));
}

bool PartRows::nextPage() {
    m_taken = 0;
    if (!m_reader->next(m_page))
        return false;
    if (m_page.columns.size() > m_part->columns.size())
        throw Surprise();
    for (const int column : m_unseenColumns) {
        const QString& field = m_part->columns[column].field;
        const bool takesGaps = !field.isEmpty() && m_table.hasOnlyGaps(field);
        const auto hasValue = [&](const Cell& cell) {
            return takesGaps ? !isGap(cell) : !trimmed(cell.text).empty();
        };
        if (size_t(column) < m_page.columns.size() && std::ranges::any_of(m_page.columns[column], hasValue))
            throw Surprise();
    }
    for (const BadRow& row : m_page.badRows)
        m_setAside({ErrorKind::Failed, row.reason, {}, m_part->input.at(row.line)}, row.text);
    if (!m_page.lines.empty())
        m_part->lastLine = m_page.lines.back();
    dropUnfitRows();
    return true;
}

std::string PartRows::textOf(size_t row) const {
    QJsonArray cells;
    for (const std::vector<Cell>& column : m_page.columns)
        cells.append(column[row].form == Cell::Form::Null
                         ? QJsonValue()
                         : QString::fromUtf8(QByteArrayView(column[row].text)));
    return QJsonDocument(cells).toJson(QJsonDocument::Compact).toStdString();
}

void PartRows::dropUnfitRows() {
    // Only a type that the user chose can be too narrow for a value.
    std::vector<bool> isUnfit(m_page.lines.size());

    for (size_t i = 0; i < m_fields.size(); ++i) {
        const auto& [name, type, nullable, canBeCursor] = m_fields[i];
        Origin& origin = m_origins[i];
        if (size_t(origin.column) >= m_page.columns.size() || type.kind == Kind::Text ||
            !m_table.isChosen(name))
            continue;
        ColumnBuilder trial(arrowType(type));
        for (size_t row = 0; row < isUnfit.size(); ++row) {
            const Cell& cell = m_page.columns[origin.column][row];
            if (isUnfit[row] || origin.converter->append(cell, trial))
                continue;
            isUnfit[row] = true;
            m_setAside({ErrorKind::Failed,
                        Text::tr("The value is not exactly of the chosen type, %1.").arg(typeLabel(type)),
                        {},
                        m_part->input.at(m_page.lines[row]) + ", " + Text::tr("column %1").arg(name)},
                       textOf(row));
        }
    }
    // Rows without a key would all count as one, and so would keys that differ only in their words for NULL.
    for (size_t row = 0; !m_keyColumns.empty() && row < isUnfit.size(); ++row) {
        const auto textAt = [&](const KeyColumn& key) {
            return key.column < m_page.columns.size() ? trimmed(m_page.columns[key.column][row].text)
                                                      : std::string_view();
        };
        const bool hasWord = std::ranges::any_of(
            m_keyColumns, [&](const KeyColumn& key) { return key.hasGaps && saysNoValue(textAt(key)); });
        const bool isEmpty =
            std::ranges::all_of(m_keyColumns, [&](const KeyColumn& key) { return textAt(key).empty(); });
        if (isUnfit[row] || !(hasWord || isEmpty))
            continue;
        isUnfit[row] = true;
        m_setAside({ErrorKind::Failed,
                    hasWord
                        ? Text::tr("The key has a word such as n/a, which takes a column of the type text.")
                        : Text::tr("The row has no value for the key."),
                    {},
                    m_part->input.at(m_page.lines[row])},
                   textOf(row));
    }
    dropRows(m_page, isUnfit);
}

void PartRows::appendOwn(const QString& field, ColumnBuilder& column, std::span<const qint64> lines) const {
    const bool isFile = field == fileField;
    const bool isLine = field == lineField;
    const bool isModified = field == modifiedField;
    for (const qint64 line : lines) {
        if (isFile)
            column.appendBytes(m_fileName);
        else if (isLine || isModified)
            column.appendFixed(isLine ? line : m_part->modified);
        else
            column.appendNull(); // a field of other files
    }
}

void PartRows::appendRows(size_t from, size_t to) {
    for (size_t i = 0; i < m_fields.size(); ++i) {
        Origin& origin = m_origins[i];
        ColumnBuilder& column = m_builder[i];
        if (size_t(origin.column) >= m_page.columns.size()) {
            appendOwn(m_fields[i].name, column, std::span(m_page.lines).subspan(from, to - from));
            continue;
        }
        for (const Cell& cell : std::span(m_page.columns[origin.column]).subspan(from, to - from)) {
            if (!origin.converter->append(cell, column))
                throw Surprise();
            m_bytes += qint64(cell.text.size());
        }
    }
}

Batch PartRows::nextParquet() {
    const Batch batch = m_parquet->next();
    if (!batch)
        return nullptr;
    std::vector<qint64> lines(rowCount(batch));
    std::ranges::generate(lines, [&] { return ++m_part->lastLine; });
    arrow::ArrayDataVector columns;
    for (size_t i = 0; i < m_fields.size(); ++i) {
        if (m_origins[i].column < 0)
            appendOwn(m_fields[i].name, m_builder[i], lines);
        columns.push_back(m_origins[i].column < 0 ? m_builder[i].finish()
                                                  : batch->column_data(m_origins[i].column));
    }
    return arrow::RecordBatch::Make(arrowSchema(m_fields), rowCount(batch), std::move(columns));
}

} // namespace penstock::files
