#include "engine/connectors/files/read/reading.h"
#include "engine/connectors/files/read/workbook.h"
#include "engine/core/moments.h"

#include <QRegularExpression>
#include <QSet>

#include <cmath>

namespace penstock::files {
namespace {

constexpr int sheetDepth = 4; // document-content, body, spreadsheet, table

bool isSheet(const XmlStream& xml) {
    return xml->isStartElement() && xml.depth() == sheetDepth && xml->name() == u"table";
}

int countOf(const XmlStream& xml, QStringView attribute) {
    return std::max(1, xml.attribute(attribute).toInt());
}

void appendParagraph(XmlStream& xml, QString& text) {
    for (const int depth = xml.depth(); xml.next() && xml.depth() >= depth;) {
        const QStringView tag = xml->isStartElement() ? xml->name() : QStringView();
        const int spaces = tag == u"s" ? countOf(xml, u"c") : 0;
        if (size_t(text.size() + spaces) > maxRowBytes)
            throw rowTooLarge(xml.place());
        text.resize(text.size() + spaces, ' ');
        if (tag == u"tab")
            text += '\t';
        else if (tag == u"line-break")
            text += '\n';
        else if (xml->isCharacters())
            text += xml->text();
    }
}

/// "PT12H30M00S" as "12:30:00".
std::string clockText(const QString& duration) {
    static const QRegularExpression form(
        R"(^(-?)P(?:(\d{1,4})D)?T?(?:(\d{1,5})H)?(?:(\d{1,5})M)?(?:(\d{1,8}(?:\.\d+)?)S)?$)");
    const auto match = form.match(duration);
    if (!match.hasMatch())
        return duration.toStdString();
    const auto part = [&](int i) { return match.captured(i).toDouble(); };
    const double seconds = ((part(2) * 24 + part(3)) * 60 + part(4)) * 60 + part(5);
    return match.captured(1).toStdString() + timeText(std::llround(seconds * 1000) * 1000);
}

SheetCell readCell(XmlStream& xml) {
    const QXmlStreamAttributes attributes = xml->attributes();
    const auto office = [&](const char* name) {
        return attributes.value("urn:oasis:names:tc:opendocument:xmlns:office:1.0", QLatin1String(name))
            .toString();
    };
    const QString type = office("value-type");
    if (type == "float" || type == "currency" || type == "percentage")
        return {0, shortestNumber(office("value"), xml), Cell::Form::Number};
    if (type == "boolean")
        return {0, office("boolean-value") == "true" ? "true" : "false", Cell::Form::Boolean};
    if (type == "date")
        return {0, office("date-value").toStdString()};
    if (type == "time")
        return {0, clockText(office("time-value"))};
    QString text = office("string-value");
    if (!text.isEmpty())
        return {0, text.toStdString()};
    const bool isFormula = !xml.attribute(u"formula").isEmpty();
    int paragraphs = 0;
    for (const int depth = xml.depth(); xml.nextChild(depth);) {
        if (xml->name() == u"p")
            appendParagraph(xml, text.append(paragraphs++ > 0 ? "\n" : ""));
    }
    return {0, text.toStdString(), Cell::Form::String, isFormula && type.isEmpty() && paragraphs == 0};
}

/// Equal neighbours are stored once, with their count, so their full size is counted against the limits.
class Rows {
public:
    Rows(const Archive& archive, size_t sheet) : m_xml(archive.open("content.xml")) {
        for (size_t seen = 0; seen <= sheet && m_xml->next();)
            seen += isSheet(*m_xml) ? 1 : 0;
    }

    bool operator()(SheetRow& row) {
        XmlStream& xml = *m_xml;
        while (m_repeats == 0) {
            if (!xml.next() || xml.depth() < sheetDepth)
                return false;
            if (xml->isStartElement() && xml->name() == u"table-row")
                readRow(xml);
        }
        --m_repeats;
        ++m_row.number;
        row = m_row;
        return true;
    }

private:
    void readRow(XmlStream& xml) {
        const int repeats = countOf(xml, u"number-rows-repeated");
        m_row.cells.clear();
        size_t bytes = 0;
        qint64 column = 0;
        for (const int depth = xml.depth(); xml.nextChild(depth);) {
            const int count = countOf(xml, u"number-columns-repeated");
            SheetCell cell = readCell(xml);
            for (int i = 1; i <= count && (!cell.text.empty() || cell.lacksResult); ++i) {
                if ((bytes += sizeof(cell) + cell.text.size()) > maxRowBytes || column + i > INT_MAX)
                    throw rowTooLarge(xml.place());
                cell.column = int(column + i);
                m_row.cells.push_back(cell);
            }
            column += count;
        }
        if ((m_bytes += bytes * size_t(repeats - 1)) > maxDocumentBytes)
            throw documentTooLarge(xml.place(), Text::tr("Delete the rows that only repeat."));
        if (m_row.cells.empty())
            m_row.number += repeats;
        else
            m_repeats = repeats;
    }

    std::shared_ptr<XmlStream> m_xml;
    SheetRow m_row;
    int m_repeats = 0;
    size_t m_bytes = 0;
};

} // namespace

std::vector<Sheet> odsSheets(const Archive& archive) {
    const QString manifest = "META-INF/manifest.xml";
    for (const auto xml = archive.has(manifest) ? archive.open(manifest) : nullptr; xml && xml->next();) {
        if ((*xml)->name() == u"encryption-data")
            throw Error(ErrorKind::Failed, Text::tr("This workbook has a password."),
                        Text::tr("Save it without one."), archive.file().name);
    }
    std::vector<Sheet> sheets;
    QSet<QString> hidingStyles;
    QString style;
    for (const auto stream = archive.open("content.xml"); stream->next();) {
        const XmlStream& xml = *stream;
        if (isSheet(xml))
            sheets.push_back({xml.attribute(u"name"), hidingStyles.contains(xml.attribute(u"style-name")),
                              [&archive, sheet = sheets.size()] { return Rows(archive, sheet); }});
        else if (xml->isStartElement() && xml->name() == u"style")
            style = xml.attribute(u"name");
        else if (xml->isStartElement() && xml->name() == u"table-properties" &&
                 xml.attribute(u"display") == "false")
            hidingStyles << style;
    }
    return sheets;
}

} // namespace penstock::files
