#pragma once

#include "engine/connectors/files/read/column_guess.h"
#include "engine/core/column_builder.h"

namespace penstock::files {

/// Turns the cells of one column of one file into values of a type.
class CellConverter {
public:
    /// `isChosen`: the user gave the type, so strings may hold numbers and dates too.
    CellConverter(Type type, Spelling spelling, bool isChosen);

    /// Returns false, appending nothing, if the type cannot hold the cell exactly.
    bool append(const Cell& cell, ColumnBuilder& column) {
        return appendAsItIs(cell, column) || (m_spelling.isSheet && appendAsMeant(cell, column));
    }

private:
    bool appendAsItIs(const Cell& cell, ColumnBuilder& column);
    bool appendAsMeant(const Cell& cell, ColumnBuilder& column);
    bool appendNumber(std::string_view text, Cell::Form form, ColumnBuilder& column);
    bool appendMoment(std::string_view text, bool isPlain, ColumnBuilder& column) const;

    Type m_type;
    Spelling m_spelling;
    bool m_isChosen;
    NumberReader m_reader;
};

} // namespace penstock::files
