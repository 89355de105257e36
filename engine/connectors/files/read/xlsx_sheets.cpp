#include "engine/connectors/files/read/reading.h"
#include "engine/connectors/files/read/workbook.h"
#include "engine/connectors/files/read/xlsx_numbers.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <QUrl>

namespace penstock::files {
namespace {

/// What the cells of all sheets refer to.
struct Shared {
    std::string strings; ///< back to back
    std::vector<uint32_t> stringStarts{0};
    std::vector<NumberFormat> styles;
    bool from1904 = false;
    bool isUncalculated = false; ///< made by a program that stores 0 as the result of every formula
};

struct Link {
    QString id;
    QString kind;
    QString part;
};

/// The parts that `part` refers to; the empty name stands for the archive itself.
std::vector<Link> linksOf(const Archive& archive, const QString& part) {
    const QString folder = part.left(part.lastIndexOf('/') + 1);
    const auto xml = archive.open(folder + "_rels/" + part.mid(folder.size()) + ".rels");
    std::vector<Link> links;
    while (xml->nextChild(0)) {
        while (xml->nextChild(1)) {
            const QString target = QUrl::fromPercentEncoding(xml->attribute(u"Target").toUtf8());
            links.push_back({xml->attribute(u"Id"), xml->attribute(u"Type").section('/', -1),
                             QDir::cleanPath(target.startsWith('/') ? target.mid(1) : folder + target)});
        }
    }
    return links;
}

/// Characters that XML cannot hold are stored as "_x000D_".
std::string unescaped(QString text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x"))
        return text.toStdString();
    QString plain;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain +=
            text.mid(from, match.capturedStart() - from) + QChar(match.captured(1).toUShort(nullptr, 16));
        from = match.capturedEnd();
    }
    return (plain + text.mid(from)).toStdString();
}

/// A string, which may be in runs of different fonts. Its pronunciation is no part of it.
std::string readString(XmlStream& xml) {
    std::string text;
    for (const int depth = xml.depth(); xml.nextChild(depth);) {
        if (xml->name() == u"t")
            text += unescaped(xml.readText());
        else if (xml->name() == u"r")
            text += readString(xml);
    }
    return text;
}

void readStrings(XmlStream& xml, Shared& shared) {
    while (xml.nextChild(0)) {
        while (xml.nextChild(1)) {
            if (xml->name() != u"si")
                continue;
            shared.strings += readString(xml);
            if (shared.strings.size() > maxDocumentBytes)
                throw documentTooLarge(xml.place(), {});
            shared.stringStarts.push_back(uint32_t(shared.strings.size()));
        }
    }
}

std::vector<NumberFormat> readStyles(XmlStream& xml) {
    QHash<int, NumberFormat> custom;
    std::vector<int> ids;
    while (xml.nextChild(0)) {
        while (xml.nextChild(1)) {
            const bool areFormats = xml->name() == u"numFmts";
            const bool areStyles = xml->name() == u"cellXfs";
            while (xml.nextChild(2)) {
                if (areFormats)
                    custom[xml.attribute(u"numFmtId").toInt()] = customFormat(xml.attribute(u"formatCode"));
                else if (areStyles)
                    ids.push_back(xml.attribute(u"numFmtId").toInt());
            }
        }
    }
    std::vector<NumberFormat> styles;
    for (const int id : ids)
        styles.push_back(custom.value(id, builtInFormat(id)));
    return styles;
}

bool isTrue(const QString& text) {
    return text == u"1" || text == u"true";
}

void interpret(const QString& stored, QStringView type, size_t style, const Shared& shared,
               const XmlStream& xml, SheetCell& cell) {
    if (type == u"s") {
        bool isNumber = false;
        const size_t index = stored.toUInt(&isNumber);
        if (!isNumber || index + 1 >= shared.stringStarts.size())
            throw damagedWorkbook(xml.place());
        cell.text.assign(shared.strings, shared.stringStarts[index],
                         shared.stringStarts[index + 1] - shared.stringStarts[index]);
    } else if (type == u"b") {
        cell.text = isTrue(stored) ? "true" : "false";
        cell.form = Cell::Form::Boolean;
    } else if (!type.isEmpty() && type != u"n") {
        cell.text = unescaped(stored); // a formula's text, an error such as #N/A, or a date in ISO 8601
    } else {
        cell.text = shortestNumber(stored, xml);
        const NumberFormat format = style < shared.styles.size() ? shared.styles[style] : NumberFormat();
        if (auto text = formattedText(stored.toDouble(), format, shared.from1904))
            cell.text = std::move(*text);
        else
            cell.form = Cell::Form::Number;
    }
}

SheetCell readCell(XmlStream& xml, const Shared& shared, int lastColumn) {
    const QXmlStreamAttributes attributes = xml->attributes();
    const QStringView reference = attributes.value(QLatin1String("r"));
    const QStringView type = attributes.value(QLatin1String("t"));
    SheetCell cell{reference.isEmpty() ? lastColumn + 1 : columnNumber(reference)};
    if (cell.column <= lastColumn)
        throw damagedWorkbook(xml.place());
    bool isFormula = false;
    bool isZero = false;
    for (const int depth = xml.depth(); xml.nextChild(depth);) {
        if (xml->name() == u"f") {
            isFormula = true;
        } else if (xml->name() == u"is") {
            cell.text = readString(xml);
        } else if (xml->name() == u"v") {
            const QString stored = xml.readText();
            isZero = stored == u"0";
            if (!stored.isEmpty())
                interpret(stored, type, attributes.value(QLatin1String("s")).toUInt(), shared, xml, cell);
        }
    }
    cell.lacksResult = isFormula && (type.isEmpty() || type == u"n") &&
                       (cell.text.empty() || (isZero && shared.isUncalculated));
    return cell;
}

bool readRow(XmlStream& xml, const Shared& shared, qint64& number, SheetRow& row) {
    constexpr int rowDepth = 3; // worksheet, sheetData, row
    do {
        if (!xml.next())
            return false;
    } while (!xml->isStartElement() || xml.depth() != rowDepth || xml->name() != u"row");
    const QString stated = xml.attribute(u"r");
    row.number = stated.isEmpty() ? number + 1 : stated.toInt();
    if (std::exchange(number, row.number) >= row.number)
        throw damagedWorkbook(xml.place());
    row.cells.clear();
    size_t bytes = 0;
    for (int column = 0; xml.nextChild(rowDepth);) {
        if (xml->name() != u"c")
            continue;
        SheetCell cell = readCell(xml, shared, column);
        column = cell.column;
        if ((bytes += sizeof(cell) + cell.text.size()) > maxRowBytes)
            throw rowTooLarge(xml.place());
        if (!cell.text.empty() || cell.lacksResult)
            row.cells.push_back(std::move(cell));
    }
    return true;
}

} // namespace

