#include "ui/shipping/link_parts.h"

#include "ui/kit/format.h"
#include "ui/kit/notices.h"
#include "ui/shipping/pairing_dialog.h"

#include <algorithm>

namespace penstock::ui {
namespace {

using ship::Link;

bool hasStore(const PipelineState& state) {
    return state.plan && (shipsLogs(*state.plan) || takesShipped(*state.plan));
}

Cell trouble(Tone tone, const QString& text, const QString& detail, const QString& tip) {
    return {.text = text,
            .icon = tone == Tone::Danger ? "x-circle-fill" : "exclamation-triangle-fill",
            .tone = tone,
            .detail = detail,
            .tip = tip};
}

// Neither part is ever hidden itself, since a part is kept up to date only while it is visible.
class LinkBanner : public PipelinePart {
public:
    explicit LinkBanner(const PipelineContext& context) : PipelinePart(context) {
        setLayout(column({m_banner}, 0));
        connect(m_pair, &QPushButton::clicked, this,
                [this] { showPairing(this, session(), state().plan.value()); });
    }

protected:
    void refresh() override {
        const std::optional<Cell> found = linkTrouble(state());
        const std::optional<Error> error = state().syncError();
        // A sync that failed for this reason has a banner of its own.
        const bool shows = found && !(error && error->text() == found->tip);
        layout()->setContentsMargins(0, 0, 0, shows ? space::xs : 0);
        if (!found || !shows)
            return m_banner->hide();
        m_pair->setVisible(std::ranges::count(state().links, Link::Stage::Paired, &Link::stage) == 0);
        m_banner->say(found->tone, found->detail, found->tip);
    }

private:
    Banner* m_banner = new Banner("linkBanner", false);
    QPushButton* m_pair = m_banner->addButton("pair", Text::tr("Pair…"));
};

class LinkFacts : public PipelinePart {
public:
    explicit LinkFacts(const PipelineContext& context) : PipelinePart(context) {
        m_value->setObjectName("heartbeat");
        QPushButton* pairing = button("pairing", Text::tr("Pairing…"), "link-45deg");
        connect(pairing, &QPushButton::clicked, this,
                [this] { showPairing(this, session(), state().plan.value()); });
        m_content->setLayout(column({column({m_caption, m_value, m_more}, 2), pairing}));
        m_content->layout()->setContentsMargins(0, space::m, 0, 0);
        m_content->hide();
        setLayout(column({m_content}, 0));
    }

protected:
    void tick() override {
        m_content->setVisible(hasStore(state()));
        const bool isWriter = state().plan && takesShipped(*state().plan);
        m_caption->setText(isWriter ? Text::tr("Last heartbeat") : Text::tr("Last receipt"));
        QStringList values;
        QStringList more;
        for (const Link& link : state().links) {
            if (link.stage != Link::Stage::Paired)
                continue;
            values << (link.isOverdue ? Text::tr("%1, sent by %2, overdue") : Text::tr("%1, sent by %2"))
                          .arg(relativeText(link.heard), link.host);
            if (link.isReaderPaused)
                more << Text::tr("The Reader is paused.");
            if (!link.requested.isEmpty())
                more << Text::tr("Asked to read whole: %1").arg(someOf(link.requested, 3));
            if (link.waitingLogs > 0)
                more << Text::tr("Logs on their way to %1: %2").arg(link.host, number(link.waitingLogs));
        }
        m_value->setText(values.isEmpty() ? "–" : values.join('\n'));
        showText(m_more, more.join('\n'));
    }

private:
    QWidget* m_content = new QWidget;
    QLabel* m_caption = mutedLabel();
    QLabel* m_value = paragraph();
    QLabel* m_more = paragraph({}, Tone::Muted);
};

} // namespace

std::optional<Cell> linkTrouble(const PipelineState& state) {
    if (!hasStore(state) || state.isDisabled())
        return std::nullopt;
    const std::vector<Link>& links = state.links;
    if (std::ranges::none_of(links, &Link::isConfirmed))
        return trouble(Tone::Danger, Text::tr("Not paired"),
                       std::ranges::count(links, Link::Stage::Ended, &Link::stage) > 0
                           ? Text::tr("The Reader has ended the pairing.")
                           : Text::tr("This job is not paired yet."),
                       Text::tr("No change logs go through the store until the two sides are paired."));
    for (const Link& link : links) {
        if (!link.problem.isEmpty())
            return trouble(Tone::Warning, Text::tr("Store in trouble"),
                           Text::tr("The last exchange through the store failed. It is tried again."),
                           link.problem);
        if (link.isOverdue && !takesShipped(*state.plan))
            return trouble(Tone::Warning, Text::tr("Writer silent"),
                           Text::tr("A Writer takes no change logs."), ship::warningOf(*state.plan, link));
        if (link.isOverdue)
            return trouble(
                Tone::Danger, Text::tr("Heartbeat overdue"),
                Text::tr("The Reader on %1 has not been heard of since %2.")
                    .arg(link.host, timeText(link.heard)),
                Text::tr("Check that its agent runs, and reaches the store. The tables may be out of date."));
        if (link.isReaderBehind)
            return trouble(Tone::Warning, Text::tr("Reader behind"), Text::tr("Change logs are held up."),
                           ship::warningOf(*state.plan, link));
        if (link.hasReaderFailed)
            return trouble(Tone::Danger, Text::tr("Reader failing"),
                           Text::tr("The Reader’s sync of %1 failed.").arg(timeText(link.readerSynced)),
                           Text::tr("Its history on %1 says why.").arg(link.host));
    }
    if (std::ranges::count(links, Link::Stage::Paired, &Link::stage) == 0)
        return trouble(
            Tone::Warning, Text::tr("Pairing"), Text::tr("The other side has yet to confirm the pairing."),
            Text::tr("It should show %1.").arg(std::ranges::find_if(links, &Link::isConfirmed)->fingerprint));
    return std::nullopt;
}

QWidget* makeLinkBanner(const PipelineContext& context) {
    return new LinkBanner(context);
}

QWidget* makeLinkFacts(const PipelineContext& context) {
    return new LinkFacts(context);
}

} // namespace penstock::ui
