#include "engine/connectors/files/read/file_table.h"

#include "engine/connectors/files/read/file_format.h"
#include "engine/connectors/files/read/limits.h"
#include "engine/connectors/files/read/parquet_reader.h"
#include "engine/connectors/type_names.h"
#include "engine/core/spelling.h"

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

/// What these prove, where they do not contradict each other.
Spelling agreed(const std::vector<Spelling>& proofs) {
    QSet<char> separators;
    QSet<int> orders;
    for (const Spelling& proven : proofs) {
        if (proven.separator)
            separators << *proven.separator;
        if (proven.order)
            orders << int(*proven.order);
    }
    return {separators.size() == 1 ? std::optional(*separators.begin()) : std::nullopt,
            orders.size() == 1 ? std::optional(DateOrder(*orders.begin())) : std::nullopt};
}

/// What a file's columns prove. Beside numbers with points, what has commas is more likely a list.
Spelling hintOf(const std::vector<ColumnGuess>& guesses) {
    std::vector<Spelling> proofs;
    std::ranges::transform(guesses, std::back_inserter(proofs), &ColumnGuess::proven);
    Spelling hint = agreed(proofs);
    if (std::ranges::count(proofs, '.', &Spelling::separator) > 0)
        hint.separator = '.';
    return hint;
}

} // namespace

FileTable::FileTable(const ScanRequest& request, std::vector<FilePart>& parts, bool wholly,
                     QStringList reserved)
    : m_request(request), m_reserved(std::move(reserved)), m_rules(request) {
    for (const auto [name, text] : request.types.asKeyValueRange()) {
        const std::optional<Type> type = chosenType(text);
        if (!type)
            throw Error(ErrorKind::Failed, chosenTypeProblem(text), {}, Text::tr("column %1").arg(name));
        m_chosen[keyOf(name)] = {name, *type};
    }
    // What one file leaves open, a later one may prove; then all are looked at again.
    try {
        addAll(parts, wholly);
    } catch (const Error&) {
        if (!m_hasGuessed || parts.size() < 2)
            throw;
    }
    if (m_hasGuessed && parts.size() > 1)
        addAll(parts, wholly);
    m_rules.requireNoStandIns();
    requireFit();
}

void FileTable::addAll(std::vector<FilePart>& parts, bool wholly) {
    m_entries.clear();
    m_positions.clear();
    m_notes.clear();
    for (const Field& field : m_request.previous) {
        if (!isAdded(field.name))
            entryFor(field.name).type = field.type.isBlank ? std::nullopt : std::optional(field.type);
    }
    std::optional<Error> first;
    for (FilePart& part : parts) {
        try {
            part.columns.clear();
            formatOf(part.input) == "parquet" ? addParquet(part) : addCells(part, wholly);
        } catch (const Error& error) {
            if (!m_hasGuessed || error.kind() == ErrorKind::Canceled)
                throw;
            first = first.value_or(error);
        }
    }
    if (first)
        throw Error(*first);
}

