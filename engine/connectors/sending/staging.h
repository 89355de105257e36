#pragma once

#include "engine/connectors/sending/route.h"
#include "engine/core/column_view.h"

namespace penstock::sending {

/// 16 bytes.
QByteArray digestOf(QByteArrayView bytes);

/// Tells a load's rows apart, in a way that outlasts a widening of the key's types.
class RowIds {
public:
    /// `fields` are those of the batches that it will get.
    RowIds(const Fields& fields, const QStringList& key);

    /// Equal rows without a key get the same one. The ledger tells those apart.
    QByteArray of(const std::vector<ColumnView>& columns, int64_t row) const;

private:
    Fields m_fields;
    std::vector<int> m_positions;
    bool m_hasKey;
};

struct Staged {
    qint64 upserts = 0;
    qint64 keys = 0;
    bool hasNewKey = false; ///< so what was sent before is forgotten
    Ledger::Totals totals;
};

/// Reads the load into the ledger, which finds what is due.
Staged stage(Ledger& ledger, const Load& load, const Route& route);

} // namespace penstock::sending
