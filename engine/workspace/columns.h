#pragma once

#include <QDateTime>
#include <QJsonDocument>
#include <QVariant>

/// How times and JSON are kept in the workspace's database.
namespace penstock {

inline QVariant timeColumn(const QDateTime& time) {
    return time.isValid() ? QVariant(time.toMSecsSinceEpoch()) : QVariant();
}

inline QDateTime timeFrom(const QVariant& column) {
    return column.isValid() ? QDateTime::fromMSecsSinceEpoch(column.toLongLong(), Qt::UTC) : QDateTime();
}

template <typename Json>
QString jsonColumn(const Json& json) {
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

inline QJsonDocument jsonFrom(const QVariant& column) {
    return QJsonDocument::fromJson(column.toString().toUtf8());
}

} // namespace penstock
