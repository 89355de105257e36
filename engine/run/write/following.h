#pragma once

#include "engine/run/object_runs.h"
#include "engine/run/read/read_plan.h"

namespace penstock {

/// What a Writer's settings mean for an object as its source job last logged it.
class Following {
public:
    /// `own` is what the Writer remembers of the object. Throws Error if the settings cannot work.
    Following(const Plan& plan, const ObjectPlan& planned, const ObjectLogs& logs, const ReaderState& own);

    const WriteRules& rules() const { return m_rules; }

    /// Brings the tables up to date from the logs, and remembers these settings once they all are.
    void run(ObjectRuns& runs, ReaderState& own) const;

private:
    static void write(ObjectRuns& runs, Writer& writer, bool needsAll);

    ReadPlan m_view;
    WriteRules m_rules;
};

} // namespace penstock
