#pragma once

#include "engine/core/error.h"
#include "engine/core/temporary_folder.h"
#include "engine/steps/step_chain.h"

namespace arrow {
struct ArrayData;
}

namespace penstock {
class Spool;
}

namespace penstock::duckdb {
class Instance;
}

namespace penstock::steps {

/// What the steps of one chain share.
class Chain {
public:
    Chain(StepHost stepHost, StepSpan steps);

    /// Started when a step first needs it.
    std::shared_ptr<duckdb::Instance> database();
    std::shared_ptr<Spool> newSpool() const;

    StepHost host;
    bool hasStopped = false;

private:
    QString scratchFolder() const;

    bool m_maySpill;
    std::optional<TemporaryFolder> m_spillFolder;
    std::shared_ptr<duckdb::Instance> m_database;
};

/// One step in its place.
struct Stage {
    std::shared_ptr<Chain> chain;
    StepPlan step;
    size_t position = 0;
    QStringList key;       ///< of the rows that reach it; empty if they have lost it
    QStringList toProtect; ///< those of its columns that are yet to be hashed or masked

    const StepHost& host() const { return chain->host; }
    /// "step 2, FILTER"
    QString label() const;
    /// "key id = 7", or "row 12". `firstRow` is the page's place among the rows that reach the step.
    QString rowName(const Fields& fields, const Batch& page, int64_t row, qint64 firstRow) const;
    /// `sql` with its variables filled in. Throws Error for one that has no value.
    QString filledIn(const QString& sql, const SqlValues& more = {}) const;
};

/// Where the column is. Letter case counts only between names that differ in nothing else. Throws Error.
int columnAt(const Fields& fields, const QString& name);
bool hasColumn(const Fields& fields, const QString& name);
Error unknownColumn(const Fields& fields, const QString& name);
/// Puts `field` in place of the one of its name, which keeps its spelling, or else last. Returns where.
int assign(Fields& fields, Field field);
/// "column total, key id = 7"; either part may be empty.
QString placeOf(const QString& column, const QString& row);

/// Gives the page that comes out, or null for none.
using PageMap = std::function<Batch(const Batch& page, qint64 firstRow)>;
using AtEnd = std::function<void(qint64 rowsIn)>;
BatchStream mapped(BatchStream input, Fields fields, PageMap map, AtEnd atEnd = {});

using Columns = std::vector<std::shared_ptr<arrow::ArrayData>>;
/// Makes pages of `fields` from pages that have as many, or fewer, with `columns` at `positions`.
std::function<Batch(const Batch& page, const Columns& columns)> columnSetter(const Fields& fields,
                                                                             std::vector<int> positions);
/// The batches as one, or null if there are none.
Batch joined(const std::vector<Batch>& batches);

// Each of these binds its kind of step to the input, or throws Error.
BatchStream added(const Stage& stage, BatchStream input);
BatchStream dropped(const Stage& stage, BatchStream input);
BatchStream renamed(const Stage& stage, BatchStream input);
BatchStream kept(const Stage& stage, BatchStream input);
BatchStream converted(const Stage& stage, BatchStream input);
BatchStream withHashes(const Stage& stage, BatchStream input);
BatchStream masked(const Stage& stage, BatchStream input);
BatchStream withJsonValues(const Stage& stage, BatchStream input);
BatchStream withXmlValues(const Stage& stage, BatchStream input);
BatchStream lookedUp(const Stage& stage, BatchStream input);
BatchStream checked(const Stage& stage, BatchStream input);
BatchStream queried(const Stage& stage, BatchStream input);
BatchStream withExec(const Stage& stage, BatchStream input);
BatchStream printed(const Stage& stage, BatchStream input);
BatchStream stoppedIfEmpty(const Stage& stage, BatchStream input);
BatchStream sunk(const Stage& stage, BatchStream input);
BatchStream called(const Stage& stage, BatchStream input);

} // namespace penstock::steps
