#include "engine/run/read/recorder.h"

#include "engine/core/whole_object.h"
#include "engine/run/log_access.h"

#include <QUuid>

namespace penstock {

Recorder::Recorder(ReadContext& context, const ReadPlan& plan, ReaderState& state, qint64 sequence,
                   std::function<void(qint64)> onRows, Note onNote)
    : m_context(context), m_plan(plan), m_state(state),
      m_hashedByWriters(context.protectLogs(plan.info.name, plan.asPlanned, state)), m_next(state),
      m_sequence(sequence), m_onRows(std::move(onRows)), m_onNote(std::move(onNote)),
      m_store(context.logFolder, plan.info.name), m_keys{state.isEncrypted ? logSecret(context.workspace)
                                                                           : QByteArray(),
                                                         state.isSigned ? logSigner(context.workspace)
                                                                        : QByteArray()} {
    plan.noteIn(m_next);
}

Recorder::~Recorder() {
    if (m_live)
        m_live->abandon();
}

BatchStream Recorder::stepped(const BatchStream& rows, const std::optional<CursorBound>& bound,
                              std::function<bool()> isOld) {
    m_next.beforeSteps = m_plan.hasSteps() ? rows.fields : Fields();
    if (!m_plan.hasSteps())
        return rows;
    const Steps steps = m_plan.stepsFrom(m_plan.object.steps, bound);
    StepHost host = m_context.services.host(steps, m_state.isEncrypted, m_onNote);
    host.toProtect += m_hashedByWriters;
    host.isOld = std::move(isOld);
    host.key = m_plan.wholeRequest().key;
    const QString& flag = m_plan.object.deletedFlag;
    return m_steps
        .emplace(steps,
                 withHashingSinks(host, steps, rows.fields, m_plan.hashed,
                                  m_plan.asPlanned.fields.keys(FieldMode::Replicate)),
                 rows, m_plan.key, m_context.services.rejectsPath(m_plan.info.name, {}),
                 flag.isEmpty() ? flag : m_plan.sourceOf(flag))
        .rows();
}

BatchStream Recorder::steppedKeys(const BatchStream& keys) const {
    const Steps& steps = m_plan.object.steps;
    const std::optional<BatchStream> after =
        keysAfter(steps, m_context.services.quietHost(steps, m_state.isEncrypted), keys,
                  pick(m_next.fields, positionsOf(m_next.fields, m_plan.key)));
    if (!after)
        throw Error(
            ErrorKind::Failed,
            Text::tr("The keys of deleted rows do not fit the key (%1).").arg(m_plan.key.join(", ")),
            Text::tr(
                "They need the key's columns with the same types, and steps must make the key from those alone."));
    return *after;
}

void Recorder::logSparedKeys() {
    const BatchStream keys = m_steps.value().rejectedKeys();
    while (const Batch batch = keys.next())
        m_log->addKeys(batch);
}

void Recorder::start(Changes changes, const Follow& follow) {
    if (changes.snapshot) {
        if (m_plan.protectsMore(m_state))
            m_store.clear();
        m_next.reload.clear();
        m_next.lastSnapshot = m_sequence;
    }
    m_next.fields = changes.fields;
    changes.key = m_plan.key;
    changes.keyIsUnique = m_plan.keyIsUnique();
    const Steps& steps = m_plan.object.steps;
    if (changes.cursor.isEmpty())
        changes.cursor = m_plan.object.cursor;
    if (m_plan.hasSteps())
        changes.cursor = leavesAlone(steps, changes.cursor)
                             ? fieldAfter(steps, changes.fields, changes.cursor)
                             : QString();
    changes.keepsNewer = changes.keepsNewer && !changes.cursor.isEmpty();
    const bool spares = holdsWholeObject(changes) && sparesKeys();
    if (spares)
        changes.keyStream = KeyStream::Survivors;
    changes.deletedFlag = m_plan.object.deletedFlag;
    changes.skipped = m_plan.skipped + leftBehind(m_next.beforeSteps, changes.fields);
    QStringList hashed = m_plan.hashed;
    for (const Field& field : changes.fields) {
        if (m_hashedByWriters.contains(field.name, Qt::CaseInsensitive) && !hashed.contains(field.name))
            hashed << field.name;
    }
    const LogHeader header{.pipeline = m_context.plan.name,
                           .object = m_plan.info.name,
                           .position = {m_sequence, QUuid::createUuid().toString(QUuid::WithoutBraces)},
                           .previousId = m_state.position.id,
                           .time = QDateTime::currentDateTimeUtc(),
                           .changes = std::move(changes),
                           .syncId = m_context.syncId,
                           .hashed = hashed};
    m_log.emplace(m_store.pathFor(header), header, m_keys);
    if (follow && !spares) { // followers get no keys
        m_live = std::make_shared<LiveLog>(m_log->header(), logPath(), m_keys);
        follow(m_live);
    }
}

void Recorder::forEach(const BatchStream& rows, const std::function<void(const Batch&)>& take) {
    while (const Batch batch = rows.next()) {
        throwIfCanceled(m_context.options.stop);
        take(batch);
        m_rows += rowCount(batch);
        m_onRows(m_rows);
        m_context.reach(Step::BatchRead, m_plan.info.name);
    }
}

void Recorder::add(const Batch& upserts) {
    if (m_live && !m_live->push(upserts))
        throw Error(ErrorKind::Canceled, Text::tr("No destination takes the rows."));
    m_log->addUpserts(upserts);
}

void Recorder::endRead() {
    if (holdsWholeObject(m_log->header().changes) && sparesKeys())
        logSparedKeys();
    m_context.reach(Step::ReadDone, m_plan.info.name);
    if (m_live)
        m_live->endRows();
}

void Recorder::seal() {
    throwIfCanceled(m_context.options.stop);
    if (m_context.mayHaveStrayLogs)
        m_store.removeAfter(m_state.position.sequence);
    m_log->seal();
    m_context.wroteLogs = true;
    m_next.position = m_log->header().position;
    m_context.reach(Step::LogSealed, m_plan.info.name);
}

std::optional<LogHeader> Recorder::sealed() const {
    return m_log && m_log->header().position == m_next.position ? std::optional(m_log->header())
                                                                : std::nullopt;
}

void Recorder::save() {
    if (toJson(m_next) != toJson(m_state))
        m_context.save(m_plan.info.name, m_next);
    m_state = m_next;
    m_context.reach(Step::StateSaved, m_plan.info.name);
    if (m_live)
        std::exchange(m_live, nullptr)->seal(m_log->header());
}

} // namespace penstock
