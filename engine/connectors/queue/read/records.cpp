#include "engine/connectors/queue/read/records.h"

#include "engine/connectors/files/read/file_format.h"
#include "engine/connectors/files/read/reading.h"
#include "engine/connectors/output_text.h"
#include "engine/connectors/queue/read/settings.h"

#include <algorithm>

namespace penstock::queue {
namespace {

using Form = files::Cell::Form;

[[noreturn]] void refuse(const QString& message) {
    throw Error(ErrorKind::Failed, message);
}

void appendRecord(std::string& lines, const QStringList& names, const files::Page& page, size_t row) {
    lines += '{';
    for (size_t i = 0; i < page.columns.size(); ++i) {
        const files::Cell& cell = page.columns[i][row];
        appendJsonString(lines, names.value(qsizetype(i)).toStdString());
        lines += ':';
        if (cell.form == Form::Plain || cell.form == Form::String)
            appendJsonString(lines, cell.text);
        else
            lines += cell.form == Form::Null ? "null" : cell.text;
        lines += ',';
    }
    files::closeJson(lines, '}');
    lines += '\n';
}

} // namespace

RecordMaker::RecordMaker(const Settings& object) : m_settings(object) {
    const QString format = m_settings["format"] = object.value("format", "json");
    // A file's records are found by its shape. A message that has one array is still one event.
    if (format == "json" && object["records"].trimmed().isEmpty()) {
        m_settings["records"] = ".";
        m_isLine = object["encoding"].isEmpty();
    }
    m_settings["totals"] = "keep";
    m_columns = format == "csv" ? columnsOf(object) : QStringList();
    if (!m_columns.isEmpty())
        m_settings["header_line"] = "0";
}

std::string_view RecordMaker::unwrapped(std::string_view body) const {
    if (body.empty() || (body.front() != '\0' && body.back() != '\0') || !m_settings["encoding"].isEmpty())
        return body;
    // A schema registry's serializers put a zero and the schema's four-byte id first.
    if (constexpr size_t frame = 5; body.size() > frame && body[0] == '\0' && body[1] == '\0') {
        if (body[frame] != '{' && body[frame] != '[')
            refuse(Text::tr(
                "The message looks like Avro or Protobuf from a schema registry, which only \"format: raw\" takes."));
        return body.substr(frame);
    }
    // Senders in C often count a string's terminator.
    const size_t end = body.find('\0');
    return body.find_first_not_of('\0', end) == std::string_view::npos && !body.starts_with("\xFF\xFE")
               ? body.substr(0, end)
               : body;
}

files::FileInput RecordMaker::inputFor(std::string_view body) const {
    // It would unpack to more than a batch may hold.
    if (body.starts_with("\x1F\x8B") || body.starts_with("\x28\xB5\x2F\xFD"))
        refuse(Text::tr("The message is compressed."));
    return {.settings = m_settings, .contents = QByteArray::fromRawData(body.data(), qsizetype(body.size()))};
}

size_t RecordMaker::append(const Message& message, std::string& lines) {
    if (!message.body) {
        lines += "{}\n";
        return 1;
    }
    const std::string_view body = unwrapped(*message.body);
    const size_t start = body.find_first_not_of(" \t\r\n");
    if (start == std::string::npos)
        refuse(Text::tr("The message is empty."));
    if (body.size() > files::maxRowBytes)
        refuse(Text::tr("The message is larger than the limit of %1 MB.").arg(files::maxRowMegabytes));
    const std::string_view line = body.substr(start, body.find_last_not_of(" \t\r\n") + 1 - start);
    if (m_isLine && line[0] != '[' && line[0] >= ' ' && line[0] <= '~' &&
        line.find('\n') == std::string::npos && line.find('\r') == std::string::npos) {
        lines.append(line) += '\n';
        return 1;
    }

    std::string records;
    const std::unique_ptr<files::CellReader> reader = files::openCells(inputFor(body));
    for (files::Page page; reader->next(page);) {
        if (!page.badRows.empty())
            refuse(page.badRows.front().reason);
        if (!m_columns.isEmpty() && reader->columns().size() != m_columns.size())
            refuse(Text::tr("Values in the row: %1. Names in \"columns\": %2.")
                       .arg(reader->columns().size())
                       .arg(m_columns.size()));
        for (size_t row = 0; row < page.lines.size(); ++row)
            appendRecord(records, m_columns.isEmpty() ? reader->columns() : m_columns, page, row);
    }
    if (records.empty() && m_settings["format"] == "csv" && m_columns.isEmpty())
        refuse(Text::tr("The message has only a header. If that is its data, set the object's \"columns\"."));
    // Only an empty list may pass without a trace.
    if (records.empty() && (m_settings["format"] != "json" || body.find('[') == std::string::npos))
        refuse(Text::tr("The message has no records."));
    lines += records;
    return size_t(std::ranges::count(records, '\n'));
}

} // namespace penstock::queue
