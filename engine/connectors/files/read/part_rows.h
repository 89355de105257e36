#pragma once

#include "engine/connectors/files/read/cell_converter.h"
#include "engine/connectors/files/read/file_table.h"

#include <span>

namespace penstock::files {

/// Reads files one after another into batches of some of their table's fields.
class PartRows {
public:
    /// Thrown at a value or a column that the sample did not foresee.
    struct Surprise {};

    /// `onPartRead` is called as each file ends.
    PartRows(std::vector<FilePart>& parts, const FileTable& table, Fields fields, int batchRows,
             Scan::SetAside setAside, std::function<void(const FilePart&)> onPartRead);

    Batch next();

private:
    /// Where one of the fields comes from in the current file.
    struct Origin {
        int column = -1;
        std::optional<CellConverter> converter;
    };

    struct KeyColumn {
        size_t column = 0;
        bool hasGaps = false; ///< words such as n/a are NULL in it
    };

    void openPart();
    void closePart();
    bool nextPage();
    std::string textOf(size_t row) const;
    void dropUnfitRows();
    void appendRows(size_t from, size_t to);
    void appendOwn(const QString& field, ColumnBuilder& column, std::span<const qint64> lines) const;
    Batch nextParquet();

    std::vector<FilePart>& m_parts;
    const FileTable& m_table;
    const Fields m_fields;
    const int m_batchRows;
    const Scan::SetAside m_setAside;
    const std::function<void(const FilePart&)> m_onPartRead;
    BatchBuilder m_builder;
    qint64 m_bytes = 0;

    size_t m_number = 0;
    FilePart* m_part = nullptr;
    std::string m_fileName;
    std::vector<Origin> m_origins;
    std::vector<int> m_unseenColumns;
    std::vector<KeyColumn> m_keyColumns;
    std::unique_ptr<CellReader> m_reader;
    std::optional<BatchStream> m_parquet;
    Page m_page;
    size_t m_taken = 0;
};

} // namespace penstock::files