std::vector<Sheet> xlsxSheets(const Archive& archive) {
    QString workbook;
    for (const Link& link : archive.has("_rels/.rels") ? linksOf(archive, {}) : std::vector<Link>()) {
        if (link.kind == "officeDocument")
            workbook = link.part;
    }
    if (!workbook.endsWith(".xml"))
        throw Error(ErrorKind::Failed, Text::tr("This is not an .xlsx or .ods workbook."),
                    Text::tr("Save it as one, or set \"format\" to what it is."), archive.file().name);

    const auto shared = std::make_shared<Shared>();
    QHash<QString, Link> links;
    for (const Link& link : linksOf(archive, workbook)) {
        links.insert(link.id, link);
        if (link.kind == "sharedStrings" && archive.has(link.part))
            readStrings(*archive.open(link.part), *shared);
        else if (link.kind == "styles")
            shared->styles = readStyles(*archive.open(link.part));
    }

    std::vector<Sheet> sheets;
    for (const auto stream = archive.open(workbook); stream->next();) {
        XmlStream& xml = *stream;
        if (!xml->isStartElement())
            continue;
        if (xml->name() == u"workbookPr" && xml.depth() == 2)
            shared->from1904 = isTrue(xml.attribute(u"date1904"));
        if (xml->name() == u"calcPr")
            shared->isUncalculated = isTrue(xml.attribute(u"fullCalcOnLoad"));
        if (xml->name() != u"sheet" || xml.depth() != 3)
            continue;
        const auto open = [&archive, shared, part = links.value(xml.attribute(u"id")).part] {
            return [shared, cells = std::shared_ptr(archive.open(part)), number = qint64(0)](
                       SheetRow& row) mutable { return readRow(*cells, *shared, number, row); };
        };
        sheets.push_back({QString::fromStdString(unescaped(xml.attribute(u"name"))),
                          xml.attribute(u"state").endsWith("hidden", Qt::CaseInsensitive), open});
    }
    return sheets;
}

} // namespace penstock::files
