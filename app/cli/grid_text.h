#pragma once

#include "app/cli/commands.h"
#include "engine/core/grid.h"

#include <QJsonArray>

#include <limits>

/// What the commands that show rows share.
namespace penstock::cli {

QJsonArray jsonOf(const Grid::Row& cells);
/// Long values are cut.
QStringList textsOf(const Grid::Row& cells);

template <class T>
T countOption(const Call& call, const QString& name, T otherwise) {
    bool isNumber = true;
    const qint64 count = call.options.contains(name) ? call.options[name].toLongLong(&isNumber) : otherwise;
    if (!isNumber || count < 0)
        throw Error(ErrorKind::Invalid, Text::tr("--%1 must be a whole number of at least 0.").arg(name));
    return T(std::min<qint64>(count, std::numeric_limits<T>::max()));
}

} // namespace penstock::cli
