#include "engine/run/read_plan.h"

#include "engine/core/moments.h"
#include "engine/plan/object_rules.h"

#include <algorithm>

namespace penstock {

ReadPlan::ReadPlan(const Plan& plan, const ObjectPlan& planned, const ObjectInfo& described,
                   const ReaderState& state, const QString& source)
    : info(described), plannedName(planned.name), object(bindObject(planned, info, state.known)),
      key(object.key.value_or(QStringList())), hashed(object.fields.keys(FieldMode::Hash)),
      skipped(object.fields.keys(FieldMode::Skip)), encrypts(!planned.fields.keys(FieldMode::Hash).isEmpty()),
      settings(settingDigests(plan, planned, object, source)) {
    const QStringList named =
        object.fields.keys() + key + object.observe + QStringList{object.cursor, object.deletedFlag};
    const bool blocks = plan.newFields == NewFields::Block && !state.known.isEmpty();
    for (const Field& field : info.fields) {
        if (blocks && !state.known.contains(field.name) && !named.contains(field.name)) {
            blocked << field.name;
            if (!state.blocked.contains(field.name))
                notes << Text::tr("The new field \"%1\" is blocked until you add it to the object's fields.")
                             .arg(field.name);
        } else if (!skipped.contains(field.name)) {
            fields.push_back(field);
        }
    }
    requireRuleForRenamed(planned, state, named);
    if (fields.empty())
        throw Error(ErrorKind::Failed, Text::tr("Every field is skipped or blocked."),
                    Text::tr("Add at least one to the object's fields."));

    if (plan.startDate.isValid() && !object.cursor.isEmpty() &&
        cursorIsMoment(fields.at(indexOf(fields, object.cursor)).type))
        start = CursorBound{object.cursor, true, QDate(1970, 1, 1).daysTo(plan.startDate) * microsPerDay};
    else if (plan.startDate.isValid() && state.position.sequence == 0)
        notes << Text::tr(
            "The start date does not apply, since the object has no date or time as its cursor.");
}

// A protected field that is gone and a new one without a rule may be one field under a new name.
void ReadPlan::requireRuleForRenamed(const ObjectPlan& planned, const ReaderState& state,
                                     const QStringList& named) const {
    const QStringList present = hashed + skipped;
    for (const QString& name : planned.fields.keys(FieldMode::Hash) + planned.fields.keys(FieldMode::Skip)) {
        if (present.contains(name, Qt::CaseInsensitive))
            continue;
        for (const Field& field : fields) {
            if (!state.known.contains(field.name) && !named.contains(field.name))
                throw Error(
                    ErrorKind::Failed,
                    Text::tr(
                        "The protected field \"%1\" has left the source, and \"%2\" is new, so it may have been renamed.")
                        .arg(name, field.name),
                    Text::tr("Set \"%1\" to hash, skip or replicate in the object's fields.")
                        .arg(field.name));
        }
    }
}

QString ReadPlan::whyReload(const ReaderState& state) const {
    if (state.position.sequence == 0)
        return {};
    for (const auto [name, digest] : settings.asKeyValueRange()) {
        if (state.settings[name] != digest)
            return Text::tr("Read whole, because the setting \"%1\" changed.").arg(name);
    }
    // Of two fields whose names differ only in case, a rule may have moved from one to the other.
    if (protectsMore(state) || std::ranges::any_of(state.hashed + state.skipped, [&](const QString& name) {
            return indexOf(fields, name) >= 0 && !hashed.contains(name);
        }))
        return Text::tr("Read whole, because the setting \"%1\" changed.").arg("fields");
    if (std::ranges::any_of(state.blocked, [&](const QString& name) { return indexOf(fields, name) >= 0; }))
        return Text::tr("Read whole, to fill a field that was blocked.");
    return state.reload;
}

bool ReadPlan::protectsMore(const ReaderState& state) const {
    const auto wasRead = [&](const QString& name) {
        return state.known.contains(name) && !state.skipped.contains(name);
    };
    return std::ranges::any_of(skipped, wasRead) || std::ranges::any_of(hashed, [&](const QString& name) {
               return wasRead(name) && !state.hashed.contains(name);
           });
}

bool ReadPlan::keyIsUnique() const {
    // NULL and the empty string have one hash.
    const auto mayMerge = [&](const QString& name) {
        return hashed.contains(name) && fields.at(indexOf(fields, name)).nullable;
    };
    return !key.isEmpty() && key == info.primaryKey && std::ranges::none_of(key, mayMerge);
}

ReadRequest ReadPlan::wholeRequest() const {
    return {.object = info, .fields = fields, .key = key, .where = object.where, .bound = start};
}

} // namespace penstock
