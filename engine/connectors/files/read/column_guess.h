#pragma once

#include "engine/connectors/files/read/cells.h"
#include "engine/connectors/files/read/spelled_values.h"
#include "engine/core/schema.h"

#include <array>

namespace penstock::files {

/// How one column of one file spells its values. What is absent did not matter for the values seen.
struct Spelling {
    std::optional<char> separator;
    std::optional<DateOrder> order;
    bool allowsShortYears = false;

    bool operator==(const Spelling&) const = default;
};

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
    bool hasOnlyEmpty =
        false; ///< empty strings, which a column of no type yet could not turn into another type

    void add(const Evidence& other);
    /// The type that holds these values exactly, and is no narrower than `previous`.
    Type type(const std::optional<Type>& previous) const;
};

/// Follows every way in which one column of one file might be read, until the values rule them out.
class ColumnGuess {
public:
    /// With a `chosen` type, values that cannot be of it rule nothing out.
    explicit ColumnGuess(std::optional<Kind> chosen = {});

    void add(const Cell& cell, qint64 line);

    /// The spelling that the values prove, as a hint for other columns of the file.
    Spelling proven() const;

    /// If the column begins with mostly numbers or dates, the line of the first value that is neither; else
    /// 0.
    qint64 oddLine() const;

    struct Reading {
        Spelling spelling;
        Evidence evidence;
    };
    struct Context {
        Spelling given; ///< by the object's settings
        Spelling hint;  ///< by other columns and files
        bool favoursPoint;
        const FileInput& file;
        QString name;
        bool isProtected; ///< so no message may show a value
    };
    /// Whether the values alone leave their spelling open.
    bool isInDoubt() const;
    /// Throws Error, which names the setting to give, if the values could mean two things.
    Reading settle(const Context& context) const;

private:
    /// A value that two ways read differently.
    struct Doubt {
        qint64 line = 0;
        std::string text;
    };
    struct Way {
        bool isOpen = true;
        Evidence evidence;
        bool hasMarks = false; ///< a point or a comma
        bool hasSpaceGroups = false;
        bool hasFractions = false;
        bool hasOrdinary = false; ///< a number that is not written as accountants write negatives
    };

    bool isOpen() const;
    void count(std::string_view text, Cell::Form form, qint64 line);
    void addNumber(std::string_view text, Cell::Form form, qint64 line);
    void addMoment(std::string_view text, Cell::Form form, qint64 line);
    std::optional<Reading> settleNumber(const Spelling& given, const Spelling& hint, bool favoursPoint) const;

    std::optional<Kind> m_chosen;
    bool m_hasValues = false;
    bool m_hasEmpty = false;
    bool m_isTruth = true;
    bool m_isJson = true;
    std::array<Way, 2> m_numbers; ///< with a point, with a comma
    std::array<Way, 2> m_moments; ///< by DateOrder
    bool m_onlyDots = true;
    int m_typedCount = 0;
    int m_otherCount = 0;
    qint64 m_oddLine = 0;
    Doubt m_numberDoubt;
    Doubt m_orderDoubt;
    Doubt m_shortYear;
    NumberReader m_reader;
};

} // namespace penstock::files
