#pragma once

#include "engine/core/schema.h"

namespace penstock {

/// The type of text that a step has "hashed" or "masked". It travels with the field, so that a destination
/// clears the values that the column had before.
inline Type concealedType(const QString& how) {
    return {.kind = Kind::Text, .system = "steps", .native = how};
}

inline QStringList concealedNames(const Fields& fields) {
    QStringList names;
    for (const Field& field : fields) {
        if (field.type == concealedType(field.type.native))
            names << field.name;
    }
    return names;
}

} // namespace penstock
