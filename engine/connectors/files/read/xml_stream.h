#pragma once

#include "engine/connectors/files/read/file_input.h"

#include <QIODevice>
#include <QXmlStreamReader>

namespace penstock::files {

/// Appends more bytes, or returns false at the end. Throws Error.
using MoreBytes = std::function<bool(std::string&)>;

/// QXmlStreamReader within the limits of limits.h. It throws Error instead of stopping at a fault, and
/// reads nothing outside the document.
class XmlStream : private QIODevice {
public:
    /// `file` names the document in messages.
    XmlStream(FileInput file, MoreBytes more);

    /// Moves to the next start tag, end tag or text. Returns false after the last.
    bool next();
    /// Moves to the next child of the element that is open at `depth`. Returns false at that one's end.
    bool nextChild(int depth);
    /// From a start tag: all the text up to its end tag.
    QString readText();

    /// How many elements are open.
    int depth() const { return m_depth; }
    const QXmlStreamReader* operator->() const { return &m_xml; }
    /// The value of the start tag's attribute with this name, whatever its prefix.
    QString attribute(QStringView name) const;
    QString place() const { return m_file.at(m_xml.lineNumber()); }

private:
    bool isSequential() const override { return true; }
    qint64 readData(char* data, qint64 most) override;
    qint64 writeData(const char*, qint64) override { return -1; }
    void checkEntities();

    FileInput m_file;
    MoreBytes m_more;
    std::string m_bytes;
    size_t m_position = 0;
    bool m_isEmpty = true;
    size_t m_tokenBytes = 0;
    size_t m_mostTokenBytes;
    std::exception_ptr m_fault; ///< held back, as none may pass through Qt
    QXmlStreamReader m_xml;
    int m_depth = 0;
};

} // namespace penstock::files
