#pragma once

#include "engine/changelog/log_store.h"
#include "tests/rig/expect.h"
#include "tests/rig/rig.h"

namespace penstock::test {

/// A SQLite source with the table t (id, v, changed) of three rows, and jobs around it.
class Shop : public Rig {
public:
    explicit Shop(const QString& destinationType = "duckdb");

    /// Writes the file of the Reader "shop".
    Plan reader(const QString& rest = "objects: [{name: t, cursor: changed, sweep: always}]");
    /// Writes the file of a Writer that follows it. Its table is NAME_t.
    Plan writer(const QString& name, const QString& rest = {});

    /// Writes a script, for which [shop] and [mart] are the source and the destination.
    Plan script(const QString& text, const QString& name = "job");

    /// Syncs, and throws unless that ends with `status`.
    Sync run(const Plan& plan, Status status = Status::Succeeded,
             const SyncOptions& options = quickRetries());
    Sync ends(const Sync& sync, Status status = Status::Succeeded);
    /// Sets a row's value in the source, as a change that its cursor shows.
    void put(int id, const QString& value);

    /// "1 | a", or "1 | a | deleted", for each row.
    QStringList table(const QString& name = "t");
    QStringList sourceRows() { return source().rows("SELECT id, v FROM t"); }
    std::vector<LogFile> logs(const QString& job = "shop");

private:
    int m_clock = 1;
};

/// The data rows of a test that is run for each kind of SQL destination.
void addDestinations();

} // namespace penstock::test
