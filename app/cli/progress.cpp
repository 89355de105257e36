#include "app/cli/progress.h"

#include "app/cli/console.h"
#include "app/cli/summary.h"

#include <algorithm>

namespace penstock::cli {
namespace {

constexpr int redrawMilliseconds = 80;
constexpr int lineMilliseconds = 10000;
constexpr int maxBars = 10;
constexpr int barWidth = 20;
constexpr int nameWidth = 28;

bool isOpen(const Run& run) {
    return run.status == Status::Queued || run.status == Status::Running;
}

/// An estimate may be too low, so the bar is never full.
QString barOf(const Run& run) {
    const qint64 total = run.readFinished.isValid() ? run.counts.extracted : run.estimatedRows;
    QString bar(barWidth, u'░');
    if (total > 0) {
        const qint64 done = run.readFinished.isValid() ? (total + run.counts.loaded) / 2
                                                       : (run.counts.extracted + run.counts.loaded) / 2;
        const qsizetype filled = std::min<qsizetype>(barWidth - 1, done * barWidth / total);
        return bar.replace(0, filled, QString(filled, u'█'));
    }
    return bar.replace(run.started.msecsTo(QDateTime::currentDateTimeUtc()) / redrawMilliseconds % barWidth,
                       1, u'█');
}

QString stateOf(const Run& run) {
    const QDateTime now = QDateTime::currentDateTimeUtc();
    if (run.retryAt.isValid())
        return Text::tr("Trying again in %1")
            .arg(durationText(std::max<qint64>(0, now.msecsTo(run.retryAt))));
    const qint64 rate = run.counts.extracted * 1000 / std::max<qint64>(1, run.started.msecsTo(now));
    return Text::tr("%1, %2 rows, %3/s")
        .arg(label(run.stage), numberText(run.counts.extracted), numberText(rate));
}

} // namespace

Progress::Progress() : m_onTerminal(terminalWidth() > 0) {
    m_sinceShown.start();
}

Progress::~Progress() {
    printRaw(stderr, erasure());
}

void Progress::update(const Run& run) {
    const Run before = std::exchange(m_runs[{run.object, run.destination}], run);
    if (!m_onTerminal)
        printLine(run, before);
    else if (m_sinceShown.hasExpired(redrawMilliseconds) || run.retryAt != before.retryAt)
        drawBars();
}

void Progress::printLine(const Run& run, const Run& before) {
    QString text;
    if (!isOpen(run) && isOpen(before))
        text = Text::tr("%1, %2 extracted").arg(label(run.status), numberText(run.counts.extracted));
    else if (run.retryAt.isValid() && run.retryAt != before.retryAt)
        text = stateOf(run) + (run.error ? ": " + run.error->message() : QString());
    else if (run.status == Status::Running && m_sinceShown.hasExpired(lineMilliseconds))
        text = stateOf(run);
    else
        return;
    printLines(stderr, {titleOf(run) + ": " + text});
    m_sinceShown.restart();
}

void Progress::drawBars() {
    QList<QStringList> rows;
    qint64 done = 0;
    for (const auto& entry : m_runs) {
        const Run& run = entry.second;
        done += isOpen(run) ? 0 : 1;
        if (run.status == Status::Running && rows.size() < maxBars)
            rows << QStringList{titleOf(run).left(nameWidth), barOf(run), stateOf(run)};
    }
    const QStringList lines = tabulate(rows) << Text::tr("Runs finished: %1").arg(numberText(done));
    // Wrapping is off meanwhile, since a wrapped line would throw off the count of lines to erase.
    printRaw(stderr, erasure() + "\x1b[?7l" + lines.join('\n') + "\x1b[?7h\n");
    m_linesDrawn = lines.size();
    m_sinceShown.restart();
}

QString Progress::erasure() {
    const qsizetype lines = std::exchange(m_linesDrawn, 0);
    return lines == 0 ? QString() : QString("\r\x1b[%1A\x1b[J").arg(lines);
}

} // namespace penstock::cli
