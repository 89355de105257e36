#include "engine/connectors/source.h"

#include <QDateTime>

namespace penstock {

// For a database in a file: it has this machine's clock, and one writer at a time.
Horizon Source::beginWithHorizon() {
    const QDateTime now = QDateTime::currentDateTime();
    begin();
    const int offset = std::min(now.offsetFromUtc(), now.addSecs(qint64(3) * 3600).offsetFromUtc());
    const qint64 utc = now.toMSecsSinceEpoch() * 1000;
    return {utc, utc + offset * qint64(1'000'000)};
}

} // namespace penstock
