#include "engine/changelog/reseal.h"

#include "engine/changelog/log_body.h"
#include "engine/changelog/log_faults.h"
#include "engine/core/arrow_status.h"

#include <QFileInfo>

namespace penstock {

void resealLog(const QString& path, const LogKeys& openWith, const LogKeys& sealWith,
               const QStringList& hashed) {
    const auto addHashed = [&](LogHeader& header) {
        header.hashed += hashed;
        header.hashed.removeDuplicates();
    };
    copyLog(path, openWith, path, sealWith, addHashed, {});
}

void copyLog(const QString& from, const LogKeys& openWith, const QString& to, const LogKeys& sealWith,
             const std::function<void(LogHeader&)>& edit, const std::stop_token& stop) {
    auto input = std::make_unique<BodyReader>(from, openWith);
    LogHeader header = input->header();
    if (edit)
        edit(header);
    BodyWriter output(to, header, sealWith);
    QByteArray buffer(qsizetype(256) << 10, Qt::Uninitialized);
    for (int64_t size = 1; size > 0;) {
        throwIfCanceled(stop);
        size = input->Read(buffer.size(), buffer.data()).ValueOr(-1);
        if (size < 0)
            throw logError(LogFault::Damaged, from);
        must(output.Write(buffer.constData(), size));
        output.drain();
    }
    input.reset(); // not every system replaces a file that is open
    output.seal(from == to ? QFileInfo(from).lastModified() : QDateTime());
}

} // namespace penstock
