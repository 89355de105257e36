#pragma once

#include "engine/core/batch.h"

namespace penstock::test {

/// A change log's parts, taken apart and put together as the manual describes them.
struct RawLog {
    static RawLog read(const QString& path);
    /// With a checksum that holds, whatever the parts are.
    void write(const QString& path) const;

    void set(const QString& name, const QJsonValue& value);
    QJsonObject json() const;

    QByteArray body;
    QByteArray signature;
    QByteArray header;
};

/// An Arrow IPC stream, without compression.
QByteArray arrowStream(const Fields& fields, const std::vector<Batch>& batches);

QByteArray contentOf(const QString& path);
void overwrite(const QString& path, const QByteArray& content);

} // namespace penstock::test
