#include "engine/run/ship/receiver.h"

#include "engine/changelog/log_faults.h"
#include "engine/changelog/reseal.h"
#include "engine/run/log_access.h"

#include <QDir>
#include <QScopeGuard>

#include <algorithm>
#include <span>

namespace penstock::ship {
namespace {

/// A large file may be on its way for a long time, and must not be sent again all the while.
constexpr qint64 askAgainMilliseconds = qint64(10) * 60 * 1000;

void askAgain(Pairing& pairing, const QString& name) {
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    if (qint64& asked = pairing.carry.again[name]; std::abs(now - asked) > askAgainMilliseconds)
        asked = now;
}

/// Those of the offered logs that lead on from `has`. Throws Error if none do.
std::span<const Index::Log> logsAfter(const LogPosition& has, const Index::Object& offer, bool needsAll,
                                      bool isFed) {
    const std::vector<Index::Log>& logs = offer.logs;
    if (has == offer.state.position)
        return {};
    if (const auto last = std::ranges::find(logs, has, &Index::Log::position); last != logs.end())
        return {last + 1, logs.end()};
    if (offer.from == has && !logs.empty())
        return logs;
    const auto whole = std::ranges::find_if(
        logs, [&](const Index::Log& log) { return log.isWhole && log.position.sequence > has.sequence; });
    if (whole != logs.end() && !needsAll)
        return {whole, logs.end()};
    if (offer.from == has)
        throw Error(
            ErrorKind::Transient,
            Text::tr("The Reader no longer has the change logs that this workspace needs."),
            isFed
                ? Text::tr(
                      "A webhook or queue cannot be read again. Once it has received more, re-sync the object.")
                : Text::tr("It has been asked for a snapshot, which its next sync takes."));
    throw Error(ErrorKind::Transient,
                Text::tr("The store lacks the change logs after number %1.").arg(has.sequence),
                Text::tr("The Reader has been asked for them, or else for a snapshot."));
}

} // namespace

void Receiver::requirePairing() const {
    const std::vector<Pairing> all = pairings.list();
    const QString remedy = Text::tr("Pair the two in the window, or with \"penstock pair\" on both sides.");
    if (all.empty() || !all.front().talk.isConfirmed)
        throw Error(ErrorKind::Invalid,
                    Text::tr("This workspace is not paired with the Reader \"%1\" of that store.")
                        .arg(shippingJob(plan)),
                    remedy);
    if (all.front().talk.isEnded)
        throw Error(ErrorKind::Invalid,
                    Text::tr("The Reader \"%1\" has ended the pairing.").arg(shippingJob(plan)), remedy);
}

Error Receiver::nothingYet() const {
    const std::vector<Pairing> all = pairings.list();
    return {ErrorKind::Failed,
            Text::tr("Nothing has come from the Reader \"%1\" yet.").arg(shippingJob(plan)),
            !all.empty() && all.front().talk.heardSerial > 0
                ? Text::tr("Sync it, or start its agent.")
                : Text::tr("Confirm the pairing on its side too, and sync it.")};
}

QJsonObject Receiver::whatToSay(const Pairing& pairing) {
    Receipt receipt = Mirror(workspace, owner).receipt();
    receipt.again = pairing.carry.again;
    return toJson(receipt);
}

std::chrono::seconds Receiver::heartbeatInterval(const Pairing& pairing) const {
    constexpr std::chrono::seconds untilHeard{60};
    return pairing.talk.heardSerial == 0 ? untilHeard : heartbeatFrom(pairing.talk.heard).interval;
}

QString Receiver::news(const Pairing& pairing) const {
    // With the hour, since logs also grow old while no new ones come.
    return QString("%1 %2")
        .arg(heartbeatFrom(pairing.talk.heard).index)
        .arg(QDateTime::currentSecsSinceEpoch() / 3600);
}

Index Receiver::readIndex(Pairing& pairing) {
    try {
        const std::optional<QJsonObject> message = read(
            pairing, kind::index, std::max(pairing.carry.index, heartbeatFrom(pairing.talk.heard).index));
        if (!message)
            throw Error(ErrorKind::Transient,
                        Text::tr("The file has not arrived, or is gone from the store."),
                        Text::tr("The Reader has been asked to send it again."),
                        store.locationOf(pairing.id, kind::index));
        // Before anything is taken from it, so that no older one can follow.
        pairing.carry.index = message->value("serial").toInteger();
        pairings.save(pairing, Pairing::Lane::Carry);
        return indexFrom(*message);
    } catch (const Error&) {
        askAgain(pairing, kind::index);
        throw;
    }
}

LogFile Receiver::fetch(Pairing& pairing, const Mirror& mirror, const QString& object,
                        const ReaderState& state, const Index::Log& log) {
    const QString name = logName(object, log.position);
    const QString checked = store.transitPath("checked/" + name);
    const auto refuse = [&](ErrorKind kind, const QString& message) {
        askAgain(pairing, name);
        return Error(kind, message.arg(log.position.sequence),
                     Text::tr("Nothing was taken from it. The Reader has been asked to send it again."),
                     store.locationOf(pairing.id, name));
    };
    const QString notIt = Text::tr("The change log number %1 was changed or exchanged in the store.");
    if (QFile::exists(checked)) // by a transfer that broke off later
        return {checked, log.position.sequence, readLogHeader(checked)};

    const qint64 size = store.sizeOf(pairing.id, name).value_or(-1);
    if (size < log.size)
        throw refuse(ErrorKind::Transient,
                     size < 0
                         ? Text::tr("The change log number %1 has not arrived, or is gone from the store.")
                         : Text::tr("The change log number %1 has not arrived whole, or was cut short."));
    if (size > log.size)
        throw refuse(ErrorKind::Failed, notIt);
    const QString download = store.transitPath("log");
    const auto discard = qScopeGuard([&] { QFile::remove(download); });
    store.download(pairing.id, name, download);
    const auto adopt = [&](LogHeader& header) {
        if (header.publicKey != pairing.talk.peer.signer || !header.encrypted || header.object != object ||
            header.position != log.position)
            throw logError(LogFault::OtherSigner, download);
        header.pipeline = owner;
        header.syncId = 0; // of the other workspace's history
        header.hashed += mirror.hiddenFields(object, state);
        header.hashed.removeDuplicates();
    };
    try {
        copyLog(download, {keysOf(pairing).logKeys().secret}, checked, {logSecret(workspace)}, adopt, stop);
    } catch (const Error& error) {
        if (error.kind() != ErrorKind::Refused)
            throw;
        throw refuse(ErrorKind::Failed, error.message() == logError(LogFault::Newer, download).message()
                                            ? Text::tr("The change log number %1 needs a newer Penstock.")
                                            : notIt);
    }
    return {checked, log.position.sequence, readLogHeader(checked)};
}

void Receiver::transfer(Pairing& pairing) {
    if (heartbeatFrom(pairing.talk.heard).index == 0 || news(pairing) == pairing.carry.doneFor)
        return;
    const Index index = readIndex(pairing);
    Mirror mirror(workspace, owner);
    std::optional<Error> first;
    for (const auto [object, offer] : index.objects.asKeyValueRange()) {
        try {
            const LogPosition has =
                mirror.states.contains(object) ? mirror.states.at(object).position : LogPosition();
            std::vector<LogFile> logs;
            std::optional<Error> refusal;
            for (const Index::Log& log : logsAfter(has, offer, mirror.needsAll(object), index.isFed)) {
                try {
                    logs.push_back(fetch(pairing, mirror, object, offer.state, log));
                } catch (const Error& error) { // all bad ones are asked for at once
                    if (error.kind() == ErrorKind::Canceled ||
                        !pairing.carry.again.contains(logName(object, log.position)))
                        throw;
                    refusal = refusal.value_or(error);
                }
            }
            if (refusal)
                throw Error(*refusal);
            mirror.commit(object, offer.state, logs, index.isFed);
        } catch (const Error& error) {
            if (error.kind() == ErrorKind::Canceled)
                throw;
            first = first.value_or(error.within(object));
        }
    }
    mirror.prune({index.keep, index.maxBytes});
    removeForsakenMirrors(workspace, owner);
    if (first)
        throw Error(*first);
    pairing.carry.again.clear();
    QDir(store.transitPath("checked")).removeRecursively();
}

} // namespace penstock::ship
