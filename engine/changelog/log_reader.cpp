#include "engine/changelog/log_reader.h"

#include "engine/changelog/batch_decoding.h"
#include "engine/changelog/log_body.h"
#include "engine/changelog/log_faults.h"

#include <arrow/ipc/message.h>

#include <array>

namespace penstock {
namespace {

enum Stream { Upserts, Keys };

} // namespace

/// The log's two Arrow streams, held to the counts in its header.
class LogReader::Streams {
public:
    Streams(const QString& path, const LogKeys& keys)
        : m_body(path, keys), m_rowsLeft{m_body.header().upserts, m_body.header().keys} {}

    const LogHeader& header() const { return m_body.header(); }

    Batch next(Stream stream, const std::shared_ptr<arrow::Schema>& schema,
               const std::vector<int>& fields = {}) {
        std::optional<qint64>& left = m_rowsLeft.at(stream);
        if (!advance(stream)) {
            require(left.value_or(0) == 0);
            return nullptr;
        }
        Batch batch = current(schema, fields);
        if (left)
            require((*left -= rowCount(batch)) >= 0);
        return batch;
    }

    Batch current(const std::shared_ptr<arrow::Schema>& schema, const std::vector<int>& fields = {}) const {
        Batch batch = m_message ? decodeBatch(*m_message, schema, fields) : nullptr;
        require(batch != nullptr);
        return batch;
    }

    void skip(Stream stream) {
        m_rowsLeft.at(stream).reset();
        require(advance(stream));
    }

private:
    /// Moves to the stream's next batch. False at its end.
    bool advance(Stream stream) {
        while (m_stream <= stream) {
            auto message = arrow::ipc::ReadMessage(&m_body);
            require(message.ok());
            m_message = message.MoveValueUnsafe();
            if (!m_message)
                ++m_stream;
            else if (m_message->type() == arrow::ipc::MessageType::RECORD_BATCH && m_stream == stream)
                return true;
            else if (m_stream != stream)
                m_rowsLeft.at(m_stream).reset();
        }
        return false;
    }

    void require(bool holds) const {
        if (!holds)
            throw logError(LogFault::Damaged, m_body.path());
    }

    BodyReader m_body;
    std::array<std::optional<qint64>, 2> m_rowsLeft; ///< unknown once a batch has been passed over
    std::unique_ptr<arrow::ipc::Message> m_message;
    int m_stream = Upserts;
};

LogReader::LogReader(const QString& path, const LogKeys& keys)
    : m_streams(std::make_unique<Streams>(path, keys)), m_header(m_streams->header()) {
    const Changes& changes = m_header.changes;
    m_upsertSchema = arrowSchema(changes.fields);
    m_keySchema = arrowSchema(pick(changes.fields, positionsOf(changes.fields, changes.key)));
}

LogReader::~LogReader() = default;

Batch LogReader::nextUpserts() {
    if (!m_onlyFields)
        return m_streams->next(Upserts, m_upsertSchema);
    std::vector<int> sorted = *m_onlyFields; // as Arrow gives them
    std::ranges::sort(sorted);
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
    std::vector<int> order;
    for (const int position : *m_onlyFields)
        order.push_back(int(std::ranges::find(sorted, position) - sorted.begin()));
    const Batch batch = m_streams->next(Upserts, m_upsertSchema, sorted);
    return batch ? pick(batch, order) : nullptr;
}

void LogReader::onlyFields(const std::vector<int>& positions) {
    m_onlyFields = positions;
}

Batch LogReader::withAllFields() {
    return m_streams->current(m_upsertSchema);
}

Batch LogReader::nextKeys() {
    return m_streams->next(Keys, m_keySchema);
}

void LogReader::skipUpserts(qint64 batches) {
    for (qint64 i = 0; i < batches; ++i)
        m_streams->skip(Upserts);
}

} // namespace penstock
