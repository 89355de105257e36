#include "app/cli/console.h"
#include "app/cli/grid_text.h"
#include "app/cli/json.h"
#include "app/cli/options.h"
#include "engine/core/spelling.h"
#include "engine/run/dead_letters.h"
#include "engine/run/letters/letter_box.h"

#include <QJsonArray>

#include <algorithm>

namespace penstock::cli {
namespace {

constexpr int defaultLimit = 100;
constexpr int widestRow = 400;

/// Those after the file, each once.
std::vector<qint64> idsOf(const Call& call) {
    std::vector<qint64> ids;
    for (const QString& operand : call.operands.mid(1)) {
        ids.push_back(operand.toLongLong());
        if (ids.back() <= 0)
            refuse(Text::tr("\"%1\" is not the id of a dead letter.").arg(operand),
                   Text::tr("Give numbers that \"penstock dead-letters list\" shows."));
    }
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

QMap<QString, std::optional<QString>> editsOf(const Call& call) {
    QMap<QString, std::optional<QString>> edits;
    const auto add = [&](const QString& column, const std::optional<QString>& value) {
        if (edits.contains(column))
            refuse(Text::tr("\"%1\" is given two values.").arg(column), Text::tr("Name each column once."));
        edits[column] = value;
    };
    for (const QString& edit : call.repeated.value("set")) {
        if (edit.indexOf('=') < 1)
            refuse(Text::tr("--set needs a column and its value."),
                   Text::tr("Write it as --set COLUMN=VALUE."));
        add(edit.section('=', 0, 0), edit.section('=', 1));
    }
    for (const QString& column : call.repeated.value("null"))
        add(column, std::nullopt);
    return edits;
}

/// The object as its letters name it. Empty for all.
QString objectOf(Call& call, const Plan& plan, const QMap<QString, qint64>& counts) {
    QString name = call.operands.value(1);
    const QStringList known =
        counts.keys() + call.workspace().pipelines().readerStates(logOwner(plan)).keys();
    if (name.isEmpty() || known.contains(name))
        return name;
    for (const QString& object : known) {
        if (object.compare(name, Qt::CaseInsensitive) == 0)
            return object;
    }
    refuse(Text::tr("The pipeline has read no object \"%1\".").arg(name),
           suggestion(name, known, Text::tr("Name one of its objects.")));
}

QJsonObject letterJson(const DeadLetter& letter) {
    return {{"id", letter.id > 0 ? QJsonValue(letter.id) : QJsonValue()},
            {"object", letter.object},
            {"destination", textOrNull(letter.destination)},
            {"time", toJson(letter.time)},
            {"reason", letter.reason},
            {"place", letter.place},
            {"row", jsonOf(letter.cells, letter.columns)},
            {"locked", QJsonArray::fromStringList(letter.locked)}};
}

QStringList linesOf(const DeadLetter& letter) {
    QStringList values;
    for (qsizetype i = 0; i < letter.columns.size(); ++i) {
        const std::optional<QString>& cell = letter.cells[i];
        values << letter.columns[i] + " = " + (cell ? '"' + *cell + '"' : "NULL");
    }
    const QString row = values.join(", ");
    QStringList lines{
        letter.id > 0 ? QString("%1  %2, %3  (%4)")
                            .arg(QString::number(letter.id),
                                 letter.destination.isEmpty() ? letter.object
                                                              : letter.object + " → " + letter.destination,
                                 letter.place, timeText(letter.time))
                      : QString("-  %1, %2  (%3)").arg(letter.object, letter.place, timeText(letter.time)),
        "    " + letter.reason};
    if (!row.isEmpty())
        lines << "    " + (row.size() > widestRow ? row.left(widestRow) + "…" : row);
    return lines;
}

} // namespace

ExitCode listLetters(Call& call) {
    const Plan plan = call.load(call.operands[0]);
    const QMap<QString, qint64> counts = countDeadLetters(call.workspace(), plan);
    const QString object = objectOf(call, plan, counts);
    qint64 total = 0;
    for (const auto [name, count] : counts.asKeyValueRange())
        total += object.isEmpty() || name == object ? count : 0;

    QJsonArray letters;
    QStringList lines;
    for (const DeadLetter& letter :
         deadLetters(call.workspace(), plan, object, countOption(call, "offset", 0),
                     countOption(call, "limit", defaultLimit))) {
        letters.append(letterJson(letter));
        lines << linesOf(letter);
    }
    if (total == 0)
        lines << Text::tr("There are no dead letters.");
    else if (letters.size() < total)
        lines << Text::tr("Shown: %1 of %2. See others with --limit and --offset.")
                     .arg(numberText(letters.size()), numberText(total));
    call.document["total"] = total;
    call.document["letters"] = letters;
    call.print(lines);
    return ExitDone;
}

ExitCode retryLetters(Call& call) {
    const Plan plan = call.load(call.operands[0]);
    const QMap<QString, std::optional<QString>> edits = editsOf(call);
    std::vector<qint64> ids = idsOf(call);
    if (ids.empty() && !edits.isEmpty())
        refuse(Text::tr("An edit needs the ids of the letters that it is for."),
               Text::tr("Give numbers that \"penstock dead-letters list\" shows."));
    if (ids.empty())
        ids = resendableLetters(call.workspace(), plan);
    if (ids.empty()) {
        call.document["status"] = keyword(Status::Succeeded);
        call.document["runs"] = QJsonArray();
        call.print({Text::tr("There are no dead letters that can be sent again.")});
        return ExitDone;
    }
    std::vector<Resend> letters;
    letters.reserve(ids.size());
    for (const qint64 id : ids)
        letters.push_back({id, edits});
    bool isRefused = false;
    const ExitCode code = follow(call, [&](const SyncOptions& options) {
        Sync sync = resendDeadLetters(call.workspace(), plan, letters, options);
        isRefused = std::ranges::any_of(sync.runs, [](const Run& run) { return run.counts.rejected > 0; });
        return sync;
    });
    return isRefused ? ExitFailed : code;
}

ExitCode dropLetters(Call& call) {
    const Plan plan = call.load(call.operands[0]);
    std::vector<qint64> ids = idsOf(call);
    if (ids.empty() != call.options.contains("all"))
        refuse(Text::tr("It is not clear which dead letters to drop."),
               Text::tr("Give either their ids or --all."));
    if (ids.empty())
        ids = LetterBox(call.workspace(), plan.name).ids();
    dropDeadLetters(call.workspace(), plan, ids);
    call.document["status"] = keyword(Status::Succeeded);
    call.document["dropped"] = qint64(ids.size());
    call.print({Text::tr("Dead letters dropped: %1.").arg(numberText(std::ssize(ids)))});
    return ExitDone;
}

} // namespace penstock::cli
