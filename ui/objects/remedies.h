#pragma once

#include "engine/connectors/connector.h"
#include "engine/core/error.h"

namespace penstock::ui {

/// The engine names an object's settings by their keys in the file, where the window shows labels.
inline QString remedyWithLabels(const Error& error, const Connector* source) {
    QString remedy = error.remedy();
    if (source == nullptr || source->objectSettings.empty())
        return remedy;
    const auto rename = [&](const QString& key, const QString& label) {
        remedy.replace('"' + key + '"', Text::tr("“%1”").arg(label));
    };
    rename("match", Text::tr("Pattern"));
    rename("types", Text::tr("Type"));
    for (const Setting& setting : source->objectSettings)
        rename(setting.key, setting.label);
    return remedy;
}

} // namespace penstock::ui
