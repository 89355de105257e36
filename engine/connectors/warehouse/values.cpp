#include "engine/connectors/warehouse/values.h"

#include "engine/connectors/files/write/encoder.h"
#include "engine/connectors/output_text.h"
#include "engine/connectors/sql/standard_limits.h"
#include "engine/core/decimals.h"
#include "engine/core/error.h"
#include "engine/core/moments.h"
#include "engine/core/temporary_folder.h"
#include "engine/core/value_text.h"

#include <QRegularExpression>

#include <arrow/array/data.h>
#include <arrow/record_batch.h>
#include <arrow/type.h>

namespace penstock::warehouse {
namespace {

constexpr qint64 fileBytes = qint64(256) << 20;

std::string wireText(const Type& type, const ColumnView& column, int64_t row) {
    if (type.array) {
        std::string json;
        appendJson(json, type, column, row);
        return json;
    }
    return type.kind == Kind::TimestampTz ? timestampText(column.fixed<int64_t>(row), "+00:00")
                                          : outputText(type, column, row);
}

void appendWire(ColumnBuilder& out, const Type& type, const ColumnView& column, int64_t row) {
    if (column.isNull(row))
        out.appendNull();
    else if (!type.array && type.kind == Kind::Int16)
        out.appendFixed<int64_t>(column.fixed<int16_t>(row));
    else if (!type.array && type.kind == Kind::Int32)
        out.appendFixed<int64_t>(column.fixed<int32_t>(row));
    else if (!type.array && type.kind == Kind::Float32)
        out.appendFixed<double>(column.fixed<float>(row));
    else
        out.appendBytes(wireText(type, column, row));
}

QString differs(const QStringList& left, const QStringList& right, const std::vector<Type>& /*types*/) {
    QStringList parts;
    for (qsizetype i = 0; i < left.size(); ++i)
        parts << '(' + left[i] + ") IS DISTINCT FROM (" + right[i] + ')';
    return parts.join(" OR ");
}

} // namespace

Type wireType(const Type& type) {
    if (type.array)
        return {Kind::Text};
    if (isInteger(type.kind))
        return {Kind::Int64};
    if (type.kind == Kind::Float32 || type.kind == Kind::Float64)
        return {Kind::Float64};
    return {type.kind == Kind::Boolean || type.kind == Kind::Binary ? type.kind : Kind::Text};
}

BatchStream onTheWire(BatchStream rows) {
    Fields fields;
    for (const Field& field : rows.fields)
        fields.push_back({'c' + QString::number(fields.size()), wireType(field.type)});
    return {fields, [rows = std::move(rows), schema = arrowSchema(fields)]() -> Batch {
                const Batch batch = rows.next();
                if (!batch)
                    return nullptr;
                const std::vector<ColumnView> views = viewsOf(batch);
                arrow::ArrayDataVector columns = batch->column_data();
                for (size_t i = 0; i < columns.size(); ++i) {
                    const auto& type = schema->field(int(i))->type();
                    if (columns[i]->type->Equals(type))
                        continue;
                    ColumnBuilder column(type);
                    for (int64_t row = 0; row < batch->num_rows(); ++row)
                        appendWire(column, rows.fields[i].type, views[i], row);
                    columns[i] = column.finish();
                }
                return arrow::RecordBatch::Make(schema, batch->num_rows(), std::move(columns));
            }};
}

void appendStored(ColumnBuilder& texts, const Type& type, const ColumnView& column, int64_t row) {
    if (column.isNull(row))
        texts.appendNull();
    else if (type.array)
        texts.appendBytes(wireText(type, column, row));
    else if (type.kind == Kind::Float32) // to SQL, zero has no sign
        texts.appendBytes(floatText(column.fixed<float>(row) + 0.0));
    else if (type.kind == Kind::Float64)
        texts.appendBytes(floatText(column.fixed<double>(row) + 0.0));
    else
        texts.appendBytes(valueText(type, column, row));
}

Batch spelled(const Fields& fields, const Batch& batch) {
    if (!batch)
        return nullptr;
    BatchBuilder texts(Fields(fields.size()));
    const std::vector<ColumnView> columns = viewsOf(batch);
    for (size_t i = 0; i < fields.size(); ++i) {
        for (int64_t row = 0; row < batch->num_rows(); ++row)
            appendStored(texts[i], fields[i].type, columns[i], row);
    }
    return texts.finish();
}

void forEachFile(const BatchStream& rows, const std::function<void(const QString&, const QString&)>& take) {
    const TemporaryFolder folder;
    if (!folder.isValid())
        throw Error(ErrorKind::Failed,
                    Text::tr("No temporary folder can be made: %1").arg(folder.errorString()),
                    Text::tr("Set TMPDIR to a folder that you may write."));
    const QString path = folder.filePath("rows.parquet");
    Batch batch = rows.next();
    int64_t row = 0;
    for (int number = 0; batch; ++number) {
        const auto encoder = files::parquetOutput().open({path, rows.fields, fileBytes});
        while (batch && (row += encoder->write(batch, row)) == batch->num_rows()) {
            batch = rows.next();
            row = 0;
        }
        encoder->finish();
        take(path, QString("%1.parquet").arg(number));
    }
}

sql::Dialect commonDialect(QString label, SqlSyntax syntax, const QString& textType) {
    sql::Dialect dialect{.label = std::move(label),
                         .maxNameBytes = 255,
                         .nullSafeEqual = "%1 IS NOT DISTINCT FROM %2",
                         .differs = differs,
                         .findUnfit = sql::findBeyondStandard,
                         .syntax = syntax,
                         .changesCommit = true,
                         .widensInPlace = [](const Type&, const Type&) { return false; }};
    dialect.phrases.isNotTrue = dialect.phrases.fails = "NOT COALESCE(%1, FALSE)"; // Snowflake has no IS TRUE
    dialect.phrases.asText = "CAST(%1 AS " + textType + ')';
    dialect.phrases.begin = "BEGIN TRANSACTION";
    return dialect;
}

Type declared(Kind kind, const char* system, const QString& native) {
    Type type{.kind = kind, .system = system, .native = native};
    if (kind == Kind::Decimal) {
        static const QRegularExpression digits(R"(\(\s*(\d+)\s*(?:,\s*(\d+)\s*)?\))");
        const QRegularExpressionMatch match = digits.match(native);
        type.precision = match.captured(1).toInt();
        type.scale = match.captured(2).toInt();
    }
    return type;
}

QString baseName(const QString& native) {
    static const QRegularExpression word(R"(\w+)");
    return word.match(native).captured().toUpper();
}

} // namespace penstock::warehouse
