#include "ui/connections/passwords.h"
#include "ui/connections/plan_connections.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/format.h"
#include "ui/objects/remedies.h"
#include "ui/pipeline/field_review.h"
#include "ui/pipeline/pipeline_part.h"

#include <QMenu>
#include <QRegularExpression>

namespace penstock::ui {
namespace {

/// Banners for what the user must or should look at, each with the choices that settle it. Where several
/// objects have the same kind of trouble, they come one at a time.
class Attention : public PipelinePart {
public:
    explicit Attention(const PipelineContext& context) : PipelinePart(context) {
        setLayout(column({m_disabled, m_password, m_webhook, m_flow, m_sync, m_review, m_held, m_failed,
                          m_letters, m_blocked, m_notes},
                         space::xs));
        on(m_webhook, "editWebhook", Text::tr("Edit"), [this] { actions().edit(name()); });
        on(m_flow, "editQueue", Text::tr("Edit"), [this] { actions().edit(name()); });
        on(m_disabled, "enable", Text::tr("Enable"), [this] { actions().enable(name()); });
        on(m_letters, "showLetters", Text::tr("Show them"),
           [this] { Q_EMIT actions().changesWanted(ChangesView::DeadLetters); });
        connect(m_letters->findChild<QPushButton*>("dismiss"), &QPushButton::clicked, this, [this] {
            session().preferences().set(lettersKey(), state().deadLetterCount());
            m_lettersDismissed = true;
        });
        on(m_password, "enterPassword", Text::tr("Enter password…"), [this] {
            withPasswords(this, session(), state().plan.value_or(Plan()), [this] { checkPasswords(); });
        });
        m_editPipeline = on(m_sync, "showSettings", Text::tr("Edit"), [this] { actions().edit(name()); });
        m_editConnection = offerConnections(m_sync);
        m_choices = {
            on(m_review, "reviewChanges", Text::tr("Review changes…"), [this] { actions().review(name()); }),
            on(m_held, "showHeld", Text::tr("Show rows…"), [this] { actions().review(name()); }),
            on(m_held, "approve", Text::tr("Approve"),
               [this] { actions().approve(name(), m_hold.object, state().holds); }),
            on(m_held, "discard", Text::tr("Discard"), [this] { actions().discard(name(), m_hold.object); }),
            on(m_failed, "resyncFailed", Text::tr("Re-sync"),
               [this] { actions().resync(name(), m_failedObject); })};
        on(m_failed, "editFailed", Text::tr("Edit object"),
           [this] { actions().edit(name(), WizardStep::Objects, m_failedObject); });
        offerConnections(m_failed);
        m_keepLetters = on(m_failed, "editOnError", Text::tr("Keep as dead letters…"),
                           [this] { actions().edit(name(), WizardStep::Schedule); });
        on(m_blocked, "reviewFields", Text::tr("Review…"), [this] {
            // The notes that announced these fields are settled with them, unless others are unread.
            if (m_shownNotes.isEmpty())
                session().preferences().set(seenKey(), m_newestNoted);
            if (state().isScript())
                actions().edit(name());
            else
                reviewFields(this, session(), state());
        });
        connect(m_notes->findChild<QPushButton*>("dismiss"), &QPushButton::clicked, this, [this] {
            session().preferences().set(seenKey(), m_newestNoted);
            if (state().isBrisk)
                session().preferences().set(repeatsKey(), (m_shownNotes + repeats()).mid(0, 20));
        });
    }

protected:
    void refresh() override {
        const bool running = session().isRunning(state());
        for (QPushButton* choice : m_choices)
            choice->setEnabled(!running);
        m_editPipeline->setVisible(state().isEditable());
        m_editConnection->setVisible(state().plan.has_value());
        showFlow();
        if (state().planError)
            m_sync->fail(*state().planError);
        else if (const auto error = state().syncError(); error && !running && m_flow->isHidden())
            report(m_sync, *error);
        else
            m_sync->hide();
        showStandstill();
        showReview();
        showHold();
        showFailure();
        showLetters();
        showBlocked();
        showNotes();
        if (std::exchange(m_checkedFile, state().fileTime) != state().fileTime ||
            (running && m_password->isVisible()))
            checkPasswords();
    }

private:
    QPushButton* on(Banner* banner, const char* id, const QString& text, const std::function<void()>& act) {
        QPushButton* added = banner->addButton(id, text);
        connect(added, &QPushButton::clicked, this, act);
        return added;
    }

    /// An error does not tell which system it came from, so the user picks.
    QPushButton* offerConnections(Banner* banner) {
        QPushButton* added = banner->addButton("pickConnection", Text::tr("Edit connection"));
        auto* menu = new QMenu(added);
        added->setMenu(menu);
        connect(menu, &QMenu::aboutToShow, this, [this, menu] {
            menu->clear();
            for (const PlanConnection& each : connectionsOf(state().plan.value_or(Plan()))) {
                const QString text = session().describe(each.endpoint).text;
                menu->addAction(QString(each.caption + ": " + text).replace('&', "&&"), this,
                                [this, each] { actions().editConnection(name(), each); })
                    ->setObjectName("edit " + text);
            }
        });
        return added;
    }

