#include "engine/connectors/sql/select.h"
#include "engine/steps/computation.h"
#include "engine/transform/conform.h"

namespace penstock::steps {
namespace {

using sql::quoted;

/// The rows as `fields`, which the step was bound to before they were read.
BatchStream asBound(const BatchStream& rows, const Fields& fields) {
    for (const Field& field : fields) {
        const int position = indexOf(rows.fields, field.name);
        const std::optional<Type> common =
            position < 0 ? std::nullopt : commonType(field.type, rows.fields[position].type);
        if (!common || common->kind != field.type.kind || common->scale != field.type.scale ||
            common->precision != field.type.precision || common->isBlank != field.type.isBlank)
            throw Error(ErrorKind::Transient,
                        Text::tr("The lookup's column \"%1\" changed while it was read.").arg(field.name),
                        Text::tr("Sync again, or give the column a type in the lookup's query."));
    }
    return conformed(rows, fields);
}

/// Copies the lookup's rows into the table _penstock_lookup.
void load(DataTable& other) {
    Session& session = other.session();
    const StepPlan& step = session.stage.step;
    other.explaining(
        [&] { session.connection.execute("CREATE TEMP TABLE _penstock_lookup AS FROM _penstock_other"); });
    session.stage.host().lookUp(step, false, [&](const BatchStream& found) {
        const BatchStream rows = asBound(found, other.fields());
        for (qint64 count = 0; const Batch page = rows.next();) {
            count += rowCount(page);
            if (step.pairs.empty() && count > 1)
                throw Error(
                    ErrorKind::Failed,
                    Text::tr("The lookup gives more than one row, and has no columns to match them by."),
                    Text::tr("Name the columns that must be equal, or have its query give one row."));
            other.show(page, 0);
            other.explaining(
                [&] { session.connection.execute("INSERT INTO _penstock_lookup FROM _penstock_other"); });
        }
    });
    other.show(nullptr, 0);
}

} // namespace

BatchStream lookedUp(const Stage& stage, BatchStream input) {
    if (!stage.host().lookUp)
        return input;
    Fields others;
    stage.host().lookUp(stage.step, true, [&](const BatchStream& rows) { others = rows.fields; });

    SqlShape here;
    SqlShape there{.hasStar = true};
    QStringList equalities;
    for (const auto& [own, other] : stage.step.pairs) {
        const QString left = input.fields[columnAt(input.fields, own)].name;
        QString right;
        try {
            right = others[columnAt(others, other)].name;
        } catch (const Error& error) {
            throw error.within(Text::tr("the lookup's query"));
        }
        here.computed << left.toLower();
        there.computed << right.toLower();
        equalities << "data." + quoted(left) + " = other." + quoted(right);
    }
    here.named = here.computed;

    Fields fields = input.fields;
    Fields gained;
    std::vector<int> positions;
    QStringList values;
    for (const Field& field : others) {
        if (there.computed.contains(field.name.toLower()))
            continue;
        if (hasColumn(fields, field.name))
            throw Error(ErrorKind::Invalid, Text::tr("There would be two columns \"%1\".").arg(field.name),
                        Text::tr("Give it another name with AS in the lookup's query, or leave it out."));
        gained.push_back({field.name, field.type});
        positions.push_back(assign(fields, gained.back()));
        values << "other." + quoted(field.name);
    }
    if (gained.empty())
        throw Error(ErrorKind::Invalid, Text::tr("The lookup has no column to add."),
                    Text::tr("Select one in its query, besides those that are matched."));

    const auto session = std::make_shared<Session>(stage);
    const auto other = std::make_shared<DataTable>(session, others, there, "_penstock_other");
    const auto joinWith = [&](const QString& table) {
        return "LEFT JOIN " + table + " AS other ON " +
               (equalities.isEmpty() ? "true" : equalities.join(" AND "));
    };
    Computation computation{
        .table = std::make_shared<DataTable>(session, input.fields, here),
        .values = values.join(", "),
        .fields = gained,
        .join = joinWith("_penstock_other"),
        .mayReorder = true,
        .needsAllRows = stage.step.isAfter,
        .beforeRows = [other] { load(*other); },
        .repeatError = Error(ErrorKind::Failed, Text::tr("The lookup has more than one match for this row."),
                             Text::tr("Have its query give each key once, or match on more columns."))};
    computation.table->describe(computation.select());
    computation.join = joinWith("_penstock_lookup");
    return computed(std::move(computation), std::move(input), fields,
                    [set = columnSetter(fields, positions)](const Batch& page, const Columns& found, qint64) {
                        return set(page, found);
                    });
}

} // namespace penstock::steps
