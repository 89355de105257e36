#include "engine/core/rank.h"
#include "engine/core/redaction.h"
#include "engine/core/row_codec.h"
#include "engine/core/value_text.h"
#include "engine/core/whole_object.h"
#include "engine/run/letters/carried_rows.h"
#include "engine/run/letters/sifted_load.h"

namespace penstock {

std::map<int64_t, QByteArray> SiftedLoad::refusedWinners() {
    const Fields& fields = m_load.upserts.fields;
    std::map<int64_t, QByteArray> winners;
    QHash<QByteArray, int> copies;
    RowEncoder encoder;
    for (const auto& [number, refusal] : m_refused) {
        const auto [batch, row] = m_rows.at(number);
        if (m_key.isEmpty()) { // so that the same row keeps its letter from one snapshot to the next
            const QByteArray digest =
                QByteArray::number(quint64(digestOf(encoder.encode(viewsOf(batch), row))));
            winners[number] = digest + '#' + QByteArray::number(++copies[digest]);
        } else {
            winners[number] = RowKeys(fields, m_key, batch)[row];
        }
    }
    if (m_key.isEmpty() || m_load.changes.keyIsUnique || winners.empty())
        return winners;

    QHash<QByteArray, std::pair<Rank, int64_t>> best;
    for (const auto& [number, key] : winners)
        best.insert(key, {{}, -1});
    const int cursor = indexOf(fields, m_load.changes.cursor);
    m_rows.forEach([&](const Batch& batch, int64_t first) {
        throwIfCanceled(m_site.context.options.stop);
        const RowKeys keys(fields, m_key, batch);
        const std::vector<ColumnView> columns = viewsOf(batch);
        for (int64_t row = 0, rows = rowCount(batch); row < rows; ++row) {
            if (const auto found = best.find(keys[row]); found != best.end()) {
                const Rank rank = cursor < 0 ? Rank() : rankOf(fields[cursor].type, columns[cursor], row);
                if (!(rank < found->first))
                    *found = {rank, first + row};
            }
        }
    });
    std::erase_if(winners, [&](const auto& entry) { return best[entry.second].second != entry.first; });
    return winners;
}

// A refused row is not a deleted one: a snapshot spares its key. One that is marked as deleted needs no
// letter, as its key alone says so.
SiftedLoad::Verdict SiftedLoad::judge() {
    const Changes& changes = m_load.changes;
    const bool isWhole = holdsWholeObject(changes);
    const bool mayDelete = !m_key.empty() && m_load.deletion != Deletion::Ignore && !m_load.undoes;
    const std::vector<int> keyColumns = positionsOf(m_load.upserts.fields, m_key);
    Verdict verdict{.keyStream = changes.keyStream};
    BatchBuilder moreKeys(m_keyFields);
    RowEncoder encoder;
    for (const auto& [number, key] : refusedWinners()) {
        const auto [batch, row] = m_rows.at(number);
        const bool isDeleted = m_load.marksDeleted && viewsOf(batch).back().boolean(row);
        if (isDeleted) {
            verdict.deleted.insert(key);
        } else if (!m_letters.outranks(key, batch, row)) {
            verdict.letters[number] = key;
            verdict.living.insert(key);
        }
        const bool isListed = isWhole ? !isDeleted : isDeleted && changes.keyStream != KeyStream::Survivors;
        if (mayDelete && isListed) {
            verdict.keyStream = isWhole ? KeyStream::Survivors : KeyStream::Deletes;
            decodeRow(encoder.encode(viewsOf(batch, keyColumns), row), moreKeys, keyColumns.size());
        }
    }
    if (const Batch keys = mayDelete ? moreKeys.finish() : nullptr)
        verdict.moreKeys = heldKeys(keys);
    return verdict;
}

Load SiftedLoad::remainder(const Verdict& verdict) {
    Load load = m_load;
    load.upserts =
        m_rows.stream(0, m_rows.size(), [this](int64_t number) { return !m_refused.contains(number); });

    // A delete gives way to a row with its key, also to one that is set aside.
    const QSet<QByteArray>& unwanted =
        verdict.keyStream == KeyStream::Survivors ? verdict.deleted : verdict.living;
    const BatchStream listed = m_keys.stream(0, m_keys.size(), [](int64_t) { return true; });
    load.keys = {m_keyFields, [this, listed, &unwanted] {
                     Batch wanted;
                     for (Batch batch; !wanted && (batch = listed.next());) {
                         const RowKeys keys(m_keyFields, m_key, batch);
                         wanted = filtered(batch, [&](int64_t row) {
                             const QByteArray key = keys[row];
                             return !unwanted.contains(key) && !m_unheldKeys.contains(key);
                         });
                     }
                     return wanted;
                 }};
    addKeys(load, verdict.keyStream,
            [more = verdict.moreKeys]() mutable { return std::exchange(more, nullptr); });
    const auto sent = std::make_shared<qint64>(0);
    load.keys.next = [sent, next = load.keys.next] {
        Batch batch = next();
        *sent += batch ? rowCount(batch) : 0;
        return batch;
    };
    load.beforeCommit = [this, sent](qint64 upserts, qint64 keys) {
        m_load.beforeCommit(upserts + std::ssize(m_refused), keys - *sent + m_keysRead);
    };
    return load;
}

qint64 SiftedLoad::carry(Load& load, const Verdict& verdict, QStringList& notes) {
    if (verdict.keyStream != KeyStream::Survivors || !verdict.moreKeys || m_site.landing.select.isEmpty())
        return 0;
    Batch rows;
    try {
        m_site.destination.connections.use([&](Destination& destination) {
            rows =
                carriedRows(destination, m_site.landing, load, verdict.moreKeys, m_site.context.options.stop);
        });
    } catch (const Error& error) {
        if (error.kind() == ErrorKind::Transient || error.kind() == ErrorKind::Canceled)
            throw;
        notes << Text::tr("The new files lack the earlier versions of rows that were set aside. %1")
                     .arg(error.message());
    }
    const qint64 count = rows ? rowCount(rows) : 0;
    load.upserts.next = [rows, next = load.upserts.next]() mutable {
        return rows ? std::exchange(rows, nullptr) : next();
    };
    load.beforeCommit = [count, check = load.beforeCommit](qint64 upserts, qint64 keys) {
        check(upserts - count, keys);
    };
    return count;
}

Letter SiftedLoad::letterOf(int64_t number, const QByteArray& key) {
    const Error& reason = m_refused.at(number).reason;
    const auto [batch, row] = m_rows.at(number);
    const Fields fields = valueFields(m_load);
    // A server counts rows from the start of its trial, so only the column is taken from what it says.
    QString place = describeRow(fields, m_key, batch, row, number - row);
    for (const Field& field : fields) {
        if (const QString column = Text::tr("column %1").arg(field.name) + ", ";
            (reason.place() + ", ").startsWith(column))
            place.prepend(column);
    }
    std::vector<ColumnView> columns = viewsOf(batch);
    columns.erase(columns.begin() + std::ssize(fields), columns.end());
    RowEncoder encoder;
    return {.key = key,
            .reason = reason.message(),
            .place = redact(place),
            .row = QByteArrayView(encoder.encode(columns, row)).toByteArray()};
}

} // namespace penstock
