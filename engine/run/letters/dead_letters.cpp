#include "engine/run/dead_letters.h"

#include "engine/changelog/log_store.h"
#include "engine/connectors/queue/read/envelope.h"
#include "engine/core/redaction.h"
#include "engine/core/value_text.h"
#include "engine/run/consume/message_letters.h"
#include "engine/run/read/reader_state.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>

#include <algorithm>

namespace penstock {
namespace {

DeadLetter shownMessage(const Letter& letter) {
    DeadLetter shown{letter.id, letter.object, {}, letter.time, redact(letter.reason), redact(letter.place)};
    // There is no telling which part of it is a protected field.
    if (letter.isEncrypted)
        return shown;
    const std::optional<std::string> body = messageIn(letter).message.body;
    shown.locked = shown.columns = {"message"};
    shown.cells = {body ? std::optional(QString::fromStdString(queue::asText(*body)).left(longestCell))
                        : std::nullopt};
    return shown;
}

DeadLetter shown(const Letter& letter) {
    const Load& load = letter.shape->load;
    const QStringList columns = namesOf(letter.fields());
    QStringList locked = columns;
    locked.removeIf([&](const QString& name) {
        return !load.changes.key.isEmpty() && !load.changes.key.contains(name) && !load.hashed.contains(name);
    });
    const Batch row = letter.batch();
    return {letter.id,
            letter.object,
            letter.destination,
            letter.time,
            redact(letter.reason),
            redact(letter.place),
            columns,
            cellsOf(letter.fields(), viewsOf(row), 0),
            locked};
}

/// The rows that could not be read into one log.
struct UnreadRows {
    QString object;
    QString path;
};

// A snapshot reads the files again, so what came before it is mended or repeated.
std::vector<UnreadRows> unreadRows(Workspace& workspace, const Plan& plan, const QString& wanted) {
    std::vector<UnreadRows> files;
    const QString owner = logOwner(plan);
    const QMap<QString, QJsonObject> states = workspace.pipelines().readerStates(owner);
    for (const auto [object, json] : states.asKeyValueRange()) {
        if (!wanted.isEmpty() && object != wanted)
            continue;
        const ReaderState state = readerStateFromJson(json);
        for (const LogFile& log : LogStore(workspace.pipelines().logFolder(owner), object).list()) {
            if (log.sequence >= state.lastSnapshot && log.sequence <= state.position.sequence &&
                QFile::exists(deadLettersOf(log.path)))
                files.push_back({object, deadLettersOf(log.path)});
        }
    }
    return files;
}

/// Until `take` returns false. A file that retention has just removed has no lines.
void forEachLine(const QString& path, const std::function<bool(const QByteArray&)>& take) {
    QFile file(path);
    for (bool goesOn = file.open(QFile::ReadOnly); goesOn && !file.atEnd();)
        goesOn = take(file.readLine());
}

DeadLetter shown(const UnreadRows& file, const QByteArray& line) {
    const QJsonObject json = QJsonDocument::fromJson(line).object();
    DeadLetter letter{.object = file.object,
                      .time = QFileInfo(file.path).lastModified().toUTC(),
                      .reason = redact(json["reason"].toString()),
                      .place = redact(json["place"].toString())};
    if (json.contains("text")) {
        letter.locked = letter.columns = {"text"};
        letter.cells = {json["text"].toString().left(longestCell)};
    }
    return letter;
}

} // namespace

std::vector<DeadLetter> deadLetters(Workspace& workspace, const Plan& plan, const QString& object,
                                    qint64 offset, int limit) {
    LetterBox box(workspace, plan.name);
    std::vector<DeadLetter> letters;
    for (const qint64 id : box.ids(object, offset, limit)) {
        if (const std::optional<Letter> letter = box.find(id))
            letters.push_back(isMessage(*letter) ? shownMessage(*letter) : shown(*letter));
    }
    if (std::ssize(letters) >= limit)
        return letters;

    const QMap<QString, qint64> counts = box.counts();
    for (const auto [name, count] : counts.asKeyValueRange())
        offset -= object.isEmpty() || name == object ? count : 0;
    for (const UnreadRows& file : unreadRows(workspace, plan, object)) {
        forEachLine(file.path, [&](const QByteArray& line) {
            if (std::ssize(letters) < limit && --offset < 0)
                letters.push_back(shown(file, line));
            return std::ssize(letters) < limit;
        });
    }
    return letters;
}

QMap<QString, qint64> countDeadLetters(Workspace& workspace, const Plan& plan) {
    QMap<QString, qint64> counts = LetterBox(workspace, plan.name).counts();
    for (const UnreadRows& file : unreadRows(workspace, plan, {}))
        forEachLine(file.path, [&](const QByteArray&) { return ++counts[file.object] > 0; });
    return counts;
}

std::vector<qint64> resendableLetters(Workspace& workspace, const Plan& plan) {
    LetterBox box(workspace, plan.name);
    std::vector<qint64> ids = box.ids();
    std::erase_if(ids, [&](qint64 id) {
        const std::optional<Letter> letter = box.find(id);
        if (letter && isMessage(*letter))
            return !consumes(jobKind(plan)) ||
                   std::ranges::count(plan.objects.value(), letter->object, &ObjectPlan::name) == 0;
        return !letter || letter->shape->load.changes.key.isEmpty() ||
               std::ranges::count(plan.destinations, letter->destination, &DestinationPlan::name) == 0;
    });
    return ids;
}

void dropDeadLetters(Workspace& workspace, const Plan& plan, const std::vector<qint64>& ids) {
    LetterBox box(workspace, plan.name);
    box.require(ids);
    box.remove(ids);
    box.scrub();
    if (!ids.empty())
        workspace.pipelines().audit(plan.name, Text::tr("Dead letters dropped: %1.").arg(ids.size()));
}

} // namespace penstock
