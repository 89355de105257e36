#pragma once

#include "engine/workspace/connections.h"

#include <QStackedWidget>

namespace penstock::ui {

class Banner;
class CellView;
class Session;
class TableModel;

/// The workspace's saved connections: add, edit, test and delete.
class ConnectionsPage : public QStackedWidget {
    Q_OBJECT
public:
    /// With the name of one, it edits only that and then closes.
    explicit ConnectionsPage(Session& session, const QString& only = {});

Q_SIGNALS:
    void closed();

private:
    std::optional<SavedConnection> selected() const;
    QStringList usersOf(const QString& connection) const;
    /// A connection without a name is a new one.
    void edit(const SavedConnection& connection);
    void remove(const SavedConnection& connection);

    Session& m_session;
    bool m_editsOne;
    TableModel* m_model;
    CellView* m_list;
    Banner* m_banner;
};

} // namespace penstock::ui
