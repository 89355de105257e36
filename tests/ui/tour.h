#pragma once

#include "tests/ui/desk.h"

#include <QDir>

namespace penstock::test {

/// A walk through the real window that saves pictures of it in `folder`.
class Tour {
public:
    Tour(const QString& folder, const QString& home, bool dark);

protected:
    /// Shows the workspace as "~", since a temporary folder's path means nothing to a reader.
    void shoot(const QString& name);
    QString shopPath() const { return m_home + "/demo/shop.sqlite"; }

    QString m_home;
    Desk m_desk;

private:
    void save(const QString& name);

    QDir m_folder;
};

/// The screens of Readers, Writers, webhooks and change logs.
void tourJobs(const QString& folder, const QString& home, bool dark);
/// The script editor and the Transform page.
void tourScripts(const QString& folder, const QString& home, bool dark);
/// The gallery, the builder and the objects of an API.
void tourApis(const QString& folder, const QString& home, bool dark);
/// A consumer and a passthrough job, from the wizard on.
void tourQueues(const QString& folder, const QString& home, bool dark);

} // namespace penstock::test
