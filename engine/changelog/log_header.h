#pragma once

#include "engine/core/changes.h"

#include <QDateTime>

class QFile;

namespace penstock {

constexpr int logFormatVersion = 2;

/// What a log is written or opened with. Each is 32 bytes, or empty.
struct LogKeys {
    QByteArray secret; ///< encrypts the log
    QByteArray signer; ///< an Ed25519 private key. With one, a log that it did not sign is refused.
};

/// What a change log says about itself. It holds no values.
struct LogHeader {
    QString pipeline;
    QString object;
    LogPosition position;
    QString previousId; ///< the log that must be applied before this one, unless it is a snapshot
    QDateTime time;
    Changes changes;
    qint64 syncId = 0;  ///< the sync that read it; 0 if that is not known
    QStringList hashed; ///< the fields that are to be hashed, whose values are never shown
    bool encrypted = false;
    bool isSigned = false;

    /// Known once the log is sealed.
    qint64 upserts = 0;
    qint64 keys = 0;
    qint64 bodySize = 0;
    QByteArray publicKey; ///< of its signer
    int version = logFormatVersion;
};

/// The bytes that end a log: its signature if it has one, the header as JSON, that text's length, then a
/// checksum and a mark.
namespace trailer {
constexpr int signatureSize = 64;
constexpr int lengthSize = 8;
constexpr int checksumSize = 16;
constexpr std::string_view mark = "PENSTOCK";
constexpr int fixedSize = lengthSize + checksumSize + int(mark.size());
} // namespace trailer

QByteArray toJson(const LogHeader& header);

/// Reads only the end of the file. Throws Error if it is not a log, or one of a newer format.
LogHeader readLogHeader(const QString& path);
LogHeader readLogHeader(QFile& file);

} // namespace penstock
