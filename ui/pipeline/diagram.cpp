#include "ui/changes/letters_text.h"
#include "ui/kit/format.h"
#include "ui/kit/widgets.h"
#include "ui/pipeline/pipeline_part.h"
#include "ui/queues/mappings.h"
#include "ui/transform/step_rules.h"

#include <QMenu>
#include <QPainter>
#include <QPainterPath>

namespace penstock::ui {
namespace {

/// A button, so that the keyboard and screen readers reach every part of the diagram.
class Node : public QAbstractButton {
public:
    Node(const char* name, const QString& hint) {
        setObjectName(name);
        setToolTip(hint);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setFixedHeight(fontMetrics().height() * 2 + space::xl);
    }

    void set(const QString& iconName, const QString& title, const QString& detail, Tone tone = Tone::Accent) {
        m_look = {title, iconName, tone, detail};
        setAccessibleName(m_look.text + ", " + m_look.detail);
        update();
    }

    void amend(const QString& detail, Tone tone = Tone::Accent) {
        set(m_look.icon, m_look.text, detail, tone);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr int side = 22;
        QPainter painter(this);
        const bool lit = underMouse() || hasFocus();
        paintBox(painter, rect(), color(Tone::Surface),
                 color(m_look.tone == Tone::Danger || lit ? m_look.tone : Tone::Border), space::s);
        ui::icon(m_look.icon, m_look.tone).paint(&painter, QRect(space::m, 0, side, height()));
        paintTwoLines(painter, rect().adjusted(side + space::xl - 2, 0, -space::s, 0),
                      textFont(TextSize::Strong), m_look.text, m_look.detail);
    }

private:
    Cell m_look;
};

/// Source, steps, destinations and Writers, with the last sync's counts. A click edits that part, or opens
/// that job.
class Diagram : public PipelinePart {
public:
    explicit Diagram(const PipelineContext& context) : PipelinePart(context) {
        setObjectName("diagram");
        setLayout(row({Grow{m_source}, Grow{m_objects}, Grow{m_steps}, Grow{m_fields}, Grow{m_fan}},
                      space::xl + space::s));
        layout()->setContentsMargins(0, space::xs, 0, space::xs);
        connect(m_source, &Node::clicked, this, [this] {
            if (const QString owner = logOwner(*state().plan); owner != name() && session().pipeline(owner))
                Q_EMIT actions().pipelineWanted(owner);
            else
                actions().edit(name());
        });
        edits(m_objects, WizardStep::Objects);
        edits(m_steps, WizardStep::Transform);
        edits(m_fields, state().isPassthrough() ? WizardStep::Mapping : WizardStep::Objects);
    }

protected:
    void refresh() override {
        setMaximumHeight(state().plan ? QWIDGETSIZE_MAX : 0);
        setEnabled(state().plan.has_value());
        if (!state().plan)
            return;
        const Plan& plan = *state().plan;
        if (jobKind(plan) == JobKind::Writer && !takesShipped(plan))
            m_source->setToolTip(Text::tr("Open the source job"));
        const QStringList writers = session().writersOf(name());
        if (std::exchange(m_writerNames, writers) != writers ||
            m_destinations.size() != plan.destinations.size() || m_fan->isEmpty()) {
            clear(m_fan);
            m_destinations.clear();
            while (m_destinations.size() < plan.destinations.size()) {
                m_destinations.push_back(new Node("destinationNode", Text::tr("Edit the destinations")));
                edits(m_destinations.back(), WizardStep::Destinations);
                m_fan->addWidget(m_destinations.back());
            }
            addWriters();
        }
        const size_t steps = stepCount(plan);
        m_steps->set("magic", state().isHeadless() ? Text::tr("Script") : Text::tr("Transform"),
                     stepsText(steps));
        m_steps->setVisible(steps > 0);
        m_objects->setVisible(!state().isHeadless());
        QMap<FieldMode, int> fields;
        if (plan.objects)
            for (const ObjectPlan& object : *plan.objects)
                for (const FieldMode mode : object.fields)
                    ++fields[mode];
        const int hashed = fields[FieldMode::Hash];
        const int skipped = fields[FieldMode::Skip];
        // Steps may hash and mask too, so beside them "as they are" could mislead.
        m_fields->setVisible(steps == 0 || hashed + skipped > 0);
        if (state().isScript())
            for (QAbstractButton* node : findChildren<QAbstractButton*>())
                if (node->objectName() != "writerNode" &&
                    (node != m_source || jobKind(plan) != JobKind::Writer))
                    node->setToolTip(Text::tr("Edit the script"));
        m_fields->set("shield-lock", Text::tr("Protection"),
                      hashed + skipped == 0
                          ? Text::tr("All fields as they are")
                          : Text::tr("%1 hashed, %2 skipped").arg(number(hashed), number(skipped)));
        if (state().isPassthrough()) {
            const QStringList lost = lostParts(session(), plan);
            m_fields->setToolTip(Text::tr("See where each part of a message goes"));
            m_fields->set("arrow-left-right", Text::tr("Mapping"),
                          lost.isEmpty() ? Text::tr("All parts arrive") : Text::tr("Not all is carried"));
        }
    }

