#include "engine/run/letters/letter_box.h"

#include "engine/changelog/blocks.h"
#include "engine/core/row_codec.h"
#include "engine/core/value_text.h"
#include "engine/run/log_access.h"
#include "engine/workspace/columns.h"
#include "engine/workspace/database.h"

#include <QDataStream>

#include <algorithm>

namespace penstock {
namespace {

constexpr auto bodyFormat = QDataStream::Qt_6_4;
constexpr auto sealLabel = "dead letter";
constexpr qint64 mostLetters = 1'000'000;
constexpr qint64 mostGibibytes = 4;

QString shapeColumn(const Load& load) {
    const Changes& changes = load.changes;
    return jsonColumn(QJsonObject{{"fields", toJson(valueFields(load))},
                                  {"key", QJsonArray::fromStringList(changes.key)},
                                  {"cursor", changes.cursor},
                                  {"keeps_newer", changes.keepsNewer},
                                  {"deleted_flag", changes.deletedFlag},
                                  {"skipped", QJsonArray::fromStringList(changes.skipped)},
                                  {"hashed", QJsonArray::fromStringList(load.hashed)},
                                  {"salt_fingerprint", load.saltFingerprint},
                                  {"deletion", int(load.deletion)},
                                  {"keep_witness", load.keepWitness}});
}

Load loadFrom(const QJsonObject& json) {
    const auto list = [&](const char* key) { return json[key].toVariant().toStringList(); };
    return {.changes = {.fields = fieldsFromJson(json["fields"].toArray()),
                        .key = list("key"),
                        .cursor = json["cursor"].toString(),
                        .keepsNewer = json["keeps_newer"].toBool(),
                        .deletedFlag = json["deleted_flag"].toString(),
                        .skipped = list("skipped")},
            .hashed = list("hashed"),
            .saltFingerprint = json["salt_fingerprint"].toString(),
            .deletion = Deletion(json["deletion"].toInt()),
            .keepWitness = json["keep_witness"].toBool()};
}

Error noSuchLetter(qint64 id) {
    return {ErrorKind::Invalid, Text::tr("The pipeline has no dead letter %1.").arg(id),
            Text::tr("A newer version of its row may have come. List the dead letters again.")};
}

} // namespace

Fields valueFields(const Load& load) {
    Fields fields = load.upserts.fields;
    if (load.marksDeleted)
        fields.pop_back();
    return fields;
}

Batch Letter::batch() const {
    BatchBuilder builder(fields());
    decodeRow(viewOf(row), builder, fields().size());
    return builder.finish();
}

RowKeys::RowKeys(const Fields& fields, const QStringList& key, const Batch& batch)
    : m_fields(pick(fields, positionsOf(fields, key))), m_columns(viewsOf(batch, positionsOf(fields, key))) {}

QByteArray RowKeys::operator[](int64_t row) const {
    QByteArray key;
    for (size_t i = 0; i < m_columns.size(); ++i) {
        const std::string text = valueText(m_fields[i].type, m_columns[i], row);
        key.append(m_columns[i].isNull(row) ? QByteArray() : QByteArray::number(qsizetype(text.size())))
            .append(':')
            .append(QByteArrayView(text));
    }
    return key;
}

LetterBox::LetterBox(Workspace& workspace, QString pipeline)
    : m_workspace(workspace), m_database(workspace.database()), m_pipeline(std::move(pipeline)) {}

QMap<QString, qint64> LetterBox::counts() const {
    QMap<QString, qint64> counts;
    for (const Database::Row& row : m_database.rows(
             "SELECT object, count(*) FROM dead_letters WHERE pipeline = ? GROUP BY object", {m_pipeline}))
        counts[row[0].toString()] = row[1].toLongLong();
    return counts;
}

std::vector<qint64> LetterBox::idsWhere(const QString& clauses, QVariantList arguments) const {
    arguments.prepend(m_pipeline);
    std::vector<qint64> ids;
    for (const Database::Row& row :
         m_database.rows("SELECT id FROM dead_letters WHERE pipeline = ? " + clauses, arguments))
        ids.push_back(row[0].toLongLong());
    return ids;
}

std::vector<qint64> LetterBox::ids(const QString& object, qint64 offset, qint64 limit) const {
    const QString page = "ORDER BY id LIMIT ? OFFSET ?";
    return object.isEmpty() ? idsWhere(page, {limit, offset})
                            : idsWhere("AND object = ? " + page, {object, limit, offset});
}

std::vector<qint64> LetterBox::refusedRows(const QString& object) const {
    return idsWhere("AND object = ? AND destination > '' ORDER BY id", {object});
}

std::vector<qint64> LetterBox::clearMessages(const QString& object) const {
    return idsWhere("AND object = ? AND destination = '' AND NOT is_encrypted", {object});
}

void LetterBox::require(const std::vector<qint64>& wanted) const {
    const std::vector<qint64> all = ids();
    for (const qint64 id : wanted) {
        if (!std::ranges::binary_search(all, id))
            throw noSuchLetter(id);
    }
}

std::optional<Letter> LetterBox::find(qint64 id) {
    const std::vector<Database::Row> rows = m_database.rows(
        "SELECT object, destination, sequence, time, shape, is_encrypted, body FROM dead_letters WHERE id = ? AND pipeline = ?",
        {id, m_pipeline});
    if (rows.empty())
        return std::nullopt;
    const Database::Row& row = rows.front();
    Letter letter{id,
                  row[0].toString(),
                  row[1].toString(),
                  row[2].toLongLong(),
                  timeFrom(row[3]),
                  shapeOf(row[4].toLongLong()),
                  row[5].toBool()};
    if (!letter.shape) // another process has just removed both
        return std::nullopt;
    const std::optional<QByteArray> body =
        unsealBytes(row[6].toByteArray(), {letter.isEncrypted ? secret() : QByteArray(), sealLabel});
    if (!body)
        throw Error(ErrorKind::Failed,
                    Text::tr("Dead letter %1 is damaged or encrypted with another key.").arg(id),
                    Text::tr("Drop it with \"penstock dead-letters drop\", then re-sync the object."));
    QDataStream stream(*body);
    stream.setVersion(bodyFormat);
    stream >> letter.key >> letter.reason >> letter.place >> letter.row;
    return letter;
}

Letter LetterBox::get(qint64 id) {
    std::optional<Letter> letter = find(id);
    if (!letter)
        throw noSuchLetter(id);
    return std::move(*letter);
}

qint64 LetterBox::put(const Letter& letter) {
    QByteArray body;
    QDataStream stream(&body, QIODevice::WriteOnly);
    stream.setVersion(bodyFormat);
    stream << letter.key << letter.reason << letter.place << letter.row;
    if (letter.id == 0)
        requireRoom(body.size());
    m_database.rows("PRAGMA secure_delete = ON");
    return m_database.execute(
        "INSERT OR REPLACE INTO dead_letters VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?)",
        {letter.id, m_pipeline, letter.object, letter.destination, letter.sequence, timeColumn(letter.time),
         letter.shape->id, int(letter.isEncrypted),
         sealBytes(viewOf(body), {letter.isEncrypted ? secret() : QByteArray(), sealLabel})});
}

void LetterBox::requireRoom(qint64 bytes) {
    const auto isFull = [&] { return m_lettersLeft < 1 || m_bytesLeft < bytes; };
    if (isFull()) {
        const Database::Row used =
            m_database
                .rows("SELECT count(*), sum(length(body)) FROM dead_letters WHERE pipeline = ?", {m_pipeline})
                .at(0);
        m_lettersLeft = mostLetters - used[0].toLongLong();
        m_bytesLeft = (mostGibibytes << 30) - used[1].toLongLong();
    }
    if (isFull())
        throw Error(
            ErrorKind::Failed,
            Text::tr("There is no room for more dead letters: a pipeline keeps up to %1, of %2 GiB in all.")
                .arg(mostLetters)
                .arg(mostGibibytes),
            Text::tr("Nothing is lost. Retry or drop some with \"penstock dead-letters\", then sync again."));
    --m_lettersLeft;
    m_bytesLeft -= bytes;
}

void LetterBox::remove(const std::vector<qint64>& ids) {
    if (ids.empty())
        return;
    m_database.rows("PRAGMA secure_delete = ON");
    m_database.transaction([&] {
        for (const qint64 id : ids)
            m_database.execute("DELETE FROM dead_letters WHERE id = ? AND pipeline = ?", {id, m_pipeline});
        m_database.execute(R"(
            DELETE FROM letter_shapes AS s WHERE pipeline = ? AND NOT EXISTS (
                SELECT 1 FROM dead_letters AS l
                WHERE (l.pipeline, l.object, l.destination) = (s.pipeline, s.object, s.destination)
                    AND l.shape <= s.id))",
                           {m_pipeline});
    });
}

