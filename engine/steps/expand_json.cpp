#include "engine/connectors/sql/select.h"
#include "engine/core/column_builder.h"
#include "engine/core/value_text.h"
#include "engine/steps/computation.h"

#include <QRandomGenerator>

namespace penstock::steps {
namespace {

constexpr auto documentColumn = "_penstock_document";

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// The length of the JSON number that `text` starts with, as far as it is well formed.
size_t numberLength(std::string_view text) {
    size_t end = text.starts_with('-') ? 1 : 0;
    const auto digitsFrom = [&](size_t from) {
        size_t at = from;
        while (at < text.size() && isDigit(text[at]))
            ++at;
        end = at > from ? at : end;
        return at > from;
    };
    if (text.substr(end).starts_with('0'))
        ++end;
    else if (!digitsFrom(end))
        return end;
    if (text.substr(end).starts_with('.'))
        digitsFrom(end + 1);
    if (end + 1 < text.size() && (text[end] == 'e' || text[end] == 'E'))
        digitsFrom(end + (text[end + 1] == '+' || text[end + 1] == '-' ? 2 : 1));
    return end;
}

/// DuckDB reads a number with a fraction as a double, which loses digits. So each such number goes in as a
/// string that starts with a mark, and comes out bare again.
class NumberGuard {
public:
    void wrap(std::string_view document, std::string& result) const {
        result.clear();
        size_t copied = 0;
        for (size_t at = 0; at < document.size(); ++at) {
            if (document[at] == '"') {
                for (++at; at < document.size() && document[at] != '"'; ++at)
                    at += document[at] == '\\' ? 1 : 0;
            } else if (document[at] == '-' || isDigit(document[at])) {
                const std::string_view number = document.substr(at, numberLength(document.substr(at)));
                if (number.find_first_of(".eE") != std::string_view::npos) {
                    result.append(document.substr(copied, at - copied)).append(m_opening).append(number) +=
                        '"';
                    copied = at + number.size();
                }
                at += number.size() - 1;
            }
        }
        result.append(document.substr(copied));
    }

    void unwrap(std::string_view value, std::string& result) const {
        result.clear();
        if (const std::string_view mark = std::string_view(m_opening).substr(1); value.starts_with(mark))
            value.remove_prefix(mark.size());
        for (size_t at = 0; (at = value.find(m_opening)) != std::string_view::npos;) {
            const size_t start = at + m_opening.size();
            const size_t end = std::min(value.find('"', start), value.size() - 1);
            result.append(value.substr(0, at)).append(value.substr(start, end - start));
            value.remove_prefix(end + 1);
        }
        result.append(value);
    }

private:
    std::string m_opening =
        "\"#" + QString::number(QRandomGenerator::system()->generate64(), 36).toStdString() + '#';
};

/// A text column of what `change` makes of each value. It returns false for NULL.
template <class Change>
std::shared_ptr<arrow::ArrayData> rewritten(const ColumnView& column, int64_t rows, const Change& change) {
    ColumnBuilder values(arrowType({Kind::Text}));
    std::string text;
    for (int64_t row = 0; row < rows; ++row)
        !column.isNull(row) && change(row, text) ? values.appendBytes(text) : values.appendNull();
    return values.finish();
}

/// A path may leave out its "$.", which DuckDB would take for one long key.
QString fullPath(const QString& written) {
    QString path = written.trimmed();
    if (path.startsWith('$') || path.startsWith('/'))
        return path;
    return (path.startsWith('[') ? "$" : "$.") + path;
}

} // namespace

BatchStream withJsonValues(const Stage& stage, BatchStream input) {
    const int position = columnAt(input.fields, stage.step.columns.value(0));
    const Field document = input.fields[position];
    if (stage.step.pairs.empty())
        return input;
    Fields fields = input.fields;
    std::vector<int> positions;
    QStringList paths;
    for (const auto& [name, path] : stage.step.pairs) {
        positions.push_back(assign(fields, {name, {Kind::Text}}));
        paths << sql::literal(fullPath(path));
    }
    QStringList values;
    for (qsizetype i = 1; i <= paths.size(); ++i) // DuckDB makes the call that they share once
        values << QString("json_extract_string(%1, [%2])[%3]")
                      .arg(documentColumn, paths.join(", "), QString::number(i));

    const NumberGuard guard;
    Fields guarded = input.fields;
    const int guardedPosition = assign(guarded, {documentColumn, {Kind::Text}});
    input =
        mapped(std::move(input), guarded,
               [=, set = columnSetter(guarded, {guardedPosition})](const Batch& page, qint64) {
                   const ColumnView column = viewsOf(page, {position}).front();
                   return set(page, {rewritten(column, rowCount(page), [&](int64_t row, std::string& text) {
                                  guard.wrap(valueText(document.type, column, row), text);
                                  return text.find_first_not_of(" \t\r\n") != std::string::npos;
                              })});
               });

    Computation computation{
        .table = std::make_shared<DataTable>(std::make_shared<Session>(stage), guarded, SqlShape()),
        .values = values.join(", "),
        .fields = pick(fields, positions)};
    computation.table->describe(computation.select());
    computation.table->resultColumn = document.name;
    computation.table->valueError =
        Error(ErrorKind::Failed, Text::tr("The value is not valid JSON."),
              Text::tr("Mend it in the source, or first filter on json_valid()."));
    return computed(
        std::move(computation), std::move(input), fields,
        [guard, set = columnSetter(fields, positions)](const Batch& page, const Columns& found, qint64) {
            Columns columns;
            for (const auto& data : found) {
                const ColumnView column(*data);
                columns.push_back(rewritten(column, rowCount(page), [&](int64_t row, std::string& text) {
                    guard.unwrap(column.bytes(row), text);
                    return true;
                }));
            }
            return set(page, columns);
        });
}

} // namespace penstock::steps
