#include "engine/connectors/queue/read/bodies.h"

#include "engine/connectors/files/read/part_rows.h"
#include "engine/connectors/queue/read/envelope.h"
#include "engine/connectors/queue/read/records.h"
#include "engine/connectors/queue/read/settings.h"
#include "engine/core/stream_of.h"
#include "engine/transform/conform.h"

#include <QDeadlineTimer>
#include <QSet>

#include <algorithm>

namespace penstock::queue {
namespace {

using files::isAmong;

constexpr int batchRows = 16'384;
/// With the envelope's it is under what MySQL and SQL Server hold. A log with more could never be loaded.
constexpr size_t mostFields = 950;
constexpr std::chrono::seconds hurriedTime{3};

/// How many of the names are another's but for case or gaps.
qsizetype twinsAmong(const QStringList& names) {
    QSet<QString> keys;
    for (const QString& name : names)
        keys << files::keyOf(name);
    return names.size() - keys.size();
}

/// Reads many messages as one file. Where that fails it reads fewer at a time, until each fault is one
/// message's, so a bad one leaves no column and widens no type.
class Sifter {
public:
    Sifter(std::span<const Message> messages, const ScanRequest& request, const Sifting& sifting,
           Bodies& result)
        : m_request(request), m_sifting(sifting), m_result(result), m_fields(request.previous) {
        RecordMaker maker(request.settings);
        size_t bytes = 0;
        for (const Message& message : messages)
            bytes += message.body ? message.body->size() + 1 : 0;
        m_lines.reserve(bytes);
        m_entries.reserve(messages.size());
        for (size_t i = 0; i < messages.size(); ++i) {
            const size_t start = m_lines.size();
            try {
                if (const size_t rows = result.unread.contains(i) ? 0 : maker.append(messages[i], m_lines))
                    m_entries.push_back({i, start, m_lines.size(), rows, !messages[i].body});
            } catch (const Error& error) {
                result.unread[i] = error.message();
            }
        }
        if (sifting.isHurried)
            m_deadline.setRemainingTime(hurriedTime);
        sift(m_entries);
        result.fields = withNamed(m_fields);
        for (const BatchStream& piece : m_pieces) {
            const BatchStream rows = conformed(piece, result.fields);
            while (const Batch batch = result.fields.empty() ? nullptr : rows.next())
                result.batches.push_back(batch);
        }
    }

private:
    struct Entry {
        size_t message;
        size_t start; ///< these two in m_lines
        size_t end;
        size_t rows;
        bool isTombstone;
    };
    using Entries = std::span<const Entry>;

    /// A field that the object names is there before any message has had it.
    Fields withNamed(Fields fields) const {
        for (const QString& name : m_request.key + m_request.types.keys() + m_request.hashed +
                                       m_request.skipped + m_request.replicated) {
            if (!isAmong(name, namesOf(fields)))
                fields.push_back({name, {.inferred = true, .isBlank = true}});
        }
        return fields;
    }

    files::FileInput inputOf(Entries entries, QStringList& columns) const {
        const auto text = std::string_view(m_lines).substr(entries.front().start,
                                                           entries.back().end - entries.front().start);
        const auto open = [text] {
            return [rest = text](std::string& bytes) mutable {
                const std::string_view piece = rest.substr(0, size_t(1) << 20);
                bytes += piece;
                rest.remove_prefix(piece.size());
                return !piece.empty();
            };
        };
        files::FileInput input{.settings = m_request.settings};
        input.records = {.open = open,
                         .areText = m_request.settings.value("format", "json") != "json",
                         .onColumns = [&columns](const QStringList& names) { columns = names; }};
        input.settings["format"] = "json";
        input.settings.remove("records");
        return input;
    }

    QStringList columnsOf(Entries entries) const {
        QStringList columns;
        const std::unique_ptr<files::CellReader> reader = files::openJson(inputOf(entries, columns));
        for (files::Page page; reader->next(page);) {
        }
        return columns;
    }

