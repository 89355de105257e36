#include "engine/run/read/intake.h"

#include "engine/core/names.h"
#include "engine/run/log_access.h"
#include "engine/run/read/scan_reader.h"
#include "engine/workspace/database.h"

#include <QFile>

#include <algorithm>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace penstock {
namespace {

/// Under another key all rows would be replaced, and nobody can be asked for them again.
void requireSameKey(const ObjectPlan& object, const ReaderState& state) {
    QStringList key = object.key.value_or(QStringList());
    key = key.isEmpty() ? state.primaryKey : key;
    for (QString& name : key)
        name = state.key.contains(name, Qt::CaseInsensitive) ? name : nameAfter(object.steps, name);
    const auto isRehashed = [&](const QString& name) {
        return object.fields.keys(FieldMode::Hash).contains(name, Qt::CaseInsensitive) !=
               state.hashed.contains(name);
    };
    if (caseFolded(key) != caseFolded(state.key) || std::ranges::any_of(state.key, isRehashed)) {
        throw Error(
            ErrorKind::Invalid,
            Text::tr(
                "The key of a webhook's or queue's object, and whether it is hashed, cannot change once it has rows."),
            Text::tr("Change it back, or add an object with another name."), object.name);
    }
}

/// Whether the column comes from a step rather than from the payload.
bool makes(const Steps& steps, const QString& column) {
    using Kind = StepPlan::Kind;
    return std::ranges::any_of(steps, [&](const StepPlan& step) {
        return std::ranges::any_of(step.pairs, [&](const auto& pair) {
            const QString& made = step.kind == Kind::Rename ? pair.second : pair.first;
            return step.kind != Kind::Cast && step.kind != Kind::Lookup &&
                   made.compare(column, Qt::CaseInsensitive) == 0;
        });
    });
}

bool hasNotes(const StepPlan& step) {
    return step.kind == StepPlan::Kind::Print || step.kind == StepPlan::Kind::Check;
}

/// The log's contents are on the disk once it is sealed, but not yet its name.
void flushFolder([[maybe_unused]] const QString& path) {
#ifdef Q_OS_UNIX
    if (const int folder = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC); folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
#endif
}

} // namespace

Intake::Intake(Workspace& workspace, const Plan& plan, const SyncOptions& options, qint64 sync)
    : m_workspace(workspace), m_plan(plan), m_options(options), m_sync(sync),
      m_id(workspace.pipelines().require(plan.name).id) {
    for (const ObjectPlan& object : m_plan.objects.value()) {
        if (const ReaderState state = stateOf(object); state.position.sequence > 0)
            requireSameKey(object, state);
    }
    // A sync can read again what a power cut takes from the workspace; this cannot.
    workspace.database().rows("PRAGMA synchronous = FULL");
}

ReaderState Intake::stateOf(const ObjectPlan& object) const {
    return readerStateFromJson(m_workspace.pipelines().readerStates(m_plan.name).value(object.name));
}

bool Intake::protects(const ObjectPlan& object) const {
    return m_plan.logs.encrypt || !object.steps.empty() || !protectedInputs(writeStepsOf(object)).isEmpty() ||
           object.fields.size() > object.fields.keys(FieldMode::Replicate).size() ||
           stateOf(object).isEncrypted;
}

QByteArray Intake::digestKey(const ObjectPlan& object) const {
    return protects(object) ? logSecret(m_workspace) : m_id.toLatin1();
}

void Intake::requireJob() const {
    if (m_workspace.pipelines().require(m_plan.name).id != m_id)
        throw Error(ErrorKind::Failed, Text::tr("The pipeline has been removed."));
}

Intake::Recorded Intake::record(ObjectPlan object, Changes order, const MakeScan& makeScan,
                                const std::function<void(const Recorded&)>& along) {
    requireJob();
    ReaderState state = stateOf(object);
    ScanRequest request = scanRequestFor(object);
    request.previous = state.readFields();
    const QString flag = makes(object.steps, object.deletedFlag) ? QString() : object.deletedFlag;
    if (!flag.isEmpty())
        request.replicated << flag;
    std::unique_ptr<Scan> scan = makeScan(request, flag);
    Recorded recorded;
    const auto passOver = [&] {
        m_workspace.database().transaction([&] {
            requireJob();
            if (std::exchange(state.progress, scan->progress()) != state.progress)
                m_workspace.pipelines().saveReaderState(m_plan.name, object.name, toJson(state));
            along(recorded);
        });
        return recorded;
    };
    if (!scan->hasNews())
        return passOver();

    object.sync = SyncMode::Incremental;
    ReadContext context(m_workspace, m_plan, m_options, m_sync);
    const auto planFor = [&] {
        ObjectInfo info = scan->info();
        info.name = info.table = object.name;
        object.settings = info.settings;
        // The scan has made sure that no new field stands in for a protected one.
        ObjectPlan ruled = object;
        for (const Field& field : info.fields) {
            if (!object.fields.keys().contains(field.name, Qt::CaseInsensitive))
                ruled.fields[field.name] = FieldMode::Replicate;
        }
        try {
            return ReadPlan(m_plan, ruled, info, state, "webhook", &context.services);
        } catch (const Error& error) {
            if (context.services.hasFailed())
                throw;
            throw UnfitFields(error);
        }
    };
    ReadPlan plan = planFor();
    if (plan.hasSteps() && !plan.hasSourceKey()) { // only now is it known which of its fields make the key
        request.key = plan.wholeRequest().key;
        scan = makeScan(request, flag);
        if (!scan->hasNews())
            return passOver();
        plan = planFor();
    }
    if (plan.hasSourceKey() || indexOf(plan.fields, order.cursor) < 0 || plan.hashed.contains(order.cursor))
        order = {};
    order.snapshot = order.partial = state.position.sequence == 0;

    context.mayHaveStrayLogs = !m_tidy.remove(object.name);
    Recorder recorder(
        context, plan, state, state.position.sequence + 1, [](qint64) {},
        [&](const QString& note) {
            if (std::ranges::any_of(object.steps, hasNotes))
                m_workspace.pipelines().audit(m_plan.name, object.name + ": " + note);
        });
    try {
        readScan(recorder, *scan, order, {}, [&](qint64 unreadable) {
            requireJob();
            flushFolder(recorder.store().folder());
            recorded = {recorder.rowsRead(), unreadable + recorder.rejected(), recorder.sequence()};
            along(recorded);
        });
    } catch (const Error& error) {
        if (recorder.steps() && recorder.steps()->hasFailed() && !context.services.hasFailed() &&
            error.kind() != ErrorKind::Canceled && error.kind() != ErrorKind::Transient)
            throw BadPayload(error);
        throw;
    }
    m_tidy << object.name;
    return recorded;
}

} // namespace penstock
