#include "engine/steps/step_chain.h"

#include "engine/steps/lineage.h"
#include "engine/steps/stage.h"

#include <array>

namespace penstock {
namespace {

using namespace steps;
using StepKind = StepPlan::Kind;

/// `stream`, which may be asked again once it has ended. `onError` is called inside the catch block.
BatchStream guarded(BatchStream stream, std::stop_token stop, std::function<void()> onError) {
    // Shared, so that a copy of the stream goes on where the other left off.
    return {std::move(stream.fields),
            [next = std::make_shared<std::function<Batch()>>(std::move(stream.next)),
             hasEnded = std::make_shared<bool>(false), stop = std::move(stop), onError = std::move(onError)] {
                throwIfCanceled(stop);
                try {
                    Batch page = *hasEnded ? nullptr : (*next)();
                    *hasEnded = !page;
                    return page;
                } catch (...) {
                    onError();
                    throw;
                }
            }};
}

/// The step's output. Its own errors name it, and those from before it pass as they are.
BatchStream bound(const Stage& stage, BatchStream input) {
    // In the order of StepPlan::Kind.
    constexpr std::array binders = {added,    dropped,        renamed,        kept,     converted, withHashes,
                                    masked,   withJsonValues, withXmlValues,  lookedUp, checked,   queried,
                                    withExec, printed,        stoppedIfEmpty, sunk,     called};
    const auto isInputs = std::make_shared<bool>(false);
    const auto nameStep = [isInputs, label = stage.label()] {
        if (const Error error = currentError(); !*isInputs && error.kind() != ErrorKind::Canceled)
            throw error.within(label);
    };
    try {
        input = guarded(std::move(input), stage.host().stop, [isInputs] { *isInputs = true; });
        return guarded(binders.at(size_t(stage.step.kind))(stage, std::move(input)), stage.host().stop,
                       nameStep);
    } catch (...) {
        nameStep();
        throw;
    }
}

/// The key as `fields` spell it, or none if a part of it is gone.
QStringList keyAmong(const Fields& fields, QStringList key) {
    const QStringList names = namesOf(fields);
    for (QString& part : key) {
        const auto found = std::ranges::find_if(
            names, [&](const QString& name) { return name.compare(part, Qt::CaseInsensitive) == 0; });
        if (found == names.end())
            return {};
        part = names.contains(part) ? part : *found;
    }
    return key;
}

void advance(Stage& stage, BatchStream& rows) {
    stage.key = keyAmong(rows.fields, stage.key);
    rows = bound(stage, rows);
    for (QString& part : stage.key)
        part = nameAfter({&stage.step, 1}, part);
}

/// Of `fields`, which reach the step at `position`, those that are hashed or masked later, and their copies.
QStringList yetToProtect(StepSpan steps, size_t position, const StepHost& host, const Fields& input,
                         const Fields& fields) {
    QStringList names = protectedInputs(steps.subspan(position)) +
                        copiesOf(steps.first(position), input, fields, host.toProtect).keys();
    for (const QString& name : host.toProtect)
        names << nameAfter(steps.first(position), name);
    for (const Field& field : fields) {
        if (host.toProtect.contains(nameAfter(steps.subspan(position), field.name), Qt::CaseInsensitive))
            names << field.name;
    }
    return names;
}

/// The parts of a step that may apply to rows of just these fields, each as a step of its own.
Steps partsFor(StepPlan step, const Fields& fields) {
    const auto isAbsent = [&](const QString& name) { return !hasColumn(fields, name); };
    step.isAfter = false; // so what needs all rows does not bind
    step.only = false;
    switch (step.kind) {
    case StepKind::Add: {
        Steps parts(step.pairs.size(), step);
        for (size_t i = 0; i < parts.size(); ++i)
            parts[i].pairs = {step.pairs[i]};
        return parts;
    }
    case StepKind::Rename:
    case StepKind::Cast:
        std::erase_if(step.pairs, [&](const auto& pair) { return isAbsent(pair.first); });
        break;
    case StepKind::Hash:
    case StepKind::Mask: step.columns.removeIf(isAbsent); break;
    case StepKind::ExpandJson:
    case StepKind::ExpandXml: break;
    default: return {};
    }
    return {step};
}

} // namespace

class StepChain::Private {
public:
    std::shared_ptr<Chain> chain;
    BatchStream output;
};

StepChain::StepChain(const Steps& steps, StepHost host, BatchStream input)
    : m_private(new Private{std::make_shared<Chain>(std::move(host), steps), std::move(input)}) {
    Stage stage{.chain = m_private->chain, .key = m_private->chain->host.key};
    const Fields before = m_private->output.fields;
    for (const StepPlan& step : steps) {
        stage.step = step;
        if (step.kind == StepKind::Call)
            stage.toProtect =
                yetToProtect(steps, stage.position, stage.host(), before, m_private->output.fields);
        advance(stage, m_private->output);
        ++stage.position;
    }
}

StepChain::~StepChain() = default;

const BatchStream& StepChain::output() const {
    return m_private->output;
}

bool StepChain::hasStopped() const {
    return m_private->chain->hasStopped;
}

BatchStream keysThrough(StepSpan steps, const StepHost& host, BatchStream keys) {
    Stage stage{.chain = std::make_shared<Chain>(host, StepSpan()), .key = namesOf(keys.fields)};
    for (const StepPlan& step : steps) {
        for (StepPlan& part : partsFor(step, keys.fields)) {
            stage.step = std::move(part);
            try {
                advance(stage, keys);
            } catch (const Error& error) {
                // A key that is to be protected never goes on in clear.
                if (error.kind() != ErrorKind::Invalid || !protectedInputs({&stage.step, 1}).isEmpty())
                    throw;
            }
        }
        ++stage.position;
    }
    return keys;
}

} // namespace penstock
