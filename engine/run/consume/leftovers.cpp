#include "engine/run/consume/leftovers.h"

#include "engine/connectors/queue/platform.h"
#include "engine/run/read/reader_state.h"
#include "engine/workspace/workspace.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace penstock {

QString identityOf(const QString& pipeline, const QString& id, const QString& object) {
    static const QRegularExpression unsafe("[^A-Za-z0-9]+");
    const auto readable = [](QString name) { return name.replace(unsafe, "-").left(32); };
    const QByteArray digest = QCryptographicHash::hash((id + object).toUtf8(), QCryptographicHash::Sha256);
    return QStringList{"penstock", readable(pipeline), readable(object), digest.toHex().left(12)}.join('.');
}

Leftovers::Leftovers(Workspace& workspace, const QString& pipeline) {
    try {
        const QString id = workspace.pipelines().require(pipeline).id;
        const auto states = workspace.pipelines().readerStates(pipeline);
        for (const auto& [object, state] : states.asKeyValueRange()) {
            // Offsets apart, a subscription saves only what it has set up.
            const QJsonObject progress = readerStateFromJson(state).progress;
            const QJsonObject setUp = progress["source"].toObject();
            if (progress.contains("topic") && !setUp.isEmpty() && !setUp.contains("offsets"))
                m_identities << identityOf(pipeline, id, object);
        }
        if (m_identities.isEmpty())
            return;
        const Plan plan = workspace.pipelines().planOf(pipeline);
        ResolvedEndpoint source = SourceEnd(workspace, plan, {}).endpoint;
        if (source.connector->queue && source.connector->queue->leave)
            m_broker = std::move(source);
    } catch (const Error& error) {
        m_obstacle = error.message();
    }
}

std::optional<Error> Leftovers::remove(const std::stop_token& stop) const {
    QStringList left = m_identities;
    QString reason = m_obstacle;
    try {
        for (; m_broker && !left.isEmpty(); left.removeFirst())
            m_broker->connector->queue->leave(m_broker->settings, left.first(), stop);
    } catch (const Error& error) {
        reason = error.message();
    }
    if (left.isEmpty())
        return std::nullopt;
    return Error(ErrorKind::Failed,
                 Text::tr("The broker still collects messages for the pipeline. %1").arg(reason).trimmed(),
                 Text::tr("Delete these queues or sessions there: %1.").arg(left.join(", ")));
}

} // namespace penstock
