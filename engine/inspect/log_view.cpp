#include "engine/inspect/log_view.h"

#include "engine/core/value_text.h"
#include "engine/run/endpoints.h"
#include "engine/transform/hashing.h"

namespace penstock {
namespace {

constexpr QStringView mask = u"••••••";

std::optional<Plan> planIfReadable(Workspace& workspace, const QString& name) {
    try {
        return workspace.pipelines().planOf(name);
    } catch (const Error&) { // what it hashed when it last ran is in the state and the logs
        return std::nullopt;
    }
}

QStringList fieldsIn(FieldMode mode, const std::optional<Plan>& plan, const LoggedObject& object) {
    QStringList names;
    if (!plan || !plan->objects)
        return names;
    for (const ObjectPlan& planned : *plan->objects) {
        if (object.isMeantBy(planned.name))
            names += planned.fields.keys(mode);
    }
    return names;
}

} // namespace

LogView::LogView(Workspace& workspace, const LoggedObject& object, std::optional<Plan> viewer)
    : m_workspace(workspace), m_viewer(std::move(viewer)), m_hashed(object.state.hashed) {
    const std::optional<Plan> owner = planIfReadable(workspace, object.owner);
    if (!m_viewer)
        m_viewer = owner;
    m_skipped = fieldsIn(FieldMode::Skip, m_viewer, object) + fieldsIn(FieldMode::Skip, owner, object);
    m_hashed += fieldsIn(FieldMode::Hash, m_viewer, object) + fieldsIn(FieldMode::Hash, owner, object);
    for (const PipelineEntry& writer : workspace.pipelines().writersOf(object.owner))
        m_hashed += fieldsIn(FieldMode::Hash, planIfReadable(workspace, writer.name), object);
}

bool LogView::isHashed(const LogHeader& header, const QString& field) const {
    // The first format encrypted a log only for its hashed fields, and did not name them.
    if (header.version == 1 && header.encrypted && m_hashed.isEmpty())
        return true;
    return header.hashed.contains(field) || m_hashed.contains(field, Qt::CaseInsensitive);
}

bool LogView::isSkipped(const QString& field) const {
    return m_skipped.contains(field, Qt::CaseInsensitive);
}

const QStringList& LogView::salts() {
    if (m_salts)
        return *m_salts;
    QStringList& salts = m_salts.emplace();
    const Plan plan = m_viewer.value_or(Plan());
    for (const DestinationPlan& destination : plan.destinations) {
        try {
            salts << DestinationEnd(m_workspace, plan, destination, {}).salt();
        } catch (const Error&) { // such as a variable that is not set here
            salts << QString();
        }
    }
    return salts;
}

Grid LogView::show(const LogHeader& header, BatchStream rows, qint64 limit) {
    QStringList names = namesOf(rows.fields);
    names.removeIf([&](const QString& name) { return isSkipped(name); });
    const std::vector<int> shown = positionsOf(rows.fields, names);
    names.removeIf([&](const QString& name) { return !isHashed(header, name); });
    const QString salt = names.isEmpty() ? QString() : salts().value(0);

    const auto next = [&]() -> Batch {
        const Batch batch = rows.next();
        return batch ? pick(batch, shown) : nullptr;
    };
    Grid grid = gridOf(hashed({pick(rows.fields, shown), next}, names, salt), limit);
    for (const QString& name : salt.isEmpty() ? names : QStringList()) {
        for (Grid::Row& row : grid.rows)
            row[grid.columns.indexOf(name)] = mask.toString();
    }
    return grid;
}

} // namespace penstock
