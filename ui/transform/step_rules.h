#pragma once

#include "engine/run/step_preview.h"
#include "ui/kit/cell_model.h"

// What the window knows of steps, without widgets.
namespace penstock::ui {

/// Its name and icon; the tip says what such a step does.
Cell kindCell(StepPlan::Kind kind);
/// Its settings, in one line.
QString stepSummary(const StepPlan& step);

/// Of all sides.
size_t stepCount(const ObjectPlan& object);
size_t stepCount(const Plan& plan);

/// For the rules of the pages before Transform, which a half-made step must not bar the way to.
ObjectPlan withoutSteps(ObjectPlan object);
Plan withoutSteps(Plan plan);

/// Sets just these columns to replicate, which lets a step's copy of a hashed field through. A field that is
/// hashed or skipped stays so.
void keepInClear(ObjectPlan& object, const QStringList& columns);

/// Calls `visit` for every step in the plan.
void forEachStep(Plan& plan, const std::function<void(StepPlan&)>& visit);
/// The same for every system that it names.
void forEachEndpoint(Plan& plan, const std::function<void(Endpoint&)>& visit);

struct SyntaxMistake {
    QString sql; ///< the part of the step that has it
    QString message;
};
/// In the step's DuckDB SQL. For workers.
std::optional<SyntaxMistake> syntaxMistakeIn(const StepPlan& step);

/// A word for each column that the step took away, and for each that it made or changed.
struct ColumnMarks {
    QMap<QString, QString> before;
    QMap<QString, QString> after;
};
ColumnMarks marksOf(const StepPlan& step, const StepPreview& before, const StepPreview& after);

} // namespace penstock::ui
