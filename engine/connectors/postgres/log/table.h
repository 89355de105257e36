#pragma once

#include "engine/connectors/change_feed.h"
#include "engine/connectors/postgres/connection.h"

namespace penstock::postgres {

/// What the catalog says about a table, as far as it bears on reading its changes from the log.
struct Table {
    struct Column {
        QString name;
        int number = 0;
        uint32_t type = 0;
        uint32_t arrayType = 0; ///< 0 if there is no array of its type
        QString sender;         ///< the function that makes its binary form, or that of its items
        bool isGenerated = false;
        bool isBackfilled = false; ///< it was added with a value for the rows that were there
        QString version;           ///< changes when it is altered
        QStringList labels;        ///< a version of each composite, and enum value, within its type
    };

    /// The table itself, or one of its partitions that hold rows.
    struct Part {
        QString oid;
        QString name; ///< as SQL
        bool isLogged = false;
        bool isReadable = false;
        bool logsWholeRow = false; ///< REPLICA IDENTITY FULL
        QStringList identity;      ///< otherwise, what the log has of an old row
        QString version;           ///< changes when it is emptied, rewritten or attached
    };

    /// Why the application's updates and deletes would fail if it were published with just these columns, or
    /// with none given, with all. Absent if they would not.
    std::optional<Error> danger(const QStringList& only) const;
    /// Throws Error unless the log can tell the object's changes.
    void requireFit(const FeedObject& object) const;
    /// The columns that all its parts need published.
    QStringList identity() const;

    /// Null if there is none.
    const Column* column(const QString& wanted) const;
    bool isUnique(const QStringList& key) const;
    QStringList partOids() const;

    /// For a position: all that can change the rows without a trace in the log.
    QJsonObject shape(const Fields& fields) const;
    /// Why rows that were read under the shape `before` are out of date. Empty if they are not.
    QString whyStale(const QJsonObject& before, const Fields& fields) const;
    /// Partitions that have come since, and may have brought rows.
    std::vector<Part> newParts(const QJsonObject& before) const;

    QString oid;
    QString schema;
    QString table;
    QString name; ///< as SQL
    bool isPartitioned = false;
    bool hasPrimaryKey = false;
    bool refusesGenerated = false; ///< the server lets no generated column be in the identity
    std::vector<Column> columns;
    std::vector<Part> parts;
    std::vector<QStringList> uniqueKeys;

    /// Its entry in the publication, which is another each time it is added. Empty if it has none.
    QString entry;
    QStringList listed;      ///< the columns of that entry; empty for all
    bool isFiltered = false; ///< someone gave that entry a condition
};

/// The tables of these objects and those in the publication, in one query.
std::vector<Table> readTables(Connection& connection, const QList<FeedObject>& objects,
                              const QString& publication);

} // namespace penstock::postgres
