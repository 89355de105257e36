#pragma once

#include "engine/connectors/bad_payload.h"
#include "engine/connectors/scan.h"

#include <QDateTime>

namespace penstock::webhook {

/// One request's body, which is only ever in memory.
struct Payload {
    QByteArray body;
    QString request; ///< random
    QDateTime received;
};

/// The payload's records, with the added fields _request, _position and _received. The first two are its
/// primary key. It and its rows throw BadPayload. `deletedFlag` need not be in the payload.
std::unique_ptr<Scan> scanPayload(const Payload& payload, ScanRequest request, const QString& deletedFlag);

} // namespace penstock::webhook
