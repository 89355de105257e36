#include "engine/inspect/log_browser.h"

#include "engine/changelog/log_faults.h"
#include "engine/inspect/log_view.h"

#include <QFileInfo>

#include <arrow/record_batch.h>

namespace penstock {

std::vector<KeptLog> keptLogs(Workspace& workspace, const Plan& plan, const QString& object) {
    std::vector<KeptLog> logs;
    for (const LoggedObject& each : loggedObjects(workspace, plan, object)) {
        for (const LogFile& file : each.logs(workspace)) {
            KeptLog log{
                file.path, QFileInfo(file.path).size(), {.object = each.name, .position = {file.sequence}}};
            try {
                LogHeader header = readLogHeader(file.path);
                each.requireInPlace(file, header);
                log.header = std::move(header);
            } catch (const Error& error) {
                log.error = error;
            }
            logs.push_back(std::move(log));
        }
    }
    return logs;
}

Grid browseLog(Workspace& workspace, const QString& path, LogStream stream, qint64 offset, int limit,
               const std::stop_token& stop, const std::optional<Plan>& viewer) {
    const LoggedObject object = objectOf(workspace, readLogHeader(path));
    const std::unique_ptr<LogReader> log = openLog(workspace, path, object.state);
    const Changes& changes = log->header().changes;
    const bool isKeys = stream == LogStream::Keys;
    log->onlyFields({0}); // enough to count the rows that are passed over
    qint64 wanted = limit;
    const auto next = [&]() -> Batch {
        while (const Batch batch = isKeys ? log->nextKeys() : log->nextUpserts()) {
            throwIfCanceled(stop);
            if (offset < rowCount(batch)) {
                Batch rest =
                    (isKeys ? batch : log->withAllFields())->Slice(std::max<qint64>(offset, 0), wanted);
                offset = 0;
                wanted -= rowCount(rest);
                return rest;
            }
            offset -= rowCount(batch);
        }
        return nullptr;
    };
    const Fields fields =
        isKeys ? pick(changes.fields, positionsOf(changes.fields, changes.key)) : changes.fields;
    return LogView(workspace, object, viewer).show(log->header(), {fields, next}, limit);
}

LogHeader verifyLog(Workspace& workspace, const QString& path, const std::stop_token& stop,
                    const QByteArray& signer) {
    const LogHeader claimed = readLogHeader(path);
    const LoggedObject object = objectOf(workspace, claimed);
    const std::unique_ptr<LogReader> log =
        signer.isEmpty() ? openLog(workspace, path, object.state)
                         : std::make_unique<LogReader>(
                               path, LogKeys{claimed.encrypted ? logSecret(workspace) : QByteArray()});
    const LogHeader& header = log->header();
    if (!signer.isEmpty() && header.publicKey != signer)
        throw logError(header.isSigned ? LogFault::OtherSigner : LogFault::Unsigned, path);
    while (log->nextUpserts() || log->nextKeys())
        throwIfCanceled(stop);

    // A copy may have any name, but in the store the name gives the order.
    const QString canonical = QFileInfo(path).canonicalFilePath();
    for (const LogFile& file : object.logs(workspace)) {
        if (QFileInfo(file.path).canonicalFilePath() == canonical)
            object.requireInPlace(file, header);
    }
    return header;
}

} // namespace penstock
