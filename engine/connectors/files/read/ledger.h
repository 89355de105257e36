#pragma once

#include "engine/connectors/files/place/place.h"

#include <QHash>
#include <QJsonObject>

namespace penstock::files {

/// What is known of each file that an object has read.
class Ledger {
public:
    struct Record {
        QString stamp;        ///< stampOf() when it was read
        QString digest;       ///< of its content
        qint64 modified = 0;  ///< when that content was first seen; its rows' _modified
        qint64 lastLine = 0;  ///< the highest of any version of it
        qint64 goneSince = 0; ///< the day, if the file is no longer there
        QString firstPath;    ///< its rows' _file, if it has been renamed since
        QString copyOf;       ///< the file whose rows stand for this one's, which is then not loaded
        qint64 size = 0;      ///< of what the digest is of; 0 if that is not known
    };

    explicit Ledger(const QJsonObject& json);
    QJsonObject toJson(bool withGone) const;

    bool isEmpty() const { return m_records.isEmpty(); }
    std::optional<Record> find(const QString& path) const;
    void set(const QString& path, const Record& record) { m_records[path] = record; }

    const QMap<QString, Record>& records() const { return m_records; }
    /// Whether the file is known, and looks as it did when it was read.
    bool hasAsItIs(const FileEntry& file) const;

    /// Notes which files are there now, and forgets those that have been gone for long.
    void keepOnly(const std::vector<FileEntry>& present);

    qsizetype goneCount() const { return m_gone.size(); }
    /// If `file` is new, but has the content and the time of one that has gone, it takes over that record.
    void followRename(const FileEntry& file, const QString& digest);
    /// A copy takes over the record of its original if that has gone.
    void promoteCopies();

    /// The sign that each column's amounts have had, by the column's name.
    QMap<QString, QString> currencies;

private:
    void takeOver(const QString& gone, const QString& path);

    QMultiHash<QString, QString> m_gone;   ///< their paths, by digest
    QMultiHash<QString, QString> m_copies; ///< the paths of those that are there, by their original
    QMap<QString, Record> m_records;
};

QString stampOf(const FileEntry& file);

} // namespace penstock::files
