#include "engine/inspect/verified_object.h"

#include "engine/run/fold.h"
#include "engine/run/following.h"
#include "engine/run/scan_reader.h"
#include "engine/transform/conform.h"

#include <QUuid>

#include <algorithm>

namespace penstock {
namespace {

/// Small enough for a batch to stay in the processor's cache until it is digested.
constexpr int batchRows = 4096;

bool isWhole(const LogHeader& header) {
    return header.changes.snapshot && !header.changes.partial;
}

} // namespace

VerifiedObject::VerifiedObject(Setup setup)
    : m_setup(std::move(setup)), m_check(m_setup.targets, m_setup.workspace.home(), m_setup.options) {}

bool VerifiedObject::isLogged() const {
    return jobKind(m_setup.reader) == JobKind::Webhook;
}

void VerifiedObject::compare() {
    try {
        throwIfCanceled(m_setup.options.stop);
        if (isLogged())
            return compareLogs(m_check);
        m_setup.source.connections.use([&](Source& source) {
            m_setup.source.definesObjects() ? compareFiles(source) : compareTable(source);
        });
        for (size_t i = 0; i < m_setup.targets.size() && !m_logCheck; ++i) {
            if (m_check.unknownRows(i) > 0)
                compareLogs(m_logCheck.emplace(m_setup.targets, m_setup.workspace.home(), m_setup.options));
        }
    } catch (const std::exception&) {
        fail(currentError());
    }
}

void VerifiedObject::fail(const Error& error) {
    (m_logCheck ? *m_logCheck : m_check).fail(error);
}

Expectation VerifiedObject::expectationOf(const ReadPlan& read) {
    Expectation expected{.changes = {.fields = read.fields,
                                     .key = read.key,
                                     .keyIsUnique = read.keyIsUnique(),
                                     .cursor = read.object.cursor,
                                     .deletedFlag = read.object.deletedFlag},
                         .hashed = read.hashed,
                         .deletes = read.object.deletes};
    if (jobKind(m_setup.plan) == JobKind::Writer)
        follow(expected);
    return expected;
}

// Adds the rules of a job that takes its rows from logs.
void VerifiedObject::follow(Expectation& expected) {
    if (m_setup.state.position.sequence == 0)
        throw Error(ErrorKind::Failed,
                    Text::tr("\"%1\" has not read this object yet.").arg(m_setup.reader.name),
                    Text::tr("Sync that job first."));
    const ObjectLogs logs(m_setup.workspace, m_setup.plan, m_setup.info.name, m_setup.state);
    const WriteRules rules = Following(m_setup.plan, m_setup.planned, logs, m_setup.followed).rules();
    expected.hashed += rules.hashed;
    expected.hashed.removeDuplicates();
    expected.deletes = rules.deletes;
    Changes& changes = expected.changes;
    std::erase_if(changes.fields, [&](const Field& field) {
        const bool isTaken = !rules.taken || rules.taken->contains(field.name);
        if (!isTaken && indexOf(m_setup.state.fields, field.name) < 0) // it may yet get a rule
            m_leftOut << Text::tr("The new field \"%1\" was not compared, as it is in no change log yet.")
                             .arg(field.name);
        return !isTaken;
    });
    // NULL and the empty string have one hash.
    changes.keyIsUnique = changes.keyIsUnique && std::ranges::none_of(changes.key, [&](const QString& name) {
                              return rules.hashed.contains(name);
                          });
}

void VerifiedObject::compareTable(Source& source) {
    const ReadPlan plan(m_setup.reader, m_setup.read, m_setup.info, m_setup.state, m_setup.source.location);
    const Expectation expected = expectationOf(plan);
    ReadRequest request = plan.wholeRequest();
    request.fields = expected.changes.fields;
    request.previous = m_setup.state.fields;
    request.batchRows = batchRows;
    source.begin();
    m_check.compare(
        expected, [&] { return source.read(request); }, m_setup.onRows);
    source.end();
}

void VerifiedObject::compareFiles(Source& source) {
    ScanRequest request = scanRequestFor(m_setup.read);
    request.progress = m_setup.state.progress;
    request.whole = true;
    request.needsAll = m_setup.read.sync == SyncMode::Full;
    request.previous = m_setup.state.fields;
    request.scratchFolder =
        m_setup.workspace.home() + "/verify-" + QUuid::createUuid().toString(QUuid::Id128);
    const std::unique_ptr<Scan> scan = source.scan(request);
    try {
        compareScan(*scan);
    } catch (const Scan::Retyped&) {
        m_leftOut.clear();
        compareScan(*scan);
    }
}

void VerifiedObject::compareScan(Scan& scan) {
    if (!scan.hasNews())
        throw Error(ErrorKind::Transient, Text::tr("The file is still being written."),
                    Text::tr("Verify again when it is complete."));
    ObjectInfo info = scan.info();
    info.name = m_setup.info.name;
    const ReadPlan plan(m_setup.reader, m_setup.read, info, m_setup.state, m_setup.source.location);
    Expectation expected = expectationOf(plan);
    const QString version = scan.versionField();
    const bool hasOwnKey = plan.key != info.primaryKey;
    if (hasOwnKey && indexOf(plan.fields, version) >= 0)
        expected.changes.cursor = version;
    if (m_setup.read.sync != SyncMode::Full) {
        QStringList origin = info.primaryKey.mid(1); // all but the line
        if (hasOwnKey)
            origin << version;
        expected.past = {origin, hasOwnKey && scan.lacksParts(), origin.contains(version)};
    }

    qint64 unreadable = 0;
    const auto setAside = [&](const Error& reason, std::string_view) {
        if (m_setup.reader.onError != OnError::DeadLetter)
            throw Error(reason);
        ++unreadable;
    };
    const auto read = [&] {
        unreadable = 0;
        return scan.read(expected.changes.fields, batchRows, setAside);
    };
    m_check.compare(expected, read, m_setup.onRows);
    if (unreadable > 0)
        m_leftOut << Text::tr("Rows of the files that cannot be read, and so were not compared: %1.")
                         .arg(unreadable);
}

void VerifiedObject::compareLogs(ObjectCheck& check) {
    const ObjectLogs logs(m_setup.workspace, m_setup.plan, m_setup.info.name, m_setup.state);
    const LogStore::Chain kept = logs.store.chainTo(m_setup.state.position, isWhole);
    if (kept.logs.empty())
        throw Error(ErrorKind::Failed, Text::tr("No change log is kept to compare the rows with."),
                    Text::tr("Keep change logs for longer."));
    Expectation expected{.changes = kept.logs.back().header.changes,
                         .hashed = m_setup.state.hashed,
                         .deletes = m_setup.read.deletes};
    if (jobKind(m_setup.plan) != JobKind::Direct)
        follow(expected);
    Fold fold(
        {.logs = kept.logs,
         .deleted = expected.deletes == DeleteMode::Ignore ? Fold::Deleted::Kept : Fold::Deleted::Dropped,
         .open = [&](const QString& path) { return logs.open(path); },
         .scratchFolder = m_setup.workspace.home(),
         .secret = m_setup.state.isEncrypted ? logSecret(m_setup.workspace) : QByteArray(),
         .stop = m_setup.options.stop});
    const Fields& all = fold.changes().fields;
    const Fields fields = pick(all, positionsOf(all, namesOf(expected.changes.fields)));
    expected.changes.keyIsUnique = false;
    if (kept.end) // the table may be older than the logs
        expected.past = {.keepsAllKeys = true};
    check.compare(
        expected, [&] { return conformed(fold.upserts(), fields); }, m_setup.onRows);
}

// The logs have the rows of the files that are there too, but only as they were last read.
void VerifiedObject::addLogsTo(Verdict& verdict, size_t target) const {
    const Verdict logged = m_logCheck->verdicts().at(target);
    const qint64 gone = m_check.unknownRows(target);
    if (logged.error) {
        verdict.notes << Text::tr("Rows that were not compared, because their files are gone: %1.").arg(gone)
                      << logged.error->text();
        verdict.isComplete = false;
        return;
    }
    verdict.notes << Text::tr(
                         "Rows that are in no file now, and were looked for in the kept change logs: %1.")
                         .arg(gone);
    if (!verdict.differs())
        verdict.diff = logged.diff;
    else if (logged.differs())
        verdict.notes << Text::tr("Some of those may differ as well. A repair puts them right too.");
}

std::vector<Verdict> VerifiedObject::verdicts() const {
    std::vector<Verdict> verdicts = m_check.verdicts();
    for (size_t i = 0; i < verdicts.size(); ++i) {
        Verdict& verdict = verdicts[i];
        qint64 unknown = m_check.unknownRows(i);
        if (unknown > 0 && m_logCheck) {
            addLogsTo(verdict, i);
            unknown = m_logCheck->unknownRows(i);
        }
        if (unknown > 0)
            verdict.notes << Text::tr("Rows that were not compared, because no kept change log has them: %1.")
                                 .arg(unknown);
        verdict.notes += m_leftOut;
        verdict.isComplete = verdict.isComplete && unknown == 0 && m_leftOut.isEmpty();
    }
    return verdicts;
}

std::optional<Mending> VerifiedObject::mending() const {
    return isLogged() ? std::nullopt : m_check.mending();
}

bool VerifiedObject::needsReplay() const {
    return isLogged() ? m_check.mending().has_value() : m_logCheck && m_logCheck->mending();
}

} // namespace penstock
