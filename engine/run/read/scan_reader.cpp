#include "engine/run/read/scan_reader.h"

#include "engine/changelog/blocks.h"
#include "engine/core/save_file.h"
#include "engine/core/temporary_folder.h"
#include "engine/core/whole_object.h"
#include "engine/plan/api_objects.h"
#include "engine/run/log_access.h"
#include "engine/run/read/api_request.h"
#include "engine/run/read/scan_drops.h"
#include "engine/workspace/database.h"
#include "engine/workspace/files.h"

#include <QJsonDocument>

#include <algorithm>

namespace penstock {
namespace {

/// Rows that cannot be read, as JSON Lines.
class DeadLetters {
public:
    explicit DeadLetters(const Recorder& recorder) : m_recorder(recorder) {}

    void add(const Error& reason, std::string_view text) {
        if (m_recorder.context().plan.onError != OnError::DeadLetter)
            throw Error(ErrorKind::Failed, reason.message(),
                        Text::tr("Mend the row, or set \"on_error: dead_letter\" to set such rows aside."),
                        reason.place());
        if (!m_file.isOpen()) {
            m_file.setFileName(deadLettersOf(m_recorder.logPath()));
            openFile(m_file, m_recorder.store().folder(), QIODevice::WriteOnly);
        }
        QJsonObject letter{{"place", reason.place()}, {"reason", reason.message()}};
        // There is no telling which part of such a row is a protected field.
        // Nor is this file encrypted, as its log may be.
        if (m_recorder.plan().hashed.isEmpty() && m_recorder.plan().skipped.isEmpty() &&
            m_recorder.key().isEmpty() && protectedInputs(m_recorder.plan().object.steps).isEmpty())
            letter["text"] = QString::fromUtf8(QByteArrayView(text));
        writeBytes(m_file, viewOf(QJsonDocument(letter).toJson(QJsonDocument::Compact) + '\n'));
        ++m_count;
    }

    qint64 commit() {
        if (m_count > 0 && !m_file.commit())
            throw writeError(m_file);
        return m_count;
    }

private:
    const Recorder& m_recorder;
    SaveFile m_file;
    qint64 m_count = 0;
};

// Under another key, all rows are replaced.
void requireSameKey(const ReadPlan& plan, const ReaderState& state) {
    const auto isRehashed = [&](const QString& name) {
        return plan.hashed.contains(name) != state.hashed.contains(name);
    };
    if (plan.key != state.key || std::ranges::any_of(plan.key, isRehashed))
        throw Error(
            ErrorKind::Failed,
            Text::tr(
                "The key has changed, and the rows of files that are gone cannot be loaded again under the new one."),
            Text::tr(
                "Put those files back, change the key back, or re-sync the object to keep only the rows of the files that are there."));
}

} // namespace

ScanRequest scanRequestFor(const ObjectPlan& object) {
    return {.settings = object.settings,
            .types = object.types,
            .key = object.steps.empty() ? object.key.value_or(QStringList()) : QStringList(),
            .hashed = object.fields.keys(FieldMode::Hash),
            .skipped = object.fields.keys(FieldMode::Skip),
            .replicated = object.fields.keys(FieldMode::Replicate)};
}

std::shared_ptr<Scan> sampleOf(Workspace& workspace, const Plan& plan, const SourceEnd& end, Source& source,
                               const ObjectPlan& object, const std::stop_token& stop) {
    ScanRequest request = scanRequestFor(object);
    if (isApi(end.endpoint.connector)) {
        request = apiRequestFor(workspace, plan, object, stop);
        request.whole = true;
        request.secret = logSecret(workspace);
    }
    request.isSample = true;
    if (end.endpoint.connector->queue && !object.deletedFlag.isEmpty())
        request.replicated << object.deletedFlag;
    struct Sample {
        explicit Sample(const QString& parent) : folder(parent) {}

        TemporaryFolder folder;
        std::unique_ptr<Scan> scan;
    };
    const auto sample = std::make_shared<Sample>(privateFolder(workspace.home()));
    if (!sample->folder.isValid())
        failWorkspace(workspace.home(), sample->folder.errorString());
    request.scratchFolder = sample->folder.filePath("scan");
    sample->scan = source.scan(request);
    return {sample, sample->scan.get()};
}

qint64 readScan(Recorder& recorder, Scan& scan, Changes changes, const Recorder::Follow& follow,
                const std::function<void(qint64)>& along) {
    const ReadPlan& plan = recorder.plan();
    const bool needsDeletes = plan.hasSourceKey() && (!changes.snapshot || changes.partial);
    const std::optional<BatchStream> superseded = needsDeletes ? scan.superseded() : std::nullopt;
    if (changes.partial && scan.lacksParts() && !plan.info.api)
        requireSameKey(plan, recorder.state());
    const QString version = scan.versionField();
    if (!plan.hasSourceKey() && indexOf(plan.fields, version) >= 0 && !plan.hashed.contains(version)) {
        changes.cursor = version;
        changes.keepsNewer = !changes.snapshot || changes.partial;
    }
    DeadLetters letters(recorder);
    const auto setAside = [&](const Error& reason, std::string_view text) { letters.add(reason, text); };
    BatchStream read; // begun only once the log is, since a row may be set aside beside that
    ScanDrops drops(recorder, changes, version);
    const BatchStream rows = recorder.stepped(drops.watch({plan.fields, [&] { return read.next(); }}));
    changes.fields = rows.fields;
    const bool listsKeys = superseded || drops.listsKeys();
    changes.keyStream = listsKeys ? KeyStream::Deletes : KeyStream::None;
    recorder.start(changes, listsKeys ? Recorder::Follow() : follow); // followers get no keys

    read = scan.read(plan.fields, recorder.context().options.batchRows, setAside);
    recorder.forEach(rows, [&](const Batch& batch) {
        recorder.add(batch);
        drops.keep(rows.fields, batch);
    });
    if (recorder.hasStopped() && holdsWholeObject(changes))
        return 0;
    drops.finish();
    const std::optional<BatchStream> gone =
        superseded && plan.hasSteps() ? recorder.steppedKeys(*superseded) : superseded;
    while (const Batch keys = gone ? gone->next() : nullptr)
        recorder.log().addKeys(keys);
    recorder.endRead();
    recorder.seal();
    const qint64 rejected = letters.commit();
    recorder.next().progress = scan.progress();
    if (!along) {
        recorder.save();
        return rejected;
    }
    recorder.context().workspace.database().transaction([&] {
        recorder.save();
        along(rejected);
    });
    return rejected;
}

} // namespace penstock
