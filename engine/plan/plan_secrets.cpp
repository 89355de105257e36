#include "engine/plan/plan_secrets.h"

#include "engine/plan/api_objects.h"
#include "engine/plan/own_manifest.h"
#include "engine/plan/references.h"

#include <QFileInfo>

namespace penstock {

void forEachStepList(const Plan& plan, const std::function<void(const QString&, const Steps&)>& take) {
    take(plan.name, plan.steps);
    for (const ObjectPlan& object : plan.objects.value_or(std::vector<ObjectPlan>())) {
        take(object.name, object.steps);
        take(object.name, object.writeSteps);
        for (const WritePlan& write : object.writes.value_or(std::vector<WritePlan>())) {
            take(object.name, write.steps);
            take(object.name, write.afterwards);
        }
    }
}

std::vector<PlacedSettings> settingsWithSecrets(const Plan& plan) {
    std::vector<PlacedSettings> all = {{Text::tr("source"), plan.source.settings},
                                       {"logs.ship", plan.logs.ship},
                                       {"on_failure", {{"url", plan.failureUrl}}}};
    for (const DestinationPlan& destination : plan.destinations) {
        all.push_back({destination.name, destination.endpoint.settings});
        all.back().settings["salt"] = destination.salt;
    }
    for (const ObjectPlan& object : plan.objects.value_or(std::vector<ObjectPlan>())) {
        if (object.source)
            all.push_back({object.name, object.source->settings});
        for (const QString& key : requestKeysWithSecrets) {
            if (object.settings.contains(key))
                all.push_back({object.name, {{key, object.settings[key]}}});
        }
    }
    forEachStepList(plan, [&](const QString& place, const Steps& steps) {
        for (const StepPlan& step : steps) {
            all.push_back({place, step.kind == StepPlan::Kind::Hash ? Settings{{"salt", step.text}}
                                                                    : step.endpoint.settings});
        }
    });
    for (const PlacedSettings& each : all)
        noteManifestOf(each.settings, QFileInfo(plan.path).absolutePath());
    return all;
}

void registerSecrets(const Plan& plan) {
    for (const PlacedSettings& each : settingsWithSecrets(plan)) {
        for (const auto [key, value] : each.settings.asKeyValueRange())
            registerClearSecrets(key, value);
    }
}

void refuseClearSecrets(const Plan& plan) {
    for (const PlacedSettings& each : settingsWithSecrets(plan)) {
        for (const auto [key, value] : each.settings.asKeyValueRange()) {
            if (withoutClearSecrets(key, value) == value)
                continue;
            throw Error(
                ErrorKind::Invalid,
                Text::tr("\"%1\" holds a secret, which is never saved in clear.").arg(key),
                Text::tr("Keep it in the keychain, or write ${NAME} and set that environment variable."),
                each.place);
        }
    }
}

} // namespace penstock
