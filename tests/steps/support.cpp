#include "tests/steps/support.h"

#include "engine/core/stream_of.h"
#include "engine/core/value_parse.h"
#include "engine/core/value_text.h"

namespace penstock::test {

BatchStream rowsOf(const Fields& fields, const QStringList& lines, int pageRows) {
    BatchBuilder builder(fields);
    for (const QString& line : lines) {
        const QStringList cells = line.split('|');
        for (size_t i = 0; i < fields.size(); ++i) {
            const QString& cell = cells.at(qsizetype(i));
            if (cell == "NULL")
                builder[i].appendNull();
            else if (fields[i].type.kind == Kind::Numeric && !fields[i].type.array)
                builder[i].appendBytes(cell.toStdString()); // with its zeros
            else if (!appendParsed(builder[i], fields[i].type, cell.toStdString()))
                qFatal("The test's value %s does not fit its type", qPrintable(cell));
        }
    }
    return inBatchesOf(streamOf(fields, {builder.finish()}), pageRows);
}

QStringList textOf(const BatchStream& rows) {
    QStringList lines;
    for (const Grid::Row& row : gridOf(rows, std::numeric_limits<qint64>::max()).rows) {
        QStringList cells;
        for (const std::optional<QString>& cell : row)
            cells << cell.value_or("NULL");
        lines << cells.join('|');
    }
    return lines;
}

StepPlan withSql(StepKind kind, const QString& sql) {
    return {.kind = kind, .sql = sql};
}

StepPlan withPairs(StepKind kind, const Pairs& pairs, const QStringList& columns) {
    return {.kind = kind, .columns = columns, .pairs = pairs};
}

StepPlan withColumns(StepKind kind, const QStringList& columns) {
    return {.kind = kind, .columns = columns};
}

StepPlan add(const QString& name, const QString& expression) {
    return withPairs(StepKind::Add, {{name, expression}});
}

StepPlan after(StepPlan step) {
    step.isAfter = true;
    return step;
}

StepHost keyed() {
    return {.key = {"id"}};
}

StepHost lookingUp(const Fields& fields, const QStringList& lines) {
    StepHost host = keyed();
    host.lookUp = [=](const StepPlan&, bool isEmpty, const auto& take) {
        take(rowsOf(fields, isEmpty ? QStringList() : lines));
    };
    return host;
}

QStringList through(const Steps& steps, const BatchStream& rows, const StepHost& host) {
    try {
        return textOf(StepChain(steps, host, rows).output());
    } catch (const Error& error) {
        return {error.text()};
    }
}

Fields fieldsAfter(const Steps& steps, const BatchStream& rows, const StepHost& host) {
    return StepChain(steps, host, rows).output().fields;
}

QString refusalOf(const Steps& steps, const BatchStream& rows, const StepHost& host) {
    try {
        fieldsAfter(steps, rows, host);
        return "It was bound.";
    } catch (const Error& error) {
        return error.kind() == ErrorKind::Invalid ? error.text() : "Not Invalid.";
    }
}

QString failureOf(const Steps& steps, const BatchStream& rows, const StepHost& host) {
    const StepChain chain(steps, host, rows);
    try {
        return "It gave " + textOf(chain.output()).mid(0, 10).join(", ");
    } catch (const Error& error) {
        return error.text();
    }
}

} // namespace penstock::test
