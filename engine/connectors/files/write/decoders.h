#pragma once

#include "engine/connectors/files/write/encoder.h"
#include "engine/connectors/live_rows.h"

// The exact reverse of the encoders. Unlike the readers of file sources, they guess and tidy nothing.

namespace penstock::files {

struct Decoding {
    QString path;   ///< on this machine
    Fields columns; ///< named as in the file, and ending with the two of LiveRows::hasVersions
    Spreadsheet spreadsheet = Spreadsheet::Safe;
};

/// Each gives batches of the columns; one that the file lacks is NULL. Their errors name no file.
std::function<Batch()> decodeParquet(const Decoding& file);
/// These give all but the last two columns as text.
std::function<Batch()> decodeCsv(const Decoding& file);
std::function<Batch()> decodeJsonLines(const Decoding& file);
std::function<Batch()> decodeXml(const Decoding& file);

/// The text that CSV and XML give for a value, and that JSON Lines does.
void spellPlainly(ColumnBuilder& texts, const Type& type, const ColumnView& column, int64_t row);
void spellAsJson(ColumnBuilder& texts, const Type& type, const ColumnView& column, int64_t row);

/// `columns` as the decoders of text give them.
Fields decodedAsText(const Fields& columns);

} // namespace penstock::files
