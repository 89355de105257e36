#include "engine/run/write/parcel.h"

#include "engine/core/whole_object.h"
#include "engine/run/stepping/write_steps.h"
#include "engine/run/write/fold.h"
#include "engine/transform/concealed.h"
#include "engine/transform/conform.h"
#include "engine/transform/hashing.h"

#include <algorithm>

namespace penstock {

namespace {

QString saltFor(DestinationEnd& destination, const Landing& landing, bool hashes) {
    if (landing.refusal)
        throw Error(*landing.refusal);
    if (!hashes)
        return {};
    QString salt = destination.salt();
    requireSalt(landing, saltFingerprint(salt));
    return salt;
}

} // namespace

void requireSalt(const Landing& landing, const QString& fingerprint) {
    const QStringList& used = landing.saltFingerprints;
    if (!used.isEmpty() && !used.contains(fingerprint))
        throw Error(
            ErrorKind::Failed,
            Text::tr(
                "The destination has fields that were hashed with a different salt, so new hashes would not match them."),
            Text::tr(
                "Export that salt where it was first used (penstock salt FILE) and give it as this destination's \"salt\". To change the salt, drop the tables with hashed fields first."));
}

BatchStream protectedBy(const WriteRules& rules, const QString& salt, BatchStream stream) {
    Fields taken = stream.fields;
    if (rules.taken &&
        std::erase_if(taken, [&](const Field& field) { return !rules.taken->contains(field.name); }) > 0)
        stream = conformed(std::move(stream), taken);
    return hashed(std::move(stream), rules.hashed, salt);
}

Packer::Packer(const ObjectLogs& logs, WriteRules rules, WritePlan write, DestinationEnd& destination,
               const Landing& landing, const StepServices& services, Note note, std::stop_token stop)
    : m_logs(logs), m_rules(std::move(rules)), m_write(std::move(write)), m_services(services),
      m_note(std::move(note)),
      m_salt(saltFor(destination, landing,
                     !m_rules.hashed.isEmpty() ||
                         std::ranges::count(m_write.steps, StepPlan::Kind::Hash, &StepPlan::kind) > 0)),
      m_merges(destination.merges()), m_stop(std::move(stop)) {
    for (QString* sql : {&m_write.upsertSql, &m_write.deleteSql})
        *sql = services.query(*sql, destination.endpoint.connector->type);
    m_rules.deletes = m_write.deletes.value_or(m_rules.deletes);
    if (!m_write.upserts && m_write.deleteSql.isEmpty())
        throw Error(ErrorKind::Failed,
                    Text::tr("Deletes alone cannot be merged, since the table would have no rows to delete."),
                    Text::tr("Load the upserts too, or push with a DELETE statement of your own."));
}

bool Packer::rebuilds() const {
    return needsAllRows(m_write, m_logs.state.key);
}

// Steps see fields as they are, so with steps the hashing comes after them.
BatchStream Packer::early(BatchStream stream) const {
    return protectedBy(m_write.steps.empty() ? m_rules : WriteRules{.taken = m_rules.taken}, m_salt,
                       std::move(stream));
}

Parcel Packer::finished(Parcel parcel) const {
    if (rebuilds()) {
        Changes& changes = parcel.load.changes;
        parcel.isRebuilt = changes.snapshot = true;
        changes.partial = changes.keepsNewer = false;
        changes.keyStream = KeyStream::None;
    }
    if (m_write.steps.empty() && !m_write.key)
        return parcel;
    const auto host = [this](bool isReal) {
        const bool isSecret = m_logs.state.isEncrypted || !m_rules.hashed.isEmpty();
        const auto salt = [this] { return m_salt; };
        return isReal ? m_services.host(m_write.steps, isSecret, m_note, salt)
                      : m_services.quietHost(m_write.steps, isSecret, salt);
    };
    return withSteps(std::move(parcel),
                     {m_write, host, m_services.rejectsPath(m_logs.object, m_write.destination),
                      m_write.steps.empty() ? QStringList() : m_rules.hashed, m_salt, m_rules.inClear});
}

// `changes` has its fields as early() leaves them.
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
    const QStringList concealed = concealedNames(changes.fields);
    return {.changes = std::move(changes),
            .position = position,
            .hashed = m_rules.hashed + concealed,
            .saltFingerprint = m_salt.isEmpty() ? QString() : saltFingerprint(m_salt),
            .deletion = deletions.at(size_t(m_rules.deletes)),
            .allowMassDelete = m_rules.mayEmpty,
            .keepWitness = m_rules.isBuiltOn,
            .drifts = m_write.drifts,
            .upsertSql = m_write.upserts ? m_write.upsertSql : QString(),
            .deleteSql = m_write.deleteSql};
}

Parcel Packer::ofOne(const LogHeader& header, std::function<std::shared_ptr<LogInput>()> open) const {
    Changes landing = header.changes;
    landing.fields = early({landing.fields}).fields;
    const auto current = std::make_shared<std::shared_ptr<LogInput>>();
    const auto openStreams = [this, current, open = std::move(open), changes = header.changes](Load& load) {
        const std::shared_ptr<LogInput> log = *current = open();
        const Fields keyFields = pick(changes.fields, positionsOf(changes.fields, changes.key));
        load.upserts = early({changes.fields, [log] { return log->nextUpserts(); }});
        load.keys = early({keyFields, [log] { return log->nextKeys(); }});
    };
    const auto totals = [current] {
        (*current)->awaitSeal();
        const LogHeader& sealed = (*current)->header();
        return Parcel::Totals{sealed.upserts, sealed.keys, sealed.upserts};
    };
    return finished({.load = loadOf(landing, header.position),
                     .firstSequence = header.position.sequence,
                     .open = openStreams,
                     .totals = totals});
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
    if (rebuilds() && !holdsWholeObject(logs.front().header.changes)) {
        const std::vector<LogFile> all = m_logs.after({}, logs.back().header.position, m_write.destination);
        if (!holdsWholeObject(all.front().header.changes) && !all.front().header.previousId.isEmpty())
            throw Error(
                ErrorKind::Failed,
                Text::tr(
                    "The steps need all of the object's rows, and the change logs of the first are no longer kept."),
                Text::tr("Re-sync the object where it is read."));
        return finished(ofFold(all, {}, false));
    }
    if (logs.size() > 1)
        return finished(ofFold(logs, {}, keepsDeleted));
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
    return finished(std::move(parcel));
}

Parcel Packer::ofFold(const std::vector<LogFile>& logs, const std::vector<LogFile>& undone,
                      bool keepsDeleted) const {
    const bool marks = keepsDeleted && m_merges && m_write.steps.empty() && !m_write.key &&
                       m_rules.deletes == DeleteMode::Flag;
    const bool isSecret = m_logs.state.isEncrypted || !m_rules.hashed.isEmpty();
    const auto fold = std::make_shared<Fold>(
        Fold::Setup{.logs = logs,
                    .undone = undone,
                    .onlyUndoneRows = m_merges && !rebuilds(),
                    .deleted = m_rules.deletes == DeleteMode::Ignore ? Fold::Deleted::Kept
                               : marks                               ? Fold::Deleted::Marked
                                                                     : Fold::Deleted::Dropped,
                    .open = [this](const QString& path) { return m_logs.open(path); },
                    .prepare = [this](BatchStream stream) { return early(std::move(stream)); },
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
    if (rebuilds())
        totals.keys = 0;
    parcel.totals = [totals] { return totals; };
    return parcel;
}

} // namespace penstock
