#include "engine/connectors/files/read/xml_outline.h"

#include "engine/connectors/files/read/reading.h"

#include <QRegularExpression>

#include <algorithm>

namespace penstock::files {
namespace {

Outline survey(XmlStream& xml) {
    struct Open {
        Outline* outline;
        qint64 number;
        bool hasText = false;
        bool hasChildren = false;
    };
    Outline document;
    std::vector<Open> open{{&document, 0}};
    qint64 elements = 0;
    int paths = 0;
    while (xml.next()) {
        Open& parent = open.back();
        if (xml->isCharacters()) {
            parent.hasText = parent.hasText || !xml->text().trimmed().isEmpty();
        } else if (xml->isEndElement()) {
            parent.outline->hasText |= parent.hasText;
            parent.outline->isMixed |= parent.hasText && parent.hasChildren;
            open.pop_back();
        } else {
            Outline* own = parent.outline->childNamed.value(xml->name());
            if (own == nullptr) {
                if (++paths > maxColumns * maxNesting)
                    throw tooManyColumns(xml.place());
                own = parent.outline->children.emplace_back(std::make_unique<Outline>()).get();
                own->name = xml->name().toString();
                parent.outline->childNamed.insert(own->name, own);
            }
            own->repeats |= std::exchange(own->lastParent, parent.number) == parent.number;
            own->hasAttributes = own->hasAttributes || std::ranges::any_of(xml->attributes(), isData);
            parent.hasChildren = true;
            open.push_back({own, ++elements});
        }
    }
    return document;
}

bool hasParts(const Outline& outline) {
    return outline.hasAttributes || !outline.children.empty();
}

/// Whether the names say that `child` may repeat, so that a file of one record reads like the others.
bool isNamedAsItem(const Outline& parent, const Outline& child) {
    const QString item = child.name.toLower();
    return item == "row" || item == "record" ||
           QStringList{item + 's', item + "es", item.chopped(1) + "ies", item + "list", "arrayof" + item}
               .contains(parent.name.toLower());
}

using Candidates = std::vector<std::pair<QString, Outline*>>;

/// The outermost elements that repeat. Bare values count only if the document has nothing else.
void findRepeated(const Outline& parent, const QString& path, bool isAlone, Candidates& found) {
    isAlone = isAlone && parent.children.size() == 1;
    for (const auto& child : parent.children) {
        const bool repeats = !parent.name.isEmpty() && (child->repeats || isNamedAsItem(parent, *child));
        if (repeats && (hasParts(*child) || (isAlone && child->hasText)))
            found.emplace_back(path + child->name, child.get());
        else
            findRepeated(*child, path + child->name + '/', isAlone, found);
    }
}

/// Marks the elements whose paths end in `ending`; those that start with "//" are whole paths.
bool markPath(const Outline& parent, const QString& path, const QString& ending) {
    bool found = false;
    for (const auto& child : parent.children) {
        const QString own = path + '/' + child->name;
        child->isRecord = own.endsWith(ending);
        found = child->isRecord || markPath(*child, own, ending) || found;
    }
    return found;
}

/// Whether there is an element that could be a list of no records.
bool hasEmptyElement(const Outline& outline) {
    return (outline.children.empty() && !outline.hasText) ||
           std::ranges::any_of(outline.children, [](const auto& child) { return hasEmptyElement(*child); });
}

/// Where nothing repeats, the record is what the wrappers hold, unless that is an empty list.
void markOnlyRecord(Outline& root) {
    Outline* record = &root;
    while (record->children.size() == 1 && !record->hasText &&
           (hasParts(*record->children.front()) ||
            (!record->hasAttributes && !record->children.front()->hasText)))
        record = record->children.front().get();
    record->isRecord = record->hasText || !record->children.empty() ||
                       (record->hasAttributes && !(record == &root && root.name.endsWith('s')));
}

} // namespace

bool isData(const QXmlStreamAttribute& attribute) {
    return attribute.namespaceUri() != u"http://www.w3.org/2001/XMLSchema-instance" &&
           attribute.qualifiedName() != u"xml:space";
}

Outline outlineOf(XmlStream& xml, const FileInput& file) {
    Outline document = survey(xml);
    Candidates repeated;
    findRepeated(document, {}, true, repeated);
    QStringList paths;
    for (const auto& candidate : repeated)
        paths << candidate.first;

    const QString wanted = file.settings.value("records").trimmed();
    if (!wanted.isEmpty()) {
        static const QRegularExpression needless("^//|[^/]*:|/$");
        if (markPath(document, "/", '/' + QString(wanted).remove(needless)) ||
            (repeated.empty() && hasEmptyElement(document)))
            return document;
        throw Error(ErrorKind::Failed, Text::tr("The file has no element \"%1\".").arg(wanted),
                    paths.isEmpty() ? Text::tr("Correct the setting \"records\", or remove it.")
                                    : Text::tr("Set \"records\" to one of %1.").arg(listed(paths)),
                    file.name);
    }
    if (repeated.size() > 1)
        throw Error(ErrorKind::Failed,
                    Text::tr("Several elements could be the records: %1.").arg(listed(paths)),
                    Text::tr("Set \"records\" to one of them, or to an element that holds them."), file.name);
    if (repeated.empty())
        markOnlyRecord(*document.children.at(0));
    else
        repeated.front().second->isRecord = true;
    return document;
}

} // namespace penstock::files
