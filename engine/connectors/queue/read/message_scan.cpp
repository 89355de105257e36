#include "engine/connectors/queue/read/message_scan.h"

#include "engine/connectors/queue/read/settings.h"
#include "engine/transform/conform.h"

#include <arrow/record_batch.h>

#include <algorithm>

namespace penstock::queue {
namespace {

constexpr int64_t envelopesAtOnce = 16'384;

ScanRequest withoutEnvelope(ScanRequest request) {
    const QStringList own = envelopeNames();
    const auto isOwn = [&](const QString& name) { return own.contains(name, Qt::CaseInsensitive); };
    for (QStringList* names : {&request.key, &request.hashed, &request.skipped, &request.replicated})
        names->removeIf(isOwn);
    std::erase_if(request.previous, [&](const Field& field) { return isOwn(field.name); });
    return request;
}

/// They would all be one row.
std::map<size_t, QString> keyless(std::span<const Message> messages, QStringList key) {
    for (QString& name : key)
        name = name.toLower();
    std::map<size_t, QString> found;
    for (size_t i = 0; i < messages.size() && !key.isEmpty(); ++i) {
        if (std::ranges::all_of(key, [&](const QString& name) { return lacksPart(messages[i], name); }))
            found[i] = key == QStringList{keyField} ? Text::tr("The message has no key.")
                                                    : Text::tr("The row has no value for the key.");
    }
    return found;
}

Bodies bodiesOf(Arrivals arrivals, const ScanRequest& request, const Secrecy& secrecy,
                const Sifting& sifting) {
    const ScanRequest own = withoutEnvelope(request);
    Bodies bodies = readBodies(arrivals.messages, own, keyless(arrivals.messages, request.key), sifting);
    // Without some messages the types may be narrower, and values spelled otherwise.
    for (std::map<size_t, QString> unread; !(unread = exposing(arrivals, bodies, secrecy)).empty();) {
        unread.merge(bodies.unread);
        bodies = readBodies(arrivals.messages, own, std::move(unread), sifting);
    }
    return bodies;
}

} // namespace

MessageScan::MessageScan(Arrivals arrivals, const ScanRequest& request, const Secrecy& secrecy,
                         const Sifting& sifting)
    : m_bodies(bodiesOf(arrivals, request, secrecy, sifting)),
      m_envelope(arrivals, request.settings["format"] == packedFormat,
                 request.replicated.contains(tombstoneField), request.secret),
      m_info{.fields = m_bodies.fields,
             .primaryKey = messageKey(arrivals.hasOffsets),
             .settings = request.settings,
             .keyMayRepeat = !arrivals.hasOffsets && request.settings["format"] != packedFormat},
      m_progress(request.progress) {
    std::ranges::copy(m_envelope.fields(), std::back_inserter(m_info.fields));
}

QStringList MessageScan::notes() const {
    if (unread().empty())
        return {};
    return {Text::tr("Messages that cannot be read: %1. The first: %2")
                .arg(QString::number(unread().size()), unread().begin()->second)};
}

BatchStream MessageScan::read(const Fields& fields, int batchRows, const SetAside& /*setAside*/) {
    const auto next = [this, schema = arrowSchema(m_info.fields), number = size_t(0),
                       done = size_t(0)]() mutable {
        const std::span<const size_t> owners = m_bodies.owners;
        if (done == owners.size())
            return Batch();
        const Batch body = m_bodies.batches.empty() ? nullptr : m_bodies.batches[number++];
        const int64_t rows = body ? rowCount(body) : std::min(envelopesAtOnce, int64_t(owners.size() - done));
        const auto before = qint64(done) - (std::ranges::lower_bound(owners, owners[done]) - owners.begin());
        const Batch envelope = m_envelope.rowsFor(owners.subspan(done, rows), before);
        done += rows;
        arrow::ArrayDataVector columns = body ? body->column_data() : arrow::ArrayDataVector();
        std::ranges::copy(envelope->column_data(), std::back_inserter(columns));
        return arrow::RecordBatch::Make(schema, rows, std::move(columns));
    };
    return inBatchesOf(conformed({m_info.fields, next}, fields), batchRows);
}

} // namespace penstock::queue