void LetterBox::scrub() {
    m_database.rows("PRAGMA wal_checkpoint(TRUNCATE)");
}

std::shared_ptr<const LetterShape> LetterBox::reshape(const QString& object, const QString& destination,
                                                      const Load& load) {
    const QString shape = shapeColumn(load);
    const std::vector<Database::Row> last = m_database.rows(
        "SELECT id, shape FROM letter_shapes WHERE pipeline = ? AND object = ? AND destination = ? ORDER BY id DESC LIMIT 1",
        {m_pipeline, object, destination});
    return shapeOf(
        !last.empty() && last[0][1].toString() == shape
            ? last[0][0].toLongLong()
            : m_database.execute("INSERT INTO letter_shapes VALUES (NULL, ?, ?, ?, ?, ?)",
                                 {m_pipeline, object, destination, load.position.sequence, shape}));
}

std::shared_ptr<const LetterShape> LetterBox::presentShape(const QString& object,
                                                           const QString& destination) {
    return shapeOf(
        m_database
            .rows("SELECT max(id) FROM letter_shapes WHERE pipeline = ? AND object = ? AND destination = ?",
                  {m_pipeline, object, destination})[0][0]
            .toLongLong());
}

std::shared_ptr<const LetterShape> LetterBox::shapeOf(qint64 id) {
    std::shared_ptr<const LetterShape>& shape = m_shapes[id];
    if (shape)
        return shape;
    for (const Database::Row& row :
         m_database.rows("SELECT sequence, shape FROM letter_shapes WHERE id = ?", {id}))
        shape = std::make_shared<LetterShape>(
            LetterShape{id, row[0].toLongLong(), loadFrom(jsonFrom(row[1]).object())});
    return shape;
}

const QByteArray& LetterBox::secret() {
    if (m_secret.isEmpty())
        m_secret = logSecret(m_workspace);
    return m_secret;
}

} // namespace penstock
