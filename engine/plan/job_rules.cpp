// The rules of validation.h that are about a job as a whole.

#include "engine/core/byte_size.h"
#include "engine/plan/references.h"
#include "engine/plan/shipping.h"
#include "engine/plan/validation.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace penstock {
namespace {

std::optional<KeyProblem> writerProblem(const Plan& plan) {
    const QString job = plan.source.settings["job"];
    if (job.contains("${"))
        return KeyProblem{"source", Text::tr("Variables are not filled in here. Write the name itself.")};
    if (QString problem = nameProblem(job); !problem.isEmpty())
        return KeyProblem{"source", problem};
    if (QString problem = takesShipped(plan) ? storeProblem(plan) : QString(); !problem.isEmpty())
        return KeyProblem{"source", problem};
    if (job == plan.name && !takesShipped(plan))
        return KeyProblem{"source", Text::tr("A Writer cannot be its own source job. Name another.")};
    if (plan.destinations.empty())
        return KeyProblem{"destinations", Text::tr("A Writer needs at least one destination.")};
    const QString key = plan.startDate.isValid()            ? "start_date"
                        : plan.newFields != NewFields::Sync ? "new_fields"
                        : plan.logs != LogSettings()        ? "logs"
                                                            : "";
    if (key.isEmpty())
        return std::nullopt;
    return KeyProblem{key,
                      Text::tr("A Writer has no \"%1\". Set it in its source job, \"%2\".").arg(key, job)};
}

std::optional<KeyProblem> consumerProblem(const Plan& plan) {
    if (plan.startDate.isValid() || plan.newFields != NewFields::Sync) {
        const QString key = plan.startDate.isValid() ? "start_date" : "new_fields";
        return KeyProblem{key, Text::tr("A consumer has no \"%1\": it takes every message.").arg(key)};
    }
    for (const ObjectPlan& object :
         plan.passthrough ? plan.objects.value_or(std::vector<ObjectPlan>()) : std::vector<ObjectPlan>()) {
        const bool readsBodies = object.key || !object.types.isEmpty() || !object.fields.isEmpty() ||
                                 !object.deletedFlag.isEmpty() ||
                                 object.settings.value("format", "raw") != "raw";
        const auto hasSteps = [](const WritePlan& write) { return !write.steps.empty(); };
        if (readsBodies || !object.steps.empty() || !object.writeSteps.empty() ||
            (object.writes && std::ranges::any_of(*object.writes, hasSteps)))
            return KeyProblem{
                "passthrough",
                Text::tr(
                    "A passthrough job leaves messages as they are, so \"%1\" can have no format, key, types, fields or steps.")
                    .arg(object.name)};
    }
    return std::nullopt;
}

std::optional<KeyProblem> webhookProblem(const Plan& plan) {
    if (plan.startDate.isValid() || plan.newFields != NewFields::Sync) {
        const QString key = plan.startDate.isValid() ? "start_date" : "new_fields";
        return KeyProblem{key, Text::tr("A webhook has no \"%1\": it takes what is posted.").arg(key)};
    }
    // It has no sync that would check its settings first. Those with variables wait until it listens.
    for (const auto [key, value] : plan.source.settings.asKeyValueRange()) {
        if (!isSecretKey(key) && value.contains(referencePattern()))
            return std::nullopt;
    }
    try {
        findConnector(plan.source.type)->validate(plan.source.settings, Role::Source);
        return std::nullopt;
    } catch (const Error& error) {
        return KeyProblem{"source", error.text()};
    }
}

} // namespace

QString sizeProblem(const QString& text) {
    if (parseSize(text))
        return {};
    return Text::tr("\"%1\" is not a size. Write a number and a unit, such as 500 MB or 2 GB.").arg(text);
}

QString retryProblem(const Retry& retry) {
    if (retry.times < 0 || retry.times > maxRetries)
        return Text::tr("There can be from 0 to %1 retries.").arg(maxRetries);
    return retry.wait > std::chrono::hours(1) ? Text::tr("The wait before a retry is at most an hour.")
                                              : QString();
}

QString logSettingsProblem(const LogSettings& logs) {
    // A bare number was most likely meant as megabytes or gigabytes.
    constexpr qint64 leastBytes = 1000;
    return logs.maxBytes < leastBytes
               ? Text::tr("\"max_size\" is at least 1 kB. Write it with a unit, such as 2 GB.")
               : QString();
}

QString triggerProblem(const Trigger& trigger, const QString& name) {
    if (trigger.job == name)
        return Text::tr("\"%1\" would start itself without end. Use a schedule to repeat a job.").arg(name);
    return nameProblem(trigger.job);
}

QString failureUrlProblem(const QString& url) {
    if (QString problem = settingProblem({.key = "url"}, url); !problem.isEmpty())
        return problem;
    if (url.isEmpty() || url.contains(referencePattern()))
        return {};
    const QUrl parsed(url, QUrl::StrictMode);
    if (parsed.isValid() && !parsed.host().isEmpty() &&
        (parsed.scheme() == "http" || parsed.scheme() == "https"))
        return {};
    return Text::tr("The URL to call on failure is malformed. Write it like https://example.com/hook.");
}

std::optional<KeyProblem> jobProblem(const Plan& plan) {
    const JobKind kind = jobKind(plan);
    if (!plan.enabled && kind != JobKind::Writer && !isFed(kind))
        return KeyProblem{
            "enabled",
            Text::tr("Only a Writer, a webhook or a consumer can be disabled. Pause this pipeline instead.")};
    if (plan.review && plan.destinations.empty())
        return KeyProblem{
            "review",
            Text::tr("A job without destinations has nothing to review. Set \"review\" in its Writers.")};
    if (plan.passthrough && kind != JobKind::Passthrough)
        return KeyProblem{"passthrough", Text::tr("Only a queue's messages can be passed through.")};
    if (consumes(kind))
        return consumerProblem(plan);
    if (kind == JobKind::Webhook)
        return webhookProblem(plan);
    return kind == JobKind::Writer ? writerProblem(plan) : std::nullopt;
}

} // namespace penstock
