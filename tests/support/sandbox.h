#pragma once

#include "tests/support/test_database.h"

#include <QTemporaryDir>

namespace penstock::test {

/// A temporary folder with a workspace in it. From its making on, this process and its children have
/// PENSTOCK_HOME there, and no session bus and hence no keychain.
class Sandbox {
public:
    /// `parent` defaults to the system's temporary folder.
    explicit Sandbox(const QString& parent = {});

    QString path(const QString& name = {}) const;
    QString home() const { return path("home"); }

    /// Writes a file and returns its path.
    QString write(const QString& name, const QString& text) const;
    std::unique_ptr<TestDatabase> database(const QString& type, const QString& name) const;

private:
    QTemporaryDir m_folder;
};

/// A pipeline file's text: `rest`, then whichever of name, source and destinations it lacks.
/// The name is "test" and the destination's name is "warehouse".
QString pipelineText(const TestDatabase& source, const TestDatabase& destination, const QString& rest = {});

} // namespace penstock::test
