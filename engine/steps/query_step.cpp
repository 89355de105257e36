#include "engine/steps/computation.h"

namespace penstock::steps {
namespace {

Fields resultsOf(DataTable& table, const SqlShape& shape) {
    const Fields& inputs = table.fields();
    Fields fields;
    for (const auto& [name, declaration] : table.describe(shape.sql)) {
        if (hasColumn(fields, name))
            throw Error(ErrorKind::Invalid, Text::tr("There would be two columns \"%1\".").arg(name),
                        Text::tr("Give one another name with AS, or write SELECT * REPLACE (… AS name)."));
        Type type = resultType(declaration, shape, inputs);
        if (hasColumn(inputs, name)) {
            const int position = columnAt(inputs, name);
            const Type& before = inputs[position].type;
            const bool isPassedOn = !shape.assigned.contains(name.toLower()) && !shape.mixesColumns;
            if (before.isBlank ? isPassedOn : declaration == table.declarationOf(position))
                type = before;
            type.inferred |= before.inferred;
            // Text that takes a Numeric's name need not be a number.
            if (type.kind == Kind::Numeric && declaration.startsWith("VARCHAR") && !isPassedOn)
                type = resultType(declaration, shape, inputs);
        }
        fields.push_back({name, type});
    }
    return fields;
}

/// Finds the aggregate that is written in a subquery but belongs to the query around it.
bool givesRowsForNone(DataTable& table, const SqlShape& shape) {
    bool hasRows = false;
    if (shape.hasSubquery)
        table.explaining([&] { hasRows = table.session().connection.stream(shape.sql)() != nullptr; });
    return hasRows;
}

/// Gathers DuckDB's small chunks into pages of the usual size.
Batch nextPage(const std::function<Batch()>& next) {
    std::vector<Batch> chunks;
    for (qint64 bytes = 0; bytes < batchBytes; bytes += byteCount(chunks.back())) {
        Batch chunk = next();
        if (!chunk)
            break;
        chunks.push_back(std::move(chunk));
    }
    return joined(chunks);
}

struct Running {
    std::shared_ptr<DataTable> table;
    QString sql;
    Fields fields;
    DataTable::Query query;
    std::function<Batch()> next;

    void prepare() {
        table->explaining([this] { query = query ? query : table->prepare(sql, fields); });
    }
};

} // namespace

BatchStream queried(const Stage& stage, BatchStream input) {
    const auto session = std::make_shared<Session>(stage);
    const SqlShape shape = shapeOfQuery(session->connection, stage.filledIn(stage.step.sql));
    if (!stage.step.isAfter && !shape.needsAllRows.isEmpty())
        throw needsAfterBlock(shape.needsAllRows);
    if (!stage.step.isAfter && !shape.usesData)
        throw Error(
            ErrorKind::Invalid,
            Text::tr("The query does not read the table data, so its rows would come once for each page."),
            Text::tr("Select FROM data, or put it in an After block."));
    const auto table = std::make_shared<DataTable>(session, input.fields, shape);
    const auto running = std::make_shared<Running>(Running{table, shape.sql, resultsOf(*table, shape)});
    if (!stage.step.isAfter && givesRowsForNone(*table, shape))
        throw needsAfterBlock(Text::tr("an aggregate function"));

    if (!stage.step.isAfter)
        return mapped(std::move(input), running->fields, [running](const Batch& page, qint64 firstRow) {
            running->prepare();
            return joined(running->table->runOn(running->query, page, firstRow));
        });
    return {running->fields, [running, chain = stage.chain, pages = std::move(input.next)] {
                while (const Batch page = pages())
                    running->table->add(page);
                Batch result;
                if (chain->hasStopped)
                    return result;
                running->prepare();
                running->table->explaining([&] {
                    if (!running->next)
                        running->next = running->query();
                    result = nextPage(running->next);
                });
                return result;
            }};
}

} // namespace penstock::steps
