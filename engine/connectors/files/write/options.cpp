#include "engine/connectors/files/write/options.h"

#include "engine/connectors/files/write/file_destination.h"
#include "engine/core/byte_size.h"
#include "engine/core/spelling.h"

#include <QRegularExpression>

#include <algorithm>

namespace penstock::files {
namespace {

constexpr auto defaultName = "{object}/{partition}/{sequence}-{part}";
constexpr auto defaultSize = "256 MB";
constexpr qint64 leastFileBytes = 1000;
constexpr qint64 mostFileBytes = 5'000'000'000; // what S3 copies in one request, which is how it renames

const QRegularExpression& placeholder() {
    static const QRegularExpression pattern(R"(\{([^{}]*)\})");
    return pattern;
}

const std::vector<OutputFormat>& formats() {
    static const std::vector<OutputFormat> all = {parquetOutput(), csvOutput(), jsonLinesOutput(),
                                                  xmlOutput()};
    return all;
}

QString valueOf(const Settings& settings, const QString& key, const QString& otherwise = {}) {
    const QString value = settings[key].trimmed();
    return value.isEmpty() ? otherwise : value;
}

qsizetype choiceOf(const Settings& settings, const QString& key) {
    const std::vector<Setting> all = destinationSettings();
    const QStringList& choices = std::ranges::find(all, key, &Setting::key)->choices;
    const qsizetype index = choices.indexOf(valueOf(settings, key, choices.front()).toLower());
    if (index < 0)
        throw Error(ErrorKind::Invalid, Text::tr("\"%1\" must be one of: %2.").arg(key, choices.join(", ")));
    return index;
}

qint64 fileSizeOf(const QString& text) {
    const qint64 bytes = parseSize(text).value_or(0);
    if (bytes < leastFileBytes || bytes > mostFileBytes)
        throw Error(ErrorKind::Invalid, Text::tr("\"%1\" is not a size from 1 kB to 5 GB.").arg(text),
                    Text::tr("Write it like \"100 MB\"."), "max_file_size");
    return bytes;
}

PartitionRule parsePartition(const QString& text) {
    static const QRegularExpression call(R"(^(year|month|day)\s*\((.+)\)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const auto match = call.match(text);
    return match.hasMatch() ? PartitionRule{match.captured(2).trimmed(), match.captured(1).toLower()}
                            : PartitionRule{text};
}

Error badName(const QString& message, const QString& remedy = {}) {
    return {ErrorKind::Invalid, message,
            remedy.isEmpty() ? Text::tr("The default is \"%1\".").arg(defaultName) : remedy, "file_name"};
}

} // namespace

QString pathPart(const QString& name) {
    // What some file system forbids, and what readers take for a pattern or a partition.
    static const QRegularExpression unsafe(R"([\x00-\x1F\x7F\x{FFFD}/\\:*?"<>|%=@\[\]{}]|^[. ~]|[. ]\z)");
    QString part;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : unsafe.globalMatch(name)) {
        part += name.mid(done, match.capturedStart() - done) + '%' +
                match.captured().toUtf8().toHex('%').toUpper();
        done = match.capturedEnd();
    }
    return part + name.mid(done);
}

NameTemplate::NameTemplate(const QString& text, const QString& suffix)
    : m_text(text.endsWith('.' + suffix, Qt::CaseInsensitive) ? text : text + '.' + suffix) {
    const QStringList known = {"object", "sequence", "part", "partition", "pipeline", "date"};
    for (const QRegularExpressionMatch& match : placeholder().globalMatch(text)) {
        if (!known.contains(match.captured(1)))
            throw badName(
                Text::tr("There is no placeholder %1.").arg(match.captured()),
                suggestion(match.captured(1), known, Text::tr("Use one of: %1.").arg(known.join(", "))));
    }
    static const QRegularExpression runTogether(R"(\}\d*\{)");
    if (!has("object") || !has("sequence") || !has("part") || text.contains(runTogether))
        throw badName(Text::tr(
            "To give each file a name of its own, it needs {object}, {sequence} and {part}, with a sign such as - between placeholders."));
    const QStringList parts = m_text.split('/');
    for (const QString& part : parts) {
        const QString plain = QString(part).replace(placeholder(), "x").remove('=');
        if (plain.isEmpty() || pathPart(plain) != plain || plain == stateFolder)
            throw badName(
                Text::tr("\"%1\" cannot be the name of a file or folder inside the destination.").arg(part));
        if (part.contains("{partition}") && part != "{partition}")
            throw badName(Text::tr("{partition} must be a folder of its own."));
    }
}

QString NameTemplate::fill(const Values& values) const {
    QString path;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder().globalMatch(m_text)) {
        path += m_text.mid(done, match.capturedStart() - done) + values[match.captured(1)];
        done = match.capturedEnd();
    }
    return (path + m_text.mid(done)).split('/', Qt::SkipEmptyParts).join('/');
}

WriteOptions::WriteOptions(const Settings& settings)
    : format(formats().at(choiceOf(settings, "format"))),
      name(valueOf(settings, "file_name", defaultName), format.name),
      partition(parsePartition(valueOf(settings, "partition_by"))),
      maxFileBytes(fileSizeOf(valueOf(settings, "max_file_size", defaultSize))),
      spreadsheet(Spreadsheet(choiceOf(settings, "spreadsheet"))),
      ignoresMissing(choiceOf(settings, "missing_files") == 1) {
    if (!partition.field.isEmpty() && !name.has("partition"))
        throw badName(Text::tr("With \"partition_by\", it needs the folder {partition}."));
}

QString WriteOptions::layout() const {
    const int guard = format.name == "csv" ? int(spreadsheet) : 0;
    return QStringList{name.text(), partition.field, partition.period, QString::number(guard)}.join('|');
}

std::vector<Setting> destinationSettings() {
    using Input = Setting::Input;
    QStringList names;
    for (const OutputFormat& format : formats())
        names << format.name;
    std::vector<Setting> settings = {
        {.key = "format", .label = Text::tr("Format"), .input = Input::Choice, .choices = names},
        {.key = "partition_by",
         .label = Text::tr("Partition by"),
         .help = Text::tr(
             "A folder for each value of a field, or for each year(field), month(field) or day(field). day(_penstock_synced_at) is the day of the sync."),
         .example = "month(created_at)"},
        {.key = "file_name",
         .label = Text::tr("File names"),
         .help = Text::tr(
             "A path with {object}, {sequence} and {part}, and if you like {partition}, {pipeline} and {date}."),
         .example = defaultName,
         .advanced = true},
        {.key = "max_file_size",
         .label = Text::tr("Largest file"),
         .help = Text::tr("Further rows go into the next file."),
         .example = defaultSize,
         .advanced = true},
        {.key = "spreadsheet",
         .label = Text::tr("CSV for spreadsheets"),
         .input = Input::Choice,
         .help = Text::tr(
             "safe: text that a spreadsheet would run as a formula gets an apostrophe before it. excel: also marks the file as UTF-8. off: text is untouched."),
         .choices = {"safe", "excel", "off"},
         .advanced = true},
        {.key = "missing_files",
         .label = Text::tr("If files are taken away"),
         .input = Input::Choice,
         .help = Text::tr(
             "rewrite: the object is read and written whole again. ignore: for a folder from which another program collects the files."),
         .choices = {"rewrite", "ignore"},
         .advanced = true}};
    for (Setting& setting : settings)
        setting.onlyFor = Role::Destination;
    return settings;
}

} // namespace penstock::files
