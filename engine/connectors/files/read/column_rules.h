#pragma once

#include "engine/connectors/scan.h"

namespace penstock::files {

/// Equal for names that differ only in case, spaces and dashes.
QString keyOf(const QString& name);
/// By keyOf().
bool isAmong(const QString& name, const QStringList& names);

/// For records that cannot be read again. Throws Error if they lack a protected field and have a new one,
/// which may be that under another name.
void requireNoStandIn(const ScanRequest& request, const QStringList& columns);

/// Checks each file's columns against the object's key and its rules for fields.
class ColumnRules {
public:
    explicit ColumnRules(const ScanRequest& request);

    bool isSkipped(const QString& name) const;
    bool isProtected(const QString& name) const;

    /// Throws Error if the file lacks part of the key. `written` are its names before they were made
    /// distinct.
    void addFile(const QString& file, const QStringList& written, const QStringList& names);
    /// Throws Error if a column without a rule may be a protected field under another name.
    void requireNoStandIns() const;

private:
    const ScanRequest& m_request;
    QStringList m_ruled; ///< keys of columns that have a rule, or were read before
    /// For each protected field: keys of columns seen beside it, and file and name of those seen without it.
    QMap<QString, QStringList> m_beside;
    QMap<QString, QMap<QString, std::pair<QString, QString>>> m_without;
};

} // namespace penstock::files
