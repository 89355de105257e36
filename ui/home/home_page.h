#pragma once

#include "ui/kit/cell_model.h"
#include "ui/session/pipeline_state.h"

#include <QStackedWidget>

class QLineEdit;

namespace penstock::ui {

class CellView;
class PipelineActions;
class Session;

/// Every pipeline with its health; on a first start, the welcome.
class HomePage : public QStackedWidget {
    Q_OBJECT
public:
    HomePage(Session& session, PipelineActions& actions);

Q_SIGNALS:
    void opened(const QString& pipeline);
    void connectionsWanted();

private:
    QWidget* makeWelcome();
    QWidget* makeList();
    void refresh();
    Cell cell(const PipelineState& state, int column) const;
    QString route(const PipelineState& state) const;
    void showMenu(const QModelIndex& index, const QPoint& position);

    Session& m_session;
    PipelineActions& m_actions;
    std::vector<PipelinePtr> m_shown;
    TableModel* m_model;
    CellView* m_list;
    QLineEdit* m_search;
};

} // namespace penstock::ui
