#include "engine/steps/computation.h"

#include "engine/core/column_view.h"

#include <arrow/record_batch.h>

namespace penstock::steps {
namespace {

/// Runs a computation over the pages of its table, which come in order.
class Runner {
public:
    explicit Runner(Computation computation) : m_computation(std::move(computation)) {}

    Columns valuesFor(const Batch& page, qint64 firstRow) {
        DataTable& table = *m_computation.table;
        if (!m_query)
            prepare();
        const Batch values =
            m_computation.needsAllRows ? take(rowCount(page)) : joined(table.runOn(m_query, page, firstRow));
        if (values && m_computation.mayReorder)
            refuseRepeats(values, page, firstRow);
        if (!values || rowCount(values) != rowCount(page))
            throw Error(ErrorKind::Failed, Text::tr("The SQL did not give one value for each row."),
                        Text::tr("Use a SQL step."));
        return values->column_data();
    }

private:
    void prepare() {
        if (m_computation.beforeRows)
            m_computation.beforeRows();
        Fields fields = m_computation.fields;
        if (m_computation.mayReorder)
            fields.push_back({DataTable::rowColumn, {Kind::Int64}});
        m_computation.table->explaining(
            [&] { m_query = m_computation.table->prepare(m_computation.select(), fields); });
    }

    /// The next rows of the query over all rows, and one more if it is the last of them again.
    Batch take(int64_t rows) {
        std::vector<Batch> parts;
        m_computation.table->explaining([&] {
            if (!m_next) {
                m_next = m_query();
                m_rest = m_next();
            }
            while (m_rest && rows > 0) {
                const int64_t taken = std::min<int64_t>(rows, rowCount(m_rest));
                parts.push_back(m_rest->Slice(0, taken));
                m_rest = taken < rowCount(m_rest) ? m_rest->Slice(taken) : m_next();
                rows -= taken;
            }
        });
        if (m_rest && numbersOf(m_rest).fixed<int64_t>(0) ==
                          numbersOf(parts.back()).fixed<int64_t>(rowCount(parts.back()) - 1))
            parts.push_back(m_rest->Slice(0, 1));
        return joined(parts);
    }

    static ColumnView numbersOf(const Batch& values) {
        return viewsOf(values, {values->num_columns() - 1}).front();
    }

    void refuseRepeats(const Batch& values, const Batch& page, qint64 firstRow) const {
        const DataTable& table = *m_computation.table;
        const ColumnView numbers = numbersOf(values);
        for (int64_t row = 1; m_computation.repeatError && row < rowCount(values); ++row) {
            if (numbers.fixed<int64_t>(row) == numbers.fixed<int64_t>(row - 1))
                throw m_computation.repeatError->within(
                    table.session().stage.rowName(table.fields(), page, row - 1, firstRow));
        }
    }

    Computation m_computation;
    DataTable::Query m_query;
    std::function<Batch()> m_next;
    Batch m_rest;
};

} // namespace

QString Computation::select() const {
    if (!mayReorder)
        return "SELECT " + values + " FROM data";
    return QString("SELECT %1, data.%2 FROM %3 AS data %4 ORDER BY data.%2")
        .arg(values, DataTable::rowColumn, table->numberedName(), join);
}

Error needsAfterBlock(const QString& what) {
    return {ErrorKind::Invalid,
            Text::tr("This step sees one page of rows at a time, and %1 needs all of them.").arg(what),
            Text::tr("Put it in an After block.")};
}

SqlShape expressionIn(Session& session, const QString& sql) {
    SqlShape shape = shapeOfExpression(session.connection, sql);
    if (session.stage.step.isAfter)
        return shape;
    if (shape.hasAggregate)
        throw needsAfterBlock(Text::tr("an aggregate function"));
    if (shape.hasWindow || shape.usesData)
        throw needsAfterBlock(shape.hasWindow ? Text::tr("a window function")
                                              : Text::tr("a subquery on data"));
    return shape;
}

Computation computationOf(const std::shared_ptr<Session>& session, const Fields& fields,
                          const SqlShape& shape, const QString& value) {
    if (shape.hasAggregate)
        throw Error(
            ErrorKind::Invalid,
            Text::tr("An aggregate function gives one value for all rows, not one for each."),
            Text::tr("Write it like sum(x) OVER () or (SELECT sum(x) FROM data), or use a SQL step."));
    Computation computation{.table = std::make_shared<DataTable>(session, fields, shape),
                            .values = value,
                            .mayReorder = shape.hasSubquery || shape.hasWindow,
                            .needsAllRows = shape.usesData || shape.hasWindow};
    const std::vector<DataTable::Result> results = computation.table->describe(computation.select());
    if (results.size() != (computation.mayReorder ? 2 : 1))
        throw Error(ErrorKind::Invalid, Text::tr("This must be one expression."));
    computation.fields = {{"value", resultType(results.front().declaration, shape, fields)}};
    return computation;
}

BatchStream computed(Computation computation, BatchStream input, Fields output, Combine combine,
                     AtEnd atEnd) {
    if (computation.needsAllRows)
        input = DataTable::gathered(computation.table, std::move(input));
    return mapped(
        std::move(input), std::move(output),
        [runner = std::make_shared<Runner>(std::move(computation)),
         combine = std::move(combine)](const Batch& page, qint64 firstRow) {
            return combine(page, runner->valuesFor(page, firstRow), firstRow);
        },
        std::move(atEnd));
}

} // namespace penstock::steps
