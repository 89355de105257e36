#pragma once

#include "engine/inspect/common_form.h"
#include "engine/inspect/tally.h"
#include "engine/inspect/verify.h"
#include "engine/run/endpoints.h"

#include <QMultiHash>
#include <QSet>

namespace penstock {

/// What a table should hold, and how its rows are to be understood.
struct Expectation {
    Changes changes; ///< with the fields before hashing
    QStringList hashed;
    DeleteMode deletes = DeleteMode::Flag;

    /// Where the source no longer has all that it once gave, as with files that were cleared away.
    struct Past {
        QStringList origin;        ///< the fields that say where a row came from
        bool mayOverrule = false;  ///< a row from an origin that is gone may be newer than the source's
        bool keepsAllKeys = false; ///< a key stays even when its origin drops it
    };
    std::optional<Past> past;
};

/// Compares one table with its source's rows. Without a past, the two sides may be fed side by side;
/// with one, the source comes first.
class TableCheck {
public:
    /// Throws Error if the table cannot be compared. `folder` takes temporary files.
    TableCheck(DestinationEnd& destination, Landing landing, Expectation expected, const QString& folder,
               const VerifyOptions& options);

    void addSource(const Batch& batch);
    void readTable(const std::stop_token& stop);
    /// Once both sides are in.
    void compare();

    /// The rows of the mismatches are found in a second pass: first over the source, then over the table.
    bool listsSource() const { return !m_wanted.isEmpty(); }
    void listSource(const Batch& batch);
    void listTable();

    Verdict verdict() const;
    /// The table's rows that the source could say nothing about. The verdict leaves them to the caller.
    qint64 unknownRows() const { return m_matching.unknown; }

    /// Whether only a read of all rows can put the table right.
    bool needsWholeRead() const;
    bool hasExtraRows() const { return m_matching.extra > 0 && !m_rules.allowsExtraRows; }
    /// Marks the source's rows whose key has a mismatch.
    void markDiffering(const Fields& fields, const Batch& batch, std::vector<bool>& marks) const;

private:
    using TakeRows = std::function<void(const Fields&, const Batch&)>;

    LiveRows open(Destination& destination) const;
    void forEachOfTable(const TakeRows& take);
    Batch landed(const Fields& fields, const Batch& batch) const;
    std::vector<Tally::Entry> entriesOfTable(const Fields& fields, const Batch& batch,
                                             const Batch& rows) const;
    bool hasRoomFor(Diff::Change change);

    DestinationEnd& m_destination;
    const Landing m_landing;
    const Expectation m_expected;
    const VerifyOptions& m_options;
    const Fields m_landedFields;
    QString m_salt;
    std::optional<CommonForm> m_form;
    bool m_hasTable = false;
    bool m_dropsCopies = false; ///< a snapshot leaves one row of each key
    MatchRules m_rules;
    std::unique_ptr<Tally> m_source;
    std::unique_ptr<Tally> m_table;
    qint64 m_rows = 0;
    QSet<uint64_t> m_origins;

    Matching m_matching;                     ///< its mismatches by key
    QMultiHash<uint64_t, Mismatch> m_wanted; ///< those not yet listed, by the source's digest
    std::array<int, 3> m_listedCounts{};
    std::vector<Diff::Row> m_listed;
    QMultiHash<std::pair<uint64_t, uint64_t>, qsizetype> m_awaited; ///< by key and digest; -1 for a delete
};

} // namespace penstock
