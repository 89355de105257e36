#pragma once

#include <QJsonDocument>
#include <QProcess>

/// Runs the real program, without a display. The test defines PENSTOCK_PROGRAM.
namespace penstock::test {

struct Outcome {
    int code = -1;
    QString out;
    QString err;

    QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
};

class Process : public QProcess {
public:
    explicit Process(const QStringList& arguments, const QString& executable = PENSTOCK_PROGRAM) {
        QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
            variables.remove(name);
        variables.insert("LC_ALL", "C.UTF-8");
        variables.insert("TERM", "xterm");
        setProcessEnvironment(variables);
        start(executable, arguments);
    }

    Outcome outcome() {
        waitForFinished();
        const bool exited = state() == NotRunning && exitStatus() == NormalExit;
        return {exited ? exitCode() : -1, readAllStandardOutput(), readAllStandardError()};
    }
};

inline Outcome run(const QStringList& arguments) {
    return Process(arguments).outcome();
}

} // namespace penstock::test
