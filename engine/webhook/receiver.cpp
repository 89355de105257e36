#include "engine/webhook/receiver.h"

#include "engine/connectors/webhook/payload_scan.h"
#include "engine/workspace/columns.h"
#include "engine/workspace/database.h"

#include <QMessageAuthenticationCode>
#include <QUuid>

#include <algorithm>

namespace penstock::webhook {
namespace {

constexpr int keyDays = 7;
constexpr qsizetype longestKey = 255;

} // namespace

Receiver::Receiver(Workspace& workspace, Plan plan, SyncOptions options)
    : m_workspace(workspace), m_plan(std::move(plan)), m_options(std::move(options)),
      m_intake(workspace, m_plan, m_options) {}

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
    const QString digest =
        key.isEmpty()
            ? QString()
            : QMessageAuthenticationCode::hash(body, m_intake.digestKey(*planned), QCryptographicHash::Sha256)
                  .toHex();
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

QJsonObject Receiver::record(const ObjectPlan& object, const QByteArray& body, const Remember& remember) {
    const Payload payload{body, QUuid::createUuid().toString(QUuid::WithoutBraces),
                          QDateTime::currentDateTimeUtc()};
    QJsonObject answer;
    m_intake.record(
        object, {},
        [&](const ScanRequest& request, const QString& flag) { return scanPayload(payload, request, flag); },
        [&](const Intake::Recorded& recorded) {
            answer = {{"object", object.name},
                      {"request", payload.request},
                      {"rows", recorded.rows},
                      {"rejected", recorded.rejected},
                      {"log", recorded.log > 0 ? QJsonValue(recorded.log) : QJsonValue()}};
            remember(answer);
        });
    return answer;
}

} // namespace penstock::webhook
