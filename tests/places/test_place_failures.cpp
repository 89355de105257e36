#include "tests/places/servers.h"
#include "tests/rig/expect.h"
#include "tests/rig/rig.h"

#include <QProcess>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>

#include <csignal>
#include <future>

#include <netinet/in.h>
#include <sys/socket.h>

using namespace penstock;
using namespace penstock::files;
using namespace penstock::test;

namespace {

/// The connection test's last line, with `changes` made to the settings of a site that has a file.
Check checkWith(const QString& kind, const Settings& changes) {
    Site site(kind);
    site.write("a", "a");
    for (const auto [key, value] : changes.asKeyValueRange()) {
        if (value.isEmpty())
            site.settings.remove(key);
        else if (value.contains("=>"))
            site.settings[key].replace(value.section("=>", 0, 0), value.section("=>", 1));
        else
            site.settings[key] = value;
    }
    return checkPlace(site.settings, Role::Source, {}).back();
}

void moveTo(Site& site, const QString& port) {
    site.settings[site.isS3() ? "endpoint" : "url"].replace(':' + site.port(), ':' + port);
}

void addServerRows() {
    addPlaceRows({"s3", "sftp", "ftp", "ftps"});
}

/// Breaks every TCP connection of this process.
void cutConnections() {
    for (int socket = 0; socket < 256; ++socket) {
        sockaddr_in peer{};
        socklen_t size = sizeof peer;
        if (::getpeername(socket, reinterpret_cast<sockaddr*>(&peer), &size) == 0 &&
            peer.sin_family == AF_INET)
            ::shutdown(socket, SHUT_RDWR);
    }
}

QByteArray knownHostsLine(const QString& keyFile) {
    return "[127.0.0.1]:" + serverPort("SFTP").toUtf8() + ' ' + readFile(serverFile(keyFile));
}

} // namespace

class TestPlaceFailures : public QObject {
    Q_OBJECT

    QTemporaryDir m_home;

private Q_SLOTS:
    void init() {
        qputenv("HOME", m_home.path().toUtf8());
        QFile::remove(m_home.filePath(".ssh/known_hosts"));
    }

    void settings_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<Settings>("changes");
        QTest::addColumn<QString>("expected"); // "step: fragment"; empty if the test passes
        const auto row = [](const char* name, const QString& kind, const Settings& changes,
                            const QString& expected = {}) {
            QTest::addRow("%s %s", qPrintable(kind), name) << kind << changes << expected;
        };
        const QString wrong = "not-the-password";
        // libcurl keeps every name under .localhost on loopback, but Penstock takes them for other machines.
        const QString elsewhere = "127.0.0.1=>files.localhost";

        row("neither", "local", {{"path", ""}}, "Open the folder: neither a \"path\" nor a \"url\"");
        row("both", "local", {{"url", "s3://files"}}, "Open the folder: exactly one");
        row("url as path", "local", {{"path", "/tmp/s3:/files"}}, "Open the folder: Give it as \"url\"");
        row("file", "local", {{"path", serverFile("server.crt")}}, "Open the folder: is a file");
        row("bad url", "ftp", {{"url", "ftp:/me:" + wrong + "@127.0.0.1"}},
            "Open the folder: cannot be read");

        row("wrong secret", "s3", {{"secret_key", wrong}}, "Sign in: did not accept the keys");
        row("wrong key", "s3", {{"access_key", "nobody"}}, "Sign in: did not accept the keys");
        row("no keys", "s3", {{"secret_key", ""}}, "Reach the server: needs an \"access_key\"");
        row("not public", "s3", {{"credentials", "none"}}, "Sign in: permissions");
        row("no bucket", "s3", {{"url", "s3://other/a"}}, "Open the folder: There is no bucket other");
        row("whole bucket", "s3", {{"url", "s3://files"}});
        row("clear text", "s3", {{"endpoint", elsewhere}}, "Reach the server: does not use TLS");
        row("no TLS there", "s3", {{"endpoint", "http:=>https:"}}, "Reach the server: does not use TLS");
        row("bucket in endpoint", "s3", {{"endpoint", "http://127.0.0.1:1/files"}},
            "Reach the server: without the bucket");

        for (const char* kind : {"s3-tls", "ftp-tls", "ftps"}) {
            const QString key = kind[0] == 's' ? "endpoint" : "url";
            row("unknown authority", kind, {{"ca_file", ""}, {"tls", "verify"}},
                "Reach the server: cannot be trusted");
            row("other name", kind, {{key, elsewhere}}, "Reach the server: cannot be trusted");
            row("unverified", kind, {{"ca_file", ""}, {"tls", "encrypt"}});
        }
        row("verifies by default", "ftp-tls", {{"ca_file", ""}, {"url", elsewhere}},
            "Reach the server: cannot be trusted");
        row("on this machine", "ftp-tls", {{"ca_file", ""}});
        row("demands TLS", "ftp-tls", {{"tls", "off"}}, "Reach the server: must use encryption");
        row("elsewhere", "ftp", {{"url", elsewhere}}, "Reach the server: does not offer TLS");
        row("elsewhere and off", "ftp", {{"url", elsewhere}, {"tls", "off"}});
        row("implicit", "ftp-tls", {{"url", "ftp:=>ftps:"}}, "Reach the server: Use ftp://");
        row("off", "ftps", {{"tls", "off"}}, "Reach the server: always uses TLS");
        row("password in url", "ftp", {{"url", "ftp@=>ftp:" + serverPassword() + '@'}, {"password", ""}});
        for (const char* kind : {"ftp", "ftps", "sftp"})
            row("wrong password", kind, {{"password", wrong}}, "Sign in: user name and the password");

