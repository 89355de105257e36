#include "engine/run/read/feed_claim.h"

#include "engine/core/save_file.h"
#include "engine/workspace/files.h"

#include <QDir>
#include <QJsonDocument>

namespace penstock {
namespace {

constexpr int claimVersion = 1;

} // namespace

FeedClaim::FeedClaim(Workspace& workspace, const QString& pipeline)
    : m_workspace(workspace), m_pipeline(pipeline),
      m_path(workspace.pipelines().logFolder(pipeline) + "/feed.json") {
    QFile file(m_path);
    if (!file.open(QFile::ReadOnly))
        return;
    const QJsonDocument json = QJsonDocument::fromJson(file.readAll());
    if (json["version"].toInt() > claimVersion)
        throw Error(ErrorKind::Failed, Text::tr("The source's log was last read by a newer Penstock."),
                    Text::tr("Upgrade Penstock."));
    m_location = json["location"].toString();
    m_removal = json["removal"].toString();
}

FeedOwner FeedClaim::owner() const {
    return {m_pipeline, m_workspace.pipelines().require(m_pipeline).id};
}

void FeedClaim::stake(const SourceEnd& source, const ChangeFeed& feed) {
    m_removal = feed.removal(owner());
    if (isOn(source) || m_removal.isEmpty())
        return;
    const QJsonObject json{{"version", claimVersion}, {"location", source.location}, {"removal", m_removal}};
    QDir().mkpath(QFileInfo(m_path).path());
    SaveFile file(m_path);
    if (!file.open(QFile::WriteOnly) || file.write(QJsonDocument(json).toJson()) < 0 || !file.commit())
        failWorkspace(m_path, file.errorString());
    m_location = source.location;
}

std::unique_ptr<ChangeFeed> FeedClaim::open(const SourceEnd& source, const std::stop_token& stop) const {
    if (!isOn(source))
        throw leftBehind(Text::tr("The pipeline has another source now."));
    return source.endpoint.connector->openFeed(source.endpoint.settings, stop);
}

void FeedClaim::release(const SourceEnd& source, const std::stop_token& stop) {
    open(source, stop)->remove(owner());
    forget();
    m_workspace.pipelines().audit(
        m_pipeline, Text::tr("Dropped the replication slot and the publication in the source."));
}

void FeedClaim::forget() {
    QFile::remove(m_path);
    m_location.clear();
}

Error FeedClaim::leftBehind(const QString& why) const {
    return {ErrorKind::Failed,
            Text::tr("The pipeline's replication slot may still be in %1, where it retains the server's log "
                     "until the disk is full. %2")
                .arg(m_location, why),
            Text::tr("Run this there: %1").arg(m_removal)};
}

} // namespace penstock
