#pragma once

#include "engine/run/dead_letters.h"
#include "tests/rig/rig.h"

namespace penstock::test {

/// A pipeline with dead letters from SQLite's `t (id, v, w, changed)`, whose first rows have been synced.
class Desk : public Rig {
public:
    /// `object` has more of the object's settings, and `more` of the pipeline's.
    explicit Desk(const QString& destinationType, const QString& object = {}, int rows = 3,
                  const QString& more = {});

    void configure(const QString& object, const QString& more = {});
    /// From now on the destination's table refuses a NULL in `v`, or no longer does.
    void requireValues();
    void allowNulls();

    /// Changes the source, with :now for a cursor value later than all before.
    void change(QString sql);
    /// Syncs well, and gives the one run's "loaded deleted rejected".
    QString syncCounts(int batchRows = 16384);

    std::vector<DeadLetter> letters();
    /// Throws unless the letters are these, each as its first two cells: "7 | NULL".
    void expectLetters(const QStringList& expected);
    /// Throws unless the table's live rows have these ids and values.
    void expectTable(const QStringList& expected);
    qint64 letterFor(int id);
    /// Whether any file in the workspace has those bytes.
    bool workspaceHas(const QByteArray& text);

    static constexpr auto incremental = "cursor: changed, sweep: always";

private:
    int m_now = 0;
};

QString countsOf(const Sync& sync);
void expectEqual(const QString& actual, const QString& expected);
/// Rows of test data for each SQL destination, in the column "type".
void eachDestination();

} // namespace penstock::test
