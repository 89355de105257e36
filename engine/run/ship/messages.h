#pragma once

#include "engine/run/read/reader_state.h"

/// What the two sides tell each other. Each is sealed as a whole; see Keys.
namespace penstock::ship {

constexpr int missedHeartbeats = 3;

/// From the Reader, now and then.
struct Heartbeat {
    QString host;
    std::chrono::seconds interval{0};
    qint64 index = 0; ///< the serial number of its newest index
    QDateTime synced;
    bool hasFailed = false;
    bool isPaused = false;
    bool isBehind = false; ///< it has logs that it could not put into the store
};

/// From the Writer's workspace: what it has, and what it asks for. A request has a token, and is met once for
/// each.
struct Receipt {
    struct Object {
        LogPosition position;
        bool needsAll = false; ///< no snapshot stands for the logs before it
        QString snapshotToken;

        bool operator==(const Object&) const = default;
    };

    QMap<QString, Object> objects;
    QMap<QString, qint64> again; ///< files to be sent again, with the time of asking as the token
};

/// From the Reader: the logs in the store, and what a Writer must know of their objects.
struct Index {
    struct Log {
        LogPosition position;
        qint64 size = 0;
        bool isWhole = false; ///< it stands for all before it
    };
    struct Object {
        ReaderState state;
        LogPosition from; ///< the receipt's position, which these logs are the answer to
        std::vector<Log> logs;
    };

    QMap<QString, Object> objects;
    bool isFed = false; ///< there will never be a snapshot
    std::chrono::seconds keep{0};
    qint64 maxBytes = 0;
};

/// Without cursors, progress and whatever else only a Reader needs.
ReaderState forWriters(const ReaderState& state);

QJsonObject toJson(const Heartbeat& heartbeat);
QJsonObject toJson(const Receipt& receipt);
QJsonObject toJson(const Index& index);
Heartbeat heartbeatFrom(const QJsonObject& json);
Receipt receiptFrom(const QJsonObject& json);
Index indexFrom(const QJsonObject& json);

QJsonObject toJson(const QMap<QString, qint64>& numbers);
QMap<QString, qint64> numbersFrom(const QJsonValue& json);
QString digestOf(const QJsonObject& json);

/// The end of a log's name in the store. It tells nothing of the log.
QString logName(const QString& object, const LogPosition& position);

} // namespace penstock::ship
