#include "engine/run/read/kept_parts.h"

#include "engine/changelog/packed_batch.h"
#include "engine/run/log_access.h"
#include "engine/run/read/recorder.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QStorageInfo>

// A part is a block for each packed batch, and then one of JSON that says what they are.

namespace penstock {
namespace {

constexpr int formatVersion = 1;
constexpr QLatin1String suffix(".part");

QStringList partsIn(const QDir& folder) {
    return folder.entryList({'*' + suffix}, QDir::Files, QDir::NoSort);
}

} // namespace

// Retention knows the folder. Rows before their steps may have what those hide, and a signed log must not be
// made of a file that anyone could have written.
KeptParts::KeptParts(const Recorder& recorder)
    : m_recorder(recorder),
      m_folder(LogStore(recorder.context().logFolder, recorder.plan().plannedName).folder() + ".scratch"),
      m_isSecret(recorder.state().isEncrypted || recorder.state().isSigned || recorder.plan().hasSteps()) {
    const ReadPlan& plan = recorder.plan();
    const QJsonArray identity{formatVersion, m_isSecret, toJson(plan.fields),
                              QJsonArray::fromStringList(plan.settings.values())};
    m_prefix = QCryptographicHash::hash(QJsonDocument(identity).toJson(), QCryptographicHash::Sha256)
                   .toHex()
                   .left(16) +
               '-';
    keepOnly(ranges());
}

QString KeptParts::pathOf(const QString& range) const {
    return m_folder + '/' + m_prefix + range + suffix;
}

QStringList KeptParts::ranges() const {
    QStringList found;
    for (const QString& name : partsIn(m_folder)) {
        if (name.startsWith(m_prefix))
            found << name.mid(m_prefix.size()).chopped(suffix.size());
    }
    return found;
}

void KeptParts::keepOnly(const QStringList& ranges) const {
    QDir folder(m_folder);
    if (!folder.exists())
        return;
    QSet<QString> wanted;
    for (const QString& range : ranges)
        wanted << m_prefix + range + suffix;
    for (const QString& name : partsIn(folder)) {
        if (!wanted.contains(name))
            folder.remove(name);
    }
    folder.rmdir(m_folder); // if it is empty
}

bool KeptParts::open(qint64 tableBytes) {
    if (m_isSecret)
        m_key = logSecret(m_recorder.context().workspace);
    QDir().mkpath(m_folder);
    qint64 room = QStorageInfo(m_folder).bytesAvailable();
    for (const QString& range : ranges())
        room += QFileInfo(pathOf(range)).size();
    return room > 2 * tableBytes; // the log needs as much
}

KeptRows KeptParts::forEachBlock(const QString& range,
                                 const std::function<void(const QByteArray&)>& take) const {
    QFile file(pathOf(range));
    openFile(file, m_folder, QIODevice::ReadOnly);
    QByteArray block = readBlock(file, sealOf(range));
    for (; !block.startsWith('{'); block = readBlock(file, sealOf(range)))
        take(block);
    const QJsonDocument end = QJsonDocument::fromJson(block);
    return {end["mark"].toString(), end["rows"].toInteger()};
}

std::optional<KeptRows> KeptParts::find(const QString& range) const {
    try {
        KeptRows kept = forEachBlock(range, [](const QByteArray&) {});
        kept.forEach = [this, range](const Take& take) { read(range, take); };
        return kept;
    } catch (const Error&) {
        return std::nullopt;
    }
}

void KeptParts::read(const QString& range, const Take& take) const {
    qint64 rows = 0;
    const KeptRows part = forEachBlock(range, [&](const QByteArray& block) {
        if (const Batch batch = unpacked(viewOf(block), m_recorder.plan().fields)) {
            rows += rowCount(batch);
            take(batch);
        }
    });
    if (rows != part.count) {
        QFile::remove(pathOf(range));
        throw damagedError(pathOf(range));
    }
}

void KeptParts::write(const QString& range, const QString& mark, const BatchStream& rows,
                      const Take& take) const {
    QFile file(pathOf(range));
    file.remove(); // after a power cut, a file that was overwritten may have some blocks of each
    openFile(file, m_folder, QIODevice::WriteOnly);
    qint64 count = 0;
    while (const Batch batch = rows.next()) {
        writeBlock(file, packedBytes(batch), sealOf(range));
        count += rowCount(batch);
        take(batch);
    }
    writeBlock(file, viewOf(QJsonDocument({{"mark", mark}, {"rows", count}}).toJson()), sealOf(range));
}

} // namespace penstock
