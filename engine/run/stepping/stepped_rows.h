#pragma once

#include "engine/changelog/spool.h"
#include "engine/steps/step_chain.h"

#include <QFile>

namespace penstock {

/// The field that `name` means, in any letter case; empty if there is none.
QString fieldNamed(const Fields& fields, const QString& name);
/// The same for a key's field, which must be there.
QString keyField(const Fields& fields, const QString& name);
/// The field of `after` that one of the steps' input has become; empty if none.
QString fieldAfter(StepSpan steps, const Fields& after, const QString& name);
/// The names that fields to be hashed have after the steps. Throws Error if one may have slipped through
/// under another.
QStringList hashedAfter(StepSpan steps, const Fields& before, const Fields& after, const QStringList& hashed);
/// Throws Error if one of `after` may hold values of a field that is to be hashed, and is not named
/// `inClear`.
void requireNoCopies(StepSpan steps, const Fields& before, const Fields& after, const QStringList& hashed,
                     const QStringList& inClear);
/// The fields that go in and do not come out, whose columns are to be emptied.
QStringList leftBehind(const Fields& before, const Fields& after);

/// The keys that the steps make of those of `input`, as the fields `key`. Absent if that takes other fields.
std::optional<BatchStream> keysAfter(StepSpan steps, const StepHost& host, const BatchStream& input,
                                     const Fields& key);
/// The same for rows that did not get through the steps. A key that they cannot take may be why, and is in no
/// table, so it is left out.
void forUsableKeys(StepSpan steps, const StepHost& host, const Fields& fields, const Batch& rows,
                   const Fields& key, const std::function<void(const Batch&)>& take);

/// The rows that the column at `flag` does not mark as deleted; null if there are none.
Batch withoutDeleted(const Fields& fields, const Batch& rows, int flag);

/// `host`, but its sinks save the fields that are to be hashed after the steps only as hashes, and no copies.
StepHost withHashingSinks(StepHost host, const Steps& steps, const Fields& before, const QStringList& toHash,
                          const QStringList& inClear);

/// Rows that pass through steps in a run. Those that a check rejects are listed in a file, and their keys
/// kept, since a rejected row is not a deleted one.
class SteppedRows {
public:
    /// `key` names fields that come out. With no `rejectsPath`, no list is written. A rejected row that
    /// the input's field `deletedFlag` marks is a deleted one all the same.
    SteppedRows(Steps steps, StepHost host, const BatchStream& input, const QStringList& key,
                const QString& rejectsPath, QString deletedFlag);

    const BatchStream& rows() const { return m_rows; }
    const Fields& keyFields() const { return m_keyFields; }

    /// Whether an error has come out of the rows.
    bool hasFailed() const { return m_isAsked; }

    /// The rest is for when the rows have ended.
    bool hasStopped() const { return m_chain->hasStopped(); }
    qint64 rowsIn() const { return m_in; }
    qint64 rowsOut() const { return m_out; }
    qint64 rejected() const { return m_rejected; }
    BatchStream rejectedKeys();

private:
    void reject(size_t step, const Fields& fields, const Batch& rows);
    void list(size_t step, const Fields& fields, const Batch& rows);
    void end();

    const Steps m_steps;
    const StepHost m_host;
    const QString m_deletedFlag;
    QFile m_list;
    Spool m_spool;
    std::vector<size_t> m_rejectedKeys;
    std::optional<StepChain> m_chain;
    BatchStream m_rows;
    Fields m_keyFields;
    qint64 m_in = 0;
    qint64 m_out = 0;
    qint64 m_rejected = 0;
    bool m_isAsked = false; ///< for a batch that has not come
    bool m_hasEnded = false;
};

} // namespace penstock
