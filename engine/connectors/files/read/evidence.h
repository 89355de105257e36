#pragma once

#include "engine/core/schema.h"

namespace penstock::files {

/// What the values of a field have in common, in one file or in many.
struct Evidence {
    enum class Sort { None, Truth, Number, Moment, Json, Text };

    Sort sort = Sort::None;
    int whole = 0;
    int scale = 0;
    bool fitsInteger = true;
    bool fitsDouble = true;
    bool hasTime = false;
    bool hasZoned = false;
    bool hasZoneless = false;
    /// Empty strings, or words such as n/a. With nothing else they land as text, which the column then stays.
    bool hasEmpty = false;
    bool hasGapWords = false;
    bool hasNonDigits = false;
    QString currency;

    void add(const Evidence& other);
    /// The type that holds these values exactly, and is no narrower than `previous`.
    Type type(const std::optional<Type>& previous) const;
};

} // namespace penstock::files
