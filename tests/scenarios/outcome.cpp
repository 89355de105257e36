#include "tests/scenarios/outcome.h"

#include "tests/rig/expect.h"
#include "tests/rig/rig.h"

#include <QProcess>

#include <algorithm>

namespace penstock::test {
namespace {

bool mentions(const QString& text, const QString& claim) {
    return text.contains(claim.section('~', 1), Qt::CaseInsensitive);
}

bool holds(const Run& run, const QString& claim) {
    if (claim.startsWith("error~"))
        return run.error && mentions(run.error->text(), claim);
    if (claim.startsWith("note~"))
        return mentions(run.notes.join('\n'), claim);

    QStringList facts = {keyword(run.status),
                         keyword(run.sync),
                         "extracted=" + QString::number(run.counts.extracted),
                         "loaded=" + QString::number(run.counts.loaded),
                         "unchanged=" + QString::number(run.counts.unchanged),
                         "deleted=" + QString::number(run.counts.deleted),
                         "rejected=" + QString::number(run.counts.rejected),
                         "cursor=" + run.cursor,
                         run.notes.isEmpty() ? "quiet" : "noted"};
    if (run.error && !run.error->remedy().isEmpty())
        facts << "remedy";
    if (run.error && run.error->kind() == ErrorKind::Refused)
        facts << "refused";
    return facts.contains(claim);
}

bool holds(const Sync& sync, const QString& claim) {
    if (claim.startsWith("error~"))
        return mentions(errorsOf(sync), claim);
    return claim == "remedy" &&
           ((sync.error && !sync.error->remedy().isEmpty()) ||
            std::ranges::any_of(sync.runs, [&](const Run& run) { return holds(run, claim); }));
}

} // namespace

void expectOutcome(const Sync& sync, const QString& line) {
    QStringList claims = QProcess::splitCommand(line);
    const auto complaint = [&](const QString& what) {
        return "Expected " + what + ", but got\n" + describe(sync);
    };

    if (line.startsWith("error~")) {
        for (const QString& claim : claims)
            expect(holds(sync, claim), complaint(claim));
        return;
    }
    if (line.startsWith("runs=")) {
        expect(sync.runs.size() == line.mid(5).toUInt(), complaint(line));
        return;
    }

    const QString name = claims.takeFirst();
    const auto run = std::ranges::find_if(sync.runs, [&](const Run& candidate) {
        return name == candidate.object || name == candidate.object + '@' + candidate.destination;
    });
    expect(run != sync.runs.end(), complaint("a run of " + name));
    for (const QString& claim : claims)
        expect(holds(*run, claim), complaint(name + ' ' + claim));
}

} // namespace penstock::test
