#pragma once

#include "engine/core/column_builder.h"

namespace penstock {

/// The inverse of valueText(), which also takes the usual other ways to type a value. Returns false,
/// appending nothing, if `text` is not a value that the type holds exactly.
///
/// Text is taken as it is. For every other type but Binary, a blank is NULL. A timestamp or time needs a zone
/// if its type has one, and otherwise must not have one.
bool appendParsed(ColumnBuilder& column, const Type& type, std::string_view text);

/// A value that appendParsed() takes for this type, to show in a message.
QString exampleValue(const Type& type);

} // namespace penstock
