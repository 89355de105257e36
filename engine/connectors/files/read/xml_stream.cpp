#include "engine/connectors/files/read/xml_stream.h"

#include "engine/connectors/files/read/reading.h"

namespace penstock::files {

XmlStream::XmlStream(FileInput file, MoreBytes more)
    : m_file(std::move(file)), m_more(std::move(more)), m_mostTokenBytes(maxRowBytes) {
    open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    m_xml.setDevice(this);
    m_xml.setEntityExpansionLimit(int(maxExpansion * std::string_view("&a;").size()));
}

qint64 XmlStream::readData(char* data, qint64 most) {
    try {
        if (m_tokenBytes > m_mostTokenBytes)
            throw rowTooLarge(place());
        while (m_position == m_bytes.size()) {
            throwIfCanceled(m_file.stop);
            m_bytes.clear();
            m_position = 0;
            if (!m_more || !m_more(m_bytes)) {
                m_more = nullptr;
                return -1;
            }
        }
    } catch (...) {
        m_fault = std::current_exception();
        m_more = nullptr;
        return -1;
    }
    const size_t count = m_bytes.copy(data, size_t(most), m_position);
    m_isEmpty = false;
    m_position += count;
    m_tokenBytes += count;
    return qint64(count);
}

void XmlStream::checkEntities() {
    for (const QXmlStreamEntityDeclaration& entity : m_xml.entityDeclarations()) {
        // Qt would put nothing in its place.
        if (!entity.systemId().isEmpty())
            throw Error(ErrorKind::Failed,
                        Text::tr("The entity \"%1\" stands for another file, which is never read.")
                            .arg(entity.name()),
                        Text::tr("Save the XML with its entities filled in."), place());
        m_mostTokenBytes = maxRowBytes / maxExpansion;
    }
}

bool XmlStream::next() {
    for (;;) {
        m_tokenBytes = 0;
        const QXmlStreamReader::TokenType token = m_xml.readNext();
        if (m_fault)
            std::rethrow_exception(m_fault);
        switch (token) {
        case QXmlStreamReader::StartElement:
            if (++m_depth > maxNesting)
                throw nestedTooDeeply(place());
            return true;
        case QXmlStreamReader::EndElement: --m_depth; return true;
        case QXmlStreamReader::Characters: return true;
        case QXmlStreamReader::EndDocument: return false;
        case QXmlStreamReader::DTD: checkEntities(); break;
        case QXmlStreamReader::EntityReference:
            throw Error(ErrorKind::Failed,
                        Text::tr("The entity \"%1\" is not declared in the file.").arg(m_xml.name()),
                        Text::tr("Save the XML with its entities filled in."), place());
        case QXmlStreamReader::Invalid:
            if (m_isEmpty)
                throw emptyFile(m_file.name);
            throw Error(
                ErrorKind::Failed, Text::tr("This is not valid XML: %1").arg(m_xml.errorString()),
                Text::tr(
                    "Correct the file, or export it again. Unless it is UTF-8, its first line must declare its encoding."),
                place());
        default: break;
        }
    }
}

bool XmlStream::nextChild(int depth) {
    while (m_depth >= depth && next()) {
        if (m_xml.isStartElement() && m_depth == depth + 1)
            return true;
    }
    return false;
}

QString XmlStream::readText() {
    QString text;
    for (const int depth = m_depth; next() && m_depth >= depth;) {
        text += m_xml.text();
        if (size_t(text.size()) > maxRowBytes)
            throw rowTooLarge(place());
    }
    return text;
}

QString XmlStream::attribute(QStringView name) const {
    const QXmlStreamAttributes attributes = m_xml.attributes();
    for (const QXmlStreamAttribute& candidate : attributes) {
        if (candidate.name() == name)
            return candidate.value().toString();
    }
    return {};
}

} // namespace penstock::files
