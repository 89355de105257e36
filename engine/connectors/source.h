#pragma once

#include "engine/connectors/scan.h"

namespace penstock {

/// A lower bound on a cursor. Rows whose cursor is NULL, or cannot be placed, always pass.
struct CursorBound {
    QString field;
    bool isMoment = false;
    qint64 from = 0; ///< inclusive: microseconds since 1970 for a moment, else the number itself
};

struct ReadRequest {
    ObjectInfo object;
    Fields fields; ///< those to read; no other leaves the source
    /// The types of the last read. An inferred type comes out no narrower than it was then.
    Fields previous;
    QStringList key;
    /// Fields that will be hashed. A value's text must not depend on the other values of its column.
    QStringList toHash;
    QString where;
    bool invertWhere = false; ///< read the rows that the filter keeps out
    std::optional<CursorBound> bound;
    std::optional<qint64> limit;
    int batchRows = 0;
};

/// What a source knows about the rows that a read cannot see yet.
struct Horizon {
    struct Transaction {
        QString id;
        std::optional<qint64> ageMicros; ///< absent if the source does not tell
    };

    qint64 utcNow = 0;
    /// The lowest that the source's wall clock will show from now on, as if it were UTC.
    qint64 localNow = 0;
    /// Transactions that may still commit rows which they stamped before the read.
    std::vector<Transaction> open;
};

/// One connection to a source. After any error it is thrown away. A source whose objects the user
/// defines has scan(); any other has begin(), read() and end().
class Source {
public:
    virtual ~Source() = default;

    virtual std::vector<ObjectInfo> catalog() = 0;

    /// The fields of one query, which must not be able to change anything, as an object that read() takes.
    /// The caller names it. Throws Error (Failed) where the source has no SQL.
    virtual ObjectInfo describe(const QString& query);

    /// Starts a read-only transaction: all reads until end() see the same data.
    virtual void begin() {}
    /// begin(), for reads by a cursor.
    virtual Horizon beginWithHorizon();
    /// The stream's fields have the types of the rows. It is read to its end before the next call.
    virtual BatchStream read(const ReadRequest& request);
    virtual void end() {}

    /// The files or the like that an object with these settings has now, oldest first. Reads none of them.
    virtual QStringList parts(const QMap<QString, QString>& /*settings*/) { return {}; }
    /// The result must not outlive this source.
    virtual std::unique_ptr<Scan> scan(const ScanRequest& request);
};

} // namespace penstock
