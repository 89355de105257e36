#include "engine/connectors/files/read/ledger.h"

#include "engine/core/checksum.h"

#include <QDate>
#include <QFile>
#include <QJsonArray>
#include <QSet>

namespace penstock::files {
namespace {

// Long enough for a file that is moved away and put back to be known again.
constexpr qint64 daysRemembered = 400;

} // namespace

Ledger::Ledger(const QJsonObject& json) {
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        const QJsonArray parts = entry.value().toArray();
        m_records[entry.key()] = {parts[0].toString(),  parts[1].toString(),  parts[2].toInteger(),
                                  parts[3].toInteger(), parts[4].toInteger(), parts[5].toString()};
    }
}

QJsonObject Ledger::toJson(bool withGone) const {
    QJsonObject json;
    for (const auto [path, record] : m_records.asKeyValueRange()) {
        if (withGone || record.goneSince == 0)
            json[path] = QJsonArray{record.stamp,    record.digest,    record.modified,
                                    record.lastLine, record.goneSince, record.firstPath};
    }
    return json;
}

std::optional<Ledger::Record> Ledger::find(const QString& path) const {
    const auto found = m_records.find(path);
    return found == m_records.end() ? std::nullopt : std::optional(*found);
}

void Ledger::keepOnly(const std::vector<FileEntry>& present) {
    QSet<QString> paths;
    for (const FileEntry& file : present)
        paths << file.path;
    // A new file under a renamed one's first name takes over its rows, and that one is loaded anew.
    for (const QString& path : m_records.keys()) {
        const Record renamed = m_records[path];
        if (!paths.contains(renamed.firstPath))
            continue;
        m_records.remove(path);
        m_records[renamed.firstPath] = {.modified = renamed.modified, .lastLine = renamed.lastLine};
    }
    const qint64 today = QDate::currentDate().toJulianDay();
    for (auto record = m_records.begin(); record != m_records.end();) {
        record->goneSince = paths.contains(record.key()) ? 0
                            : record->goneSince != 0     ? record->goneSince
                                                         : today;
        record = record->goneSince != 0 && today - record->goneSince > daysRemembered
                     ? m_records.erase(record)
                     : std::next(record);
    }
    for (const auto [path, record] : std::as_const(m_records).asKeyValueRange()) {
        if (record.goneSince != 0)
            m_gone.insert(record.digest, path);
    }
}

void Ledger::followRename(const FileEntry& file, const QString& digest) {
    for (const QString& path : m_records.contains(file.path) ? QStringList() : m_gone.values(digest)) {
        if (m_records[path].modified != file.modified)
            continue;
        Record record = m_records.take(path);
        record.goneSince = 0;
        record.firstPath = record.firstPath.isEmpty() ? path : record.firstPath;
        m_records[file.path] = record;
        m_gone.remove(digest, path);
        return;
    }
}

QString stampOf(const FileEntry& file) {
    return QString::number(file.size) + ' ' + QString::number(file.modified) + ' ' + file.version;
}

QString digestOfFile(const QString& path, const QString& name, const std::stop_token& stop) {
    QFile file(path);
    Checksum checksum;
    QByteArray buffer(std::clamp<qint64>(file.size(), 1, 256 << 10), Qt::Uninitialized);
    qint64 size = file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? 0 : -1;
    while (size >= 0 && (size = file.read(buffer.data(), buffer.size())) > 0) {
        throwIfCanceled(stop);
        checksum.add({buffer.constData(), size_t(size)});
    }
    if (size < 0)
        throw Error(file.exists() ? ErrorKind::Failed : ErrorKind::Transient,
                    Text::tr("The file cannot be read: %1.").arg(file.errorString()),
                    Text::tr("Check its permissions."), name);
    return checksum.result().toHex();
}

} // namespace penstock::files
