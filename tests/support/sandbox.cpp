#include "tests/support/sandbox.h"

#include <QDir>
#include <QFile>

#include <stdexcept>

namespace penstock::test {

Sandbox::Sandbox(const QString& parent)
    : m_folder((parent.isEmpty() ? QDir::tempPath() : parent) + "/penstock-test") {
    if (!m_folder.isValid())
        throw std::runtime_error(m_folder.errorString().toStdString());
    qputenv("PENSTOCK_HOME", home().toUtf8());
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
}

QString Sandbox::path(const QString& name) const {
    return name.isEmpty() ? m_folder.path() : m_folder.filePath(name);
}

QString Sandbox::write(const QString& name, const QString& text) const {
    QFile file(path(name));
    if (!file.open(QFile::WriteOnly) || file.write(text.toUtf8()) < 0)
        throw std::runtime_error(file.errorString().toStdString());
    return file.fileName();
}

std::unique_ptr<TestDatabase> Sandbox::database(const QString& type, const QString& name) const {
    return TestDatabase::create(type, path(), name);
}

QString pipelineText(const TestDatabase& source, const TestDatabase& destination, const QString& rest) {
    QString text = rest + '\n';
    const auto supply = [&](const QString& key, const QString& value) {
        if (!('\n' + rest).contains('\n' + key + ':'))
            text += key + ": " + value + '\n';
    };
    supply("name", "test");
    supply("source", '{' + source.yaml() + '}');
    supply("destinations", "[{name: warehouse, " + destination.yaml() + "}]");
    return text;
}

} // namespace penstock::test
