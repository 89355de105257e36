#pragma once

#include <QStringList>

namespace penstock {

/// For comparing names whatever their letter case.
inline QStringList caseFolded(QStringList names) {
    for (QString& name : names)
        name = name.toCaseFolded();
    return names;
}

} // namespace penstock
