#include "tests/logs/raw_log.h"

#include "engine/core/arrow_status.h"
#include "engine/core/checksum.h"

#include <QFile>
#include <QJsonDocument>
#include <QtEndian>

#include <arrow/buffer.h>
#include <arrow/io/memory.h>
#include <arrow/ipc/writer.h>

namespace penstock::test {

RawLog RawLog::read(const QString& path) {
    QByteArray bytes = contentOf(path).chopped(16 + 8);
    const auto take = [&](qsizetype size) {
        QByteArray end = bytes.right(size);
        bytes.chop(size);
        return end;
    };
    RawLog log;
    log.header = take(qFromLittleEndian<qint64>(take(8).constData()));
    log.signature = take(log.json()["signer"].toString().isEmpty() ? 0 : 64);
    log.body = bytes;
    return log;
}

void RawLog::write(const QString& path) const {
    QByteArray length(8, 0);
    qToLittleEndian<qint64>(header.size(), length.data());
    const QByteArray bytes = body + signature + header + length;
    Checksum checksum;
    checksum.add({bytes.constData(), size_t(bytes.size())});
    overwrite(path, bytes + checksum.result() + "PENSTOCK");
}

void RawLog::set(const QString& name, const QJsonValue& value) {
    QJsonObject changed = json();
    changed[name] = value;
    header = QJsonDocument(changed).toJson(QJsonDocument::Compact);
}

QJsonObject RawLog::json() const {
    return QJsonDocument::fromJson(header).object();
}

QByteArray arrowStream(const Fields& fields, const std::vector<Batch>& batches) {
    const auto output = must(arrow::io::BufferOutputStream::Create());
    const auto writer = must(arrow::ipc::MakeStreamWriter(output, arrowSchema(fields)));
    for (const Batch& batch : batches)
        must(writer->WriteRecordBatch(*batch));
    must(writer->Close());
    return QByteArray::fromStdString(must(output->Finish())->ToString());
}

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void overwrite(const QString& path, const QByteArray& content) {
    QFile::remove(path); // truncating would wait for the disk
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        throw std::runtime_error("cannot write " + path.toStdString());
}

} // namespace penstock::test
