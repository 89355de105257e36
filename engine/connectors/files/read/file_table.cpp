#include "engine/connectors/files/read/file_table.h"

#include "engine/connectors/files/read/limits.h"
#include "engine/connectors/files/read/parquet_reader.h"
#include "engine/connectors/files/read/tidy_cells.h"
#include "engine/connectors/type_names.h"
#include "engine/core/spelling.h"

#include <QRegularExpression>
#include <QSet>

namespace penstock::files {
namespace {

bool isAdded(const QString& name) {
    return name == fileField || name == lineField || name == modifiedField;
}

Spelling givenSpelling(const Settings& settings) {
    Spelling given;
    if (const QString mark = settings["decimal"]; mark == "point" || mark == "comma")
        given.separator = mark == "point" ? '.' : ',';
    if (const QString order = settings["date_order"]; order == "dmy" || order == "mdy")
        given.order = order == "dmy" ? DateOrder::DayFirst : DateOrder::MonthFirst;
    given.allowsShortYears = given.order.has_value();
    return given;
}

/// What the file's columns prove. Where they disagree on numbers, points win; on dates, nothing does.
Spelling hintOf(const std::vector<ColumnGuess>& guesses) {
    Spelling hint;
    QSet<int> orders;
    for (const ColumnGuess& guess : guesses) {
        const Spelling proven = guess.proven();
        if (proven.separator && hint.separator != '.')
            hint.separator = proven.separator;
        if (proven.order)
            orders << int(*proven.order);
    }
    if (orders.size() == 1)
        hint.order = DateOrder(*orders.begin());
    return hint;
}

} // namespace

QString formatOfName(const QString& name) {
    static const QRegularExpression extension(R"(\.(\w+?)(\.gz|\.zst|\.zstd)?$)",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QHash<QString, QString> formats = {
        {"csv", "csv"},    {"tsv", "csv"},    {"tab", "csv"},     {"txt", "csv"},        {"psv", "csv"},
        {"json", "json"},  {"jsonl", "json"}, {"ndjson", "json"}, {"xml", "xml"},        {"xlsx", "excel"},
        {"xlsm", "excel"}, {"xls", "excel"},  {"ods", "excel"},   {"parquet", "parquet"}};
    return formats.value(extension.match(name).captured(1).toLower());
}

QString formatOf(const FileInput& file) {
    const QString setting = file.settings.value("format", "auto");
    QString format = setting == "auto" ? formatOfName(file.name) : setting;
    if (format.isEmpty())
        throw Error(ErrorKind::Failed, Text::tr("The file's name does not tell its format."),
                    Text::tr("Set the object's \"format\", or narrow its \"match\"."), file.name);
    return format;
}

std::unique_ptr<CellReader> openCells(const FileInput& file) {
    const QString format = formatOf(file);
    if (format == "json" || format == "xml")
        return tidied(format == "json" ? openJson(file) : openXml(file), file, false);
    return tidied(format == "excel" ? openExcel(file) : openCsv(file), file, true);
}

FileTable::FileTable(const ScanRequest& request) {
    for (const QString& name : request.ignored)
        m_ignored << keyOf(name);
    for (const Field& field : request.previous) {
        if (!isAdded(field.name))
            entryFor(field.name).type = field.type;
    }
    for (const auto [name, text] : request.types.asKeyValueRange()) {
        const std::optional<Type> type = chosenType(text);
        if (!type)
            throw Error(ErrorKind::Failed, chosenTypeProblem(text), {}, Text::tr("column %1").arg(name));
        m_chosen[keyOf(name)] = {name, *type};
    }
}

QString FileTable::keyOf(const QString& name) {
    static const QRegularExpression gaps(R"((?<=[^\s_-])[\s_-]+(?=[^\s_-]))",
                                         QRegularExpression::UseUnicodePropertiesOption);
    return name.normalized(QString::NormalizationForm_C).toCaseFolded().remove(gaps);
}

QStringList FileTable::distinctNames(const QStringList& written) {
    QSet<QString> taken = {fileField, lineField, modifiedField};
    QStringList names;
    for (const QString& each : written) {
        const QString wanted =
            each.simplified().isEmpty() ? "column_" + QString::number(names.size() + 1) : each.simplified();
        QString name = wanted;
        for (int number = 2; taken.contains(keyOf(name)); ++number)
            name = wanted + '_' + QString::number(number);
        taken << keyOf(name);
        names << name;
    }
    return names;
}

FileTable::Entry& FileTable::entryFor(const QString& name) {
    const size_t position = m_positions.value(keyOf(name), m_entries.size());
    if (position == m_entries.size()) {
        if (position == maxColumns)
            throw Error(ErrorKind::Failed,
                        Text::tr("Together the files have over %1 columns.").arg(maxColumns),
                        Text::tr("Narrow the object's \"match\"."));
        m_positions[keyOf(name)] = position;
        m_entries.push_back({name});
    }
    return m_entries[position];
}

void FileTable::add(FilePart& part, bool wholly) {
    part.columns.clear();
    formatOf(part.input) == "parquet" ? addParquet(part) : addCells(part, wholly);
}

void FileTable::addParquet(FilePart& part) {
    const Fields declared = parquetFields(part.input);
    const QStringList names = distinctNames(namesOf(declared));
    for (size_t i = 0; i < declared.size(); ++i) {
        Entry& entry = entryFor(names[qsizetype(i)]);
        entry.type = entry.type ? widen(*entry.type, declared[i].type) : declared[i].type;
        if (!entry.type)
            throw Error(
                ErrorKind::Failed,
                Text::tr("Its type, %1, does not go with its type in other files.")
                    .arg(typeLabel(declared[i].type)),
                Text::tr(
                    "Take the files that differ out of the object's \"match\", and re-sync it if they were loaded."),
                part.input.name + ", " + Text::tr("column %1").arg(entry.name));
        part.columns.push_back({entry.name});
    }
}

void FileTable::addCells(FilePart& part, bool wholly) {
    const std::unique_ptr<CellReader> reader = openCells(part.input);
    std::vector<ColumnGuess> guesses;
    QStringList names;
    const auto followColumns = [&] {
        if (names.size() != reader->columns().size())
            names = distinctNames(reader->columns());
        for (auto i = qsizetype(guesses.size()); i < names.size(); ++i)
            guesses.emplace_back(isChosen(names[i]) ? std::optional(m_chosen[keyOf(names[i])].type.kind)
                                                    : std::nullopt);
    };
    Page page;
    for (bool more = true; more && reader->next(page); more = wholly) {
        followColumns();
        for (size_t i = 0; i < page.columns.size(); ++i) {
            for (size_t row = 0; row < page.lines.size(); ++row)
                guesses[i].add(page.columns[i][row], page.lines[row]);
        }
    }
    followColumns();

    const Spelling given = givenSpelling(part.input.settings);
    const Spelling hint = hintOf(guesses);
    for (qsizetype i = 0; i < names.size(); ++i) {
        const ColumnGuess::Reading reading =
            staysText(names[i])
                ? ColumnGuess::Reading{{}, {Evidence::Sort::Text}}
                : guesses[i].settle(given, hint, reader->favoursPoint(), part.input, names[i]);
        if (reading.evidence.sort == Evidence::Sort::None && reader->columns()[i].trimmed().isEmpty()) {
            part.columns.emplace_back();
            continue;
        }
        Entry& entry = entryFor(names[i]);
        const bool turnsText =
            reading.evidence.sort == Evidence::Sort::Text && entry.evidence.sort != Evidence::Sort::Text;
        if (turnsText && guesses[i].oddLine() != 0 && !staysText(names[i]) && !isChosen(names[i]))
            m_notes
                << Text::tr(
                       "\"%1\" is text because of the value at %2. If it should not be, set the object's \"null_values\" or \"types\".")
                       .arg(entry.name, part.input.at(guesses[i].oddLine()));
        entry.evidence.add(reading.evidence);
        part.columns.push_back({entry.name, reading.spelling});
    }
}

// Then its values' spelling does not matter, and must not stop the read.
bool FileTable::staysText(const QString& name) const {
    const QString key = keyOf(name);
    const std::optional<Type> type =
        m_positions.contains(key) ? m_entries[m_positions[key]].type : std::nullopt;
    return m_ignored.contains(key) || (!isChosen(name) && type && type->kind == Kind::Text);
}

Fields FileTable::fields() const {
    Fields fields;
    for (const Entry& entry : m_entries)
        fields.push_back({entry.name, isChosen(entry.name) ? m_chosen[keyOf(entry.name)].type
                                                           : entry.evidence.type(entry.type)});
    fields.insert(fields.end(), {{fileField, {Kind::Text}, false},
                                 {lineField, {Kind::Int64}, false},
                                 {modifiedField, {Kind::TimestampTz}, false}});
    return fields;
}

bool FileTable::isUnseen(const QString& field) const {
    const Entry& entry = m_entries.at(m_positions[keyOf(field)]);
    return !entry.type && entry.evidence.sort == Evidence::Sort::None && !isChosen(field);
}

void FileTable::requireChosenFields() const {
    for (const Field& chosen : m_chosen) {
        if (!m_positions.contains(keyOf(chosen.name)))
            throw Error(ErrorKind::Failed, Text::tr("The files have no column \"%1\".").arg(chosen.name),
                        suggestion(chosen.name, namesOf(fields()),
                                   Text::tr("Remove it from the object's \"types\".")),
                        "types");
    }
}

} // namespace penstock::files
