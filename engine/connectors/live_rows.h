#pragma once

#include "engine/core/column_builder.h"

namespace penstock {

/// The most rows that a destination gives back at once.
constexpr int liveBatchRows = 4096;

/// A table's live rows, as a destination gives them back to be compared with their source.
struct LiveRows {
    /// Appends the text in which a value, or NULL, is stored.
    using Spell = std::function<void(ColumnBuilder& texts, const Type&, const ColumnView&, int64_t row)>;

    /// Those of the wanted fields that the table has, in the types that their columns were made for. One
    /// whose column is hashed and should not be, or the reverse, counts as absent. Empty without a table.
    Fields fields;
    QMap<QString, QString> unreadable; ///< other wanted fields that it has, each with the reason
    QString damage;                    ///< if set, why all rows must be written anew
    /// If set, every value comes as text, since the store does not hold its columns to a type.
    Spell spell;
    /// Earlier versions of a row come too. Two more fields follow: whether a version is a delete, and its
    /// number, of which the highest counts.
    bool hasVersions = false;
    /// Starts the read. It needs the destination's connection until the stream has ended.
    std::function<BatchStream()> read;
};

/// `fields` as text, as they come where there is a LiveRows::spell.
inline Fields asText(Fields fields) {
    for (Field& field : fields)
        field.type = {Kind::Text};
    return fields;
}

} // namespace penstock