    void tick() override {
        if (!state().plan)
            return;
        const Plan& plan = *state().plan;
        const std::vector<const Run*> runs = session().lastRuns(state());
        Totals totals;
        QMap<QString, qint64> loaded;
        int active = 0;
        int troubled = 0;
        for (const Run* run : runs) {
            totals.add(*run);
            loaded[run->destination] += run->counts.loaded;
            active += int(isActive(run->status));
            troubled += int(!isActive(run->status) && run->status != Status::Succeeded);
        }

        const qint64 rejected = totals.counts().rejected;
        const Cell source = session().describeSource(plan);
        m_source->set(source.icon, source.text,
                      state().isHeadless() ? scheduleText(plan)
                      : runs.empty()
                          ? (jobKind(plan) == JobKind::Writer ? Text::tr("Source job") : Text::tr("Source"))
                          : Text::tr("%1 read").arg(rowsText(totals.counts().extracted)));
        m_objects->set(
            state().takesMessages()          ? "inbox"
            : session().definesObjects(plan) ? "files"
                                             : "table",
            plan.objects
                ? Text::tr("%Ln object(s)", nullptr, int(plan.objects->size()))
                : (jobKind(plan) == JobKind::Writer ? Text::tr("Every object") : Text::tr("Every table")),
            active > 0     ? Text::tr("%1 to go").arg(number(active))
            : troubled > 0 ? Text::tr("%1 not synced").arg(number(troubled))
            : runs.empty() ? Text::tr("Nothing read")
            : rejected > 0 ? lettersText(rejected)
                           : Text::tr("Synced"),
            active == 0 && troubled > 0 && session().health(state()).tone == Tone::Danger ? Tone::Danger
                                                                                          : Tone::Accent);
        for (size_t i = 0; i < m_destinations.size(); ++i) {
            const DestinationPlan& destination = plan.destinations[i];
            const Cell look = session().describe(destination.endpoint);
            m_destinations[i]->set(
                look.icon, destination.name == destination.endpoint.type ? look.text : destination.name,
                runs.empty() ? Text::tr("Destination")
                             : Text::tr("%1 loaded").arg(rowsText(loaded[destination.name])));
        }
        for (const auto& [node, names] : m_writers)
            describeWriters(node, names);
        const bool flows = state().isConsuming() && showFlow();
        m_phase = flows || session().isRunning(state()) ? m_phase + 1 : 0;
        update();
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const Node* last = m_source;
        for (const Node* next : {m_objects, m_steps, m_fields})
            if (!next->isHidden())
                link(painter, std::exchange(last, next), next);
        for (const Node* destination : m_destinations)
            link(painter, last, destination);
        for (const auto& writer : m_writers)
            link(painter, last, writer.first);
    }

private:
    /// The counts of a sync that lasts a moment say nothing. Returns whether messages are moving.
    bool showFlow() {
        const Flow total = totalOf(state().flows);
        const bool isKnown = !state().flows.empty();
        if (!total.error.isEmpty())
            m_source->amend(flowCell(total).text, Tone::Warning);
        else
            m_source->amend(isKnown ? rateText(total.rate) : Text::tr("Connecting…"));
        if (session().health(state()).tone != Tone::Danger)
            m_objects->amend(total.lag ? lagText(total)
                                       : Text::tr("%1 received").arg(number(total.received)));
        for (size_t i = 0; i < m_destinations.size(); ++i) {
            const bool lags = std::ranges::any_of(state().latest, [&](const Run& run) {
                return run.destination == state().plan->destinations[i].name &&
                       (run.error || run.status == Status::Held) && total.error.isEmpty();
            });
            m_destinations[i]->amend(lags ? Text::tr("Not loading")
                                     : state().lastLoad().isValid()
                                         ? Text::tr("Loaded %1").arg(relativeText(state().lastLoad()))
                                         : Text::tr("Destination"),
                                     lags ? session().health(state()).tone : Tone::Accent);
        }
        return total.rate > 0;
    }