    /// A field stays for good, so one that no table can have would stop all the messages after it.
    void requireHoldable(const Fields& fields) const {
        if (fields.size() > std::max(mostFields, m_fields.size()))
            throw Error(
                ErrorKind::Failed,
                Text::tr(
                    "With its new fields the object would have more than %1. If names are data, read the messages with \"format: text\".")
                    .arg(mostFields));
        if (std::ranges::any_of(fields, [](const Field& field) { return field.name.contains(QChar::Null); }))
            throw Error(ErrorKind::Failed, Text::tr("A field's name has a NUL character."));
    }

    void checkColumns(Entries entries, const QStringList& columns, const ScanRequest& request) const {
        const bool isGuarded = !request.hashed.isEmpty() || !request.skipped.isEmpty();
        const QStringList known = namesOf(request.previous);
        const auto isNew = [&](const QString& name) { return !isAmong(name, known); };
        if (entries.size() == 1)
            return files::requireNoStandIn(request, columns);
        // What these mean depends on which message has them.
        if ((isGuarded && std::ranges::any_of(columns, isNew)) ||
            (twinsAmong(columns) > 0 && twinsAmong(columns) != twinsAmong(columnsOf(entries.first(1)))))
            throw Error(ErrorKind::Failed, {});
    }

    /// Takes the rows of them all, unless it returns the positions of some that have a fault. Throws Error
    /// for a fault that it cannot place, and for any fault of a single message. Unless `wholly`, types are
    /// found from the first rows, and only a surprise costs another pass.
    std::vector<size_t> take(Entries entries, bool wholly) {
        QStringList columns;
        std::vector<files::FilePart> parts{{inputOf(entries, columns)}};
        ScanRequest request = m_request;
        request.previous = withNamed(m_fields);
        request.key.clear();
        const files::FileTable table(request, parts, wholly, envelopeNames());
        Fields fields = table.fields();
        fields.resize(fields.size() - files::addedFields);
        requireHoldable(fields);
        const auto orderOf = [&](const Field& field) {
            const auto found =
                std::ranges::find(parts[0].columns, field.name, &files::FilePart::Column::field);
            return indexOf(m_fields, field.name) >= 0 ? -1 : found - parts[0].columns.begin();
        };
        if (fields.size() > m_fields.size())
            std::ranges::stable_sort(fields, {}, orderOf);

        Fields numbered = fields;
        numbered.push_back({files::lineField, {Kind::Int64}});
        const auto setAside = [&](const Error& reason, std::string_view) {
            if (entries.size() == 1)
                throw Error(reason);
        };
        files::PartRows reader(parts, table, numbered, batchRows, setAside, [](const files::FilePart&) {});
        std::vector<Batch> batches;
        try {
            while (Batch batch = reader.next())
                batches.push_back(std::move(batch));
        } catch (const files::PartRows::Surprise&) {
            if (!wholly)
                return take(entries, true);
            throw Error(ErrorKind::Failed, Text::tr("A value does not fit the type of its field."));
        }
        if (std::vector<size_t> faulty = lacking(entries, numbered, batches); !faulty.empty())
            return faulty;
        checkColumns(entries, columns, request);

        for (const Entry& entry : entries)
            m_result.owners.insert(m_result.owners.end(), entry.rows, entry.message);
        m_pieces.push_back(streamOf(numbered, std::move(batches)));
        m_fields = fields;
        return {};
    }

