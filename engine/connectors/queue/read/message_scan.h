#pragma once

#include "engine/connectors/queue/read/exposure.h"

namespace penstock::queue {

/// Some messages as rows: the fields of their bodies, and then those of their envelopes. The messages must
/// outlive it.
class MessageScan : public Scan {
public:
    /// Throws Error only for a fault of the request. Its `progress` is passed on as it is.
    MessageScan(Arrivals arrivals, const ScanRequest& request, const Secrecy& secrecy = {},
                const Sifting& sifting = {});

    /// The messages that give no rows because they cannot be read, by their numbers, with the reasons.
    const std::map<size_t, QString>& unread() const { return m_bodies.unread; }

    bool hasNews() const override { return !m_bodies.owners.empty(); }
    const ObjectInfo& info() const override { return m_info; }
    QStringList notes() const override;
    bool lacksParts() const override { return false; }
    QString versionField() const override { return {}; }
    std::optional<BatchStream> superseded() override { return std::nullopt; }
    QJsonObject progress() const override { return m_progress; }
    BatchStream read(const Fields& fields, int batchRows, const SetAside& setAside) override;

private:
    Bodies m_bodies;
    Envelope m_envelope;
    ObjectInfo m_info;
    QJsonObject m_progress;
};

} // namespace penstock::queue
