#include "engine/connectors/files/read/cells.h"
#include "engine/connectors/files/read/reading.h"
#include "engine/connectors/files/read/xml_stream.h"
#include "engine/connectors/http/read/document.h"
#include "engine/connectors/output_text.h"

#include <algorithm>

namespace penstock::http {
namespace {

std::string jsonString(const QString& text) {
    std::string json;
    appendJsonString(json, text.toStdString());
    return json;
}

/// The members of one object, in the order of their first values.
class Members {
public:
    void add(const QString& name, const std::string& json) {
        const size_t position = m_positions.value(name, m_members.size());
        if (position == m_members.size()) {
            m_positions[name] = position;
            m_members.push_back({name});
        }
        Member& member = m_members[position];
        member.values.append(member.count++ > 0 ? "," : "").append(json);
    }

    bool isEmpty() const { return m_members.empty(); }

    std::string json() const {
        std::string json = "{";
        for (const auto& [name, values, count] : m_members)
            json += jsonString(name) + ':' + (count > 1 ? '[' + values + ']' : values) + ',';
        files::closeJson(json, '}');
        return json;
    }

private:
    struct Member {
        QString name;
        std::string values;
        int count = 0;
    };

    std::vector<Member> m_members;
    QHash<QString, size_t> m_positions;
};

std::string jsonOfElement(files::XmlStream& xml) {
    Members members;
    for (const QXmlStreamAttribute& attribute : xml->attributes()) {
        if (attribute.name() != u"nil")
            members.add('@' + attribute.name().toString(), jsonString(attribute.value().toString()));
    }
    QString text;
    while (xml.next() && !xml->isEndElement()) {
        if (const QString name = xml->name().toString(); xml->isStartElement())
            members.add(name, jsonOfElement(xml));
        else
            text += xml->text();
    }
    if (members.isEmpty())
        return text.isEmpty() ? "null" : jsonString(text);
    if (!text.trimmed().isEmpty())
        members.add("#text", jsonString(text));
    return members.json();
}

} // namespace

std::string jsonOfXml(const QByteArray& xml) {
    files::XmlStream stream({.name = penstock::Text::tr("the reply")},
                            [&xml, isGiven = false](std::string& bytes) mutable {
                                if (std::exchange(isGiven, true) || xml.isEmpty())
                                    return false;
                                bytes.append(xml.constData(), xml.size());
                                return true;
                            });
    Members root;
    while (stream.next()) {
        if (const QString name = stream->name().toString(); stream->isStartElement())
            root.add(name, jsonOfElement(stream));
    }
    return root.json();
}

std::string jsonOfCsv(const QByteArray& csv) {
    if (csv.trimmed().isEmpty())
        return "[]";
    const files::FileInput input{.name = penstock::Text::tr("the reply"),
                                 .settings = {{"header_line", "1"}, {"totals", "keep"}},
                                 .contents = csv};
    const std::unique_ptr<files::CellReader> reader = files::openCsv(input);
    std::string json = "[";
    for (files::Page page; reader->next(page);) {
        if (!page.badRows.empty())
            throw Error(ErrorKind::Failed, page.badRows.front().reason, {},
                        input.at(page.badRows.front().line));
        std::vector<std::string> names;
        std::ranges::transform(reader->columns(), std::back_inserter(names), jsonString);
        for (size_t row = 0; row < page.lines.size(); ++row) {
            json += '{';
            for (size_t column = 0; column < page.columns.size(); ++column) {
                const files::Cell& cell = page.columns[column][row];
                json.append(names[column]) += ':';
                if (cell.form == files::Cell::Form::Null)
                    json += "null";
                else
                    appendJsonString(json, cell.text);
                json += ',';
            }
            files::closeJson(json, '}');
            json += ',';
        }
    }
    files::closeJson(json, ']');
    return json;
}

} // namespace penstock::http
