#pragma once

#include "engine/connectors/sql/merge_sql.h"

namespace penstock::sql {

/// What a Session also is if its system has a FULL JOIN that takes linear time.
class JoinsWholeTables {
public:
    virtual ~JoinsWholeTables() = default;

    /// One short value that is equal for two rows only if all of `values` are, for a system where that is
    /// cheaper than joining the rows themselves. Otherwise empty.
    virtual QString digestOf(const QStringList& /*values*/, const std::vector<Type>& /*types*/) const {
        return {};
    }
};

/// A snapshot as the changes that it makes to a table. Each statement of a merge would join both in full;
/// to find these takes one such join.
struct Differences {
    Staged keys;    ///< of the staged rows that the table lacks or has otherwise, and of the rows to delete
    Staged upserts; ///< the staged rows with those keys
};

/// `upserts` must be the whole object, with one row for each key, and `merge` theirs. Absent if there is
/// nothing to gain: with few rows, with a session that cannot, or if much of the table differs.
std::optional<Differences> findDifferences(Session& session, const MergeSql& merge, const TableState& state,
                                           const Staged& upserts);

} // namespace penstock::sql
