#include "engine/changelog/reseal.h"

#include "engine/changelog/log_body.h"
#include "engine/changelog/log_faults.h"
#include "engine/core/arrow_status.h"

#include <QFileInfo>

namespace penstock {

void resealLog(const QString& path, const LogKeys& openWith, const LogKeys& sealWith,
               const QStringList& hashed) {
    auto input = std::make_unique<BodyReader>(path, openWith);
    LogHeader header = input->header();
    header.hashed += hashed;
    header.hashed.removeDuplicates();
    BodyWriter output(path, header, sealWith);
    QByteArray buffer(qsizetype(256) << 10, Qt::Uninitialized);
    for (int64_t size = 1; size > 0;) {
        size = input->Read(buffer.size(), buffer.data()).ValueOr(-1);
        if (size < 0)
            throw logError(LogFault::Damaged, path);
        must(output.Write(buffer.constData(), size));
        output.drain();
    }
    input.reset(); // not every system replaces a file that is open
    output.seal(QFileInfo(path).lastModified());
}

} // namespace penstock
