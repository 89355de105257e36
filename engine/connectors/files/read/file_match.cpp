#include "engine/connectors/files/read/file_match.h"

#include "engine/connectors/files/read/file_format.h"

#include <QRegularExpression>

#include <algorithm>

namespace penstock::files {
namespace {

constexpr int deepest = 32;

bool isPassedOver(const QString& path) {
    static const QRegularExpression names(
        R"((^|/)(\.|~\$|_penstock_|(thumbs\.db|desktop\.ini)$)|(\.(part|partial|filepart|tmp|crdownload)|~)$)",
        QRegularExpression::CaseInsensitiveOption);
    return path.contains(names);
}

QRegularExpression expressionFor(const QString& pattern) {
    QString expression = QRegularExpression::escape(pattern);
    expression.replace(R"(\*\*\/)", "(?:.+/){0,1}")
        .replace(R"(\*\*)", ".{0,}")
        .replace(R"(\*)", "[^/]{0,}")
        .replace(R"(\?)", "[^/]");
    return QRegularExpression(QRegularExpression::anchoredPattern(expression),
                              QRegularExpression::CaseInsensitiveOption |
                                  QRegularExpression::DotMatchesEverythingOption);
}

} // namespace

std::vector<FileEntry> matchingFiles(Place& place, const QString& written) {
    const QString pattern = written.startsWith("./") ? written.mid(2) : written;
    static const QRegularExpression wildcard("[*?]");
    const qsizetype fixed = pattern.left(pattern.indexOf(wildcard)).lastIndexOf('/') + 1;
    const QString rest = pattern.mid(fixed);
    std::vector<FileEntry> files = place.list(pattern.left(std::max<qsizetype>(0, fixed - 1)),
                                              rest.contains("**") ? deepest : int(rest.count('/')));
    const QRegularExpression wanted = expressionFor(pattern);
    std::erase_if(files, [&](const FileEntry& file) {
        return !file.path.contains(wanted) || isPassedOver(file.path.mid(fixed));
    });
    std::ranges::sort(files, {}, [](const FileEntry& file) { return std::tie(file.modified, file.path); });
    return files;
}

std::vector<ObjectInfo> proposeObjects(Place& place) {
    static const QRegularExpression numbers(R"(\d+([-_.T ]\d+)*)");
    static const QRegularExpression notWords(R"([^\p{L}]+)");
    static const QRegularExpression counters(R"((?<!\p{L})\p{L}\*)"); // as in W51, Q3 and v2
    QMap<QString, ObjectInfo> groups;
    for (const FileEntry& file : place.list({}, 2)) {
        if (isPassedOver(file.path) || formatOfName(file.path).isEmpty())
            continue;
        const QString pattern = QString(file.path).replace(numbers, "*");
        ObjectInfo& object = groups[pattern.toCaseFolded()];
        object.settings["match"] = pattern;
        object.parts << file.path;
    }
    std::vector<ObjectInfo> objects;
    QStringList names;
    for (ObjectInfo& object : groups) {
        const QString pattern = object.settings["match"];
        const QString stem = pattern.left(pattern.indexOf('.', pattern.lastIndexOf('/') + 1));
        QStringList words = QString(stem).remove(counters).split(notWords, Qt::SkipEmptyParts);
        words.removeDuplicates();
        const QString wanted = words.isEmpty() ? "files" : words.join('_').toLower();
        object.name = wanted;
        for (int number = 2; names.contains(object.name); ++number)
            object.name = wanted + '_' + QString::number(number);
        object.table = object.name;
        names << object.name;
        objects.push_back(object);
    }
    return objects;
}

} // namespace penstock::files