    QString seenKey() const { return "notesSeen/" + state().entry.id; }

    QString repeatsKey() const { return "notesDismissed/" + state().entry.id; }
    QStringList repeats() const { return session().preferences().value(repeatsKey()).toStringList(); }

    QString lettersKey() const { return "lettersSeen/" + state().entry.id; }

    void report(Banner* banner, const Error& error, const QString& more = {}) {
        const bool retried =
            error.kind() == ErrorKind::Transient && session().scheduler().nextSync(name()).isValid();
        // A script names settings by their keys, as the engine does.
        const Connector* source =
            state().plan && !state().isScript() ? session().connectorOf(state().plan->source) : nullptr;
        banner->say(retried ? Tone::Warning : Tone::Danger, headline(error),
                    (remedyWithLabels(error, source) + ' ' + more).trimmed());
    }

    void checkPasswords() {
        lacksPasswords(this, session(), state().plan.value_or(Plan()), [this](bool lacks) {
            if (lacks)
                m_password->say(Tone::Danger,
                                Text::tr("This pipeline cannot sync until you enter its password."));
            else
                m_password->hide();
        });
    }

    void showFlow() {
        const Flow total = totalOf(state().flows);
        if (state().isConsuming() && !total.error.isEmpty() && m_password->isHidden())
            m_flow->say(Tone::Warning,
                        Text::tr("%1 is not connected. Penstock keeps trying.").arg(total.object),
                        total.error);
        else
            m_flow->hide();
    }

    void showStandstill() {
        if (!state().isDisabled())
            m_disabled->hide();
        else if (state().takesMessages())
            m_disabled->say(Tone::Accent, Text::tr("This job is disabled, so it takes no messages."));
        else if (jobKind(*state().plan) == JobKind::Webhook)
            m_disabled->say(Tone::Accent, Text::tr("This webhook is disabled, so it does not listen."));
        else
            m_disabled->say(
                Tone::Accent, Text::tr("This Writer is disabled, so it loads nothing."),
                Text::tr(
                    "Once enabled, it catches up from the kept change logs, or else asks for a snapshot."));
        if (const QString error = session().scheduler().webhookError(name());
            !error.isEmpty() && m_password->isHidden())
            m_webhook->say(Tone::Danger, Text::tr("This webhook does not listen."), error);
        else
            m_webhook->hide();
    }

    void showReview() {
        // An object counts once, with the destination that would change most.
        QMap<QString, Hold> largest;
        const auto size = [](const Hold& hold) { return hold.inserts + hold.updates + hold.deletes; };
        for (const Hold& hold : state().holds)
            if (hold.isReview && size(hold) >= size(largest[hold.object]))
                largest[hold.object] = hold;
        Hold sum;
        for (const Hold& hold : largest) {
            sum.inserts += hold.inserts;
            sum.updates += hold.updates;
            sum.deletes += hold.deletes;
        }
        if (largest.isEmpty())
            m_review->hide();
        else
            m_review->say(Tone::Danger,
                          Text::tr("Changes to %1 wait for your review.").arg(someOf(largest.keys(), 3)),
                          Text::tr("Rows: %1.").arg(changesText(sum.inserts, sum.updates, sum.deletes)));
    }

    void showLetters() {
        const qint64 count = state().deadLetterCount();
        const qint64 seen = session().preferences().value(lettersKey()).toLongLong();
        if (count < seen) // so that the next new one is news again
            session().preferences().set(lettersKey(), count);
        // Of a consumer there may be more each second.
        if (count > seen && state().takesMessages() && !m_lettersDismissed)
            m_letters->say(Tone::Accent,
                           Text::tr("%1 of %2 could not be read or loaded. Each is kept as a dead letter.")
                               .arg(messagesText(count), someOf(state().deadLetters.keys(), 3)));
        else if (count > seen && !state().takesMessages())
            m_letters->say(Tone::Accent,
                           Text::tr("%1 of %2 could not be loaded. Each is kept as a dead letter.")
                               .arg(rowsText(count), someOf(state().deadLetters.keys(), 3)));
        else
            m_letters->hide();
    }

