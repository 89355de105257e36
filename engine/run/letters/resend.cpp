#include "engine/core/spelling.h"
#include "engine/core/value_parse.h"
#include "engine/run/consume/feeding.h"
#include "engine/run/consume/message_letters.h"
#include "engine/run/dead_letters.h"
#include "engine/run/letters/carried_rows.h"
#include "engine/run/letters/letter_box.h"
#include "engine/run/sync_job.h"
#include "engine/run/write/loading.h"

#include <algorithm>

namespace penstock {
namespace {

constexpr int64_t lettersPerBatch = 256;

Error invalid(const Letter& letter, const QString& message, const QString& remedy) {
    return {ErrorKind::Invalid, message, remedy, Text::tr("dead letter %1").arg(letter.id)};
}

void checkEdits(const Letter& letter, const Resend& resend, const Load& present) {
    const QStringList names = namesOf(present.changes.fields);
    if (present.changes.key.isEmpty())
        throw invalid(letter, Text::tr("Its object has no key, so every sync replaces all of its rows."),
                      Text::tr("Mend the row in the source or the rule in the table, then sync."));
    for (const QString& name : resend.edits.keys()) {
        if (!names.contains(name))
            throw invalid(letter, Text::tr("There is no column \"%1\".").arg(name),
                          suggestion(name, names, Text::tr("Use one of: %1.").arg(names.join(", "))));
        if (present.changes.key.contains(name) || present.hashed.contains(name))
            throw invalid(letter,
                          (present.hashed.contains(name)
                               ? Text::tr("\"%1\" is hashed, so it cannot be edited.")
                               : Text::tr("\"%1\" is in the key, so it cannot be edited."))
                              .arg(name),
                          Text::tr("Change the value in the source, then sync."));
    }
}

/// Appends the letter's row as one of the table's present fields.
void appendRow(BatchBuilder& rows, const Fields& fields, const Letter& letter, const Resend& resend) {
    const Batch kept = letter.batch();
    const std::vector<ColumnView> columns = viewsOf(kept);
    for (size_t i = 0; i < fields.size(); ++i) {
        const Field& field = fields[i];
        const int old = indexOf(letter.fields(), field.name);
        const auto edit = resend.edits.find(field.name);
        const bool isEdited = edit != resend.edits.end();
        if (isEdited ? !edit->has_value() : old < 0 || columns[old].isNull(0))
            rows[i].appendNull();
        else if (isEdited ? !appendParsed(rows[i], field.type, edit->value().toStdString())
                          : !appendConverted(rows[i], field.type, letter.fields()[old].type, columns[old], 0))
            throw invalid(letter,
                          Text::tr("The value for \"%1\" is not of its type, %2.")
                              .arg(field.name, typeLabel(field.type)),
                          Text::tr("Give it one such as %1.").arg(exampleValue(field.type)));
    }
}

// Until a sync has applied a new protection, letters may hold in clear what must no longer land so.
void requireSameProtection(Workspace& workspace, const Plan& plan, const QString& object,
                           const Load& present) {
    const ReaderState state =
        readerStateFromJson(workspace.pipelines().readerStates(logOwner(plan)).value(object));
    const auto protectsMore = [&](const Field& field) {
        return state.skipped.contains(field.name) ||
               (state.hashed.contains(field.name) && !present.hashed.contains(field.name));
    };
    const auto isEdited = [&](const ObjectPlan& planned) {
        return jobKind(plan) != JobKind::Writer && planned.name == state.plannedName &&
               protectionDigest(planned) != state.settings["fields"];
    };
    if (std::ranges::any_of(present.changes.fields, protectsMore) ||
        (plan.objects && std::ranges::any_of(*plan.objects, isEdited)))
        throw Error(ErrorKind::Invalid,
                    Text::tr("Which fields are hashed or skipped has changed since these rows were read."),
                    Text::tr("Sync first."), object);
}

/// The letters for one table.
class Bundle {
public:
    Bundle(LetterBox& box, const Letter& first)
        : m_box(box), m_target{first.object, first.destination},
          m_shape(box.presentShape(first.object, first.destination)) {}

    const Target& target() const { return m_target; }
    const Load& present() const { return m_shape->load; }

    void add(const Letter& letter, const Resend& resend) {
        checkEdits(letter, resend, present());
        BatchBuilder check(present().changes.fields);
        appendRow(check, present().changes.fields, letter, resend);
        m_entries.push_back({&resend, std::max(letter.sequence, m_shape->sequence)});
    }

    Counts send(const LoadSite& site) {
        if (site.landing.refusal)
            throw Error(*site.landing.refusal);
        const QString behind =
            Text::tr("The table is behind the sync that set the rows aside, as after an undo.");
        const size_t early = std::erase_if(
            m_entries, [&](const Entry& entry) { return entry.sequence > site.landing.position.sequence; });
        if (m_entries.empty())
            throw Error(ErrorKind::Failed, behind, Text::tr("Sync first."));

        Loaded loaded = loadInto(site, [&] { return open(site); });
        site.context.reach(Step::Committed, m_target.object);
        if (early > 0)
            loaded.result.notes << Text::tr("Dead letters that were not sent: %1.").arg(early) + ' ' + behind;
        site.context.board.change(site.run, [&](Run& run) { run.notes += loaded.result.notes; });
        const qint64 rows = std::ssize(m_entries);
        return {.extracted = rows,
                .loaded = loaded.result.loaded,
                .unchanged = rows - loaded.result.loaded - loaded.rejected,
                .deleted = loaded.result.deleted,
                .rejected = loaded.rejected};
    }

private:
    struct Entry {
        const Resend* resend;
        qint64 sequence; ///< that the table must have reached
    };

