#pragma once

#include "engine/connectors/files/place/place.h"
#include "engine/workspace/workspace.h"

#include <QDeadlineTimer>

namespace penstock::ship {

/// One job's folder in the store, where each file is named "PAIRING.NAME". It connects at first use, and
/// again after a fault. For one thread at a time; every call throws Error.
class Store {
public:
    /// Throws Error (Invalid) if the settings cannot be filled in.
    Store(Workspace& workspace, const Plan& plan, std::stop_token stop);

    const Settings& settings() const { return m_settings; }
    /// Otherwise a folder that is missing is a fault, since it may be a share that is not mounted.
    void allowCreating() { m_mayCreate = true; }
    /// A store that could not be reached is not tried again until this is called. It also takes up a saved
    /// connection that has changed.
    void renew();
    void close() { m_place.reset(); }

    /// By the whole name.
    QMap<QString, files::FileEntry> list();
    std::optional<qint64> sizeOf(const QString& pairing, const QString& name);
    void upload(const QString& localFile, const QString& pairing, const QString& name);
    /// Always a copy, which nobody can change while it is checked and read.
    void download(const QString& pairing, const QString& name, const QString& localFile);
    void remove(const QString& pairing, const QString& name);

    /// A lost connection leaves its upload behind, and each try would leave another. It looks only now and
    /// then.
    void removeAbandonedUploads();

    /// For small files. Absent if it is not there; empty if it is too large to be one of Penstock's.
    std::optional<QByteArray> read(const QString& pairing, const QString& name);
    void write(const QString& pairing, const QString& name, const QByteArray& bytes);

    /// For messages.
    QString location() const;
    QString locationOf(const QString& pairing, const QString& name) const;
    /// A place in the workspace for a file on its way.
    QString transitPath(const QString& name) const;

private:
    Settings resolve() const;
    QString pathOf(const QString& pairing, const QString& name) const;
    void use(const std::function<void(files::Place&)>& work);

    Workspace& m_workspace;
    const Plan& m_plan;
    const std::stop_token m_stop;
    const QString m_folder;
    Settings m_settings;
    bool m_mayCreate = false;
    std::unique_ptr<files::Place> m_place;
    std::optional<Error> m_absence;
    QDeadlineTimer m_nextSweep;
};

/// The name of the job that ships, which is the same on both sides.
QString shippingJob(const Plan& plan);

} // namespace penstock::ship
