#include "engine/connectors/files/read/ledger.h"

#include <QDate>
#include <QJsonArray>
#include <QSet>

namespace penstock::files {
namespace {

// Long enough for a file that is moved away and put back to be known again.
constexpr qint64 daysRemembered = 400;
// Among the paths, none of which starts with a slash.
constexpr auto currenciesKey = "/currencies";

} // namespace

Ledger::Ledger(const QJsonObject& json) {
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        if (!entry.value().isArray())
            continue;
        const QJsonArray parts = entry.value().toArray();
        m_records[entry.key()] = {parts[0].toString(),  parts[1].toString(),  parts[2].toInteger(),
                                  parts[3].toInteger(), parts[4].toInteger(), parts[5].toString(),
                                  parts[6].toString(),  parts[7].toInteger()};
    }
    const QJsonObject signs = json[currenciesKey].toObject();
    for (const QString& column : signs.keys())
        currencies[column] = signs[column].toString();
}

QJsonObject Ledger::toJson(bool withGone) const {
    QJsonObject json;
    for (const auto [path, record] : m_records.asKeyValueRange()) {
        if (withGone || record.goneSince == 0)
            json[path] = QJsonArray{record.stamp,     record.digest,    record.modified, record.lastLine,
                                    record.goneSince, record.firstPath, record.copyOf,   record.size};
    }
    QJsonObject signs;
    for (const auto [column, sign] : currencies.asKeyValueRange())
        signs[column] = sign;
    if (!signs.isEmpty())
        json[currenciesKey] = signs;
    return json;
}

std::optional<Ledger::Record> Ledger::find(const QString& path) const {
    const auto found = m_records.find(path);
    return found == m_records.end() ? std::nullopt : std::optional(*found);
}

bool Ledger::hasAsItIs(const FileEntry& file) const {
    return m_records.value(file.path).stamp == stampOf(file);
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
        const bool leftNoRows = !record->copyOf.isEmpty() && record->lastLine == 0;
        record = record->goneSince != 0 && (leftNoRows || today - record->goneSince > daysRemembered)
                     ? m_records.erase(record)
                     : std::next(record);
    }
    for (const auto [path, record] : std::as_const(m_records).asKeyValueRange()) {
        if (record.goneSince != 0)
            m_gone.insert(record.digest, path);
        else if (!record.copyOf.isEmpty())
            m_copies.insert(record.copyOf, path);
    }
}

void Ledger::followRename(const FileEntry& file, const QString& digest) {
    for (const QString& path : m_records.contains(file.path) ? QStringList() : m_gone.values(digest)) {
        if (m_records[path].modified == file.modified)
            return takeOver(path, file.path);
    }
}

void Ledger::promoteCopies() {
    for (const QString& original : m_copies.uniqueKeys()) {
        for (const QString& path : m_copies.values(original)) {
            const Record copy = m_records[path];
            if (!m_gone.contains(copy.digest, original))
                continue;
            takeOver(original, path);
            m_records[path].stamp = copy.stamp;
        }
    }
}

void Ledger::takeOver(const QString& gone, const QString& path) {
    for (const QString& copy : m_copies.values(gone))
        m_records[copy].copyOf = path;
    Record record = m_records.take(gone);
    record.goneSince = 0;
    record.firstPath = record.firstPath.isEmpty() ? gone : record.firstPath;
    m_records[path] = record;
    m_gone.remove(record.digest, gone);
}

QString stampOf(const FileEntry& file) {
    return QString::number(file.size) + ' ' + QString::number(file.modified) + ' ' + file.version;
}

} // namespace penstock::files