    Load open(const LoadSite& site) {
        Load load = present();
        const Fields& fields = present().changes.fields;
        load.upserts = {fields, [this, &fields, next = size_t(0)]() mutable {
                            BatchBuilder rows(fields);
                            for (; next < m_entries.size() && rows.rows() < lettersPerBatch; ++next) {
                                const Resend& resend = *m_entries[next].resend;
                                appendRow(rows, fields, m_box.get(resend.id), resend);
                            }
                            return rows.finish();
                        }};
        load.keys = {pick(fields, positionsOf(fields, load.changes.key)), [] { return Batch(); }};
        load.position = site.landing.position;
        load.runId = site.context.board.get(site.run).id;
        load.allowMassDelete = true;
        load.onStaged = [this, &site] { site.context.reach(Step::Staged, m_target.object); };
        load.beforeCommit = [this, &site](qint64 staged, qint64 /*keys*/) {
            if (staged != std::ssize(m_entries))
                throw Error(
                    ErrorKind::Failed,
                    Text::tr("The destination staged %1 rows of %2.").arg(staged).arg(m_entries.size()),
                    Text::tr(
                        "Nothing was published. Check for triggers or rules in the destination that drop rows."));
            throwIfCanceled(site.context.options.stop);
            site.context.reach(Step::BeforeCommit, m_target.object);
        };
        return load;
    }

    LetterBox m_box; ///< its own, as bundles may be sent side by side
    Target m_target;
    std::shared_ptr<const LetterShape> m_shape;
    std::vector<Entry> m_entries;
};

Sync resendRows(Workspace& workspace, const Plan& plan, const std::vector<Resend>& letters,
                const SyncOptions& options) {
    SyncJob job(workspace, plan, options); // from here on, no sync changes the letters
    LetterBox box(workspace, plan.name);
    std::map<std::pair<QString, QString>, Bundle> bundles;
    std::vector<Target> targets;
    QSet<qint64> seen;
    for (const Resend& resend : letters) {
        throwIfCanceled(options.stop);
        const Letter letter = box.get(resend.id);
        if (seen.contains(letter.id))
            throw invalid(letter, Text::tr("It is named twice."), Text::tr("Name each once."));
        seen.insert(letter.id);
        if (std::ranges::count(plan.destinations, letter.destination, &DestinationPlan::name) == 0)
            throw invalid(
                letter,
                Text::tr("The pipeline no longer has its destination, \"%1\".").arg(letter.destination),
                Text::tr("Drop it, or add that destination again."));
        const auto [entry, isNew] = bundles.try_emplace({letter.object, letter.destination}, box, letter);
        Bundle& bundle = entry->second;
        if (isNew) {
            requireSameProtection(workspace, plan, letter.object, bundle.present());
            targets.push_back(bundle.target());
        }
        bundle.add(letter, resend);
    }
    return job.visit(SyncKind::Resend, targets, [&](const LoadSite& site) {
        return bundles.at({site.landing.object, site.destination.name}).send(site);
    });
}

} // namespace

Sync resendDeadLetters(Workspace& workspace, const Plan& plan, const std::vector<Resend>& letters,
                       const SyncOptions& options) {
    if (!consumes(jobKind(plan)))
        return resendRows(workspace, plan, letters, options);
    LetterBox box(workspace, plan.name);
    std::vector<Resend> rows;
    std::map<QString, std::vector<qint64>> messages;
    for (const Resend& resend : letters) {
        const Letter letter = box.get(resend.id);
        if (!isMessage(letter))
            rows.push_back(resend);
        else if (!resend.edits.isEmpty())
            throw invalid(letter, Text::tr("A message cannot be edited."),
                          Text::tr("Change how the object reads it, or drop it."));
        else if (std::ranges::count(plan.objects.value(), letter.object, &ObjectPlan::name) == 0)
            throw invalid(letter, Text::tr("The pipeline has no object \"%1\".").arg(letter.object),
                          Text::tr("Drop it, or add that object again."));
        else
            messages[letter.object].push_back(letter.id);
    }
    Sync sent = rows.empty() && !messages.empty() ? Sync{.status = Status::Succeeded}
                                                  : resendRows(workspace, plan, rows, options);
    if (messages.empty() || sent.status != Status::Succeeded)
        return sent;

    std::vector<ObjectPlan> objects = plan.objects.value();
    std::erase_if(objects, [&](const ObjectPlan& object) { return !messages.contains(object.name); });
    for (auto& entry : messages) {
        std::vector<qint64>& ids = entry.second;
        std::ranges::sort(ids);
        ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    }
    Sync read = SyncJob(workspace, plan, options).syncWith(objects, [&](ObjectRuns& runs) {
        readLettersAgain(runs, messages.at(runs.planned.name));
    });
    read.runs.insert(read.runs.begin(), sent.runs.begin(), sent.runs.end());
    return read;
}

} // namespace penstock