QStringList FileTable::distinctNames(const QStringList& written) const {
    QSet<QString> taken = {fileField, lineField, modifiedField};
    for (const QString& name : m_reserved)
        taken << keyOf(name);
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

void FileTable::addParquet(FilePart& part) {
    const Fields declared = parquetFields(part.input);
    const QStringList names = distinctNames(namesOf(declared));
    m_rules.addFile(part.input.name, namesOf(declared), names);
    for (size_t i = 0; i < declared.size(); ++i) {
        Entry& entry = entryFor(names[qsizetype(i)]);
        // Timestamps are text in a file where they have nanoseconds, and so must be in the others.
        const auto isFallback = [](const Type& type) {
            return type.kind == Kind::Text && type.inferred && !type.isBlank;
        };
        const Type earlier = entry.type.value_or(declared[i].type);
        entry.type = isFallback(earlier)            ? earlier
                     : isFallback(declared[i].type) ? declared[i].type
                                                    : widen(earlier, declared[i].type);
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

    m_rules.addFile(part.input.name, reader->columns(), names);
    for (qsizetype i = 0; i < names.size(); ++i) {
        std::vector<Spelling>& known = m_proven[keyOf(names[i])];
        if (std::ranges::count(known, guesses[i].proven()) == 0)
            known.push_back(guesses[i].proven());
        m_hasGuessed = m_hasGuessed || guesses[i].isInDoubt();
    }

    const Spelling given = givenSpelling(part.input.settings);
    const Spelling hint = hintOf(guesses);
    for (qsizetype i = 0; i < names.size(); ++i) {
        const ColumnGuess::Reading reading =
            staysText(names[i]) ? ColumnGuess::Reading{{}, {Evidence::Sort::Text}}
                                : guesses[i].settle({given, hintFor(names[i], hint), reader->favoursPoint(),
                                                     part.input, names[i], m_rules.isProtected(names[i])});
        if (reading.evidence.sort == Evidence::Sort::None && reader->columns()[i].trimmed().isEmpty()) {
            part.columns.emplace_back();
            continue;
        }
        Entry& entry = entryFor(names[i]);
        const bool turnsText =
            reading.evidence.sort == Evidence::Sort::Text && entry.evidence.sort != Evidence::Sort::Text;
        if (entry.oddPlace.isEmpty() && reading.evidence.sort != Evidence::Sort::None)
            entry.oddPlace = part.input.name;
        const qint64 oddLine = guesses[i].oddLine();
        const bool wasInteger = entry.type && entry.type->kind == Kind::Int64;
        if (turnsText && (oddLine != 0 || wasInteger) && !staysText(names[i]) && !isChosen(names[i])) {
            entry.oddPlace = oddLine != 0 ? part.input.at(oddLine) : part.input.name;
            m_notes
                << Text::tr(
                       "\"%1\" is text because of the value at %2. If it should not be, set the object's \"null_values\" or \"types\", and re-sync it.")
                       .arg(entry.name, entry.oddPlace);
        } else if (turnsText) {
            entry.oddPlace = part.input.name;
        }
        entry.evidence.add(reading.evidence);
        part.columns.push_back({entry.name, reading.spelling});
    }
}

// Then its values' spelling does not matter, and must not stop the read.
bool FileTable::staysText(const QString& name) const {
    const QString key = keyOf(name);
    const std::optional<Type> type =
        m_positions.contains(key) ? m_entries[m_positions[key]].type : std::nullopt;
    return m_rules.isSkipped(name) || (!isChosen(name) && type && type->kind == Kind::Text);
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

bool FileTable::isKey(const QString& field) const {
    return std::ranges::any_of(m_request.key,
                               [&](const QString& name) { return keyOf(name) == keyOf(field); });
}

Spelling FileTable::hintFor(const QString& name, const Spelling& inFile) const {
    const Spelling inOthers = agreed(m_proven[keyOf(name)]);
    return {inFile.separator ? inFile.separator : inOthers.separator,
            inFile.order ? inFile.order : inOthers.order};
}

void FileTable::requireFit() const {
    // As text, new rows would be spelled otherwise than those already loaded. Only integers would not.
    for (const Entry& entry : m_entries) {
        const Kind kind = entry.type.value_or(Type()).kind;
        if (kind != Kind::Text && kind != Kind::Int64 && kind != Kind::Json && !isChosen(entry.name) &&
            entry.evidence.type(entry.type).kind == Kind::Text)
            throw Error(
                ErrorKind::Failed,
                Text::tr("A value does not fit the column's type so far, %1.").arg(typeLabel(*entry.type)),
                Text::tr(
                    "Mend it, add it to the object's \"null_values\", or give the column a type in \"types\": text takes anything."),
                entry.oddPlace + ", " + Text::tr("column %1").arg(entry.name));
    }
    for (const Field& chosen : m_chosen) {
        if (!m_positions.contains(keyOf(chosen.name)))
            throw Error(ErrorKind::Failed, Text::tr("The files have no column \"%1\".").arg(chosen.name),
                        suggestion(chosen.name, namesOf(fields()),
                                   Text::tr("Remove it from the object's \"types\".")),
                        "types");
    }
}

} // namespace penstock::files
