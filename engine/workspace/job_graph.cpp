#include "engine/workspace/job_graph.h"

#include "engine/plan/shipping.h"
#include "engine/workspace/pipelines.h"

#include <QSet>

#include <map>

namespace penstock {
namespace {

class JobGraph {
public:
    JobGraph(const Pipelines& pipelines, const Plan& root) : m_pipelines(pipelines) {
        m_plans.emplace(root.name, root);
        requireTriggered(root);
        if (jobKind(root) == JobKind::Writer && !takesShipped(root))
            requireSource(root);
        std::vector<Plan> known;
        for (const auto& [name, plan] : m_plans)
            known.push_back(plan);
        for (const Plan& plan : known)
            link(plan);
    }

    /// The jobs of a circle that `name` leads to, with the first again at the end; empty if there is none.
    QStringList circleFrom(const QString& name, QStringList trail = {}) {
        if (const qsizetype start = trail.indexOf(name); start >= 0)
            return trail.mid(start) << name;
        if (m_cleared.contains(name))
            return {};
        trail << name;
        for (const QString& next : m_starts.value(name)) {
            if (QStringList circle = circleFrom(next, trail); !circle.isEmpty())
                return circle;
        }
        m_cleared << name;
        return {};
    }

private:
    const Plan& require(const QString& name, const Plan& namedBy, const QString& key) {
        try {
            return m_plans.emplace(name, m_pipelines.planOf(name, namedBy)).first->second;
        } catch (const Error& error) {
            throw error.within(namedBy.name + ", " + key);
        }
    }

    void requireTriggered(const Plan& plan) {
        for (const Trigger& trigger : plan.triggers) {
            if (!m_plans.contains(trigger.job))
                requireTriggered(require(trigger.job, plan, "triggers"));
        }
    }

    void requireSource(const Plan& writer) {
        const Plan& source = require(logOwner(writer), writer, "source");
        if (jobKind(source) == JobKind::Writer) {
            throw Error(ErrorKind::Invalid,
                        Text::tr("\"%1\" is a Writer, which has no change logs of its own.").arg(source.name),
                        Text::tr("Name its source job, \"%1\".").arg(logOwner(source)), writer.name);
        }
    }

    void link(const Plan& plan) {
        for (const Trigger& trigger : plan.triggers) {
            m_starts[plan.name] << trigger.job;
            visit(trigger.job, plan);
        }
        if (jobKind(plan) == JobKind::Writer) {
            m_starts[logOwner(plan)] << plan.name;
            visit(logOwner(plan), plan);
        }
        for (const PipelineEntry& writer : m_pipelines.writersOf(plan.name))
            visit(writer.name, plan);
    }

    void visit(const QString& name, const Plan& namedBy) {
        if (m_plans.contains(name))
            return;
        try {
            link(m_plans.emplace(name, m_pipelines.planOf(name, namedBy)).first->second);
        } catch (const Error&) {
            // A broken Writer starts nothing, and must not hold up the job that it follows.
        }
    }

    const Pipelines& m_pipelines;
    std::map<QString, Plan> m_plans;
    QMap<QString, QStringList> m_starts;
    QSet<QString> m_cleared;
};

} // namespace

void checkLinkedJobs(const Pipelines& pipelines, const Plan& plan) {
    if (plan.triggers.empty() && jobKind(plan) != JobKind::Writer)
        return;
    const QStringList circle = JobGraph(pipelines, plan).circleFrom(plan.name);
    if (!circle.isEmpty()) {
        throw Error(ErrorKind::Invalid,
                    Text::tr("These jobs would start each other without end: %1.").arg(circle.join(" → ")),
                    Text::tr("Remove one of their triggers. A Writer is started by its source job."),
                    plan.name);
    }
}

} // namespace penstock
