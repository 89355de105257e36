#pragma once

#include "engine/plan/plan.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;

namespace penstock::ui {

class Session;

/// Tiles for the saved connections and connectors. Its search box also takes a URL or a path.
class Gallery : public QWidget {
    Q_OBJECT
public:
    /// Without a role it offers every connector that a connection can be saved for, and no saved connections.
    Gallery(Session& session, std::optional<Role> role);

Q_SIGNALS:
    void chosen(const penstock::Endpoint& endpoint);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Returns whether the text is a URL or path that some connector knows.
    bool fill();
    void choose(int row);

    Session& m_session;
    std::optional<Role> m_role;
    QLineEdit* m_search;
    QListWidget* m_tiles;
    QLabel* m_nothing;
    std::vector<Endpoint> m_offers;
    qsizetype m_searchLength = 0;
};

} // namespace penstock::ui
