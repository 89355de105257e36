#include "engine/changelog/log_faults.h"

#include "engine/core/remedies.h"

#include <QFile>
#include <QFileInfo>

namespace penstock {
namespace {

QString messageOf(LogFault fault) {
    switch (fault) {
    case LogFault::Cut: return Text::tr("The file %1 is cut short, or is not a change log.");
    case LogFault::Newer: return Text::tr("The change log %1 was written by a newer Penstock.");
    case LogFault::NoKey: return Text::tr("The change log %1 is encrypted, and its key is not here.");
    case LogFault::WrongKey: return Text::tr("The change log %1 is encrypted with another key.");
    case LogFault::Unsigned: return Text::tr("The change log %1 is not signed, though it must be.");
    case LogFault::OtherSigner: return Text::tr("The change log %1 is signed with another key.");
    case LogFault::BadSignature:
        return Text::tr("The change log %1 is wrongly signed: it was changed after it was sealed.");
    case LogFault::Damaged: break;
    }
    return Text::tr("The change log %1 is damaged.");
}

} // namespace

Error logError(LogFault fault, const QString& path) {
    return {ErrorKind::Refused, messageOf(fault).arg(path),
            fault == LogFault::Newer ? Text::tr("Upgrade Penstock.") : syncForSnapshot()};
}

void openLogFile(QFile& file) {
    const QString path = file.fileName();
    // Opening a pipe would wait for ever.
    if (!QFileInfo(path).isFile())
        throw Error(ErrorKind::Refused, Text::tr("The change log %1 is missing.").arg(path),
                    syncForSnapshot());
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw Error(ErrorKind::Refused,
                    Text::tr("The change log %1 cannot be read: %2.").arg(path, file.errorString()),
                    syncForSnapshot());
}

} // namespace penstock
