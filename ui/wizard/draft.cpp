#include "ui/wizard/draft.h"

#include "engine/plan/own_manifest.h"
#include "engine/plan/references.h"
#include "engine/plan/validation.h"
#include "engine/run/engine.h"
#include "engine/run/open_job.h"
#include "ui/queues/queue_rules.h"
#include "ui/session/pipeline_state.h"
#include "ui/transform/step_rules.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QSet>

namespace penstock::ui {
namespace {

std::vector<DestinationPlan> named(std::vector<DestinationPlan> destinations) {
    QStringList taken;
    for (const DestinationPlan& destination : destinations)
        taken << destination.name;
    for (DestinationPlan& destination : destinations) {
        if (!destination.name.isEmpty())
            continue;
        const Endpoint& endpoint = destination.endpoint;
        destination.name =
            freeName(endpoint.connection.isEmpty() ? endpoint.type : endpoint.connection, taken);
        taken << destination.name;
    }
    return destinations;
}

} // namespace

bool Draft::isLocked(const DestinationPlan& destination) const {
    return entry && entry->filledDestinations.contains(destination.name);
}

JobKind Draft::kind() const {
    const JobKind found = jobKind(plan);
    if (found == JobKind::Writer || found == JobKind::Webhook)
        return found;
    if (fromQueue)
        return plan.passthrough ? JobKind::Passthrough : JobKind::Consumer;
    return onlyLogs ? JobKind::Reader : JobKind::Direct;
}

Plan Draft::result() const {
    Plan whole = plan;
    whole.destinations = onlyLogs ? std::vector<DestinationPlan>() : named(plan.destinations);
    // What was chosen before the kind changed may mean nothing now.
    whole.review = plan.review && !onlyLogs;
    whole.enabled = plan.enabled || readsSource();
    if (kind() == JobKind::Writer)
        whole.logs = {};
    if (!readsSource()) {
        whole.startDate = {};
        whole.newFields = NewFields::Sync;
    }
    if (discovered)
        whole.objects = choices.plans();
    for (size_t i = 0; onlyLogs && whole.objects && i < whole.objects->size(); ++i)
        (*whole.objects)[i].writeSteps.clear();
    if (whole.passthrough && whole.objects)
        std::ranges::transform(*whole.objects, whole.objects->begin(), passedThrough);
    return whole;
}

void Draft::setSteps(const ObjectPlan& edited) {
    const auto copy = [&](ObjectPlan& object) {
        object.steps = edited.steps;
        if (!onlyLogs)
            object.writeSteps = edited.writeSteps;
        keepInClear(object, edited.fields.keys(FieldMode::Replicate));
    };
    for (size_t i = 0; discovered && i < choices.all().size(); ++i)
        if (choices.all()[i].included && choices.all()[i].plan.name == edited.name)
            choices.edit(i, [&](ObjectChoice& choice) { copy(choice.plan); });
    for (size_t i = 0; plan.objects && i < plan.objects->size(); ++i)
        if ((*plan.objects)[i].name == edited.name)
            copy((*plan.objects)[i]);
}

QStringList Draft::exposed() const {
    QStringList fields;
    const auto add = [&](const ObjectChoice& choice) {
        for (const QString& field : choice.included ? choice.exposed() : QStringList())
            fields << choice.plan.name + '.' + field;
    };
    if (discovered)
        std::ranges::for_each(choices.all(), add);
    else if (plan.objects && !plan.passthrough)
        for (const ObjectPlan& object : *plan.objects)
            add({.plan = object, .included = true, .personal = personal.value(object.name)});
    return fields;
}

void Draft::hashExposed() {
    for (size_t i = 0; discovered && i < choices.all().size(); ++i)
        if (choices.all()[i].included)
            choices.edit(i, &ObjectChoice::hashPersonal);
    if (discovered || !plan.objects)
        return;
    for (ObjectPlan& object : *plan.objects) {
        ObjectChoice choice{.plan = object, .personal = personal.value(object.name)};
        choice.hashPersonal();
        object = choice.plan;
    }
}

QString Draft::nameProblem(const QStringList& takenNames) const {
    if (isNew() && takenNames.contains(plan.name, Qt::CaseInsensitive))
        return Text::tr("There is already a pipeline with this name.");
    return penstock::nameProblem(plan.name);
}

QString Draft::destinationsProblem() const {
    QStringList names;
    for (const DestinationPlan& destination : named(plan.destinations)) {
        for (const QString& problem :
             {penstock::nameProblem(destination.name), identifierProblem(destination.schema),
              identifierProblem(destination.tablePrefix)})
            if (!problem.isEmpty())
                return problem;
        if (names.contains(destination.name, Qt::CaseInsensitive))
            return Text::tr("Two destinations are named “%1”.").arg(destination.name);
        names << destination.name;
    }
    return {};
}

QString Draft::proposeName(const QString& sourceLocation, const QStringList& takenNames) const {
    static const QRegularExpression lastWord(R"(/([\w -]+)(\.\w+)?/?(\?.*)?$)",
                                             QRegularExpression::UseUnicodePropertiesOption);
    if (kind() == JobKind::Writer)
        return freeName(plan.source.settings["job"] + '_' +
                            (plan.destinations.empty() ? "writer" : named(plan.destinations)[0].name),
                        takenNames);
    if (fromQueue && plan.objects && !plan.objects->empty())
        return freeName(plan.objects->front().name.toLower(), takenNames);
    QString name = kind() == JobKind::Webhook ? QString() : lastWord.match(sourceLocation).captured(1);
    if (name.isEmpty())
        name = plan.source.connection.isEmpty() ? plan.source.type : plan.source.connection;
    return freeName(name.toLower().simplified().replace(' ', '_'), takenNames);
}

Endpoint writerSource(const QString& job) {
    return {.type = "changelog", .settings = {{"job", job}}};
}

Endpoint webhookSource(const QStringList& takenPorts) {
    int port = 8080;
    while (takenPorts.contains(QString::number(port)))
        ++port;
    std::array<quint32, 6> random{};
    QRandomGenerator::system()->generate(random.begin(), random.end());
    const QByteArray bytes(reinterpret_cast<const char*>(random.data()), sizeof random);
    return {.type = "webhook",
            .settings = {{"port", QString::number(port)}, {"token", QString::fromLatin1(bytes.toHex())}}};
}

ObjectChoices discoverChoices(Engine& engine, const Plan& plan, bool isNew, const std::stop_token& stop) {
    const std::vector<ObjectInfo> catalog = engine.discover(plan, stop);
    if (jobKind(plan) == JobKind::Writer) {
        QMap<QString, QStringList> hashed;
        for (const auto& [object, state] : statesOf(engine.workspace(), logOwner(plan)))
            hashed[object] = state.hashed;
        return ObjectChoices::ofLogs(
            catalog, plan.objects, isNew ? QMap<QString, QStringList>() : engine.blockedFields(plan), hashed);
    }
    if (!isNew)
        return {catalog, plan.objects, engine.blockedFields(plan)};
    if (!plan.objects)
        return {catalog, std::nullopt};

    QSet<QString> present;
    for (const ObjectInfo& info : catalog)
        present << info.name.toLower() << (info.schema + '.' + info.table).toLower();
    std::vector<ObjectPlan> kept = *plan.objects;
    std::erase_if(kept, [&](const ObjectPlan& object) {
        return object.query.isEmpty() &&
               !present.contains((object.from.isEmpty() ? object.name : object.from).toLower());
    });
    return kept.empty() ? ObjectChoices::proposal(catalog) : ObjectChoices(catalog, kept);
}

void storeSecrets(Secrets& secrets, Plan& plan) {
    const auto store = [&](const QString& key, QString& value) {
        value = replaceClearSecrets(key, value, [&](const QString& secret) { return secrets.store(secret); });
    };
    const auto storeAll = [&](Settings& settings) {
        noteManifestOf(settings, folderOf(plan));
        for (auto setting = settings.begin(); setting != settings.end(); ++setting)
            store(setting.key(), setting.value());
    };
    forEachEndpoint(plan, [&](Endpoint& endpoint) { storeAll(endpoint.settings); });
    for (size_t i = 0; plan.objects && i < plan.objects->size(); ++i) {
        for (auto [key, value] : plan.objects->at(i).settings.asKeyValueRange()) {
            if (requestKeysWithSecrets.contains(key))
                store(key, value);
        }
    }
    forEachStep(plan, [&](StepPlan& step) {
        if (step.kind == StepPlan::Kind::Hash)
            store("salt", step.text);
    });
    if (!plan.failureUrl.isEmpty() &&
        !plan.failureUrl.contains(referencePattern())) // its path is often a token
        plan.failureUrl = secrets.store(plan.failureUrl);
    store("url", plan.failureUrl);
    for (DestinationPlan& destination : plan.destinations)
        store("salt", destination.salt);
}

QString freeName(const QString& wanted, const QStringList& takenNames) {
    QString name = wanted;
    for (int i = 2; takenNames.contains(name, Qt::CaseInsensitive); ++i)
        name = wanted + '_' + QString::number(i);
    return name;
}

} // namespace penstock::ui
