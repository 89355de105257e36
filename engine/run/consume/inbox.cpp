#include "engine/run/consume/inbox.h"

#include "engine/connectors/queue/read/message_scan.h"
#include "engine/connectors/queue/read/settings.h"
#include "engine/plan/step_effects.h"
#include "engine/run/consume/message_letters.h"
#include "engine/run/stepping/step_services.h"
#include "engine/workspace/database.h"
#include "engine/workspace/files.h"

#include <QJsonArray>

#include <numeric>

namespace penstock {
namespace {

using queue::Arrivals;

constexpr int lockMilliseconds = 60'000;
constexpr qsizetype retriedBytes = qsizetype(16) << 20;

Arrivals partOf(Arrivals all, size_t from, size_t count) {
    return {all.messages.subspan(from, count), all.times.subspan(from, count), all.hasOffsets};
}

queue::Secrecy secrecyOf(const ObjectPlan& object) {
    const QStringList hidden = object.fields.keys(FieldMode::Hash) + protectedInputs(object.steps) +
                               protectedInputs(writeStepsOf(object));
    QStringList ruled = hidden + object.fields.keys();
    for (const QString& name : queue::envelopeNames()) {
        if (nameAfter(object.steps, name).isEmpty())
            ruled << name;
    }
    return {hidden, ruled, object.key.value_or(QStringList())};
}

} // namespace

Taken& Taken::operator+=(const Taken& more) {
    rows += more.rows;
    rejected += more.rejected;
    reason = reason.isEmpty() ? more.reason : reason;
    return *this;
}

Inbox::Inbox(Workspace& workspace, const Plan& plan, ObjectPlan object, const SyncOptions& options,
             bool hasOffsets, qint64 resend)
    : m_workspace(workspace), m_plan(plan), m_object(std::move(object)), m_hasOffsets(hasOffsets),
      m_intake(workspace, plan, options, resend), m_box(workspace, plan.name),
      m_digestKey(m_intake.digestKey(m_object)), m_secrecy(secrecyOf(m_object)), m_stop(options.stop) {
    const QJsonObject saved = state().progress;
    m_hasParked = saved.contains("parked");
    m_lastTime = saved["received"].toInteger();
    if (plan.passthrough)
        m_object.settings["format"] = queue::packedFormat;
    if (hasOffsets && m_secrecy.key.join(',').toLower() == queue::keyField && m_object.deletedFlag.isEmpty())
        m_object.deletedFlag = queue::tombstoneField;
    if (m_intake.protects(m_object))
        encryptLetters();
}

void Inbox::encryptLetters() {
    const std::vector<qint64> ids = m_box.clearMessages(m_object.name);
    if (ids.empty())
        return;
    m_workspace.database().transaction([&] {
        for (const qint64 id : ids) {
            if (std::optional<Letter> letter = m_box.find(id)) {
                letter->isEncrypted = true;
                m_box.put(*letter);
            }
        }
    });
    m_box.scrub();
}

QJsonObject Inbox::progressIn(const QJsonObject& saved) const {
    // Offsets are of one topic.
    return m_hasOffsets && saved["topic"] != m_object.settings["topic"] ? QJsonObject()
                                                                        : saved["source"].toObject();
}

// Dead letters may be read again in one process while another consumes.
std::unique_ptr<QLockFile> Inbox::lock() {
    const QString path = privateFolder(m_workspace.home(), "consumers") + '/' +
                         fileNameFor(m_plan.name + '/' + m_object.name) + ".store";
    std::unique_ptr<QLockFile> held = takeLock(path, lockMilliseconds);
    if (!held)
        throw Error(ErrorKind::Transient, Text::tr("Another process is storing this object's messages."));
    m_intake.forget(m_object.name);
    return held;
}

Taken Inbox::store(std::span<const queue::Message> messages, const QJsonObject& progress) {
    const std::unique_ptr<QLockFile> held = lock();
    // These put a key's rows in order, so they must rise whatever the clock does.
    std::vector<qint64> times(messages.size());
    std::iota(times.begin(), times.end(),
              std::max(QDateTime::currentMSecsSinceEpoch() * 1000, m_lastTime + 1));
    m_lastTime = times.back();
    const Arrivals arrivals{messages, times, m_hasOffsets};
    const QJsonObject next{
        {"topic", m_object.settings["topic"]}, {"source", progress}, {"received", times.back()}};
    try {
        return record(arrivals, {}, next);
    } catch (const queue::Sifting::TooSlow&) {
        park(arrivals, next);
        return {};
    }
}

void Inbox::park(Arrivals arrivals, QJsonObject progress) {
    const QString reason = Text::tr("The message has yet to be read, which the consumer does by itself.");
    std::map<size_t, QString> all;
    for (size_t i = 0; i < arrivals.messages.size(); ++i)
        all[i] = reason;
    m_workspace.database().transaction([&] {
        const qint64 last = setAside(arrivals, {}, all);
        progress["parked"] = QJsonArray{last + 1 - qint64(all.size()), last};
        saveProgress(progress);
    });
    m_hasParked = true;
}

Taken Inbox::takeParked() {
    const QJsonArray range = state().progress["parked"].toArray();
    std::vector<qint64> letters(range.at(1).toInteger() + 1 - range.at(0).toInteger());
    std::iota(letters.begin(), letters.end(), range.at(0).toInteger());
    Taken taken = retry(letters);
    const std::unique_ptr<QLockFile> held = lock();
    QJsonObject progress = state().progress;
    progress.remove("parked");
    saveProgress(progress);
    m_hasParked = false;
    return taken;
}

void Inbox::saveProgress(const QJsonObject& progress) {
    ReaderState next = state();
    next.progress = progress;
    m_workspace.pipelines().saveReaderState(m_plan.name, m_object.name, toJson(next));
}

void Inbox::remember(const QJsonObject& progress) {
    if (progress == this->progress())
        return;
    const std::unique_ptr<QLockFile> held = lock();
    QJsonObject next = state().progress;
    next["topic"] = m_object.settings["topic"];
    next["source"] = progress;
    saveProgress(next);
}

Taken Inbox::retry(std::span<const qint64> letters) {
    Taken taken;
    while (!letters.empty()) {
        const std::unique_ptr<QLockFile> held = lock();
        std::vector<queue::Message> messages;
        std::vector<qint64> times;
        std::vector<qint64> ids;
        for (qsizetype bytes = 0; !letters.empty() && bytes < retriedBytes; letters = letters.subspan(1)) {
            if (const std::optional<Letter> letter = m_box.find(letters.front())) {
                KeptMessage kept = messageIn(*letter);
                messages.push_back(std::move(kept.message));
                times.push_back(kept.received);
                ids.push_back(letter->id);
                bytes += letter->row.size() + qsizetype(sizeof kept);
            }
        }
        if (!ids.empty())
            taken += record({messages, times, m_hasOffsets}, ids, state().progress);
    }
    m_box.scrub();
    return taken;
}

// A step that fails does not say at which row.
Taken Inbox::record(Arrivals arrivals, std::span<const qint64> letters, const QJsonObject& progress) {
    const size_t count = arrivals.messages.size();
    QString reason;
    try {
        return recordAll(arrivals, letters, progress);
    } catch (const UnfitFields& error) {
        throw Error(error.kind(), error.message(),
                    (error.remedy() + ' ' +
                     Text::tr("If the field comes only in later messages, list it under \"types\"."))
                        .trimmed(),
                    error.place());
    } catch (const BadPayload& error) {
        reason = error.text();
    }
    if (count == 1) {
        m_workspace.database().transaction([&] {
            saveProgress(progress);
            setAside(arrivals, letters, {{0, reason}});
        });
        return {0, 1, reason};
    }
    if (!m_hasOffsets && letters.empty())
        throw queue::Sifting::TooSlow();
    const size_t half = count / 2;
    QJsonObject sofar = state().progress;
    sofar["received"] = progress["received"];
    Taken taken = record(partOf(arrivals, 0, half), letters.first(letters.empty() ? 0 : half), sofar);
    return taken += record(partOf(arrivals, half, count - half), letters.subspan(letters.empty() ? 0 : half),
                           progress);
}

Taken Inbox::recordAll(Arrivals arrivals, std::span<const qint64> letters, const QJsonObject& progress) {
    std::map<size_t, QString> unread;
    const auto makeScan = [&](ScanRequest request, const QString&) {
        request.progress = progress;
        request.secret = m_digestKey;
        auto scan = std::make_unique<queue::MessageScan>(
            arrivals, request, m_secrecy, queue::Sifting{!m_hasOffsets && letters.empty(), m_stop});
        unread = scan->unread();
        return scan;
    };
    const Changes order{.cursor = queue::receivedField, .keepsNewer = !letters.empty()};
    const Intake::Recorded recorded = m_intake.record(
        m_object, order, makeScan, [&](const Intake::Recorded&) { setAside(arrivals, letters, unread); });
    return {recorded.rows, recorded.rejected + qint64(unread.size()),
            unread.empty() ? QString() : unread.begin()->second};
}

qint64 Inbox::setAside(Arrivals arrivals, std::span<const qint64> letters,
                       const std::map<size_t, QString>& unread) {
    std::vector<qint64> mended;
    for (size_t i = 0; i < letters.size(); ++i) {
        if (!unread.contains(i))
            mended.push_back(letters[i]);
    }
    m_box.remove(mended);
    if (unread.empty())
        return 0;
    qint64 last = 0;
    const std::shared_ptr<const LetterShape> shape = m_box.reshape(m_object.name, {}, {});
    const bool isEncrypted = m_intake.protects(m_object);
    for (const auto& [number, reason] : unread) {
        Letter letter = letterOf({arrivals.messages[number], arrivals.times[number]}, m_hasOffsets);
        letter.id = letters.empty() ? 0 : letters[number];
        letter.object = m_object.name;
        letter.shape = shape;
        letter.isEncrypted = isEncrypted;
        letter.reason = reason;
        if (isEncrypted && !m_hasOffsets) // a message's own topic may have a protected value
            letter.place = m_object.settings["topic"];
        last = m_box.put(letter);
    }
    return last;
}

} // namespace penstock
