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

BatchStream Source::read(const ReadRequest& /*request*/) {
    throw Error(ErrorKind::Invalid, Text::tr("This source has no tables to pick from."),
                Text::tr("Define the object by its settings."));
}

std::unique_ptr<Scan> Source::scan(const ScanRequest& /*request*/) {
    throw Error(ErrorKind::Invalid, Text::tr("This source's objects take no settings of their own."),
                Text::tr("Name a table or a view."));
}

ObjectInfo Source::describe(const QString& /*query*/) {
    throw Error(ErrorKind::Failed, Text::tr("This kind of connection cannot run a query."),
                Text::tr("Name a database."));
}

} // namespace penstock
