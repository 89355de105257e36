#pragma once

#include "engine/core/duration.h"
#include "engine/plan/plan.h"

namespace penstock {

/// The pipeline file's words for an enum, in the order of its values.
template <typename Enum>
QStringList keywords();

template <>
inline QStringList keywords<SyncMode>() {
    return {"full", "incremental", "compare", "log"};
}

template <>
inline QStringList keywords<FieldMode>() {
    return {"replicate", "hash", "skip"};
}

template <>
inline QStringList keywords<DeleteMode>() {
    return {"flag", "remove", "ignore"};
}

template <>
inline QStringList keywords<NewFields>() {
    return {"sync", "block"};
}

template <>
inline QStringList keywords<OnError>() {
    return {"fail", "dead_letter"};
}

template <>
inline QStringList keywords<Backoff>() {
    return {"linear", "exponential"};
}

template <>
inline QStringList keywords<TriggerEvent>() {
    return {"success", "success_with_data", "completion", "error"};
}

template <>
inline QStringList keywords<JobKind>() {
    return {"direct", "reader", "writer", "webhook", "headless", "consumer", "passthrough"};
}

template <>
inline QStringList keywords<StepPlan::Kind>() {
    return {"add",  "drop",        "rename",          "filter", "cast",  "hash",
            "mask", "expand_json", "expand_xml",      "lookup", "check", "sql",
            "exec", "print",       "stop_when_empty", "sink",   "call"};
}

template <>
inline QStringList keywords<StepPlan::OnFailure>() {
    return {"fail", "warn", "reject"};
}

template <typename Enum>
QString keywordOf(Enum value) {
    return keywords<Enum>().at(qsizetype(value));
}

inline QString sweepText(const ObjectPlan& object) {
    if (!object.sweep)
        return "off";
    return object.sweep->count() == 0 ? "always" : formatDuration(*object.sweep);
}

} // namespace penstock
