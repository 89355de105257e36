#pragma once

#include "engine/connectors/files/read/file_input.h"
#include "engine/connectors/queue/message.h"

namespace penstock::queue {

/// Turns bodies of JSON, CSV or XML into JSON Lines, so that many messages can be read as one file.
class RecordMaker {
public:
    explicit RecordMaker(const Settings& object);

    /// Appends a line for each of the message's records, and returns their number. A line may be invalid.
    /// Throws Error, with nothing appended, if the body cannot be read.
    size_t append(const Message& message, std::string& lines);

private:
    std::string_view unwrapped(std::string_view body) const;
    files::FileInput inputFor(std::string_view body) const;

    Settings m_settings;
    QStringList m_columns;
    bool m_isLine = false; ///< whether a body on one line is a record as it stands
};

} // namespace penstock::queue
