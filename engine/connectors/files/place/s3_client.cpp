#include "engine/connectors/files/place/s3_client.h"

#include "engine/connectors/network.h"
#include "engine/core/arrow_status.h"

#include <QRegularExpression>
#include <QThreadPool>
#include <QUrl>

#include <arrow/util/io_util.h>

#include <condition_variable>

namespace penstock::files {
namespace {

QThreadPool& requestThreads() {
    static QThreadPool pool;
    return pool;
}

/// Amazon's SDK must be shut down before its static objects are destroyed, which atexit() cannot promise.
void startS3() {
    static const arrow::Status started = [] {
        requestThreads().setMaxThreadCount(256);
        qAddPostRoutine([] {
            requestThreads().waitForDone();
            arrow::fs::EnsureS3Finalized().ok();
        });
        ARROW_RETURN_NOT_OK(arrow::fs::Initialize({.tls_ca_file_path = systemCertificates().toStdString()}));
        return arrow::fs::InitializeS3({.log_level = arrow::fs::S3LogLevel::Off});
    }();
    must(started);
}

/// Stores ask clients to slow down as a matter of course. Longer faults are for the sync to wait out.
class BriefRetries : public arrow::fs::S3RetryStrategy {
public:
    explicit BriefRetries(std::stop_token stop) : m_stop(std::move(stop)) {}

