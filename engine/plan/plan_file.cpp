#include "engine/plan/plan_file.h"

#include "engine/core/save_file.h"
#include "engine/plan/plan_parts.h"
#include "engine/plan/plan_secrets.h"

#include <QFile>
#include <QFileInfo>

namespace penstock {
namespace {

constexpr qint64 maxFileMegabytes = 8;
constexpr qint64 maxFileBytes = maxFileMegabytes << 20;

void checkSize(const QByteArray& contents, const QString& path) {
    if (contents.size() > maxFileBytes) {
        throw Error(ErrorKind::Invalid, Text::tr("A pipeline file has at most %1 MB.").arg(maxFileMegabytes),
                    Text::tr("Check that this is the right file."), path);
    }
}

} // namespace

Plan parsePlan(const QByteArray& contents, const QString& path) {
    checkSize(contents, path);
    Plan plan = readPlan(YamlValue::parse(contents, path));
    plan.path = QFileInfo(path).absoluteFilePath();
    registerSecrets(plan);
    return plan;
}

QByteArray readPipelineFile(const QString& path) {
    QFile file(path);
    if (path.isEmpty() || !file.open(QIODevice::ReadOnly)) {
        const QString reason = QFileInfo(path).isDir() ? Text::tr("it is a folder") : file.errorString();
        throw Error(ErrorKind::Invalid, Text::tr("The pipeline file cannot be read: %1.").arg(reason),
                    Text::tr("Check its path."), path);
    }
    // Not in one call, which would allocate the most that is allowed.
    QByteArray contents;
    for (QByteArray piece; contents.size() <= maxFileBytes && !(piece = file.read(1 << 16)).isEmpty();)
        contents += piece;
    checkSize(contents, path);
    return contents;
}

Plan loadPlan(const QString& path) {
    return parsePlan(readPipelineFile(path), path);
}

void writePipelineFile(const QString& path, const QByteArray& contents) {
    SaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size() || !file.commit()) {
        throw Error(ErrorKind::Failed,
                    Text::tr("The pipeline file cannot be written: %1.").arg(file.errorString()),
                    Text::tr("Check that its folder exists, may be written to, and has free space."), path);
    }
}

} // namespace penstock
