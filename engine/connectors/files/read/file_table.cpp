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
                     QStringList reserved, QMap<QString, QString> currencies)
    : m_request(request), m_reserved(std::move(reserved)), m_currencies(std::move(currencies)),
      m_readsFiles(!parts.empty() && !parts.front().input.records && !parts.front().input.contents),
      m_rules(request) {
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
        if (isAdded(field.name))
            continue;
        Entry& entry = entryFor(field.name);
        entry.type = field.type.isBlank ? std::nullopt : std::optional(field.type);
        entry.evidence.currency = m_currencies.value(field.name);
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

const FileTable::Entry* FileTable::findEntry(const QString& name) const {
    const auto position = m_positions.find(keyOf(name));
    return position == m_positions.end() ? nullptr : &m_entries[*position];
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
                                                    : std::nullopt,
                                 isSheet(part.input));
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
        const Entry* known = findEntry(names[i]);
        const ColumnGuess::Context context{
            .given = given,
            .hint = hintFor(names[i], hint),
            .favoursPoint = reader->favoursPoint(),
            .file = part.input,
            .name = names[i],
            .isProtected = m_rules.isProtected(names[i]),
            .isKey = isKey(names[i]),
            .loadedAs = known != nullptr && known->type ? std::optional(known->type->kind) : std::nullopt,
            .hasNumbers = known != nullptr && known->evidence.sort == Evidence::Sort::Number};
        const ColumnGuess::Reading reading = staysText(names[i])
                                                 ? ColumnGuess::Reading{{}, {Evidence::Sort::Text}}
                                                 : guesses[i].settle(context);
        if (reading.evidence.sort == Evidence::Sort::None && !reading.evidence.hasGapWords &&
            reader->columns()[i].trimmed().isEmpty()) {
            part.columns.emplace_back();
            continue;
        }
        Entry& entry = entryFor(names[i]);
        addEvidence(entry, reading.evidence, guesses[i], part.input);
        part.columns.push_back({entry.name, reading.spelling});
    }
}

void FileTable::addEvidence(Entry& entry, const Evidence& evidence, const ColumnGuess& guess,
                            const FileInput& file) {
    using Sort = Evidence::Sort;
    const Evidence before = entry.evidence;
    entry.evidence.add(evidence);
    if (entry.type && !evidence.currency.isEmpty() && evidence.currency != entry.evidence.currency)
        throw Error(
            ErrorKind::Failed,
            Text::tr("The amounts are in %1, and earlier ones in %2.")
                .arg(evidence.currency, before.currency),
            Text::tr(
                "Give the column a type in \"types\": text keeps the signs from now on, and decimal drops them all."),
            file.name + ", " + Text::tr("column %1").arg(entry.name));
    if (entry.gapPlace.isEmpty() && evidence.hasGapWords)
        entry.gapPlace = file.at(guess.gapLine());
    if (entry.oddPlace.isEmpty() && evidence.sort != Sort::None)
        entry.oddPlace = file.name;
    if (entry.evidence.sort != Sort::Text || before.sort == Sort::Text)
        return;
    entry.oddPlace = guess.oddLine() != 0 ? file.at(guess.oddLine()) : file.name;
    const bool wasTyped =
        entry.type || before.sort != Sort::None || (guess.oddLine() != 0 && guess.beginsMostlyTyped());
    if (wasTyped && !staysText(entry.name) && !isChosen(entry.name))
        m_notes
            << Text::tr(
                   "\"%1\" is text because of the value at %2. If it should not be, set the object's \"null_values\" or \"types\", and re-sync it.")
                   .arg(entry.name, entry.oddPlace);
}

// Then its values' spelling does not matter, and must not stop the read.
bool FileTable::staysText(const QString& name) const {
    const Entry* entry = findEntry(name);
    return m_rules.isSkipped(name) ||
           (!isChosen(name) && entry != nullptr && entry->type && entry->type->kind == Kind::Text);
}

QStringList FileTable::notes() const {
    QStringList notes = m_notes;
    const Fields all = fields();
    for (size_t i = 0; i < m_entries.size(); ++i) {
        if (!m_entries[i].gapPlace.isEmpty() && all[i].type.kind != Kind::Text)
            notes << Text::tr(
                         "In \"%1\", words such as n/a and errors of formulas are NULL. The first is at %2.")
                         .arg(all[i].name, m_entries[i].gapPlace);
    }
    return notes;
}

QMap<QString, QString> FileTable::currencies() const {
    QMap<QString, QString> signs;
    for (const Entry& entry : m_entries) {
        if (!entry.evidence.currency.isEmpty())
            signs[entry.name] = entry.evidence.currency;
    }
    return signs;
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

bool FileTable::hasOnlyGaps(const QString& field) const {
    return isUnseen(field) && findEntry(field)->evidence.hasGapWords;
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
    // But one slip in a file must not make them text for good, so there it takes codes such as 007.
    for (const Entry& entry : m_entries) {
        const Kind kind = entry.type.value_or(Type()).kind;
        const bool mayTurn = kind == Kind::Int64 && !(m_readsFiles && entry.evidence.hasNonDigits);
        if (kind != Kind::Text && !mayTurn && kind != Kind::Json && !isChosen(entry.name) &&
            !m_rules.isSkipped(entry.name) && entry.evidence.type(entry.type).kind == Kind::Text)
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
