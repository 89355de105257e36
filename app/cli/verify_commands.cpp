#include "app/cli/console.h"
#include "app/cli/diff_text.h"
#include "app/cli/json.h"
#include "app/cli/options.h"
#include "app/cli/summary.h"
#include "engine/inspect/verify.h"

#include <QElapsedTimer>
#include <QJsonArray>

#include <algorithm>

namespace penstock::cli {
namespace {

constexpr int progressMilliseconds = 3000;

QString keywordOf(const Verdict& verdict) {
    return verdict.error        ? "failed"
           : verdict.differs()  ? "differs"
           : verdict.isComplete ? "equal"
                                : "incomplete";
}

QJsonObject jsonOf(const Verdict& verdict) {
    QJsonObject json{{"object", verdict.object},
                     {"destination", verdict.destination},
                     {"verdict", keywordOf(verdict)},
                     {"rows", verdict.rows},
                     {"complete", verdict.isComplete && !verdict.error},
                     {"diff", toJson(verdict.diff)},
                     {"notes", QJsonArray::fromStringList(verdict.notes)}};
    addError(json, verdict.error);
    return json;
}

QString titleOf(const Verdict& verdict) {
    return cli::titleOf(Run{.object = verdict.object, .destination = verdict.destination});
}

QStringList linesOf(const Verdict& verdict) {
    const QString finding =
        verdict.differs()
            ? Text::tr("%1: differs (source rows: %2); %3")
                  .arg(titleOf(verdict), numberText(verdict.rows), diffCounts(verdict.diff))
            : (verdict.isComplete ? Text::tr("%1: equal (rows: %2)")
                                  : Text::tr("%1: equal as far as it was compared (source rows: %2)"))
                  .arg(titleOf(verdict), numberText(verdict.rows));
    QStringList lines{finding};
    for (const QString& line : verdict.notes + diffLines(verdict.diff))
        lines << "  " + line;
    return lines;
}

VerifyOptions optionsOf(const Call& call) {
    VerifyOptions options{.object = call.operands.value(1),
                          .repair = call.options.contains("repair"),
                          .listedRows = countOption(call, "limit", 20),
                          .stop = call.stop};
    QElapsedTimer sinceShown;
    sinceShown.start();
    if (!call.options.contains("quiet")) {
        options.onProgress = [sinceShown](const QString& object, qint64 rows) mutable {
            if (!sinceShown.hasExpired(progressMilliseconds))
                return;
            printLines(stderr, {Text::tr("%1: %2 rows read").arg(object, numberText(rows))});
            sinceShown.restart();
        };
    }
    return options;
}

} // namespace

ExitCode runVerify(Call& call) {
    const Plan plan = call.load(call.operands[0]);
    const auto [verdicts, repair] = verify(call.workspace(), plan, optionsOf(call));
    const bool isQuiet = call.options.contains("quiet");
    QJsonArray tables;
    for (const Verdict& verdict : verdicts) {
        tables.append(jsonOf(verdict));
        if (verdict.error)
            printLines(stderr,
                       describe(verdict.object.isEmpty() ? plan.name : titleOf(verdict), *verdict.error));
        else if (!isQuiet)
            call.print(linesOf(verdict));
    }
    if (repair) {
        if (!isQuiet) {
            call.print(QStringList{{}, Text::tr("The repair:")} + runTable({*repair}, false));
            printLines(stderr, notesOf(*repair) << outcomeOf(*repair));
        }
        printLines(stderr, errorsOf(*repair));
    } else if (!isQuiet && std::ranges::any_of(verdicts, &Verdict::differs)) {
        printLines(
            stderr,
            {Text::tr(
                "What has changed in the source since the last sync differs too. To write only these rows, add --repair.")});
    }

    const bool isRepaired =
        repair && repair->status == Status::Succeeded &&
        std::ranges::none_of(repair->runs, [](const Run& run) { return run.counts.rejected > 0; });
    const bool isWell = std::ranges::all_of(verdicts, [&](const Verdict& verdict) {
        return verdict.isEqual() || (isRepaired && !verdict.error && verdict.isComplete && verdict.canRepair);
    });
    call.document["status"] = keyword(isWell                       ? Status::Succeeded
                                      : call.stop.stop_requested() ? Status::Canceled
                                                                   : Status::Failed);
    call.document["tables"] = tables;
    call.document["repair"] = repair ? QJsonValue(toJson(*repair)) : QJsonValue();
    return isWell ? ExitDone : ExitFailed;
}

} // namespace penstock::cli
