#pragma once

#include "ui/kit/views.h"
#include "ui/pipeline/pipeline_part.h"

class QLineEdit;
class QPushButton;

namespace penstock::ui {

/// A list of a pipeline's objects, below a search box and the buttons that act on the selected one.
class ObjectListTab : public PipelinePart {
protected:
    ObjectListTab(const PipelineContext& context, std::vector<Column> columns, const QString& resyncTip);

    /// Empty beyond the last row.
    virtual QString objectAt(size_t row) const = 0;
    virtual Cell cellAt(size_t row, int column) const = 0;

    void tick() override;
    QString selected() const;
    bool isSearchedFor(const QString& text) const;

    TableModel* m_model;
    CellView* m_list;
    QPushButton* m_resync;

private:
    QLineEdit* m_search;
};

} // namespace penstock::ui
