#include "engine/webhook/receiver.h"

#include "engine/connectors/webhook/payload_scan.h"
#include "engine/run/log_access.h"
#include "engine/run/read/scan_reader.h"
#include "engine/workspace/columns.h"
#include "engine/workspace/database.h"

#include <QFile>
#include <QMessageAuthenticationCode>
#include <QUuid>

#include <algorithm>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace penstock::webhook {
namespace {

constexpr int keyDays = 7;
constexpr qsizetype longestKey = 255;

ReaderState stateOf(Workspace& workspace, const Plan& plan, const ObjectPlan& object) {
    return readerStateFromJson(workspace.pipelines().readerStates(plan.name).value(object.name));
}

/// Under another key all rows would be replaced, and nobody can be asked for them again.
void requireSameKey(const ObjectPlan& object, const ReaderState& state) {
    const auto folded = [](QStringList names) {
        for (QString& name : names)
            name = name.toCaseFolded();
        return names;
    };
    QStringList key = object.key.value_or(QStringList());
    key = key.isEmpty() ? state.primaryKey : key;
    for (QString& name : key)
        name = state.key.contains(name, Qt::CaseInsensitive) ? name : nameAfter(object.steps, name);
    const auto isRehashed = [&](const QString& name) {
        return object.fields.keys(FieldMode::Hash).contains(name, Qt::CaseInsensitive) !=
               state.hashed.contains(name);
    };
    if (folded(key) != folded(state.key) || std::ranges::any_of(state.key, isRehashed)) {
        throw Error(ErrorKind::Invalid,
                    Text::tr("A webhook's key, and whether it is hashed, cannot change once it has rows."),
                    Text::tr("Change it back, or add an object with another name."), object.name);
    }
}

/// Whether the column comes from a step rather than from the payload.
bool makes(const Steps& steps, const QString& column) {
    using Kind = StepPlan::Kind;
    return std::ranges::any_of(steps, [&](const StepPlan& step) {
        return std::ranges::any_of(step.pairs, [&](const auto& pair) {
            const QString& made = step.kind == Kind::Rename ? pair.second : pair.first;
            return step.kind != Kind::Cast && step.kind != Kind::Lookup &&
                   made.compare(column, Qt::CaseInsensitive) == 0;
        });
    });
}

bool hasNotes(const StepPlan& step) {
    return step.kind == StepPlan::Kind::Print || step.kind == StepPlan::Kind::Check;
}

/// The log's contents are on the disk once it is sealed, but not yet its name.
void flushFolder([[maybe_unused]] const QString& path) {
#ifdef Q_OS_UNIX
    if (const int folder = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC); folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
#endif
}

} // namespace

Receiver::Receiver(Workspace& workspace, Plan plan, SyncOptions options)
    : m_workspace(workspace), m_plan(std::move(plan)), m_options(std::move(options)),
      m_id(workspace.pipelines().require(m_plan.name).id) {
    for (const ObjectPlan& object : m_plan.objects.value()) {
        if (const ReaderState state = stateOf(workspace, m_plan, object); state.position.sequence > 0)
            requireSameKey(object, state);
    }
    // A sync can read again what a power cut takes from the workspace; a webhook cannot.
    workspace.database().rows("PRAGMA synchronous = FULL");
}

Answer Receiver::receive(const QString& object, const QByteArray& body, const QByteArray& idempotencyKey) {
    const auto planned = std::ranges::find(m_plan.objects.value(), object, &ObjectPlan::name);
    if (planned == m_plan.objects->end())
        return refusal(
            404,
            Text::tr("This webhook has no such object. Post to /NAME, with the name of one of its objects."));
    if (idempotencyKey.size() > longestKey)
        return refusal(400, Text::tr("An idempotency key has at most %1 characters.").arg(longestKey));

    Database& database = m_workspace.database();
    const QString key = QString::fromLatin1(idempotencyKey);
    const QString digest = key.isEmpty() ? QString() : digestOf(*planned, body);
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const QVariant oldest = timeColumn(now.addDays(-keyDays));
    const auto seen = database.rows(
        "SELECT digest, answer FROM idempotency_keys WHERE pipeline = ? AND object = ? AND key = ? AND time >= ?",
        {m_plan.name, object, key, oldest});
    if (!seen.empty() && seen[0][0] != digest)
        return refusal(422, Text::tr("This idempotency key came before with another body."));
    if (!seen.empty())
        return {200, jsonFrom(seen[0][1]).object(), {{"Idempotent-Replayed", "true"}}};

    return {200, record(*planned, body, [&](const QJsonObject& answer) {
                database.execute("DELETE FROM idempotency_keys WHERE time < ?", {oldest});
                if (!key.isEmpty()) {
                    database.execute("INSERT INTO idempotency_keys VALUES (?, ?, ?, ?, ?, ?)",
                                     {m_plan.name, object, key, digest, jsonColumn(answer), timeColumn(now)});
                }
            })};
}

