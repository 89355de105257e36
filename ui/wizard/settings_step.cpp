#include "engine/core/error.h"
#include "ui/kit/widgets.h"
#include "ui/shipping/shipping_step.h"
#include "ui/wizard/draft.h"
#include "ui/wizard/step_page.h"
#include "ui/wizard/wizard_step.h"

#include <QTabWidget>

namespace penstock::ui {
namespace {

enum Tab { ScheduleTab, WritingTab, LogsTab, TriggersTab, ShippingTab };

/// The schedule, and behind it the settings that most jobs leave as they are.
class SettingsStep : public StepPage {
public:
    SettingsStep(Session& session, Draft& draft, const QString& first) : StepPage(session, draft) {
        m_tabs->setObjectName("tabs");
        m_tabs->setAccessibleName(Text::tr("Settings"));
        const auto add = [&](StepPage* added, const char* name, const QString& title) {
            added->setObjectName(name);
            added->layout()->setContentsMargins(0, space::s, 0, 0);
            m_tabs->addTab(added, title);
            if (first == name)
                m_tabs->setCurrentWidget(added);
            connect(added, &StepPage::changed, this, &StepPage::changed);
        };
        add(makeScheduleStep(session, draft), "scheduleSettings", Text::tr("Schedule"));
        add(makeWritingStep(session, draft), section::writing, Text::tr("Writing"));
        add(makeLogsStep(session, draft), section::logs, Text::tr("Change logs"));
        add(makeTriggersStep(session, draft), section::triggers, Text::tr("Triggers"));
        add(makeShippingStep(session, draft), "shippingSettings", Text::tr("Shipping"));
        setLayout(column({m_tabs}));
        setFocusProxy(m_tabs);
    }

    void enter() override {
        m_tabs->setTabText(WritingTab, m_draft.onlyLogs ? Text::tr("Retries") : Text::tr("Writing"));
        m_tabs->setTabVisible(LogsTab, applies(LogsTab));
        m_tabs->setTabVisible(ShippingTab, applies(ShippingTab));
        for (int tab = 0; tab < m_tabs->count(); ++tab)
            page(tab)->enter();
    }

    QString problem() const override {
        for (int tab = 0; tab < m_tabs->count(); ++tab)
            if (const QString found = page(tab)->problem(); applies(tab) && !found.isEmpty())
                return tab == ScheduleTab ? found : m_tabs->tabText(tab) + ": " + found;
        return {};
    }

private:
    StepPage* page(int tab) const { return static_cast<StepPage*>(m_tabs->widget(tab)); }
    bool applies(int tab) const {
        return (tab != LogsTab && tab != ShippingTab) || m_draft.kind() != JobKind::Writer;
    }

    QTabWidget* m_tabs = new QTabWidget;
};

} // namespace

StepPage* makeSettingsStep(Session& session, Draft& draft, const QString& section) {
    return new SettingsStep(session, draft, section);
}

} // namespace penstock::ui
