#include "app/cli/pair_commands.h"

#include "app/cli/console.h"
#include "app/cli/following.h"
#include "app/cli/json.h"
#include "engine/core/waiting.h"
#include "engine/run/ship/shipping.h"

#include <QJsonArray>
#include <QTextStream>

#include <algorithm>

#ifdef Q_OS_UNIX
#include <poll.h>
#include <unistd.h>
#endif

namespace penstock::cli {
namespace {

using ship::Link;
using Stage = Link::Stage;

QJsonArray linksJson(const Plan& plan, const std::vector<Link>& links) {
    static const QStringList stages = {"invited", "comparing", "confirmed", "paired", "ended"};
    QJsonArray all;
    for (const Link& link : links) {
        QJsonObject json{{"stage", stages.at(int(link.stage))},
                         {"fingerprint", textOrNull(link.fingerprint)},
                         {"host", textOrNull(link.host)},
                         {"overdue", link.isOverdue},
                         {"error", textOrNull(link.problem)}};
        if (takesShipped(plan)) {
            json["last_heartbeat"] = toJson(link.heard);
            json["reader_synced"] = toJson(link.readerSynced);
            json["reader_failed"] = link.hasReaderFailed;
            json["reader_paused"] = link.isReaderPaused;
            json["reader_behind"] = link.isReaderBehind;
            json["requested"] = QJsonArray::fromStringList(link.requested);
        } else {
            json["last_receipt"] = toJson(link.heard);
            json["waiting_logs"] = link.waitingLogs;
        }
        all.append(json);
    }
    return all;
}

QStringList writersLines(const Link& link) {
    switch (link.stage) {
    case Stage::Invited:
        return {Text::tr(
            "The invitation is in the store. Run \"penstock pair\" for the Reader, on its machine.")};
    case Stage::Comparing:
        return {Text::tr("The Reader has answered. Fingerprint: %1").arg(link.fingerprint)};
    case Stage::Confirmed:
        return {Text::tr("Confirmed %1. The Reader has yet to confirm it.").arg(link.fingerprint)};
    case Stage::Ended: return {Text::tr("The Reader has ended the pairing.")};
    case Stage::Paired: break;
    }
    QStringList lines{
        Text::tr("Last heartbeat of the Reader on %1: %2.").arg(link.host, timeText(link.heard))};
    if (link.isReaderPaused)
        lines << Text::tr("It is paused.");
    if (!link.requested.isEmpty())
        lines << Text::tr("It has been asked to read whole: %1.").arg(link.requested.join(", "));
    return lines;
}

QString readersLine(const Link& link) {
    if (link.stage == Stage::Comparing)
        return Text::tr("A Writer on %1 asks to pair. Fingerprint: %2").arg(link.host, link.fingerprint);
    if (link.stage == Stage::Confirmed)
        return Text::tr("Confirmed %2. The Writer on %1 has yet to confirm it.")
            .arg(link.host, link.fingerprint);
    return Text::tr("Last receipt of the Writer on %1 (%2): %3. Change logs on their way: %4.")
        .arg(link.host, link.fingerprint, timeText(link.heard), numberText(link.waitingLogs));
}

QStringList linesOf(const Plan& plan, const Link& link) {
    QStringList lines = takesShipped(plan) ? writersLines(link) : QStringList{readersLine(link)};
    if (const QString warning = ship::warningOf(plan, link); !warning.isEmpty())
        lines << warning;
    return lines;
}

bool isAsked(const Link& link) {
    return link.stage == Stage::Comparing;
}

bool mayAsk(const Call& call) {
#ifdef Q_OS_UNIX
    return isatty(STDIN_FILENO) != 0 && printsToTerminal() && !call.options.contains("json");
#else
    return false;
#endif
}

bool saysYes(const Call& call, const QString& question) {
    printRaw(stderr, question + ' ');
#ifdef Q_OS_UNIX
    // A read would go on through Ctrl+C.
    for (pollfd input{STDIN_FILENO, POLLIN, 0}; poll(&input, 1, 100) <= 0;)
        throwIfCanceled(call.stop);
#endif
    const QString answer = QTextStream(stdin).readLine().trimmed().toLower();
    return answer == "y" || answer == "yes";
}

/// Waits for the other side, and has the user compare. Returns whether they said yes.
bool guide(Call& call, const Plan& plan, std::vector<Link> links) {
    const auto isOpen = [&] {
        return std::ranges::none_of(links, isAsked) && std::ranges::none_of(links, &Link::isConfirmed);
    };
    if (isOpen())
        printLines(stderr, {ship::meetingPlace(call.workspace(), plan),
                            Text::tr("Run \"penstock pair\" on the other side too, or pair in its window. "
                                     "Waiting for it…")});
    while (isOpen()) {
        waitFor(std::chrono::seconds(1), call.stop);
        links = ship::pair(call.workspace(), plan, call.stop);
    }
    for (const Link& link : links) {
        if (!isAsked(link))
            continue;
        printLines(stderr, linesOf(plan, link));
        if (saysYes(call, Text::tr("Does the other side show the same fingerprint? [y/N]"))) {
            ship::confirm(call.workspace(), plan, link.fingerprint, call.stop);
            return true;
        }
    }
    return std::ranges::none_of(links, isAsked);
}

} // namespace

void reportLinks(Call& call, const Plan& plan, bool withProblems) {
    if (!shipsLogs(plan) && !takesShipped(plan))
        return;
    const std::vector<Link> links = ship::linksOf(call.workspace(), plan);
    call.document["pairings"] = linksJson(plan, links);
    for (const Link& link : links) {
        QStringList lines = linesOf(plan, link);
        if (withProblems && !link.problem.isEmpty())
            lines << link.problem;
        link.isConfirmed() && !link.isUp() ? printLines(stderr, lines) : say(call, lines);
    }
    if (shipsLogs(plan) && std::ranges::none_of(links, &Link::isConfirmed))
        printLines(stderr,
                   {Text::tr("Nothing is shipped until a Writer is paired. See \"penstock pair --help\".")});
}

ExitCode pairJob(Call& call) {
    const Plan plan = call.load(call.operands[0]);
    if (shipsLogs(plan) || takesShipped(plan)) // so that an agent here goes on with it
        call.workspace().pipelines().admit(plan);
    std::vector<Link> links = ship::pair(call.workspace(), plan, call.stop);
    if (call.options.contains("confirm")) {
        call.document["pairings"] = linksJson(plan, links);
        ship::confirm(call.workspace(), plan, call.options["confirm"], call.stop);
    } else if (mayAsk(call) && !guide(call, plan, links)) {
        throw Error(ErrorKind::Failed, Text::tr("Nothing was confirmed."),
                    Text::tr("If the fingerprints differ, someone else has written to the store. Run "
                             "\"penstock unpair\" for the Writer, and begin again."));
    }
    links = ship::linksOf(call.workspace(), plan);
    call.document["pairings"] = linksJson(plan, links);
    QStringList lines;
    bool isWell = true;
    for (const Link& link : links) {
        if (link.stage == Stage::Paired)
            lines << Text::tr("Paired: %1").arg(link.fingerprint);
        lines << linesOf(plan, link);
        if (!link.problem.isEmpty())
            printLines(stderr, {link.problem});
        isWell = isWell && link.problem.isEmpty();
    }
    if (links.empty())
        lines << Text::tr(
                     "The store has no invitation for \"%1\". Run \"penstock pair\" for a Writer of that "
                     "job and store first, and then this again.")
                     .arg(plan.name);
    if (links.empty() || links.front().stage == Stage::Invited)
        lines << ship::meetingPlace(call.workspace(), plan);
    if (std::ranges::any_of(links, isAsked))
        lines << Text::tr(
                     "Take the fingerprint that the other side shows, and run: penstock pair %1 --confirm "
                     "FINGERPRINT")
                     .arg(call.operands[0]);
    call.print(lines);
    return isWell ? ExitDone : ExitFailed;
}

ExitCode unpairJob(Call& call) {
    const Plan plan = call.load(call.operands[0]);
    const std::vector<Link> links = ship::linksOf(call.workspace(), plan);
    QStringList known;
    for (const Link& link : links)
        known << QString("%1 (%2)").arg(link.fingerprint, link.host);
    if (links.empty())
        throw Error(ErrorKind::Invalid, Text::tr("\"%1\" is not paired.").arg(plan.name));
    if (links.size() > 1 && call.operands.size() < 2)
        throw Error(ErrorKind::Invalid, Text::tr("\"%1\" has several pairings.").arg(plan.name),
                    Text::tr("Add the fingerprint of one: %1.").arg(known.join(", ")));
    const Link link = call.operands.size() < 2 ? links.front() : ship::linkWith(links, call.operands[1]);
    const std::optional<Error> left = ship::unpair(call.workspace(), plan, link.id, call.stop);
    call.document["pairings"] = linksJson(plan, ship::linksOf(call.workspace(), plan));
    addError(call.document, left);
    if (left)
        printError(*left);
    else
        call.print({Text::tr("The pairing has ended. Tables and kept change logs stay.")});
    return left ? ExitFailed : ExitDone;
}

} // namespace penstock::cli
