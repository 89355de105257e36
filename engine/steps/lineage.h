#pragma once

#include "engine/core/schema.h"
#include "engine/plan/step_effects.h"

/// Which columns the steps make of which, by their SQL. Where that is unclear, a column counts as made of
/// all.
namespace penstock {

/// Those of `after` that may hold values of `columns`, which are among `before`, each with one of its
/// origins. The columns themselves are not listed under any name, nor is what a step has hashed or masked.
QMap<QString, QString> copiesOf(StepSpan steps, const Fields& before, const Fields& after,
                                const QStringList& columns);

/// Whether keysThrough() gives what the steps make of `key`, which is among `before`.
bool keyFollows(StepSpan steps, const Fields& before, const QStringList& key);

} // namespace penstock
