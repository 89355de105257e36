#include "engine/connectors/queue/write/stream.h"

#include "engine/connectors/queue/read/envelope.h"
#include "engine/connectors/sending/staging.h"
#include "engine/core/value_text.h"

namespace penstock::queue {
namespace {

constexpr qint64 mostRoundBytes = 16 << 20;

} // namespace

// What is posted to a webhook may have a field of that name.
int packedColumn(const Changes& changes) {
    const int column = indexOf(changes.fields, packedField);
    return column >= 0 && isMessageKey(changes.key) && changes.fields[column].type.kind == Kind::Binary
               ? column
               : -1;
}

sending::Outcome Stream::deliver(const Load& load) {
    const sending::RowIds ids(load.changes.fields, load.changes.key);
    // Offsets begin anew in a topic that is made anew.
    const int packed = packedColumn(load.changes);
    qint64 bytes = 0;
    while (const Batch batch = load.upserts.next()) {
        const std::vector<ColumnView> columns = viewsOf(batch);
        for (int64_t row = 0, rows = rowCount(batch); row < rows; ++row) {
            QByteArray identity = ids.of(columns, row).append(m_setup.scope);
            if (packed >= 0)
                identity += sending::digestOf(columns[packed].bytes(row));
            const QByteArray id = sending::digestOf(identity);
            ++m_outcome.upserts;
            if (m_progress.has(id))
                continue;
            std::optional<Error> unfit;
            try {
                m_messages.push_back(m_setup.make(columns, row, id));
            } catch (const Error& error) {
                if (error.kind() != ErrorKind::Refused)
                    throw;
                unfit = error;
            }
            if (unfit && !m_setup.setsAside)
                flush(load);
            if (unfit) {
                refuse(load, batch, row, *unfit);
                continue;
            }
            m_rows.emplace_back(batch, row);
            m_ids += id;
            if (m_messages.size() >= m_setup.roundSize)
                flush(load);
        }
        bytes = m_messages.empty() ? 0 : bytes + byteCount(batch);
        if (bytes > mostRoundBytes) {
            flush(load);
            bytes = 0;
        }
    }
    flush(load);
    return m_outcome;
}

void Stream::flush(const Load& load) {
    m_dispatcher.deliver(
        m_messages,
        [&](size_t first, size_t count) {
            m_progress.add(QByteArrayView(m_ids).sliced(qsizetype(first) * Progress::idBytes,
                                                        qsizetype(count) * Progress::idBytes));
        },
        [&](size_t number, const Error& reason) {
            refuse(load, m_rows[number].first, m_rows[number].second, reason);
        });
    m_messages.clear();
    m_rows.clear();
    m_ids.resize(0);
}

void Stream::refuse(const Load& load, const Batch& batch, int64_t row, const Error& reason) {
    const Changes& changes = load.changes;
    const QString where = describeRow(changes.fields, changes.key, batch, row, 0);
    if (!m_setup.setsAside) {
        throw Error(
            ErrorKind::Failed, reason.message(),
            Text::tr(
                "The messages after it wait. Have the destination take it, or set \"on_error: dead_letter\" to set it aside."),
            where);
    }
    m_outcome.refuse({.id = sending::RowIds(changes.fields, changes.key).of(viewsOf(batch), row)}, reason,
                     where);
    if (m_outcome.refused.size() > sending::mostRefusals)
        throw m_outcome.tooMany(reason, Text::tr("Have the destination take them."));
}

} // namespace penstock::queue
