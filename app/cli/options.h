#pragma once

#include "app/cli/commands.h"

#include <limits>

namespace penstock::cli {

/// For a command line that is wrong.
[[noreturn]] inline void refuse(const QString& message, const QString& remedy = {}) {
    throw Error(ErrorKind::Invalid, message, remedy);
}

/// The value of an option that counts something, or `otherwise` if it was not given.
template <class T>
T countOption(const Call& call, const QString& name, T otherwise, int least = 0) {
    if (!call.options.contains(name))
        return otherwise;
    bool isNumber = false;
    const qint64 count = call.options[name].toLongLong(&isNumber);
    if (!isNumber || count < least)
        refuse(Text::tr("--%1 must be a whole number of at least %2.").arg(name, QString::number(least)));
    return T(std::min<qint64>(count, std::numeric_limits<T>::max()));
}

} // namespace penstock::cli
