#include "engine/connectors/files/read/byte_source.h"
#include "engine/connectors/files/read/page_builder.h"
#include "engine/connectors/files/read/reading.h"
#include "engine/connectors/files/read/xml_outline.h"
#include "engine/connectors/output_text.h"

#include <algorithm>

namespace penstock::files {
namespace {

/// A record, or an element in one.
struct Element {
    const Outline* outline = nullptr;
    std::vector<std::pair<QString, QString>> attributes;
    std::vector<Element> children;
    QString text;         ///< outside its children
    qsizetype offset = 0; ///< where it stands in its parent's text
    bool isNil = false;
    bool keepsSpace = false;
};

/// The children of each name together, as they first appear.
std::vector<std::vector<const Element*>> groupsOf(const Element& element) {
    std::vector<std::vector<const Element*>> groups;
    QHash<const Outline*, size_t> places;
    for (const Element& child : element.children) {
        size_t place = groups.size();
        if (child.outline->repeats)
            place = *places.insert(child.outline, places.value(child.outline, place));
        groups.resize(std::max(groups.size(), place + 1));
        groups[place].push_back(&child);
    }
    return groups;
}

/// Text that stands on lines of its own was indented by a printer.
QString textOf(const Element& element) {
    const QString& text = element.text;
    const bool indented =
        text.startsWith('\n') && QStringView(text).mid(text.lastIndexOf('\n')).trimmed().isEmpty();
    return (indented && !element.keepsSpace) || !element.children.empty() ? text.trimmed() : text;
}

/// Prose with elements in it stays markup, as columns would lose the order of its words.
QString markupOf(const Element& element) {
    QString markup;
    qsizetype from = 0;
    for (const Element& child : element.children) {
        markup += element.text.mid(from, child.offset - from).toHtmlEscaped() + '<' + child.outline->name;
        for (const auto& [name, value] : child.attributes)
            markup += ' ' + name + "=\"" + value.toHtmlEscaped() + '"';
        markup += '>' + markupOf(child) + "</" + child.outline->name + '>';
        from = child.offset;
    }
    return markup + element.text.mid(from).toHtmlEscaped();
}

bool holdsText(const Outline& outline) {
    return outline.isMixed || outline.children.empty();
}

std::string valueOf(const Element& element) {
    return (element.outline->isMixed ? markupOf(element).trimmed() : textOf(element)).toStdString();
}

void appendJson(std::string& json, const std::vector<const Element*>& group);

void appendJson(std::string& json, const Element& element) {
    const Outline& outline = *element.outline;
    if (element.isNil && element.attributes.empty()) {
        json += "null";
        return;
    }
    if (holdsText(outline) && !outline.hasAttributes)
        return appendJsonString(json, valueOf(element));
    const auto appendKey = [&json](const QString& key) {
        appendJsonString(json, key.toStdString());
        json += ':';
    };
    json += '{';
    for (const auto& [name, value] : element.attributes) {
        appendKey(outline.childNamed.contains(name) ? '@' + name : name);
        appendJsonString(json, value.toStdString());
        json += ',';
    }
    for (const auto& group : holdsText(outline) ? decltype(groupsOf(element))() : groupsOf(element)) {
        appendKey(group.front()->outline->name);
        appendJson(json, group);
        json += ',';
    }
    if (const std::string text = outline.hasText ? valueOf(element) : ""; !text.empty()) {
        appendKey("#text");
        appendJsonString(json, text);
    }
    closeJson(json, '}');
}

void appendJson(std::string& json, const std::vector<const Element*>& group) {
    if (!group.front()->outline->repeats)
        return appendJson(json, *group.front());
    json += '[';
    for (const Element* element : group) {
        appendJson(json, *element);
        json += ',';
    }
    closeJson(json, ']');
}

MoreBytes bytesOf(const FileInput& file) {
    return [source = std::make_shared<ByteSource>(file, ByteSource::Form::Raw)](std::string& bytes) {
        return source->readMore(bytes);
    };
}

class XmlReader : public CellReader {
public:
    explicit XmlReader(const FileInput& file)
        : m_file(file), m_flattens(flattens(m_file)), m_rows(m_file), m_xml(m_file, bytesOf(m_file)) {
        XmlStream whole(m_file, bytesOf(m_file));
        m_outline = outlineOf(whole, m_file);
    }

    const QStringList& columns() const override { return m_rows.names(); }

