#include "engine/run/step_preview.h"

#include "engine/core/stream_of.h"
#include "engine/core/value_text.h"
#include "engine/plan/api_objects.h"
#include "engine/plan/object_rules.h"
#include "engine/run/open_job.h"
#include "engine/run/read/api_request.h"
#include "engine/run/read/scan_reader.h"
#include "engine/run/write/fold.h"
#include "engine/run/write/following.h"
#include "engine/steps/lineage.h"
#include "engine/transform/hashing.h"

#include <algorithm>

namespace penstock {
namespace {

constexpr int previewCalls = 20;
/// How far inline steps look for rows that pass their filters.
constexpr qint64 sampledRows = 100'000;
constexpr int pageRows = 4096;

class Preview {
public:
    Preview(Workspace& workspace, const Plan& plan, const StepPlace& place, int rows,
            const std::stop_token& stop)
        : m_workspace(workspace), m_plan(plan), m_place(place), m_rows(rows), m_stop(stop),
          m_services(workspace, plan, 0, stop) {}

    StepPreview run() {
        if (m_place.object.isEmpty()) {
            m_object.steps = m_plan.steps;
            cutSteps();
            show(m_services.firstRow(), {});
            return m_result;
        }
        const std::vector<ObjectPlan> objects = m_plan.objects.value_or(std::vector<ObjectPlan>());
        const auto found = std::ranges::find(objects, m_place.object, &ObjectPlan::name);
        m_object = found == objects.end() ? ObjectPlan{m_place.object} : *found;
        cutSteps();
        const JobKind kind = jobKind(m_plan);
        // A queue that is being consumed is mostly empty.
        const bool isConsumed = consumes(kind) && m_object.steps.empty() &&
                                statesOf(m_workspace, m_plan.name)[m_object.name].position.sequence > 0;
        kind == JobKind::Writer || kind == JobKind::Webhook || isConsumed ? fromLogs() : fromSource();
        return m_result;
    }

private:
    void cutSteps() {
        if (m_place.destination && !m_place.destination->isEmpty())
            m_writeSteps = writeOf(m_object, *m_place.destination).value_or(WritePlan()).steps;
        else if (m_place.destination)
            m_writeSteps = m_object.writeSteps;
        Steps& last = m_place.destination ? m_writeSteps : m_object.steps;
        last.resize(std::min(last.size(), m_place.steps));
    }

    bool needsAllRows() const { return hasAfterBlock(m_object.steps) || hasAfterBlock(m_writeSteps); }

    void fromSource() {
        Sources sources(m_workspace, m_plan, m_stop);
        sources.connect({m_object});
        ObjectInfo info = sources.describe(m_object, m_services);
        const ReaderState state =
            readerStateFromJson(m_workspace.pipelines().readerStates(m_plan.name).value(info.name));
        // The steps may not have made the key yet.
        ObjectPlan read = m_object;
        read.steps.clear();
        if (!m_object.steps.empty() || !m_place.destination) {
            read.key = read.observe = QStringList();
            read.deletedFlag.clear();
            read.sync = read.settings.isEmpty() ? SyncMode::Full : read.sync;
        }
        SourceEnd& end = sources.of(m_object);
        const bool isOfApi = isApi(end.endpoint.connector);
        end.connections.use([&](Source& source) {
            const std::shared_ptr<Scan> scan =
                end.isScanned() ? sampleOf(m_workspace, m_plan, end, source, read, m_stop) : nullptr;
            if (isOfApi) {
                insistOnFull(read);
                read = asScanned(m_plan, read, scan->info());
                if (scan->info().fields.empty())
                    throw Error(ErrorKind::Failed, Text::tr("The API gave no records."),
                                Text::tr("There is a preview once the object has some."));
            }
            const ReadPlan plan(m_plan, read, scan ? scan->info() : info, state, {}, &m_services);
            ReadRequest request = plan.wholeRequest();
            m_object.steps = plan.stepsFrom(m_object.steps, plan.start);
            const bool mayDrop = dropsRows(m_object.steps) || dropsRows(m_writeSteps);
            request.batchRows = mayDrop || needsAllRows() ? pageRows : std::max(m_rows, 1);
            if (m_rows == 0 || !needsAllRows())
                request.limit = mayDrop && m_rows > 0 ? sampledRows : std::max(m_rows, 1);
            const auto setAside = [&](const Error& reason, std::string_view) {
                if (m_plan.onError != OnError::DeadLetter)
                    throw Error(reason);
            };
            throwIfCanceled(m_stop);
            source.begin();
            show(scan ? scan->read(plan.fields, request.batchRows, setAside) : source.read(request),
                 plan.hashed);
            if (request.limit == sampledRows && m_rowsIn == sampledRows)
                m_result.notes << Text::tr("Only the first %1 rows were read.").arg(sampledRows);
            if (scan && end.endpoint.connector->queue)
                m_result.notes += scan->notes();
            else if (scan && needsAllRows())
                m_result.notes << (isOfApi ? Text::tr("Only the first page was read.")
                                           : Text::tr("Only one of the files was read."));
        });
    }

