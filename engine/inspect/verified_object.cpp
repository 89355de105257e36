#include "engine/inspect/verified_object.h"

#include "engine/core/temporary_folder.h"
#include "engine/core/whole_object.h"
#include "engine/plan/api_objects.h"
#include "engine/run/log_access.h"
#include "engine/run/read/api_request.h"
#include "engine/run/read/scan_reader.h"
#include "engine/run/stepping/current_rows.h"
#include "engine/run/stepping/write_steps.h"
#include "engine/run/write/fold.h"
#include "engine/run/write/following.h"
#include "engine/transform/conform.h"
#include "engine/workspace/files.h"

#include <algorithm>

namespace penstock {
namespace {

/// Small enough for a batch to stay in the processor's cache until it is digested.
constexpr int batchRows = 4096;

bool isWhole(const LogHeader& header) {
    return holdsWholeObject(header.changes);
}

QString cursorAfter(const ReadPlan& plan, const QString& cursor) {
    return leavesAlone(plan.object.steps, cursor) ? fieldAfter(plan.object.steps, plan.logged, cursor)
                                                  : QString();
}

} // namespace

VerifiedObject::VerifiedObject(Setup setup)
    : m_setup(std::move(setup)), m_check(m_setup.targets, m_setup.workspace.home(), m_setup.options) {}

bool VerifiedObject::isLogged() const {
    return isFed(jobKind(m_setup.reader));
}

void VerifiedObject::compare() {
    try {
        throwIfCanceled(m_setup.options.stop);
        if (isLogged())
            return compareLogs(m_check);
        m_setup.source.connections.use([&](Source& source) {
            m_setup.source.isScanned() ? compareScanned(source) : compareTable(source);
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
    Expectation expected{.changes = {.fields = read.logged,
                                     .key = read.key,
                                     .keyIsUnique = read.keyIsUnique(),
                                     .cursor = cursorAfter(read, read.object.cursor),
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

bool VerifiedObject::hasSteps() const {
    return !m_setup.read.steps.empty() || !m_setup.write.steps.empty() || m_setup.write.key;
}

// A value such as @utcnow is another in each run.
void VerifiedObject::leaveOutRunValues(Fields& fields, const Steps& readSteps) {
    Steps steps = readSteps;
    std::ranges::copy(m_setup.write.steps, std::back_inserter(steps));
    for (size_t i = 0; i < steps.size(); ++i) {
        for (const auto& [column, expression] : steps[i].pairs) {
            const QStringList used =
                steps[i].kind == StepPlan::Kind::Add ? variablesIn(expression) : QStringList();
            const QString name = fieldAfter(StepSpan(steps).subspan(i + 1), fields, column);
            if (!name.isEmpty() &&
                (used.contains("utcnow") || used.contains("guid") || used.contains("executionid"))) {
                fields.erase(fields.begin() + indexOf(fields, name));
                m_leftOut
                    << Text::tr("\"%1\" was not compared, as each sync gives it another value.").arg(name);
            }
        }
    }
}

// `expected` is about the rows as they are logged.
void VerifiedObject::compareThrough(ObjectCheck& check, Expectation expected, const Steps& readSteps,
                                    const std::function<BatchStream()>& read) {
    const WritePlan& write = m_setup.write;
    expected.deletes = write.deletes.value_or(expected.deletes);
    if (!hasSteps())
        return check.compare(expected, read, m_setup.onRows);

    const Changes logged = expected.changes;
    const bool isSecret = m_setup.state.isEncrypted || !expected.hashed.isEmpty();
    Fields landed = m_setup.writeServices.fieldsAfter(write.steps, logged.fields);
    expected.hashed = hashedAfter(write.steps, logged.fields, landed, expected.hashed);
    expected.changes = changesAfter(write, logged, landed);
    if (expected.past && std::ranges::any_of(expected.past->origin,
                                             [&](const QString& name) { return indexOf(landed, name) < 0; }))
        expected.past.reset(); // so rows of files that are gone show as extra
    leaveOutRunValues(landed, readSteps);
    if (std::ranges::any_of(expected.changes.key,
                            [&](const QString& name) { return indexOf(landed, name) < 0; }))
        throw Error(ErrorKind::Failed,
                    Text::tr("Each sync gives the rows another key, so they cannot be compared."));

    std::deque<StepChain> chains;
    const auto stepped = [&] {
        BatchStream rows = read();
        StepHost readHost = m_setup.readServices.quietHost(readSteps, isSecret);
        readHost.toProtect += expected.hashed;
        if (!readSteps.empty())
            rows = chains.emplace_back(readSteps, readHost, rows).output();
        rows = protectedBy({.taken = namesOf(logged.fields)}, {}, rows);
        StepHost host = m_setup.writeServices.quietHost(
            write.steps, isSecret, [&] { return m_setup.targets.front().destination->salt(); });
        host.toProtect += expected.hashed;
        rows = currentRows(write, logged, expected.deletes == DeleteMode::Ignore, host, rows);
        if (!write.steps.empty())
            rows = chains.emplace_back(write.steps, host, rows).output();
        return protectedBy({.taken = namesOf(landed)}, {}, rows);
    };
    check.compare(expected, stepped, m_setup.onRows);
}

void VerifiedObject::compareTable(Source& source) {
    const ReadPlan plan(m_setup.reader, m_setup.read, m_setup.info, m_setup.state, m_setup.source.location,
                        &m_setup.readServices);
    const Expectation expected = expectationOf(plan);
    ReadRequest request = plan.wholeRequest();
    request.fields = plan.hasSteps() ? plan.fields : expected.changes.fields;
    request.previous = m_setup.state.readFields();
    request.batchRows = batchRows;
    source.begin();
    compareThrough(m_check, expected, plan.stepsFrom(plan.object.steps, plan.start),
                   [&] { return source.read(request); });
    source.end();
}

void VerifiedObject::compareScanned(Source& source) {
    const bool isOfApi = isApi(m_setup.source.endpoint.connector);
    ScanRequest request =
        isOfApi ? apiRequestFor(m_setup.workspace, m_setup.reader, m_setup.read, m_setup.options.stop)
                : scanRequestFor(m_setup.read);
    if (isOfApi)
        request.secret = logSecret(m_setup.workspace);
    request.progress = m_setup.state.progress;
    request.whole = true;
    request.needsAll = isOfApi || m_setup.read.sync == SyncMode::Full;
    request.previous = m_setup.state.readFields();
    const TemporaryFolder scratch(m_setup.workspace.home());
    if (!scratch.isValid())
        failWorkspace(m_setup.workspace.home(), scratch.errorString());
    request.scratchFolder = scratch.filePath("scan");
    const std::unique_ptr<Scan> scan = source.scan(request);
    try {
        compareScan(*scan);
    } catch (const Scan::Retyped&) {
        m_leftOut.clear();
        compareScan(*scan);
    }
}

void VerifiedObject::compareScan(Scan& scan) {
    ObjectInfo info = scan.info();
    if (info.api && scan.extent() == Scan::Extent::Some)
        throw Error(ErrorKind::Failed, Text::tr("The API did not give all records."), scan.notes().join(' '));
    if (!scan.hasNews() && !info.api)
        throw Error(ErrorKind::Transient, Text::tr("The file is still being written."),
                    Text::tr("Verify again when it is complete."));
    info.name = m_setup.info.name;
    const ReadPlan plan(m_setup.reader,
                        info.api ? asScanned(m_setup.reader, m_setup.read, info) : m_setup.read, info,
                        m_setup.state, m_setup.source.location, &m_setup.readServices);
    Expectation expected = expectationOf(plan);
    const QString version = scan.versionField();
    const bool hasOwnKey = !plan.hasSourceKey();
    if (hasOwnKey && indexOf(plan.fields, version) >= 0)
        expected.changes.cursor = cursorAfter(plan, version);
    if (m_setup.read.sync != SyncMode::Full && !info.api) {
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
        return scan.read(plan.hasSteps() ? plan.fields : expected.changes.fields, batchRows, setAside);
    };
    compareThrough(m_check, expected, plan.stepsFrom(plan.object.steps, plan.start), read);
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
    compareThrough(check, expected, {}, [&] { return conformed(fold.upserts(), fields); });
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
    const std::optional<Mending> found = isLogged() ? std::nullopt : m_check.mending();
    return found && hasSteps() ? Mending() : found; // the rows that differ are not known before the steps
}

bool VerifiedObject::needsReplay() const {
    return isLogged() ? m_check.mending().has_value() : m_logCheck && m_logCheck->mending();
}

} // namespace penstock
