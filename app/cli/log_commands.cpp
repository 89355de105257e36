#include "app/cli/console.h"
#include "app/cli/grid_text.h"
#include "app/cli/json.h"
#include "app/cli/options.h"
#include "engine/changelog/log_faults.h"
#include "engine/changelog/signature.h"
#include "engine/inspect/log_browser.h"
#include "engine/inspect/row_history.h"

#include <QDir>
#include <QLocale>

namespace penstock::cli {
namespace {

qint64 keysOf(const LogHeader& header, KeyStream kind) {
    return header.changes.keyStream == kind ? header.keys : 0;
}

QJsonObject summaryOf(const QString& path, const LogHeader& header) {
    return {{"pipeline", header.pipeline},
            {"object", header.object},
            {"sequence", header.position.sequence},
            {"path", QFileInfo(path).absoluteFilePath()},
            {"time", cli::toJson(header.time)},
            {"sync_id", header.syncId == 0 ? QJsonValue() : header.syncId},
            {"snapshot", header.changes.snapshot},
            {"upserts", header.upserts},
            {"deletes", keysOf(header, KeyStream::Deletes)},
            {"survivors", keysOf(header, KeyStream::Survivors)},
            {"bytes", QFileInfo(path).size()},
            {"encrypted", header.encrypted},
            {"signer", header.isSigned ? QJsonValue(QString(header.publicKey.toHex())) : QJsonValue()}};
}

QString kindOf(const LogHeader& header) {
    const Changes& changes = header.changes;
    if (changes.snapshot)
        return changes.partial ? Text::tr("partial snapshot") : Text::tr("snapshot");
    return changes.keyStream == KeyStream::Survivors ? Text::tr("changes and sweep") : Text::tr("changes");
}

QStringList headerLines(const LogHeader& header) {
    return tabulate({{Text::tr("Pipeline"), header.pipeline},
                     {Text::tr("Object"), header.object},
                     {Text::tr("Sequence"), QString::number(header.position.sequence)},
                     {Text::tr("Time"), timeText(header.time)},
                     {Text::tr("Kind"), kindOf(header)},
                     {Text::tr("Key"), header.changes.key.isEmpty() ? "-" : header.changes.key.join(", ")},
                     {Text::tr("Encrypted"), header.encrypted ? Text::tr("yes") : Text::tr("no")},
                     {Text::tr("Signer"), header.isSigned ? QString(header.publicKey.toHex()) : "-"}});
}

void show(Call& call, const QString& path) {
    const int limit = countOption(call, "limit", 20);
    const auto offset = countOption<qint64>(call, "offset", 0);
    const LogHeader header = readLogHeader(path);
    QStringList lines = headerLines(header);
    QJsonObject document = summaryOf(path, header);
    document["key"] = QJsonArray::fromStringList(header.changes.key);
    document["fields"] = penstock::toJson(header.changes.fields);
    const auto addStream = [&](LogStream stream, const QString& name, const QString& title, qint64 total) {
        const Grid grid = browseLog(call.workspace(), path, stream, offset, limit, call.stop);
        const QJsonArray json = rowsJson(grid);
        document[name] = QJsonObject{{"columns", QJsonArray::fromStringList(grid.columns)}, {"rows", json}};
        lines << QString() << title.arg(numberText(total));
        if (!grid.rows.empty())
            lines << tabulate(QList<QStringList>{grid.columns} + rowTexts(grid));
        if (!grid.rows.empty() && json.size() < total) {
            lines << Text::tr("Rows %1 to %2 are shown. Use --offset and --limit for others.")
                         .arg(numberText(offset + 1), numberText(offset + json.size()));
        }
    };
    addStream(LogStream::Upserts, "upsert_stream", Text::tr("Upserts: %1"), header.upserts);
    addStream(LogStream::Keys, "key_stream",
              header.changes.keyStream == KeyStream::Survivors
                  ? Text::tr("Keys that the source still has: %1")
                  : Text::tr("Deletes: %1"),
              header.keys);
    call.document = document;
    call.print(lines);
}

void check(Call& call, const QString& path) {
    const QByteArray signer = QByteArray::fromHex(call.options.value("signer").toLatin1());
    if (call.options.contains("signer") && signer.size() != publicKeySize)
        throw Error(ErrorKind::Invalid, Text::tr("--signer must be a public key of 64 hexadecimal digits."));
    call.document["path"] = QFileInfo(path).absoluteFilePath();
    const LogHeader header = verifyLog(call.workspace(), path, call.stop, signer);
    call.document = summaryOf(path, header);
    call.document["status"] = keyword(Status::Succeeded);
    addError(call.document, std::nullopt);
    call.print(
        headerLines(header) << QString()
                            << (!header.isSigned ? Text::tr("The change log is intact. It is not signed.")
                                : signer.isEmpty()
                                    ? Text::tr("The change log is intact, and signed by this workspace.")
                                    : Text::tr("The change log is intact, and signed with that key.")));
}

ExitCode withLog(Call& call, void (*use)(Call&, const QString& path)) {
    const QFileInfo file(call.operands[0]);
    if (!file.isFile()) {
        throw Error(ErrorKind::Invalid, Text::tr("There is no file %1.").arg(file.filePath()),
                    Text::tr("\"penstock log list FILE\" gives the paths of a pipeline's change logs."));
    }
    try {
        use(call, file.filePath());
    } catch (const Error& error) {
        // No sync mends a copy.
        if (error.remedy() != logError(LogFault::Damaged, {}).remedy() ||
            file.absoluteFilePath().startsWith(QDir(call.workspace().home()).absolutePath() + '/'))
            throw;
        throw Error(
            error.kind(), error.message(),
            Text::tr(
                "Check the original in the workspace that wrote it. \"log verify --signer\" takes another workspace's public key."));
    }
    return ExitDone;
}

} // namespace

ExitCode listLogs(Call& call) {
    QJsonArray logs;
    QList<QStringList> rows{{Text::tr("Object"), Text::tr("Sequence"), Text::tr("Time"), Text::tr("Kind"),
                             Text::tr("Upserts"), Text::tr("Deletes"), Text::tr("Size"), Text::tr("Path")}};
    for (const KeptLog& log :
         keptLogs(call.workspace(), call.load(call.operands[0]), call.operands.value(1))) {
        const LogHeader& header = log.header;
        QJsonObject json = summaryOf(log.path, header);
        addError(json, log.error);
        logs.append(json);
        const auto known = [&](const QString& text) { return log.error ? "-" : text; };
        rows << QStringList{header.object,
                            QString::number(header.position.sequence),
                            known(timeText(header.time)),
                            log.error ? Text::tr("unreadable") : kindOf(header),
                            known(numberText(header.upserts)),
                            known(numberText(keysOf(header, KeyStream::Deletes))),
                            QLocale().formattedDataSize(log.bytes, 1),
                            log.path};
        if (log.error)
            printError(*log.error);
    }
    call.list = logs;
    call.print(logs.isEmpty() ? QStringList{Text::tr("No change logs are kept.")}
                              : tabulate(rows, {1, 4, 5, 6}));
    return ExitDone;
}

ExitCode showLog(Call& call) {
    return withLog(call, show);
}

ExitCode checkLog(Call& call) {
    return withLog(call, check);
}

ExitCode showRowHistory(Call& call) {
    const RowHistory history = rowHistory(call.workspace(), call.load(call.operands[0]), call.operands[1],
                                          call.operands.mid(2), call.stop);
    QJsonArray versions;
    QList<QStringList> rows{QStringList{Text::tr("Log"), Text::tr("Time"), Text::tr("Run")} +
                            history.columns};
    for (const RowVersion& version : history.versions) {
        versions.append(QJsonObject{{"sequence", version.sequence},
                                    {"time", cli::toJson(version.time)},
                                    {"run_id", version.runId == 0 ? QJsonValue() : version.runId},
                                    {"deleted", version.isDeleted},
                                    {"values", version.isDeleted ? QJsonValue() : jsonOf(version.cells)}});
        rows << QStringList{QString::number(version.sequence), timeText(version.time),
                            version.runId == 0 ? "-" : QString::number(version.runId)} +
                    (version.isDeleted ? QStringList{Text::tr("(deleted)")} : textsOf(version.cells));
    }
    call.document["object"] = call.operands[1];
    call.document["key"] = QJsonArray::fromStringList(history.key);
    call.document["columns"] = QJsonArray::fromStringList(history.columns);
    call.document["versions"] = versions;
    call.document["logs_searched"] = history.logsSearched;
    call.document["notes"] = QJsonArray::fromStringList(history.notes);
    call.print(versions.isEmpty()
                   ? QStringList{Text::tr("That row is in none of the change logs searched (%1).")
                                     .arg(numberText(history.logsSearched))}
                   : tabulate(rows, {0, 2}));
    printLines(stderr, history.notes);
    return ExitDone;
}

} // namespace penstock::cli
