#include "engine/steps/stage.h"

#include "engine/changelog/spool.h"
#include "engine/connectors/duckdb/instance.h"
#include "engine/core/arrow_status.h"
#include "engine/core/random_key.h"
#include "engine/core/spelling.h"
#include "engine/core/value_text.h"

#include <QDir>

#include <arrow/record_batch.h>
#include <arrow/type.h>

#include <array>

namespace penstock::steps {

// This build of DuckDB cannot encrypt what it spills: temp_file_encryption needs its httpfs extension.
Chain::Chain(StepHost stepHost, StepSpan steps)
    : host(std::move(stepHost)),
      m_maySpill(!host.isSecret && std::ranges::any_of(steps, [](const StepPlan& step) {
          return step.isAfter || step.kind == StepPlan::Kind::Lookup;
      })) {}

QString Chain::scratchFolder() const {
    return host.scratchFolder.isEmpty() ? QDir::tempPath() : host.scratchFolder;
}

std::shared_ptr<duckdb::Instance> Chain::database() {
    if (m_database)
        return m_database;
    if (m_maySpill) {
        QDir().mkpath(scratchFolder());
        if (!m_spillFolder.emplace(scratchFolder()).isValid())
            throw Error(
                ErrorKind::Failed,
                Text::tr("Cannot make a folder in %1: %2").arg(scratchFolder(), m_spillFolder->errorString()),
                Text::tr("Check that the folder exists and that you may write there."));
    }
    m_database =
        duckdb::Instance::sandbox(host.memoryBytes, m_spillFolder ? m_spillFolder->path() : QString());
    return m_database;
}

std::shared_ptr<Spool> Chain::newSpool() const {
    QByteArray key = host.isSecret ? host.secret : QByteArray();
    if (host.isSecret && key.isEmpty())
        key = randomKey();
    return std::make_shared<Spool>(scratchFolder(), key);
}

QString Stage::label() const {
    // In the order of StepPlan::Kind.
    constexpr std::array names = {"ADD",  "DROP",        "RENAME",          "FILTER", "CAST",  "HASH",
                                  "MASK", "EXPAND JSON", "EXPAND XML",      "LOOKUP", "CHECK", "SQL",
                                  "EXEC", "PRINT",       "STOP WHEN EMPTY", "SINK",   "CALL"};
    return Text::tr("step %1, %2").arg(QString::number(position + 1), names.at(size_t(step.kind)));
}

QString Stage::rowName(const Fields& fields, const Batch& page, int64_t row, qint64 firstRow) const {
    return describeRow(fields, host().isSecret ? QStringList() : key, page, row, firstRow);
}

QString Stage::filledIn(const QString& sql, const SqlValues& more) const {
    SqlValues values = host().values;
    values.insert(more);
    for (const QString& name : variablesIn(sql)) {
        if (!values.contains(name))
            throw Error(ErrorKind::Invalid, Text::tr("The variable @%1 has no value here.").arg(name),
                        suggestion(name, values.keys(), Text::tr("Declare it.")));
    }
    return withValues(sql, values, true);
}

bool hasColumn(const Fields& fields, const QString& name) {
    return namesOf(fields).contains(name, Qt::CaseInsensitive);
}

Error unknownColumn(const Fields& fields, const QString& name) {
    const QStringList names = namesOf(fields);
    const QString list = names.mid(0, 20).join(", ") + (names.size() > 20 ? ", …" : "");
    return {
        ErrorKind::Invalid, Text::tr("There is no column \"%1\" here.").arg(name),
        suggestion(name, names, names.isEmpty() ? QString() : Text::tr("The columns are: %1.").arg(list))};
}

int columnAt(const Fields& fields, const QString& name) {
    if (const int exact = indexOf(fields, name); exact >= 0)
        return exact;
    QStringList alike = namesOf(fields);
    alike.removeIf([&](const QString& other) { return other.compare(name, Qt::CaseInsensitive) != 0; });
    if (alike.isEmpty())
        throw unknownColumn(fields, name);
    if (alike.size() > 1)
        throw Error(ErrorKind::Invalid,
                    Text::tr("\"%1\" could be the column \"%2\" or \"%3\".").arg(name, alike[0], alike[1]),
                    Text::tr("Write it in the column's own letter case."));
    return indexOf(fields, alike.front());
}

int assign(Fields& fields, Field field) {
    if (field.name.isEmpty())
        throw Error(ErrorKind::Invalid, Text::tr("A column needs a name."));
    if (!hasColumn(fields, field.name)) {
        fields.push_back(std::move(field));
        return int(fields.size()) - 1;
    }
    const int position = columnAt(fields, field.name);
    field.name = fields[position].name;
    fields[position] = std::move(field);
    return position;
}

QString placeOf(const QString& column, const QString& row) {
    if (column.isEmpty())
        return row;
    return Text::tr("column %1").arg(column) + (row.isEmpty() ? "" : ", " + row);
}

BatchStream mapped(BatchStream input, Fields fields, PageMap map, AtEnd atEnd) {
    return {std::move(fields),
            [next = std::move(input.next), map = std::move(map), atEnd = std::move(atEnd),
             rows = qint64(0)]() mutable -> Batch {
                while (const Batch page = next()) {
                    if (Batch result = map(page, std::exchange(rows, rows + rowCount(page))))
                        return result;
                }
                if (atEnd)
                    std::exchange(atEnd, nullptr)(rows);
                return nullptr;
            }};
}

std::function<Batch(const Batch&, const Columns&)> columnSetter(const Fields& fields,
                                                                std::vector<int> positions) {
    return [schema = arrowSchema(fields), positions = std::move(positions)](const Batch& page,
                                                                            const Columns& columns) {
        Columns all = page->column_data();
        all.resize(schema->num_fields());
        for (size_t i = 0; i < positions.size(); ++i)
            all[positions[i]] = columns[i];
        return arrow::RecordBatch::Make(schema, rowCount(page), std::move(all));
    };
}

Batch joined(const std::vector<Batch>& batches) {
    if (batches.size() < 2)
        return batches.empty() ? nullptr : batches.front();
    return must(arrow::ConcatenateRecordBatches(batches));
}

} // namespace penstock::steps
