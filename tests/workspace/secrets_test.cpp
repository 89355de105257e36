#include "engine/core/redaction.h"
#include "engine/workspace/secrets.h"
#include "tests/plan/thrown.h"
#include "tests/support/sandbox.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

using namespace penstock;
using namespace penstock::test;

namespace {

enum class Keyring { Absent, Unlocked, Locked };

/// Runs secrets_probe, with a real gnome-keyring on a session bus of its own if asked to.
class Probe {
public:
    Probe(const Sandbox& sandbox, Keyring keyring, const QStringList& arguments) {
        // Nothing of the user's session gets through.
        QProcessEnvironment environment;
        environment.insert("PATH", qEnvironmentVariable("PATH"));
        environment.insert("LANG", "C.UTF-8");
        environment.insert("PENSTOCK_HOME", sandbox.home());
        environment.insert("HOME", sandbox.path());
        environment.insert("XDG_RUNTIME_DIR", sandbox.path());
        environment.insert("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        QStringList command =
            QStringList{QCoreApplication::applicationDirPath() + "/secrets_probe"} + arguments;
        if (keyring != Keyring::Absent) {
            const QString script =
                R"(printf keyring-password | gnome-keyring-daemon --foreground --components=secrets %1 >/dev/null &
                daemon=$!
                until dbus-send --print-reply --dest=org.freedesktop.DBus / org.freedesktop.DBus.GetNameOwner string:org.freedesktop.secrets >/dev/null 2>&1
                do kill -0 $daemon || exit 1; sleep 0.02; done
                "$@"; kill $daemon; wait)";
            command = QStringList{"dbus-run-session",
                                  "--",
                                  "sh",
                                  "-c",
                                  script.arg(keyring == Keyring::Unlocked ? "--unlock" : ""),
                                  "sh"} +
                      command;
        }
        m_process.setProcessEnvironment(environment);
        m_process.start(command.front(), command.mid(1));
    }

    QString result() {
        if (!m_process.waitForFinished() || m_process.exitStatus() != QProcess::NormalExit ||
            m_process.exitCode() != 0)
            return "the probe failed: " + m_process.readAllStandardError();
        return m_process.readAllStandardOutput();
    }

private:
    QProcess m_process;
};

QByteArray secretFiles(const Sandbox& sandbox) {
    QByteArray contents;
    for (const QFileInfo& info : QDir(sandbox.home() + "/secrets").entryInfoList(QDir::Files)) {
        if (QFile file(info.filePath()); file.open(QIODevice::ReadOnly))
            contents += file.readAll();
    }
    return contents;
}

} // namespace

class SecretsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void withoutAKeychainPasswordsStayInMemory() {
        const Sandbox sandbox;
        Secrets secrets(sandbox.home());
        QVERIFY(!secrets.hasKeychain());
        const QString reference = secrets.store("k9/${Zq}+x7");
        QCOMPARE(secrets.expand("a" + reference + "b"), "ak9/${Zq}+x7b");
        QCOMPARE(redact("it is k9/${Zq}+x7"), "it is ***");
        COMPARE_CONTAINS(thrown(ErrorKind::Invalid, [&] { secrets.storeInKeychain("unkept"); }),
                         "no unlocked keychain");

        Secrets later(sandbox.home());
        COMPARE_CONTAINS(thrown(ErrorKind::Invalid, [&] { later.expand(reference); }), "not in the keychain");
        later.provide(later.missing(reference).value(0), "typed again");
        QCOMPARE(later.expand(reference), "typed again");
    }

    void anEmptyVariableIsNoSalt() {
        const Sandbox sandbox;
        qputenv("EMPTY_SALT", "");
        const Secrets secrets(sandbox.home());
        COMPARE_CONTAINS(thrown(ErrorKind::Invalid, [&] { secrets.expand("${EMPTY_SALT}"); }),
                         "has no value");
        QCOMPARE(secrets.expandSetting("password", "${EMPTY_SALT}"), "");
    }

    void racingProcessesGenerateOneValue() {
        const Sandbox sandbox;
        std::list<Probe> probes;
        for (int count = 0; count < 6; ++count)
            probes.emplace_back(sandbox, Keyring::Absent, QStringList{"generated", "salt"});
        QSet<QString> values;
        for (Probe& probe : probes)
            values << probe.result();
        Secrets secrets(sandbox.home());
        QCOMPARE(values, QSet<QString>{secrets.generated("salt")});
        QCOMPARE(QByteArray::fromBase64(secrets.generated("salt").toLatin1()).size(), 32);
        QVERIFY(secrets.generated("other") != secrets.generated("salt"));
        QVERIFY(!QFile::permissions(sandbox.home() + "/secrets/salt")
                     .testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    }

    void usesGnomeKeyring() {
        if (QStandardPaths::findExecutable("gnome-keyring-daemon").isEmpty())
            QSKIP("gnome-keyring is not installed.");
        const Sandbox sandbox;
        const auto call = [&](Keyring keyring, const QStringList& arguments) {
            return Probe(sandbox, keyring, arguments).result();
        };
        const QString inFile = call(Keyring::Absent, {"generated", "older"});

        QCOMPARE(call(Keyring::Unlocked, {"hasKeychain"}), "yes");
        const QString reference = call(Keyring::Unlocked, {"storeInKeychain", "größe k9/Zq+x7"});
        QCOMPARE(call(Keyring::Unlocked, {"expand", reference}), "größe k9/Zq+x7");

        const QString salt = call(Keyring::Unlocked, {"generated", "salt"});
        QCOMPARE(salt.size(), 44);
        QVERIFY(!secretFiles(sandbox).contains(salt.toLatin1()));
        COMPARE_CONTAINS(call(Keyring::Absent, {"generated", "salt"}), "is kept in the keychain");
        COMPARE_CONTAINS(call(Keyring::Locked, {"generated", "salt"}), "is kept in the keychain");
        QCOMPARE(call(Keyring::Unlocked, {"release", reference + secretFiles(sandbox)}), "");
        COMPARE_CONTAINS(call(Keyring::Unlocked, {"expand", reference}), "not in the keychain");
        QCOMPARE(call(Keyring::Unlocked, {"generated", "salt"}), salt);
        QCOMPARE(call(Keyring::Unlocked, {"generated", "older"}), inFile);
    }
};

QTEST_GUILESS_MAIN(SecretsTest)
#include "secrets_test.moc"
