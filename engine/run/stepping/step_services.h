#pragma once

#include "engine/run/endpoints.h"
#include "engine/steps/step_chain.h"

#include <atomic>
#include <mutex>

namespace penstock {

class Sources;

using Note = std::function<void(const QString& text)>;

/// The values of a plan's own variables. Throws Error (Invalid) if one has none.
SqlValues declaredValues(const Plan& plan);

/// All of an object's steps on the write side, whichever destination they are for.
Steps writeStepsOf(const ObjectPlan& object);

/// What the SQL and the steps of one sync draw on: its variables, and the systems that steps name.
class StepServices {
public:
    using Salt = std::function<QString()>;

    /// Opens nothing. Throws Error (Invalid) for a variable or a connection that is missing.
    StepServices(Workspace& workspace, const Plan& plan, qint64 syncId, const std::stop_token& stop);

    const SqlValues& values() const { return m_values; }
    /// SQL for a system of that type, with its variables filled in.
    QString query(const QString& sql, const QString& type, const SqlValue& highWatermark = {}) const;

    /// For steps that are to change nothing. `isSecret` says that the rows have protected fields.
    /// `salt` gives the usual one of a destination; without it, that is the workspace's.
    StepHost quietHost(StepSpan steps, bool isSecret, const Salt& salt = {}) const;
    /// For the steps of a real run.
    StepHost host(StepSpan steps, bool isSecret, Note note, const Salt& salt = {}) const;
    /// The fields that come out of the steps.
    Fields fieldsAfter(const Steps& steps, const Fields& fields) const;
    /// Runs steps on the one row that there is without a source. Returns false if they stopped.
    bool runAlone(const Steps& steps, const Note& note) const;
    BatchStream firstRow() const;

    /// Whether a system that a step names has failed it, through no fault of the rows.
    bool hasFailed() const { return m_hasFailed; }

    /// A database file that is also read must be opened for writing first.
    void openWritten(const Sources& sources) const;
    void closeIdle() const;

    /// Where the rows go that a check rejects in this sync; `side` tells an object's lists apart.
    QString rejectsPath(const QString& object, const QString& side) const;
    QString rejectsFolder() const;

private:
    void reach(const std::function<void()>& useSystem) const;
    void addEnds(StepSpan steps);
    DestinationEnd& writtenBy(const StepPlan& step) const;
    void sink(const StepPlan& step, const BatchStream& rows) const;

    Workspace& m_workspace;
    const Plan& m_plan;
    const qint64 m_syncId;
    const std::stop_token m_stop;
    mutable std::atomic<bool> m_hasFailed = false;
    mutable std::mutex m_sinking; ///< several objects or destinations may share a table
    SqlValues m_values;
    std::vector<Endpoint> m_endpoints;
    std::vector<std::unique_ptr<DestinationEnd>> m_written; ///< one for each of those
};

} // namespace penstock
