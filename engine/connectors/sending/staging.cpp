#include "engine/connectors/sending/staging.h"

#include "engine/connectors/deleted_flag.h"
#include "engine/connectors/sending/row_text.h"
#include "engine/core/rank.h"
#include "engine/core/remedies.h"
#include "engine/core/value_text.h"

#include <xxhash.h>

#include <future>

namespace penstock::sending {

QByteArray digestOf(QByteArrayView bytes) {
    XXH128_canonical_t digest;
    XXH128_canonicalFromHash(&digest, XXH3_128bits(bytes.constData(), bytes.size()));
    return {reinterpret_cast<const char*>(&digest), sizeof digest};
}

RowIds::RowIds(const Fields& fields, const QStringList& key)
    : m_fields(fields), m_positions(positionsOf(fields, key.isEmpty() ? namesOf(fields) : key)),
      m_hasKey(!key.isEmpty()) {}

QByteArray RowIds::of(const std::vector<ColumnView>& columns, int64_t row) const {
    QByteArray id;
    for (const int position : m_positions) {
        const std::string text = valueText(m_fields[position].type, columns[position], row);
        if (!columns[position].isNull(row))
            id += QByteArray::number(qsizetype(text.size()));
        id.append(':').append(QByteArrayView(text));
    }
    return m_hasKey ? id : digestOf(id);
}

Staged stage(Ledger& ledger, const Load& load, const Route& route) {
    const Changes& changes = load.changes;
    const Fields& fields = changes.fields;
    const Ledger::State before = ledger.state();
    // The undo of a first sync has no fields.
    const QStringList& key = fields.empty() ? before.key : changes.key;
    Staged staged{.hasNewKey = before.position.sequence > 0 && before.key != key};
    if (staged.hasNewKey && !changes.snapshot) {
        throw Error(ErrorKind::Refused,
                    Text::tr("The key has changed, which needs all of the object's rows."),
                    syncForSnapshot());
    }
    const Route::Digester digester = route.digester(fields, key);

    const int cursor = indexOf(fields, changes.cursor);
    const int flag =
        load.deletion == Deletion::Ignore || key.isEmpty() ? -1 : indexOf(fields, changes.deletedFlag);
    const Type cursorType = cursor < 0 ? Type() : fields[cursor].type;
    ledger.begin(
        {.position = load.position,
         .key = key,
         .cursor = QString("%1 %2 ").arg(int(cursorType.kind)).arg(cursorType.scale) + changes.cursor},
        changes.resync);

    const RowIds ids(fields, changes.key);
    const RowText values(fields, positionsOf(fields, namesOf(fields)));
    const RowText keys(fields, positionsOf(fields, changes.key));
    // Without a key, equal rows of two logs are two rows, unless the later log has all of them.
    const QByteArray scope = changes.snapshot || !key.isEmpty() ? QByteArray() : load.position.id.toUtf8();
    const auto rowsOf = [&](const Batch& batch) {
        const std::vector<ColumnView> columns = viewsOf(batch);
        std::vector<Ledger::Row> rows(rowCount(batch));
        for (int64_t i = 0; i < std::ssize(rows); ++i) {
            Ledger::Row& row = rows[i];
            row = {ids.of(columns, i).prepend(scope), keys.of(columns, i), values.of(columns, i)};
            row.isDeleted = flag >= 0 && saysDeleted(fields[flag].type, columns[flag], i);
            row.digest = row.isDeleted ? QByteArray() : digester(row.values);
            if (cursor >= 0)
                appendRank(row.rank, rankOf(cursorType, columns[cursor], i));
        }
        return rows;
    };
    // One batch is turned into text while the one before is staged.
    std::vector<Ledger::Row> ready;
    while (const Batch batch = load.upserts.next()) {
        auto following = std::async(std::launch::async, rowsOf, batch);
        ledger.stage(std::exchange(ready, {}));
        ready = following.get();
        staged.upserts += rowCount(batch);
    }
    ledger.stage(ready);
    for (Batch batch; changes.keyStream != KeyStream::None && (batch = load.keys.next());) {
        const RowIds listed(load.keys.fields, changes.key);
        const std::vector<ColumnView> columns = viewsOf(batch);
        std::vector<QByteArray> rows(rowCount(batch));
        for (int64_t i = 0; i < std::ssize(rows); ++i)
            rows[i] = listed.of(columns, i);
        ledger.list(rows);
        staged.keys += rowCount(batch);
    }
    staged.totals = ledger.compare(load);
    return staged;
}

} // namespace penstock::sending
