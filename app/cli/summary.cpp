#include "app/cli/summary.h"

#include "app/cli/console.h"
#include "engine/core/redaction.h"

#include <QHash>

namespace penstock::cli {
namespace {

QString lengthOf(const QDateTime& started, const QDateTime& finished) {
    return started.isValid() && finished.isValid() ? durationText(started.msecsTo(finished)) : QString();
}

/// The run's error, less the name of its object at the start of its place.
Error withoutObject(const Run& run) {
    const Error& error = run.error.value();
    QString place = error.place();
    if (place == run.object || place.startsWith(run.object + ", "))
        place = place.mid(run.object.size() + 2);
    return {error.kind(), error.message(), error.remedy(), place};
}

} // namespace

QString titleOf(const Run& run) {
    return run.destination.isEmpty() ? run.object : run.object + " → " + run.destination;
}

QStringList runTable(const std::vector<Sync>& syncs, bool dated) {
    QList<QStringList> rows{{Text::tr("Started"), Text::tr("Object"), Text::tr("Destination"),
                             Text::tr("Sync"), Text::tr("Status"), Text::tr("Extracted"), Text::tr("Loaded"),
                             Text::tr("Unchanged"), Text::tr("Deleted"), Text::tr("Rejected"),
                             Text::tr("Time")}};
    bool hasRejected = false;
    for (const Sync& sync : syncs) {
        if (dated && sync.runs.empty())
            rows << QStringList{timeText(sync.started), "-", "-", "-", label(sync.status)};
        for (const Run& run : sync.runs) {
            rows << QStringList{timeText(run.started.isValid() ? run.started : sync.started),
                                run.object,
                                run.destination.isEmpty() ? "-" : run.destination,
                                label(run.sync),
                                label(run.status),
                                numberText(run.counts.extracted),
                                numberText(run.counts.loaded),
                                numberText(run.counts.unchanged),
                                numberText(run.counts.deleted),
                                numberText(run.counts.rejected),
                                lengthOf(run.started, run.finished)};
            hasRejected = hasRejected || run.counts.rejected > 0;
        }
    }
    if (rows.size() == 1)
        return {};
    constexpr int rejectedColumn = 9;
    for (QStringList& row : rows) {
        if (!hasRejected && row.size() > rejectedColumn)
            row.removeAt(rejectedColumn);
    }
    if (dated)
        return tabulate(rows, {5, 6, 7, 8, 9, 10});
    for (QStringList& row : rows)
        row.removeFirst();
    return tabulate(rows, {4, 5, 6, 7, 8, 9});
}

QStringList notesOf(const Sync& sync) {
    QStringList lines;
    for (const Run& run : sync.runs) {
        for (const QString& note : run.notes)
            lines << titleOf(run) + ": " + redact(note);
        if (run.counts.rejected > 0)
            lines
                << titleOf(run) + ": " +
                       Text::tr(
                           "Rejected rows: %1. \"penstock dead-letters list %2\" shows those that are kept.")
                           .arg(numberText(run.counts.rejected), sync.pipeline);
    }
    return lines;
}

QStringList errorsOf(const Sync& sync) {
    const auto causeOf = [](const Error& error) { return error.message() + error.remedy(); };
    std::vector<const Run*> firsts;
    QHash<QString, qint64> counts;
    for (const Run& run : sync.runs) {
        if (!run.error || run.status == Status::Canceled ||
            (sync.error && causeOf(*sync.error) == causeOf(*run.error)))
            continue;
        if (++counts[withoutObject(run).text()] == 1)
            firsts.push_back(&run);
    }
    QStringList lines;
    if (sync.error && sync.status != Status::Canceled)
        lines = describe(sync.pipeline, *sync.error);
    for (const Run* run : firsts) {
        const Error error = withoutObject(*run);
        const qint64 others = counts[error.text()] - 1;
        lines << describe(others == 0 ? titleOf(*run)
                                      : Text::tr("%1 and %2 more").arg(titleOf(*run), numberText(others)),
                          error);
    }
    return lines;
}

QString outcomeOf(const Sync& sync) {
    Counts total;
    for (const Run& run : sync.runs) {
        if (run.status == Status::Succeeded) {
            total.loaded += run.counts.loaded;
            total.deleted += run.counts.deleted;
        }
    }
    if (!sync.runs.empty() && std::ranges::all_of(sync.runs, &QString::isEmpty, &Run::destination)) {
        return Text::tr("%1: %2. %3 logged in %4.")
            .arg(sync.pipeline, label(sync.status), numberText(total.loaded),
                 durationText(sync.started.msecsTo(sync.finished)));
    }
    return Text::tr("%1: %2. %3 loaded and %4 deleted in %5.")
        .arg(sync.pipeline, label(sync.status), numberText(total.loaded), numberText(total.deleted),
             durationText(sync.started.msecsTo(sync.finished)));
}

} // namespace penstock::cli
