#pragma once

#include "engine/connectors/files/read/column_guess.h"
#include "engine/connectors/files/read/column_rules.h"

#include <QHash>

namespace penstock::files {

/// The fields that Penstock adds to every file's rows.
constexpr auto fileField = "_file";
constexpr auto lineField = "_line";
constexpr auto modifiedField = "_modified";
constexpr size_t addedFields = 3;

/// Up to this much is simply read twice. Beyond it, types are found from each file's start and checked
/// against every value as it is read, and only a surprise costs another pass.
constexpr qint64 bytesReadTwice = qint64(16) << 20;

/// One file as part of an object's table.
struct FilePart {
    struct Column {
        QString field; ///< empty for one with neither a name nor values
        Spelling spelling;
    };

    FileInput input;
    QString rowName; ///< its rows' _file
    qint64 modified = 0;
    std::vector<Column> columns;
    qint64 lastLine = 0; ///< known once it has been read
};

/// Works out one table from many files, whose columns are matched by name.
class FileTable {
public:
    /// Reads each file, all of it or only its start, and fills in its columns. None gets a name that is
    /// `reserved`. `currencies` are those of the earlier syncs. Throws Error.
    FileTable(const ScanRequest& request, std::vector<FilePart>& parts, bool wholly,
              QStringList reserved = {}, QMap<QString, QString> currencies = {});

    /// The files' fields and the earlier ones, then those that Penstock adds.
    Fields fields() const;
    bool isChosen(const QString& field) const { return m_chosen.contains(keyOf(field)); }
    /// Whether its type is a mere default, since no value of it has been seen.
    bool isUnseen(const QString& field) const;
    /// Whether it is text only for want of other values than words such as n/a.
    bool hasOnlyGaps(const QString& field) const;
    /// The sign that is dropped from each column of amounts.
    QMap<QString, QString> currencies() const;

    QStringList notes() const;

    /// Whether it is part of a key that the user chose.
    bool isKey(const QString& field) const;

private:
    struct Entry {
        QString name;
        std::optional<Type> type; ///< from earlier syncs, and from files that declare one
        Evidence evidence;
        QString oddPlace; ///< of the value that made it text
        QString gapPlace; ///< of its first word such as n/a
    };

    QStringList distinctNames(const QStringList& written) const;
    Entry& entryFor(const QString& name);
    bool staysText(const QString& name) const;
    void addAll(std::vector<FilePart>& parts, bool wholly);
    void requireFit() const;
    Spelling hintFor(const QString& name, const Spelling& inFile) const;
    void addParquet(FilePart& part);
    void addCells(FilePart& part, bool wholly);
    void addEvidence(Entry& entry, const Evidence& evidence, const ColumnGuess& guess, const FileInput& file);
    const Entry* findEntry(const QString& name) const;

    const ScanRequest& m_request;
    QStringList m_reserved;
    QMap<QString, QString> m_currencies;
    bool m_readsFiles = false; ///< and not the records of an API, a queue or a webhook
    ColumnRules m_rules;
    std::vector<Entry> m_entries;
    QHash<QString, size_t> m_positions;
    QHash<QString, Field> m_chosen;
    /// How files have proved that each field is spelled.
    QHash<QString, std::vector<Spelling>> m_proven;
    bool m_hasGuessed = false;
    QStringList m_notes;
};

} // namespace penstock::files
