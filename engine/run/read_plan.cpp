#include "engine/run/read_plan.h"

#include "engine/core/moments.h"
#include "engine/plan/object_rules.h"

#include <algorithm>

namespace penstock {

ReadPlan::ReadPlan(const Plan& plan, const ObjectPlan& planned, const ObjectInfo& described,
                   const ReaderState& state, const QString& source)
    : info(described), asPlanned(planned), plannedName(planned.name),
      object(bindObject(planned, info, state.known)), key(object.key.value_or(QStringList())),
      hashed(object.fields.keys(FieldMode::Hash)), skipped(object.fields.keys(FieldMode::Skip)),
      settings(settingDigests(plan, planned, isDefined() ? planned : object, source)) {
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
    protectFormerFields(planned, state);
    requireRuleForRenamed(state, named);
    // Kept logs still have a former field's values, for an undo, a replay or a Writer that is behind. So its
    // protection outlasts its rule.
    for (const QString& name : state.hashed + state.skipped) {
        if (indexOf(info.fields, name) < 0 && !hashed.contains(name) && !skipped.contains(name))
            (state.hashed.contains(name) ? hashed : skipped) << name;
    }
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

// Fields are added at the end. So a new one without a rule may be a protected one under a new name if that
// has just gone, or now comes after it. In files, which have no such order, any new field may be.
void ReadPlan::requireRuleForRenamed(const ReaderState& state, const QStringList& named) const {
    for (const QString& name : hashed + skipped) {
        if (!state.present.contains(name) || !(state.hashed + state.skipped).contains(name))
            continue;
        for (const Field& field : info.fields) {
            if (field.name == name && !isDefined())
                break;
            if (!state.known.contains(field.name) && !named.contains(field.name) &&
                !blocked.contains(field.name))
                throw Error(
                    ErrorKind::Failed,
                    Text::tr("The new field \"%2\" may be the protected field \"%1\" under a new name.")
                        .arg(name, field.name),
                    Text::tr("Set \"%1\" to hash, skip or replicate in the object's fields.")
                        .arg(field.name));
        }
    }
}

// What such a field left in the table is emptied, unless it is hashed already.
void ReadPlan::protectFormerFields(const ObjectPlan& planned, const ReaderState& state) {
    for (const QString& name : state.known) {
        if (indexOf(info.fields, name) >= 0)
            continue;
        for (const auto [written, mode] : planned.fields.asKeyValueRange()) {
            if (mode != FieldMode::Replicate && written.compare(name, Qt::CaseInsensitive) == 0)
                (mode == FieldMode::Hash && state.hashed.contains(name) ? hashed : skipped) << name;
        }
    }
}

void ReadPlan::requireSameKey(const ObjectPlan& planned, const ReaderState& state) const {
    if (planned.key || state.primaryKey.isEmpty() || state.primaryKey == key ||
        state.settings["key"] == settings["key"])
        return;
    throw Error(
        ErrorKind::Failed,
        Text::tr("The source's primary key has changed from (%1) to (%2).")
            .arg(state.primaryKey.join(", "), key.join(", ")),
        Text::tr(
            "Set \"key\" to the old one to carry on, or re-sync the object to replace all its rows, flagged ones included."));
}

QString ReadPlan::whyReload(const ReaderState& state) const {
    if (QString reason = whySettingsReload(settings, state);
        !reason.isEmpty() || state.position.sequence == 0)
        return reason;
    // Of two fields whose names differ only in case, a rule may have moved from one to the other.
    if (protectsMore(state) || std::ranges::any_of(state.hashed + state.skipped, [&](const QString& name) {
            return indexOf(fields, name) >= 0 && !hashed.contains(name);
        }))
        return settingChanged("fields");
    if (std::ranges::any_of(state.blocked, [&](const QString& name) { return indexOf(fields, name) >= 0; }))
        return Text::tr("Read whole, to fill a field that was blocked.");
    for (const Field& field : fields) {
        if (state.known.contains(field.name) && indexOf(state.fields, field.name) < 0)
            return Text::tr("Read whole, because the field \"%1\" is back.").arg(field.name);
    }
    return {};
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

void ReadPlan::noteIn(ReaderState& state) const {
    state.plannedName = plannedName;
    state.schema = info.schema;
    state.table = info.table;
    state.deletes = object.deletes;
    state.mayEmpty = object.mayEmpty;
    state.settings = settings;
    state.hashed = hashed;
    state.skipped = skipped;
    state.blocked = blocked;
    state.present = namesOf(info.fields);
    state.key = key;
    state.primaryKey = info.primaryKey;
    state.known += namesOf(fields) + skipped;
    state.known.removeDuplicates();
    state.isGone = false;
}

ReadRequest ReadPlan::wholeRequest() const {
    return {.object = info,
            .fields = fields,
            .key = key,
            .toHash = hashed,
            .where = object.where,
            .bound = start};
}

} // namespace penstock
