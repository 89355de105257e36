// The commands that the kept change logs make possible.

#include "app/cli/console.h"
#include "app/cli/diff_text.h"
#include "app/cli/following.h"
#include "app/cli/options.h"
#include "app/cli/summary.h"
#include "engine/schedule/triggers.h"

#include <QJsonArray>

namespace penstock::cli {
namespace {

/// For work that sets off no trigger, even if it fails before it has runs that say what it was.
ExitCode mend(Call& call, const Plan& plan, const std::function<Sync(SyncOptions)>& work) {
    const Sync sync = watch(call, work);
    printLines(stderr, Triggers(call.engine).settle(plan, call.stop, sync.id));
    return conclude(call, sync);
}

} // namespace

QJsonArray showReviews(const Call& call, const Plan& plan, const QString& object) {
    constexpr int usualRows = 10;
    constexpr int mostRows = 10'000;
    const int rows = std::min(countOption(call, "rows", usualRows, 1), mostRows);
    QJsonArray reviews;
    for (const auto& [hold, diff] : call.engine.review(plan, object, rows, call.stop)) {
        QJsonObject json = toJson(diff);
        json["object"] = hold.object;
        json["destination"] = hold.destination;
        reviews.append(json);
        const QString title = titleOf({.object = hold.object, .destination = hold.destination});
        call.print(QStringList{title + ": " + diffCounts(diff)} + diffLines(diff) << QString());
    }
    return reviews;
}

ExitCode runReview(Call& call) {
    const QJsonArray reviews = showReviews(call, call.load(call.operands[0]), call.operands.value(1));
    call.document["status"] = keyword(Status::Succeeded);
    call.document["reviews"] = reviews;
    if (reviews.isEmpty())
        call.print({Text::tr("Nothing is held.")});
    else
        sayHowToDecide(call);
    return ExitDone;
}

ExitCode runUndo(Call& call) {
    const Plan plan = call.load(call.operands[0]);
    const ExitCode code =
        mend(call, plan, [&](const SyncOptions& options) { return call.engine.undo(plan, options); });
    const bool isPaused = call.workspace().pipelines().find(plan.name).value_or(PipelineEntry()).paused;
    call.document["paused"] = isPaused;
    if (isPaused)
        say(call, {Text::tr("The pipeline is paused. \"penstock resume %1\" starts its schedule again.")
                       .arg(call.operands[0])});
    return code;
}

ExitCode runReplay(Call& call) {
    const bool only = call.options.contains("only");
    if (only && call.options.contains("from"))
        throw Error(ErrorKind::Invalid, Text::tr("Give either --from or --only, not both."));
    // An unset shell variable must not turn "this object" into "every object".
    if (call.options.value("object", "all").isEmpty())
        throw Error(ErrorKind::Invalid, Text::tr("An argument is empty."));
    const Replay replay{call.options.value("object"), countOption<qint64>(call, only ? "only" : "from", 0, 1),
                        only};
    const Plan plan = call.load(call.operands[0]);
    if (only) {
        printLines(
            stderr,
            {Text::tr("Warning: a log replayed alone puts back the values that it had, over any newer ones. "
                      "\"penstock replay %1 --from %2\" brings the tables up to date again.")
                 .arg(call.operands[0], QString::number(replay.from))});
    }
    return mend(call, plan,
                [&](const SyncOptions& options) { return call.engine.replay(plan, replay, options); });
}

} // namespace penstock::cli