    void edits(Node* node, WizardStep step) {
        connect(node, &Node::clicked, this, [this, step] { actions().edit(name(), step); });
    }

    /// A node for each, or one for all where they would crowd the page. A Reader without any offers one.
    void addWriters() {
        constexpr size_t mostNodes = 3;
        m_writers.clear();
        std::vector<QStringList> groups;
        for (const QString& writer : m_writerNames)
            groups.emplace_back(writer);
        if (groups.empty() ? m_destinations.empty() && state().hasOwnLogs()
                           : groups.size() + m_destinations.size() > mostNodes)
            groups = {m_writerNames};
        for (const QStringList& names : groups) {
            auto* node = new Node("writerNode", names.isEmpty() ? QString() : Text::tr("Open the Writer"));
            connect(node, &Node::clicked, this, [=, this] { openWriter(node, names); });
            m_fan->addWidget(node);
            m_writers.emplace_back(node, names);
        }
    }

    void openWriter(Node* node, const QStringList& names) {
        if (names.isEmpty()) {
            actions().addWriter(name());
        } else if (names.size() == 1) {
            Q_EMIT actions().pipelineWanted(names[0]);
        } else {
            auto* menu = new QMenu(this);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            for (const QString& writer : names)
                menu->addAction(QString(writer).replace('&', "&&"), this,
                                [=, this] { Q_EMIT actions().pipelineWanted(writer); });
            menu->popup(node->mapToGlobal(node->rect().bottomLeft()));
        }
    }

    void describeWriters(Node* node, const QStringList& names) const {
        if (names.isEmpty()) {
            node->set("plus-lg", Text::tr("Add a Writer"), Text::tr("To load what is read"));
            return;
        }
        Cell worst;
        for (const QString& writer : names)
            if (const PipelinePtr other = session().pipeline(writer); other && worst.tone != Tone::Danger)
                worst = session().health(*other);
        const bool bad = worst.tone == Tone::Danger;
        node->set(kindCell(JobKind::Writer).icon,
                  names.size() == 1 ? names[0] : Text::tr("%1 Writers").arg(number(names.size())),
                  names.size() == 1 ? Text::tr("Writer: %1").arg(worst.text)
                  : bad             ? worst.text
                                    : names.join(", "),
                  bad ? Tone::Danger : Tone::Accent);
    }

    void link(QPainter& painter, const Node* from, const Node* to) const {
        const QPointF start(from->geometry().right() + 4, QRectF(from->geometry()).center().y());
        const QPointF end(to->x() - 4, QRectF(to->geometry()).center().y());
        const double middle = (start.x() + end.x()) / 2 - 2;
        QPainterPath path(start);
        path.cubicTo({middle, start.y()}, {middle - 6, end.y()}, end);
        QPen pen(m_phase > 0 ? color(Tone::Accent) : wash(Tone::Muted, 0.7), 1.5, Qt::SolidLine,
                 Qt::RoundCap);
        painter.setPen(pen);
        painter.drawPolyline(QPolygonF({end + QPointF(-4, -4), end, end + QPointF(-4, 4)}));
        if (m_phase > 0) {
            pen.setDashPattern({2, 3});
            pen.setDashOffset(5 - m_phase % 5);
        }
        painter.strokePath(path, pen);
    }

    Node* m_source = new Node("sourceNode", Text::tr("Edit the source"));
    Node* m_objects = new Node("objectsNode", Text::tr("Choose objects and sync modes"));
    Node* m_steps = new Node("stepsNode", Text::tr("Edit the steps"));
    Node* m_fields = new Node("fieldsNode", Text::tr("Choose fields to hash or skip"));
    QBoxLayout* m_fan = column({}, space::xs);
    std::vector<Node*> m_destinations;
    QStringList m_writerNames;
    std::vector<std::pair<Node*, QStringList>> m_writers;
    int m_phase = 0; ///< counts ticks while rows flow
};

} // namespace

QWidget* makeDiagram(const PipelineContext& context) {
    return new Diagram(context);
}

} // namespace penstock::ui
