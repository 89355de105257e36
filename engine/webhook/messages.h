#pragma once

#include <QJsonObject>
#include <QMap>

namespace penstock::webhook {

struct Request {
    bool isPost = true;
    QString path;                         ///< decoded
    QMap<QByteArray, QByteArray> headers; ///< by their names in lower case
    QByteArray body;
};

struct Answer {
    int status = 200;
    QJsonObject body;
    QMap<QByteArray, QByteArray> headers;
    QByteArray type = "application/json";
    QByteArray text; ///< if there is any, it is sent in place of `body`
};

inline Answer refusal(int status, const QString& reason, const QMap<QByteArray, QByteArray>& headers = {}) {
    return {status, {{"error", reason}}, headers};
}

} // namespace penstock::webhook
