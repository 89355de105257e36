#pragma once

#include "engine/connectors/files/read/cells.h"
#include "engine/connectors/files/read/dotted_codes.h"
#include "engine/connectors/files/read/evidence.h"
#include "engine/connectors/files/read/spelled_values.h"

#include <array>

namespace penstock::files {

/// How one column of one file spells its values. What is absent did not matter for the values seen.
struct Spelling {
    std::optional<char> separator;
    std::optional<DateOrder> order;
    bool allowsShortYears = false;
    /// It is CSV or a workbook, where text may spell any type, or say that there is no value.
    bool isSheet = false;
    std::string_view currency;

    bool operator==(const Spelling&) const = default;
};

/// Whether a cell of a sheet stands for NULL, unless its column is text.
inline bool isGap(const Cell& cell) {
    const std::string_view text = trimmed(cell.text);
    return text.empty() || saysNoValue(text);
}

/// Follows every way in which one column of one file might be read, until the values rule them out.
class ColumnGuess {
public:
    /// With a `chosen` type, values that cannot be of it rule nothing out.
    ColumnGuess(std::optional<Kind> chosen, bool isSheet);

    void add(const Cell& cell, qint64 line);

    /// The spelling that the values prove, as a hint for other columns of the file.
    Spelling proven() const;

    /// The lines of the first value that is no number or date, and of the first word such as n/a; or 0.
    qint64 oddLine() const { return m_oddLine; }
    qint64 gapLine() const { return m_gapLine; }
    bool beginsMostlyTyped() const { return m_typedCount > m_otherCount; }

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
        bool isKey;
        std::optional<Kind> loadedAs;
        bool hasNumbers; ///< in an earlier file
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
    void addValue(std::string_view text, Cell::Form form, qint64 line);
    void count(std::string_view text, Cell::Form form, qint64 line);
    void addNumber(std::string_view text, Cell::Form form, qint64 line);
    void addMoment(std::string_view text, Cell::Form form, qint64 line);
    std::optional<Reading> settleNumber(const Spelling& given, const Spelling& hint, bool favoursPoint) const;
    Reading settleValues(const Context& context) const;
    Reading settleMoment(const Context& context) const;
    void requireNoCodes(const Context& context) const;

    std::optional<Kind> m_chosen;
    bool m_isSheet;
    bool m_hasValues = false;
    bool m_hasEmpty = false;
    bool m_hasNonDigits = false;
    bool m_isCodesAsText = true; ///< a workbook's text, none of it spelled as only an amount would be
    std::string_view m_currency;
    DottedCodes m_codes;
    qint64 m_gapLine = 0;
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
