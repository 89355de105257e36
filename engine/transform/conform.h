#pragma once

#include "engine/core/batch.h"

namespace penstock {

/// The type that holds both. Types that a source infers from its values have no promise to break, so they
/// meet in text, or in bytes.
std::optional<Type> commonType(const Type& current, const Type& incoming);

/// `stream` as rows of `fields`, matched by name. A field that it lacks is NULL. Each type is its own,
/// or one that commonType() leads to.
BatchStream conformed(BatchStream stream, const Fields& fields);

} // namespace penstock
