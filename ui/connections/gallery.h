#pragma once

#include "engine/plan/plan.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;

namespace penstock::ui {

class Session;

/// Tiles for the saved connections and the connectors, by family. Its search box also takes a URL or a path.
class Gallery : public QWidget {
    Q_OBJECT
public:
    /// Without a role it offers every connector that a connection can be saved for, and no saved connections.
    Gallery(Session& session, std::optional<Role> role);

    /// With true only queues, and with false all but queues.
    void offerQueues(std::optional<bool> queues);

Q_SIGNALS:
    void chosen(const penstock::Endpoint& endpoint);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Returns whether the text is a URL or path that some connector knows.
    bool fill();
    /// Adds a tile, after a heading if it is the first of its group.
    void offer(const QString& group, const Connector& connector, const Endpoint& endpoint,
               const QString& name, const QString& summary);
    void choose(int offer);

    Session& m_session;
    std::optional<Role> m_role;
    std::optional<bool> m_queues;
    QLineEdit* m_search;
    QListWidget* m_tiles;
    QLabel* m_nothing;
    std::vector<Endpoint> m_offers;
    QString m_group; ///< of the last tile
    qsizetype m_searchLength = 0;
};

} // namespace penstock::ui
