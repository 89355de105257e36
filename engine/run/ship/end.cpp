#include "engine/run/ship/end.h"

#include "engine/plan/shipping.h"
#include "engine/run/ship/receiver.h"
#include "engine/run/ship/sender.h"
#include "engine/workspace/database.h"
#include "engine/workspace/files.h"

#include <algorithm>

namespace penstock::ship {
namespace {

using Lane = Pairing::Lane;

constexpr std::chrono::seconds longestPoll{10};
constexpr std::chrono::seconds pairingPoll{2};
constexpr int lockMilliseconds = 100;

bool isInUse(const Pairing& pairing) {
    return pairing.talk.isConfirmed && !pairing.talk.isEnded;
}

/// Notes the first fault, unless it is that the work was canceled.
void attempt(std::optional<Error>& first, const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        if (error.kind() == ErrorKind::Canceled)
            throw;
        first = first.value_or(error);
    }
}

} // namespace

std::unique_ptr<End> End::of(Workspace& workspace, const Plan& plan, const std::stop_token& stop) {
    if (takesShipped(plan))
        return std::make_unique<Receiver>(workspace, plan, stop);
    if (shipsLogs(plan))
        return std::make_unique<Sender>(workspace, plan, stop);
    throw Error(ErrorKind::Invalid,
                Text::tr("\"%1\" neither ships change logs nor takes shipped ones.").arg(plan.name),
                Text::tr("Give the Reader \"logs: {ship: {url: …}}\", and the Writer a source of the type "
                         "\"shipped\" with the same store."));
}

End::End(Workspace& inWorkspace, const Plan& ofPlan, const std::stop_token& withStop)
    : workspace(inWorkspace), plan(ofPlan), stop(withStop), owner(logOwner(plan)),
      isReader(!takesShipped(plan)), store(workspace, plan, withStop), pairings(workspace.database(), owner) {
}

std::unique_ptr<QLockFile> End::lock(Lane lane) const {
    const QString path = privateFolder(workspace.home(), "locks") + '/' + fileNameFor(owner) +
                         (lane == Lane::Talk ? ".talk" : ".carry");
    while (true) {
        throwIfCanceled(stop);
        if (std::unique_ptr<QLockFile> held = takeLock(path, lockMilliseconds))
            return held;
    }
}

Keys End::keysOf(const Pairing& pairing) const {
    return {workspace.secrets(), pairing, shippingJob(plan), isReader};
}

void End::round(std::initializer_list<std::function<void()>> steps) {
    store.renew();
    std::optional<Error> first;
    for (const std::function<void()>& step : steps)
        attempt(first, step);
    if (first)
        throw Error(*first);
}

void End::forEachPairing(Lane lane, const std::function<QString*(Pairing&)>& problemOf,
                         const std::function<void(Pairing&)>& work) {
    const auto held = lock(lane);
    std::optional<Error> first;
    for (Pairing& pairing : pairings.list()) {
        if (!isInUse(pairing))
            continue;
        const Pairing before = pairing;
        std::optional<Error> fault;
        attempt(fault, [&] { work(pairing); });
        if (problemOf)
            *problemOf(pairing) = fault ? fault->text() : QString();
        if (pairing.talk != before.talk || pairing.carry != before.carry)
            pairings.save(pairing, lane);
        first = first ? first : fault;
    }
    if (first)
        throw Error(*first);
}

std::optional<QJsonObject> End::read(const Pairing& pairing, const QString& kind, qint64 least) {
    const std::optional<QByteArray> bytes = store.read(pairing.id, kind);
    if (!bytes)
        return std::nullopt;
    const Keys keys = keysOf(pairing);
    const QString place = store.locationOf(pairing.id, kind);
    const QString remedy = Text::tr("Nothing was taken from it, and the other side will write it anew. If "
                                    "this goes on, find out who else writes to the store.");
    std::optional<QJsonObject> message;
    try {
        message = keys.open(kind, *bytes);
    } catch (const Error& error) {
        throw error.within(place);
    }
    if (!message)
        throw Error(
            ErrorKind::Failed,
            Text::tr("The file was changed or cut short, or is not from the other side of this pairing."),
            remedy, place);
    if (message->value("serial").toInteger() < least)
        throw Error(ErrorKind::Transient,
                    Text::tr("The file is out of date: the store lags behind, or was put back."), remedy,
                    place);
    return message;
}

qint64 End::write(const Pairing& pairing, const QString& kind, QJsonObject message, qint64 last) {
    // By the clock, so that a workspace that comes back from a backup is not taken for a replay.
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    const qint64 serial = std::max(last + 1, now);
    message["serial"] = serial;
    message["time"] = now;
    store.write(pairing.id, kind, keysOf(pairing).seal(kind, message));
    return serial;
}

void End::listen() {
    forEachPairing(
        Lane::Talk, [](Pairing& pairing) { return &pairing.talk.hearingProblem; },
        [this](Pairing& pairing) { hear(pairing); });
}