        const QString key = serverFile("client_key");
        row("key", "sftp", {{"password", ""}, {"key_file", key}, {"key_passphrase", serverPassword()}});
        row("wrong passphrase", "sftp", {{"password", ""}, {"key_file", key}, {"key_passphrase", wrong}},
            "Sign in: key_passphrase");
        row("public key", "sftp", {{"password", ""}, {"key_file", key + ".pub"}}, "Sign in: not the .pub");
        row("other key", "sftp", {{"password", ""}, {"key_file", serverFile("host_ecdsa")}},
            "Sign in: public half");
        row("nothing", "sftp", {{"password", ""}}, "Sign in: nothing to sign in with");
        row("no user", "sftp", {{"url", "tester@=>"}}, "Reach the server: names no user");
        row("no fingerprint", "sftp", {{"host_key", "yes"}}, "Reach the server: not a SHA256 fingerprint");
    }
    void settings() {
        QFETCH(QString, kind);
        QFETCH(Settings, changes);
        QFETCH(QString, expected);
        guarded([&] {
            const Check last = checkWith(kind, changes);
            const QString text = last.error ? last.error->text() : QString();
            QVERIFY2(text.isEmpty() == expected.isEmpty(), qPrintable(text));
            if (expected.isEmpty())
                return;
            expectContains(text, expected.section(": ", 1));
            QCOMPARE(last.name, expected.section(": ", 0, 0));
            QVERIFY(last.error->kind() != ErrorKind::Transient && !last.error->remedy().isEmpty());
            QVERIFY(!text.contains(serverPassword()) && !text.contains("not-the-password"));
        });
    }

    void machineCredentials() {
        guarded([&] {
            QCOMPARE(qgetenv("AWS_EC2_METADATA_DISABLED"), "true");
            qputenv("AWS_ACCESS_KEY_ID", "tester");
            qputenv("AWS_SECRET_ACCESS_KEY", serverPassword().toUtf8());
            QVERIFY(checkWith("s3", {{"access_key", ""}, {"secret_key", ""}}).error); // not unless asked
            QVERIFY(
                !checkWith("s3", {{"access_key", ""}, {"secret_key", ""}, {"credentials", "machine"}}).error);
        });
    }

    void systemAuthorities() {
        guarded([&] {
            qputenv("SSL_CERT_FILE", serverFile("server.crt").toUtf8());
            const auto restore = qScopeGuard([] { qunsetenv("SSL_CERT_FILE"); });
            for (const char* kind : {"s3-tls", "ftps"})
                QVERIFY2(!checkWith(kind, {{"ca_file", ""}}).error, kind);
        });
    }

    void hostKeys() {
        guarded([&] {
            const auto attempts = [] {
                return readFile(serverFile("sshd.log")).count("password for tester");
            };
            const QString knownHosts = m_home.filePath(".ssh/known_hosts");
            const auto expectRefusal = [](const Check& check, const QString& fragment) {
                expectContains(check.error.value().text(), fragment);
                expect(check.offer.isEmpty() && check.error->kind() == ErrorKind::Failed,
                       "It should be final.");
            };
            const qsizetype before = attempts();

            // The same machine's key on another port says nothing about this one.
            writeFile(knownHosts, "127.0.0.1 " + readFile(serverFile("client_key.pub")));
            const Check unknown = checkWith("sftp", {{"host_key", ""}});
            expectContains(unknown.error.value().message(), hostFingerprint("ed25519"));
            QCOMPARE(unknown.offer, Settings({{"host_key", hostFingerprint("ed25519")}}));

            expectRefusal(checkWith("sftp", {{"host_key", "SHA256:" + QString(43, 'A')}}), "has changed");
            writeFile(knownHosts, knownHostsLine("client_key.pub"));
            expectRefusal(checkWith("sftp", {{"host_key", ""}}), "has changed");
            writeFile(knownHosts,
                      knownHostsLine("host_ed25519.pub") + "@revoked " + knownHostsLine("host_ed25519.pub"));
            expectRefusal(checkWith("sftp", {}), "revoked");
            QCOMPARE(attempts(), before);

            // Known by a key that is not the server's first choice, after lines that libssh2 cannot read.
            writeFile(knownHosts, knownHostsLine("host_ecdsa.pub"));
            QCOMPARE(QProcess::execute("ssh-keygen", {"-q", "-H", "-f", knownHosts}), 0);
            writeFile(knownHosts,
                      "# note\n\nbroken\n@cert-authority * ssh-ed25519 AAAA\n" + readFile(knownHosts));
            QVERIFY(!checkWith("sftp", {{"host_key", ""}}).error);
            QVERIFY(!checkWith("sftp", unknown.offer).error);
            QCOMPARE(attempts(), before + 2);
        });
    }

    void permissions_data() { addPlaceRows({"sftp", "sftp-basic", "ftp"}); }
    void permissions() {
        QFETCH(QString, kind);
        guarded([&] {
            const Site site(kind);
            for (const char* path : {"closed/a", "blind/a", "fixed/a", "secret", "new"})
                site.write(path, path);
            const QFile::Permissions enter = QFile::ExeOwner | QFile::ExeOther;
            QFile::setPermissions(site.onDisk("closed"), {});
            QFile::setPermissions(site.onDisk("secret"), {});
            QFile::setPermissions(site.onDisk("blind"), enter);
            QFile::setPermissions(site.onDisk("fixed"), enter | QFile::ReadOwner | QFile::ReadOther);

            // Above all, a folder that may not be read must not pass for an empty one.
            const auto place = site.open(Role::Source);
            const std::function<void()> calls[] = {[&] { place->list("closed", 0); },
                                                   [&] { place->list("blind", 0); },
                                                   [&] { place->fetch("secret", m_home.filePath("copy")); },
                                                   [&] { place->put(site.onDisk("new"), "fixed/a"); },
                                                   [&] { place->rename("new", "fixed/a"); },
                                                   [&] { place->remove("fixed/a"); }};
            for (const auto& call : calls) {
                const Error error = expectError(call);
                expectContains(error.text(), "permissions");
                QCOMPARE(error.kind(), ErrorKind::Failed);
            }
            QCOMPARE(site.read("fixed/a"), "fixed/a");
        });
    }

    void oddNamesOnFtp() {
        guarded([&] {
            const Site site("ftp");
            site.write("a\nb", "x");
            const auto place = site.open(Role::Source);
            const auto fetchAll = [&] {
                for (const FileEntry& entry : place->list("", 0))
                    place->fetch(entry.path, m_home.filePath("copy"));
            };
            expectContains(expectError(fetchAll).text(), "line break");
        });
    }

    void unreachable_data() { addServerRows(); }
    void unreachable() {
        QFETCH(QString, kind);
        guarded([&] {
            Site site(kind);
            moveTo(site, closedPort());
            const Check last = checkPlace(site.settings, Role::Source, {}).back();
            QCOMPARE(last.name, "Reach the server");
            QCOMPARE(last.error.value().kind(), ErrorKind::Transient);
        });
    }

    void lostConnection_data() { addServerRows(); }
    void lostConnection() {
        QFETCH(QString, kind);
        guarded([&] {
            std::signal(SIGPIPE, SIG_IGN); // as the program does
            const Site site(kind);
            site.write("a", "old");
            const QString endless = m_home.filePath("endless");
            writeFile(endless, "");
            QVERIFY(QFile::resize(endless, 1LL << 36));
            const auto place = site.open(Role::Destination);
            std::future<Error> put = std::async(
                std::launch::async, [&] { return expectError([&] { place->put(endless, "a"); }); });
            // S3 tries a request again, so it takes more than one cut.
            for (int wait = 100; put.wait_for(std::chrono::milliseconds(wait)) != std::future_status::ready;
                 wait = 1)
                cutConnections();
            const Error error = put.get();
            QVERIFY2(error.kind() == ErrorKind::Transient, error.what());
            QCOMPARE(site.read("a"), "old");
        });
    }

    void silentServer_data() { addServerRows(); }
    void silentServer() {
        QFETCH(QString, kind);
        guarded([&] {
            QTcpServer server;
            QVERIFY(server.listen(QHostAddress::LocalHost));
            Site site(kind);
            moveTo(site, QString::number(server.serverPort()));
            const std::stop_source stop;
            const auto open = [&] {
                return expectError([&] { site.open(Role::Source, stop.get_token()); }).kind();
            };

            std::future<ErrorKind> hungUp = std::async(std::launch::async, open);
            while (hungUp.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
                if (server.waitForNewConnection(20))
                    server.nextPendingConnection()->abort();
            }
            QCOMPARE(hungUp.get(), ErrorKind::Transient);

            std::future<ErrorKind> stopped = std::async(std::launch::async, open);
            QVERIFY(server.waitForNewConnection(10'000));
            stop.request_stop();
            QVERIFY(stopped.wait_for(std::chrono::seconds(10)) ==
                    std::future_status::ready); // before any timeout
            QCOMPARE(stopped.get(), ErrorKind::Canceled);
        });
    }
};

QTEST_GUILESS_MAIN(TestPlaceFailures)
#include "test_place_failures.moc"
