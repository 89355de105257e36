// The steps that leave the rows as they are, and act once all have passed.

#include "engine/changelog/spool.h"
#include "engine/core/value_text.h"
#include "engine/steps/computation.h"

#include <arrow/record_batch.h>

namespace penstock::steps {
namespace {

constexpr qint64 mostPrintedRows = 20;

BatchStream watched(const Stage& stage, BatchStream input,
                    const std::function<void(const Batch&, qint64 firstRow)>& see, const AtEnd& act) {
    const Fields fields = input.fields;
    return mapped(
        std::move(input), fields,
        [see](const Batch& page, qint64 firstRow) {
            if (see)
                see(page, firstRow);
            return page;
        },
        [act, chain = stage.chain](qint64 rows) {
            if (!chain->hasStopped)
                act(rows);
        });
}

SqlShape printedShape(Session& session, qint64 rows) {
    const Stage& stage = session.stage;
    return expressionIn(
        session,
        stage.filledIn(stage.step.sql, {{"rowcount", {SqlValue::Kind::Number, QString::number(rows)}}}));
}

} // namespace

BatchStream withExec(const Stage& stage, BatchStream input) {
    if (!stage.host().exec)
        return input;
    return watched(stage, std::move(input), {}, [stage](qint64) { stage.host().exec(stage.step); });
}

BatchStream stoppedIfEmpty(const Stage& stage, BatchStream input) {
    return watched(stage, std::move(input), {}, [chain = stage.chain](qint64 rows) {
        chain->hasStopped = rows == 0 || (chain->host.isOld && chain->host.isOld());
    });
}

BatchStream sunk(const Stage& stage, BatchStream input) {
    const Fields fields = input.fields;
    StepPlan step = stage.step;
    for (QString& column : step.columns)
        column = fields[columnAt(fields, column)].name;
    if (!stage.host().sink)
        return input;
    const std::shared_ptr<Spool> spool = stage.chain->newSpool();
    const auto pages = std::make_shared<size_t>(0);
    return watched(
        stage, std::move(input), [=](const Batch& page, qint64) { *pages = spool->add(page) + 1; },
        [=](qint64) {
            size_t number = 0;
            stage.host().sink(
                step,
                {fields, [&] { return number < *pages ? spool->readBatch(number++, fields) : nullptr; }});
        });
}

BatchStream printed(const Stage& stage, BatchStream input) {
    const auto session = std::make_shared<Session>(stage);
    const SqlShape shape = printedShape(*session, 0);
    const auto table = std::make_shared<DataTable>(session, input.fields, shape);
    const auto selectOf = [](const SqlShape& printing, bool isFromData) {
        return "SELECT " + printing.sql +
               (isFromData ? " FROM data LIMIT " + QString::number(mostPrintedRows) : "");
    };
    if (table->describe(selectOf(shape, true)).size() != 1)
        throw Error(ErrorKind::Invalid, Text::tr("This must be one expression."));
    if (!stage.host().note)
        return input;

    // An expression that stands without the rows is printed once, and any other for each of the first.
    bool isFromData = shape.hasAggregate || shape.hasWindow;
    try {
        session->connection.prepare(selectOf(shape, false));
    } catch (const duckdb::SqlFailure&) {
        isFromData = true;
    }
    const bool needsAllRows = shape.usesData || shape.hasAggregate || shape.hasWindow;
    const bool isHidden = stage.host().isSecret && (isFromData || shape.usesData) &&
                          (shape.hasStar || shape.comparesRows || !shape.named.isEmpty());
    const auto keep = [=](const Batch& page, qint64 firstRow) {
        if (!isHidden && (needsAllRows || (isFromData && firstRow < mostPrintedRows)))
            table->add(needsAllRows ? page : page->Slice(0, mostPrintedRows));
    };
    return watched(stage, std::move(input), keep, [=](qint64 rows) {
        if (isHidden)
            return stage.host().note(
                Text::tr("%1: Nothing is printed, as these rows' values are protected.").arg(stage.label()));
        const QString select = selectOf(printedShape(*session, rows), isFromData);
        const Fields fields = {{"text", resultType(table->describe(select).front().declaration, shape, {})}};
        Grid grid;
        table->explaining([&] {
            grid = gridOf({fields, table->prepare(select, fields)()}, mostPrintedRows);
        });
        for (const Grid::Row& row : grid.rows)
            stage.host().note(row.front().value_or("NULL"));
    });
}

} // namespace penstock::steps
