#pragma once

#include <QtGlobal>

#include <string>
#include <unordered_map>

namespace penstock::files {

/// Watches a column of numbers for signs that they are codes, such as versions, where 1.10 is not 1.1.
class DottedCodes {
public:
    struct Sighting {
        qint64 line = 0; ///< 0 if there is none
        std::string text;
    };

    /// `isWritten`: it is text, and not a number that a spreadsheet has stored as one.
    void add(std::string_view text, bool isWritten, qint64 line);

    /// The first value with a point, and the first that is an earlier one's number in another spelling.
    /// There is neither once a value has shown them to be amounts, as 1.05 and -1.1 do.
    const Sighting& first() const { return m_first; }
    const Sighting& clash() const { return m_clash; }

private:
    bool m_mayBeCodes = true;
    std::unordered_map<std::string, size_t> m_lengths; ///< of each number's first spelling
    Sighting m_first;
    Sighting m_clash;
};

} // namespace penstock::files
