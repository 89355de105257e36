#pragma once

#include "engine/run/engine.h"

namespace penstock {

/// How one table compares with its source.
struct Verdict {
    QString object;
    QString destination;
    qint64 rows = 0; ///< in the source
    /// Inserts are rows that the table lacks, and deletes those that the source does not have.
    Diff diff;
    QStringList notes;          ///< what was not compared, and why
    std::optional<Error> error; ///< why nothing was

    bool isComplete = true;   ///< false if some values were not compared
    bool isMisshapen = false; ///< the table is missing, or lacks a column
    /// False if some of the differences are beyond a repair; the notes say why.
    bool canRepair = true;

    bool differs() const { return !diff.isEmpty() || isMisshapen; }
    bool isEqual() const { return !error && isComplete && !differs(); }
};

struct VerifyOptions {
    QString object; ///< empty: all
    bool repair = false;
    int listedRows = 100; ///< of each kind of difference
    std::stop_token stop;
    /// Called from worker threads, one call at a time, with the source's rows compared so far.
    std::function<void(const QString& object, qint64 rows)> onProgress;
    /// For the repair, as SyncOptions::onStep.
    std::function<void(Step, const QString& object)> onStep;
};

struct Verification {
    std::vector<Verdict> verdicts; ///< as found before any repair
    std::optional<Sync> repair;    ///< the last sync that it took; absent if none was asked for or needed
};

/// Compares source and destinations value by value. Throws like Engine::sync().
Verification verify(Workspace& workspace, const Plan& plan, const VerifyOptions& options);

} // namespace penstock
