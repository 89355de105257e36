#include "engine/run/ship/pairings.h"

#include "engine/run/ship/messages.h"
#include "engine/workspace/columns.h"
#include "engine/workspace/database.h"

namespace penstock::ship {
namespace {

constexpr int pairingVersion = 1;

QString talkColumn(const Pairing::Talk& talk) {
    return jsonColumn(QJsonObject{{"version", pairingVersion},
                                  {"salt", QString(talk.salt.toHex())},
                                  {"exchange", QString(talk.peer.exchange.toHex())},
                                  {"signer", QString(talk.peer.signer.toHex())},
                                  {"host", talk.host},
                                  {"fingerprint", talk.fingerprint},
                                  {"confirmed", talk.isConfirmed},
                                  {"confirmed_at", talk.confirmedAt.toString(Qt::ISODateWithMs)},
                                  {"ended", talk.isEnded},
                                  {"heard_serial", talk.heardSerial},
                                  {"heard_at", talk.heardAt.toString(Qt::ISODateWithMs)},
                                  {"heard", talk.heard},
                                  {"said_serial", talk.saidSerial},
                                  {"said_at", talk.saidAt.toString(Qt::ISODateWithMs)},
                                  {"said_digest", talk.saidDigest},
                                  {"hearing_problem", talk.hearingProblem},
                                  {"saying_problem", talk.sayingProblem}});
}

Pairing::Talk talkFrom(const QJsonObject& json) {
    if (json["version"].toInt() > pairingVersion)
        throw Error(ErrorKind::Failed, Text::tr("The pairing was made by a newer Penstock."),
                    Text::tr("Upgrade Penstock."));
    const auto bytes = [&](const char* key) { return QByteArray::fromHex(json[key].toString().toLatin1()); };
    const auto time = [&](const char* key) {
        return QDateTime::fromString(json[key].toString(), Qt::ISODateWithMs);
    };
    return {.salt = bytes("salt"),
            .peer = {bytes("exchange"), bytes("signer")},
            .host = json["host"].toString(),
            .fingerprint = json["fingerprint"].toString(),
            .isConfirmed = json["confirmed"].toBool(),
            .confirmedAt = time("confirmed_at"),
            .isEnded = json["ended"].toBool(),
            .heardSerial = json["heard_serial"].toInteger(),
            .heardAt = time("heard_at"),
            .heard = json["heard"].toObject(),
            .saidSerial = json["said_serial"].toInteger(),
            .saidAt = time("said_at"),
            .saidDigest = json["said_digest"].toString(),
            .hearingProblem = json["hearing_problem"].toString(),
            .sayingProblem = json["saying_problem"].toString()};
}

QString carryColumn(const Pairing::Carry& carry) {
    return jsonColumn(QJsonObject{{"index", carry.index},
                                  {"digest", carry.digest},
                                  {"done_for", carry.doneFor},
                                  {"waiting_logs", carry.waitingLogs},
                                  {"sent", toJson(carry.sent)},
                                  {"gaps", toJson(carry.gaps)},
                                  {"again", toJson(carry.again)},
                                  {"problem", carry.problem}});
}

Pairing::Carry carryFrom(const QJsonObject& json) {
    return {.index = json["index"].toInteger(),
            .digest = json["digest"].toString(),
            .doneFor = json["done_for"].toString(),
            .waitingLogs = json["waiting_logs"].toInteger(),
            .sent = numbersFrom(json["sent"]),
            .gaps = numbersFrom(json["gaps"]),
            .again = numbersFrom(json["again"]),
            .problem = json["problem"].toString()};
}

} // namespace

std::vector<Pairing> Pairings::list() const {
    std::vector<Pairing> pairings;
    for (const Database::Row& row :
         m_database.rows("SELECT id, talk, carry FROM pairings WHERE pipeline = ? ORDER BY rowid", {m_owner}))
        pairings.push_back(
            {row[0].toString(), talkFrom(jsonFrom(row[1]).object()), carryFrom(jsonFrom(row[2]).object())});
    return pairings;
}

void Pairings::add(const Pairing& pairing) {
    m_database.execute("INSERT INTO pairings VALUES (?, ?, ?, ?)",
                       {m_owner, pairing.id, talkColumn(pairing.talk), carryColumn(pairing.carry)});
}

void Pairings::save(const Pairing& pairing, Pairing::Lane lane) {
    const bool isTalk = lane == Pairing::Lane::Talk;
    m_database.execute(
        QString("UPDATE pairings SET %1 = ? WHERE pipeline = ? AND id = ?").arg(isTalk ? "talk" : "carry"),
        {isTalk ? talkColumn(pairing.talk) : carryColumn(pairing.carry), m_owner, pairing.id});
}

void Pairings::remove(const QString& id) {
    m_database.execute("DELETE FROM pairings WHERE pipeline = ? AND id = ?", {m_owner, id});
}

} // namespace penstock::ship
