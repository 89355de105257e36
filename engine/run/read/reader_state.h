#pragma once

#include "engine/capture/watermark.h"
#include "engine/core/changes.h"
#include "engine/plan/plan.h"

#include <QDateTime>

namespace penstock {

/// All that is remembered about one object between syncs. Saving it is what makes a sealed log count.
struct ReaderState {
    LogPosition position;
    qint64 lastSnapshot = 0;
    QString plannedName; ///< the object's name as the pipeline spells it
    QString schema;      ///< these two as the source has them
    QString table;
    /// What its Writers do with deletes, unless they say otherwise.
    DeleteMode deletes = DeleteMode::Flag;
    bool mayEmpty = false;
    /// A digest of each setting that decides which rows and values are read, by its key in the file.
    QMap<QString, QString> settings;
    Fields fields;      ///< as they are logged
    Fields beforeSteps; ///< as they were read, if steps came between
    QStringList hashed;
    QStringList skipped;
    QStringList known;   ///< every field that was ever read or skipped
    QStringList present; ///< the source's fields at the last read
    QStringList key;
    QStringList primaryKey;
    QStringList blocked;
    Watermark watermark;
    Watermark deletesWatermark; ///< that of the query for deleted rows
    QDateTime sweptAt;          ///< when the last complete list of keys was read
    QString index;              ///< the comparison index's file name
    QJsonObject progress;       ///< the source's own, such as a ledger of files
    QString reload;             ///< if set, why the next read must be whole
    bool isEncrypted = false;   ///< all its kept logs are, and its index
    bool isSigned = false;      ///< all its kept logs are
    bool isGone = false;        ///< the source no longer has the object

    const Fields& readFields() const { return beforeSteps.empty() ? fields : beforeSteps; }

    bool operator==(const ReaderState&) const = default;
};

QJsonObject toJson(const ReaderState& state);
/// Throws Error if it is of a newer format.
ReaderState readerStateFromJson(const QJsonObject& json);

/// The object as its logs have it.
ObjectInfo loggedInfo(const QString& object, const ReaderState& state);

/// For ReaderState::settings: a digest of which fields are hashed and skipped.
QString protectionDigest(const ObjectPlan& object);
QMap<QString, QString> settingDigests(const Plan& plan, const ObjectPlan& planned, const ObjectPlan& bound,
                                      const QString& source);

QString settingChanged(const QString& key);
/// Why a whole read is due for these settings, or was asked for. Empty if it is not.
QString whySettingsReload(const QMap<QString, QString>& settings, const ReaderState& state);

} // namespace penstock
