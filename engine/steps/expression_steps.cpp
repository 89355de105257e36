// The steps that work out an expression for each row.

#include "engine/core/arrow_status.h"
#include "engine/core/column_builder.h"
#include "engine/steps/computation.h"

#include <arrow/array/array_primitive.h>
#include <arrow/compute/api_vector.h>
#include <arrow/datum.h>
#include <arrow/record_batch.h>

namespace penstock::steps {
namespace {

/// Whether the expression, which reads only columns that have no value yet, has none either.
bool staysBlank(const Computation& computation, const SqlShape& shape) {
    const Fields& fields = computation.table->fields();
    std::vector<bool> blanks;
    for (const Field& field : fields) {
        if (shape.hasStar || shape.named.contains(field.name.toLower()))
            blanks.push_back(field.type.isBlank);
    }
    if (blanks.empty() || std::ranges::count(blanks, false) > 0 || computation.mayReorder)
        return false;
    BatchBuilder nulls(fields);
    for (size_t i = 0; i < fields.size(); ++i)
        nulls[i].appendNull();
    computation.table->show(nulls.finish(), 0);
    try {
        const QString select = "SELECT CAST(" + computation.values + " AS VARCHAR) FROM data";
        return !computation.table->session().connection.query(select).rows.at(0).at(0);
    } catch (const duckdb::SqlFailure&) {
        return false; // the first row will fail too, and say why
    }
}

BatchStream addedColumn(const Stage& stage, BatchStream input, const QString& name, const QString& sql) {
    const auto session = std::make_shared<Session>(stage);
    const SqlShape shape = expressionIn(*session, stage.filledIn(sql));
    Fields fields = input.fields;
    if (!shape.bareColumn.isEmpty() && hasColumn(fields, shape.bareColumn)) {
        const int original = columnAt(fields, shape.bareColumn);
        const int position = assign(fields, {name, fields[original].type, fields[original].nullable});
        return mapped(std::move(input), fields,
                      [original, set = columnSetter(fields, {position})](const Batch& page, qint64) {
                          return set(page, {page->column_data(original)});
                      });
    }
    Computation computation = computationOf(session, fields, shape, shape.sql);
    computation.table->resultColumn = name;
    if (staysBlank(computation, shape))
        computation.fields.front().type = {.inferred = true, .isBlank = true};
    const int position = assign(fields, {name, computation.fields.front().type});
    return computed(std::move(computation), std::move(input), fields,
                    [set = columnSetter(fields, {position})](const Batch& page, const Columns& values,
                                                             qint64) { return set(page, values); });
}

/// Gives true or false for each row, never NULL.
Computation conditionOf(const Stage& stage, const Fields& fields) {
    const auto session = std::make_shared<Session>(stage);
    const SqlShape shape = expressionIn(*session, stage.filledIn(stage.step.sql));
    return computationOf(session, fields, shape, "CASE WHEN " + shape.sql + " THEN true ELSE false END");
}

/// The rows for which the condition is true, or null if there are none.
Batch passing(const Batch& page, const Columns& condition) {
    const int64_t count = arrow::BooleanArray(condition.front()).true_count();
    if (count == 0 || count == rowCount(page))
        return count == 0 ? nullptr : page;
    // Column by column, which copies whole runs of rows.
    Columns columns;
    for (const auto& column : page->column_data())
        columns.push_back(must(arrow::compute::Filter(column, condition.front())).array());
    return arrow::RecordBatch::Make(page->schema(), count, std::move(columns));
}

} // namespace

BatchStream added(const Stage& stage, BatchStream input) {
    for (const auto& [name, sql] : stage.step.pairs)
        input = addedColumn(stage, std::move(input), name, sql);
    return input;
}

BatchStream kept(const Stage& stage, BatchStream input) {
    const Fields fields = input.fields;
    return computed(
        conditionOf(stage, fields), std::move(input), fields,
        [](const Batch& page, const Columns& condition, qint64) { return passing(page, condition); });
}

BatchStream checked(const Stage& stage, BatchStream input) {
    using OnFailure = StepPlan::OnFailure;
    struct Failures {
        qint64 count = 0;
        QString first;
    };
    const Fields fields = input.fields;
    const QString rule = stage.step.text.isEmpty() ? stage.step.sql.simplified() : stage.step.text;
    const auto failures = std::make_shared<Failures>();
    const auto sift = [=](const Batch& page, const Columns& condition, qint64 firstRow) {
        const ColumnView passes(*condition.front());
        const int64_t count = arrow::BooleanArray(condition.front()).false_count();
        if (count == 0)
            return page;
        if (stage.step.onFailure == OnFailure::Reject) {
            if (stage.host().reject)
                stage.host().reject(stage.position, fields,
                                    filtered(page, [&](int64_t row) { return !passes.boolean(row); }));
            return passing(page, condition);
        }
        for (int64_t row = 0; failures->first.isEmpty(); ++row) {
            if (!passes.boolean(row))
                failures->first = stage.rowName(fields, page, row, firstRow);
        }
        if (stage.step.onFailure == OnFailure::Fail)
            throw Error(ErrorKind::Failed, Text::tr("The row breaks the rule \"%1\".").arg(rule),
                        Text::tr("Mend the row in the source, or have the rule warn or reject."),
                        failures->first);
        failures->count += count;
        return page;
    };
    const auto warn = [=](qint64) {
        if (failures->count == 0 || !stage.host().note)
            return;
        const QString text = failures->count == 1
                                 ? Text::tr("1 row breaks the rule \"%1\": %2.").arg(rule, failures->first)
                                 : Text::tr("%1 rows break the rule \"%2\", such as %3.")
                                       .arg(QString::number(failures->count), rule, failures->first);
        stage.host().note(text);
    };
    return computed(conditionOf(stage, fields), std::move(input), fields, sift, warn);
}

} // namespace penstock::steps
