#pragma once

#include "engine/connectors/files/read/xml_stream.h"

#include <QHash>

namespace penstock::files {

/// What all the elements at one path of an XML file are like. Knowing this ahead, a child that repeats
/// in some records is an array in all.
struct Outline {
    QString name; ///< without its prefix
    std::vector<std::unique_ptr<Outline>> children;
    QHash<QStringView, Outline*> childNamed;
    bool repeats = false;
    bool hasAttributes = false;
    bool hasText = false;
    bool isMixed = false; ///< one of them has both text and children
    bool isRecord = false;
    qint64 lastParent = -1; ///< which element held the last of them
};

/// Whether an attribute is data, rather than a note for parsers such as xsi:type.
bool isData(const QXmlStreamAttribute& attribute);

/// Reads the whole document, and marks its records by the setting "records" or else by its shape.
/// The root element is the result's only child.
Outline outlineOf(XmlStream& xml, const FileInput& file);

} // namespace penstock::files
