#include "ui/objects/object_choices.h"

#include "engine/plan/object_rules.h"
#include "engine/plan/validation.h"
#include "ui/kit/format.h"
#include "ui/transform/step_rules.h"

#include <QSet>

#include <algorithm>

namespace penstock::ui {
namespace {

/// A file may name a field in another letter case; the tree needs the source's own spelling.
void respell(ObjectPlan& plan, const Fields& fields) {
    const auto spelled = [&](const QString& name) {
        const auto similar = std::ranges::find_if(
            fields, [&](const Field& field) { return field.name.compare(name, Qt::CaseInsensitive) == 0; });
        return indexOf(fields, name) >= 0 || similar == fields.end() ? name : similar->name;
    };
    plan.cursor = spelled(plan.cursor);
    plan.deletedFlag = spelled(plan.deletedFlag);
    std::ranges::transform(plan.observe, plan.observe.begin(), spelled);
    if (plan.key)
        std::ranges::transform(*plan.key, plan.key->begin(), spelled);
    const auto respellKeys = [&](auto& map) {
        const auto written = std::exchange(map, {});
        for (const auto& [name, value] : written.asKeyValueRange())
            map[written.contains(spelled(name)) ? name : spelled(name)] = value;
    };
    respellKeys(plan.fields);
    respellKeys(plan.types);
}

bool isHiddenByStep(const ObjectPlan& plan, const QString& field) {
    const auto hides = [&](const StepPlan& step) {
        using Step = StepPlan::Kind;
        return (step.kind == Step::Hash || step.kind == Step::Mask || step.kind == Step::Drop) &&
               step.columns.contains(field, Qt::CaseInsensitive);
    };
    return std::ranges::any_of(plan.steps, hides) || std::ranges::any_of(plan.writeSteps, hides);
}

void validate(ObjectChoice& choice) {
    choice.problem.clear();
    if (!choice.included)
        return;
    if (choice.missing) {
        choice.problem = Text::tr("The source no longer has this object. Untick it.");
        return;
    }
    if (!choice.knowsFields()) {
        choice.problem = objectProblem(withoutSteps(choice.plan), choice.isOfApi());
        return;
    }
    try {
        ObjectPlan plan = withoutSteps(choice.plan);
        if (choice.isOfApi()) {
            plan.sync = modeOf(plan, choice.info);
            plan.cursor.clear(); // the scan looks after it
        }
        bindObject(plan, choice.info, choice.plan.fields.keys() + choice.plan.observe);
    } catch (const Error& error) {
        choice.problem = (error.message() + ' ' + error.remedy()).trimmed();
    }
}

QString labelOf(const ObjectInfo& info) {
    if (!info.api)
        return info.name;
    return info.api->label.isEmpty() ? humanName(info.name) : info.api->label;
}

ObjectChoice describe(const ObjectInfo& info, const ObjectPlan& plan, bool included) {
    ObjectChoice choice{{}, plan, labelOf(info), included};
    choice.learn(info);
    return choice;
}

} // namespace

void ObjectChoice::learn(const ObjectInfo& described) {
    info = described;
    respell(plan, info.fields);
    personal.clear();
    for (const Field& field : info.fields)
        if (looksPersonal(field))
            personal << field.name;
}

SyncMode ObjectChoice::sync() const {
    return isOfApi() && plan.sync == SyncMode::Full ? modeOf(plan, info) : plan.sync;
}

QStringList ObjectChoice::key() const {
    return !plan.key || (isDefined() && plan.key->isEmpty()) ? info.primaryKey : *plan.key;
}

FieldMode ObjectChoice::mode(const QString& field) const {
    return plan.fields.value(field, blocked.contains(field) ? FieldMode::Skip : FieldMode::Replicate);
}

QStringList ObjectChoice::vanished() const {
    if (!knowsFields() || isOfApi()) // a field that one page lacks may be on the next
        return {};
    QStringList names =
        plan.fields.keys() + plan.types.keys() + plan.observe + plan.key.value_or(QStringList());
    names.removeIf([this](const QString& name) {
        const bool mayBeOfStep =
            !plan.writeSteps.empty() && plan.fields.value(name, FieldMode::Skip) == FieldMode::Replicate;
        return mayBeOfStep || indexOf(info.fields, name) >= 0;
    });
    names.removeDuplicates();
    return names;
}

QString ObjectChoice::setSync(SyncMode sync) {
    if (isDefined()) {
        plan.sync = sync;
        return {};
    }
    if (QString reason = whyNot(sync, plan, info); !reason.isEmpty() || sync == this->sync())
        return reason;
    if (isOfApi() && plan.cursor.isEmpty() && insistsOnFull(plan))
        plan.sweep = ObjectPlan().sweep;
    plan.sync = sync;
    plan.observe.clear();
    if (isOfApi()) {
        if (sync != SyncMode::Incremental)
            plan.lookback = {};
        if (sync == SyncMode::Full && this->sync() != sync)
            insistOnFull(plan);
        return {};
    }
    if (sync != SyncMode::Incremental) {
        plan.cursor.clear();
        plan.lookback = {};
    } else if (plan.cursor.isEmpty()) {
        ObjectInfo keyed = info;
        keyed.primaryKey = key();
        plan.cursor = proposeObject(keyed).cursor;
    }
    return {};
}

void ObjectChoice::setCursor(const QString& field) {
    plan.cursor = field;
    if (field.isEmpty())
        plan.lookback = {};
    if (plan.sync != SyncMode::Compare)
        plan.sync = field.isEmpty() ? SyncMode::Full : SyncMode::Incremental;
}

void ObjectChoice::setInKey(const QString& field, bool inKey) {
    QStringList fields = isDefined() ? plan.key.value_or(QStringList()) : key();
    fields.removeAll(field);
    if (inKey)
        fields << field;
    const bool isOwn =
        std::ranges::is_permutation(fields, info.primaryKey) || (isDefined() && fields.isEmpty());
    plan.key = isOwn ? std::nullopt : std::optional(fields);
}

void ObjectChoice::setMode(const QString& field, FieldMode mode) {
    // Naming a blocked field is what adds it, so there the default is written out.
    if (mode == FieldMode::Replicate && !blocked.contains(field) && !plan.fields.contains(field))
        return;
    plan.fields[field] = mode;
}

void ObjectChoice::setKept(const QString& field, bool kept) {
    if (!kept && mode(field) == FieldMode::Hash)
        hashedWhenKept << field;
    setMode(field, !kept                                 ? FieldMode::Skip
                   : hashedWhenKept.removeAll(field) > 0 ? FieldMode::Hash
                                                         : FieldMode::Replicate);
}

QStringList ObjectChoice::exposed() const {
    QStringList fields = personal;
    fields.removeIf([this](const QString& field) {
        return plan.fields.contains(field) || blocked.contains(field) || field == plan.cursor ||
               field == plan.deletedFlag || isHiddenByStep(plan, field);
    });
    return fields;
}

void ObjectChoice::hashPersonal() {
    for (const QString& field : exposed())
        setMode(field, FieldMode::Hash);
}

void ObjectChoice::forgetVanished() {
    for (const QString& field : vanished()) {
        plan.fields.remove(field);
        plan.types.remove(field);
        plan.observe.removeAll(field);
        if (plan.key)
            setInKey(field, false);
    }
}

ObjectChoices::ObjectChoices(const std::vector<ObjectInfo>& catalog,
                             const std::optional<std::vector<ObjectPlan>>& planned,
                             const QMap<QString, QStringList>& blocked)
    : m_everyTable(!planned), m_ofApi(!catalog.empty() && catalog.front().api) {
    const ObjectIndex index(catalog);
    QSet<QString> taken;
    for (const ObjectPlan& plan : planned.value_or(std::vector<ObjectPlan>())) {
        try {
            const QString& table = plan.from.isEmpty() ? plan.name : plan.from;
            ObjectInfo info = plan.query.isEmpty() ? index.find(table) : ObjectInfo();
            if (!plan.query.isEmpty() || !plan.from.isEmpty())
                info.name = plan.name;
            m_objects.push_back(describe(info, plan, true));
        } catch (const Error&) {
            // An API may know an object that it does not list, or by an earlier name. The preview tells.
            ObjectInfo unlisted{.name = plan.name};
            if (m_ofApi)
                unlisted.api.emplace();
            m_objects.push_back(describe(unlisted, plan, true));
            m_objects.back().missing = !m_ofApi;
        }
        taken << m_objects.back().info.name;
    }
    for (const ObjectInfo& info : catalog) {
        if (taken.contains(info.name))
            continue;
        m_objects.push_back(m_everyTable ? describe(info, {.name = info.name}, !info.isView)
                                         : describe(info, proposeObject(info), false));
    }
    for (ObjectChoice& choice : m_objects) {
        choice.blocked = blocked.value(choice.info.name, blocked.value(choice.plan.name));
        validate(choice);
    }
}

ObjectChoices ObjectChoices::proposal(const std::vector<ObjectInfo>& catalog) {
    ObjectChoices choices(catalog, std::vector<ObjectPlan>());
    if (choices.areOfApi() && catalog.size() > mostTakenUnasked)
        return choices;
    for (size_t i = 0; i < catalog.size(); ++i)
        choices.edit(i, [](ObjectChoice& choice) { choice.included = !choice.info.isView; });
    return choices;
}

ObjectChoices ObjectChoices::ofLogs(const std::vector<ObjectInfo>& catalog,
                                    const std::optional<std::vector<ObjectPlan>>& planned,
                                    const QMap<QString, QStringList>& blocked,
                                    const QMap<QString, QStringList>& hashed) {
    ObjectChoices choices(catalog, planned, blocked);
    choices.m_logged = true;
    for (ObjectChoice& choice : choices.m_objects) {
        choice.isLogged = true;
        for (const QString& field : hashed.value(choice.info.name))
            choice.personal.removeAll(field);
        if (!choice.included)
            choice.plan = {.name = choice.info.name};
    }
    return choices;
}

void ObjectChoices::edit(size_t object, const std::function<void(ObjectChoice&)>& change) {
    ObjectChoice& choice = m_objects.at(object);
    const ObjectPlan before = choice.plan;
    const bool wasIncluded = choice.included;
    change(choice);
    if (choice.plan == before && choice.included == wasIncluded)
        return;
    m_everyTable = false;
    validate(choice);
}

void ObjectChoices::learn(size_t object, ObjectInfo sampled) {
    ObjectChoice& choice = m_objects.at(object);
    sampled.name = choice.info.name;
    choice.learn(sampled);
    validate(choice);
}

void ObjectChoices::setTakesEveryTable(bool everyTable) {
    m_everyTable = everyTable;
    if (!everyTable)
        return;
    std::erase_if(m_objects, [](const ObjectChoice& choice) {
        return !choice.plan.query.isEmpty() || !choice.plan.from.isEmpty();
    });
    for (ObjectChoice& choice : m_objects) {
        choice.plan = {.name = choice.info.name};
        choice.included = !choice.info.isView && !choice.missing;
        choice.problem.clear();
    }
}

std::optional<std::vector<ObjectPlan>> ObjectChoices::plans() const {
    if (m_everyTable)
        return std::nullopt;
    std::vector<ObjectPlan> result;
    for (const ObjectChoice& choice : m_objects)
        if (choice.included)
            result.push_back(choice.plan);
    return result;
}

QString ObjectChoices::problem() const {
    for (const ObjectChoice& choice : m_objects)
        if (!choice.problem.isEmpty())
            return choice.info.name + ": " + choice.problem;
    return m_everyTable || std::ranges::any_of(m_objects, &ObjectChoice::included)
               ? QString()
               : Text::tr("Tick at least one object.");
}

} // namespace penstock::ui
