#include "engine/connectors/files/read/column_rules.h"

#include <QRegularExpression>

#include <algorithm>

namespace penstock::files {
namespace {

Error standIn(const QString& file, const QString& column, const QString& field) {
    return {ErrorKind::Failed,
            Text::tr("The new field \"%2\" may be the protected field \"%1\" under a new name.")
                .arg(field, column),
            Text::tr("Set \"%1\" to hash, skip or replicate in the object's fields.").arg(column), file};
}

} // namespace

QString keyOf(const QString& name) {
    static const QRegularExpression gaps(R"((?<=[^\s_-])[\s_-]+(?=[^\s_-]))",
                                         QRegularExpression::UseUnicodePropertiesOption);
    return name.simplified().normalized(QString::NormalizationForm_C).toCaseFolded().remove(gaps);
}

bool isAmong(const QString& name, const QStringList& names) {
    return std::ranges::any_of(names, [&](const QString& other) { return keyOf(other) == keyOf(name); });
}

void requireNoStandIn(const ScanRequest& request, const QStringList& columns) {
    const QStringList guarded = request.hashed + request.skipped;
    const auto absent =
        std::ranges::find_if(guarded, [&](const QString& name) { return !isAmong(name, columns); });
    const QStringList known = namesOf(request.previous) + guarded + request.replicated + request.key;
    for (const QString& name : absent == guarded.end() ? QStringList() : columns) {
        if (!isAmong(name, known))
            throw standIn({}, name, *absent);
    }
}

ColumnRules::ColumnRules(const ScanRequest& request) : m_request(request) {
    for (const QString& name :
         namesOf(request.previous) + request.hashed + request.skipped + request.replicated)
        m_ruled << keyOf(name);
}

bool ColumnRules::isSkipped(const QString& name) const {
    return isAmong(name, m_request.skipped);
}

bool ColumnRules::isProtected(const QString& name) const {
    return isSkipped(name) || isAmong(name, m_request.hashed);
}

void ColumnRules::addFile(const QString& file, const QStringList& written, const QStringList& names) {
    if (names.isEmpty())
        return;
    for (const QString& field : m_request.key) {
        if (!field.startsWith('_') && !isAmong(field, names))
            throw Error(ErrorKind::Failed,
                        Text::tr("The file has no column \"%1\", which is part of the key.").arg(field),
                        Text::tr("Mend its header, or take it out of the object's \"match\"."), file);
    }
    for (const QString& field : m_request.hashed + m_request.skipped) {
        const bool hasField = isAmong(field, names);
        for (qsizetype i = 0; i < names.size(); ++i) {
            const QString key = keyOf(names[i]);
            if (m_ruled.contains(key))
                continue;
            if (keyOf(written[i]) == keyOf(field))
                throw standIn(file, names[i], field);
            if (!hasField)
                m_without[field][key] = {file, names[i]};
            else if (!m_beside[field].contains(key))
                m_beside[field] << key;
        }
        if (hasField)
            m_beside[field];
    }
}

void ColumnRules::requireNoStandIns() const {
    // A field that no file has is reported where the rules are bound.
    for (const auto [field, beside] : m_beside.asKeyValueRange()) {
        const auto columns = m_without[field];
        for (const auto [key, column] : columns.asKeyValueRange()) {
            if (!beside.contains(key))
                throw standIn(column.first, column.second, field);
        }
    }
}

} // namespace penstock::files
