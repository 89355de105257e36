#pragma once

#include "engine/core/schema.h"

#include <cstdint>

namespace penstock::postgres {

constexpr auto systemName = "postgres";

/// A column's type in the catalog, followed through domains and arrays down to a base type.
struct CatalogType {
    uint32_t oid = 0;
    int modifier = -1;
    int arrayLevels = 0;
    int declaredDimensions = 0;
    bool isBuiltIn = false; ///< and means the same in every database
    QString declaration;    ///< of the base type
};

Type typeOf(const CatalogType& type);

/// The built-in type in whose binary form a value, or an array's item, travels in COPY.
struct WireType {
    uint32_t oid = 0;
    uint32_t arrayOid = 0;
    const char* name = nullptr;
};

/// In the form that is read.
WireType wireTypeFromServer(const Type& type);
/// In the form that is written, which is that of stagingType().
WireType wireTypeToServer(const Type& type);

constexpr uint32_t jsonbOid = 3802;

/// `column` as an expression of wireTypeFromServer().
QString readExpression(const QString& column, const Type& type);

/// As format_type() spells it.
QString typeName(const Type& type);
/// Text for the types whose values travel as their text, else typeName().
QString stagingType(const Type& type);

} // namespace penstock::postgres
