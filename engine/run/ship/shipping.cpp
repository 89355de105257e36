#include "engine/run/ship/shipping.h"

#include "engine/core/random_key.h"
#include "engine/run/open_job.h"
#include "engine/run/ship/receiver.h"
#include "engine/workspace/database.h"

#include <QRegularExpression>
#include <QSysInfo>

#include <algorithm>

namespace penstock::ship {
namespace {

using Lane = Pairing::Lane;

constexpr size_t mostInvitations = 10;

void invite(End& end) {
    std::vector<Pairing> all = end.pairings.list();
    if (!all.empty() && all.front().talk.isEnded) {
        end.pairings.remove(all.front().id);
        all.clear();
    }
    if (all.empty()) {
        Pairing& fresh = all.emplace_back(Pairing{.talk = {.salt = randomKey()}});
        fresh.id = pairingId(end.keysOf(fresh).own());
        end.pairings.add(fresh);
    }
    Pairing& pairing = all.front();
    if (pairing.talk.isConfirmed)
        return;
    const QByteArray invitation =
        toBytes(kind::invitation, {end.keysOf(pairing).own(), QSysInfo::machineHostName()});
    if (end.store.read(pairing.id, kind::invitation) != invitation)
        end.store.write(pairing.id, kind::invitation, invitation);
    const std::optional<Card> answer =
        cardFrom(kind::answer, end.store.read(pairing.id, kind::answer).value_or(QByteArray()));
    pairing.talk.peer = answer.value_or(Card()).keys;
    pairing.talk.fingerprint = answer ? end.keysOf(pairing).fingerprint() : QString();
    end.pairings.save(pairing, Lane::Talk);
}

/// The newest, by pairing.
QMap<QString, Card> invitationsIn(Store& store, const std::vector<Pairing>& known) {
    std::vector<std::pair<qint64, QString>> found;
    const QMap<QString, files::FileEntry> present = store.list();
    for (const auto [name, file] : present.asKeyValueRange()) {
        const QString id = name.section('.', 0, 0);
        const auto pairing = std::ranges::find(known, id, &Pairing::id);
        if (name.section('.', 1) == kind::invitation &&
            (pairing == known.end() || !pairing->talk.isConfirmed))
            found.emplace_back(-file.modified, id);
    }
    std::ranges::sort(found);
    found.resize(std::min(found.size(), mostInvitations));
    QMap<QString, Card> cards;
    for (const auto& [age, id] : found) {
        try {
            const std::optional<Card> card =
                cardFrom(kind::invitation, store.read(id, kind::invitation).value_or(QByteArray()));
            if (card && pairingId(card->keys) == id)
                cards[id] = *card;
        } catch (const Error& error) {
            throw error.place().isEmpty() ? error.within(store.locationOf(id, kind::invitation)) : error;
        }
    }
    return cards;
}

// The Reader's keys are new for each invitation, and made after it is read. So whoever forges one cannot
// choose the fingerprint that it leads to.
void answer(End& end) {
    const std::vector<Pairing> known = end.pairings.list();
    const QMap<QString, Card> invitations = invitationsIn(end.store, known);
    for (const Pairing& pairing : known) {
        if (!pairing.talk.isConfirmed && invitations.value(pairing.id).keys != pairing.talk.peer)
            end.pairings.remove(pairing.id);
    }
    for (const auto [id, card] : invitations.asKeyValueRange()) {
        const auto earlier = std::ranges::find(known, id, &Pairing::id);
        if (earlier != known.end() && earlier->talk.peer == card.keys)
            continue;
        Pairing fresh{id, {.salt = randomKey(), .peer = card.keys, .host = card.host}};
        fresh.talk.fingerprint = end.keysOf(fresh).fingerprint();
        end.pairings.add(fresh);
    }
    for (const Pairing& pairing : end.pairings.list()) {
        const QByteArray card = toBytes(kind::answer, {end.keysOf(pairing).own()});
        if (pairing.talk.heardSerial == 0 && end.store.read(pairing.id, kind::answer) != card)
            end.store.write(pairing.id, kind::answer, card);
    }
}

Error untold(const Error& cause) {
    return {
        ErrorKind::Failed,
        Text::tr("The pairing has ended here, but the other side could not be told. %1").arg(cause.message()),
        Text::tr("Unpair there too, which also clears the store.")};
}

/// The mirror that the pipeline followed when it was last admitted, or else its own name.
QString ownerOf(Workspace& workspace, const QString& name) {
    const auto rows = workspace.database().rows(
        "SELECT follows FROM pipelines WHERE name = ? AND follows IN (SELECT pipeline FROM pairings) "
        "AND follows NOT IN (SELECT name FROM pipelines)",
        {name});
    return rows.empty() ? name : rows[0][0].toString();
}

/// For steps whose faults the links show.
void quietly(End& end, std::initializer_list<std::function<void()>> steps) {
    try {
        end.round(steps);
    } catch (const Error& error) {
        if (error.kind() == ErrorKind::Canceled)
            throw;
    }
}

} // namespace

std::vector<Link> pair(Workspace& workspace, const Plan& plan, const std::stop_token& stop) {
    const std::unique_ptr<End> end = End::of(workspace, plan, stop);
    if (std::ranges::none_of(linksOf(workspace, plan), &Link::isConfirmed))
        end->store.allowCreating();
    quietly(*end, {[&] { end->listen(); }});
    const auto held = end->lock(Lane::Talk);
    end->isReader ? answer(*end) : invite(*end);
    return linksOf(workspace, plan);
}

Link linkWith(const std::vector<Link>& links, const QString& fingerprint) {
    static const QRegularExpression spacing(R"([\s\p{Pd}:])");
    const auto bare = [](QString text) { return text.remove(spacing).toUpper(); };
    for (const Link& link : links) {
        if (!link.fingerprint.isEmpty() && bare(link.fingerprint) == bare(fingerprint))
            return link;
    }
    throw Error(
        ErrorKind::Invalid, Text::tr("No pairing here has that fingerprint."),
        Text::tr("Check it for typing mistakes. If the two sides do show different ones, someone else "
                 "has written to the store: unpair on both sides, and begin again."));
}

void confirm(Workspace& workspace, const Plan& plan, const QString& fingerprint,
             const std::stop_token& stop) {
    const std::unique_ptr<End> end = End::of(workspace, plan, stop);
    {
        const auto held = end->lock(Lane::Talk);
        const Link link = linkWith(linksOf(workspace, plan), fingerprint);
        for (Pairing& pairing : end->pairings.list()) {
            if (pairing.id != link.id || std::exchange(pairing.talk.isConfirmed, true))
                continue;
            pairing.talk.confirmedAt = QDateTime::currentDateTimeUtc();
            end->pairings.save(pairing, Lane::Talk);
            if (workspace.pipelines().find(plan.name))
                workspace.pipelines().audit(plan.name,
                                            Text::tr("Confirmed the pairing %1.").arg(link.fingerprint));
        }
    }
    quietly(*end, {[&] { end->listen(); }, [&] { end->speak(true); }});
}

std::optional<Error> unpair(Workspace& workspace, const Plan& plan, const QString& id,
                            const std::stop_token& stop) {
    Pairings pairings(workspace.database(), logOwner(plan));
    try {
        const std::unique_ptr<End> end = End::of(workspace, plan, stop);
        const auto held = end->lock(Lane::Talk);
        for (Pairing& pairing : pairings.list()) {
            if (pairing.id == id && !pairing.talk.isEnded)
                end->close(pairing, true);
        }
        pairings.remove(id);
        return std::nullopt;
    } catch (const Error& error) {
        if (error.kind() == ErrorKind::Canceled)
            throw;
        pairings.remove(id);
        return untold(error);
    }
}

std::optional<Error> leave(Workspace& workspace, const QString& name, const std::stop_token& stop) {
    const auto idle = workspace.pipelines().lock(name);
    const QString owner = ownerOf(workspace, name);
    if (owner != name && workspace.pipelines().writersOf(owner).size() > 1)
        return std::nullopt;
    std::optional<Error> left;
    for (const Pairing& pairing : Pairings(workspace.database(), owner).list()) {
        try {
            const Plan plan = workspace.pipelines().planOf(name);
            if (logOwner(plan) != owner)
                throw Error(ErrorKind::Failed,
                            Text::tr("The pipeline's file names another job or store by now."));
            if (std::optional<Error> error = unpair(workspace, plan, pairing.id, stop))
                left = error;
        } catch (const Error& error) { // without its file there is no telling where the store is
            throwIfCanceled(stop);
            if (pairing.talk.isConfirmed && !pairing.talk.isEnded)
                left = untold(error);
        }
    }
    if (owner != name)
        workspace.pipelines().remove(owner);
    return left;
}

std::vector<Check> checkStore(Workspace& workspace, const Plan& plan, const std::stop_token& stop) {
    return files::checkPlace(Store(workspace, plan, stop).settings(), Role::Destination, stop);
}

void fetchLogs(Workspace& workspace, const Plan& plan, const std::stop_token& stop) {
    Receiver receiver(workspace, plan, stop);
    std::optional<Error> fault;
    try {
        receiver.requirePairing();
        receiver.round({[&] { receiver.listen(); }, [&] { receiver.carry(); }, [&] { receiver.speak(); }});
    } catch (const Error& error) {
        fault = error;
    }
    throwIfCanceled(stop);
    if (workspace.pipelines().readerStates(receiver.owner).isEmpty())
        throw fault.value_or(receiver.nothingYet());
}

} // namespace penstock::ship
