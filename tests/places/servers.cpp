#include "tests/places/servers.h"

#include "tests/rig/expect.h"

#include <QDir>
#include <QProcess>
#include <QTest>
#include <QUrl>

#include <sys/stat.h>

namespace penstock::test {
namespace {

QString variable(const QString& name) {
    QString value = qEnvironmentVariable(name.toUtf8());
    expect(!value.isEmpty(), "Run this test through scripts/with-file-servers.sh.");
    return value;
}

QByteArray outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished();
    expect(process.error() == QProcess::UnknownError && process.exitCode() == 0,
           program + " failed: " + process.readAllStandardError());
    return process.readAllStandardOutput();
}

} // namespace

QString serverPort(const QString& name) {
    return variable("PENSTOCK_TEST_PORT_" + name);
}

QString serverFile(const QString& name) {
    return variable("PENSTOCK_TEST_FILES_FOLDER") + '/' + name;
}

QString serverPassword() {
    return variable("PENSTOCK_TEST_FILES_PASSWORD");
}

QString hostFingerprint(const QString& type) {
    return QString(outputOf("ssh-keygen", {"-l", "-f", serverFile("host_" + type + ".pub")}))
        .section(' ', 1, 1);
}

void addPlaceRows(const QStringList& kinds) {
    QTest::addColumn<QString>("kind");
    for (const QString& kind : kinds)
        QTest::newRow(qPrintable(kind)) << kind;
}

Site::Site(const QString& kind) : m_kind(kind) {
    static int count = 0;
    m_name = "site" + QString::number(++count);
    ::umask(0); // the servers may run as another user

    const QString server = "127.0.0.1:" + port();
    if (kind == "local") {
        settings = {{"path", onDisk()}};
    } else if (isS3()) {
        settings = {{"url", "s3://files/" + m_name},
                    {"endpoint", (kind == "s3" ? "http://" : "https://") + server},
                    {"access_key", "tester"},
                    {"secret_key", serverPassword()}};
    } else if (isFtp()) {
        settings = {{"url", (kind == "ftps" ? "ftps://ftp@" : "ftp://ftp@") + server + '/' + m_name},
                    {"password", serverPassword()}};
    } else {
        settings = {{"url", kind == "sftp" ? "sftp://tester@" + server + onDisk()
                                           : "sftp://basic@" + server + "/~/" + m_name},
                    {"password", serverPassword()},
                    {"host_key", hostFingerprint("ed25519")}};
    }
    if (kind.endsWith("-tls") || kind == "ftps")
        settings["ca_file"] = serverFile("server.crt");
}

QString Site::port() const {
    return m_kind == "local" ? QString() : serverPort(m_kind.toUpper().remove("-BASIC").replace('-', '_'));
}

std::unique_ptr<files::Place> Site::open(Role role, std::stop_token stop) const {
    return files::openPlace(settings, role, std::move(stop));
}

QString Site::onDisk(const QString& path) const {
    return QDir(serverFile("data/" + m_name)).filePath(path);
}

void Site::write(const QString& path, const QByteArray& bytes) const {
    writeFile(onDisk(path), bytes);
    if (isS3())
        requestS3(path, {"--request", "PUT", "--data-binary", '@' + onDisk(path)});
}

QByteArray Site::read(const QString& path) const {
    return isS3() ? requestS3(path, {}) : readFile(onDisk(path));
}

QByteArray Site::requestS3(const QString& path, const QStringList& options) const {
    const QString url = (m_kind == "s3" ? "http" : "https") + QString("://127.0.0.1:") + port() + "/files/" +
                        m_name + '/' + QUrl::toPercentEncoding(path, "/");
    return outputOf("curl", QStringList{"--silent", "--show-error", "--fail", "--noproxy", "*", "--cacert",
                                        serverFile("server.crt"), "--aws-sigv4", "aws:amz:us-east-1:s3",
                                        "--user", "tester:" + serverPassword(), "--header",
                                        "x-amz-content-sha256: UNSIGNED-PAYLOAD", url} +
                                options);
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    expect(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(),
           path + ": " + file.errorString());
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    expect(file.open(QIODevice::ReadOnly), "Cannot read " + path);
    return file.readAll();
}

QStringList pathsOf(const std::vector<files::FileEntry>& entries) {
    QStringList paths;
    for (const files::FileEntry& entry : entries)
        paths << entry.path;
    return paths;
}

} // namespace penstock::test
