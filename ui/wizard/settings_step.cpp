#include "engine/core/error.h"
#include "ui/kit/widgets.h"
#include "ui/shipping/shipping_step.h"
#include "ui/wizard/draft.h"
#include "ui/wizard/step_page.h"
#include "ui/wizard/wizard_step.h"

#include <QTabWidget>

namespace penstock::ui {
namespace {

enum Tab { ScheduleTab, ConsumingTab, WritingTab, LogsTab, TriggersTab, ShippingTab };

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
        add(makeConsumingStep(session, draft), "consumingSettings", Text::tr("Consuming"));
        add(makeWritingStep(session, draft), section::writing, Text::tr("Writing"));
        add(makeLogsStep(session, draft), section::logs, Text::tr("Change logs"));
        add(makeTriggersStep(session, draft), section::triggers, Text::tr("Triggers"));
        add(makeShippingStep(session, draft), "shippingSettings", Text::tr("Shipping"));
        setLayout(column({m_tabs}));
        setFocusProxy(m_tabs);
    }

    void enter() override {
        m_tabs->setTabText(WritingTab, m_draft.onlyLogs ? Text::tr("Retries") : Text::tr("Writing"));
        const int current = m_tabs->currentIndex();
        for (int tab = 0; tab < m_tabs->count(); ++tab) {
            m_tabs->setTabVisible(tab, applies(tab));
            page(tab)->enter();
        }
        m_tabs->setCurrentIndex(applies(current) ? current : m_draft.fromQueue ? ConsumingTab : ScheduleTab);
    }

    QString problem() const override {
        for (int tab = 0; tab < m_tabs->count(); ++tab)
            if (const QString found = page(tab)->problem(); applies(tab) && !found.isEmpty())
                return tab <= ConsumingTab ? found : m_tabs->tabText(tab) + ": " + found;
        return {};
    }

private:
    StepPage* page(int tab) const { return static_cast<StepPage*>(m_tabs->widget(tab)); }
    bool applies(int tab) const {
        if (tab <= ConsumingTab)
            return m_draft.fromQueue == (tab == ConsumingTab);
        return (tab != LogsTab && tab != ShippingTab) || m_draft.kind() != JobKind::Writer;
    }

    QTabWidget* m_tabs = new QTabWidget;
};

} // namespace

StepPage* makeSettingsStep(Session& session, Draft& draft, const QString& section) {
    return new SettingsStep(session, draft, section);
}

} // namespace penstock::ui
