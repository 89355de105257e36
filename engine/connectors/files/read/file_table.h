#pragma once

#include "engine/connectors/files/read/column_guess.h"
#include "engine/connectors/scan.h"

#include <QHash>

namespace penstock::files {

/// The fields that Penstock adds to every file's rows.
constexpr auto fileField = "_file";
constexpr auto lineField = "_line";
constexpr auto modifiedField = "_modified";

/// One file as part of an object's table.
struct FilePart {
    struct Column {
        QString field; ///< empty for one with neither a name nor values
        Spelling spelling;
    };

    FileInput input;
    qint64 modified = 0;
    std::vector<Column> columns;
    qint64 lastLine = 0; ///< known once it has been read
};

/// "csv", "json", "xml", "excel" or "parquet" by the file's extension; empty if that says none.
QString formatOfName(const QString& name);
/// By the setting "format", or else by the name. Throws Error if neither says.
QString formatOf(const FileInput& file);
std::unique_ptr<CellReader> openCells(const FileInput& file);

/// Works out one table from many files, whose columns are matched by name.
class FileTable {
public:
    /// Throws Error if one of the user's types is none.
    explicit FileTable(const ScanRequest& request);

    /// Reads the file, all of it or only its start, and fills in its columns.
    void add(FilePart& part, bool wholly);

    /// The files' fields and the earlier ones, then those that Penstock adds.
    Fields fields() const;
    bool isChosen(const QString& field) const { return m_chosen.contains(keyOf(field)); }
    /// Whether its type is a mere default, since no value of it has been seen.
    bool isUnseen(const QString& field) const;

    const QStringList& notes() const { return m_notes; }

    /// Throws Error if the user gave a type for a field that no file has.
    void requireChosenFields() const;

private:
    struct Entry {
        QString name;
        std::optional<Type> type; ///< from earlier syncs, and from files that declare one
        Evidence evidence;
    };

    /// Equal for names that differ only in case, spaces and dashes.
    static QString keyOf(const QString& name);
    static QStringList distinctNames(const QStringList& written);
    Entry& entryFor(const QString& name);
    bool staysText(const QString& name) const;
    void addParquet(FilePart& part);
    void addCells(FilePart& part, bool wholly);

    std::vector<Entry> m_entries;
    QHash<QString, size_t> m_positions;
    QHash<QString, Field> m_chosen;
    QStringList m_ignored;
    QStringList m_notes;
};

} // namespace penstock::files