// A plain digest would let its reader test guesses at protected fields.
QString Receiver::digestOf(const ObjectPlan& object, const QByteArray& body) const {
    const bool isProtected = m_plan.logs.encrypt || !object.steps.empty() ||
                             !protectedInputs(writeStepsOf(object)).isEmpty() ||
                             object.fields.size() > object.fields.keys(FieldMode::Replicate).size();
    return QMessageAuthenticationCode::hash(body, isProtected ? logSecret(m_workspace) : m_id.toLatin1(),
                                            QCryptographicHash::Sha256)
        .toHex();
}

QJsonObject Receiver::record(ObjectPlan object, const QByteArray& body, const Remember& remember) {
    const Payload payload{body, QUuid::createUuid().toString(QUuid::WithoutBraces),
                          QDateTime::currentDateTimeUtc()};
    QJsonObject answer{{"object", object.name},
                       {"request", payload.request},
                       {"rows", 0},
                       {"rejected", 0},
                       {"log", QJsonValue()}};
    ReaderState state = stateOf(m_workspace, m_plan, object);
    ScanRequest request = scanRequestFor(object);
    request.previous = state.readFields();
    const QString flag = makes(object.steps, object.deletedFlag) ? QString() : object.deletedFlag;
    std::unique_ptr<Scan> scan = scanPayload(payload, request, flag);
    if (!scan->hasNews()) {
        remember(answer);
        return answer;
    }

    ObjectInfo info = scan->info();
    info.name = object.name;
    object.sync = SyncMode::Incremental;
    object.settings = info.settings;
    // The scan has made sure that no new field stands in for a protected one.
    for (const Field& field : info.fields) {
        if (!object.fields.keys().contains(field.name, Qt::CaseInsensitive))
            object.fields[field.name] = FieldMode::Replicate;
    }
    ReadContext context(m_workspace, m_plan, m_options, 0);
    const ReadPlan plan = [&] {
        try {
            return ReadPlan(m_plan, object, info, state, "webhook", &context.services);
        } catch (const Error& error) {
            if (context.services.hasFailed())
                throw;
            throw BadPayload(error);
        }
    }();
    if (plan.hasSteps() && !plan.hasSourceKey()) { // only now is it known which of its fields make the key
        request.key = plan.wholeRequest().key;
        scan = scanPayload(payload, request, flag);
    }

    context.mayHaveStrayLogs = !m_tidy.remove(object.name);
    const bool isFirst = state.position.sequence == 0;
    Recorder recorder(
        context, plan, state, state.position.sequence + 1, [](qint64) {},
        [&](const QString& note) {
            if (std::ranges::any_of(object.steps, hasNotes))
                m_workspace.pipelines().audit(m_plan.name, object.name + ": " + note);
        });
    const auto read = [&] {
        try {
            return readScan(recorder, *scan, {.snapshot = isFirst, .partial = isFirst}, {});
        } catch (const Error& error) {
            // A sender gives up on a 4xx, so that is only for what would fail again.
            if (recorder.steps() && recorder.steps()->hasFailed() && !context.services.hasFailed() &&
                error.kind() != ErrorKind::Canceled && error.kind() != ErrorKind::Transient)
                throw BadPayload(error);
            throw;
        }
    };
    m_workspace.database().transaction([&] {
        if (m_workspace.pipelines().require(m_plan.name).id != m_id)
            throw Error(ErrorKind::Failed, Text::tr("The pipeline has been removed."));
        const qint64 unreadable = read();
        answer["rejected"] = unreadable + recorder.rejected();
        answer["rows"] = recorder.rowsRead();
        answer["log"] = recorder.sequence();
        flushFolder(recorder.store().folder());
        remember(answer);
    });
    m_tidy << object.name;
    return answer;
}

} // namespace penstock::webhook
