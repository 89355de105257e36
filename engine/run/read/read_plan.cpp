#include "engine/run/read/read_plan.h"

#include "engine/connectors/registry.h"
#include "engine/connectors/sql/statements.h"
#include "engine/core/moments.h"
#include "engine/plan/object_rules.h"
#include "engine/run/stepping/stepped_rows.h"

#include <algorithm>

namespace penstock {

namespace {

/// With steps, the key and the rules that go by it are about the fields that come out of them.
ObjectPlan sourceSide(ObjectPlan planned) {
    if (!planned.steps.empty()) {
        planned.key = planned.observe = QStringList();
        planned.deletedFlag = planned.deletesQuery = planned.deletesCursor = QString();
        planned.sync = SyncMode::Full;
    }
    return planned;
}

// Just below the bound, so that ">" misses no row that ties with it. The read's own condition does the rest.
SqlValue highWatermark(const Field* cursor, const std::optional<CursorBound>& bound) {
    if (cursor == nullptr)
        return {};
    const Type& type = cursor->type;
    if (!(bound ? bound->isMoment : cursorIsMoment(type)))
        return {SqlValue::Kind::Number,
                QString::number(bound ? bound->from - 1 : -std::numeric_limits<qint64>::max())};
    const qint64 below = bound ? bound->from - 1 : QDate(1970, 1, 1).daysTo(QDate(1, 1, 2)) * microsPerDay;
    const auto day = floorDivide<int64_t>(below, microsPerDay);
    // Times that are kept as text have many spellings and zones, which agree only on the day, and not quite.
    const bool isText = type.inferred || type.kind == Kind::Text;
    return {SqlValue::Kind::Text,
            QString::fromStdString(isText ? dateText(day - 1)
                                   : type.kind == Kind::Date
                                       ? dateText(day)
                                       : timestampText(below, type.kind == Kind::TimestampTz ? "+00" : ""))};
}

/// A total over only the new rows would take the place of the total over all.
void requireAllRowsForTotals(const ObjectPlan& object, const Steps& steps, const SqlValues& values) {
    if (object.sync == SyncMode::Full || (object.sync == SyncMode::Compare && object.cursor.isEmpty()))
        return;
    for (const StepPlan& step : steps) {
        QStringList queries = step.kind == StepPlan::Kind::Sql ? QStringList{step.sql} : QStringList();
        for (size_t i = 0; step.isAfter && step.kind == StepPlan::Kind::Add && i < step.pairs.size(); ++i)
            queries << "SELECT (" + step.pairs[i].second + "\n) FROM data";
        if (std::ranges::any_of(
                queries, [&](const QString& sql) { return groupsRows(withValues(sql, values, true)); }))
            throw Error(
                ErrorKind::Failed,
                Text::tr("An After block aggregates the rows, but each read has only the new ones."),
                Text::tr(
                    "Move the block to the write side, where it sees all rows, or read all rows each time."));
    }
}

} // namespace

ReadPlan::ReadPlan(const Plan& plan, const ObjectPlan& planned, const ObjectInfo& described,
                   const ReaderState& state, const QString& source, const StepServices* services)
    : info(described), asPlanned(planned), plannedName(planned.name),
      object(bindObject(sourceSide(planned), info, state.known)), key(object.key.value_or(QStringList())),
      hashed(object.fields.keys(FieldMode::Hash)), skipped(object.fields.keys(FieldMode::Skip)),
      m_services(services) {
    const QStringList named =
        object.fields.keys() + key + object.observe + QStringList{object.cursor, object.deletedFlag};
    const auto block = [&](const Field& field, const QString& note) {
        if (state.known.isEmpty() || state.known.contains(field.name) || named.contains(field.name) ||
            blocked.contains(field.name))
            return;
        blocked << field.name;
        if (!state.blocked.contains(field.name))
            notes << note.arg(field.name);
    };
    for (const Field& field : plan.newFields == NewFields::Block ? info.fields : Fields())
        block(field, Text::tr("The new field \"%1\" is blocked until you add it to the object's fields."));
    protectFormerFields(planned, state);
    requireRuleForRenamed(state, named);
    const bool guardsPeople = !hashed.isEmpty() || std::ranges::any_of(skipped, [](const QString& name) {
        return looksPersonal({name, {Kind::Text}});
    });
    for (const Field& field : info.fields) {
        if (guardsPeople && looksPersonal(field))
            block(
                field,
                Text::tr(
                    "The new field \"%1\" looks personal, so it is blocked until you add it to the object's fields."));
        if (!blocked.contains(field.name) && !skipped.contains(field.name))
            fields.push_back(field);
    }
    // Kept logs still have a former field's values, for an undo, a replay or a Writer that is behind. So its
    // protection outlasts its rule.
    for (const QString& name : state.hashed + state.skipped) {
        if (indexOf(info.fields, name) < 0 && !hashed.contains(name) && !skipped.contains(name))
            (state.hashed.contains(name) ? hashed : skipped) << name;
    }
    if (fields.empty())
        throw Error(ErrorKind::Failed, Text::tr("Every field is skipped or blocked."),
                    Text::tr("Add at least one to the object's fields."));

    logged = fields;
    if (hasSteps())
        bindOutputs(planned);
    settings = settingDigests(plan, planned, isDefined() ? planned : object, source);

    if (plan.startDate.isValid() && !object.cursor.isEmpty() &&
        cursorIsMoment(fields.at(indexOf(fields, object.cursor)).type))
        start = CursorBound{object.cursor, true, QDate(1970, 1, 1).daysTo(plan.startDate) * microsPerDay};
    else if (plan.startDate.isValid() && state.position.sequence == 0 && !info.api)
        notes << Text::tr(
            "The start date does not apply, since the object has no date or time as its cursor.");
}

void ReadPlan::bindOutputs(const ObjectPlan& planned) {
    const Steps steps = stepsFrom(planned.steps, {});
    logged = m_services->fieldsAfter(steps, fields);
    requireAllRowsForTotals(planned, steps, m_services->values());
    const QStringList hashedLater = hashedAfter(planned.steps, fields, logged, hashed);
    requireNoCopies(steps, fields, logged, hashed, planned.fields.keys(FieldMode::Replicate));
    hashed += hashedLater;
    hashed.removeDuplicates();
    const auto named = [&](const QString& name) {
        const QString renamed = fieldAfter(planned.steps, logged, name);
        return fieldNamed(logged, name).isEmpty() && !renamed.isEmpty() ? renamed : name;
    };
    object.sync = planned.sync;
    object.deletesQuery = planned.deletesQuery;
    object.deletesCursor = planned.deletesCursor;
    key.clear();
    if (planned.key && !(planned.key->isEmpty() && isDefined() && !info.api)) {
        for (const QString& name : *planned.key)
            key << keyField(logged, named(name));
    } else {
        for (const QString& name : info.primaryKey)
            key << fieldAfter(planned.steps, logged, name);
        if (key.contains(QString()))
            key.clear();
    }
    if (key.isEmpty() && planned.sync != SyncMode::Full)
        throw Error(
            ErrorKind::Failed,
            Text::tr("The rows have no key after the steps, so a changed row cannot be told from a new one."),
            Text::tr("Keep the key's columns, choose another key, or use full sync."));
    ObjectPlan rules{.name = planned.name,
                     .sync = key.isEmpty() ? SyncMode::Full : SyncMode::Compare,
                     .key = key,
                     .deletedFlag = named(planned.deletedFlag)};
    for (const QString& name : planned.sync == SyncMode::Compare ? planned.observe : QStringList())
        rules.observe << named(name);
    rules = bindObject(rules, {.fields = logged});
    object.key = key;
    object.observe = rules.observe;
    object.deletedFlag = rules.deletedFlag;
}

QString ReadPlan::sourceOf(const QString& name) const {
    const auto found = std::ranges::find_if(fields, [&](const Field& field) {
        return (hasSteps() ? fieldAfter(object.steps, logged, field.name) : field.name) == name;
    });
    return found == fields.end() ? QString() : found->name;
}

bool ReadPlan::hasSourceKey() const {
    return std::ranges::equal(key, info.primaryKey, {}, [&](const QString& name) { return sourceOf(name); });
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
    if (planned.key || state.primaryKey.isEmpty() || state.primaryKey == info.primaryKey ||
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
        if (state.known.contains(field.name) && indexOf(state.readFields(), field.name) < 0)
            return Text::tr("Read whole, because the field \"%1\" is back.").arg(field.name);
    }
    return {};
}

bool ReadPlan::protectsMore(const ReaderState& state) const {
    const auto wasRead = [&](const QString& name) {
        return state.known.contains(name) && !state.skipped.contains(name);
    };
    const bool stepsMayHideMore =
        state.settings["steps"] != settings["steps"] &&
        !(protectedInputs(object.steps).isEmpty() &&
          std::ranges::none_of(leftBehind(fields, logged), [&](const QString& name) {
              return indexOf(state.fields, name) >= 0 && nameAfter(object.steps, name).isEmpty();
          }));
    return stepsMayHideMore || std::ranges::any_of(skipped, wasRead) ||
           std::ranges::any_of(
               hashed, [&](const QString& name) { return wasRead(name) && !state.hashed.contains(name); });
}

bool ReadPlan::keyIsUnique() const {
    // NULL and the empty string have one hash.
    const auto mayMerge = [&](const QString& name) {
        return (hashed.contains(name) && logged.at(indexOf(logged, name)).nullable) ||
               !leavesAlone(object.steps, sourceOf(name));
    };
    // Pages that shift while they are read may give a record twice.
    return !key.isEmpty() && !info.api && !info.keyMayRepeat && hasSourceKey() &&
           std::ranges::none_of(key, mayMerge);
}

void ReadPlan::noteIn(ReaderState& state) const {
    state.plannedName = plannedName;
    state.schema = info.schema;
    state.table = object.from.isEmpty() ? info.table : info.name;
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

ReadRequest ReadPlan::requestFrom(const std::optional<CursorBound>& bound) const {
    ReadRequest request{.object = info,
                        .fields = fields,
                        .toHash = hashed + protectedInputs(object.steps),
                        .where = object.where,
                        .bound = bound};
    for (const QString& name : key)
        request.key << sourceOf(name);
    if (request.key.contains(QString()))
        request.key.clear();
    if (!object.query.isEmpty())
        request.object.query = queryFrom(object.query, cursorField(), bound);
    return request;
}

QString ReadPlan::queryFrom(const QString& sql, const Field* cursor,
                            const std::optional<CursorBound>& bound) const {
    SqlValue mark = highWatermark(cursor, bound);
    // SQLite's times may turn out to be numbers, which are below all text. Its date functions take 0 too.
    if (!bound && mark.kind == SqlValue::Kind::Text && cursor->type.inferred)
        mark = {SqlValue::Kind::Number,
                QString::number(cursor->type.isBlank ? -std::numeric_limits<qint64>::max() : 0)};
    const QString& type = info.fields.front().type.system;
    return sql::soleQuery(m_services->query(sql, type, mark), syntaxOf(type));
}

Steps ReadPlan::stepsFrom(Steps steps, const std::optional<CursorBound>& bound) const {
    const SqlValues values = {{"highwatermark", highWatermark(cursorField(), bound)}};
    for (StepPlan& step : steps) {
        step.sql = withValues(step.sql, values);
        for (size_t i = 0; step.kind == StepPlan::Kind::Add && i < step.pairs.size(); ++i)
            step.pairs[i].second = withValues(step.pairs[i].second, values);
    }
    return steps;
}

const Field* ReadPlan::cursorField() const {
    const int position = indexOf(fields, object.cursor);
    return position < 0 ? nullptr : &fields[position];
}

} // namespace penstock
