#include "engine/connectors/sql/names.h"

namespace penstock::sql {
namespace {

QString cut(QString name, qsizetype bytes) {
    name.truncate(bytes);
    while (!name.isEmpty() && (name.toUtf8().size() > bytes || name.back().isHighSurrogate()))
        name.chop(1);
    return name;
}

} // namespace

QString Names::folded(const QString& name) const {
    // QByteArray lowers only ASCII letters, as such databases do.
    return m_dialect.namesIgnoreCase ? QString::fromUtf8(name.toUtf8().toLower()) : name;
}

bool Names::isFree(const QString& name) const {
    return !name.isEmpty() && name.toUtf8().size() <= m_dialect.maxNameBytes &&
           !m_taken.contains(folded(name));
}

QString Names::take(const QString& wanted) {
    QString name = cut(wanted, m_dialect.maxNameBytes);
    for (int number = 2; !isFree(name); ++number) {
        const QString suffix = '_' + QString::number(number);
        name = cut(wanted, m_dialect.maxNameBytes - suffix.size()) + suffix;
    }
    reserve(name);
    return name;
}

} // namespace penstock::sql
