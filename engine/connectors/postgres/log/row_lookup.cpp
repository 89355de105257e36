#include "engine/connectors/postgres/log/row_lookup.h"

#include "engine/connectors/postgres/copy_out.h"
#include "engine/connectors/postgres/source.h"
#include "engine/connectors/postgres/types.h"
#include "engine/connectors/postgres/wire.h"
#include "engine/connectors/sql/select.h"

namespace penstock::postgres {
namespace {

std::string_view cell(const PGresult* result, int column) {
    return {PQgetvalue(result, 0, column), size_t(PQgetlength(result, 0, column))};
}

} // namespace

RowLookup::RowLookup(Connection& connection, const Table& table, const ReadRequest& request)
    : m_connection(connection), m_table(table), m_request(request), m_items(request.key.size()) {}

// The answer has the key as it was asked for, as the table has it and as a read has it, and then the row.
void RowLookup::begin() {
    QStringList parameters;
    QStringList names;
    QStringList asked;
    QStringList asRead;
    QStringList own;
    QStringList conditions;
    for (const QString& field : m_request.key) {
        const QString name = 'k' + QString::number(names.size());
        names << name;
        parameters << '$' + QString::number(names.size());
        asked << "asked." + name;
        asRead << readExpression(asked.back(), m_request.fields.at(indexOf(m_request.fields, field)).type);
        own << sql::quoted(field);
        conditions << "found." + name + " = " + asked.back();
    }
    const QString rows =
        sql::selectFor(m_request, own + readExpressions(m_request.fields), relationOf(m_request.object), {});
    m_query = QString("SELECT %1, found.* FROM unnest(%2) AS asked (%3) LEFT JOIN (%4) AS found (%3) ON %5")
                  .arg((asRead + asked).join(", "), parameters.join(", "), names.join(", "), rows,
                       conditions.join(" AND "))
                  .toUtf8();
    m_connection.defer(beginReading);
    lockForReading(m_connection, m_request);
}

void RowLookup::add(std::string_view key) {
    WireReader in(key);
    in.take<int16_t>();
    for (ByteBuffer& items : m_items) {
        const auto length = in.take<int32_t>();
        if (length == nullLength)
            throw ChangeFeed::NeedsWhole{
                Text::tr("Read whole, because a new partition has a NULL in a key.")};
        putValue(items, in.bytes(length));
    }
    ++m_count;
    // Not by the count: where the key has no index, each query reads the whole table.
    if ((m_bytes += key.size()) >= size_t(batchBytes))
        start();
}

bool RowLookup::start() {
    if (m_count == 0)
        return false;
    if (m_query.isEmpty())
        begin();
    std::vector<ByteBuffer> arrays(m_items.size());
    std::vector<Oid> types;
    std::vector<const char*> values;
    std::vector<int> lengths;
    for (size_t i = 0; i < arrays.size(); ++i) {
        const Table::Column& column = *m_table.column(m_request.key[qsizetype(i)]);
        // One dimension, no NULLs, the items' type, their count and the first one's number.
        for (const uint32_t word : {1U, 0U, column.type, uint32_t(m_count), 1U})
            put(arrays[i], word);
        arrays[i].append(m_items[i].view());
        m_items[i].clear();
        types.push_back(column.arrayType);
        values.push_back(arrays[i].data());
        lengths.push_back(int(arrays[i].size()));
    }
    m_count = 0;
    m_bytes = 0;
    constexpr int binary = 1;
    const std::vector<int> formats(arrays.size(), binary);
    if (PQsendQueryParams(m_connection.handle(), m_query.constData(), int(arrays.size()), types.data(),
                          values.data(), lengths.data(), formats.data(), binary) == 0)
        m_connection.checked(nullptr);
    PQsetSingleRowMode(m_connection.handle());
    m_isRunning = true;
    return true;
}

std::string_view RowLookup::rowOf(const PGresult* result, int first, int count) {
    m_row.clear();
    put(m_row, int16_t(count));
    for (int column = first; column < first + count; ++column) {
        if (PQgetisnull(result, 0, column) != 0)
            put(m_row, nullLength);
        else
            putValue(m_row, cell(result, column));
    }
    return m_row.view();
}

void RowLookup::receive(const Take& found, const Take& missing) {
    PGresult* next = PQgetResult(m_connection.handle());
    m_isRunning = next != nullptr;
    if (!m_isRunning)
        return;
    const Connection::Result result = m_connection.checked(next);
    const auto keys = int(m_items.size());
    if (PQntuples(next) == 0)
        return;
    if (PQgetisnull(next, 0, 2 * keys) != 0)
        return missing(rowOf(next, 0, keys));
    // Such as 1.0 and 1.00. Whether these are one row is then for the destination to say.
    for (int i = 0; i < keys; ++i) {
        if (cell(next, keys + i) != cell(next, 2 * keys + i))
            throw ChangeFeed::NeedsWhole{Text::tr("Read whole, because a key is now written another way.")};
    }
    found(rowOf(next, 3 * keys, int(m_request.fields.size())));
}

void RowLookup::end() {
    if (!m_query.isEmpty())
        m_connection.run("COMMIT");
}

} // namespace penstock::postgres
