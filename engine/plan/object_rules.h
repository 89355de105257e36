#pragma once

#include "engine/core/schema.h"
#include "engine/plan/plan.h"

#include <QHash>

namespace penstock {

/// The catalog entry that `name` ("orders" or "public.orders") stands for. An exact spelling wins;
/// otherwise letter case is ignored if only one matches. Throws Error (Failed) with a suggestion.
const ObjectInfo& findObject(const std::vector<ObjectInfo>& catalog, const QString& name);

/// findObject() for many names. The catalog must outlive it.
class ObjectIndex {
public:
    explicit ObjectIndex(const std::vector<ObjectInfo>& catalog);

    const ObjectInfo& find(const QString& name) const;

private:
    const std::vector<ObjectInfo>& m_catalog;
    QMultiHash<QString, const ObjectInfo*> m_byFoldedName;
};

/// `object` checked against the source's description of it, with `key` filled in and every field name
/// spelled as the source spells it. Throws Error (Failed) that says what cannot work and why.
/// Entries of `fields` and `observe` for one of `formerFields` that has left the source are dropped. Any
/// other unknown name is refused, so that a mistyped `hash` or `skip` never lets a field through.
ObjectPlan bindObject(const ObjectPlan& object, const ObjectInfo& info, const QStringList& formerFields = {});

/// The wizard's proposal: incremental where there are a key and a likely cursor, else full.
ObjectPlan proposeObject(const ObjectInfo& info);

/// Why `object` cannot use `mode`, or an empty string if it can.
QString whyNot(SyncMode mode, const ObjectPlan& object, const ObjectInfo& info);

/// Whether the field's name suggests personal data, for which the wizard suggests hashing.
bool looksPersonal(const Field& field);

} // namespace penstock
