#pragma once

#include "engine/plan/plan_file.h"
#include "engine/run/engine.h"
#include "engine/schedule/scheduler.h"
#include "tests/cli/program.h"
#include "tests/plan/thrown.h"
#include "tests/support/sandbox.h"

namespace penstock::test {

/// A workspace with a scheduler whose clock can be moved, and a source whose table t has one row.
struct Site {
    Site() {
        source->execute("CREATE TABLE t (id INTEGER PRIMARY KEY, v TEXT); INSERT INTO t VALUES (1, 'a')");
        QObject::connect(&scheduler, &Scheduler::syncFinished,
                         [this](const Sync& sync) { finished.push_back(sync); });
        QObject::connect(&scheduler, &Scheduler::warned,
                         [this](const QString&, const QString& text) { warnings << text; });
    }

    /// Writes NAME.yaml: a manual job from the source to NAME.db, unless `settings` say otherwise.
    QString write(const QString& name, const QString& settings = {}) const {
        const QString schedule = settings.contains("schedule:") ? "" : "schedule: manual\n";
        return sandbox.write(name + ".yaml", pipelineText(*source, *openSqlite(sandbox.path(name + ".db")),
                                                          "name: " + name + '\n' + schedule + settings));
    }
    Plan add(const QString& name, const QString& settings = {}) {
        Plan plan = loadPlan(write(name, settings));
        workspace.pipelines().admit(plan);
        return plan;
    }

    /// The rows of a job's destination, or what is wrong with the query.
    QString rows(const QString& name, const QString& sql) const {
        try {
            return openSqlite(sandbox.path(name + ".db"))->rows(sql).join("; ");
        } catch (const std::runtime_error& error) {
            return error.what();
        }
    }
    size_t syncs(const QString& name) { return workspace.history().syncs(name, 1000).size(); }

    /// The jobs that the scheduler has finished, sorted, once there are `count` and some polls have passed.
    QString settled(size_t count) {
        if (QTest::qWaitFor([&] { return finished.size() >= count; }, 20000))
            QTest::qWait(120);
        QStringList names;
        for (const Sync& sync : std::exchange(finished, {}))
            names << sync.pipeline + (sync.status == Status::Succeeded ? "" : ':' + keyword(sync.status));
        names.sort();
        return names.join(' ');
    }

    Sandbox sandbox;
    std::unique_ptr<TestDatabase> source = sandbox.database("sqlite", "source");
    Workspace workspace{sandbox.home()};
    Engine engine{workspace};
    std::atomic<int> secondsAhead = 0;
    std::vector<Sync> finished;
    QStringList warnings;
    Scheduler scheduler{engine, nullptr,
                        [this] { return QDateTime::currentDateTimeUtc().addSecs(secondsAhead); }};
};

} // namespace penstock::test
