#pragma once

#include "engine/connectors/sql/dialect.h"

#include <QSet>

namespace penstock::sql {

/// Hands out names that a destination can hold and tell apart.
class Names {
public:
    explicit Names(const Dialect& dialect) : m_dialect(dialect) {}

    /// What the destination compares when it looks a name up.
    QString folded(const QString& name) const;

    void reserve(const QString& name) { m_taken.insert(folded(name)); }
    /// Whether take() would return `name` unchanged.
    bool isFree(const QString& name) const;
    /// `wanted`, cut to length, with _2, _3 … added if it is taken.
    QString take(const QString& wanted);

private:
    const Dialect& m_dialect;
    QSet<QString> m_taken;
};

} // namespace penstock::sql
