#pragma once

#include "engine/core/error.h"
#include "ui/kit/format.h"

namespace penstock::ui {

inline QString lettersText(qint64 letters) {
    return letters == 1 ? Text::tr("1 dead letter") : Text::tr("%1 dead letters").arg(number(letters));
}

} // namespace penstock::ui
