#pragma once

#include "ui/session/pipeline_actions.h"
#include "ui/session/session.h"

#include <QDeadlineTimer>
#include <QWidget>

namespace penstock::ui {

struct PipelineContext {
    Session& session;
    PipelineActions& actions;
    PipelinePtr state;
};

/// A widget that shows something of one pipeline. It is kept up to date only while it is visible.
class PipelinePart : public QWidget {
public:
    explicit PipelinePart(const PipelineContext& context) : m_context(context) {
        connect(&session(), &Session::changed, this, &PipelinePart::catchUp);
        connect(&session(), &Session::ticked, this, [this] {
            if (isVisible())
                tick();
        });
    }

protected:
    /// state() may have changed.
    virtual void refresh() {}
    /// Time has passed or rows have moved. Also follows each refresh().
    virtual void tick() {}

    void showEvent(QShowEvent* /*event*/) override { catchUp(); }

    const PipelineContext& context() const { return m_context; }
    Session& session() const { return m_context.session; }
    PipelineActions& actions() const { return m_context.actions; }
    const PipelineState& state() const { return *m_context.state; }
    const QString& name() const { return state().entry.name; }
    /// For what is too costly or too restless to redo after each sync of a brisk pipeline. If it says no,
    /// that counts as done now.
    bool isTooSoon(std::chrono::seconds rest) {
        if (state().isBrisk && !m_rest.hasExpired())
            return true;
        m_rest.setRemainingTime(rest);
        return false;
    }

private:
    void catchUp() {
        if (!isVisible())
            return;
        // The old state lives until refresh() has let go of whatever points into it.
        const PipelinePtr before = m_context.state;
        if (PipelinePtr now = session().pipeline(name()))
            m_context.state = std::move(now);
        refresh();
        tick();
    }

    PipelineContext m_context;
    QDeadlineTimer m_rest;
};

QWidget* makeAttention(const PipelineContext& context);
QWidget* makeDiagram(const PipelineContext& context);
QWidget* makeSidebar(const PipelineContext& context);
QWidget* makeObjectsTab(const PipelineContext& context);
/// These two are for a job that consumes.
QWidget* makeTopicsTab(const PipelineContext& context);
QWidget* makeFlowPanel(const PipelineContext& context);
QWidget* makeDataTab(const PipelineContext& context);
QWidget* makeChangesTab(const PipelineContext& context);
QWidget* makeConnectionsTab(const PipelineContext& context);
QWidget* makeAuditTab(const PipelineContext& context);

} // namespace penstock::ui
