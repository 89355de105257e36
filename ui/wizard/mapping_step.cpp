#include "engine/run/queue_routes.h"
#include "ui/kit/notices.h"
#include "ui/kit/widgets.h"
#include "ui/queues/mappings.h"
#include "ui/session/session.h"
#include "ui/wizard/draft.h"
#include "ui/wizard/step_page.h"

#include <QGridLayout>

namespace penstock::ui {
namespace {

enum Section { Part, From, Mark, To, Loss };

Cell markOf(const queue::MappingLine& line) {
    if (line.loss.isEmpty())
        return line.source.isEmpty() ? Cell{Text::tr("The source has none."), "dash", Tone::Muted}
                                     : Cell{Text::tr("Arrives as it left."), "arrow-right", Tone::Success};
    return {line.loss, line.target.isEmpty() ? "x-circle-fill" : "exclamation-triangle-fill", Tone::Warning};
}

/// Where each part of a message goes in each target of a passthrough job.
class MappingStep : public StepPage {
public:
    MappingStep(Session& session, Draft& draft) : StepPage(session, draft) {
        setObjectName("mapping");
        setLayout(column({m_refusal, Grow{sheet(m_tables)}}, space::m));
    }

    void enter() override {
        clear(m_tables);
        const Plan plan = m_draft.result();
        for (const DestinationPlan& destination : plan.destinations)
            m_tables->addWidget(boxed(tableOf(plan, destination)));
        m_refusal->hide();
        m_checking.start(
            [engine = m_session.engine(), plan](const std::stop_token&) {
                checkRoutes(engine->workspace().connections(), plan);
            },
            [] {},
            [this](const Error& error) {
                m_refusal->fail(error);
                Q_EMIT changed();
            });
    }

    QString problem() const override { return {}; }
    bool hasFailedCheck() const override { return !m_refusal->isHidden(); }

private:
    QLayout* tableOf(const Plan& plan, const DestinationPlan& destination) const {
        auto* grid = new QGridLayout;
        grid->setContentsMargins({});
        grid->setHorizontalSpacing(space::m);
        grid->setVerticalSpacing(space::m);
        const auto add = [grid](int row, Section section, QLabel* label) {
            label->setAlignment(Qt::AlignTop);
            grid->addWidget(label, row, section);
        };
        const auto title = [&](Section section, const QString& text) {
            QLabel* label = paragraph(text);
            label->setFont(textFont(TextSize::Strong));
            add(0, section, label);
        };
        const QString target = m_session.describe(destination.endpoint).text;
        title(From, Text::tr("From %1").arg(m_session.describe(plan.source).text));
        title(To, Text::tr("To %1").arg(plan.destinations.size() > 1 ? destination.name : target));
        int row = 0;
        for (const queue::MappingLine& line : mappingInto(m_session, plan, destination)) {
            const Cell mark = markOf(line);
            const auto name = [](const QString& text) { return paragraph(text.isEmpty() ? "–" : text); };
            add(++row, Part, plainLabel(line.part, TextSize::Strong));
            add(row, From, name(line.source));
            grid->addWidget(new IconLabel(16, icon(mark.icon, mark.tone)), row, Mark, Qt::AlignTop);
            add(row, To, name(line.target));
            QLabel* loss = paragraph(mark.text, line.loss.isEmpty() ? Tone::Muted : Tone::Text);
            loss->setObjectName("loss " + line.keyword);
            add(row, Loss, loss);
        }
        for (const auto& [section, share] : {std::pair(From, 3), {To, 3}, {Loss, 5}})
            grid->setColumnStretch(section, share);
        return grid;
    }

    Banner* m_refusal = new Banner("routeBanner", false);
    Job m_checking;
    QBoxLayout* m_tables = column({}, 2 * space::l, space::xl);
};

} // namespace

StepPage* makeMappingStep(Session& session, Draft& draft) {
    return new MappingStep(session, draft);
}

} // namespace penstock::ui
