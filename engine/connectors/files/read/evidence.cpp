#include "engine/connectors/files/read/evidence.h"

#include <algorithm>

namespace penstock::files {
namespace {

using Sort = Evidence::Sort;

// More places than money or a measurement has are a printed double.
constexpr int mostDecimalPlaces = 12;
// Leaves room for larger values, and is still one 64-bit integer in most databases.
constexpr int usualPrecision = 18;

Type exactType(const Evidence& numbers) {
    if (numbers.scale == 0 && numbers.fitsInteger)
        return {Kind::Int64};
    if (numbers.whole + numbers.scale > maxDecimalDigits)
        return {Kind::Numeric};
    return {Kind::Decimal, std::max(usualPrecision, numbers.whole + numbers.scale), numbers.scale};
}

Type ownType(const Evidence& values, const std::optional<Type>& previous) {
    switch (values.sort) {
    case Sort::Truth: return {Kind::Boolean};
    case Sort::Json: return {Kind::Json};
    case Sort::Moment:
        if (values.hasZoned)
            return {values.hasZoneless ? Kind::Text : Kind::TimestampTz};
        return {values.hasTime ? Kind::Timestamp : Kind::Date};
    case Sort::Number: {
        const bool looksFloating =
            values.scale > mostDecimalPlaces || values.whole + values.scale > maxDecimalDigits;
        if (values.fitsDouble && (previous ? previous->kind == Kind::Float64 : looksFloating))
            return {Kind::Float64};
        if (previous && previous->kind == Kind::Decimal && values.scale <= previous->scale &&
            values.whole <= previous->precision - previous->scale)
            return *previous;
        return exactType(values);
    }
    case Sort::None:
    case Sort::Text: break;
    }
    return {Kind::Text};
}

} // namespace

void Evidence::add(const Evidence& other) {
    if (other.sort != Sort::None)
        sort = sort == Sort::None || sort == other.sort ? other.sort : Sort::Text;
    whole = std::max(whole, other.whole);
    scale = std::max(scale, other.scale);
    fitsInteger = fitsInteger && other.fitsInteger;
    fitsDouble = fitsDouble && other.fitsDouble;
    hasTime = hasTime || other.hasTime;
    hasZoned = hasZoned || other.hasZoned;
    hasZoneless = hasZoneless || other.hasZoneless;
    hasEmpty = hasEmpty || other.hasEmpty;
    hasGapWords = hasGapWords || other.hasGapWords;
    hasNonDigits = hasNonDigits || other.hasNonDigits;
    if (currency.isEmpty())
        currency = other.currency;
    else if (!other.currency.isEmpty() && other.currency != currency)
        sort = Sort::Text;
}

Type Evidence::type(const std::optional<Type>& previous) const {
    if (sort == Sort::None)
        return previous.value_or(
            Type{.kind = Kind::Text, .inferred = true, .isBlank = !hasEmpty && !hasGapWords});
    Type own = ownType(*this, previous);
    if (previous)
        own = widen(*previous, own).value_or(Type{Kind::Text});
    own.inferred = true;
    return own;
}

} // namespace penstock::files
