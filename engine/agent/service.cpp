#include "engine/agent/service.h"

#include "engine/core/waiting.h"
#include "engine/schedule/agent_seat.h"
#include "engine/workspace/files.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

#include <filesystem>

#include <unistd.h>

namespace penstock {
namespace {

/// Longer than the unit's TimeoutStopSec, and time enough to answer a prompt for a password.
constexpr int commandMilliseconds = 90000;
constexpr std::chrono::seconds startTime{10};

/// Its lines of output. Throws Error with what it said if it fails.
QStringList call(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments, QProcess::ReadOnly);
    if (process.waitForFinished(commandMilliseconds) && process.exitStatus() == QProcess::NormalExit &&
        process.exitCode() == 0)
        return QString::fromLocal8Bit(process.readAllStandardOutput()).split('\n');
    QString said = QString::fromLocal8Bit(process.readAllStandardError()).simplified();
    if (said.isEmpty())
        said = process.error() == QProcess::FailedToStart ? Text::tr("It is not installed.")
                                                          : Text::tr("It failed without a message.");
    throw Error(ErrorKind::Failed, said.endsWith('.') ? said : said + '.', {}, program);
}

QStringList systemctl(const QStringList& arguments) {
    return call("systemctl", QStringList{"--user"} + arguments);
}

void requireSystemd(const ServiceState& state) {
    if (state.unavailable)
        throw Error(*state.unavailable);
}

QString resolved(const QString& path) {
    std::error_code ignored;
    const QString real =
        QFileInfo(std::filesystem::weakly_canonical(QFileInfo(path).filesystemFilePath(), ignored))
            .filePath();
    return QDir::cleanPath(real.isEmpty() ? path : real);
}

QString withoutSpecifiers(QString text) {
    return text.replace('%', "%%");
}

QString quoted(QString word) {
    return '"' + withoutSpecifiers(word.replace('\\', R"(\\)").replace('"', R"(\")")) + '"';
}

void requireFit(const QString& path, const QRegularExpression& unfit) {
    if (path.contains(unfit)) {
        throw Error(ErrorKind::Invalid, Text::tr("systemd cannot use a path with such characters."),
                    Text::tr("Move it to a folder with a plainer name."), path);
    }
}

} // namespace

QString AgentService::unit() const {
    const QString home = resolved(m_home);
    if (home == resolved(QDir::homePath() + "/.local/share/penstock"))
        return "penstock-agent.service";
    const QByteArray digest = QCryptographicHash::hash(home.toUtf8(), QCryptographicHash::Sha256);
    return "penstock-agent-" + digest.toHex().left(8) + ".service";
}

QString AgentService::unitPath() const {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/systemd/user/" +
           unit();
}

QString AgentService::unitText(const ServiceOptions& options) const {
    // Not this program itself, which may be the window.
    const QString program = QCoreApplication::applicationDirPath() + "/penstock";
    requireFit(program, QRegularExpression(R"([\p{Cc}"'\\])"));
    requireFit(m_home, QRegularExpression(R"(\p{Cc})"));
    QFile packaged(":/systemd/penstock-agent.service");
    packaged.open(QFile::ReadOnly);
    QStringList lines{"# Written by Penstock. For changes that last, use: systemctl --user edit " + unit()};
    for (const QString& line : QString::fromUtf8(packaged.readAll()).split('\n')) {
        if (line.startsWith("ExecStart=")) {
            lines << "ExecStart=" + quoted(program) + " agent" +
                         (options.listen.isEmpty() ? QString() : " --listen " + quoted(options.listen))
                  << "Environment=" + quoted("PENSTOCK_HOME=" + m_home);
            if (qgetenv("PENSTOCK_KEYCHAIN") == "off")
                lines << "Environment=PENSTOCK_KEYCHAIN=off";
        } else if (line.startsWith("EnvironmentFile=")) {
            // It takes no quotes, and is a pattern.
            lines << "EnvironmentFile=-" + withoutSpecifiers(environmentFile().replace(
                                               QRegularExpression(R"(([*?[\\]))"), R"(\\1)"));
        } else {
            lines << line;
        }
    }
    return lines.join('\n');
}

ServiceState AgentService::state() const {
    ServiceState state;
    try {
        state.isEnabled =
            systemctl({"show", "--property=UnitFileState", unit()}).contains("UnitFileState=enabled");
    } catch (const Error& error) {
        return {Error(
            ErrorKind::Failed, Text::tr("No systemd runs for this user. %1").arg(error.text()),
            Text::tr(
                "Have the system's own service manager, or the desktop's autostart, run \"penstock agent\"."))};
    }
    try {
        state.lingers = call("loginctl", {"show-user", "--property=Linger", QString::number(getuid())})
                            .contains("Linger=yes");
    } catch (const Error&) {
        // It knows no user who neither is logged in nor lingers.
    }
    return state;
}

void AgentService::install(const ServiceOptions& options, const std::stop_token& stop) const {
    requireSystemd(state());
    const QString text = unitText(options);
    privateFolder(m_home);
    if (!QFile::exists(environmentFile())) {
        writePrivately(
            environmentFile(),
            "# " +
                Text::tr(
                    "A line NAME='value' for each ${NAME} that the pipelines use. Restart the agent after a change.") +
                '\n');
    }
    QDir().mkpath(QFileInfo(unitPath()).path());
    if (QFile file(unitPath());
        !file.open(QFile::WriteOnly) || file.write(text.toUtf8()) < 0 || !file.flush())
        throw Error(ErrorKind::Failed, Text::tr("The service cannot be written: %1.").arg(file.errorString()),
                    {}, unitPath());
    systemctl({"daemon-reload"});
    systemctl({"enable", unit()});
    restart(stop);
    if (options.linger)
        linger();
}

void AgentService::linger() const {
    try {
        if (!state().lingers)
            call("loginctl", {"enable-linger", QString::number(getuid())});
    } catch (const Error& error) {
        throw Error(
            ErrorKind::Failed,
            Text::tr("The agent runs, but only while you are logged in. %1").arg(error.text()),
            Text::tr("An administrator can change that with \"loginctl enable-linger %1\".").arg(getuid()));
    }
}

void AgentService::restart(const std::stop_token& stop) const {
    systemctl({"restart", unit()});
    const QDeadlineTimer deadline(startTime);
    // One that was started by hand keeps its place, and the service stands by.
    while (findAgent(m_home).value_or(AgentInfo()).pid == 0) {
        if (deadline.hasExpired()) {
            throw Error(ErrorKind::Failed, Text::tr("The service is set up, but its agent has not started."),
                        Text::tr("\"%1\" shows why.").arg(logCommand()));
        }
        waitFor(std::chrono::milliseconds(50), stop);
        throwIfCanceled(stop);
    }
}

void AgentService::uninstall() const {
    const ServiceState before = state();
    requireSystemd(before);
    if (!before.isEnabled && !QFile::exists(unitPath()))
        return;
    systemctl({"disable", "--now", unit()});
    if (QFile file(unitPath()); file.exists() && !file.remove())
        throw Error(ErrorKind::Failed, Text::tr("The service cannot be removed: %1.").arg(file.errorString()),
                    {}, unitPath());
    systemctl({"daemon-reload"});
}

} // namespace penstock