void End::hear(Pairing& pairing) {
    Pairing::Talk& talk = pairing.talk;
    std::optional<QJsonObject> message = read(pairing, peersKind(), talk.heardSerial);
    if (!message && talk.heardSerial > 0)
        throw Error(
            ErrorKind::Transient, Text::tr("The file is gone from the store."),
            Text::tr(
                "The other side will write it anew. If that side is gone, or the store has moved, unpair %1.")
                .arg(talk.fingerprint),
            store.locationOf(pairing.id, peersKind()));
    if (!message || message->value("serial").toInteger() == talk.heardSerial)
        return;
    if (message->value("ended").toBool())
        return close(pairing, false);
    if (isReader && talk.heardSerial == 0) { // both sides have confirmed
        for (const char* card : {kind::invitation, kind::answer})
            store.remove(pairing.id, card);
    }
    Pairing next = pairing;
    next.talk.heardSerial = message->take("serial").toInteger();
    next.talk.heardAt = std::min(QDateTime::fromMSecsSinceEpoch(message->take("time").toInteger(), Qt::UTC),
                                 QDateTime::currentDateTimeUtc());
    next.talk.heard = *message;
    workspace.database().transaction([&] {
        take(pairing, next.talk.heard);
        pairings.save(next, Lane::Talk);
    });
    pairing = next;
}

void End::speak(bool always) {
    forEachPairing(
        Lane::Talk, [](Pairing& pairing) { return &pairing.talk.sayingProblem; },
        [&](Pairing& pairing) {
            Pairing::Talk& talk = pairing.talk;
            const QJsonObject message = whatToSay(pairing);
            const QDateTime now = QDateTime::currentDateTimeUtc();
            // A look that comes just too early must not put it off until the next.
            const auto due = std::chrono::milliseconds(heartbeatInterval(pairing)) * 9 / 10;
            if (!always && talk.sayingProblem.isEmpty() && talk.saidDigest == digestOf(message) &&
                std::abs(talk.saidAt.msecsTo(now)) < due.count())
                return;
            talk.saidSerial = write(pairing, ownKind(), message, talk.saidSerial);
            talk.saidAt = now;
            talk.saidDigest = digestOf(message);
        });
}

void End::carry() {
    forEachPairing(
        Lane::Carry, [](Pairing& pairing) { return &pairing.carry.problem; },
        [this](Pairing& pairing) {
            if (pairing.talk.heardSerial == 0) // the other side has yet to confirm
                return;
            const QString before = news(pairing);
            try {
                transfer(pairing);
            } catch (const Error&) {
                pairing.carry.doneFor.clear();
                throw;
            }
            pairing.carry.doneFor = before;
        });
}

bool End::hasNews() const {
    return std::ranges::any_of(pairings.list(), [this](const Pairing& pairing) {
        return isInUse(pairing) && pairing.talk.heardSerial > 0 && news(pairing) != pairing.carry.doneFor;
    });
}

std::chrono::seconds End::pollInterval() const {
    const std::vector<Pairing> all = pairings.list();
    // Without a pairing there is no look at the store, and during one the user is waiting.
    std::chrono::seconds interval = std::ranges::any_of(all, isInUse) ? longestPoll : pairingPoll;
    for (const Pairing& pairing : all)
        interval = std::min(interval, isInUse(pairing) && pairing.talk.heardSerial == 0
                                          ? pairingPoll
                                          : heartbeatInterval(pairing));
    return std::max(interval, std::chrono::seconds(1));
}

void End::clearStore(const QString& id, const QString& but) {
    for (const QString& name : store.list().keys()) {
        if (name.section('.', 0, 0) == id && name.section('.', 1) != but)
            store.remove(id, name.section('.', 1));
    }
}

void End::close(Pairing& pairing, bool tellsPeer) {
    const auto held = lock(Lane::Carry);
    // A Writer that did not end it keeps the record, to say what became of it.
    pairing.talk.isEnded = true;
    if (isReader || tellsPeer)
        pairings.remove(pairing.id);
    else
        pairings.save(pairing, Lane::Talk);
    if (pairing.talk.isConfirmed && workspace.pipelines().find(plan.name))
        workspace.pipelines().audit(plan.name, (tellsPeer ? Text::tr("Ended the pairing %1.")
                                                          : Text::tr("The other side ended the pairing %1."))
                                                   .arg(pairing.talk.fingerprint));
    // The other side may be the only one that has confirmed, and would wait for ever.
    const bool leavesWord = tellsPeer && !pairing.talk.fingerprint.isEmpty() &&
                            (pairing.talk.isConfirmed || store.sizeOf(pairing.id, peersKind()));
    if (leavesWord)
        write(pairing, ownKind(), {{"ended", true}}, pairing.talk.saidSerial);
    clearStore(pairing.id, leavesWord ? ownKind() : QString());
}

} // namespace penstock::ship