    bool ShouldRetry(const AWSErrorDetail& error, int64_t retries) override {
        return error.should_retry && retries < 2 && !m_stop.stop_requested() &&
               !error.message.starts_with("curlCode: 28"); // it has waited long already
    }
    int64_t CalculateDelayBeforeNextRetry(const AWSErrorDetail&, int64_t retries) override {
        return 100 << retries;
    }

private:
    std::stop_token m_stop;
};

arrow::fs::S3Options credentialsOf(const Settings& settings) {
    // Only this choice may ask the cloud's metadata service.
    if (settings["credentials"] == "machine")
        return arrow::fs::S3Options::Defaults();
    if (settings["credentials"] == "none")
        return arrow::fs::S3Options::Anonymous();
    if (settings["access_key"].isEmpty() || settings["secret_key"].isEmpty())
        throw Error(
            ErrorKind::Invalid, penstock::Text::tr("S3 needs an \"access_key\" and a \"secret_key\"."),
            penstock::Text::tr(
                "Give both, or set \"credentials\" to machine for those of this machine, or to none for a public bucket."));
    return arrow::fs::S3Options::FromAccessKey(settings["access_key"].trimmed().toStdString(),
                                               settings["secret_key"].trimmed().toStdString(),
                                               settings["session_token"].trimmed().toStdString());
}

QUrl endpointOf(const Settings& settings) {
    const QString text = settings["endpoint"].trimmed();
    const QString tls = settings.value("tls", "auto");
    QUrl url(text.contains("://") ? text : (tls == "off" ? "http://" : "https://") + text);
    if (url.host().isEmpty() || (url.scheme() != "http" && url.scheme() != "https") ||
        url.path().size() > 1 || !url.userInfo().isEmpty())
        throw Error(ErrorKind::Invalid, Text::tr("The \"endpoint\" cannot be read."),
                    Text::tr("Write it as https://host:port, without the bucket."));
    if (url.scheme() == "http" && tls != "off" && !(tls == "auto" && isThisMachine(url.host())))
        throw Error(ErrorKind::Invalid, Text::tr("The endpoint %1 does not use TLS.").arg(text),
                    Text::tr("Use https://. To send everything unencrypted, set \"tls\" to off."));
    return url;
}

} // namespace

S3Client::S3Client(Remote remote) : m_remote(std::move(remote)) {
    startS3();
    m_files = must(FileSystem::Make(options()));
}

arrow::fs::S3Options S3Client::options() {
    const Settings& settings = m_remote.settings;
    arrow::fs::S3Options options = credentialsOf(settings);
    options.region = settings["region"].toStdString();
    if (!settings["endpoint"].isEmpty()) {
        const QUrl endpoint = endpointOf(settings);
        options.scheme = endpoint.scheme().toStdString();
        options.endpoint_override = endpoint.authority().toStdString();
        options.region = settings.value("region", "us-east-1").toStdString();
    } else if (options.region.empty()) {
        auto region = std::make_shared<std::string>();
        run({}, [region, bucket = m_remote.address.host.toStdString()] {
            return arrow::fs::ResolveS3BucketRegion(bucket).Value(region.get());
        });
        options.region = *region;
    }
    options.tls_ca_file_path = m_remote.authorities().toStdString();
    options.tls_verify_certificates = settings["tls"] != "encrypt";
    options.connect_timeout = connectSeconds;
    options.request_timeout = silenceSeconds;
    options.retry_strategy = std::make_shared<BriefRetries>(m_remote.stop);
    options.background_writes = false; // they would open more connections, and hold any amount in memory
    options.allow_delayed_open = true; // a small file takes one request
    return options;
}

void S3Client::run(const QString& path, std::function<arrow::Status()> request) {
    struct Outcome {
        std::mutex mutex;
        std::condition_variable_any done;
        std::optional<arrow::Status> status;
    };

    throwIfCanceled(m_remote.stop);
    const auto outcome = std::make_shared<Outcome>();
    requestThreads().start([outcome, request = std::move(request)] {
        arrow::Status status = request();
        const std::scoped_lock lock(outcome->mutex);
        outcome->status = std::move(status);
        outcome->done.notify_one();
    });
    std::unique_lock lock(outcome->mutex);
    outcome->done.wait(lock, m_remote.stop, [&] { return outcome->status.has_value(); });
    if (outcome->status &&
        (outcome->status->ok() || arrow::internal::ErrnoFromStatus(*outcome->status) == ENOENT))
        return;
    throwIfCanceled(m_remote.stop);
    throw errorOf(QString::fromStdString(outcome->status->message()), path);
}

/// Arrow tells what happened only in words: "…: AWS Error ACCESS_DENIED during PutObject operation: …".
Error S3Client::errorOf(const QString& message, const QString& path) const {
    const qsizetype start = std::max<qsizetype>(message.lastIndexOf("AWS Error "), 0);
    const QString reason = message.mid(start);
    const auto says = [&](const char* pattern) { return reason.contains(QRegularExpression(pattern)); };
    const QString place = m_remote.address.location();
    if (says("curlCode: (60|77)\\b"))
        return m_remote.untrusted(reason.section("curlCode", 1).section(", ", 1));
    if (says("wrong version number"))
        return {ErrorKind::Failed, Text::tr("The endpoint does not use TLS."),
                Text::tr("Check its port, or write it with http://."), place};
    if (says(
            "NETWORK_CONNECTION|REQUEST_TIMEOUT|SLOW_DOWN|THROTTLING|SERVICE_UNAVAILABLE|INTERNAL_FAILURE|HTTP status (429|5)"))
        return m_remote.unreachable(reason);
    m_remote.onStep(Text::tr("Sign in"));
    if (says("NO_SUCH_BUCKET|^Bucket .* not found")) {
        m_remote.onStep(Text::tr("Open the folder"));
        return {ErrorKind::Failed, Text::tr("There is no bucket %1.").arg(m_remote.address.host),
                Text::tr("Check its name and the endpoint. Penstock does not make buckets."), place};
    }
    if (says("INVALID_ACCESS_KEY_ID|SIGNATURE_DOES_NOT_MATCH|ExpiredToken|InvalidToken"))
        return {ErrorKind::Failed, Text::tr("The store did not accept the keys: %1").arg(reason),
                Text::tr("Check \"access_key\" and \"secret_key\", and any \"session_token\"."), place};
    if (says("HTTP status 301|region"))
        return {ErrorKind::Failed, reason, Text::tr("Set \"region\" to that of the bucket."), place};
    return m_remote.refused(path, reason);
}

} // namespace penstock::files
