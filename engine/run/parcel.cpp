#include "engine/run/parcel.h"

#include "engine/run/fold.h"
#include "engine/transform/conform.h"
#include "engine/transform/hashing.h"

#include <algorithm>

namespace penstock {

BatchStream protectedBy(const WriteRules& rules, const QString& salt, BatchStream stream) {
    Fields taken = stream.fields;
    if (rules.taken &&
        std::erase_if(taken, [&](const Field& field) { return !rules.taken->contains(field.name); }) > 0)
        stream = conformed(std::move(stream), taken);
    return hashed(std::move(stream), rules.hashed, salt);
}

// `changes` has its fields as they land.
Load Packer::loadOf(Changes changes, const LogPosition& position) const {
    changes.skipped += m_rules.skipped;
    for (const Field& field : pick(changes.fields, positionsOf(changes.fields, changes.key))) {
        if (field.nullable && m_rules.hashed.contains(field.name)) // NULL and the empty string have one hash
            changes.keyIsUnique = false;
    }
    const auto isLost = [&](const QString& name) {
        return !name.isEmpty() && (indexOf(changes.fields, name) < 0 || m_rules.hashed.contains(name));
    };
    if (isLost(changes.cursor) && changes.keyIsUnique)
        changes.cursor.clear();
    for (const QString& name : {changes.cursor, changes.deletedFlag}) {
        if (isLost(name) && m_rules.taken)
            throw Error(
                ErrorKind::Failed,
                Text::tr(
                    "\"%1\" cannot be hashed or skipped, since it tells which rows are newer or deleted.")
                    .arg(name),
                Text::tr("Remove its entry from the object's fields."));
    }
    constexpr std::array deletions = {Deletion::Flag, Deletion::Remove, Deletion::Ignore};
    return {.changes = std::move(changes),
            .position = position,
            .hashed = m_rules.hashed,
            .saltFingerprint = m_rules.hashed.isEmpty() ? QString() : saltFingerprint(m_salt),
            .deletion = deletions.at(size_t(m_rules.deletes)),
            .allowMassDelete = m_rules.mayEmpty,
            .keepWitness = m_rules.isBuiltOn};
}

Parcel Packer::ofOne(const LogHeader& header, std::function<std::shared_ptr<LogInput>()> open) const {
    Changes landing = header.changes;
    landing.fields = protectedBy(m_rules, m_salt, {landing.fields}).fields;
    const auto current = std::make_shared<std::shared_ptr<LogInput>>();
    const auto openStreams = [this, current, open = std::move(open), changes = header.changes](Load& load) {
        const std::shared_ptr<LogInput> log = *current = open();
        const Fields keyFields = pick(changes.fields, positionsOf(changes.fields, changes.key));
        load.upserts = protectedBy(m_rules, m_salt, {changes.fields, [log] { return log->nextUpserts(); }});
        load.keys = protectedBy(m_rules, m_salt, {keyFields, [log] { return log->nextKeys(); }});
    };
    const auto totals = [current] {
        (*current)->awaitSeal();
        const LogHeader& sealed = (*current)->header();
        return Parcel::Totals{sealed.upserts, sealed.keys, sealed.upserts};
    };
    return {loadOf(landing, header.position), header.position.sequence, false, openStreams, totals};
}

Parcel Packer::ofLive(LogInput& log) const {
    return ofOne(log.header(), [this, &log, isFirst = true]() mutable -> std::shared_ptr<LogInput> {
        if (std::exchange(isFirst, false))
            return {&log, [](LogInput*) {}};
        while (log.nextUpserts()) { // the reader goes on only while someone follows it
        }
        log.awaitSeal();
        return m_logs.open(m_logs.store.pathFor(log.header()));
    });
}

Parcel Packer::ofKept(const std::vector<LogFile>& logs, bool keepsDeleted) const {
    if (logs.size() > 1)
        return ofFold(logs, {}, keepsDeleted);
    const QString path = logs.at(0).path;
    std::shared_ptr<LogInput> checked = m_logs.open(path);
    const LogHeader header = checked->header();
    return ofOne(header, [this, path, checked]() mutable {
        return checked ? std::exchange(checked, nullptr) : std::shared_ptr<LogInput>(m_logs.open(path));
    });
}

Parcel Packer::ofUndo(const std::vector<LogFile>& before, const std::vector<LogFile>& undone) const {
    Parcel parcel = ofFold(before, undone, true);
    parcel.isUndo = parcel.load.allowMassDelete = true;
    if (!m_merges) // all that is there is replaced
        parcel.load.deletion = Deletion::Remove;
    return parcel;
}

Parcel Packer::ofFold(const std::vector<LogFile>& logs, const std::vector<LogFile>& undone,
                      bool keepsDeleted) const {
    const bool marks = keepsDeleted && m_merges && m_rules.deletes == DeleteMode::Flag;
    const bool isSecret = m_logs.state.isEncrypted || !m_rules.hashed.isEmpty();
    const auto fold = std::make_shared<Fold>(Fold::Setup{
        .logs = logs,
        .undone = undone,
        .onlyUndoneRows = m_merges,
        .deleted = m_rules.deletes == DeleteMode::Ignore ? Fold::Deleted::Kept
                   : marks                               ? Fold::Deleted::Marked
                                                         : Fold::Deleted::Dropped,
        .open = [this](const QString& path) { return m_logs.open(path); },
        .prepare = [this](BatchStream stream) { return protectedBy(m_rules, m_salt, std::move(stream)); },
        .scratchFolder = m_logs.store.folder(),
        .secret = isSecret ? logSecret(m_logs.workspace) : QByteArray(),
        .stop = m_stop});

    Parcel parcel{loadOf(fold->changes(), logs.empty() ? LogPosition() : logs.back().header.position),
                  logs.empty() ? 0 : logs.front().sequence};
    parcel.load.marksDeleted = fold->marksDeleted();
    Parcel::Totals totals{fold->upsertCount(), fold->keyCount(), fold->upsertCount()};
    if (undone.empty()) {
        totals.logged = 0;
        for (const LogFile& log : logs)
            totals.logged += log.header.upserts;
    } else if (!m_merges) {
        parcel.load.changes.keyStream = KeyStream::None;
        totals.keys = 0;
    }
    parcel.open = [fold](Load& load) {
        load.upserts = fold->upserts();
        load.keys = fold->keys();
    };
    parcel.totals = [totals] { return totals; };
    return parcel;
}

} // namespace penstock
