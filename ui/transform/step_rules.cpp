#include "ui/transform/step_rules.h"

#include "engine/plan/shipping.h"
#include "engine/steps/step_chain.h"

namespace penstock::ui {
namespace {

using Kind = StepPlan::Kind;

QString pairsText(const StepPlan& step, const QString& between) {
    QStringList parts;
    for (const auto& [first, second] : step.pairs)
        parts << first + between + second;
    return parts.join(", ");
}

} // namespace

Cell kindCell(StepPlan::Kind kind) {
    const auto cell = [](const QString& name, const char* iconName, const QString& tip) {
        return Cell{.text = name, .icon = iconName, .tone = Tone::Accent, .tip = tip};
    };
    switch (kind) {
    case Kind::Add:
        return cell(Text::tr("Add columns"), "plus-square",
                    Text::tr("Computes columns in DuckDB's SQL. One that exists is replaced."));
    case Kind::Drop: return cell(Text::tr("Drop columns"), "dash-square", Text::tr("Leaves columns out."));
    case Kind::Rename:
        return cell(Text::tr("Rename columns"), "input-cursor-text", Text::tr("Gives columns other names."));
    case Kind::Filter:
        return cell(Text::tr("Filter rows"), "funnel",
                    Text::tr("Keeps the rows for which a condition is true."));
    case Kind::Cast: return cell(Text::tr("Cast"), "type", Text::tr("Gives columns other types."));
    case Kind::Hash:
        return cell(Text::tr("Hash"), "hash",
                    Text::tr("Replaces values by salted hashes, which can still be joined."));
    case Kind::Mask: return cell(Text::tr("Mask"), "eye-slash", Text::tr("Hides the characters of values."));
    case Kind::ExpandJson:
        return cell(Text::tr("Expand JSON"), "braces",
                    Text::tr("Makes columns of values in a JSON document."));
    case Kind::ExpandXml:
        return cell(Text::tr("Expand XML"), "code-slash",
                    Text::tr("Makes columns of values in an XML document."));
    case Kind::Lookup:
        return cell(Text::tr("Look up"), "search",
                    Text::tr("Adds the columns of the matching row of a query."));
    case Kind::Check:
        return cell(Text::tr("Check"), "patch-check", Text::tr("A rule that each row must meet."));
    case Kind::Sql: return cell("SQL", "code-square", Text::tr("Any DuckDB query of the table “data”."));
    case Kind::Exec:
        return cell(
            Text::tr("Execute"), "terminal",
            Text::tr("Runs statements on a database, once all rows have passed. The preview does not."));
    case Kind::Print:
        return cell(Text::tr("Print"), "chat-left-text",
                    Text::tr("Adds a note to the run. It may use @rowcount."));
    case Kind::StopIfEmpty:
        return cell(Text::tr("Stop when empty"), "sign-stop",
                    Text::tr("If there are no rows, the steps after this one do nothing."));
    case Kind::Call:
        return cell(
            Text::tr("Call an API"), "globe2",
            Text::tr(
                "Makes a request for each row, and adds columns from the reply. The preview makes it too, if it changes nothing."));
    case Kind::Sink: break;
    }
    return cell(Text::tr("Save a copy"), "save",
                Text::tr("Saves the rows in a table, as they are here. The preview does not."));
}

QString stepSummary(const StepPlan& step) {
    switch (step.kind) {
    case Kind::Add: return pairsText(step, " = ").simplified();
    case Kind::Rename:
    case Kind::Cast: return pairsText(step, " → ");
    case Kind::Lookup: return pairsText(step, " = ");
    case Kind::Sink: return step.text;
    case Kind::Call: return methodOf(step) + ' ' + step.settings["path"];
    default: return step.columns.isEmpty() ? step.sql.simplified() : step.columns.join(", ");
    }
}

size_t stepCount(const ObjectPlan& object) {
    size_t count = object.steps.size() + object.writeSteps.size();
    for (size_t i = 0; object.writes && i < object.writes->size(); ++i)
        count += (*object.writes)[i].steps.size() + (*object.writes)[i].afterwards.size();
    return count;
}

size_t stepCount(const Plan& plan) {
    size_t count = plan.steps.size();
    for (size_t i = 0; plan.objects && i < plan.objects->size(); ++i)
        count += stepCount((*plan.objects)[i]);
    return count;
}

ObjectPlan withoutSteps(ObjectPlan object) {
    object.steps.clear();
    object.writeSteps.clear();
    return object;
}

Plan withoutSteps(Plan plan) {
    for (size_t i = 0; plan.objects && i < plan.objects->size(); ++i)
        (*plan.objects)[i] = withoutSteps((*plan.objects)[i]);
    return plan;
}

void keepInClear(ObjectPlan& object, const QStringList& columns) {
    object.fields.removeIf([](const auto& rule) { return rule.value() == FieldMode::Replicate; });
    for (const QString& column : columns)
        if (!column.isEmpty() && !object.fields.keys().contains(column, Qt::CaseInsensitive))
            object.fields[column] = FieldMode::Replicate;
}

void forEachStep(Plan& plan, const std::function<void(StepPlan&)>& visit) {
    std::ranges::for_each(plan.steps, visit);
    for (size_t i = 0; plan.objects && i < plan.objects->size(); ++i) {
        ObjectPlan& object = (*plan.objects)[i];
        std::ranges::for_each(object.steps, visit);
        std::ranges::for_each(object.writeSteps, visit);
        for (size_t k = 0; object.writes && k < object.writes->size(); ++k) {
            std::ranges::for_each((*object.writes)[k].steps, visit);
            std::ranges::for_each((*object.writes)[k].afterwards, visit);
        }
    }
}

void forEachEndpoint(Plan& plan, const std::function<void(Endpoint&)>& visit) {
    visit(plan.source);
    if (shipsLogs(plan)) {
        Endpoint store = storeOf(plan);
        visit(store);
        plan.logs.ship.insert(store.settings);
    }
    for (DestinationPlan& destination : plan.destinations)
        visit(destination.endpoint);
    for (size_t i = 0; plan.objects && i < plan.objects->size(); ++i)
        if (std::optional<Endpoint>& source = (*plan.objects)[i].source)
            visit(*source);
    forEachStep(plan, [&](StepPlan& step) {
        if (step.endpoint != Endpoint())
            visit(step.endpoint);
    });
}

std::optional<SyntaxMistake> syntaxMistakeIn(const StepPlan& step) {
    QStringList parts;
    if (step.kind == Kind::Add || step.kind == Kind::Cast) {
        for (const auto& pair : step.pairs)
            parts << pair.second;
    } else if (step.kind == Kind::Filter || step.kind == Kind::Check || step.kind == Kind::Print ||
               step.kind == Kind::Sql) {
        parts << step.sql;
    }
    const auto mistakeIn = step.kind == Kind::Cast  ? mistakeInType
                           : step.kind == Kind::Sql ? mistakeInQuery
                                                    : mistakeInExpression;
    for (const QString& sql : parts)
        if (const std::optional<SqlMistake> mistake = mistakeIn(sql))
            return SyntaxMistake{sql, mistake->message};
    return std::nullopt;
}

ColumnMarks marksOf(const StepPlan& step, const StepPreview& before, const StepPreview& after) {
    ColumnMarks marks;
    QMap<QString, qsizetype> origins; ///< of the columns that come out, by their folded names
    for (qsizetype i = 0; i < before.grid.columns.size(); ++i) {
        const QString& column = before.grid.columns[i];
        const QString name = nameAfter({&step, 1}, column);
        if (after.grid.columns.contains(name, Qt::CaseInsensitive))
            origins[name.toCaseFolded()] = i;
        else
            marks.before[column] = Text::tr("dropped");
    }
    for (qsizetype i = 0; i < after.grid.columns.size(); ++i) {
        const QString& column = after.grid.columns[i];
        const qsizetype origin = origins.value(column.toCaseFolded(), -1);
        // A query does not say what it assigns, so there only the values can tell.
        const auto isNewValue = [&](const Grid::Row& row) {
            return std::ranges::none_of(before.grid.rows,
                                        [&](const Grid::Row& old) { return old[origin] == row[i]; });
        };
        if (origin < 0)
            marks.after[column] = Text::tr("new");
        else if (before.types.value(origin) != after.types.value(i) ||
                 (step.kind == Kind::Sql
                      ? !after.grid.rows.empty() && std::ranges::all_of(after.grid.rows, isNewValue)
                      : !leavesAlone({&step, 1}, before.grid.columns[origin])))
            marks.after[column] = Text::tr("changed");
        else if (before.grid.columns[origin] != column)
            marks.after[column] = Text::tr("renamed");
    }
    return marks;
}

} // namespace penstock::ui
