#pragma once

#include "engine/core/schema.h"

#include <set>

namespace penstock::sql {

/// Gathers a catalog from one row per column, in the order of schema, table and column.
class CatalogBuilder {
public:
    explicit CatalogBuilder(QString defaultSchema) : m_defaultSchema(std::move(defaultSchema)) {}

    /// `keyPlace` is a number that orders the fields of the primary key. Returns the field's object.
    ObjectInfo& add(const QString& schema, const QString& table, const Field& field,
                    const std::optional<QString>& keyPlace) {
        if (m_objects.empty() || m_objects.back().schema != schema || m_objects.back().table != table) {
            m_objects.push_back({schema == m_defaultSchema ? table : schema + '.' + table, schema, table});
            m_keyPlaces.clear();
        }
        ObjectInfo& object = m_objects.back();
        object.fields.push_back(field);
        if (keyPlace) {
            const auto place = m_keyPlaces.insert(keyPlace->toInt()).first;
            object.primaryKey.insert(std::distance(m_keyPlaces.begin(), place), field.name);
        }
        return object;
    }

    std::vector<ObjectInfo> take() { return std::move(m_objects); }

private:
    QString m_defaultSchema;
    std::vector<ObjectInfo> m_objects;
    std::set<int> m_keyPlaces;
};

} // namespace penstock::sql