    void showHold() {
        std::vector<Hold> holds = state().holds;
        std::erase_if(holds, [](const Hold& hold) { return hold.isReview; });
        if (holds.empty()) {
            m_held->hide();
            return;
        }
        // An object is approved at all its destinations at once, so its largest delete is the one to show.
        m_hold = *std::ranges::max_element(holds, {}, &Hold::deletes);
        QStringList destinations;
        for (const Hold& hold : holds)
            if (hold.object == m_hold.object)
                destinations << hold.destination;
        QString detail =
            Text::tr("Approve if the source really lost them. Discard leaves the table as it is.");
        if (const int others = int(holds.size() - destinations.size()); others > 0)
            detail += ' ' + Text::tr("%Ln more hold(s) after this one.", nullptr, others);
        m_held->say(
            Tone::Danger,
            Text::tr("%1: this sync would delete %2 of the %3 rows in %4, so it is held.")
                .arg(m_hold.object, number(m_hold.deletes), number(m_hold.liveRows), destinations.join(", ")),
            detail);
    }

    bool isDisconnected(const QString& object) const {
        return !m_flow->isHidden() && std::ranges::any_of(state().flows, [&](const Flow& flow) {
            return flow.object == object && !flow.error.isEmpty();
        });
    }

    void showFailure() {
        std::vector<const Run*> failed;
        for (const Run& run : state().latest)
            if (run.status == Status::Failed && run.error && !isDisconnected(run.object))
                failed.push_back(&run);
        if (failed.empty() || !m_sync->isHidden()) {
            m_failed->hide();
            return;
        }
        const Error& error = *failed.front()->error;
        m_failedObject = failed.front()->object;
        m_keepLetters->setVisible(error.remedy().contains("on_error"));
        report(m_failed, error.place().startsWith(m_failedObject) ? error : error.within(m_failedObject),
               failed.size() > 1
                   ? Text::tr("%Ln more run(s) failed; see Objects.", nullptr, int(failed.size()) - 1)
                   : QString());
    }

    void showBlocked() {
        QStringList fields;
        for (const auto& [object, names] : state().blocked.asKeyValueRange())
            for (const QString& field : names)
                fields << object + '.' + field;
        if (fields.isEmpty())
            m_blocked->hide();
        else
            m_blocked->say(Tone::Accent,
                           Text::tr("%Ln new field(s) in the source, blocked until you decide: %1", nullptr,
                                    int(fields.size()))
                               .arg(someOf(fields, 3)));
    }

    /// Notes stay until they are dismissed, even when later syncs have none.
    void showNotes() {
        const qint64 seen = session().preferences().value(seenKey()).toLongLong();
        QStringList notes;
        m_newestNoted = seen;
        for (const SyncSummary& summary : state().recent) {
            if (summary.sync.id <= seen || summary.notes.isEmpty() || summary.sync.status == Status::Running)
                continue;
            m_newestNoted = std::max(m_newestNoted, summary.sync.id);
            notes << summary.notes;
        }
        if (state().isBrisk) { // each of its syncs may say the same, but for a count
            static const QRegularExpression count(R"(: \d+\.$)");
            notes.replaceInStrings(count, ".");
            notes.removeIf([dismissed = repeats()](const QString& note) { return dismissed.contains(note); });
        }
        notes.removeDuplicates();
        for (const auto& [object, fields] : state().blocked.asKeyValueRange())
            for (const QString& field : fields) // these have a banner of their own
                notes.removeIf([&, prefix = object + ": "](const QString& note) {
                    return note.startsWith(prefix) && note.contains(field);
                });
        m_shownNotes = notes;
        // They wait while something is wrong, which needs the room and the attention.
        if (notes.isEmpty() || !m_sync->isHidden() || !state().holds.empty() || !m_failed->isHidden())
            m_notes->hide();
        else
            m_notes->say(Tone::Accent, notes.mid(0, 2).join('\n'),
                         notes.size() > 2
                             ? Text::tr("%Ln more note(s) in Runs.", nullptr, int(notes.size()) - 2)
                             : QString());
    }

    Banner* m_disabled = new Banner("disabledBanner", false);
    Banner* m_webhook = new Banner("webhookBanner", false);
    Banner* m_flow = new Banner("flowBanner", false);
    Banner* m_review = new Banner("reviewBanner", false);
    Banner* m_letters = new Banner("lettersBanner");
    Banner* m_password = new Banner("passwordBanner", false);
    Banner* m_sync = new Banner("syncBanner", false);
    Banner* m_held = new Banner("heldBanner", false);
    Banner* m_failed = new Banner("failedBanner", false);
    Banner* m_blocked = new Banner("blockedBanner", false);
    Banner* m_notes = new Banner("notesBanner");
    QPushButton* m_editPipeline = nullptr;
    QPushButton* m_editConnection = nullptr;
    QPushButton* m_keepLetters = nullptr;
    std::vector<QPushButton*> m_choices; ///< those that need the pipeline to be idle
    Hold m_hold;
    QString m_failedObject;
    qint64 m_newestNoted = 0;
    QStringList m_shownNotes;
    bool m_lettersDismissed = false;
    QDateTime m_checkedFile;
};

} // namespace

QWidget* makeAttention(const PipelineContext& context) {
    return new Attention(context);
}

} // namespace penstock::ui
