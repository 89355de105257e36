#pragma once

#include "engine/core/column_builder.h"

#include <sqlite3.h>

namespace penstock::sqlite {

/// Finds the type that holds every value of a column exactly. SQLite lets any column hold any value,
/// so the declaration only says what to try first.
class ColumnProfile {
public:
    explicit ColumnProfile(const QString& declaration);

    /// Keeps the result from being narrower than an earlier read's.
    void startFrom(const Type& previous);
    void add(sqlite3_value* value);

    Type type() const;
    bool hasValues() const { return (m_seen & ~Null) != 0; }
    /// Whether two values that SQLite tells apart may come out the same, as 1 and '1' do.
    bool mayCollide() const;

private:
    enum Seen : unsigned {
        Bit = 1, ///< 0 or 1
        Integer = 2,
        Long = 4, ///< an integer that a double cannot hold
        Real = 8,
        Date = 16,
        Zoneless = 32,
        Zoned = 64,
        Text = 128,
        Bytes = 256, ///< a blob, or text that is not UTF-8
        Null = 512,
    };
    static constexpr unsigned integers = Bit | Integer | Long;
    static constexpr unsigned numbers = integers | Real;

    Kind kind() const;
    Kind numberKind() const;
    void addDigits(std::string_view digits);

    Type m_declared;
    bool m_exact = false; ///< reals are decimals here, as in a column of money
    unsigned m_seen = 0;
    int m_wholeDigits = 0;
    int m_scale = 0;
};

/// The type for a column that will be hashed: text, in which each value is spelled by its own type.
Type hashableText(const Type& declared);

/// Appends a value to a column of the type that its profile, or hashableText(), gave.
void appendValue(ColumnBuilder& column, const Type& type, sqlite3_value* value);

} // namespace penstock::sqlite
