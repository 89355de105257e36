#include "engine/run/read/read_context.h"

#include "engine/run/log_access.h"
#include "engine/run/read/object_names.h"
#include "engine/run/stepping/write_steps.h"
#include "engine/script/pipeline_file.h"

#include <QDir>

namespace penstock {

std::optional<ObjectPlan> followedAs(const Plan& writer, const QString& object, const ReaderState& state) {
    if (!writer.objects)
        return ObjectPlan{object};
    const QStringList names = namesFor(object, state);
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const ObjectPlan& planned : *writer.objects) {
            if (names.contains(planned.name, sensitivity))
                return planned;
        }
    }
    return std::nullopt;
}

std::optional<ObjectPlan> ReadContext::Follower::rulesFor(const QString& object,
                                                          const ReaderState& state) const {
    return plan ? followedAs(*plan, object, state) : ObjectPlan{object};
}

ReadContext::ReadContext(Workspace& inWorkspace, const Plan& ofPlan, const SyncOptions& withOptions,
                         qint64 sync)
    : workspace(inWorkspace), plan(ofPlan), options(withOptions), syncId(sync),
      logFolder(workspace.pipelines().logFolder(logOwner(plan))),
      services(workspace, plan, sync, options.stop) {
    for (const PipelineEntry& entry : workspace.pipelines().writersOf(plan.name)) {
        try {
            const Plan writer = loadPipeline(entry.path);
            if (writer.name == entry.name && logOwner(writer) == plan.name)
                followers.push_back({entry.name, writer});
        } catch (const Error&) {
            if (QFile::exists(entry.path)) // it may be in the middle of an edit
                followers.push_back({entry.name});
        }
    }
}

void ReadContext::reach(Step step, const QString& object) const {
    if (options.onStep)
        options.onStep(step, object);
}

void ReadContext::save(const QString& object, const ReaderState& state) const {
    workspace.pipelines().saveReaderState(plan.name, object, toJson(state));
}

bool ReadContext::keepsAllRows(const QString& object, const ObjectPlan& planned,
                               const ReaderState& state) const {
    return needsAllRows(planned, state.key) || std::ranges::any_of(followers, [&](const Follower& follower) {
               return follower.plan && follower.plan->enabled &&
                      needsAllRows(follower.rulesFor(object, state).value_or(ObjectPlan()), state.key);
           });
}

QStringList ReadContext::protectLogs(const QString& object, const ObjectPlan& planned,
                                     ReaderState& state) const {
    QStringList hashed = protectedInputs(writeStepsOf(planned));
    bool encrypts = plan.logs.encrypt || !planned.fields.keys(FieldMode::Hash).isEmpty();
    for (const Follower& follower : followers) {
        const ObjectPlan rules = follower.rulesFor(object, state).value_or(ObjectPlan());
        hashed += rules.fields.keys(FieldMode::Hash) + protectedInputs(writeStepsOf(rules));
        encrypts = encrypts || (!follower.plan && state.isEncrypted);
    }
    encrypts = encrypts || !hashed.isEmpty();
    if (encrypts == state.isEncrypted && plan.logs.sign == state.isSigned)
        return hashed;

    const LogStore store(logFolder, object);
    protectKeptLogs(workspace, store, state, {encrypts, plan.logs.sign && !state.isSigned, hashed});
    if (encrypts != state.isEncrypted && !state.index.isEmpty()) {
        QDir(store.folder()).remove(std::exchange(state.index, {}));
        state.reload = Text::tr("Read whole, because the comparison index is encrypted along with the logs.");
    }
    state.isEncrypted = encrypts;
    state.isSigned = plan.logs.sign;
    if (state.position.sequence > 0)
        save(object, state);
    return hashed;
}

} // namespace penstock