    /// The positions of those that have lost a row, or have one without a key.
    std::vector<size_t> lacking(Entries entries, const Fields& fields,
                                const std::vector<Batch>& batches) const {
        std::vector<int> key;
        for (size_t i = 0; i < fields.size(); ++i) {
            if (isAmong(fields[i].name, m_request.key))
                key.push_back(int(i));
        }
        std::vector<size_t> good(entries.size());
        size_t position = 0;
        size_t before = 0;
        for (const Batch& batch : batches) {
            const std::vector<ColumnView> keys = viewsOf(batch, key);
            const ColumnView lines = viewsOf(batch, {int(fields.size()) - 1}).front();
            for (int64_t row = 0, rows = rowCount(batch); row < rows; ++row) {
                while (before + entries[position].rows < size_t(lines.fixed<int64_t>(row)))
                    before += entries[position++].rows;
                const auto isNull = [&](const ColumnView& column) { return column.isNull(row); };
                good[position] += keys.empty() || !std::ranges::all_of(keys, isNull) ? 1 : 0;
            }
        }
        std::vector<size_t> faulty;
        for (size_t i = 0; i < entries.size(); ++i) {
            if (good[i] < entries[i].rows)
                faulty.push_back(i);
        }
        if (entries.size() == 1 && !faulty.empty())
            throw Error(
                ErrorKind::Failed,
                entries[0].isTombstone
                    ? Text::tr(
                          "A tombstone deletes a row only if the object's key is \"_key\" and it has no other deleted flag.")
                    : Text::tr("The row has no value for the key."));
        return faulty;
    }

    void sift(Entries entries) {
        if (entries.empty())
            return;
        throwIfCanceled(m_sifting.stop);
        if (m_deadline.hasExpired())
            throw Sifting::TooSlow();
        std::vector<size_t> faulty;
        try {
            faulty = take(entries, entries.size() == 1);
        } catch (const Error& error) {
            if (error.kind() == ErrorKind::Invalid)
                throw;
            if (entries.size() == 1) {
                // The rest of its place is a line of a file that the user never sees.
                const QString column = error.place().section(", ", 1);
                m_result.unread[entries[0].message] = Error(error.kind(), error.message(), {}, column).text();
                return;
            }
            sift(entries.first(entries.size() / 2));
            return sift(entries.subspan(entries.size() / 2));
        }
        size_t from = 0;
        for (const size_t position : faulty) {
            sift(entries.subspan(from, position - from));
            sift(entries.subspan(position, 1));
            from = position + 1;
        }
        if (from > 0)
            sift(entries.subspan(from));
    }

    const ScanRequest& m_request;
    const Sifting& m_sifting;
    QDeadlineTimer m_deadline{QDeadlineTimer::Forever};
    Bodies& m_result;
    std::string m_lines;
    std::vector<Entry> m_entries;
    Fields m_fields;
    std::vector<BatchStream> m_pieces;
};

void readWhole(std::span<const Message> messages, const QString& format, Bodies& result) {
    result.fields = {
        {format == packedFormat ? packedField : "body", {format == "text" ? Kind::Text : Kind::Binary}}};
    BatchBuilder builder(result.fields);
    std::string packed;
    size_t bytes = 0;
    for (size_t i = 0; i < messages.size(); ++i) {
        const std::optional<std::string>& body = messages[i].body;
        if (format == "text" && body && !isText(*body))
            result.unread[i] = Text::tr("The message is not UTF-8 text, or has NUL bytes.");
        if (result.unread.contains(i))
            continue;
        if (format == packedFormat) {
            packed.clear();
            pack(messages[i], packed);
            builder[0].appendBytes(packed);
        } else {
            body ? builder[0].appendBytes(*body) : builder[0].appendNull();
        }
        result.owners.push_back(i);
        bytes += body ? body->size() : 0;
        if (builder.rows() >= batchRows || bytes >= batchBytes) {
            result.batches.push_back(builder.finish());
            bytes = 0;
        }
    }
    if (const Batch rest = builder.finish())
        result.batches.push_back(rest);
}

} // namespace

Bodies readBodies(std::span<const Message> messages, const ScanRequest& request,
                  std::map<size_t, QString> unread, const Sifting& sifting) {
    Bodies result{.unread = std::move(unread)};
    if (const QString format = request.settings["format"];
        format == "text" || format == "raw" || format == packedFormat)
        readWhole(messages, format, result);
    else [[maybe_unused]]
        const Sifter sifter(messages, request, sifting, result);
    return result;
}

} // namespace penstock::queue
