#include "engine/connectors/webhook/payload_scan.h"

#include "engine/connectors/files/read/file_format.h"
#include "engine/connectors/files/read/part_rows.h"

#include <arrow/record_batch.h>

#include <algorithm>

namespace penstock::webhook {
namespace {

using files::isAmong;

// A payload is read as a file, whose added fields go by other names here.
const QStringList fileFields = {files::fileField, files::lineField, files::modifiedField};
const QStringList ownFields = {"_request", "_position", "_received"};

Fields renamed(Fields fields, const QStringList& from, const QStringList& to) {
    for (Field& field : fields)
        field.name = to.value(from.indexOf(field.name), field.name);
    return fields;
}

[[noreturn]] void refuse(const QString& message, const QString& remedy = {}) {
    throw Error(ErrorKind::Failed, message, remedy);
}

/// Whether it has any records. This also keeps out compressed bodies, which would outgrow the size limit.
std::optional<QStringList> columnsOf(const files::FileInput& input) {
    const QByteArray& body = input.contents.value();
    const qsizetype mark = body.startsWith("\xEF\xBB\xBF") ? 3 : 0;
    const QByteArrayView text = QByteArrayView(body).sliced(mark).trimmed();
    if (!text.startsWith('{') && !text.startsWith('['))
        refuse(Text::tr("The body must be a JSON object, an array of objects, or JSON Lines, in UTF-8."));
    const std::unique_ptr<files::CellReader> reader = files::openCells(input);
    bool hasRecords = false;
    for (files::Page page; reader->next(page);)
        hasRecords = hasRecords || !page.lines.empty() || !page.badRows.empty();
    return hasRecords ? std::optional(reader->columns()) : std::nullopt;
}

class PayloadScan : public Scan {
public:
    PayloadScan(const Payload& payload, ScanRequest request, const QString& deletedFlag)
        : m_request(std::move(request)) {
        m_request.settings["format"] = "json";
        // A file's records are found by its shape. A payload that has one array is still one event.
        if (m_request.settings["records"].trimmed().isEmpty())
            m_request.settings["records"] = ".";
        const files::FileInput input{
            .name = "body", .settings = m_request.settings, .contents = payload.body};
        const std::optional<QStringList> columns = columnsOf(input);
        if (!columns)
            return;
        checkColumns(*columns);

        m_request.previous = renamed(m_request.previous, ownFields, fileFields);
        for (const QString& name : m_request.types.keys() + QStringList{deletedFlag}) {
            if (!name.isEmpty() && !isAmong(name, *columns + namesOf(m_request.previous)))
                m_request.previous.push_back({name, {.inferred = true, .isBlank = true}});
        }
        m_parts.push_back({input, payload.request, payload.received.toMSecsSinceEpoch() * 1000});
        m_table.emplace(m_request, m_parts, true);
        m_info.settings = m_request.settings;
        m_info.fields = renamed(m_table->fields(), fileFields, ownFields);
        m_info.primaryKey = ownFields.first(2);
    }

    bool hasNews() const override { return m_table.has_value(); }
    const ObjectInfo& info() const override { return m_info; }
    QStringList notes() const override { return {}; }
    bool lacksParts() const override { return false; }
    QString versionField() const override { return {}; } // the later request wins, whatever the clock says
    std::optional<BatchStream> superseded() override { return std::nullopt; }
    QJsonObject progress() const override { return {}; }

    BatchStream read(const Fields& fields, int batchRows, const SetAside& setAside) override {
        auto rows = std::make_shared<files::PartRows>(m_parts, m_table.value(),
                                                      renamed(fields, ownFields, fileFields), batchRows,
                                                      setAside, [](const files::FilePart&) {});
        return {fields, [rows, schema = arrowSchema(fields)]() -> Batch {
                    try {
                        const Batch batch = rows->next();
                        return batch ? arrow::RecordBatch::Make(schema, rowCount(batch), batch->columns())
                                     : batch;
                    } catch (const files::PartRows::Surprise&) {
                        throw BadPayload(
                            {ErrorKind::Failed, Text::tr("A value does not fit the type of its field.")});
                    } catch (const Error& error) {
                        throw BadPayload(error);
                    }
                }};
    }

private:
    void checkColumns(const QStringList& columns) const {
        for (const QString& name : ownFields) {
            if (isAmong(name, columns))
                refuse(Text::tr("The name \"%1\" is kept for a field that Penstock adds.").arg(name));
        }
        for (const QString& name : m_request.key) {
            if (!isAmong(name, columns + ownFields))
                refuse(Text::tr("The payload has no field \"%1\", which is part of the key.").arg(name));
        }
        files::requireNoStandIn(m_request, columns);
    }

    ScanRequest m_request;
    std::vector<files::FilePart> m_parts;
    std::optional<files::FileTable> m_table;
    ObjectInfo m_info;
};

} // namespace

std::unique_ptr<Scan> scanPayload(const Payload& payload, ScanRequest request, const QString& deletedFlag) {
    try {
        return std::make_unique<PayloadScan>(payload, std::move(request), deletedFlag);
    } catch (const Error& error) {
        throw BadPayload(error);
    }
}

} // namespace penstock::webhook
