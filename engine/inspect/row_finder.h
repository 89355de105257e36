#pragma once

#include "engine/changelog/log_reader.h"

#include <stop_token>

namespace penstock {

/// One value of the key that is looked for.
struct WantedValue {
    Field field;                     ///< as it is now
    std::optional<std::string> text; ///< as valueText() spells it; absent for NULL
    bool isPossible = true;          ///< false if what was typed can only be a hash
    std::string hash;                ///< what was typed, if that may be the value's hash with one of `salts`
    QStringList salts;
};

/// One row, with the fields of its log.
struct FoundRow {
    Fields fields;
    Batch batch;
};

/// What one log says of a key.
struct Sighting {
    std::optional<FoundRow> upsert; ///< the one that wins, if there are several
    bool isListed = false;          ///< in the second stream; looked for only without an upsert
};

/// `key` has a value for each of the log's key fields, in any order.
Sighting findRow(LogReader& log, const std::vector<WantedValue>& key, const std::stop_token& stop);

/// Whether the field has one value in both, though its type may have widened. A missing field is NULL.
bool isSameIn(const QString& field, const FoundRow& a, const FoundRow& b);
/// Whether both have a value in that field, and that of `a` is the lower.
bool isLowerIn(const QString& field, const FoundRow& a, const FoundRow& b);

} // namespace penstock