    void fromLogs() {
        std::map<QString, ReaderState> states = statesOf(m_workspace, logOwner(m_plan));
        std::vector<ObjectInfo> catalog;
        for (const auto& [name, logged] : states)
            catalog.push_back(loggedInfo(name, logged));
        if (catalog.empty())
            throw Error(ErrorKind::Failed,
                        Text::tr("The job \"%1\" has no change logs.").arg(logOwner(m_plan)),
                        Text::tr("There is a preview once it has taken in some rows."));
        const QString name = findObject(catalog, m_object.name).name;
        ReaderState& state = states.at(name);
        if (!state.beforeSteps.empty()) {
            if (!m_place.destination)
                m_result.notes << Text::tr(
                    "These rows are from a change log, so they have been through the steps that were saved.");
            m_object.steps.clear();
        }
        const ObjectLogs logs(m_workspace, m_plan, name, state);
        const WriteRules rules = Following(m_plan, m_object, logs, {}).rules();
        const LogStore::Chain chain = logs.store.chainTo(state.position, [&](const LogHeader& header) {
            return header.changes.snapshot || (header.upserts >= m_rows && !needsAllRows());
        });
        std::optional<Fold> fold;
        if (!chain.logs.empty() && m_rows > 0)
            fold.emplace(Fold::Setup{.logs = chain.logs,
                                     .open = [&](const QString& path) { return logs.open(path); },
                                     .scratchFolder = logs.store.folder(),
                                     .secret = state.isEncrypted ? logSecret(m_workspace) : QByteArray(),
                                     .stop = m_stop});
        show(protectedBy({.taken = rules.taken}, {}, fold ? fold->upserts() : streamOf(state.fields)),
             rules.hashed);
    }

    QString landingSalt() const {
        const auto named =
            std::ranges::find(m_plan.destinations, m_place.destination.value_or(""), &DestinationPlan::name);
        if (m_plan.destinations.empty())
            return m_workspace.secrets().generated("salt of steps");
        return DestinationEnd(m_workspace, m_plan,
                              named == m_plan.destinations.end() ? m_plan.destinations.front() : *named,
                              m_stop)
            .salt();
    }

    void show(const BatchStream& read, QStringList toHash) {
        BatchStream rows{read.fields, [&] {
                             throwIfCanceled(m_stop);
                             Batch batch = read.next();
                             m_rowsIn += batch ? rowCount(batch) : 0;
                             return batch;
                         }};
        std::deque<StepChain> chains;
        for (const Steps* steps : {&m_object.steps, &m_writeSteps}) {
            if (steps->empty())
                continue;
            StepHost host = m_services.quietHost(*steps, !toHash.isEmpty(),
                                                 steps == &m_writeSteps ? [this] { return landingSalt(); }
                                                                        : StepServices::Salt());
            host.previewCalls = previewCalls;
            host.toProtect += toHash;
            host.note = [this](const QString& text) { m_result.notes << text; };
            const BatchStream& after = chains.emplace_back(*steps, host, rows).output();
            QStringList copies = copiesOf(*steps, rows.fields, after.fields, toHash).keys();
            copies.removeIf([&](const QString& name) {
                return m_object.fields.keys(FieldMode::Replicate).contains(name, Qt::CaseInsensitive);
            });
            if (!copies.isEmpty())
                m_result.notes
                    << Text::tr(
                           "Made from a hashed field: %1. A run stops unless a step hashes, masks or drops it, or it is kept in clear (replicate).")
                           .arg(copies.join(", "));
            toHash = hashedAfter(*steps, rows.fields, after.fields, toHash) + copies;
            rows = after;
            if (std::ranges::any_of(*steps, [](const StepPlan& step) {
                    return step.kind == StepPlan::Kind::Exec || step.kind == StepPlan::Kind::Sink;
                }))
                m_result.notes << Text::tr("EXEC and SINK were passed over.");
        }
        rows = hashed(rows, toHash, toHash.isEmpty() ? QString() : landingSalt());
        m_result.grid = gridOf(rows, m_rows);
        for (const Field& field : rows.fields)
            m_result.types << typeLabel(field.type);
        if (std::ssize(m_result.grid.rows) == m_rows && m_rows > 0 &&
            !chains.empty()) // so that PRINT and the checks have their say
            while (m_rowsIn < pageRows && rows.next()) {
            }
        m_result.notes.removeDuplicates();
    }

    Workspace& m_workspace;
    const Plan& m_plan;
    const StepPlace& m_place;
    const int m_rows;
    const std::stop_token& m_stop;
    const StepServices m_services;
    ObjectPlan m_object;
    Steps m_writeSteps;
    qint64 m_rowsIn = 0;
    StepPreview m_result;
};

} // namespace

StepPreview previewAt(Workspace& workspace, const Plan& plan, const StepPlace& place, int rows,
                      const std::stop_token& stop) {
    return Preview(workspace, plan, place, rows, stop).run();
}

} // namespace penstock
