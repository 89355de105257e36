#pragma once

#include "engine/changelog/blocks.h"
#include "engine/connectors/ranges.h"

namespace penstock {

class Recorder;

/// The ranges that a whole read has finished, as the source gave them: a file for each, until the read is on
/// record. They are only a saving, so one that is cut or damaged counts as missing.
///
/// Different ranges may be used on different threads.
class KeptParts {
public:
    using Take = KeptRows::Take;

    /// Removes the parts that were read under other settings or of other fields.
    explicit KeptParts(const Recorder& recorder);

    QStringList ranges() const;
    /// Removes all others.
    void keepOnly(const QStringList& ranges) const;

    /// Call it before the rest. False if the disk is too small for the parts of a table of that size.
    bool open(qint64 tableBytes);
    /// Checks the whole file. Reading its rows throws Error if it has changed since.
    std::optional<KeptRows> find(const QString& range) const;
    /// Stores a stream of packed batches, and passes each on.
    void write(const QString& range, const QString& mark, const BatchStream& rows, const Take& take) const;

private:
    QString pathOf(const QString& range) const;
    BlockSeal sealOf(const QString& range) const { return {m_key, (m_prefix + range).toUtf8()}; }
    void read(const QString& range, const Take& take) const;
    /// Returns their mark and count.
    KeptRows forEachBlock(const QString& range, const std::function<void(const QByteArray&)>& take) const;

    const Recorder& m_recorder;
    const QString m_folder;
    const bool m_isSecret;
    QString m_prefix;
    QByteArray m_key;
};

} // namespace penstock
