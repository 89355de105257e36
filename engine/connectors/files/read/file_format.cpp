#include "engine/connectors/files/read/file_format.h"

#include "engine/connectors/files/read/tidy_cells.h"

#include <QHash>
#include <QRegularExpression>

namespace penstock::files {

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

bool isSheet(const FileInput& file) {
    const QString format = formatOf(file);
    return format == "csv" || format == "excel";
}

std::unique_ptr<CellReader> openCells(const FileInput& file) {
    const QString format = formatOf(file);
    const auto open = format == "json"    ? openJson
                      : format == "xml"   ? openXml
                      : format == "excel" ? openExcel
                                          : openCsv;
    return tidied(open(file), file, isSheet(file));
}

} // namespace penstock::files