    bool next(Page& page) override {
        m_rows.start(page);
        while (!m_rows.isFull() && !m_open.empty()) {
            if (!m_xml.nextChild(int(m_open.size()) - 1))
                m_open.pop_back();
            else if (const Outline& outline = outlineIn(*m_open.back()); outline.isRecord)
                readRecord(outline);
            else
                m_open.push_back(&outline);
        }
        return m_rows.finish();
    }

private:
    const Outline& outlineIn(const Outline& parent) const {
        const Outline* outline = parent.childNamed.value(m_xml->name());
        if (outline == nullptr)
            throw Error(ErrorKind::Transient, Text::tr("The file changed while it was read."), {},
                        m_xml.place());
        return *outline;
    }

    void count(qsizetype bytes) {
        m_recordBytes += size_t(bytes);
        if (m_recordBytes > maxRowBytes)
            throw rowTooLarge(m_xml.place());
    }

    Element readElement(const Outline& outline) {
        Element element{&outline};
        count(sizeof(Element));
        const QXmlStreamAttributes attributes = m_xml->attributes();
        for (const QXmlStreamAttribute& attribute : attributes) {
            const QStringView value = attribute.value();
            count(attribute.name().size() + value.size());
            const bool isTaken = std::ranges::any_of(
                element.attributes, [&](const auto& other) { return other.first == attribute.name(); });
            if (isData(attribute))
                element.attributes.emplace_back(
                    (isTaken ? attribute.qualifiedName() : attribute.name()).toString(), value.toString());
            else if (attribute.name() == u"nil")
                element.isNil = value == u"true" || value == u"1";
            else if (attribute.name() == u"space")
                element.keepsSpace = value == u"preserve";
            if (element.attributes.size() > maxColumns)
                throw tooManyColumns(m_xml.place());
        }
        while (m_xml.next() && !m_xml->isEndElement()) {
            if (m_xml->isStartElement()) {
                element.children.push_back(readElement(outlineIn(outline)));
                element.children.back().offset = element.text.size();
            } else if (outline.hasText || outline.children.empty()) {
                count(m_xml->text().size());
                element.text += m_xml->text();
            }
        }
        return element;
    }

    void readRecord(const Outline& outline) {
        m_rows.beginRow(m_xml->lineNumber());
        m_recordBytes = 0;
        const Element record = readElement(outline);
        setAttributes(record, {});
        setChildren(record, {});
        if (outline.hasText)
            set("#text", "value", textOf(record).toStdString(),
                record.isNil ? Cell::Form::Null : Cell::Form::Plain);
        std::string text;
        if (m_rows.isRefused())
            appendJson(text, record);
        m_rows.endRow(++m_records, text);
    }

    void set(std::string_view key, std::string_view name, std::string_view text, Cell::Form form) {
        m_rows.set(m_rows.column(key, name),
                   form == Cell::Form::Null ? Cell() : Cell{m_rows.keep(text), form});
    }

    void setAttributes(const Element& element, const std::string& prefix) {
        for (const auto& [own, value] : element.attributes) {
            const std::string name = prefix + own.toStdString();
            set('@' + name, name, value.toStdString(), Cell::Form::Plain);
        }
    }

    void setChildren(const Element& element, const std::string& prefix) {
        for (const auto& group : groupsOf(element)) {
            const Element& child = *group.front();
            const Outline& outline = *child.outline;
            const std::string name = prefix + outline.name.toStdString();
            const bool isValue = holdsText(outline) && (outline.hasText || !outline.hasAttributes);
            if (outline.repeats || (!isValue && !m_flattens)) {
                std::string json;
                appendJson(json, group);
                set(name, name, json, json == "null" ? Cell::Form::Null : Cell::Form::Json);
                continue;
            }
            if (isValue || outline.hasText)
                set(name, name, valueOf(child), child.isNil ? Cell::Form::Null : Cell::Form::Plain);
            setAttributes(child, name + '_');
            if (!isValue)
                setChildren(child, name + '_');
        }
    }

    FileInput m_file;
    bool m_flattens;
    PageBuilder m_rows;
    XmlStream m_xml;
    Outline m_outline;
    std::vector<const Outline*> m_open{&m_outline};
    qint64 m_records = 0;
    size_t m_recordBytes = 0;
};

} // namespace

std::unique_ptr<CellReader> openXml(const FileInput& file) {
    return std::make_unique<XmlReader>(file);
}

} // namespace penstock::files
